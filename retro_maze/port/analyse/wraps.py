"""This takes the sums that may overflow, and gives the few places where a cut is needed.

`a * b + a - 1 < 0` needs one, as `short(a * b + a - 1) < 0`, and `line(a * b, ...)` needs none.

`+`, `-`, `*`, `<<` and the bit operators give the same low bits whether or not their operands were
cut. So a chain of them is cut once, at its end, and not at all if its receiver cuts: a member, an
array or the library. The same holds across a variable. One that only ever feeds such chains, such
as a score that is only printed, is *loose*: it may grow past its type, and nothing can tell.
"""

from collections import defaultdict
from typing import NamedTuple

from ..datatypes import Integer, Real, is_char
from ..facts import Facts
from ..library.traits import Form, Trait
from ..pointer_uses import table_of
from ..symbols import Variable
from ..tree import (
    Assign,
    Binary,
    Braces,
    Call,
    Comma,
    Conditional,
    Construct,
    Convert,
    Declare,
    Evaluate,
    Expression,
    Item,
    Loop,
    Name,
    Node,
    Program,
    String,
    Switch,
    Unary,
    bare,
    callee_of,
    cases_of,
    has_trait,
    row_of,
    variable_of,
)

EXACT = 128  # bits that a receiver looks at
MODULAR = "+", "-", "*", "<<", "&", "|", "^"
ASCII, BYTES = range(128), range(-128, 256)


class Slack(NamedTuple):
    """Why Python's value may differ from C's, in the bits above the type's."""

    overflows: bool = False
    variables: frozenset[Variable] = frozenset()  # that may be loose
    multiplies: bool = False

    def __or__(self, other: "Slack") -> "Slack":
        return Slack(
            self.overflows or other.overflows,
            self.variables | other.variables,
            self.multiplies or other.multiplies,
        )


NONE = Slack()


def place_wraps(program: Program, facts: Facts) -> None:
    trial = Wraps(facts, None)
    for _, root in program.roots():
        trial.visit(root)
    final = Wraps(facts, trial.tight_variables())
    facts.cut.clear()
    for _, root in program.roots():
        final.visit(root)
    for constant in program.constants:
        final.receive(constant.written, EXACT)


