"""Initial values, and the lives of objects: constructors, copies, destructors, new and delete."""

from contextlib import suppress

from ..datatypes import (
    BOOL,
    INT,
    LIST,
    STRING,
    VOID,
    Arithmetic,
    Array,
    Pointer,
    Signature,
    Type,
    element_of,
    is_char,
    is_reference,
)
from ..diagnostics import Place, SourceError
from ..symbols import (
    CONSTRUCTOR,
    DESTRUCTOR,
    Container,
    Field,
    Function,
    Overloads,
    Record,
    Variable,
    destructor_of,
)
from ..syntax import Cast, Checked, Delete, List, New
from ..tree import (
    Allocate,
    Assign,
    Block,
    Braces,
    Call,
    Collect,
    Conditional,
    Construct,
    Copy,
    Declare,
    Evaluate,
    Expression,
    If,
    IndirectCall,
    IsWholeObject,
    Literals,
    Member,
    Number,
    Statement,
    String,
    Temporary,
)
from . import calls, conversions, expressions, lists, names, standard
from .checker import Checker, address_of, decayed, dereferenced, has_effects, integer, name_of

FRESH = Construct, Call, IndirectCall, Copy, Braces, Collect


def needs_constructor(type: Type) -> bool:
    item = element_of(type)
    return isinstance(item, Record) and bool(item.own(CONSTRUCTOR))


def copy_constructor_of(record: Record) -> Function | None:
    own = (f for f in record.own(CONSTRUCTOR) if calls.takes(f, 1))
    return next((f for f in own if f.type.parameters[0] == Pointer(record, True)), None)


def is_managed(record: Record) -> bool:
    """Whether the program can tell when it is copied."""
    return bool(copy_constructor_of(record) or destructor_of(record))


def complete_records(c: Checker) -> None:
    """Those that have been parsed since it was last called."""
    for record in c.program.records[c.completed_records :]:
        for field in record.fields:
            _settle_first_value(c, field)
        _add_implicit_members(c, record)
    c.completed_records = len(c.program.records)


def _settle_first_value(c: Checker, field: Field) -> None:
    """A number that is constant becomes the member's default. Any other needs a constructor."""
    if field.initial and isinstance(field.type, Arithmetic):
        with suppress(SourceError):
            value = initial_value(c, field.place, field.initial, field.type)
            field.default = value if value and value.value is not None else None


def _needs_running(field: Field) -> bool:
    return field.initial is not None and field.default is None


def _add_implicit_members(c: Checker, record: Record) -> None:
    """A class whose parts have constructors or destructors gets its own, to call those."""
    parts = [base.record for base in record.bases] + [field.type for field in record.fields]
    parts = [
        part for part in map(element_of, parts) if isinstance(part, Record) and not part.is_library
    ]
    for name in CONSTRUCTOR, DESTRUCTOR:
        inherited = [f for part in parts if isinstance(part, Record) for f in part.own(name)]
        is_needed = inherited or (name == CONSTRUCTOR and any(map(_needs_running, record.fields)))
        if is_needed and not record.own(name) and not record.is_union:
            function = Function(name, record.place, Signature(VOID), owner=record, is_cpp=True)
            function.is_implicit = True
            function.body = Block(record.place, [])
            function.this = Variable(
                "this", record.place, Pointer(record), is_parameter=True, function=function
            )
            function.is_virtual = any(
                f.is_virtual and f.owner in record.lineage() for f in inherited
            )
            record.scope.names[name] = Overloads(name, record.place, [function], owner=record)
            record.members.append(function)
            c.program.functions.append(function)


def warn_of_member_operators(c: Checker, place: Place, type: Type, name: str) -> None:
    """A struct is copied whole here, where C++ would go member by member."""
    if not (c.is_cpp and isinstance(type, Record)):
        return
    for part in [*type.lineage()[1:], *(element_of(field.type) for field in type.all_fields())]:
        if isinstance(part, Record) and (
            copy_constructor_of(part) if name == CONSTRUCTOR else part.own(name)
        ):
            c.warn(place, f"this copies a `{type}` whole, and calls nothing of `{part}` to do it")


def temporary(made: Expression) -> Expression:
    return Temporary(made.place, made, type=made.type) if destructor_of(made.type) else made


