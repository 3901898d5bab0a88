"""The range of an expression, and what a test says of the variables in it."""

from ..check.folding import COMPARISONS
from ..datatypes import Integer, element_of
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
from .facts import Interval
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
from .tables import table_of

NEGATED = {"<": ">=", ">": "<=", "<=": ">", ">=": "<", "==": "!=", "!=": "=="}


class Evaluator:
    def __init__(self, function: Function | None, summaries: Summaries, effects: Effects) -> None:
        self.function, self.summaries, self.effects = function, summaries, effects
        self.facts = summaries.facts
        self.current: Interval = 0, 0

    def is_followed(self, variable: Variable | None) -> bool:
        is_plain = variable and isinstance(variable.type, Integer) and not variable.row
        return bool(is_plain) and variable not in self.facts.boxed

    def after_calls(self, node: Node, state: Known) -> Known:
        for callee in self.effects.callees(node):
            for variable in state.keys() & self.effects.of_function[callee].writes:
                del state[variable]
        return state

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
            is_reassigned = any(
                isinstance(n, Assign) for s in sides if s is not side for n in s.walk()
            )
            if variable and not is_reassigned and variable not in self.effects.interrupts.writes:
                state[variable] = narrowed[0] - offset, narrowed[1] - offset
        return state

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
                left, right = self.value(node.left, state), self.value(node.right, state)
                if node.operator in COMPARISONS:
                    return intervals.TRUTH
                return (
                    intervals.binary(node.operator, left, right)
                    if isinstance(node.left.type, Integer)
                    else whole(node.type)
                )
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
        parts = [
            self.value(child, state) for child in node.children() if isinstance(child, Expression)
        ]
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
        self.after_calls(node, state)
        return (node.value, node.value) if isinstance(node.value, int) else whole(node.type)

    def _become(self, state: Known, new: State) -> None:
        if new is not None and new is not state:
            state.clear()
            state.update(new)

    def _assign(self, node: Assign, state: Known) -> Interval:
        outer, self.current = self.current, self.value(node.target, state)
        old, new = self.current, self.value(node.source, state)
        self.current = outer
        self._store(node.target, node.source, new, state)
        is_bits = isinstance(node.target, Member) and node.target.field.width
        return old if node.is_postfix or is_bits else new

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
        if variable not in self.effects.interrupts.writes:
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
        children = [child for child in node.children() if isinstance(child, Expression)]
        values = {child: self.value(child, state) for child in reversed(children)}
        self.after_calls(node, state)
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
    form, name = function.row.traits.get("form"), function.name
    if not isinstance(call.type, Integer):
        return 0, 0
    if form == "abs":
        return 0, intervals.magnitude(arguments[0])
    if form == "extreme":
        choose = max if name == "max" else min
        return choose(low for low, _ in arguments), choose(high for _, high in arguments)
    if name in ("random", "__scaled_random"):
        low = 0 if name == "random" else min(arguments[0][0], 0)
        return low, max(intervals.magnitude(arguments[0]) - 1, 0)
    return function.row.bounds or whole(call.type)