class Wraps:
    def __init__(self, facts: Facts, tight: set[Variable] | None) -> None:
        """In a trial run, with nothing yet known to be tight, every variable is taken for loose."""
        self.facts, self.tight = facts, tight or set()
        self.stores: dict[Variable, list[Slack]] = defaultdict(list)
        self.read_exactly: set[Variable] = {
            counting.counter for counting in facts.counted.values() if counting.counter.is_global
        }
        self.compared: set[Variable] = set()  # with ASCII, which needs no cut if it holds a byte
        self.not_bytes: set[Variable] = set()

    def tight_variables(self) -> set[Variable]:
        tight = self.read_exactly | (self.compared & self.not_bytes)
        tight |= {
            v
            for v, stores in self.stores.items()
            if any(s.multiplies and self._feeds(v, s) for s in stores)
        }
        waiting = list(tight)
        while waiting:  # a store with no cut of its own passes its slack on
            for store in self.stores[waiting.pop()]:
                new = set() if store.overflows else store.variables - tight
                tight |= new
                waiting += new
        return tight

    def _feeds(self, variable: Variable, store: Slack) -> bool:
        """A product that feeds itself would grow without end."""
        seen, waiting = set(store.variables), list(store.variables)
        while waiting and variable not in seen:
            new = (
                set().union(*(each.variables for each in self.stores.get(waiting.pop(), []))) - seen
            )
            seen |= new
            waiting += new
        return variable in seen

    def _may_be_loose(self, variable: Variable | None) -> bool:
        is_plain = (
            variable
            and isinstance(variable.type, Integer)
            and not variable.row
            and variable.value is None
        )
        return bool(is_plain) and variable not in self.facts.boxed and variable not in self.tight

    def receive(self, node: Expression | None, bits: int) -> None:
        """By a receiver that looks at so many of its low bits."""
        if node is None:
            return
        is_fraction = isinstance(node, Convert) and isinstance(node.operand.type, Real)
        is_implicit = isinstance(node, Convert) and not node.is_cast
        if is_fraction and is_implicit and bits <= 8 * node.type.size:
            self.visit(node)  # such a receiver drops the fraction too
        else:
            self._settle(node, self.slack(node, bits), bits)

    def _settle(self, node: Expression, slack: Slack, bits: int) -> None:
        if isinstance(node.type, Integer) and bits > node.type.bits:
            self.facts.cut.update([node] if slack.overflows else [])
            self.read_exactly |= set() if slack.overflows else slack.variables

    def slack(self, node: Expression, bits: int) -> Slack:
        type, own = node.type, Slack(node in self.facts.overflows)
        if not isinstance(type, Integer):
            self.visit(node)
            return NONE
        bits = min(bits, type.bits)
        match node:
            case Name():
                variable = variable_of(node)
                return (
                    Slack(False, frozenset([variable]))
                    if variable and self._may_be_loose(variable)
                    else NONE
                )
            case Convert() if isinstance(node.operand.type, Integer):
                if bits <= node.operand.type.bits:
                    return own | self.slack(node.operand, bits)
                self.receive(node.operand, EXACT)
                return own
            case Convert():
                self.visit(node)
                self.facts.cut.add(node)
                return NONE
            case Binary() if node.operator in MODULAR and isinstance(node.left.type, Integer):
                return self._chain(node, bits) | own
            case Unary() if node.operator != "!":
                return own | self.slack(node.operand, bits)
            case Conditional():
                self.receive(node.condition, EXACT)
                return self.slack(node.then, bits) | self.slack(node.otherwise, bits)
            case Comma():
                for operand in node.operands[:-1]:
                    self.receive(operand, 0)
                return self.slack(node.operands[-1], bits)
            case Assign():
                self.visit(node)
                return self.slack(node.target, bits) if isinstance(node.target, Name) else NONE
        self.visit(node)
        return own

    def _chain(self, node: Binary, bits: int) -> Slack:
        left = self.slack(node.left, bits)
        if node.operator == "<<":
            self.receive(node.right, EXACT)
            return left | Slack(multiplies=True)
        right = self.slack(node.right, bits)
        is_masked = any(
            side == NONE and self.facts.bounds_of(each)[0] >= 0
            for side, each in ((left, node.left), (right, node.right))
        )
        return (
            NONE
            if node.operator == "&" and is_masked
            else left | right | Slack(multiplies=node.operator == "*")
        )

    def visit(self, node: Node) -> None:
        """Gives each operand to its receiver."""
        match node:
            case Assign():
                self.visit(node.target)
                variable, table = variable_of(node.target), table_of(node.target, self.facts)
                is_list = table is not None and table.members[0] in self.facts.lists
                is_list |= isinstance(node.target, Item)
                self._store(
                    variable if isinstance(node.target, Name) else None, node.source, is_list
                )
            case Declare() if node.initial:
                self._store(node.variable, node.initial, node.variable in self.facts.lists)
            case Evaluate() | Comma():
                for child in node.children():
                    assert isinstance(child, Expression)
                    self.receive(child, 0)
            case Loop():
                self._loop(node)
            case Switch() if all(
                not case.constant or case.constant.value in ASCII for case in cases_of(node.body)
            ):
                self._compare_with_ascii(node.selector)
                self.visit(node.body)
            case Binary() if node.operator in ("==", "!=") and node.right.value in ASCII:
                self._compare_with_ascii(node.left)
                self.receive(node.right, EXACT)
            case Call() | Construct():
                self._arguments(node)
            case _:
                for child in node.children():
                    if isinstance(child, Expression):
                        self.receive(child, EXACT)
                    else:
                        self.visit(child)

    def _loop(self, node: Loop) -> None:
        if counting := self.facts.counted.get(node):
            self.receive(counting.start, EXACT)
            self.receive(counting.limit, EXACT)
        else:
            self.receive(node.condition, EXACT)
            self.receive(node.step, 0)
        for part in filter(None, [node.start, node.body]):
            self.visit(part)

    def _compare_with_ascii(self, node: Expression) -> None:
        """The bytes 224 and -32 are both unlike ASCII, so `ch = getch()` needs no cut for this."""
        inner = node.operand if isinstance(node, Convert) and not node.is_cast else node
        variable = variable_of(inner.target if isinstance(inner, Assign) else inner)
        if (
            variable
            and is_char(variable.type)
            and self._may_be_loose(variable)
            and isinstance(node.type, Integer)
        ):
            self.compared.add(variable)
            self.visit(inner)
        else:
            self.receive(node, EXACT)

    def _store(self, variable: Variable | None, source: Expression, is_list: bool) -> None:
        if isinstance(source, Braces):
            for item in source.items:
                self._store(None, item, is_list)
        elif not isinstance(source.type, Integer):
            self.visit(source)
        elif variable is None or variable in self.facts.boxed or variable.row:
            self.receive(source, EXACT if is_list else source.type.bits)
        elif not self._may_be_loose(variable):
            self.receive(source, EXACT)
        else:
            self.stores[variable].append(slack := self.slack(source, source.type.bits))
            given = (
                source.operand
                if isinstance(source, Convert) and isinstance(source.operand.type, Integer)
                else source
            )
            low, high = self.facts.bounds_of(given)
            is_byte = (
                low in BYTES and high in BYTES and self.facts.overflows.isdisjoint(given.walk())
            )
            self.not_bytes.update([] if is_byte and not slack.variables else [variable])

    def _arguments(self, call: Call | Construct) -> None:
        function = callee_of(call)
        self.receive(call.receiver if isinstance(call, Call) else None, EXACT)
        row = row_of(call)
        is_printed = (
            row
            and row.form in (Form.PRINT, Form.SPRINTF)
            and any(isinstance(bare(a), String) for a in call.arguments[:2])
        )
        is_known = function and function.body and function not in self.facts.called_blindly
        parameters = function.parameters if function and is_known else []
        for index, argument in enumerate(call.arguments):
            if index < len(parameters):
                self._store(parameters[index], argument, is_list=False)
            elif (has_trait(call, Trait.CUTS) or is_printed) and isinstance(argument.type, Integer):
                self.receive(argument, argument.type.bits)
            else:
                self.receive(argument, EXACT)
