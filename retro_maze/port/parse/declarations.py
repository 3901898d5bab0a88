"""The rules for a source as a whole: declarations, and the definitions of functions."""

from collections.abc import Iterator
from dataclasses import replace

from ..datatypes import AUTO, VOID, Arithmetic, Array, Integer, Pointer, Real, Signature, element_of
from ..diagnostics import Place, SourceError
from ..symbols import Field, Function, MemberInitializer, Record, Scope, Typedef, Variable
from ..syntax import Cast, Identifier, Invocation
from ..tokens import Kind
from ..tree import Comment, Declare, Definition, Evaluate, Expression, Statement
from . import declarators, expressions, modern, scoping, specifiers, statements, templates
from .declared import Declarator, Specifiers
from .parser import Parser


# translation-unit = { declaration | ";" | linkage-block }
# linkage-block = "extern" string [ "{" translation-unit "}" ]
def translation_unit(p: Parser) -> None:
    items, open_blocks = p.linkage.program.items, 0
    while p.token.kind is not Kind.END:
        items += p.remarks()
        start = p.index
        try:
            if p.token.text == "extern" and p.peek().kind is Kind.STRING:
                p.go_to(p.index + 2)
                open_blocks += p.accept("{")
            elif p.token.text == "}" and open_blocks:
                open_blocks -= p.accept("}")
            elif p.token.text == "using" and p.peek().text == "namespace":
                p.linkage.diagnostics.foreign_words += 1
                p.go_to(p.index + 3)
            elif p.token.text == "template" and p.is_cpp:
                templates.template(p)
            elif not (p.accept(";") or alias(p)):
                declaration(p)
        except SourceError as error:
            p.recover(error, start)
    items += p.remarks()
    p.linkage.startup += _startup(p)


def _startup(p: Parser) -> Iterator[tuple[int, Statement]]:
    """The calls that `#pragma startup` and `#pragma exit` ask for."""

    def named(name: str, place: Place) -> Identifier:
        return Identifier(place, name, p.find(name), p.file_scope, None, True)

    pragmas = p.unit.pragmas
    for priority, word in [*pragmas.at_exit, *reversed(pragmas.at_start)]:
        function, place = named(word.text, word.place), word.place
        call = Invocation(place, function, [])
        if (priority, word) in pragmas.at_exit:
            call = Invocation(place, named("atexit", place), [function])
        yield priority, Evaluate(place, call)


# declaration = specifiers ( function-definition | [ init-declarator { "," init-declarator } ] ";" )
def declaration(p: Parser, may_repeat: bool = False) -> list[Statement]:
    """Gives the statements that set up its local variables. All else goes to the program."""
    given, declared = specifiers.specifiers(p), list[Statement]()
    if not given.given:
        _check_implicit_int(p, given)
    if given.given == AUTO and p.function and modern.are_parts_next(p):
        whole = modern.parts(p, given)
        declared = [Declare(whole.place, whole, _initial_value(p, Declarator(whole.place)))]
    if is_anonymous_union(p, given):
        declared = _variable(p, given, Declarator(p.token.place, "union", given.type))
    while p.token.text != ";":
        found = declarators.declarator(p, given)
        if not found.name:
            raise p.unexpected("a name")
        if "typedef" in given.words:
            typedef(p, found)
        elif not isinstance(found.type, Signature):
            if may_repeat:  # later C++ ends a counter's scope with its loop
                p.scope.names.pop(found.name, None)
            declared += _variable(p, given, found)
        elif _function(p, given, found):
            return []
        if not p.accept(","):
            break
        if p.token.text == ";":
            raise p.unexpected("a name")
    p.expect(";")
    return declared


def _check_implicit_int(p: Parser, given: Specifiers) -> None:
    after = p.peek()
    is_unknown_template = after.text == "<" and not templates.is_instance_next(p)
    if p.is_name(p.token) and (p.is_name(after) or after.text in ("*", "&") or is_unknown_template):
        raise specifiers.unknown_type(p)
    if not given.words and p.token.text == "}":
        raise SourceError(p.token.place, "this `}` closes nothing")
    if not given.words and not (p.is_name(p.token) or p.token.text in ("*", "(", "operator")):
        raise p.unexpected("a declaration")


def is_anonymous_union(p: Parser, given: Specifiers) -> bool:
    record = given.given
    return (
        isinstance(record, Record) and record.is_union and not record.name and p.token.text == ";"
    )


# alias = "using" identifier "=" type-name ";"
def alias(p: Parser) -> bool:
    """Whether there was one."""
    if not (p.is_modern_cpp and p.token.text == "using" and p.peek(2).text == "="):
        return False
    name = p.peek()
    p.go_to(p.index + 3)
    typedef(p, Declarator(name.place, name.text, declarators.type_name(p)))
    p.expect(";")
    return True


