"""Parsing, by tree-sitter.

It knows today's C++ and no types, so it is given a spelling of the tokens that leaves it no doubt.
The tree's leaves lead back to the real tokens.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate

import tree_sitter
import tree_sitter_cpp

from .dialect import CLOSERS, is_new
from .errors import DEEPEST_TREE, SourceError
from .tokens import Token

SPELLINGS = {"type": "int", "number": "0", "char": "0", "string": '""'}
OPERAND_STARTS = "(", "*", "&", "-", "+", "~", "!", "++", "--"
ASSIGNMENTS = {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="}
PREFIXED = "unary_expression", "pointer_expression", "cast_expression", "update_expression"
LEAVES = "string_literal", "primitive_type"


@dataclass(eq=False, slots=True)
class Syntax:
    kind: str
    first: int  # the indexes of its first and last tokens
    last: int
    token: Token  # its first
    role: str = ""  # the field of its parent that it fills
    children: list["Syntax"] = field(default_factory=list)

    def all(self, role: str) -> list["Syntax"]:
        return [child for child in self.children if child.role == role]

    def get(self, role: str) -> "Syntax | None":
        return next(iter(self.all(role)), None)

    def __getitem__(self, key: str | int) -> "Syntax":
        found = self.get(key) if isinstance(key, str) else next(iter(self.parts[key:]), None)
        if found is None:
            raise self.error()
        return found

    def find(self, kind: str) -> "Syntax | None":
        return next((child for child in self.children if child.kind == kind), None)

    @property
    def parts(self) -> list["Syntax"]:
        """Its children but for punctuation and keywords."""
        return [child for child in self.children if child.kind != "word"]

    def has(self, word: str) -> bool:
        leaves = (child for child in self.children if child.first == child.last)
        return any(leaf.token.text == word and leaf.token.kind != "name" for leaf in leaves)

    def error(self, cause: str = "") -> SourceError:
        return SourceError(self.token.place, cause or f"syntax error at {self.token.text!r}")


def parse(tokens: list[Token], type_names: set[str]) -> Syntax:
    words = [_spelling(tokens, index, type_names) + " " for index in range(len(tokens) - 1)]
    starts = list(accumulate(map(len, words), initial=0))
    parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_cpp.language()))
    root = parser.parse("".join(words).encode()).root_node
    if root.has_error:
        raise _first_error(root, tokens, starts)

    def convert(node: tree_sitter.Node, role: str, depth: int) -> Syntax:
        first = bisect_right(starts, node.start_byte) - 1
        last = bisect_left(starts, node.end_byte) - 1
        syntax = Syntax(node.type if node.is_named else "word", first, last, tokens[first], role)
        if depth > DEEPEST_TREE:
            raise syntax.error(f"the program nests more than {DEEPEST_TREE} deep")
        if first == last and syntax.kind in ("field_expression", "sized_type_specifier"):
            return replace(syntax, kind="identifier")  # one token, spelled as several
        cursor = node.walk()
        has_more = node.type not in LEAVES and cursor.goto_first_child()
        while has_more and cursor.node:
            syntax.children.append(convert(cursor.node, cursor.field_name or "", depth + 1))
            has_more = cursor.goto_next_sibling()
        if syntax.kind == "comma_expression" and syntax["left"].token.text == "(":
            return syntax["right"] if syntax["left"].last == first else syntax
        return _with_step_inside(syntax)

    return convert(root, "", 0)


def _with_step_inside(syntax: Syntax) -> Syntax:
    """The parser may read `!n--` as `(!n)--`."""
    if syntax.kind != "update_expression" or syntax.children[0].kind not in PREFIXED:
        return syntax
    outer, sign = syntax.children
    inner = outer.children[-1]
    step = replace(inner, kind=syntax.kind, last=syntax.last)
    step.children = [replace(inner, role="argument"), sign]
    children = [*outer.children[:-1], _with_step_inside(step)]
    return replace(outer, last=syntax.last, role=syntax.role, children=children)


def _spelling(tokens: list[Token], index: int, type_names: set[str]) -> str:
    token, before, after = tokens[index], tokens[index - 1], tokens[index + 1]
    if token.text == "<":
        return "<="  # never the start of a template's arguments
    if token.text == "(" and _starts_operand(before):
        inside = {word.text for word in _within(tokens, index)}
        return "(x," if "," in inside and inside & ASSIGNMENTS else "("  # it fails on `(a = 1, b)`
    if (token.kind == "type" or token.text in type_names) and after.text == "(":
        end = index + 2 + sum(1 for _ in _within(tokens, index + 1, is_deep=True))
        if tokens[index + 2].text == "*" and tokens[end + 1].text in ("(", "["):
            return "signed int"  # so that `int (*f)()` is no call
    if token.kind != "name":
        return "new" if is_new(token) else SPELLINGS.get(token.kind, token.text)
    if before.text != "(" or after.kind == "name" or after.text == "::":
        return "x"
    if token.text not in type_names:
        return "x.x"  # so that `(a) - b` is no cast, and `ifstream in(name)` no function
    outside = tokens[index - 2]
    is_cast = after.text == ")" and outside.kind != "name" and outside.text not in (")", "]")
    return "int" if is_cast and tokens[index + 2].text in OPERAND_STARTS else "x"


def _starts_operand(before: Token) -> bool:
    return before.text == "return" or (before.kind == "sign" and before.text not in (")", "]"))


def _within(tokens: list[Token], bracket: int, is_deep: bool = False) -> Iterator[Token]:
    depth = 0
    for token in map(tokens.__getitem__, range(bracket + 1, len(tokens))):
        depth += (token.text in CLOSERS) - (token.text in CLOSERS.values())
        if depth < 0:
            return
        if is_deep or depth == 0:
            yield token


def _first_error(node: tree_sitter.Node, tokens: list[Token], starts: list[int]) -> SourceError:
    while inner := next((child for child in node.children if child.has_error), None):
        node = inner
    index = min(bisect_left(starts, node.start_byte), len(tokens) - 1)
    if node.is_missing:
        what = "a name" if node.is_named else repr(node.type)
        return SourceError(
            tokens[index - 1].place, f"{what} is missing after {tokens[index - 1].text!r}"
        )
    # The parser wraps all that it could not place. The fault is where it stopped making sense.
    loose = [child for child in node.children if not child.child_count]
    if len(node.children) > 3 and loose:
        index = min(bisect_left(starts, loose[-1].start_byte), len(tokens) - 1)
    near = " ".join(token.text for token in tokens[max(index - 2, 0) : index + 3])
    return SourceError(tokens[index].place, f"syntax error near {near[:60]!r}")