def construct(
    c: Checker, place: Place, type: Type, arguments: list[Expression], is_part: bool = False
) -> Expression:
    record = element_of(type)
    assert isinstance(record, Record)
    is_listed = len(arguments) == 1 and arguments[0].type == LIST
    if isinstance(type, Container) and not (len(arguments) == 1 and arguments[0].type is type):
        return standard.constructed(c, place, type, arguments)
    takers = (calls.ranks(f, arguments) is not None for f in record.own(CONSTRUCTOR))
    if is_listed and (lists.fits(arguments[0], type) or not any(takers)):  # else `Spike({3, 0})`
        return lists.received(c, arguments[0], type)
    if not is_part:
        _refuse_abstract(place, record)
    constructors = record.own(CONSTRUCTOR)
    is_copy = len(arguments) == 1 and conversions.derives(arguments[0].type, record)
    if (
        is_copy
        and not any(calls.ranks(f, arguments) == [0] for f in constructors)
        and not copy_constructor_of(record)
    ):
        warn_of_member_operators(c, place, record, CONSTRUCTOR)
        return Copy(place, arguments[0], type=record)
    if c.compiler.is_modern and arguments and record.is_aggregate:
        return (
            lists.received(
                c, lists.as_other_pair(c, arguments[0], type) or List(place, arguments), type
            )
            if len(arguments) == 1
            else lists.received(c, List(place, arguments), type)
        )
    if not (constructors or arguments):
        return Construct(place, None, [], type=type)
    if not constructors:
        raise SourceError(place, f"`{record}` has no constructor that takes these")
    constructor = names.defined(c, place, calls.best(place, constructors, arguments))
    names.check_access(c, place, constructor, record)
    return Construct(place, constructor, calls.passed(c, place, constructor, arguments), type=type)


def _refuse_abstract(place: Place, record: Record) -> None:
    for method in (m for base in record.lineage() for m in base.methods if m.is_pure):
        found = record.find(method.name)
        if found and found.owner is method.owner and method.name != DESTRUCTOR:
            raise SourceError(
                place, f"there can be no object of `{record}`: `{method.name}` is pure"
            )


def initialized(c: Checker, value: Expression, record: Record) -> Expression:
    """A new object with this value. One that has just been made is taken as it is."""
    value = conversions.convert(c, value, record)
    made = value.made if isinstance(value, Temporary) else value
    if isinstance(made, FRESH) and made.type is record:
        return made
    return construct(c, value.place, record, [value], is_part=True)


def initial_value(
    c: Checker, place: Place, written: Expression | None, type: Type
) -> Expression | None:
    if written is None:
        if is_reference(type):
            raise SourceError(place, "a reference needs something to refer to")
        if type == STRING:
            return standard.constructed(c, place, type, [])
        is_built = needs_constructor(type) or isinstance(type, Record)
        return construct(c, place, type, []) if is_built else None
    if isinstance(written, Braces):
        return _braces(c, written, type)
    if isinstance(written, Cast) and written.target is type and isinstance(type, Record):
        return construct(
            c, place, type, [expressions.expression(c, value) for value in written.arguments]
        )
    value = expressions.expression(c, written)
    if isinstance(type, Array) and not isinstance(value, List):
        if not (isinstance(value, String) and is_char(type.item)):
            raise SourceError(value.place, "an array's values stand in { braces }")
        if len(value.text) > (type.length or 0):
            raise SourceError(value.place, f"this text is too long for `{type}`")
        value.type = type
        return value
    return (
        initialized(c, value, type)
        if isinstance(type, Record)
        else conversions.convert(c, value, type)
    )


def declared_value(c: Checker, declared: Declare) -> Expression | None:
    """The first value of a variable, whose type may depend on that."""
    variable, written = declared.variable, declared.initial
    if lists.is_deduced(variable.type):
        if written is None:
            raise SourceError(declared.place, f"`{variable.name}` is `auto`, so it needs a value")
        written = (
            written.arguments[0]
            if isinstance(written, Cast) and written.target is variable.type
            else written
        )
        written = Checked(written.place, expressions.expression(c, written))
        lists.deduce(variable, written.operand)
    return initial_value(c, declared.place, written, variable.type)


def _braces(c: Checker, written: Braces, type: Type) -> Expression:
    place = written.place
    if isinstance(type, Array) and isinstance(type.item, Arithmetic):
        numbers = tuple(item for item in written.items if isinstance(item, Number))
        if len(numbers) == len(written.items) and type.item is not BOOL:
            return Literals(place, numbers, type=type)
    if isinstance(type, Array):
        parts = [type.item] * len(written.items)
    else:
        assert isinstance(type, Record)
        parts = [field.type for field in type.named_fields()]
    items = (
        initial_value(c, place, item, part)
        for item, part in zip(written.items, parts, strict=False)
    )
    return Braces(place, [item for item in items if item], type=type)


