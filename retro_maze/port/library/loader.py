"""Making the library's symbols. Each row of the table is parsed when a program first names it."""

from collections.abc import Callable

from ..datatypes import Signature
from ..diagnostics import Diagnostics
from ..parse import declarations, declarators, expressions, specifiers
from ..parse.parser import Linkage, Parser
from ..preprocessor import Unit
from ..symbols import Constant, Function, Overloads, Scope, Symbol, Variable
from ..tokens import tokenize
from ..tree import Expression, Program
from .table import FOLDER, METHODS, PLAIN_MEMBER, ROWS, Row


class Library:
    def __init__(self, fold: Callable[[Expression, bool], Expression]) -> None:
        self.scope = Scope()
        self._linkage = Linkage(Program(), Diagnostics(), self.scope, self.find, fold)
        self.bodies: dict[Function, Expression] = {}

    def read_types(self) -> None:
        declarations.translation_unit(self._parser((FOLDER / "types.h").read_text("utf-8")))
        for record in self._linkage.program.records:
            record.is_library = True
            for member in [*record.scope.names.values(), *record.methods]:
                member.row = METHODS.get(f"{record}::{member.name.strip('<>')}", PLAIN_MEMBER)

    def _parser(self, text: str) -> Parser:
        tokens = [token for token in tokenize(text, "") if not token.is_remark]
        parser = Parser(Unit(is_cpp=True, tokens=tokens), self._linkage)
        parser.scope = parser.file_scope = self.scope
        return parser

    def find(self, name: str) -> Symbol | None:
        if name not in self.scope.names and name in ROWS:
            self.scope.names[name] = Symbol(
                name, self._parser("").token.place
            )  # while it is parsed
            self.scope.names[name] = self._symbol(ROWS[name])
        return self.scope.names.get(name)

    def function(self, name: str) -> Function:
        found = self.find(name)
        assert isinstance(found, Overloads)
        return found.functions[0]

    def _symbol(self, row: Row) -> Symbol:
        p = self._parser(f"{row.declaration}; {row.body}")
        found = declarators.declarator(p, specifiers.specifiers(p))
        if p.accept("="):
            written = expressions.constant(p)
            return Constant(row.name, found.place, found.type, written.value, written, row=row)
        if not isinstance(found.type, Signature):
            return Variable(row.name, found.place, found.type, is_global=True, row=row)
        function = Function(
            row.name, found.place, found.type, found.parameters, found.defaults, row=row
        )
        if row.body and p.accept(";"):
            p.scope = Scope(self.scope)
            p.scope.names |= {parameter.name: parameter for parameter in found.parameters}
            self.bodies[function] = expressions.expression(p)
        return Overloads(row.name, found.place, [function], row=row)
