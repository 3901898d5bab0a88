"""Statements. Labels and cases are marks between them, wherever they stand."""

from abc import abstractmethod

from ..syntax import Syntax
from ..tree import VOID, Node
from .initial_values import InitialValues
from .scopes import number
from .types import RECORDS

DECLARATIONS = ("declaration", "type_definition", "enum_specifier", *RECORDS)


class Statements(InitialValues):
    enclosing: tuple[str, ...] = ()  # the loops and switches around the statement

    @abstractmethod
    def declaration(self, syntax: Syntax) -> list[Node]: ...

    def block(self, syntax: Syntax | None, near: Syntax) -> Node:
        parts = self.statement(syntax) if syntax else []
        if len(parts) == 1 and parts[0].kind == "block":
            return parts[0]
        return Node("block", near.token.place, parts=parts)

    def statement(self, syntax: Syntax) -> list[Node]:
        before = self.comments_before(syntax.first)
        if syntax.kind in DECLARATIONS:
            nodes = self.declaration(syntax)
        elif read := getattr(self, f"_{syntax.kind}", None) if "statement" in syntax.kind else None:
            nodes = read(syntax)
        else:
            raise syntax.error()
        after = self.comments_after(syntax)
        if syntax.kind == "compound_statement":
            nodes[0].parts = before + nodes[0].parts + after
            return nodes
        return before + nodes + after

    def _statements(self, parts: list[Syntax]) -> list[Node]:
        return [node for part in parts for node in self.statement(part)]

    def _compound_statement(self, syntax: Syntax) -> list[Node]:
        with self.inner_scope():
            parts = self._statements(syntax.parts) + self.comments_before(syntax.last)
        return [Node("block", syntax.token.place, parts=parts)]

    def _expression_statement(self, syntax: Syntax) -> list[Node]:
        return [self.evaluated(self.expression(part)) for part in syntax.parts]

    def evaluated(self, node: Node) -> Node:
        return Node("expression", node.place, parts=[self.unused(node)])

    def _test(self, syntax: Syntax) -> Node:
        return self.condition(self.expression(syntax))

    def _if_statement(self, syntax: Syntax) -> list[Node]:
        test, then = self._test(syntax["condition"]), self.block(syntax["consequence"], syntax)
        other = syntax.get("alternative")
        parts = [test, then, self.block(other and other[0], syntax)]
        return [Node("if", syntax.token.place, parts=parts)]

    def _body(self, syntax: Syntax, kind: str = "loop") -> Node:
        self.enclosing += (kind,)
        body = self.block(syntax["body"], syntax)
        self.enclosing = self.enclosing[:-1]
        return body

    def _while_statement(self, syntax: Syntax) -> list[Node]:
        parts = [self._test(syntax["condition"]), self._body(syntax)]
        return [Node("while", syntax.token.place, parts=parts)]

    def _do_statement(self, syntax: Syntax) -> list[Node]:
        body = self._body(syntax)
        return [Node("do", syntax.token.place, parts=[self._test(syntax["condition"]), body])]

    def _for_statement(self, syntax: Syntax) -> list[Node]:
        """In Turbo C++ a variable declared here outlives the loop."""
        place = syntax.token.place
        first, test, step = (syntax.get(role) for role in ("initializer", "condition", "update"))
        if first and first.kind == "declaration":
            start = self.declaration(first)
        else:
            start = [self.evaluated(self.expression(first))] if first else []
        parts = [
            Node("block", place, parts=start),
            self._test(test) if test else number(1, place),
            Node("block", place, parts=[self.evaluated(self.expression(step))] if step else []),
            self._body(syntax),
        ]
        return [Node("for", place, parts=parts)]

    def _switch_statement(self, syntax: Syntax) -> list[Node]:
        value = self.whole(self.expression(syntax["condition"]))
        return [Node("switch", syntax.token.place, parts=[value, self._body(syntax, "switch")])]

    def _case_statement(self, syntax: Syntax) -> list[Node]:
        if "switch" not in self.enclosing:
            raise syntax.error("this case is in no switch")
        value = syntax.get("value")
        case = Node("case", syntax.token.place)
        if value:
            node = self.expression(value)
            if node.kind != "missing" and (node.value is None or not node.type.is_number):
                raise value.error("a case needs a constant")
            case.parts = [node]
        return [case, *self._statements([part for part in syntax.parts if part is not value])]

    def _labeled_statement(self, syntax: Syntax) -> list[Node]:
        label = Node("label", syntax.token.place, text=syntax.token.text)
        return [label, *self._statements(syntax.parts[1:])]

    def _goto_statement(self, syntax: Syntax) -> list[Node]:
        return [Node("goto", syntax.token.place, text=syntax["label"].token.text)]

    def _break_statement(self, syntax: Syntax) -> list[Node]:
        if not self.enclosing:
            raise syntax.error("this break is in no loop or switch")
        return [Node("break", syntax.token.place)]

    def _continue_statement(self, syntax: Syntax) -> list[Node]:
        if "loop" not in self.enclosing:
            raise syntax.error("this continue is in no loop")
        return [Node("continue", syntax.token.place)]

    def _return_statement(self, syntax: Syntax) -> list[Node]:
        assert self.function
        node, type = Node("return", syntax.token.place), self.function.type.target
        values = self.arguments(syntax)
        if type is VOID:
            return [*map(self.evaluated, values), node]
        node.parts = [self.passed(value, type) for value in values]
        return [node]
