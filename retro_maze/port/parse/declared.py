"""What the two halves of a declaration say: `static int` and `*table[8]`."""

from dataclasses import dataclass, field

from ..datatypes import INT, VOID, Type
from ..diagnostics import Place
from ..symbols import Record, Variable
from ..tree import Expression


@dataclass
class Specifiers:
    given: Type | None = None
    words: set[str] = field(default_factory=set)
    implied: Type = INT

    @property
    def type(self) -> Type:
        return self.given or self.implied


@dataclass
class Declarator:
    place: Place
    name: str = ""
    type: Type = VOID
    owner: Record | None = None  # as in `Lamp::show`
    result: Type | None = None  # of a conversion operator
    parameters: list[Variable] = field(default_factory=list)
    is_pascal: bool = False
    defaults: dict[int, Expression] = field(default_factory=dict)
