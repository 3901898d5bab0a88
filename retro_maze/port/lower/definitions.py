"""Functions and classes."""

from ..check.objects import is_managed
from ..datatypes import VOID, Array, Iterator, Pointer
from ..python import tree as py
from ..rewrite.landings import marks_in
from ..symbols import (
    CONSTRUCTOR,
    Field,
    Function,
    Record,
    Variable,
    destructor_of,
    is_pair,
)
from ..tree import Comment, Declare, Return
from . import assignments, calls, expressions, jumps, kinds, objects, statements
from .lowering import Frame, Lowering


def function(low: Lowering, defined: Function) -> list[py.Statement]:
    """With the comments that stood by its prototype."""
    name = (
        py.Name(py.Binding(low.member_names[defined], True, ""))
        if defined.owner
        else calls.function_name(low, defined)
    )
    low.frame, low.place = Frame(defined), defined.place
    parameters = _parameters(low, defined)
    body: list[py.Statement] = (
        _body(low, defined)
        if defined.body
        else [py.Simple("raise", [low.outside("NotImplementedError")])]
    )
    has_result = not defined.body or any(
        isinstance(n, Return) and n.result for n in defined.body.walk()
    )
    result = kinds.annotation(low, defined.type.result if has_result else VOID, defined)
    if len(defined.results) > 1:
        types = [kinds.annotation(low, type) for type in defined.results]
        result = py.Subscript(low.outside("tuple"), py.Tuple(types))
    decorator = None
    if defined.owner and defined.is_static:
        decorator = low.outside("staticmethod")
    elif defined.name == CONSTRUCTOR and low.member_names[defined] != "__init__":
        decorator = low.outside("constructor")
    title = (
        f"{defined.owner}::{defined.name.replace(CONSTRUCTOR, str(defined.owner))}"
        if defined.owner
        else defined.name
    )
    low.frame = Frame()
    comments: list[py.Statement] = [py.Comment(comment.lines) for comment in defined.comments]
    return [
        *comments,
        py.Def(body, name, parameters, result, decorator, title, place=defined.place),
    ]


def _parameters(low: Lowering, defined: Function) -> list[py.Expression]:
    found: list[py.Expression] = []
    if defined.owner and not defined.is_static:
        found.append(py.Parameter(low.local_name("self", "self")))
    for index, parameter in enumerate(defined.parameters):
        holder = low.facts.followed(parameter)
        has_default = defined.body and calls.has_plain_default(low, defined, index)
        default = assignments.stored(low, defined.defaults[index], holder) if has_default else None
        found.append(
            py.Parameter(
                expressions.name(low, parameter),
                kinds.annotation(low, parameter.type, holder),
                default,
            )
        )
    if defined.type.is_variadic:
        found.append(
            py.Parameter(py.Unary("*", low.local_name("...", "more")), low.outside("object"))
        )
    return found


def _body(low: Lowering, defined: Function) -> list[py.Statement]:
    assert defined.body
    leading = []
    for node in defined.body.statements:
        if not isinstance(node, Declare | Comment):
            break
        leading.append(node)
    low.frame.leading = set(leading)
    graph = low.facts.calls.graphs[defined]
    low.frame.has_jumps = bool(graph.gotos or graph.above_cases)
    body = statements.block(low, defined.body.statements)
    if marks_in(defined.body):
        landing = low.local_name("landing ", "landing")
        body = [py.For([py.With(body, landing)], landing, low.call("landings"))]
    for parameter in defined.parameters:  # the callee destroyed what was passed by value
        if destructor_of(parameter.type):
            body = [py.With(body, expressions.name(low, parameter), place=defined.place)]
    with low.apart() as start:
        for parameter in defined.parameters:
            _receive(low, defined, parameter)
    body = jumps.without_jumps(low, body)
    if body[-1:] == [py.Simple("return")]:
        body.pop()
    heading = [node for node in body[:1] if isinstance(node, py.Comment) and node.is_trailing]
    return [*heading, *start, *low.frame.hoisted, *body[len(heading) :]]


def _receive(low: Lowering, defined: Function, parameter: Variable) -> None:
    """A struct is passed as it is, so the function copies it, if it might change meanwhile."""
    name, type = expressions.name(low, parameter), parameter.type
    if parameter in low.facts.boxed:
        low.emit(py.Assign(name, low.call("box", *kinds.kind(low, type), name)))
    elif parameter in low.facts.converted:
        low.emit(py.Assign(name, low.call("chars", name)))
    elif isinstance(type, Record) and not is_managed(type):
        assert defined.body
        if objects.may_change(low, defined.body, type) or parameter not in low.facts.unpinned:
            low.emit(py.Assign(name, kinds.copied(low, name, type)))


def record(low: Lowering, defined: Record) -> py.Class:
    name = kinds.class_name(low, defined)
    bases: list[py.Expression] = [
        kinds.class_name(low, base.record)
        for base in defined.bases
        if not any(base.record in other.record.lineage()[1:] for other in defined.bases)
    ]
    body: list[py.Statement] = []
    for member in defined.members:
        if isinstance(member, Field) and (not member.is_filler or low.measures_classes):
            body.append(py.Evaluate(_field(low, member), place=member.place))
        elif isinstance(member, Comment):
            body.append(py.Comment(member.lines, member.is_trailing))
        elif isinstance(member, Function) and (member.body or member.is_pure):
            body += function(low, member)
    return py.Class(
        body,
        name,
        bases
        or [low.outside("Union" if defined.is_union else "Pair" if is_pair(defined) else "Struct")],
        place=defined.place,
    )


def _field(low: Lowering, field: Field) -> py.Parameter:
    type = field.type
    name = py.Name(py.Binding(low.member_names.get(field, field.name), True, ""))
    if isinstance(type, Array | Record):
        annotation = kinds.annotation(low, type)
        return py.Parameter(name, annotation, low.call("field", *kinds.kind(low, type)))
    if isinstance(type, Pointer):
        annotation = kinds.annotation(low, type, low.facts.followed(field))
        is_null = isinstance(annotation, py.Binary) or field.has_own_memory or type.target is VOID
        is_null |= kinds.is_link(low, type)
        return py.Parameter(
            name,
            annotation if is_null else py.Binary("|", annotation, py.NONE),
            kinds.zero(low, field),
        )
    kind = kinds.annotation(low, type) if isinstance(type, Iterator) else kinds.kind(low, type)[0]
    return py.Parameter(
        name,
        kind,
        kinds.zero(low, field)
        if field.width is None
        else low.call("bits", kind, py.Constant(field.width)),
    )
