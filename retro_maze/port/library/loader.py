"""Making the library's symbols. Each row of the table is parsed when a program first names it."""

import re
from collections.abc import Callable

from ..datatypes import LONG, Signature, Type
from ..diagnostics import Diagnostics, Place
from ..parse import declarations, declarators, expressions, specifiers
from ..parse.declared import Declarator
from ..parse.parser import Linkage, Parser
from ..preprocessor import Unit
from ..symbols import Constant, Function, Overloads, Scope, Symbol, Typedef, Variable
from ..tokens import tokenize
from ..tree import Expression, Program
from .containers import PAIR, add_strings, add_templates
from .table import FOLDER, PLAIN_MEMBER, Row, standard_rows


class Library:
    def __init__(self, program: Program, fold: Callable[[Expression, bool], Expression]) -> None:
        self.scope, self.compiler, self.rows = (
            Scope(),
            program.compiler,
            program.compiler.table.rows,
        )
        own = Program(compiler=self.compiler)
        self._linkage = Linkage(own, Diagnostics(), self.scope, self.find, fold)
        self.bodies: dict[Function, Expression] = {}
        self._instances: dict[tuple[Row, tuple[tuple[str, Type], ...]], Function] = {}

    def read_types(self, linkage: Linkage) -> None:
        """`linkage` is the program's, for an instance of a template is a part of that."""
        if self.compiler.is_modern:
            add_strings(self.scope)
            add_templates(linkage)
            declarations.translation_unit(Parser(Unit(True, tokenize(PAIR, "")), linkage))
            linkage.templates["__pair"] = linkage.templates["pair"]
            self._linkage.templates = linkage.templates
        for file in "types.h", self.compiler.types_file:
            declarations.translation_unit(self._parser((FOLDER / file).read_text("utf-8")))
        methods = self.compiler.table.methods
        for record in self._linkage.program.records:
            record.is_library = True
            for member in [*record.scope.names.values(), *record.methods]:
                member.row = methods.get(f"{record}::{member.name.strip('<>')}", PLAIN_MEMBER)

    def _parser(self, text: str) -> Parser:
        tokens = [token for token in tokenize(text, "") if not token.is_remark]
        parser = Parser(Unit(is_cpp=True, tokens=tokens), self._linkage)
        parser.scope = parser.file_scope = self.scope
        return parser

    def find(self, name: str) -> Symbol | None:
        if name not in self.scope.names and name in self.rows:
            self.scope.names[name] = Symbol(name, Place(""))  # while it is parsed
            self.scope.names[name] = self._symbol(self.rows[name])
        elif name not in self.scope.names and (rows := self.standard("std", name)):
            self.scope.names[name] = Overloads(name, Place(""), [], row=rows[0])
        return self.scope.names.get(name)

    def function(self, name: str) -> Function:
        found = self.find(name)
        assert isinstance(found, Overloads)
        return found.functions[0]

    def standard(self, owner: str, name: str) -> list[Row]:
        return standard_rows().get((owner, name), []) if self.compiler.is_modern else []

    def instance(self, row: Row, bindings: dict[str, Type]) -> Function | None:
        """None if the row needs a type that is not among them."""
        needed = re.findall(r"\b(?:Self|[A-Z])\b", f"{row.declaration} {row.python}")
        if not all(name in bindings for name in needed):
            return None
        key = row, tuple((name, bindings[name]) for name in needed)
        if key not in self._instances:
            p = self._parser(row.declaration)
            p.scope = Scope(self.scope)
            p.scope.names |= {name: Typedef(name, Place(""), type) for name, type in key[1]}
            self._instances[key] = made = _function(
                declarators.declarator(p, specifiers.specifiers(p)), row
            )
            made.bindings = dict(key[1])
        return self._instances[key]

    def _symbol(self, row: Row) -> Symbol:
        if row.lacks:  # its name may be any word
            lacking = Function(row.name, Place(""), Signature(LONG, (), True), row=row)
            return Overloads(row.name, lacking.place, [lacking], row=row)
        p = self._parser(f"{row.declaration}; {row.body}")
        found = declarators.declarator(p, specifiers.specifiers(p))
        if p.accept("="):
            written = expressions.constant(p)
            return Constant(row.name, found.place, found.type, written.value, written, row=row)
        if not isinstance(found.type, Signature):
            return Variable(row.name, found.place, found.type, is_global=True, row=row)
        function = _function(found, row)
        if row.body and p.accept(";"):
            p.scope = Scope(self.scope)
            p.scope.names |= {parameter.name: parameter for parameter in found.parameters}
            self.bodies[function] = expressions.expression(p)
        return Overloads(row.name, found.place, [function], row=row)


def _function(found: Declarator, row: Row) -> Function:
    assert isinstance(found.type, Signature)
    return Function(row.name, found.place, found.type, found.parameters, found.defaults, row=row)
