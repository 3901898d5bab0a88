"""Checking a whole program: its classes, its globals and its functions."""

from dataclasses import replace
from operator import itemgetter

from ..datatypes import AUTO, TEXT, VOID
from ..diagnostics import Diagnostics, SourceError
from ..macros import Macro
from ..parse import literals
from ..symbols import CONSTRUCTOR, DESTRUCTOR, Function, Overloads, Record
from ..tokens import Kind, literal_text
from ..tree import (
    Block,
    Definition,
    Expression,
    Name,
    Return,
    Statement,
    String,
    callee_of,
)
from . import calls, expressions, kept_macros, objects, statements
from .checker import Checker


def fold(c: Checker, node: Expression, is_cpp: bool) -> Expression:
    """For the parser, which needs the lengths of arrays before the checker has run."""
    outer, c.is_cpp = c.is_cpp, is_cpp
    try:
        return expressions.expression(c, node)
    finally:
        c.is_cpp = outer


def check_program(c: Checker, is_cpp: bool, startup: list[tuple[int, Statement]]) -> None:
    """`startup` has what runs before `main`, each with its priority."""
    program = c.program
    objects.complete_records(c)
    main = c.externals.names.get("main")
    bodies = [f for f in main.functions if f.body] if isinstance(main, Overloads) else []
    program.main = next(iter(bodies), None)
    if program.main and program.main.body:
        program.main.body.statements[:0] = [call for _, call in sorted(startup, key=itemgetter(0))]
    for record in program.records:
        _check_bases(c, record)
    c.is_cpp = is_cpp
    for item in program.globals:
        c.declared = item.variable
        try:
            item.initial = objects.declared_value(c, item)
        except SourceError as error:
            c.diagnostics.report(error)
    program.items += c.lambdas
    c.lambdas.clear()
    statics: dict[object, list[Statement]] = {}
    held: dict[Function, Diagnostics] = {}
    for function in program.functions:
        if function.is_put_off and function.name.isidentifier() and not function.is_virtual:
            held[function] = _check_apart(c, function)
        else:
            check_function(c, function)
        statics.setdefault(function.owner or function, []).extend(c.static_locals + c.lambdas)
        c.static_locals.clear()
        c.lambdas.clear()
    _report_if_called(c, held)
    for function in program.functions:
        function.defaults = {
            index: c.defaults[d] for index, d in function.defaults.items() if d in c.defaults
        }
    program.functions += c.macro_functions
    _keep_unused_macros(c)
    program.items = [each for item in program.items for each in _with_statics(item, statics)]


def _check_apart(c: Checker, function: Function) -> Diagnostics:
    """Its mistakes count only if something calls it."""
    usual = c.diagnostics, c.unknown_names
    c.diagnostics, c.unknown_names = (own := Diagnostics()), set()
    try:
        check_function(c, function)
    finally:
        c.diagnostics, c.unknown_names = usual
    return own


def _report_if_called(c: Checker, held: dict[Function, Diagnostics]) -> None:
    nodes = c.program.nodes() if any(own.error_count for own in held.values()) else ()
    used = {node.symbol if isinstance(node, Name) else callee_of(node) for node in nodes}
    for function, own in held.items():
        if function in used or not own.error_count:
            c.diagnostics.add(own)
        else:
            c.warn(function.place, f"`{function.name}` has mistakes, and nothing calls it")
            function.body = Block(function.place, [])


def _with_statics(item: Statement, statics: dict[object, list[Statement]]) -> list[Statement]:
    return [item, *statics.pop(item.defined, [])] if isinstance(item, Definition) else [item]


def _check_bases(c: Checker, record: Record) -> None:
    repeated = [
        base.record for each in record.lineage() for base in each.bases if not base.is_virtual
    ]
    if len(set(repeated)) < len(repeated) and not any(each.is_library for each in repeated):
        c.warn(
            record.place, f"`{record}` has one base by two ways, and here they share its members"
        )
    if any(base.record.is_library and base.record.bases for base in record.bases):
        c.diagnostics.error(
            record.place, "a class cannot be derived from a stream here: make the stream a member"
        )


def check_function(c: Checker, function: Function) -> None:
    assert function.body
    c.function, c.is_cpp, body = function, function.is_cpp, function.body
    statements.check_labels(c, body)
    start: list[Statement] = []
    try:
        for index in function.defaults:
            calls.default(c, function, index)
        if function.name == CONSTRUCTOR:
            start = objects.constructor_start(c, function)
    except SourceError as error:
        c.diagnostics.report(error)
    checked = [statements.statement(c, each, statements.Enclosing()) for each in body.statements]
    end = objects.destructor_end(function) if function.name == DESTRUCTOR else []
    if end and any(isinstance(node, Return) for each in checked for node in each.walk()):
        c.warn(
            function.place,
            "after a `return` in this destructor, its bases and members are not destroyed",
        )
    function.body = Block(body.place, start + checked + end)
    if function.type.result == AUTO:
        function.type = replace(function.type, result=VOID)
    c.function = None


def _keep_unused_macros(c: Checker) -> None:
    """The plain ones, as constants that their owner may come to use."""
    used = {constant.macro for constant in c.program.constants}
    for item in c.program.items:
        macro = item.defined if isinstance(item, Definition) else None
        if (
            isinstance(macro, Macro)
            and macro not in used
            and macro.parameters is None
            and len(macro.body) == 1
        ):
            token = macro.body[0]
            try:
                if token.kind is Kind.STRING:
                    kept_macros.as_constant(
                        c, macro, String(token.place, literal_text(token), type=TEXT)
                    )
                elif token.kind is Kind.NUMBER:
                    kept_macros.as_constant(c, macro, literals.number(token, c.compiler))
            except SourceError:  # it does no harm while it is unused
                pass
