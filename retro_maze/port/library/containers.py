"""The class templates of C++'s library. Only `pair` is a plain struct."""

from dataclasses import dataclass, field

from ..datatypes import CHAR, STRING, VOID, Arithmetic, Iterator, Pointer, Signature, Type
from ..diagnostics import Place, SourceError
from ..parse.parser import Linkage
from ..symbols import Container, Record, Scope, Typedef, containers_in, destructor_of, is_pair

PAIR = "template <class First, class Second> struct pair { First first; Second second; };"
SEQUENCES = "vector", "deque", "list", "stack", "queue", "priority_queue"
KEYED = {"set": "set", "map": "map", "unordered_set": "set", "unordered_map": "map"}
ORDERS = "less", "greater"


def is_plain_value(type: Type) -> bool:
    """Whether Python compares it as C++ does."""
    if isinstance(type, Record):
        parts = (
            [type.item] if isinstance(type, Container) else [f.type for f in type.named_fields()]
        )
        return (is_pair(type) or type.name in SEQUENCES) and all(map(is_plain_value, parts))
    return isinstance(type, Arithmetic) or type == STRING


@dataclass
class LibraryTemplate:
    name: str
    linkage: Linkage
    instances: dict[tuple[object, ...], Container] = field(default_factory=dict)

    def instance(self, arguments: tuple[object, ...], place: Place) -> Type:
        types = tuple(each for each in arguments if isinstance(each, Type))
        types = types or ((VOID,) if self.name in ORDERS else ())
        name = KEYED.get(self.name, self.name)
        if len(types) not in {"map": (2,), "priority_queue": (1, 2, 3)}.get(name, (1,)):
            raise SourceError(place, f"this form of `{self.name}` is not translated")
        if name != self.name:
            cause = "gives its items in order here, where MinGW's had an order of its own"
            self.linkage.diagnostics.warn(place, f"`{self.name}` {cause}")
        if types not in self.instances:
            self.instances[types] = self._made(name, types, place)
        return self.instances[types]

    def _made(self, name: str, types: tuple[Type, ...], place: Place) -> Container:
        if name in KEYED and not (is_plain_value(types[0]) and not containers_in(types[0])):
            raise SourceError(place, f"the key of a `{name}` must be a number, a string or a pair")
        if any(map(destructor_of, types)):
            cause = "its items here, and calls no destructor or copy constructor of theirs"
            self.linkage.diagnostics.warn(place, f"a `{name}` copies {cause}")
        item = (
            self.linkage.templates["__pair"].instance(types, place) if name == "map" else types[0]
        )
        made = Container(name, types, item)
        made.value = types[1] if name == "map" else item
        size = self.linkage.program.compiler.unsigned
        own = dict.fromkeys(("iterator", "const_iterator"), Iterator(item))
        _define(made.scope, {**own, "size_type": size, "value_type": item})
        return made


class FunctionTemplate:
    """A `function<void ()>` is a pointer to a function, for a lambda is one too."""

    def instance(self, arguments: tuple[object, ...], place: Place) -> Type:
        match arguments:
            case [Signature() as signature]:
                return Pointer(signature)
        raise SourceError(place, "`function` takes the type of a function between < and >")


def add_templates(linkage: Linkage) -> None:
    linkage.templates["function"] = FunctionTemplate()
    linkage.templates |= {n: LibraryTemplate(n, linkage) for n in (*SEQUENCES, *KEYED, *ORDERS)}


def add_strings(scope: Scope) -> None:
    _define(scope, {"string": STRING, "__letter_iterator": Iterator(CHAR)})


def _define(scope: Scope, types: dict[str, Type]) -> None:
    scope.names |= {name: Typedef(name, Place(""), type) for name, type in types.items()}
