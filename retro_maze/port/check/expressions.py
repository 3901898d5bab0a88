"""The type of each kind of expression."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from retro_maze.c.encoding import encode

from ..datatypes import (
    INT,
    LIST,
    STRING,
    UNSIGNED_LONG,
    VOID,
    Arithmetic,
    Array,
    Integer,
    Iterator,
    Pointer,
    Signature,
    Type,
    element_of,
    is_reference,
    is_text,
    target_of,
)
from ..diagnostics import Place, SourceError
from ..symbols import Record
from ..syntax import (
    Assignment,
    Cast,
    Checked,
    Delete,
    Expanded,
    Identifier,
    Invocation,
    Lambda,
    LateArray,
    List,
    MemberThrough,
    New,
    NextArgument,
    Postfix,
    Selection,
    SizeOfValue,
)
from ..tree import (
    Allocate,
    Assign,
    Binary,
    Comma,
    Conditional,
    Convert,
    Current,
    Expression,
    Index,
    Item,
    Logical,
    Member,
    Number,
    SizeOf,
    String,
    Unary,
    Unsupported,
    bare,
    cloned,
    variable_of,
)
from . import (
    calls,
    conversions,
    kept_macros,
    lambdas,
    member_pointers,
    names,
    objects,
    parts,
    standard,
    streams,
)
from .checker import Checker, address_of, decayed, dereferenced, has_effects, integer, is_lvalue
from .folding import COMPARISONS, ON_REALS, fold_binary, fold_unary


def expression(c: Checker, node: Expression) -> Expression:
    return CHECKS[type(node)](c, node)


def discarded(c: Checker, node: Expression) -> Expression:
    """This checks an expression whose value nobody wants."""
    c.discarded = node
    return expression(c, node)


def tested(c: Checker, node: Expression) -> Expression:
    if isinstance(node, Assignment) and node.operator == "=" and isinstance(node.right, Number):
        c.warn(node.place, "this assigns, so the test is always the same; did you mean `==`?")
    return conversions.condition(c, expression(c, node))


def unary(c: Checker, node: Unary) -> Expression:
    sign, place = node.operator, node.place
    if sign == "&" and (found := member_pointers.pointer_to(c, node.operand)):
        return found
    operand = expression(c, node.operand)
    if isinstance(operand.type, Record) and (
        overloaded := calls.operator(c, place, sign, [operand])
    ):
        return overloaded
    if sign in ("++", "--"):
        return _step(c, place, sign, operand, is_postfix=False)
    if sign == "&":
        return _address(c, operand)
    operand = (
        conversions.condition(c, operand) if sign == "!" else conversions.by_operator(c, operand)
    )
    if sign == "!":
        truth = c.compiler.truth
        return Unary(place, sign, operand, type=truth, value=fold_unary(sign, operand.value, truth))
    if sign == "*" and isinstance(operand.type, Iterator):
        return Item(place, operand, integer(0, place), type=operand.type.item)
    if sign == "*":
        return _pointed_at(place, operand)
    if not isinstance(operand.type, Integer if sign == "~" else Arithmetic):
        raise SourceError(place, f"`{sign}` cannot take {conversions.described(operand.type)}")
    assert isinstance(operand.type, Arithmetic)
    operand = conversions.convert(c, operand, type := c.compiler.common_type(operand.type))
    if sign == "+":
        return operand
    return Unary(place, sign, operand, type=type, value=fold_unary(sign, operand.value, type))


def _address(c: Checker, operand: Expression) -> Expression:
    if isinstance(operand, Convert) and is_lvalue(bare(operand)):  # Turbo C++ let a cast be a place
        return conversions.convert(
            c, address_of(bare(operand)), Pointer(operand.type), is_cast=True
        )
    if isinstance(operand.type, Signature) or isinstance(operand, String):
        return decayed(operand)
    if isinstance(operand, Member) and operand.field.width is not None:
        raise SourceError(operand.place, "a bit field has no address")
    if not (is_lvalue(operand) or isinstance(operand.type, Record) or isinstance(operand, Assign)):
        raise SourceError(operand.place, "only a variable has an address")
    return address_of(operand)


def _pointed_at(place: Place, pointer: Expression) -> Expression:
    if isinstance(pointer, Unsupported):
        return pointer
    if target_of(pointer.type) is VOID:
        raise SourceError(
            place, f"{conversions.described(pointer.type)} is no array, and no pointer to a type"
        )
    return dereferenced(pointer)


def postfix(c: Checker, node: Postfix) -> Expression:
    operand = expression(c, node.operand)
    if isinstance(
        operand.type, Record
    ):  # Turbo C++ took the prefix operator, if there was no other
        with_int = calls.operator(c, node.place, node.operator, [operand, integer(0, node.place)])
        if overloaded := with_int or calls.operator(c, node.place, node.operator, [operand]):
            return overloaded
    return _step(c, node.place, node.operator, operand, is_postfix=True)


def _step(c: Checker, place: Place, sign: str, target: Expression, is_postfix: bool) -> Expression:
    step = assign(c, place, target, integer(1, place), sign[0])
    if isinstance(step, Assign):
        step.is_step, step.is_postfix = True, is_postfix
    elif is_postfix and parts.part_named_by(target):
        return parts.with_value_before(c, step, sign)
    return step


def index(c: Checker, node: Index) -> Expression:
    operands = [expression(c, node.pointer), expression(c, node.index)]
    if standard.is_standard(operands[0].type):
        return standard.method(c, node.place, operands[0], "operator[]", operands[1:])
    if isinstance(ranged := operands[0].type, Iterator):
        return Item(
            node.place, operands[0], conversions.to_integer(c, operands[1]), type=ranged.item
        )
    if isinstance(operands[0].type, Record) and (
        found := calls.operator(c, node.place, "[]", operands)
    ):
        return found
    pointer, offset = (conversions.by_operator(c, operand) for operand in operands)
    if isinstance(offset.type, Pointer):
        pointer, offset = offset, pointer
    type = _pointed_at(node.place, pointer).type
    return Index(node.place, pointer, conversions.to_integer(c, offset), type=type)


def binary(c: Checker, node: Binary) -> Expression:
    is_wanted = c.discarded is not node
    if found := standard.membership(c, node):
        return found
    left, right = expression(c, node.left), expression(c, node.right)
    if c.is_a(left.type, "ios") and node.operator in ("<<", ">>"):
        return streams.shift(c, node.place, node.operator, left, right)
    if c.is_a(left.type, "ios") and node.operator in "<>" and is_text(decayed(right).type):
        return streams.compared(c, node.place, left, decayed(right))
    if not is_wanted and node.operator == "==":
        c.warn(node.place, "this compares, and nothing comes of it; did you mean `=`?")
    is_overloadable = isinstance(left.type, Record) or isinstance(right.type, Record)
    overloaded = is_overloadable and calls.operator(c, node.place, node.operator, [left, right])
    return overloaded or operate(c, node.place, node.operator, left, right)


def operate(c: Checker, place: Place, sign: str, left: Expression, right: Expression) -> Expression:
    if sign in ("==", "!=") and c.is_a(left.type, "ios") and conversions.is_null(right):
        failed = Unary(place, "!", left, type=INT)
        return failed if sign == "==" else Unary(place, "!", failed, type=INT)
    if found := standard.operated(c, place, sign, left, right):
        return found
    left, right = conversions.by_operator(c, left), conversions.by_operator(c, right)
    one, other = left.type, right.type
    if isinstance(one, Pointer) or isinstance(other, Pointer):
        return _on_pointers(c, place, sign, left, right)
    needed = Arithmetic if sign in ON_REALS else Integer
    if not (isinstance(one, needed) and isinstance(other, needed)):
        raise _wrong_operands(place, sign, one, other)
    assert isinstance(one, Arithmetic) and isinstance(other, Arithmetic)
    is_shift = sign in ("<<", ">>")
    type = c.compiler.common_type(one, one if is_shift else other)
    left, right = (
        conversions.convert(c, left, type),
        right if is_shift else conversions.convert(c, right, type),
    )
    result = c.compiler.truth if sign in COMPARISONS else type
    return Binary(
        place,
        sign,
        left,
        right,
        type=result,
        value=fold_binary(sign, left, right, result, c.compiler.has_80_bits),
    )


def _on_pointers(
    c: Checker, place: Place, sign: str, left: Expression, right: Expression
) -> Expression:
    if sign == "+" and isinstance(right.type, Pointer):
        left, right = right, left
    if sign in COMPARISONS:
        type = left.type if isinstance(left.type, Pointer) else right.type
        is_mixed = any(
            isinstance(v.type, Arithmetic) and not conversions.is_null(v) for v in (left, right)
        )
        if is_mixed and not c.is_cpp:
            c.warn(place, "a pointer is compared with a number")
        if any(isinstance(value, String) for value in (left, right)) and not is_mixed:
            c.warn(place, "this compares two addresses, and not the texts; did you mean `strcmp`?")
        left, right = (
            v if isinstance(v.type, Pointer) else conversions.convert(c, v, type)
            for v in (left, right)
        )
        return Binary(place, sign, left, right, type=c.compiler.truth)
    if sign == "-" and isinstance(left.type, Pointer) and isinstance(right.type, Pointer):
        return Binary(
            place,
            sign,
            left,
            conversions.convert(c, right, left.type, is_cast=True),
            type=c.compiler.integers["long"][0],
        )
    if sign in "+-" and isinstance(left.type, Pointer) and isinstance(right.type, Arithmetic):
        return Binary(
            place, sign, left, conversions.to_integer(c, right), type=Pointer(left.type.target)
        )
    raise _wrong_operands(place, sign, left.type, right.type)


def _wrong_operands(place: Place, sign: str, *types: Type) -> SourceError:
    hint = "; for reals there is `fmod`" if sign == "%" else ""
    operands = " and ".join(map(conversions.described, types))
    return SourceError(place, f"`{sign}` cannot take {operands}{hint}")


def logical(c: Checker, node: Logical) -> Expression:
    left, right = tested(c, node.left), tested(c, node.right)
    value = None
    if left.value is not None:
        is_settled = bool(left.value) == (node.operator == "||")
        value = int(bool(left.value)) if is_settled else right.value and int(bool(right.value))
    return Logical(
        node.place, node.operator, left, right, type=c.compiler.truth, value=value and int(value)
    )


def conditional(c: Checker, node: Conditional) -> Expression:
    test = tested(c, node.condition)
    then, otherwise = (decayed(expression(c, branch)) for branch in (node.then, node.otherwise))
    one, other = then.type, otherwise.type
    type: Type = one
    if one is VOID or other is VOID:
        return Conditional(node.place, test, then, otherwise, type=VOID)
    if isinstance(one, Arithmetic) and isinstance(other, Arithmetic):
        type = one if one is other and c.is_cpp else c.compiler.common_type(one, other)
    elif STRING in (one, other):
        type = STRING
    elif conversions.is_null(then) or conversions.derives(target_of(one), target_of(other)):
        type = other if isinstance(other, Pointer) else one
    then, otherwise = conversions.convert(c, then, type), conversions.convert(c, otherwise, type)
    value = None if test.value is None else then.value if test.value else otherwise.value
    return Conditional(node.place, test, then, otherwise, type=type, value=value)


def comma(c: Checker, node: Comma) -> Expression:
    last = discarded if c.discarded is node else expression
    operands = [discarded(c, operand) for operand in node.operands[:-1]]
    operands.append(decayed(last(c, node.operands[-1])))
    return Comma(node.place, operands, type=operands[-1].type)


def assignment(c: Checker, node: Assignment) -> Expression:
    left, right = expression(c, node.left), expression(c, node.right)
    if isinstance(left.type, Record) and (
        found := calls.operator(c, node.place, node.operator, [left, right])
    ):
        return found
    return assign(c, node.place, left, right, node.operator[:-1])


def assign(
    c: Checker, place: Place, target: Expression, source: Expression, sign: str = ""
) -> Expression:
    """With a sign, as `+=` and its like."""
    if part := parts.part_named_by(target):
        return parts.assign(c, place, part, source, sign)
    if (
        isinstance(target, Assign)
        and c.is_cpp
        and not (target.is_postfix or has_effects(target.target))
    ):
        return Comma(
            place, [target, assign(c, place, target.target, source, sign)], type=target.type
        )
    if isinstance(target, Conditional) and c.is_cpp and is_lvalue(bare(target.otherwise)):
        then, otherwise = (
            assign(c, place, b, source, sign) for b in (target.then, target.otherwise)
        )
        return Conditional(place, target.condition, then, otherwise, type=target.type)
    _check_target(place, target := bare(target) if isinstance(target, Convert) else target)
    if isinstance(target, Item) and target.owner.type == STRING:
        return _assign_letter(
            c, target, operate(c, place, sign, target, source) if sign else source
        )
    if sign:
        source = operate(c, place, sign, old_value(target), source)
    elif target.type == STRING and isinstance(source.type, Integer):
        source = standard.as_string(c, source)
    objects.warn_of_member_operators(c, place, target.type, "operator=")
    return Assign(place, target, conversions.convert(c, source, target.type), type=target.type)


def old_value(target: Expression) -> Expression:
    """What the target holds, in the source of an assignment to it."""
    return replace(target) if variable_of(target) else Current(target.place, type=target.type)


def _assign_letter(c: Checker, target: Item, source: Expression) -> Expression:
    """A string is changed by giving it a new value. It is read where it is then stored."""
    if has_effects(target) and target in source.walk():
        raise SourceError(target.place, "put this index into a variable first")
    key = target.key
    if key.value == -1:
        length = standard.method(c, key.place, cloned(target.owner), "size", [])
        key = operate(c, key.place, "+", length, key)
    return standard.method(c, target.place, target.owner, "__replaced", [key, source])


def _check_target(place: Place, target: Expression) -> None:
    if isinstance(target.type, Array):
        hint = "`strcpy` copies a text" if element_of(target.type).size == 1 else "copy its items"
        raise SourceError(place, f"an array cannot be assigned to: {hint}")
    if not (is_lvalue(target) or isinstance(target, Unsupported)) or isinstance(
        target.type, Signature
    ):
        raise SourceError(place, "only a variable can be assigned to, and this is a value")
    if (variable := variable_of(target)) and variable.is_const:
        raise SourceError(place, f"`{variable.name}` is const")


def cast(c: Checker, node: Cast) -> Expression:
    operands = [expression(c, operand) for operand in node.arguments]
    return objects.temporary(constructed(c, node.place, node.target, operands))


def constructed(c: Checker, place: Place, type: Type, operands: list[Expression]) -> Expression:
    """`type(operands)`"""
    if isinstance(type, Record):
        return objects.construct(c, place, type, operands)
    if type == STRING:
        return standard.constructed(c, place, type, operands)
    if len(operands) > 1:
        raise SourceError(place, f"`{type}` takes one value")
    value = operands[0] if operands else integer(0, place)
    cast = conversions.convert(c, value, type, is_cast=True)
    return dereferenced(cast) if is_reference(type) else cast


def listed(c: Checker, node: List) -> Expression:
    return List(node.place, [expression(c, item) for item in node.items], type=LIST)


def late_array(c: Checker, node: LateArray) -> Expression:
    count, *lengths = (conversions.to_integer(c, expression(c, each)) for each in node.lengths)
    is_built = objects.needs_constructor(node.item)
    initial = objects.construct(c, node.place, node.item, []) if is_built else None
    return Allocate(node.place, count, initial, True, lengths, type=node.type)


def size_of(c: Checker, node: SizeOf | SizeOfValue) -> Expression:
    if isinstance(node, SizeOf):
        measured = node.measured
    elif isinstance(operand := expression(c, node.operand), String):
        measured = Array(target_of(operand.type), len(encode(operand.text)) + 1)
    elif (variable := variable_of(operand)) and variable.is_sized_late:
        raise SourceError(
            node.place, "`sizeof` of an array whose length is not constant is not translated"
        )
    else:
        measured = operand.type
    if not measured.size:
        raise SourceError(node.place, f"the size of `{measured}` is not known")
    type = c.compiler.unsigned if measured.size <= c.compiler.unsigned.highest else UNSIGNED_LONG
    return SizeOf(node.place, measured, type=type, value=measured.size)


def next_argument(c: Checker, node: NextArgument) -> Expression:
    wanted = node.wanted
    name = "__next_pointer" if isinstance(wanted, Pointer) else "__next"
    call = c.library_call(name, node.place, expression(c, node.list))
    if isinstance(target := target_of(wanted), Record) and not target.is_library:
        return conversions.convert(c, call, wanted, is_cast=True)  # which gives it the right null
    call.type = replace(wanted, is_read_only=True) if isinstance(wanted, Pointer) else wanted
    return call


def as_written(c: Checker, node: Expression) -> Expression:
    return replace(node)


def unsupported(c: Checker, node: Unsupported) -> Expression:
    return c.unsupported(node.place, node.cause)


CHECKS: dict[type, Callable[[Checker, Any], Expression]] = {
    Number: as_written,
    String: as_written,
    Identifier: lambda c, node: names.identifier(c, node),
    Selection: lambda c, node: names.selection(c, node),
    Invocation: lambda c, node: calls.invocation(c, node),
    Expanded: lambda c, node: kept_macros.expanded(c, node),
    MemberThrough: lambda c, node: member_pointers.field_through(c, node),
    New: lambda c, node: objects.new(c, node),
    Delete: lambda c, node: objects.delete(c, node),
    Lambda: lambda c, node: lambdas.closure(c, node),
    List: listed,
    LateArray: late_array,
    Checked: lambda c, node: node.operand,
    Unary: unary,
    Postfix: postfix,
    Index: index,
    Binary: binary,
    Logical: logical,
    Conditional: conditional,
    Comma: comma,
    Assignment: assignment,
    Cast: cast,
    SizeOf: size_of,
    SizeOfValue: size_of,
    NextArgument: next_argument,
    Unsupported: unsupported,
}