def new(c: Checker, node: New) -> Expression:
    count = node.count and conversions.to_integer(c, expressions.expression(c, node.count))
    written = Cast(node.place, node.item, node.arguments) if node.arguments else None
    if not node.item.size or node.item is VOID:
        raise SourceError(node.place, f"the size of `{node.item}` is not known")
    initial = initial_value(c, node.place, written, node.item)
    return Allocate(node.place, count, initial, type=Pointer(node.item))


def delete(c: Checker, node: Delete) -> Expression:
    pointer, place = decayed(expressions.expression(c, node.operand)), node.place
    if not isinstance(pointer.type, Pointer):
        raise SourceError(
            place, f"`delete` takes a pointer, not {conversions.described(pointer.type)}"
        )
    destructor = destructor_of(record := pointer.type.target)
    if not (destructor and isinstance(record, Record)):
        return c.library_call("free", place, pointer)
    if node.is_array or destructor.is_virtual or not record.heirs or has_effects(pointer):
        return c.library_call("__delete_array" if node.is_array else "__delete", place, pointer)
    names.check_access(c, place, destructor, record)
    return Conditional(
        place, pointer, Call(place, destructor, [], pointer, True), integer(0, place)
    )


def constructor_start(c: Checker, function: Function) -> list[Statement]:
    """The bases and the members are built first, in the order of their declarations."""
    assert function.owner and function.this
    given = {each.target: each for each in function.initializers}
    statements: list[Statement] = []
    for part in [function.owner] if function.owner in given else _parts(function.owner):
        place, _, written = given.get(part, (function.place, part, None))
        if written is None and isinstance(part, Field) and _needs_running(part):
            written = [
                Checked(
                    place, initial_value(c, place, part.initial, part.type) or integer(0, place)
                )
            ]
        arguments = [expressions.expression(c, value) for value in written or []]
        this = name_of(function.this, place)
        target = (
            dereferenced(this)
            if isinstance(part, Record)
            else Member(place, dereferenced(this), part, type=part.type)
        )
        type = part if isinstance(part, Record) else part.type
        item = element_of(type)
        if isinstance(item, Record) and (
            (arguments and item is type)
            or (not arguments and needs_constructor(item) and not item.is_library)
        ):
            built = _built(
                construct(c, place, type, arguments, is_part=True), target, isinstance(part, Record)
            )
        elif arguments:
            is_whole = isinstance(type, Array) and arguments[0].type == type
            value = arguments[0] if is_whole else expressions.constructed(c, place, type, arguments)
            built = Assign(place, target, value, type=type)
        else:
            continue
        statements.append(_for_whole_object(function.owner, part, Evaluate(place, built)))
    return statements


def _built(made: Expression, target: Expression, is_base: bool) -> Expression:
    """In place, if the constructor might keep the object's address; else by the plainer copy."""
    if isinstance(made, Construct) and made.constructor and isinstance(made.type, Record):
        has_pointers = any(
            not isinstance(element_of(f.type), Arithmetic) for f in made.type.all_fields()
        )
        if is_base or (has_pointers and not made.type.is_library):
            return Call(made.place, made.constructor, made.arguments, address_of(target), is_base)
    return Assign(made.place, target, made, type=made.type)


def destructor_end(function: Function) -> list[Statement]:
    assert function.owner and function.this
    statements: list[Statement] = []
    for part in reversed(_parts(function.owner)):
        place, whole = function.place, dereferenced(name_of(function.this, function.place))
        if destructor := destructor_of(part if isinstance(part, Record) else part.type):
            target = (
                whole if isinstance(part, Record) else Member(place, whole, part, type=part.type)
            )
            call = Call(place, destructor, [], address_of(target), isinstance(part, Record))
            statements.append(_for_whole_object(function.owner, part, Evaluate(place, call)))
    return statements


def _virtual_bases(record: Record) -> list[Record]:
    found = (
        base.record for each in reversed(record.lineage()) for base in each.bases if base.is_virtual
    )
    return list(dict.fromkeys(found))


def _parts(record: Record) -> list[Record | Field]:
    direct = [base.record for base in record.bases if not base.is_virtual]
    return [*_virtual_bases(record), *direct, *record.fields]


def _for_whole_object(owner: Record, part: Record | Field, statement: Statement) -> Statement:
    if part not in _virtual_bases(owner) or not owner.heirs:
        return statement
    return If(statement.place, IsWholeObject(statement.place, owner, type=INT), statement)
