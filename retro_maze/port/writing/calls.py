"""Calls, whose arguments Turbo C worked out from right to left; and every other expression."""

from functools import cached_property

from retro_maze import bgi

from ..tree import CONSTRUCTOR, INT, Node, Symbol
from .assignments import Assignments
from .kinds import ROOM
from .lines import ATOM, SIGN, Code, binary, branch, called, negated, quoted
from .names import OPERATORS

SIGNS = {f"__{word}__": "/" if sign == "/" else sign for sign, word in OPERATORS.items()}
PICTURE_AT = {"putimage": 2, "puttext": 4}
CUTS_TO_16_BITS = "delay", "sound", "srand", "setlinestyle"


def has_plain_defaults(function: Symbol) -> bool:
    """Python works a default out once, when the function is defined."""
    defaults = [p.initial.bare() for p in function.type.parameters if p.initial]
    is_of_class = any(n.symbol and n.symbol.owner for node in defaults for n in node.walk())
    return not is_of_class and all(
        n.value is not None or n.kind in ("text", "null") for n in defaults
    )


class Calls(Assignments):
    def value(self, node: Node) -> Code:
        kind, parts = node.kind, node.parts
        if kind in ("binary", "unary", "convert") and all(p.type.is_number for p in [node, *parts]):
            return self.number(node)
        match kind:
            case "number":
                return Code(node.text, SIGN if node.text.startswith("-") else ATOM)
            case "text":
                return self._as_array(node, self.literal(node))
            case "null":
                return Code("None")
            case "name" | "member" | "index" | "deref":
                return self.place(node)
            case "again":
                return self.targets[node.link]
            case "more":
                return Code("more")
            case "spread":
                return Code(f"*{self.value(parts[0]).at(ATOM)}")
            case "size":
                return self._size(node)
            case "binary":
                return self.pointer_binary(node)
            case "join" | "turns":
                left, right = self.in_order(parts, [0, 1])
                return binary(left, node.text or "+", right)
            case "string":
                is_array = parts[0].type.use.holds_arrays or parts[0].type.kind != "pointer"
                return (
                    self.helper("text", self.value(parts[0])) if is_array else self.value(parts[0])
                )
            case "comma":
                for part in parts[:-1]:
                    self.discard(part)
                return self.value(parts[-1])
            case "missing":
                return self.helper("missing" if self.function else "Missing", quoted(node.text))
        writers = {"convert": self.converted, "assign": self.assignment, "call": self._call}
        write = writers.get(kind) or getattr(self, kind, None) or getattr(self, f"_{kind}")
        return write(node) or Code("None")

    def discard(self, node: Node) -> None:
        """As a statement."""
        kind, parts = node.kind, node.parts
        if kind in ("comma", "convert"):
            for part in parts:
                self.discard(part)
        elif kind == "assign":
            inner = parts[1]
            while inner.kind == "assign" and not inner.text:
                inner.flags.add("chained")
                inner = inner.parts[1]
            self.assign(node)
        elif kind == "unpack":
            self.unpack(node)
        elif kind == "choice" or (kind == "logic" and len(parts) == 2):
            test, arms = self.truth(parts[0]), []
            for part in parts[1:]:
                with self.apart() as lines:
                    self.discard(part)
                arms.append(lines)
            self.lines.append(branch(negated(test) if node.text == "||" else test, *arms))
        elif kind in ("deref", "address") and parts[0].kind in ("call", "method"):
            self.discard(parts[0])
        elif self.effects.of(node).writes or kind in (
            "call",
            "method",
            "indirect",
            "construct",
            "delete",
        ):
            self.add(self.value(node).text)

    def _as_array(self, node: Node, text: Code) -> Code:
        """A `str`, for a pointer that needs a char array."""
        if not node.type.use.is_general:
            return text
        return self.helper(
            "chars", text, *([str(max(ROOM, node.type.count))] if node.type.use.is_filled else [])
        )

    def _size(self, node: Node) -> Code:
        type = node.link
        is_named = type.is_number or (type.record and not type.record.is_library)
        return self.helper("sizeof", *self.kind(type)) if is_named else Code(str(node.value))

    def _arguments(self, node: Node, function: Symbol | None) -> list[Code]:
        nodes, names = list(node.parts), [""] * len(node.parts)
        if function and not function.is_library:
            given = len(nodes) - (node.kind == "method")
            if not has_plain_defaults(function):
                nodes += [p.initial for p in function.type.parameters[given:] if p.initial]
            this = [""] if node.kind == "method" else []
            names = this + [p.name for p in function.type.parameters] + names
        is_ours = function is not None and function.is_library and function.name in bgi.__all__

        def write(argument: Node) -> Code:
            inner = argument.parts[0] if argument.kind == "convert" else None
            if is_ours and function and inner and argument.type.kind == "whole":
                is_cut = (
                    argument.type is INT and inner.type.kind == "real" and not self.program.is_exact
                )
                if inner.type.is_number and (is_cut or function.name in CUTS_TO_16_BITS):
                    return self.value(inner)  # the library does that itself
            return self.value(argument)

        return self.in_order(nodes, list(reversed(range(len(nodes)))), write, names)

    def _call(self, node: Node) -> Code:
        function = node.symbol
        arguments = self._arguments(node, function)
        if not function.is_library:
            return called(self.variable(function), *arguments)
        at = PICTURE_AT.get(function.name)
        if at and not node.parts[at].bare().type.use.holds_picture:
            arguments[at] = called("bytes", arguments[at])
        value = called(self.variable(function), *arguments)
        is_str = node.type.is_text and (node.type.is_read_only or function.name == "scanned")
        return self._as_array(node, value) if is_str else value

    def _method(self, node: Node) -> Code:
        method, record = node.symbol, node.parts[0].type.record
        owner, *arguments = self._arguments(node, method)
        if method.is_library and method.name == "scan":
            arguments.insert(0, Code(self.kind(node.type)[0]))
        if method.name == CONSTRUCTOR and method.python != "__init__":
            return called(f"super().{method.python}", *arguments)
        rivals = {*record.descendants(), *record.lineage()} & set(method.owner.descendants())
        is_hidden = any(
            x.symbol and x.symbol.python == method.python for r in rivals for x in r.items
        )
        if (
            is_hidden
            and not method.is_library
            and ("direct" in node.flags or not method.is_virtual)
        ):
            return called(self.variable(method), owner, *arguments)
        if method.python in SIGNS:
            return binary(owner, SIGNS[method.python], arguments[0])
        return called(f"{owner.at(ATOM)}.{method.python}", *arguments)

    def _indirect(self, node: Node) -> Code:
        pointer, *arguments = self._arguments(node, None)
        return called(pointer.at(ATOM), *arguments)

    def _construct(self, node: Node) -> Code:
        name, maker = self.class_name(node.type.record), node.symbol
        if maker and not maker.is_library and maker.python != "__init__":
            name += f".{maker.python}"
        return called(name, *self._arguments(node, maker))

    def _allocate(self, node: Node) -> Code:
        item = node.type.target
        if item.record and not node.type.use.is_general:
            return called(self.class_name(item.record)) if "new" in node.flags else self.blank(item)
        name, *lengths = self.kind(item)
        count = self.value(node.parts[0])
        if node.type.use.is_filled and node.parts[0].value == 1:
            count = Code(str(ROOM))
        return self.helper("array", name, count, *lengths)

    def _delete(self, node: Node) -> Code:
        pointer = self.value(node.parts[0])
        if "each" in node.flags:
            return self.helper("delete", f"*reversed([*({pointer.text} or ())])")
        is_general = node.parts[0].type.use.is_general
        return self.helper("delete", self.helper("target", pointer) if is_general else pointer)

    @cached_property
    def _shows_points(self) -> bool:
        return any(
            n.kind == "name" and n.symbol.name in ("showpoint", "scientific")
            for n in self.program.walk()
        )

    def _print(self, node: Node) -> Code:
        chain, *items = self.in_order(node.parts, list(reversed(range(len(node.parts)))))
        for part, item in zip(node.parts[1:], items, strict=True):
            may_be_int = self._shows_points and part.type.kind == "real" and part.kind != "number"
            chain = binary(chain, "<<", called("float", item) if may_be_int else item)
        return chain
