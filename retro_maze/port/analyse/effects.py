"""This takes an expression, and gives what it reads and writes, with all that it calls.

`score + bonus()` reads `score`. If `bonus` writes it, the two clash, and their order matters.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from ..datatypes import Array, Iterator, Pointer, Type, target_of
from ..facts import Facts
from ..library.traits import Trait
from ..symbols import (
    Container,
    Field,
    Function,
    Record,
    Variable,
    containers_in,
    destructor_of,
    fields_in,
)
from ..tree import (
    AddressOf,
    Assign,
    Call,
    Convert,
    Declare,
    Expression,
    Index,
    Insert,
    Item,
    Member,
    Name,
    Node,
    Program,
    String,
    Unpack,
    Unsupported,
    bare,
    variable_of,
)


class Shared(Enum):
    MEMORY = auto()  # all that a pointer or an index can reach
    WORLD = auto()  # the screen, the keys, the files and the clock
    RANDOM = auto()


Location = Variable | Field | Shared | Container  # which stands for the sizes of all of its type


@dataclass
class Effect:
    reads: set[Location] = field(default_factory=set)
    writes: set[Location] = field(default_factory=set)

    def add(self, other: "Effect") -> None:
        self.reads |= other.reads
        self.writes |= other.writes

    def clashes(self, other: "Effect") -> bool:
        pairs = (self.writes, other.reads), (self.writes, other.writes), (other.writes, self.reads)
        return not all(written.isdisjoint(used) for written, used in pairs)


class Effects:
    """Until `summarise` has run, a call of the program's own functions may do anything."""

    def __init__(self, program: Program, facts: Facts) -> None:
        self.facts, self.calls = facts, facts.calls
        self.overlaid: set[Field] = set()  # the members of structs that are cast
        named: set[Location] = {*Shared, *(declared.variable for declared in program.globals)}
        for node in facts.parents:
            if isinstance(node, Convert) and isinstance(node.type, Pointer):
                self.overlaid.update(
                    fields_in(node.type.target), fields_in(target_of(node.operand.type))
                )
            elif isinstance(node, Member):
                named.add(node.field)
            if isinstance(node, Expression) and isinstance(node.type, Container):
                named.add(node.type)
        self.of_function = dict.fromkeys(program.functions, Effect(named, named))

    def summarise(self) -> "Effects":
        for function in self.of_function:
            own = Effect()
            for node in function.body.walk() if function.body else ():
                self._add(node, own)
            self.of_function[function] = Effect(_lasting(own.reads), _lasting(own.writes))
        waiting = dict.fromkeys(reversed(self.of_function))
        while waiting:
            theirs = self.of_function[callee := waiting.popitem()[0]]
            for caller in self.calls.callers[callee]:
                own = self.of_function[caller]
                if not (theirs.reads <= own.reads and theirs.writes <= own.writes):
                    own.add(theirs)
                    waiting[caller] = None
        return self

    def of(self, *nodes: Node | None) -> Effect:
        """A declaration stands for its object's destructor too."""
        effect, callees = Effect(), set[Function | None]()
        for node in (each for root in nodes if root for each in root.walk()):
            self._add(node, effect)
            callees.update(self.calls.of(node))
            callees.update([destructor_of(node.variable.type)] if isinstance(node, Declare) else [])
        for callee in callees:
            if callee and callee.body:
                effect.add(self.of_function[callee])
        return effect

    def may_touch(self, function: Function, location: Location) -> bool:
        effect = self.of_function[function]
        return location in effect.reads or location in effect.writes

    def _add(self, node: Node, effect: Effect) -> None:
        if isinstance(node, Name | Member | Index | Item):
            effect.reads.update(self._locations(node))
        if isinstance(node, Item) and isinstance(owner := node.owner.type, Container):
            effect.writes.update([owner] if owner.name == "map" else [])  # a new key makes an item
        elif isinstance(node, Assign | Unpack):
            for target in [node.target] if isinstance(node, Assign) else node.targets:
                effect.writes.update(self._locations(target))
        elif isinstance(node, Declare):
            effect.writes.add(node.variable)
        elif isinstance(node, Insert | Unsupported):
            effect.writes.add(Shared.WORLD)
        elif isinstance(node, Call) and node.function.row:
            self._add_library_call(node, node.function.row.traits, effect)

    def _locations(self, lvalue: Expression) -> list[Location]:
        own = lvalue.field if isinstance(lvalue, Member) else variable_of(lvalue)
        is_whole_struct = isinstance(lvalue.type, Record) and not isinstance(
            self.facts.parents.get(lvalue), Member
        )
        is_named_only = isinstance(self.facts.parents.get(lvalue), AddressOf | Item)
        is_whole_struct &= not (is_named_only and isinstance(lvalue.type, Container))
        parts = parts_of(lvalue.type) if is_whole_struct else []
        if isinstance(lvalue, Index | Item) or own in self.facts.boxed or own in self.overlaid:
            is_passed_through = isinstance(lvalue.type, Record | Array)
            return parts if is_passed_through else [Shared.MEMORY, *filter(None, [own])]
        return [own, *parts] if own else parts

    def _add_library_call(self, call: Call, traits: frozenset[Trait], effect: Effect) -> None:
        if (
            call.function.row
            and call.function.row.header != "graphics"
            and call.function.row.python
        ):
            self._add_template_call(call, traits, effect)
            return
        if Trait.PURE not in traits:
            state = Shared.RANDOM if Trait.RANDOM in traits else Shared.WORLD
            (effect.reads if Trait.LOOKS in traits else effect.writes).add(state)
        if Trait.POKES in traits:
            effect.writes.update([Shared.MEMORY, *self.overlaid])
        types = call.function.type.parameters
        may_write = not types or any(isinstance(t, Pointer) and not t.is_read_only for t in types)
        for argument in call.arguments:
            if isinstance(argument.type, Pointer) and not isinstance(bare(argument), String):
                variable = variable_of(bare(argument))
                is_plain = variable in self.facts.texts or variable in self.facts.pictures
                reached: list[Location] = [variable] if variable and is_plain else [Shared.MEMORY]
                reached += fields_in(argument.type.target)
                effect.reads.update(reached)
                effect.writes.update(
                    reached if may_write and not argument.type.is_read_only else []
                )

    def _add_template_call(self, call: Call, traits: frozenset[Trait], effect: Effect) -> None:
        types = [
            target_of(a.type) if isinstance(a.type, Pointer) else a.type for a in call.arguments
        ]
        owners: list[Location] = [type for type in types if isinstance(type, Container)]
        items = [getattr(type, "item", type) for type in types]
        is_reached = owners or any(isinstance(a.type, Pointer | Iterator) for a in call.arguments)
        parts = [part for item in items for part in parts_of(item)] if is_reached else []
        effect.reads.update(owners if Trait.COUNTS in traits else [*owners, *parts])
        effect.writes.update(
            owners if Trait.RESIZES in traits or call.function.name == "swap" else []
        )
        effect.writes.update(parts if traits & {Trait.RESIZES, Trait.CHANGES} else [])


def parts_of(type: Type) -> list[Location]:
    """All that changes when a whole object of the type does."""
    found: list[Location] = [Shared.MEMORY, *fields_in(type)]
    for container in containers_in(type):
        found += [container, *fields_in(container.item), *containers_in(container.item)]
    return found


def _lasting(locations: Iterable[Location]) -> set[Location]:
    return {each for each in locations if not isinstance(each, Variable) or each.is_global}
