"""This takes an expression and the ranges of the variables, and gives the expression's range.

A test gives two states: after `x < 600`, one in which `x` is at most 599, and one for the rest.
"""

from ..check.folding import COMPARISONS, shift_mask
from ..datatypes import Integer, element_of
from ..facts import Interval
from ..library.traits import Gives
from ..pointer_uses import table_of
from ..symbols import Function, Variable
from ..tree import (
    Assign,
    Binary,
    Braces,
    Call,
    Comma,
    Conditional,
    Construct,
    Convert,
    Current,
    Expression,
    Index,
    IndirectCall,
    Literals,
    Logical,
    Member,
    Name,
    Node,
    Number,
    String,
    Unary,
    Unpack,
    callee_of,
    variable_of,
)
from . import intervals
from .effects import Effects
from .intervals import join
from .loops import MIRRORED
from .summaries import (
    GROWTHS_OF_A_SUMMARY,
    Known,
    State,
    Summaries,
    Summarized,
    merged,
    whole,
)

NEGATED = {"<": ">=", ">": "<=", "<=": ">", ">=": "<", "==": "!=", "!=": "=="}


class Evaluator:
    def __init__(self, function: Function | None, summaries: Summaries, effects: Effects) -> None:
        self.function, self.summaries, self.effects = function, summaries, effects
        self.facts = summaries.facts
        self.current: Interval = 0, 0

    def is_followed(self, variable: Variable | None) -> bool:
        is_plain = variable and isinstance(variable.type, Integer) and not variable.row
        return bool(is_plain) and variable not in self.facts.boxed

    def forget(self, callees: list[Function], state: Known) -> None:
        """The globals that these functions may change are again known only by their summaries."""
        for callee in callees:
            if callee.body:
                for variable in state.keys() & self.effects.of_function[callee].writes:
                    del state[variable]

    # Tests

    def test(self, node: Expression, state: State) -> tuple[State, State]:
        """The states in which it is true, and false."""
        if state is None:
            return None, None
        if isinstance(node, Unary) and node.operator == "!":
            return self.test(node.operand, state)[::-1]
        if isinstance(node, Logical):
            true, false = self.test(node.left, state)
            also_true, also_false = self.test(node.right, true if node.operator == "&&" else false)
            return (
                (also_true, merged(false, also_false))
                if node.operator == "&&"
                else (merged(true, also_true), also_false)
            )
        value = self.value(node, state)
        if (
            isinstance(node, Binary)
            and node.operator in COMPARISONS
            and isinstance(node.left.type, Integer)
        ):
            sides = node.left, node.right
            ranges = self.facts.bounds_of(node.left), self.facts.bounds_of(node.right)
            return self._where(sides, node.operator, ranges, state), self._where(
                sides, NEGATED[node.operator], ranges, state
            )
        if isinstance(node.type, Integer):
            return self._where((node,), "!=", (value, (0, 0)), state), self._where(
                (node,), "==", (value, (0, 0)), state
            )
        return state, dict(state)

    def _where(
        self,
        sides: tuple[Expression, ...],
        sign: str,
        ranges: tuple[Interval, Interval],
        state: Known,
    ) -> State:
        state = dict(state)
        for side, own, other, relation in zip(
            sides, ranges, ranges[::-1], (sign, MIRRORED[sign]), strict=False
        ):
            variable, offset = self._compared(side)
            if variable:
                self.summaries.landmarks[variable].update(
                    b - offset + near for b in other for near in (-1, 0, 1)
                )
            if (narrowed := intervals.narrowed(own, relation, other)) is None:
                return None
            if variable and not self._may_change(variable, side, sides):
                state[variable] = narrowed[0] - offset, narrowed[1] - offset
        return state

    def _may_change(
        self, variable: Variable, side: Expression, sides: tuple[Expression, ...]
    ) -> bool:
        """Whether the other side of a comparison may change it after it was read."""
        others = [each for each in sides if each is not side and each.value is None]
        return any(
            not isinstance(each, Name) and variable in self.effects.of(each).writes
            for each in others
        )

    def _compared(self, side: Expression) -> tuple[Variable | None, int]:
        """The variable, if the side is that plus a constant."""
        if side in self.facts.overflows:
            return None, 0
        if isinstance(side, Convert) and isinstance(side.operand.type, Integer):
            return self._compared(side.operand)
        if isinstance(side, Binary) and side.operator in "+-" and isinstance(side.right.value, int):
            variable, offset = self._compared(side.left)
            return variable, offset + (
                side.right.value if side.operator == "+" else -side.right.value
            )
        variable = variable_of(
            side.target if isinstance(side, Assign) and not side.is_postfix else side
        )
        return (variable if self.is_followed(variable) else None), 0

    # Expressions

    def value(self, node: Expression, state: Known) -> Interval:
        if type(node.value) is int and isinstance(node, Number | Name):
            return node.value, node.value
        found = self._value(node, state)
        if not isinstance(node.type, Integer):
            return found
        if node.type.holds(*found):
            self.facts.overflows.discard(node)
        else:
            self.facts.overflows.add(node)
            found = whole(node.type)
        if isinstance(node.value, int):
            return node.value, node.value
        self.facts.bounds[node] = found
        return found

    def _value(self, node: Expression, state: Known) -> Interval:
        match node:
            case Name() if node.value is None:
                variable = variable_of(node)
                if not (variable and self.is_followed(variable)):
                    return whole(node.type)
                if variable in state:
                    return state[variable]
                return (
                    self.summaries.read(variable, self.function)
                    if variable.is_global
                    else whole(node.type)
                )
            case Convert():
                operand = self.value(node.operand, state)
                return operand if isinstance(node.operand.type, Integer) else whole(node.type)
            case Binary():
                values = self._operands(node, state)
                left, right = values[node.left], values[node.right]
                if node.operator in COMPARISONS:
                    return intervals.TRUTH
                if not isinstance(node.left.type, Integer):
                    return whole(node.type)
                low, high = intervals.binary(node.operator, left, right, shift_mask(node.type))
                # -32768 / -1 stopped the processor, so that quotient need not be allowed for.
                return low, min(high, node.left.type.highest) if node.operator == "/" else high
            case Unary() if node.operator != "!":
                low, high = self.value(node.operand, state)
                return (-high, -low) if node.operator == "-" else (~high, ~low)
            case Unary() | Logical():
                self._become(state, merged(*self.test(node, dict(state))))
                return intervals.TRUTH
            case Conditional():
                states = self.test(node.condition, dict(state))
                pairs = zip((node.then, node.otherwise), states, strict=True)
                found = [
                    self.value(branch, each) for branch, each in pairs if each is not None
                ] or [(0, 0)]
                self._become(state, merged(*states))
                return join(found[0], found[-1])
            case Assign():
                return self._assign(node, state)
            case Current():
                return self.current
            case Call() | Construct() | IndirectCall():
                return self._call(node, state)
            case Literals():
                item, numbers = (
                    element_of(node.type),
                    [int(number.value or 0) for number in node.numbers],
                )
                fits = (
                    isinstance(item, Integer) and numbers and item.holds(min(numbers), max(numbers))
                )
                return (min(numbers), max(numbers)) if fits else whole(item)
        parts = list(self._operands(node, state).values())
        match node:
            case Comma():
                return parts[-1]
            case Braces() if parts:
                return min(parts)[0], max(high for _, high in parts)
            case String():
                return whole(element_of(node.type))
            case Unpack():
                for target in node.targets:
                    self._store(target, target, whole(target.type), state)
            case Index() if table := table_of(node, self.facts):
                return self.summaries.read(table, self.function)
            case Member() if node.field.width and isinstance(node.type, Integer):
                size = 1 << node.field.width
                return (0, size - 1) if node.type.lowest == 0 else (-size // 2, size // 2 - 1)
        self.forget(self.facts.calls.of(node), state)
        return (node.value, node.value) if isinstance(node.value, int) else whole(node.type)

    def _operands(self, node: Expression, state: Known) -> dict[Node, Interval]:
        return {
            each: self.value(each, state)
            for each in node.in_order()
            if isinstance(each, Expression)
        }

    def _become(self, state: Known, new: State) -> None:
        if new is not None and new is not state:
            state.clear()
            state.update(new)

    def _assign(self, node: Assign, state: Known) -> Interval:
        outer, self.current = self.current, self._current(node, state)
        new = self.value(node.source, state)
        old = self.value(node.target, state) if node.is_backward else self.current
        self.current = outer
        self._store(node.target, node.source, new, state)
        is_bits = isinstance(node.target, Member) and node.target.field.width
        return old if node.is_postfix or is_bits else new

    def _current(self, node: Assign, state: Known) -> Interval:
        """What the target holds. If it is worked out last, that may be anything."""
        return whole(node.type) if node.is_backward else self.value(node.target, state)

    def _store(
        self,
        target: Expression,
        source: Expression,
        value: Interval,
        state: Known,
    ) -> None:
        if table := table_of(target, self.facts):
            self.summarize(table, source, value)
        elif (
            isinstance(target, Name)
            and (variable := variable_of(target))
            and self.is_followed(variable)
        ):
            self.set_variable(variable, source, value, state)

    def set_variable(
        self,
        variable: Variable,
        source: Expression,
        value: Interval,
        state: Known,
    ) -> None:
        if isinstance(source, Binary) and source.operator in "%&":  # it goes round
            most = self.facts.bounds_of(source.right)[1]
            self.summaries.landmarks[variable].add(most - (source.operator == "%"))
        if variable.is_global:
            self.summarize(variable, source, value)
        state[variable] = value

    def summarize(self, key: Summarized, source: Expression, value: Interval) -> None:
        if isinstance(source.type, Integer) and join(
            self.summaries.ranges.get(key, (0, 0)), value
        ) != self.summaries.ranges.get(key):
            feeds_itself = any(
                isinstance(n, Current) or (isinstance(n, Name) and n.symbol is key)
                for n in source.walk()
            )
            patience = (
                -1 if source.value is not None else 0 if feeds_itself else GROWTHS_OF_A_SUMMARY
            )
            self.summaries.store(key, value, source.type, patience)

    def _call(self, node: Call | Construct | IndirectCall, state: Known) -> Interval:
        values = self._operands(node, state)
        self.forget(self.facts.calls.of(node), state)
        function = callee_of(node)
        if function and function.row:
            return _library_result(
                node, function, [values[argument] for argument in node.arguments]
            )
        if not (function and function.body):
            return whole(node.type)
        self.summaries.enter(
            function, [(argument, values[argument]) for argument in node.arguments]
        )
        return (
            whole(node.type)
            if function.is_virtual
            else self.summaries.read(function, self.function)
        )


def _library_result(call: Expression, function: Function, arguments: list[Interval]) -> Interval:
    assert function.row
    gives = function.row.gives
    if not isinstance(call.type, Integer) or not isinstance(gives, Gives):
        return gives if isinstance(gives, tuple) else whole(call.type)
    if gives in (Gives.LARGER, Gives.SMALLER):
        choose = max if gives is Gives.LARGER else min
        return choose(low for low, _ in arguments), choose(high for _, high in arguments)
    most = intervals.magnitude(arguments[0])
    if gives is Gives.MAGNITUDE:
        return 0, most
    return min(arguments[0][0], 0) if gives is Gives.TOWARD else 0, max(most - 1, 0)
