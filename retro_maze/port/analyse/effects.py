"""What an expression reads and writes. The order of two matters only if they clash."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from ..check.objects import destructor_of
from ..datatypes import Array, Pointer, Type, element_of, target_of
from ..symbols import Field, Function, Record, Variable
from ..tree import (
    Assign,
    Call,
    Construct,
    Convert,
    Declare,
    Expression,
    Index,
    IndirectCall,
    Insert,
    Member,
    Name,
    Node,
    Program,
    String,
    Temporary,
    Unpack,
    Unsupported,
    bare,
    library_name,
    variable_of,
)
from .facts import Facts


class Shared(Enum):
    MEMORY = auto()  # all that a pointer or an index can reach
    WORLD = auto()  # the screen, the keys, the files and the clock
    RANDOM = auto()


CALLING = Call, IndirectCall, Construct, Temporary, Declare
Location = Variable | Field | Shared


@dataclass
class Effect:
    reads: set[Location] = field(default_factory=set)
    writes: set[Location] = field(default_factory=set)

    def clashes(self, other: "Effect") -> bool:
        disturbs = not self.writes.isdisjoint(other.reads | other.writes) if self.writes else False
        return disturbs or not other.writes.isdisjoint(self.reads)


class Effects:
    def __init__(self, program: Program, facts: Facts) -> None:
        self.facts = facts
        self.blind = [
            f for f in program.functions if f in facts.called_blindly and not f.is_virtual
        ]
        self.overlaid: set[Field] = set()  # the members of structs that are cast
        for node in facts.parents:
            if isinstance(node, Convert) and isinstance(node.type, Pointer):
                self.overlaid.update(
                    fields_in(node.type.target), fields_in(target_of(node.operand.type))
                )
        self.of_function = {function: Effect() for function in program.functions}
        self.calls: dict[Function, set[Function]] = {
            function: set() for function in program.functions
        }
        for function, effect in self.of_function.items():
            for node in function.body.walk() if function.body else ():
                self._add(node, effect)
                self.calls[function].update(self.callees(node))
            effect.reads, effect.writes = _lasting(effect.reads), _lasting(effect.writes)
        self.callers: dict[Function, list[Function]] = {function: [] for function in self.calls}
        for caller, callees in self.calls.items():
            for callee in callees:
                self.callers[callee].append(caller)
        self._close_over_calls()
        handlers = [
            bare(n.arguments[-1])
            for n in facts.parents
            if isinstance(n, Call) and library_name(n).endswith("setvect")
        ]
        named = [handler.symbol for handler in handlers if isinstance(handler, Name)]
        is_known = len(named) == len(handlers) and all(
            isinstance(symbol, Function) for symbol in named
        )
        self.interrupts = Effect()  # they may run at any call of the library
        for function in self.blind:
            if handlers and (function in named or not is_known):
                self.interrupts.reads |= self.of_function[function].reads
                self.interrupts.writes |= self.of_function[function].writes

    def _close_over_calls(self) -> None:
        waiting = dict.fromkeys(reversed(self.calls))
        while waiting:
            callee = waiting.popitem()[0]
            theirs = self.of_function[callee]
            for caller in self.callers[callee]:
                own = self.of_function[caller]
                if not (theirs.reads <= own.reads and theirs.writes <= own.writes):
                    own.reads |= theirs.reads
                    own.writes |= theirs.writes
                    waiting[caller] = None

    def callees(self, node: Node) -> list[Function]:
        """The program's own functions that this one node may call."""
        if not isinstance(node, CALLING):
            return []
        found: list[Function | None] = []
        if isinstance(node, Call) and node.function.row:
            found += self.blind if "calls" in node.function.row.traits else []
            if node.function.name.startswith("__delete"):
                found += overriders(destructor_of(target_of(node.arguments[0].type)))
        elif isinstance(node, Call):
            found += [node.function] if node.is_qualified else overriders(node.function)
        elif isinstance(node, IndirectCall):
            found += self.blind
        elif isinstance(node, Construct):
            found.append(node.constructor)
        elif isinstance(node, Temporary | Declare):
            found.append(
                destructor_of(node.variable.type if isinstance(node, Declare) else node.type)
            )
        return [function for function in found if function and function.body]

    def of(self, *nodes: Node | None) -> Effect:
        effect = Effect()
        for node in (each for root in nodes if root for each in root.walk()):
            self._add(node, effect)
            for callee in self.callees(node):
                effect.reads |= self.of_function[callee].reads
                effect.writes |= self.of_function[callee].writes
        return effect

    def _add(self, node: Node, effect: Effect) -> None:
        if isinstance(node, Name | Member | Index):
            effect.reads.update(self._locations(node))
        elif isinstance(node, Assign | Unpack):
            for target in [node.target] if isinstance(node, Assign) else node.targets:
                effect.writes.update(self._locations(target))
        elif isinstance(node, Declare):
            effect.writes.add(node.variable)
        elif isinstance(node, Insert | Unsupported):
            effect.writes.add(Shared.WORLD)
        elif isinstance(node, Call) and node.function.row:
            self._add_library_call(node, effect)

    def _locations(self, lvalue: Expression) -> list[Location]:
        own = lvalue.field if isinstance(lvalue, Member) else variable_of(lvalue)
        parts: list[Location] = []
        if isinstance(lvalue.type, Record) and not isinstance(
            self.facts.parents.get(lvalue), Member
        ):
            parts = [Shared.MEMORY, *fields_in(lvalue.type)]
        if isinstance(lvalue, Index) or own in self.facts.boxed or own in self.overlaid:
            is_passed_through = isinstance(lvalue.type, Record | Array)
            return parts if is_passed_through else [Shared.MEMORY, *filter(None, [own])]
        return [own, *parts] if own else parts

    def _add_library_call(self, call: Call, effect: Effect) -> None:
        assert call.function.row
        traits, parameters = call.function.row.traits, call.function.type.parameters
        if "pure" not in traits:
            state = Shared.RANDOM if "random" in traits else Shared.WORLD
            (effect.reads if "looks" in traits else effect.writes).add(state)
        may_write = not parameters or any(
            isinstance(p, Pointer) and not p.is_read_only for p in parameters
        )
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

    def recursion(self) -> set[Function]:
        """The functions that may come to call themselves, and those between two that do."""
        left = set(self.calls)
        while True:
            calling = {function for function in left if not left.isdisjoint(self.calls[function])}
            kept = calling & {callee for function in calling for callee in self.calls[function]}
            if kept == left:
                return left
            left = kept


def _lasting(locations: Iterable[Location]) -> set[Location]:
    return {each for each in locations if not isinstance(each, Variable) or each.is_global}


def fields_in(type: Type) -> list[Field]:
    record = element_of(type)
    own = record.all_fields() if isinstance(record, Record) else []
    return [*own, *(inner for each in own for inner in fields_in(each.type))]


def overriders(function: Function | None) -> list[Function]:
    """With the function itself."""
    if not (function and function.is_virtual and function.owner):
        return [function] if function else []
    inherited = (
        method for heir in function.owner.descendants() for method in heir.own(function.name)
    )
    return [function, *(m for m in inherited if m.type.parameters == function.type.parameters)]
