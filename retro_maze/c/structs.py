"""Structs, classes and unions: values that are copied whole, and have Turbo C's layout.

    class part(Struct):
        x: int = 0
        worth: long = 0
        name: Array = field(char, 9)
        next: part | None = None

A member cuts what is stored in it to its type. One without an annotation is static, and no part
of the struct.
"""

import copy as copying
import sys
from collections.abc import Callable
from typing import Any, NamedTuple, Self, TypeVar

from retro_maze.bgi import REGS
from retro_maze.bgi.bits import wrapped

from .addresses import link, pointer
from .arithmetic import Number
from .arrays import array_kind
from .kinds import KINDS, Aggregate, Kind, Scalar, kind_of
from .null import NULL
from .storage import Memory, is_view, program_frame, settle, warn

T = TypeVar("T")
PADDING = "_padding"  # a member that only takes room
DOUBTS = "__doubts__"  # where watching.py keeps a member, with the warning for a read of it
WORD = 16  # bits, within which a bit field must fit, counted from the start of its first byte


def first_bit(end: int, width: int | None) -> int:
    """Where a member starts, after one that ends there. Only a bit field starts within a byte."""
    return end + -end % 8 if not width or end % 8 + width > WORD else end


class Field(NamedTuple):
    kind: Kind
    width: int | None = None


def field(item: Any, *lengths: int) -> Any:
    """A member that is an array or a struct. Each instance gets its own."""
    return Field(array_kind(item, *lengths))


def bits(item: Any, width: int) -> Any:
    """A bit field. One of no bits moves the next to a new byte."""
    return Field(kind_of(item), width)


class BitsKind(Scalar):
    def __init__(self, is_signed: bool, width: int, first_bit: int) -> None:
        self.first_bit, self.size = first_bit, (first_bit + width + 7) // 8
        self.width, self.mask, self.is_signed = width, (1 << width) - 1, is_signed

    def blank(self) -> int:
        return 0

    def convert(self, value: float) -> int:
        return wrapped(value, self.width, self.is_signed) if self.width else 0

    def pack(self, value: int) -> bytes:
        return self.packed_into(bytes(self.size), value)

    def packed_into(self, data: bytes, value: int) -> bytes:
        others = int.from_bytes(data, "little") & ~(self.mask << self.first_bit)
        return (others | (int(value) & self.mask) << self.first_bit).to_bytes(self.size, "little")

    def unpack(self, data: bytes) -> int:
        return self.convert(int.from_bytes(data, "little") >> self.first_bit)


class Member(NamedTuple):
    name: str
    kind: Any
    offset: int

    def packed_into(self, data: bytes, value: Any) -> bytes:
        is_bits = isinstance(self.kind, BitsKind)
        return bytes(self.kind.packed_into(data, value) if is_bits else self.kind.pack(value))


class InMemory:
    """Stands in the class for a scalar member. Python asks it only for a view, or a doubt."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, struct: Any, owner: type) -> Any:
        if struct is None:
            return self
        if not is_view(struct):
            value, cause = vars(struct)[DOUBTS][self.name]
            if program_frame()[0] is sys._getframe(1):  # and not a copy of the whole struct
                warn(cause)
            return value
        _, kind, offset = struct.__kind__.members[self.name]
        memory, start = struct.__home__
        return kind.unpack(memory.read(start + offset, kind.size))


class StructKind(Aggregate):
    """Members follow one another with no padding. In a union they all start together."""

    def __init__(self, owner: "type[Struct]", is_union: bool) -> None:
        self.owner, self.is_union, self.size = owner, is_union, 0
        self.members: dict[str, Member] = {}
        self.defaults: dict[str, Any] = {}
        for base in owner.__bases__:
            self._inherit(vars(base).get("__kind__"))
        end = 8 * self.size
        for name, annotation in owner.__annotations__.items():
            end = self._add(name, annotation, 0 if is_union else end)
            self.size = max(self.size, (end + 7) // 8)
        self.size = self.size or 1
        self.aggregates = [m for m in self.members.values() if isinstance(m.kind, Aggregate)]
        scalars = (member for member in self.members.values() if member.name in self.defaults)
        self.casts = {m.name: getattr(m.kind, "cast", m.kind.convert) for m in scalars}

    def _inherit(self, base: "StructKind | None") -> None:
        """A base that is reached by two ways is there once."""
        if base:
            shared = [m for m in base.members.values() if m.name in self.members]
            start = self.size - sum(member.kind.size for member in shared)
            for name, kind, offset in base.members.values():
                self.members.setdefault(name, Member(name, kind, start + offset))
            self.defaults |= base.defaults
            self.size = start + base.size

    def _add(self, name: str, annotation: object, bit: int) -> int:
        """Returns the bit after the member."""
        declared = vars(self.owner).get(name)
        kind: Any
        kind, width = declared if isinstance(declared, Field) else (_annotated(annotation), None)
        kind, bit = link if declared is NULL else kind, first_bit(bit, width)
        if width is not None:
            kind = BitsKind(kind.convert(-1) < 0, width, bit % 8)
        self.members[name] = Member(name, kind, bit // 8)
        if isinstance(kind, Scalar):
            is_given = declared is not None and not isinstance(declared, Field)
            self.defaults[name] = kind.convert(declared) if is_given else kind.blank()
            setattr(self.owner, name, InMemory(name))
        return bit + (8 * kind.size if width is None else width)

    def blank(self) -> Any:
        return self.owner.__new__(self.owner)

    def made(self) -> Any:
        return self.owner()

    def assign(self, target: Any, value: Any) -> None:
        """`value` is another struct, or its members' values in order."""
        if isinstance(value, tuple | list):
            named = (name for name in self.members if not name.startswith(PADDING))
            for name, item in zip(named, value, strict=False):
                setattr(target, name, item)
        elif self.is_union:
            memory, offset = target.__home__
            memory.write(offset, self.pack(value))
        else:
            for name in self.members:
                setattr(target, name, getattr(value, name))

    def pack(self, value: Any) -> bytes:
        if is_view(value):
            memory, offset = value.__home__
            return bytes(memory.read(offset, self.size))
        data = bytearray(self.size)
        for member in self.members.values():
            span = slice(member.offset, member.offset + member.kind.size)
            data[span] = member.packed_into(bytes(data[span]), getattr(value, member.name))
        return bytes(data)

    def attach(self, value: Any, memory: Memory, offset: int) -> None:
        vars(value)["__home__"] = memory, offset
        memory.views.setdefault((offset, self), value)
        for name in self.defaults:
            vars(value).pop(name, None)
        for name, kind, step in self.aggregates:
            kind.attach(getattr(value, name), memory, offset + step)


