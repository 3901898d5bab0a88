"""Templates. Their tokens are kept, and parsed again for each list of arguments."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, partial

from ..datatypes import Placeholder, Pointer, Signature, Type
from ..diagnostics import FatalError, Place, SourceError
from ..symbols import (
    Constant,
    Field,
    Function,
    FunctionTemplate,
    Overloads,
    Record,
    Scope,
    Typedef,
    Variable,
)
from ..tokens import Kind
from ..tree import Definition
from . import classes, declarations, declarators, expressions, scoping, specifiers
from .declared import Specifiers
from .parser import Parser

MOST_INSTANCES = 200  # of one template

Arguments = tuple[object, ...]


@dataclass
class Pattern:
    """Where a template's declaration starts, after its parameters."""

    p: Parser
    parameters: list[str]
    defaults: dict[int, object]
    start: int
    count: int = 0  # of a function's instances

    @property
    def place(self) -> Place:
        return self.p.tokens[self.start].place

    @contextmanager
    def replayed(self, arguments: Arguments, outer: Scope | None = None) -> Iterator[Scope]:
        p, scope = self.p, Scope(outer or self.p.file_scope)
        place = p.tokens[self.start].place
        for name, given in zip(self.parameters, arguments, strict=True):
            if isinstance(given, Type):
                scope.names[name] = Typedef(name, place, given)
            elif isinstance(given, int):
                scope.names[name] = Constant(name, place, p.compiler.int, given)
        with p.elsewhere(self.start, scope), p.nested():
            yield scope


@dataclass
class ClassTemplate:
    name: str
    pattern: Pattern
    is_defined: bool = False
    members: list[Pattern] = field(default_factory=list)  # that are defined outside the class
    instances: dict[Arguments, Record] = field(default_factory=dict)

    def instance(self, arguments: Arguments, place: Place) -> Type:
        wanted, defaults = self.pattern.parameters, self.pattern.defaults
        arguments += tuple(
            defaults[at] for at in range(len(arguments), len(wanted)) if at in defaults
        )
        if len(arguments) != len(wanted):
            raise SourceError(place, f"`{self.name}` takes {len(wanted)} arguments between < and >")
        if arguments not in self.instances:
            if len(self.instances) >= MOST_INSTANCES:
                raise FatalError(place, f"`{self.name}` is used in more than {MOST_INSTANCES} ways")
            self.instances[arguments] = made = Record(self.name, self.pattern.place)
            made.arguments = arguments
            self.complete(made)
        return self.instances[arguments]

    def complete(self, made: Record) -> None:
        if self.is_defined:
            with self.pattern.replayed(made.arguments) as scope:
                scope.tags[self.name] = made
                classes.record(self.pattern.p, Specifiers())
            for member in self.members:
                _define_member(member, made)


def _define_member(member: Pattern, made: Record) -> None:
    with member.replayed(made.arguments, made.scope.outer):
        declarations.declaration(member.p)


# template = "template" "<" parameter { "," parameter } ">" ( record ";" | declaration )
# parameter = ( "class" | "typename" | specifiers ) identifier [ "=" argument ]
def template(p: Parser) -> None:
    place = p.advance().place
    if p.function or p.scope.record or p.token.text != "<" or p.peek().text == ">":
        cause = "only a template of a whole class or function is translated: write this one out"
        raise FatalError(place, cause)
    pattern = Pattern(p, [], {}, 0)
    while p.accept("," if pattern.parameters else "<"):
        if not (p.accept("class") or p.accept("typename")):
            specifiers.specifiers(p)
        pattern.parameters.append(p.name().text)
        if p.accept("="):
            pattern.defaults[len(pattern.parameters) - 1] = _argument(p)
    p.expect(">")
    pattern.start = p.index
    is_class = p.token.text in specifiers.TAG_WORDS and p.peek(2).text in ("{", ":", ";")
    name, owner = p.peek().text, _owner(p)
    has_body = _skip_declaration(p)
    if place in p.linkage.template_places and (is_class or owner):
        return  # a header's, which another source has had
    p.linkage.template_places.add(place)
    if is_class:
        _class_template(p, name, pattern, has_body)
    elif owner:
        owner.members.append(pattern)
        for made in list(owner.instances.values()):
            _define_member(pattern, made)
    else:
        _function_template(p, pattern, has_body)


