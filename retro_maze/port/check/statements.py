"""Checking statements. An error costs one statement, and the next is checked as usual."""

from dataclasses import dataclass, field, replace

from ..datatypes import AUTO, INT, VOID, Arithmetic, Integer, is_reference
from ..diagnostics import SourceError, suggestion
from ..symbols import Record, Variable
from ..syntax import Checked
from ..tree import (
    AddressOf,
    Assign,
    Block,
    Break,
    Case,
    Continue,
    Decay,
    Declare,
    Evaluate,
    Expression,
    Goto,
    If,
    IndirectCall,
    Label,
    Loop,
    Name,
    NextItem,
    Node,
    Return,
    Statement,
    Switch,
    Unary,
    callee_of,
    variable_of,
)
from . import conversions, expressions, lists, objects
from .checker import Checker, decayed, integer, name_of


@dataclass
class Enclosing:
    """What a statement stands in."""

    is_loop: bool = False
    selector: Integer | None = None  # the type of the innermost switch
    cases: dict[float | None, Case] = field(default_factory=dict)


def statement(c: Checker, node: Statement, within: Enclosing) -> Statement:
    try:
        return _statement(c, node, within)
    except SourceError as error:
        c.diagnostics.report(error)
        return Block(node.place, [])


def _statement(c: Checker, node: Statement, within: Enclosing) -> Statement:
    place = node.place
    match node:
        case Block():
            return Block(place, [statement(c, each, within) for each in node.statements])
        case Evaluate():
            return Evaluate(place, expressions.discarded(c, node.expression))
        case Declare():
            return _local(c, node)
        case If():
            condition, then = _tested(c, node.condition), statement(c, node.then, within)
            return If(
                place, condition, then, node.otherwise and statement(c, node.otherwise, within)
            )
        case Loop(
            each=Variable() as variable, start=Evaluate(expression=whole), body=Block() as block
        ):
            items, item = lists.items_of(c, expressions.expression(c, whole), variable)
            block.statements[0] = Declare(place, variable, Checked(place, item))
            body = statement(c, block, Enclosing(True, within.selector, within.cases))
            return Loop(
                place, Evaluate(place, items), NextItem(place, type=INT), body, each=variable
            )
        case Loop():
            start = node.start and statement(c, node.start, within)
            condition, step = _tested(c, node.condition), node.step and _stepped(c, node.step)
            body = statement(c, node.body, Enclosing(True, within.selector, within.cases))
            return Loop(place, start, condition, body, step, node.tests_last)
        case Switch():
            return _switch(c, node, within)
        case Case():
            return _case(c, node, within)
        case Return():
            return _return(c, node)
        case Break() if not (within.is_loop or within.selector):
            raise SourceError(place, "this `break` is in no loop or `switch`")
        case Continue() if not within.is_loop:
            raise SourceError(place, "this `continue` is in no loop")
    return node


def _tested(c: Checker, node: Expression) -> Expression:
    """After an error here, the body is still checked."""
    try:
        return expressions.tested(c, node)
    except SourceError as error:
        c.diagnostics.report(error)
        return integer(0, node.place)


def _stepped(c: Checker, node: Expression) -> Expression | None:
    checked = statement(c, Evaluate(node.place, node), Enclosing())
    return checked.expression if isinstance(checked, Evaluate) else None


def _local(c: Checker, node: Declare) -> Statement:
    variable, place = node.variable, node.place
    declared = Declare(place, variable, objects.declared_value(c, node))
    if not variable.is_global:
        return declared
    c.static_locals.append(declared)
    initial = declared.initial
    if not (initial and needs_running(initial)) or is_reference(variable.type):
        return Block(place, [])
    # C++ sets it up when the function first gets here.
    flag = Variable(f"has_{variable.name}", place, INT, is_global=True, function=variable.function)
    c.static_locals.append(Declare(place, flag, None))
    declared.initial = None
    steps = [(name_of(flag, place), integer(1, place)), (name_of(variable, place), initial)]
    first_time = Block(
        place, [Evaluate(place, Assign(place, *step, type=step[0].type)) for step in steps]
    )
    return If(place, Unary(place, "!", name_of(flag, place), type=INT), first_time)


def needs_running(initial: Node) -> bool:
    """Whether a first value is not known until the program runs. A global's address is known."""
    if isinstance(initial, AddressOf | Decay):
        variable = variable_of(initial.lvalue if isinstance(initial, AddressOf) else initial)
        if variable:
            return not variable.is_global
    if isinstance(initial, Name):
        return isinstance(initial.symbol, Variable) and initial.value is None
    is_call = callee_of(initial) is not None or isinstance(initial, IndirectCall)
    return is_call or any(map(needs_running, initial.children()))


def _switch(c: Checker, node: Switch, within: Enclosing) -> Statement:
    selector = conversions.by_operator(c, expressions.expression(c, node.selector))
    if not isinstance(selector.type, Integer):
        raise SourceError(
            selector.place,
            f"`switch` takes a whole number, not {conversions.described(selector.type)}",
        )
    type = c.compiler.common_type(selector.type)
    assert isinstance(type, Integer)
    return Switch(node.place, selector, statement(c, node.body, Enclosing(within.is_loop, type)))


def _case(c: Checker, node: Case, within: Enclosing) -> Statement:
    if within.selector is None:
        raise SourceError(node.place, "this `case` is in no `switch`")
    constant = node.constant and expressions.expression(c, node.constant)
    if constant and not (isinstance(constant.type, Arithmetic) and constant.value is not None):
        raise SourceError(constant.place, "a `case` takes a constant number or character")
    checked = Case(node.place, constant and conversions.convert(c, constant, within.selector))
    earlier = within.cases.setdefault(checked.constant.value if checked.constant else None, checked)
    if earlier is not checked:
        raise SourceError(node.place, f"this case is already there, at line {earlier.place.line}")
    return checked


def _return(c: Checker, node: Return) -> Statement:
    assert c.function
    type = c.function.type.result
    result = node.result
    if result is None:
        return node
    if type == AUTO:
        value = decayed(expressions.expression(c, result))
        type, result = value.type, Checked(node.place, value)
        c.function.type = replace(c.function.type, result=type)
    if type is VOID:
        done = Evaluate(node.place, expressions.discarded(c, result))
        return Block(node.place, [done, Return(node.place, None)])
    value = expressions.expression(c, result)
    if not isinstance(type, Record):
        return Return(node.place, conversions.convert(c, value, type))
    variable = variable_of(value)
    is_own = variable and not (variable.is_global or variable.is_parameter) and value.type is type
    return Return(
        node.place,
        value if is_own and not objects.is_managed(type) else objects.initialized(c, value, type),
    )


def check_labels(c: Checker, body: Block) -> None:
    labels: dict[str, Label] = {}
    for node in body.walk():
        if isinstance(node, Label) and labels.setdefault(node.name, node) is not node:
            cause = (
                f"the label `{node.name}` is already there, at line {labels[node.name].place.line}"
            )
            c.diagnostics.error(node.place, cause)
    for node in body.walk():
        if isinstance(node, Goto) and node.label not in labels and c.is_whole:
            cause = f"this function has no label `{node.label}`{suggestion(node.label, labels)}"
            c.diagnostics.error(node.place, cause)
