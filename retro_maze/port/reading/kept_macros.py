"""Giving macros their names back.

All macros are expanded before parsing. Where one use came out as exactly one expression, it can be
a constant or a function of the same name. Any other, such as `10+2` in `WIDE*2`, stays expanded.
"""

from collections import defaultdict
from functools import cached_property

from ..library import PURE
from ..macros import ArgumentUse, Macro, MacroUse
from ..syntax import Syntax
from ..tree import Node, Symbol, Type
from .scopes import copied, name_of
from .stream_calls import StreamCalls

COMPUTED = "binary", "unary", "logic", "choice", "convert", "call"


class KeptMacros(StreamCalls):
    @cached_property
    def _uses_by_span(self) -> dict[tuple[int, int], list[MacroUse | ArgumentUse]]:
        spans: dict[MacroUse | ArgumentUse, tuple[int, int]] = {}
        for index, token in enumerate(self.tokens):
            for mark in token.marks:
                spans[mark] = spans.get(mark, (index,))[0], index
        uses = defaultdict(list)
        for mark, span in spans.items():
            uses[span].append(mark)
        return uses

    @cached_property
    def _arguments(self) -> dict[ArgumentUse, Node]:
        return {}

    def with_macro_names(self, node: Node, syntax: Syntax) -> Node:
        for use in reversed(self._uses_by_span.pop((syntax.first, syntax.last), [])):
            if isinstance(use, ArgumentUse):
                self._arguments[use] = node
            elif not use.macro.place.file:  # the library's
                continue
            elif use.macro.parameters is None:
                node = self._as_constant(use.macro, node)
            else:
                node = self._as_function(use, node)
        return node

    def _as_constant(self, macro: Macro, node: Node) -> Node:
        if (node.value is None and node.kind != "text") or _names_a_local(node, []):
            return node
        key = node.value, node.text if node.kind == "text" else node.type
        if key not in macro.kept:
            symbol = Symbol("constant", macro.name, node.type, macro.place, True, value=node.value)
            symbol.initial, macro.kept[key] = copied(node), symbol
            self.program.globals.append(symbol)
        if node.kind == "text":  # it stays a literal, for formats and initial values
            return Node("text", node.place, node.type, [], node.text, macro.kept[key])
        return name_of(macro.kept[key], node.place)

    def _as_function(self, use: MacroUse, node: Node) -> Node:
        macro, place = use.macro, node.place
        if any(token.text in ("#", "##") for token in macro.body):
            return node
        holes = [self._arguments.get(argument) for argument in use.arguments]
        inside = set(node.walk())
        found = [hole for hole in holes if hole and hole in inside and hole is not node]
        names = {
            argument.parameter: hole for argument, hole in zip(use.arguments, found, strict=False)
        }
        is_whole = len(found) == len(holes) and len(names) == len(macro.parameters or ())
        if not (is_whole and node.kind in COMPUTED and node.type.is_number):
            return node
        if not all(hole.type.is_number and _is_pure(hole) for hole in found):
            return node
        if _names_a_local(node, found) or any(p.kind in ("assign", "address") for p in inside):
            return node
        arguments = [copied(names[name]) for name in macro.parameters or ()]
        key = node.type, *(argument.type for argument in arguments)
        if key not in macro.kept:
            parameters = {
                name: Symbol("variable", name, names[name].type, place, is_parameter=True)
                for name in macro.parameters or ()
            }
            for argument, hole in zip(use.arguments, found, strict=True):
                hole.become(name_of(parameters[argument.parameter], place))
            body = copied(node)
            _forget_values(body)
            type = Type("function", target=node.type, parameters=list(parameters.values()))
            function = macro.kept[key] = Symbol("function", macro.name, type, macro.place, True)
            function.body = Node("block", place, parts=[Node("return", place, parts=[body])])
            self.program.functions.append(function)
        return Node("call", place, node.type, arguments, symbol=macro.kept[key], value=node.value)


def _names_a_local(node: Node, but_for: list[Node]) -> bool:
    if node in but_for:
        return False
    if node.kind == "name" and not (node.symbol.is_global or node.symbol.is_library):
        return True
    return any(_names_a_local(part, but_for) for part in node.parts)


def _is_pure(node: Node) -> bool:
    """So that it may be worked out once, where the macro has it twice or not at all."""
    for part in node.walk():
        is_known = (
            part.kind == "call" and part.symbol.is_library and PURE.fullmatch(part.symbol.name)
        )
        if part.kind in ("assign", "unpack", "call", "method", "indirect") and not is_known:
            return False
    return True


def _forget_values(node: Node) -> bool:
    """What depends on a parameter is not constant, even if this use's argument was."""
    is_variable = [_forget_values(part) for part in node.parts]
    if any(is_variable) or (node.kind == "name" and node.symbol.is_parameter):
        node.value = None
        return True
    return False