def _owner(p: Parser) -> ClassTemplate | None:
    """Of `void Stack<T>::push(T item)`, and not of `Stack<T>::Item first(T item)`."""
    found = last = None
    for ahead in range(len(p.tokens) - p.index):
        text = p.peek(ahead).text
        if text in ("(", "=", ";", "{", "operator", ""):
            break
        known = p.linkage.templates.get(text)
        last = known if isinstance(known, ClassTemplate) and p.peek(ahead + 1).text == "<" else last
        is_last_name = not p.is_name(p.peek(ahead + 2)) or p.peek(ahead + 1).text == "~"
        found = last if text == "::" and is_last_name else found
    return found


def _skip_declaration(p: Parser) -> bool:
    """Whether it had a body."""
    while p.token.text not in ("{", ";") and p.token.kind is not Kind.END:
        p.advance()
    if has_body := p.token.text == "{":
        p.skip_brackets()
    p.accept(";")
    p.skip_remarks()
    return has_body


def _class_template(p: Parser, name: str, pattern: Pattern, has_body: bool) -> None:
    known = p.linkage.templates.get(name)
    if (
        not isinstance(known, ClassTemplate)
        or known is p.linkage.templates.get("__pair")
        and name == "pair"
    ):
        known = p.linkage.templates[name] = ClassTemplate(name, pattern)
    if has_body and not known.is_defined:
        pattern.defaults |= known.pattern.defaults
        known.pattern, known.is_defined = pattern, True
        for made in list(known.instances.values()):
            known.complete(made)


def _function_template(p: Parser, pattern: Pattern, has_body: bool) -> None:
    with pattern.replayed(tuple(map(Placeholder, pattern.parameters))):
        found = declarators.declarator(p, specifiers.specifiers(p))
    if not isinstance(found.type, Signature):
        raise SourceError(found.place, "a template makes a class or a function")
    instance = cache(partial(_function_instance, pattern))
    for scope in p.file_scope, p.linkage.externals:
        named = scope.names.setdefault(found.name, Overloads(found.name, found.place, []))
        if isinstance(named, Overloads) and has_body:
            named.templates.append(FunctionTemplate(pattern.parameters, found.type, instance))


def _function_instance(pattern: Pattern, arguments: Arguments) -> Function:
    p = pattern.p
    pattern.count += 1
    with pattern.replayed(arguments) as scope:
        found = declarators.declarator(p, specifiers.specifiers(p))
        if pattern.count > MOST_INSTANCES:
            raise FatalError(found.place, f"this is used in more than {MOST_INSTANCES} ways")
        function = scoping.function_named(p, found, Scope(scope), is_static=True)
        declarations.function_body(p, function, found)
    p.linkage.program.items.append(Definition(found.place, function))
    return function


def is_instance_next(p: Parser) -> bool:
    is_known = p.is_cpp and p.peek().text == "<" and p.token.text in p.linkage.templates
    return is_known and not isinstance(p.scope.find(p.token.text), Variable | Field)


# instance = class-template-name arguments
def instance(p: Parser) -> Type:
    name = p.advance()
    given = arguments(p)
    if any(map(_is_dependent, given)):
        return Placeholder(name.text, given)
    return p.linkage.templates[name.text].instance(given, name.place)


def _is_dependent(given: object) -> bool:
    inner = given.target if isinstance(given, Pointer) else given
    return isinstance(given, Placeholder) or (inner is not given and _is_dependent(inner))


# arguments = "<" [ argument { "," argument } ] ">"
def arguments(p: Parser) -> Arguments:
    p.expect("<")
    with p.nested():
        found = [] if p.token.text in (">", ">>") else [_argument(p)]
        while p.accept(","):
            found.append(_argument(p))
    if p.token.text == ">>":  # it closes two lists, and the second passes it
        is_second = p.half_closed.get(p.index, 0) > p.depth
        p.half_closed[p.index] = 0 if is_second else p.depth
        p.go_to(p.index + is_second)
    else:
        p.expect(">")
    return tuple(found)


# argument = type-name | binary, with no comparison and no shift
def _argument(p: Parser) -> object:
    start, is_signature = p.index, p.is_modern_cpp and specifiers.type_before_arguments(p)
    p.go_to(start)
    if is_signature or specifiers.is_type_next(p):
        return declarators.type_name(p)
    if p.is_name(p.token) and not p.find(p.token.text):
        raise specifiers.unknown_type(p)
    written = expressions.binary(p, expressions.PRECEDENCE["<<"])
    if (value := p.linkage.fold(written, True).value) is None:
        raise SourceError(written.place, "a type or a constant is needed here")
    return int(value)
