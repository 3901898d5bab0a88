"""Assignments, and the library's calls that become assignments."""

import re

from ..datatypes import Array, Pointer
from ..facts import Holder
from ..library.traits import Form, Trait
from ..pointer_uses import holder_of, sets_whole, table_of
from ..python import tree as py
from ..symbols import Container, Record, destructor_of
from ..tree import (
    Allocate,
    Assign,
    Call,
    Convert,
    Current,
    Expression,
    Index,
    Item,
    Member,
    Name,
    Null,
    String,
    Unpack,
    bare,
    has_trait,
    row_of,
    variable_of,
)
from . import expressions, kinds, objects, order, pointers
from .lowering import Lowering

AUGMENTED = "+", "-", "*", "/", "//", "%", "&", "|", "^", "<<", ">>"


def stored(low: Lowering, source: Expression, holder: Holder | None) -> py.Expression:
    """In the form that the holder keeps."""
    if holder in low.facts.pictures and not isinstance(source, Null):
        made = bare(source)
        size = (
            made.arguments[0]
            if isinstance(made, Call)
            else made.count
            if isinstance(made, Allocate)
            else None
        )
        return low.call("bytes", *([expressions.value(low, size)] if size else []))
    return (pointers.as_address if kinds.holds_address(low, holder) else pointers.as_value)(
        low, source
    )


def assign(low: Lowering, node: Assign, is_wanted: bool) -> py.Expression:
    target = node.target
    is_named_twice = is_wanted or any(isinstance(part, Current) for part in node.source.walk())
    with low.apart() as preparation:
        code = _steady(low, target) if is_named_twice else expressions.value(low, target)
    low.current.append((target, code))
    with low.apart() as before:
        source = _source(low, node, code)
    low.current.pop()
    # Turbo C worked out the source first, unless only the target needed a call.
    clashes = order.may_change(target) and low.effects.of(node.source).clashes(
        low.effects.of(*target.children())
    )
    if clashes and node.is_backward and not is_named_twice:
        low.statements += before
        source, before = low.held(source, order.hint(node.source)) if preparation else source, []
    elif clashes and not is_named_twice:
        with low.apart() as preparation:
            code = _steady(low, target)
    low.statements += preparation + before
    if isinstance(node.type, Record) and not _is_copied_by_store(low, target, code):
        is_part = (
            node.type.heirs and not isinstance(target, Name) or isinstance(node.type, Container)
        )
        copied = low.call("assign", code, source, *(kinds.kind(low, node.type) if is_part else []))
        low.statements += [] if is_wanted else [py.Evaluate(copied, place=low.place)]
        return copied
    if is_wanted and node.is_postfix:
        old = low.held(code, order.hint(target))
        _emit_store(low, code, source)
        return old
    is_chained = isinstance(
        low.facts.parents.get(node), Assign | Convert
    ) and _is_source_of_statement(low, node)
    if is_wanted and isinstance(code, py.Name) and not is_chained:
        return py.Walrus(code, source)
    _emit_store(low, code, source)
    return code


def _is_source_of_statement(low: Lowering, node: Expression) -> bool:
    user = low.facts.parents.get(node)
    if isinstance(user, Convert):
        return _is_source_of_statement(low, user)
    return (
        isinstance(user, Assign)
        and user.source is node
        and not isinstance(low.facts.parents.get(user), Expression)
    )


def _source(low: Lowering, node: Assign, target: py.Expression) -> py.Expression:
    if (
        isinstance(node.type, Record)
        and isinstance(target, py.Name)
        and _is_copied_by_store(low, node.target, target)
    ):
        return objects.new_object(low, node.source, node.type)
    table = table_of(node.target, low.facts)
    is_list = isinstance(node.target, Item) or (table and table.members[0] in low.facts.lists)
    is_cut = not (isinstance(target, py.Name) or variable_of(node.target) or is_list)
    if is_cut and not isinstance(node.type, Pointer):
        return expressions.loosely(low, node.source)
    return stored(low, node.source, holder_of(node.target, low.facts))