def typedef(p: Parser, found: Declarator) -> None:
    if isinstance(found.type, Record) and not found.type.name:
        found.type.name = found.name
    scoping.declare(p, Typedef(found.name, found.place, found.type), p.scope)


# init-declarator = declarator [ "=" initializer | arguments ]
def _variable(p: Parser, given: Specifiers, found: Declarator) -> list[Statement]:
    is_extern = "extern" in given.words and p.token.text != "="
    is_static, is_local = "static" in given.words, p.function is not None and not is_extern
    variable = Variable(found.name, found.place, found.type, is_defined=not is_extern)
    variable.is_const = "const" in given.words and not isinstance(element_of(found.type), Pointer)
    variable.is_global = is_static or not is_local
    is_known = found.name in p.file_scope.names
    if found.owner:
        variable = _static_member(found)
    elif is_local:
        hidden = p.scope.find(found.name)
        variable.function, variable.hides = (
            p.function,
            hidden if isinstance(hidden, Variable) else None,
        )
    elif found.name != "union":
        is_private = is_static or (p.is_cpp and variable.is_const and not is_extern)
        variable = scoping.global_variable(
            p, variable, is_private and variable.place.file == p.tokens[-1].place.file
        )
    is_again = (
        variable.place != found.place and variable.is_defined and not (found.owner or is_extern)
    )
    if found.name == "union":
        scoping.declare_members_of(p, variable)
    elif not found.owner:
        scoping.declare(p, variable, p.scope)

    if not is_extern:
        _check_item(variable)
    initial = _initial_value(p, found)
    if is_extern:
        return []
    if memory := modern.sized_late(variable):
        variable.is_defined = True
        return [Declare(found.place, variable, memory), *modern.first_values(p, variable, initial)]
    variable.type, variable.is_defined = declarators.completed(variable.type, initial), True
    if isinstance(variable.type, Array) and not variable.type.size:
        raise SourceError(variable.place, f"the array `{variable.name}` needs a length")
    if variable.is_const and initial and isinstance(variable.type, Arithmetic):
        variable.value = constant_value(p, variable, initial)
    statement = Declare(found.place, variable, initial)
    if is_local:
        return [statement]
    earlier = p.linkage.definitions.setdefault(variable, statement)
    if earlier is statement:
        p.linkage.program.items.append(statement)
    elif is_again and is_known and (p.is_cpp or (initial and earlier.initial)):
        scoping.report_twice(p, replace(variable, place=found.place), variable)
    elif initial:
        earlier.initial = initial
    return []


def _static_member(found: Declarator) -> Variable:
    member = found.owner and found.owner.scope.names.get(found.name)
    if not isinstance(member, Variable):
        raise SourceError(found.place, f"`{found.owner}` has no static member `{found.name}`")
    member.type = found.type
    return member


def _initial_value(p: Parser, found: Declarator) -> Expression | None:
    with p.inside(found.owner.scope if found.owner else p.scope):
        if p.is_cpp and p.token.text == "(":
            return Cast(p.token.place, found.type, expressions.arguments(p))
        is_given = p.accept("=") or (p.is_modern_cpp and p.token.text == "{")
        return declarators.initializer(p, found.type) if is_given else None


def _check_item(variable: Variable) -> None:
    item = element_of(variable.type)
    if item is VOID or (isinstance(item, Record) and not item.is_complete):
        raise SourceError(variable.place, f"`{variable.name}` has no size: `{item}` is not defined")


def constant_value(p: Parser, variable: Variable, initial: Expression) -> float | None:
    try:
        value = p.linkage.fold(initial, p.is_cpp).value
    except SourceError:  # the checker will say
        return None
    if value is not None and isinstance(variable.type, Real):
        return variable.type.rounded(value)
    return variable.type.wrapped(value) if value and isinstance(variable.type, Integer) else value


def _function(p: Parser, given: Specifiers, found: Declarator) -> bool:
    """Whether it was a definition."""
    assert isinstance(found.type, Signature)
    is_old_style = bool(found.parameters) and not found.type.is_prototype
    is_defined = p.token.text in ("{", ":") or (is_old_style and specifiers.is_type_next(p))
    if is_defined and p.function:
        cause = f"a `}}` is missing before this function: `{p.function.name}` has not ended"
        raise SourceError(found.place, cause)
    if is_defined and is_old_style:
        _old_style_parameters(p, found)
    if found.owner:
        function = scoping.method_named(found)
    else:
        function = scoping.function_named(p, found, p.scope, "static" in given.words)
    items = p.linkage.program.items
    if is_defined:
        comments = _comments_above(items) if function.owner else []
        function.comments += comments
        function_body(p, function, found)
        items += [] if function.owner else [Definition(found.place, function)]
    elif not p.function and p.token.text == ";":
        _keep_comments_of_prototype(p, function)
    return is_defined


