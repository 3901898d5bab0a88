"""What the reader knows at a point of the source: the names in scope, and the comments so far."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from ..errors import Place
from ..library import SYNONYMS
from ..syntax import Syntax
from ..tokens import Token
from ..tree import INT, MISSING, Node, Program, Record, Symbol, Type, pointer_to


@dataclass(eq=False)
class Scope:
    outer: "Scope | None" = None
    record: Record | None = None  # whose members are in scope
    names: dict[str, Any] = field(default_factory=dict)  # Symbols, and the Types of typedefs
    tags: dict[str, Type] = field(default_factory=dict)

    def chain(self) -> Iterator["Scope"]:
        yield self
        if self.outer:
            yield from self.outer.chain()

    def find(self, name: str) -> Any:
        for scope in self.chain():
            if found := scope.names.get(name) or (scope.record and scope.record.find(name)):
                return found
        return None

    def find_tag(self, name: str) -> Type | None:
        return next((scope.tags[name] for scope in self.chain() if name in scope.tags), None)


@dataclass
class Linkage:
    """What the sources of one program share."""

    program: Program
    library: Scope = field(default_factory=Scope)
    externals: Scope = field(default_factory=Scope)
    definitions: dict[object, Any] = field(default_factory=dict)  # so a header's are made once


class Scopes(ABC):
    def __init__(
        self, linkage: Linkage, tokens: list[Token], is_cpp: bool, is_library: bool
    ) -> None:
        self.linkage, self.program = linkage, linkage.program
        self.tokens, self.is_cpp, self.is_library = tokens, is_cpp, is_library
        self.file_scope = self.scope = linkage.library if is_library else Scope(linkage.library)
        self.function: Symbol | None = None
        self.items: list[Node] = []  # where the file's next item goes
        self.unread_token = 0  # the first whose comments have not been taken

    @abstractmethod
    def expression(self, syntax: Syntax) -> Node: ...

    @contextmanager
    def inner_scope(self, record: Record | None = None) -> Iterator[None]:
        outer, self.scope = self.scope, Scope(self.scope, record)
        yield
        self.scope = outer

    def find(self, name: str) -> Any:
        """Old compilers let a program call what it never declared."""
        found = self.scope.find(name)
        if found is None:
            return self.linkage.externals.find(name) or self.library(name)
        return found

    def library(self, name: str) -> Any:
        return self.linkage.library.find(SYNONYMS.get(name, name))

    def comments_before(self, index: int) -> list[Node]:
        tokens = self.tokens[self.unread_token : index + 1]
        self.unread_token = max(self.unread_token, index + 1)
        return self._comments([remark for token in tokens for remark in token.remarks])

    def comments_after(self, syntax: Syntax) -> list[Node]:
        """Those within it, and those that follow on its last line."""
        found = self.comments_before(syntax.last)
        remarks = self.tokens[syntax.last + 1].remarks
        while remarks and not remarks[0].starts_line and self.unread_token == syntax.last + 1:
            found += self._comments([remarks.pop(0)])
        return found

    def _comments(self, remarks: list[Token]) -> list[Node]:
        comments = []
        for remark in remarks:
            if remark.kind == "define":
                self.items.append(Node("define", remark.place, link=remark.macro))
            else:
                flags = set() if remark.starts_line else {"beside"}
                comment = Node("comment", remark.place, text=remark.text, flags=flags)
                comments.append(comment)
                if self.function is None and self.scope.record is None:
                    self.items.append(comments.pop())
        return comments

    def missing(self, place: Place, text: str) -> Node:
        return Node("missing", place, MISSING, text=self.program.note(place, text))


def number(value: float, place: Place, type: Type = INT) -> Node:
    return Node("number", place, type, text=repr(value), value=value)


def name_of(symbol: Symbol, place: Place) -> Node:
    return followed(Node("name", place, symbol.type, symbol=symbol, value=symbol.value))


def followed(node: Node) -> Node:
    """A reference is a pointer that is followed wherever it is named."""
    return Node("deref", node.place, node.type.target, [node]) if node.type.is_reference else node


def address_of(node: Node) -> Node:
    if node.kind == "deref" and node.parts[0].type.kind == "pointer":
        return node.parts[0]
    return Node("address", node.place, pointer_to(node.type), [node])


def is_place(node: Node) -> bool:
    """Whether it can be assigned to."""
    is_variable = node.kind == "name" and node.symbol.kind == "variable"
    return is_variable or node.kind in ("member", "index", "deref")


def has_side_effects(node: Node) -> bool:
    kinds = "assign", "unpack", "call", "method", "indirect", "construct"
    return any(part.kind in kinds for part in node.walk())


def copied(node: Node) -> Node:
    twin = Node(node.kind, node.place)
    twin.become(node)
    twin.parts, twin.flags = [copied(part) for part in node.parts], set(node.flags)
    return twin
