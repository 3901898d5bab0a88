"""`<<` and `>>` on streams, and the stream functions that fill in a variable."""

from ..errors import SourceError
from ..tree import CHAR, INT, Node, Symbol, pointer_to
from .conversions import decayed, first_missing, is_heir
from .library_calls import LibraryCalls
from .scopes import copied, has_side_effects, is_place, name_of


class StreamCalls(LibraryCalls):
    def is_stream(self, node: Node) -> bool:
        return is_heir(node.type.record, self.library("Stream").record)

    def stream_out(self, stream: Node, value: Node) -> Node:
        value = decayed(value)
        if value.type.is_char and value.kind == "number" and value.text.startswith("ord("):
            value = Node("text", value.place, pointer_to(CHAR), text=chr(int(value.value or 0)))
        elif value.type.is_char:
            value = self.library_call("letter", [value], value.place)
        elif value.type.is_text:
            value = self.convert(value, self.library("puts").type.parameters[0].type)
        elif not value.type.is_number and value.type is not self.library("Manipulator"):
            value = self.convert(value, INT)
        if gap := first_missing(value):
            return gap
        items = stream.parts if stream.kind == "print" else [stream]
        return Node("print", stream.place, stream.type, [*items, value])

    def stream_in(self, stream: Node, target: Node) -> Node:
        steps, stream = self._split(stream)
        place, scan = target.place, self.library("Stream").record.find("scan")
        if target.type.is_text:
            old = Node("text", place, pointer_to(CHAR))
            old = old if has_side_effects(target) else decayed(copied(target))
            word = Node("method", place, pointer_to(CHAR), [copied(stream), old])
            word.symbol = self.library("Stream").record.find("scan_word")
            word.type.is_read_only = True
            step = self.put_text(target, word)
        elif target.type.is_number and is_place(target):
            old = Node("again", place, target.type, link=target)
            old = copied(target) if target.kind == "name" else old
            read = Node("method", place, target.type, [copied(stream), old], symbol=scan)
            step = self.assign(target, read)
        else:
            step = first_missing(target) or self.missing(place, ">> cannot read into this")
        return Node("comma", place, stream.type, [*steps, step, stream])

    def stream_method(self, stream: Node, name: str, arguments: list[Node]) -> Node:
        if name not in ("get", "getline") or not arguments:
            return self.call_method(stream, name, arguments)
        steps, stream = self._split(stream)
        target, *rest = arguments
        if rest or name == "getline":
            line = self.call_method(copied(stream), "get_text" if name == "get" else name, rest)
            line.type = pointer_to(CHAR)
            line.type.is_read_only = True
            step = self.put_text(target, line)
        elif has_side_effects(target):
            step = self.assign(target, self.call_method(copied(stream), name, []))
        else:
            step = self.assign(target, self.call_method(copied(stream), name, [copied(target)]))
        return Node("comma", stream.place, stream.type, [*steps, step, stream])

    def _split(self, stream: Node) -> tuple[list[Node], Node]:
        """The steps of a chain so far, and its stream in a form that can be named again."""
        if stream.kind == "comma":
            return stream.parts[:-1], stream.parts[-1]
        if not has_side_effects(stream) and stream.kind != "print":
            return [], stream
        if self.function is None:
            raise SourceError(stream.place, "a stream cannot be read outside a function")
        held = Symbol("variable", "stream", pointer_to(stream.type), stream.place)
        step = self.assign(name_of(held, stream.place), self.address(stream))
        return [step], self.deref(name_of(held, stream.place))
