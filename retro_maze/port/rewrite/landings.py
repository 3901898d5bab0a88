"""This pass takes each statement that calls `setjmp`, and gives it a label and a number.

The function then starts with `if (lands_at(1)) goto setjmp_1;`. c/long_jumps.py tells the rest.
"""

from collections.abc import Iterator

from ..check.checker import Checker, integer
from ..library.traits import Trait
from ..symbols import destructor_of
from ..tree import Block, Call, Declare, Goto, If, Label, Loop, Node, Statement, has_trait


def marks_in(root: Node) -> list[Call]:
    return [node for node in root.walk() if isinstance(node, Call) and has_trait(node, Trait.MARKS)]


def label_landings(c: Checker) -> None:
    for function in c.program.functions:
        if function.body and marks_in(function.body):
            ways_back = list[Statement]()
            _label_within(c, function.body, ways_back, False)
            function.body.statements[:0] = ways_back


def _label_within(c: Checker, parent: Node, ways_back: list[Statement], is_held: bool) -> None:
    """`is_held` says that an object or a range is in use there, which cannot be entered again."""
    for node in [child for child in parent.children() if isinstance(child, Statement)]:
        is_held |= isinstance(node, Declare) and bool(destructor_of(node.variable.type))
        has_range = isinstance(node, Loop) and bool(node.each)
        _label_within(c, node, ways_back, is_held or has_range)
        for call in _own_marks(node):
            if is_held or (isinstance(node, Loop) and (node.start or node.tests_last)):
                cause = "`longjmp` cannot come back to here: move `setjmp` to the function's top"
                c.diagnostics.error(call.place, cause)
            place, number = call.place, len(ways_back) + 1
            call.arguments.append(integer(number, place))
            is_landing = c.library_call("__lands_at", place, integer(number, place))
            ways_back.append(If(place, is_landing, Goto(place, label := f"setjmp {number}")))
            _replace(parent, node, node := Block(node.place, [Label(place, label), node]))


def _own_marks(node: Statement) -> Iterator[Call]:
    for child in node.children():
        yield from [] if isinstance(child, Statement) else marks_in(child)


def _replace(parent: Node, old: Statement, new: Statement) -> None:
    for name in parent.child_fields:
        child = getattr(parent, name)
        if isinstance(child, list):
            child[:] = [new if each is old else each for each in child]
        elif child is old:
            setattr(parent, name, new)
