"""Structs, classes and unions: values that are copied whole, and have Turbo C's layout.

    class part(Struct):
        x: int = 0
        worth: long = 0
        name: Array = field(char, 9)
        next: part | None = None

A member without an annotation is static, and no part of the struct.
"""

import copy as copying
import ctypes
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, NamedTuple, Self, TypeVar

from .arithmetic import BY_NAME, Whole
from .arrays import kind_of
from .kinds import Kind, pointer

T = TypeVar("T")


class Field(NamedTuple):
    kind: Kind


def field(item: Any, *lengths: int) -> Any:
    """A member that is an array or a struct. Each instance gets its own."""
    return Field(kind_of(item, *lengths))


class Bits:
    """A member of so many bits, which wraps when it is stored."""

    def __init__(self, kind: Whole, width: int) -> None:
        self.kind, self.width = Whole(width, kind.lowest < 0), width

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: type) -> Any:
        return self if instance is None else vars(instance).get(self.name, 0)

    def __set__(self, instance: object, value: int) -> None:
        vars(instance)[self.name] = self.kind(value)


def bits(item: Any, width: int) -> Any:
    kind = kind_of(item)
    assert isinstance(kind, Whole), "a bit field must be a whole number"
    return Bits(kind, width)


class Member(NamedTuple):
    name: str
    kind: Kind
    first_bit: int
    width: int


class StructKind(Kind):
    """Members follow one another with no padding, and bit fields share their bytes."""

    def __init__(self, owner: "type[Struct]") -> None:
        self.owner = owner
        self.members: list[Member] = []
        self.compound: list[Member] = []
        end = 0
        for base in reversed(owner.__mro__[: owner.__mro__.index(Struct)]):
            for name, annotation in base.__annotations__.items():
                default = vars(base).get(name)
                if isinstance(default, Bits):
                    self.members.append(Member(name, default.kind, end, default.width))
                else:
                    kind = default.kind if isinstance(default, Field) else _named(annotation)
                    self.members.append(Member(name, kind, end + -end % 8, 8 * kind.size))
                if isinstance(default, Field):
                    self.compound.append(self.members[-1])
                end = self.members[-1].first_bit + self.members[-1].width
        self.size = max((end + 7) // 8, 1)

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        return {member.name: member.kind for member in self.members}

    def blank(self) -> Any:
        return self.owner.__new__(self.owner)

    def stored(self, old: T, new: Any) -> T:
        """`new` is another struct, or its members' values in order."""
        values = new
        if not isinstance(new, tuple | list):
            values = [getattr(new, member.name) for member in self.members]
        for member, value in zip(self.members, values, strict=False):
            setattr(old, member.name, member.kind.stored(getattr(old, member.name), value))
        return old

    def pack(self, value: Any) -> bytes:
        whole = 0
        for name, kind, first_bit, _ in self.members:
            whole |= int.from_bytes(kind.pack(getattr(value, name)), "little") << first_bit
        return whole.to_bytes(self.size, "little")

    def unpack(self, old: T, data: bytes) -> T:
        whole = int.from_bytes(data, "little")
        for name, kind, first_bit, width in self.members:
            part = (whole >> first_bit & (1 << width) - 1).to_bytes(kind.size, "little")
            setattr(old, name, kind.unpack(getattr(old, name), part))
        return old


class Struct:
    __kind__: StructKind

    def __init_subclass__(cls) -> None:
        cls.__kind__ = StructKind(cls)

    def __new__(cls, *values: Any, **named: Any) -> Self:
        instance = super().__new__(cls)
        for member in cls.__kind__.compound:
            vars(instance)[member.name] = member.kind.blank()
        return instance

    def __init__(self, *values: Any) -> None:
        self.__kind__.stored(self, values)

    def __repr__(self) -> str:
        values = (repr(getattr(self, name)) for name in self.__kind__.kinds)
        return f"{type(self).__name__}({', '.join(values)})"

    def destroy(self) -> None:
        """The destructor. `with` calls it at the end of the block, as C++ does."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type | None, *_: object) -> None:
        if error is None:  # exit() destroys no local
            self.destroy()


class UnionKind(StructKind):
    def __init__(self, owner: "type[Struct]") -> None:
        super().__init__(owner)
        self.size = max((member.kind.size for member in self.members), default=1)

    def stored(self, old: T, new: Any) -> T:
        if isinstance(new, Union):
            return self.unpack(old, self.pack(new))
        return super().stored(old, new)

    def pack(self, value: Any) -> bytes:
        state = vars(value)
        data: bytes = state.get("__bytes__", bytes(self.size))
        if name := state.get("__current__"):
            part = self.kinds[name].pack(state[name])
            data = part + data[len(part) :]
        return data

    def unpack(self, old: T, data: bytes) -> T:
        vars(old).update(__bytes__=data, __current__=None)
        return old

    def turn_to(self, value: Any, name: str) -> None:
        state, kind = vars(value), self.kinds[name]
        if state.get("__current__") != name:
            data = self.pack(value)
            state[name] = kind.unpack(state.get(name), data[: kind.size])
            state.update(__bytes__=data, __current__=name)


class Union(Struct):
    """The member used last holds the value. Using another passes the bytes on to that one."""

    def __init_subclass__(cls) -> None:
        kind = cls.__kind__ = UnionKind(cls)

        def read(name: str, self: Union) -> Any:
            kind.turn_to(self, name)
            return vars(self)[name]

        def write(name: str, self: Union, value: Any) -> None:
            kind.turn_to(self, name)
            vars(self)[name] = value

        for name in kind.kinds:
            setattr(cls, name, property(partial(read, name), partial(write, name)))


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


def copy(value: T, into: "type[Struct] | None" = None) -> T:
    """C's struct assignment, as `b = copy(a)`. With `into`, only that base class's part."""
    if not isinstance(value, Struct):
        return copying.deepcopy(value)
    return assign(kind_of(into or value).blank(), value)  # type: ignore[no-any-return]


def assign(target: T, value: Any) -> T:
    """C's struct assignment in place, so that pointers to the target see the change."""
    if isinstance(target, ctypes.Union):
        target.x = value.x
    else:
        kind_of(target).stored(target, value)
    return target


def _named(annotation: object) -> Kind:
    if isinstance(annotation, Kind):
        return annotation
    return BY_NAME.get(getattr(annotation, "__name__", str(annotation)), pointer)