def _annotated(annotation: object) -> Kind:
    return KINDS.get(getattr(annotation, "__name__", str(annotation)), pointer)


class Struct:
    __kind__: StructKind
    __home__: tuple[Any, int] | None = None

    def __init_subclass__(cls) -> None:
        if cls.__module__ != __name__:
            cls.__kind__ = StructKind(cls, issubclass(cls, Union))

    def __new__(cls, *values: Any, **named: Any) -> Self:
        struct, kind = super().__new__(cls), cls.__kind__
        members = vars(struct)
        members.update(kind.defaults)
        for name, member_kind, offset in kind.aggregates:
            members[name] = member_kind.blank()
            if hasattr(members[name], "__home__"):
                settle(members[name], struct, offset)
        if kind.is_union:  # its members share bytes from the start, and move on with their whole
            kind.attach(struct, Memory(bytes(kind.size)), 0)
        return struct

    def __init__(self, *values: Any) -> None:
        self.__kind__.assign(self, values)

    def __setattr__(self, name: str, value: Any) -> None:
        kind, members = self.__kind__, self.__dict__
        if name in members and name in kind.casts:
            members[name] = kind.casts[name](value)
        elif name not in kind.members:
            super().__setattr__(name, value)
        elif name in members:
            kind.members[name].kind.assign(members[name], value)
        elif not is_view(self):
            members[name] = kind.casts[name](value)
        else:
            member, (memory, start) = kind.members[name], members["__home__"]
            old = memory.read(start + member.offset, member.kind.size)
            memory.write(start + member.offset, member.packed_into(old, value))

    def __copy__(self) -> Self:
        return copy(self)

    def __deepcopy__(self, copies: dict[int, Any]) -> Self:
        """What its pointers lead to is copied too, as Python would."""
        made = copies[id(self)] = copy(self)
        for name, kind, _ in self.__kind__.members.values():
            if not isinstance(kind, Number | BitsKind):
                setattr(made, name, copying.deepcopy(getattr(self, name), copies))
        return made

    def __repr__(self) -> str:
        values = (repr(getattr(self, name)) for name in self.__kind__.members)
        return f"{type(self).__name__}({', '.join(values)})"

    def destroy(self) -> None:
        """The destructor. `with` calls it at the end of the block, as C++ does."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type | None, *_: object) -> None:
        if error is None:  # exit() destroys no local
            self.destroy()


class Union(Struct):
    pass


class Opaque(Aggregate):
    """An object of the library, such as a stream. It takes room, but its bytes say nothing."""

    def __init__(self, owner: type, size: int) -> None:
        self.owner, self.size = owner, size

    def blank(self) -> Any:
        return self.owner()

    def pack(self, value: Any) -> bytes:
        return bytes(self.size)

    def assign(self, target: Any, value: Any) -> None:
        if isinstance(target, REGS):
            target.x = value.x
        else:
            vars(target).update(vars(value))

    def attach(self, value: Any, memory: Memory, offset: int) -> None:
        pass


KINDS[REGS] = Opaque(REGS, 16)


class constructor:
    """A further constructor of a class, called as `Vec.from_x_y(1, 2)`."""

    def __init__(self, method: Callable[..., None]) -> None:
        self.method = method

    def __get__(self, instance: Struct | None, owner: type[Struct]) -> Callable[..., Any]:
        def construct(*values: Any) -> Struct:
            made = owner.__new__(owner) if instance is None else instance
            self.method(made, *values)
            return made

        return construct


def blank(owner: type[T]) -> T:
    """An instance of zeros, on which no constructor has run."""
    made: T = kind_of(owner).blank()
    return made


def copy(value: T, into: Any = None) -> T:
    """C's struct assignment, as `b = copy(a)`. `into` is a base class, or a container's kind."""
    if not (isinstance(value, Struct) or isinstance(into, Kind)):
        return copying.deepcopy(value)
    return kind_of(into or value).copied(value)  # type: ignore[no-any-return]


def assign(target: T, value: Any, part: Any = None) -> T:
    """C's struct assignment in place, so that pointers to the target see the change."""
    kind = kind_of(part or (value if target is NULL else target))
    assert isinstance(kind, Aggregate)
    kind.assign(target, value)
    return target