def _is_copied_by_store(low: Lowering, target: Expression, code: py.Expression) -> bool:
    """A struct's variable can take a new object only if nothing else leads to the old one."""
    if variable := variable_of(target):
        is_free = variable in low.facts.unpinned and not destructor_of(variable.type)
        return is_free and isinstance(code, py.Name) and not variable.row
    return isinstance(target, Member) or (
        isinstance(code, py.Subscript) and isinstance(target, Index)
    )


def _emit_store(low: Lowering, target: py.Expression, source: py.Expression) -> None:
    if isinstance(source, py.Binary) and source.operator in AUGMENTED and source.left == target:
        low.emit(py.Assign(target, source.right, source.operator))
    else:
        low.emit(py.Assign(target, source))


def _steady(low: Lowering, target: Expression) -> py.Expression:
    """In a form that can be written twice."""
    code = expressions.value(low, target)
    return (
        _without_effects(low, code)
        if order.may_change(target) and low.effects.of(*target.children()).writes
        else code
    )


def _without_effects(low: Lowering, code: py.Expression) -> py.Expression:
    def part(inner: py.Expression, hint: str) -> py.Expression:
        is_quiet = not any(isinstance(each, py.Call | py.Walrus) for each in inner.walk())
        return inner if is_quiet else low.held(inner, hint)

    if isinstance(code, py.Attribute):
        return py.Attribute(part(code.owner, "owner"), code.name)
    if isinstance(code, py.Subscript):
        return py.Subscript(part(code.owner, "items"), part(code.index, "index"))
    return part(code, "owner")


def unpack(low: Lowering, node: Unpack) -> None:
    call, live = expressions.value(low, node.call), low.facts.live_after.get(node)
    variables = [variable_of(target) for target in node.targets]
    is_local = all(
        v and not v.is_global and v not in low.facts.boxed and not isinstance(v.type, Array)
        for v in variables
    )
    if is_local and live is not None and live.isdisjoint(variables):
        low.emit(py.Evaluate(call))
        return
    targets, copies = [], []
    for target, variable in zip(node.targets, variables, strict=True):
        targets.append(code := expressions.value(low, target))
        if variable and isinstance(variable.type, Array) and variable not in low.facts.texts:
            targets[-1] = low.temporary(f"new_{variable.name}")
            copies.append(py.Evaluate(low.call("strcpy", code, targets[-1])))
    low.emit(py.Assign(py.Tuple(targets) if len(targets) > 1 else targets[0], call))
    for copy in copies:
        low.emit(copy)


def set_whole(low: Lowering, node: Call, is_wanted: bool) -> py.Expression | None:
    """`strcpy` into a `str`, or `getimage` into `bytes`. None if the call is neither."""
    variable = variable_of(node.arguments[0]) if node.function.row and node.arguments else None
    is_text = variable in low.facts.texts and sets_whole(node)
    is_picture = variable in low.facts.pictures and has_trait(node, Trait.PAINTS)
    if not (variable and (is_text or is_picture)):
        return None
    target, source = expressions.name(low, variable), node.arguments[1]
    code = as_str(low, source) if is_text else expressions.value(low, source)
    code = py.Binary("+", target, code) if has_trait(node, Trait.APPENDS) else code
    if is_wanted and isinstance(target, py.Name):
        return py.Walrus(target, code)
    _emit_store(low, target, code)
    return target


def as_str(low: Lowering, source: Expression) -> py.Expression:
    literal = bare(source)
    if isinstance(literal, String) and "\0" in literal.text:
        return py.Constant(literal.text.partition("\0")[0])
    code = expressions.value(low, source)
    is_plain = not (pointers.may_be_address(low, source) or _may_hold_nul(literal))
    return code if is_plain else low.call("text", code)


def _may_hold_nul(made: Expression) -> bool:
    """`sprintf` puts one in for a `%c` of 0."""
    row = row_of(made)
    if not (isinstance(made, Call) and row and row.form in (Form.SPRINTF, Form.VSPRINTF)):
        return False
    template = bare(made.arguments[0])
    return not isinstance(template, String) or bool(re.search(r"%[^a-zA-Z%]*[hl]?c", template.text))
