"""Types in Python: as annotations, as arguments to `array`, and as first values."""

from abc import abstractmethod

from ..library import CLASSES, REGISTERS
from ..tree import Node, Record, Symbol, Type
from .context import Context
from .lines import Code, called, quoted
from .names import library_class_name

ROOM = 256  # for a string that the C wrote through a pointer to nowhere


class Kinds(Context):
    def class_name(self, record: Record) -> str:
        if record.name in CLASSES and record.is_library:
            return self.library_name(record.name)
        if record.is_library and record not in self.library_records:
            record.python = library_class_name(record, self.names)
            self.library_records[record] = None
        return record.python or "object"

    def kind(self, type: Type) -> list[str]:
        """The item and the lengths, as `array` and `field` take them."""
        if type.kind == "array":
            item, *lengths = self.kind(type.target)
            return [item, self.length(type), *lengths]
        if type.record:
            return [self.class_name(type.record)]
        return [self.library_name(type.name or ("pointer" if type.target else "char"))]

    def length(self, type: Type) -> str:
        names = [node.symbol for node in type.length.walk() if node.symbol] if type.length else []
        is_in_reach = all(s.is_global and not s.owner and s.kind != "function" for s in names)
        return self.value(type.length).text if type.length and is_in_reach else str(type.count)

    def annotation(self, type: Type) -> str:
        if type.is_number:
            return "int" if type.kind == "whole" else "float"
        if type.kind == "void":
            return "None"
        if type.record:
            return "object" if type.record.name in REGISTERS else self.class_name(type.record)
        if type.kind == "array":
            return self.library_name("Array")
        if type.target.kind in ("void", "function"):
            return "object"
        if type.target.record and not type.use.is_general:
            return self.annotation(type.target) + ("" if type.is_reference else " | None")
        if type.is_text and not type.use.is_general and not type.is_reference:
            return self.library_name("Text") if type.use.holds_arrays else "str"
        return self.library_name("Address")

    def blank(self, type: Type) -> Code:
        if type.is_number:
            return Code("0" if type.kind == "whole" else "0.0")
        if type.record:
            name = self.class_name(type.record)
            return self.helper("blank", name) if type.record.constructors else called(name)
        if type.kind == "array" and not type.use.is_general:
            return Code('b""' if type.use.holds_picture else '""')
        if type.kind == "array":
            return self.helper("array", *self.kind(type))
        if self.leads_nowhere(type):
            return self.helper("array", self.library_name("char"), str(ROOM))
        return Code("None")

    def leads_nowhere(self, type: Type) -> bool:
        """`char *name; gets(name);` wrote somewhere in memory, and usually worked."""
        return type.kind == "pointer" and type.use.is_filled and not type.use.sources

    def first_value(self, symbol: Symbol, initial: Node | None) -> Code:
        type = symbol.type
        if symbol.is_boxed:
            values = [self.stored(initial)] if initial else []
            return self.helper("box", *self.kind(type), *values)
        if initial is None:
            return self.blank(type)
        if initial.kind == "text" and type.kind == "array":
            text = self.literal(initial)
            length = [self.length(type)] if type.length is not initial.type.length else []
            return self.helper("chars", text, *length) if type.use.is_general else text
        return self.fresh_value(initial)

    def literal(self, node: Node) -> Code:
        return Code(node.symbol.python if node.symbol else quoted(node.text))

    def fresh_value(self, node: Node) -> Code:
        """A struct that nothing else holds."""
        is_shared = node.type.record and node.kind in ("name", "member", "index", "deref")
        is_shared = is_shared or (node.type.record and node.kind in ("assign", "choice", "comma"))
        is_stream = node.type.record and node.type.record.find("fail")
        return (
            self.helper("copy", self.value(node))
            if is_shared and not is_stream
            else self.value(node)
        )

    def stored(self, node: Node) -> Code:
        """For an array or a box, which converts what it is given."""
        is_needless = (
            node.kind == "convert" and node.type.kind == "whole" and "cast" not in node.flags
        )
        if is_needless and node.parts[0].type.is_number:
            return self.unwrapped(node.parts[0])
        return self.unwrapped(node)

    @abstractmethod
    def unwrapped(self, node: Node) -> Code:
        """Where only the low bits of the result will count."""

    def braces(self, node: Node, is_inner: bool = False) -> Code:
        def item(part: Node) -> Code:
            if part.kind == "text" and part.type.kind == "array":
                return self.literal(part)
            return self.braces(part, True) if part.kind == "braces" else self.stored(part)

        items = self.in_order(node.parts, list(range(len(node.parts))), item)
        if node.type.record:
            return called(self.class_name(node.type.record), *items)
        values = f"[{', '.join(code.text for code in items)}]"
        if is_inner:
            return Code(values)
        filling = [f"values={values}"] if items else []
        return self.helper("array", *self.kind(node.type), *filling)
