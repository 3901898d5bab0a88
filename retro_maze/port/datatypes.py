"""C's types. compilers.py says which of the integers a compiler has."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from retro_maze.bgi.bits import wrapped
from retro_maze.c import float32

if TYPE_CHECKING:
    from .tree import Expression


class Type:
    """Structs, unions and classes are types too; see `Record`."""

    @property
    def size(self) -> int:
        return 1


@dataclass(frozen=True)
class Void(Type):
    def __str__(self) -> str:
        return "void"


@dataclass(frozen=True, eq=False)
class Arithmetic(Type):
    name: str
    bytes: int
    rank: int  # of two operands, the one of the higher rank gives the type

    @property
    def size(self) -> int:
        return self.bytes

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, eq=False)
class Integer(Arithmetic):
    lowest: int
    highest: int

    @property
    def bits(self) -> int:
        return 8 * self.bytes

    def holds(self, low: float, high: float) -> bool:
        return self.lowest <= low and high <= self.highest

    def wrapped(self, value: float) -> int:
        return wrapped(value, self.bits, is_signed=self.lowest < 0)


@dataclass(frozen=True, eq=False)
class Real(Arithmetic):
    def rounded(self, value: float) -> float:
        return float32(value) if self is FLOAT else float(value)


@dataclass(frozen=True)
class Pointer(Type):
    target: Type
    is_reference: bool = False  # C++'s, which the checker turns into a pointer's uses
    is_read_only: bool = field(default=False, compare=False)
    reach: str = field(default="far", compare=False)  # or "near" or "huge", of the 8086

    @property
    def size(self) -> int:
        return 2 if self.reach == "near" else 4

    def __str__(self) -> str:
        return f"{self.target} {'&' if self.is_reference else '*'}"


@dataclass(frozen=True)
class Array(Type):
    item: Type
    length: int | None
    written: "Expression | None" = field(default=None, compare=False)  # the length, as it stood

    @property
    def is_variable(self) -> bool:
        """Its length is known only when the program runs."""
        return self.length is None and self.written is not None

    @property
    def size(self) -> int:
        return (self.length or 0) * self.item.size

    def __str__(self) -> str:
        return f"{self.item}[{self.length or ''}]"


@dataclass(frozen=True)
class Signature(Type):
    """A function's type."""

    result: Type
    parameters: tuple[Type, ...] = ()
    is_variadic: bool = False
    is_prototype: bool = True  # unlike C's `int f()`, which says nothing of the parameters

    def __str__(self) -> str:
        return f"{self.result} ({', '.join(map(str, self.parameters))})"


@dataclass(frozen=True)
class Placeholder(Type):
    """In the signature of a template: one of its parameters, or a class that depends on some."""

    name: str
    arguments: tuple[object, ...] = ()

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class StdString(Type):
    """It is copied whole, as a number is."""

    @property
    def size(self) -> int:
        return 24

    def __str__(self) -> str:
        return "string"


@dataclass(frozen=True)
class Iterator(Type):
    item: Type

    @property
    def size(self) -> int:
        return 4

    def __str__(self) -> str:
        return f"iterator of {self.item}"


def _integer(name: str, size: int, rank: int) -> Integer:
    lowest = 0 if name.startswith("unsigned") else -(1 << 8 * size - 1)
    return Integer(name, size, rank, lowest, lowest + (1 << 8 * size) - 1)


VOID = Void()
CHAR, UNSIGNED_CHAR = _integer("char", 1, 0), _integer("unsigned char", 1, 0)
INT, UNSIGNED = _integer("int", 2, 1), _integer("unsigned", 2, 2)
SHORT = _integer("short", 2, 0)  # the same as an int, but to overloading
LONG, UNSIGNED_LONG = _integer("long", 4, 3), _integer("unsigned long", 4, 4)
INT32, UNSIGNED32 = _integer("int", 4, 3), _integer("unsigned", 4, 4)
LONG_LONG, UNSIGNED_LONG_LONG = _integer("long long", 8, 5), _integer("unsigned long long", 8, 6)
UNSIGNED_SHORT, BOOL = _integer("unsigned short", 2, 0), Integer("bool", 1, 0, 0, 1)
FLOAT, DOUBLE, LONG_DOUBLE = Real("float", 4, 7), Real("double", 8, 8), Real("long double", 10, 9)
TEXT, ANY_POINTER = Pointer(CHAR), Pointer(VOID)
STRING, AUTO = StdString(), Placeholder("auto")
LIST = Placeholder("a list in braces")


def is_char(type: Type) -> bool:
    return type is CHAR or type is UNSIGNED_CHAR


def target_of(type: Type) -> Type:
    return type.target if isinstance(type, Pointer) else VOID


def is_text(type: Type) -> bool:
    return is_char(type.item if isinstance(type, Array) else target_of(type))


def is_reference(type: Type) -> bool:
    return isinstance(type, Pointer) and type.is_reference


def element_of(type: Type) -> Type:
    """Of an array of any dimensions. Any other type is its own."""
    return element_of(type.item) if isinstance(type, Array) else type


def by_value(type: Type) -> Type:
    """A `const` reference to a number or a string is as good as a copy."""
    is_const = isinstance(type, Pointer) and type.is_reference and type.is_read_only
    is_scalar = isinstance(target_of(type), Arithmetic | StdString | Iterator)
    return target_of(type) if is_const and is_scalar else type