def _comments_above(items: list[Statement]) -> list[Comment]:
    comments: list[Comment] = []
    while items and isinstance(last := items[-1], Comment) and last.lines and not last.is_trailing:
        comments.insert(0, last)
        items.pop()
    return comments


def _keep_comments_of_prototype(p: Parser, function: Function) -> None:
    """One over a run of prototypes is their heading, and is dropped with them."""
    items = p.linkage.program.items
    above = _comments_above(items)
    p.advance()
    function.comments += [] if _is_next_line_a_prototype(p) else above
    later = p.remarks()
    while later and isinstance(comment := later[0], Comment) and comment.is_trailing:
        function.comments.append(replace(comment, is_trailing=False))
        later.pop(0)
    items += later
    p.go_to(p.index - 1)


def _is_next_line_a_prototype(p: Parser) -> bool:
    if any(getattr(remark, "starts_line", True) for remark in p.unit.remarks.get(p.index, ())):
        return False
    ends = (at for at in range(p.index, len(p.tokens)) if p.tokens[at].text in (";", "{", "=", ""))
    end = next(ends)
    return (p.tokens[end - 1].text, p.tokens[end].text) == (")", ";")


# old-style-parameters = { specifiers declarator { "," declarator } ";" }
def _old_style_parameters(p: Parser, found: Declarator) -> None:
    assert isinstance(found.type, Signature)
    parameters = {parameter.name: parameter for parameter in found.parameters}
    while specifiers.is_type_next(p):
        given = specifiers.specifiers(p)
        while True:
            typed = declarators.declarator(p, given)
            if typed.name not in parameters:
                raise SourceError(
                    typed.place, f"`{typed.name}` is not a parameter; is a `{{` missing?"
                )
            parameters[typed.name].type = declarators.decayed(typed.type)
            if not p.accept(","):
                break
        p.expect(";")
    found.type = replace(found.type, parameters=tuple(each.type for each in found.parameters))


# function-definition = declarator [ old-style-parameters ] [ ":" member-initializers ] block
def function_body(p: Parser, function: Function, found: Declarator) -> None:
    assert isinstance(found.type, Signature)
    if function.body and function.place != found.place:
        scoping.report_twice(p, replace(function, place=found.place), function, "defined")
    elif function.body:  # a header's, which another source has had
        while p.token.text != "{" and p.token.kind is not Kind.END:
            p.advance()
        p.skip_brackets()
        return
    if found.type.is_prototype or found.parameters or not function.type.is_prototype:
        function.type, function.parameters = found.type, found.parameters
    else:  # it takes what its prototype promised, and has no names for that
        function.parameters = [replace(each, name="") for each in function.parameters]
    function.place = found.place
    function.is_cpp, scope = p.is_cpp, Scope(function.owner.scope if function.owner else p.scope)
    if function.owner:
        function.owner.scope.outer = function.owner.scope.outer if p.scope.record else p.scope
    if function.owner and not function.is_static:
        function.this = Variable("this", found.place, Pointer(function.owner), is_parameter=True)
    for parameter in filter(None, [function.this, *function.parameters]):
        parameter.function = function
        if parameter.name:
            scoping.declare(p, parameter, scope)
    outer, p.function = p.function, function
    try:
        with p.inside(scope):
            while p.accept("," if function.initializers else ":"):
                function.initializers.append(_member_initializer(p, function))
            is_new, function.body = function.body is None, statements.block(p, has_own_scope=False)
    finally:
        p.function = outer
    if is_new:
        p.linkage.program.functions.append(function)


# member-initializer = [ member-name | class-name ] arguments
def _member_initializer(p: Parser, function: Function) -> MemberInitializer:
    place, owner = p.token.place, function.owner
    if owner is None:
        raise SourceError(place, "only a constructor has initialisers")
    name = (
        p.name().text if p.token.text != "(" else owner.bases[0].record.name if owner.bases else ""
    )
    target = owner.scope.names.get(name) or p.find_tag(name) or p.find_type(name)
    if p.token.text == "<":
        p.go_to(p.index - 1)
        target = templates.instance(p) if templates.is_instance_next(p) else None
    if not (isinstance(target, Field) or target in owner.lineage()[not p.is_modern_cpp :]):
        raise SourceError(place, f"`{owner}` has no member or base `{name}`")
    assert isinstance(target, Field | Record)
    return MemberInitializer(place, target, expressions.arguments_or_list(p))
