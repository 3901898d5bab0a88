"""Initialisers, which may be short, flat or over-braced."""

from collections import deque

from ..errors import Place
from ..syntax import Syntax
from ..tree import Node, Type
from .expressions import Expressions
from .scopes import number

Items = deque[Syntax | Node]  # an expression that was read to see its type waits as a Node


class InitialValues(Expressions):
    def initial_value(self, type: Type, syntax: Syntax | None, place: Place) -> Node | None:
        """None leaves it as zeros. An array without a length gets its length here."""
        if syntax is None:
            record = type.element.record
            if not (record and record.constructors):
                return None
            made = self.construct(type.element, [], place)
            return made if type.record else Node("braces", place, type, link=made)
        if syntax.kind == "argument_list":
            arguments = self.arguments(syntax)
            if type.record:
                return self.construct(type, arguments, place)
            if len(arguments) != 1:
                raise syntax.error("one value is needed here")
            return self.convert(arguments[0], type)
        if type.kind == "array" and syntax.kind != "initializer_list" and not type.is_text:
            raise syntax.error("an array's values must stand in braces")
        if type.record and syntax.kind != "initializer_list":
            return self.passed(self.expression(syntax), type)
        return self._value(type, deque([syntax]))

    def _value(self, type: Type, items: Items) -> Node:
        first = items.popleft()
        if isinstance(first, Syntax) and first.kind == "initializer_list":
            inner: Items = deque(first.parts)
            if not inner:
                return self._parts(type, inner, first.token.place)
            is_single = type.kind not in ("array", "record") or self._starts_with_text(type, inner)
            node = (
                self._value(type, inner)
                if is_single
                else self._parts(type, inner, first.token.place)
            )
            if inner:
                raise first.error("there are more values here than places for them")
            return node
        node = self.expression(first) if isinstance(first, Syntax) else first
        if type.kind == "array" and type.is_text and node.kind == "text":
            type.length = type.length or node.type.length
            return node
        is_class = type.record and (type.record.constructors or node.type.record is type.record)
        if type.kind not in ("array", "record") or is_class:
            return self.passed(node, type)
        items.appendleft(node)
        return self._parts(type, items, node.place)

    def _starts_with_text(self, type: Type, items: Items) -> bool:
        first = items[0]
        return type.is_text and isinstance(first, Syntax) and first.token.kind == "string"

    def _parts(self, type: Type, items: Items, place: Place) -> Node:
        if type.kind not in ("array", "record"):
            return self.convert(number(0, place), type)
        node = Node("braces", place, type)
        fields = type.record.fields[: 1 if type.record.is_union else None] if type.record else []
        count = len(fields) if type.record else type.count if type.length else len(items)
        if count == 0 and items:
            first = items[0]
            self.program.note(first.token.place if isinstance(first, Syntax) else place, "no room")
            items.clear()
        while items and len(node.parts) < count:
            part = fields[len(node.parts)].type if fields else type.target
            node.parts.append(self._value(part, items))
        if type.kind == "array" and type.length is None:
            type.length = number(len(node.parts), place)
        return node
