"""What each piece of the program may read and change, so that we know when its order matters."""

from typing import NamedTuple

from ..library import LOOKING, PURE, RANDOM
from ..tree import CONSTRUCTOR, DESTRUCTOR, Node, Program, Record, Symbol

# Besides variables and fields:
MEMORY = "arrays, and all that pointers reach"
WORLD = "screen, keys, clock and files"
SEED = "the random numbers"


class Effect(NamedTuple):
    reads: frozenset[object] = frozenset()
    writes: frozenset[object] = frozenset()

    def conflicts_with(self, other: "Effect") -> bool:
        return bool(self.writes & (other.reads | other.writes) or other.writes & self.reads)


def combined(effects: list[Effect]) -> Effect:
    none: frozenset[object] = frozenset()
    return Effect(none.union(*(e.reads for e in effects)), none.union(*(e.writes for e in effects)))


class Effects:
    def __init__(self, program: Program) -> None:
        self._known: dict[Node, Effect] = {}
        named = [node.symbol for node in program.walk() if node.kind == "name"]
        self.pointed_at = [f for f in dict.fromkeys(named) if f.kind == "function" and f.body]
        self.handlers = [
            part.symbol
            for node in program.walk()
            if node.kind == "call" and node.symbol.name == "setvect" and node.symbol.is_library
            for part in node.walk()
            if part.kind == "name" and part.symbol.body
        ]
        self.of_function = self._summaries(program)

    def _summaries(self, program: Program) -> dict[Symbol, Effect]:
        summaries: dict[Symbol, Effect] = {}
        callers: dict[Symbol, set[Symbol]] = {function: set() for function in program.functions}
        for function in program.functions:
            nodes = list(function.body.walk()) if function.body else []
            own = combined([_own_effect(node) for node in nodes if not _sets_up(function, node)])
            summaries[function] = Effect(*(frozenset(filter(_is_shared, part)) for part in own))
            for callee in {callee for node in nodes for callee in self.callees(node)}:
                callers[callee].add(function)
        waiting = dict.fromkeys(reversed(program.functions))
        while waiting:
            callee, _ = waiting.popitem()
            for caller in callers[callee]:
                both = combined([summaries[caller], summaries[callee]])
                if both != summaries[caller]:
                    summaries[caller], waiting[caller] = both, None
        return summaries

    def callees(self, node: Node) -> list[Symbol]:
        """The program's own functions that this one node may run."""
        symbol = node.symbol
        if node.kind == "indirect" or (node.kind == "call" and symbol.name in ("qsort", "bsearch")):
            return self.pointed_at + ([symbol] if symbol and symbol.body else [])
        if node.kind in ("braces", "allocate", "declare"):
            type = symbol.type if symbol else node.type.target or node.type
            record = type.element.record
            found = [*record.constructors, record.find(DESTRUCTOR)] if record else []
            return [function for function in found if function and function.body]
        if node.kind not in ("call", "method", "construct", "delete") or symbol is None:
            return []
        if symbol.is_library:
            return [] if PURE.fullmatch(symbol.name) else self.handlers
        heirs = symbol.owner.descendants() if symbol.owner else []
        others = [heir.members.get(symbol.name) for heir in heirs if symbol.is_virtual]
        overrides = [f for first in others if isinstance(first, Symbol) for f in first.overloads]
        return [function for function in (symbol, *overrides) if function.body]

    def of_calls(self, node: Node) -> Effect:
        return combined([self.of_function[f] for part in node.walk() for f in self.callees(part)])

    def of(self, node: Node) -> Effect:
        if node not in self._known:
            called = [self.of_function[callee] for callee in self.callees(node)]
            parts = [self.of(part) for part in node.parts]
            self._known[node] = combined([_own_effect(node), *called, *parts])
        return self._known[node]


def _sets_up(function: Symbol, node: Node) -> bool:
    """A constructor that fills in its new object changes nothing that was there."""
    if function.name != CONSTRUCTOR or node.kind != "assign" or node.parts[0].kind != "member":
        return False
    owner = node.parts[0].parts[0]
    return owner.kind == "name" and owner.symbol.name == "self"


def _own_effect(node: Node) -> Effect:
    kind = node.kind
    if kind in ("name", "member", "index", "deref"):
        return Effect(reads=_places(node))
    if kind == "again":
        return Effect(reads=_places(node.link))
    if kind in ("assign", "unpack"):
        targets = node.parts[1:] if kind == "unpack" else node.parts[:1]
        return combined([Effect(writes=_places(target)) for target in targets])
    if kind in ("declare", "range"):
        return Effect(writes=frozenset([MEMORY if node.symbol.is_boxed else node.symbol]))
    if kind in ("print", "missing"):
        return Effect(frozenset([MEMORY]), frozenset([WORLD]))
    if kind in ("call", "method") and node.symbol.is_library:
        return _library_effect(node)
    return Effect()


def _library_effect(node: Node) -> Effect:
    name = node.symbol.name
    reads: set[object] = {WORLD} if LOOKING.fullmatch(name) else set()
    writes: set[object] = {MEMORY} if name in ("geninterrupt", "write_bytes") else set()
    if RANDOM.fullmatch(name):
        writes.add(SEED)
    elif not (reads or PURE.fullmatch(name)):
        writes.add(WORLD)
    for index, part in enumerate(node.parts):
        if part.type.kind == "pointer" and part.bare().kind != "text":
            places = {
                MEMORY,
                *_fields(part.bare().type.element.record or part.type.target.element.record),
            }
            reads |= places
            is_printed = node.symbol.type.is_variadic and index or name.startswith("scan")
            if not (part.type.is_read_only or is_printed):
                writes |= places
    return Effect(frozenset(reads), frozenset(writes))


def _places(node: Node) -> frozenset[object]:
    """A struct stands for all its fields. What a union or a pointer shares is just memory."""
    inner, is_shared = node, node.kind not in ("name", "member") or node.symbol.is_boxed
    while inner.kind == "member":
        is_shared |= inner.symbol.owner.is_union
        inner = inner.parts[0]
    return frozenset([MEMORY if is_shared else node.symbol, *_fields(node.type.record)])


def _fields(record: Record | None) -> set[object]:
    found: set[object] = set()
    for field in (field for base in record.lineage() for field in base.fields) if record else ():
        is_memory = field.is_boxed or field.type.kind == "array" or (record and record.is_union)
        found |= {MEMORY if is_memory else field, *_fields(field.type.element.record)}
    return found


def fields_of(record: Record) -> frozenset[object]:
    return frozenset(_fields(record))


def _is_shared(place: object) -> bool:
    return not isinstance(place, Symbol) or place.is_global or place.kind == "field"
