"""C's conversions and operators. Every change of type becomes a node, so later passes see it."""

from abc import abstractmethod

from ..arithmetic import COMPARISONS, fold
from ..errors import Place, SourceError
from ..library import VIDEO_MEMORY
from ..tree import (
    DOUBLE,
    INT,
    LONG,
    RANKS,
    VOID,
    Node,
    Record,
    Type,
    is_same,
    pointer_to,
)
from .scopes import address_of, copied, is_place, number
from .types import Types

WHOLE_ONLY = "%", "<<", ">>", "&", "|", "^"


def promoted(type: Type) -> Type:
    """Turbo C works out chars as ints, and floats as doubles."""
    return DOUBLE if type.kind == "real" else max(type, INT, key=RANKS.index)


def common_type(one: Type, other: Type) -> Type:
    return max(promoted(one), promoted(other), key=RANKS.index)


def decayed(node: Node) -> Node:
    """An array or a function, used as a value, is its address."""
    if node.type.kind == "array":
        return Node("convert", node.place, pointer_to(node.type.target, node.type.use), [node])
    return address_of(node) if node.type.kind == "function" else node


def is_null(node: Node) -> bool:
    return node.kind == "null" or (node.type.kind == "whole" and node.value == 0)


def first_missing(*nodes: Node) -> Node | None:
    return next((node for node in nodes if node.kind == "missing"), None)


def describe(type: Type) -> str:
    if type.target:
        return f"{type.kind} of {describe(type.target)}".replace("pointer of", "pointer to")
    return f"struct {type.record.name}" if type.record else type.name.replace("_", " ") or "void"


class Conversions(Types):
    @abstractmethod
    def construct(self, type: Type, arguments: list[Node], place: Place) -> Node: ...

    @abstractmethod
    def call_method(self, owner: Node, name: str, arguments: list[Node]) -> Node: ...

    def convert(self, node: Node, type: Type) -> Node:
        if node.kind == "missing":
            return node
        if type.is_reference:
            return self._bind(node, type)
        node = decayed(node)
        source, place = node.type, node.place
        if type is VOID:
            return Node("convert", place, VOID, [node])
        if source is VOID:  # what a register happened to hold
            self.program.note(place, "this call has no result, so 0 stands in for it")
            node = Node("comma", place, INT, [node, number(0, place)])
            return self.convert(node if type.is_number else number(0, place), type)
        if type.record:
            return self._to_record(node, type)
        if source.record:
            return self.convert(self._as_number(node), type)
        if type.kind == "pointer":
            return self._to_pointer(node, type)
        if not type.is_number:
            raise _mismatch(node, type)
        if source is type:
            return node
        if node.kind == "null":
            return number(0, place, type)
        value = None if node.value is None else type.wrapped(node.value)
        return Node("convert", place, type, [node], value=value)

    def _bind(self, node: Node, type: Type) -> Node:
        target = type.target
        fits = is_same(node.type, target) or is_heir(node.type.record, target.record)
        if not fits or not (is_place(node) or target.record):
            node = Node("comma", node.place, target, [self.convert(node, target)])  # a temporary
        return Node("convert", node.place, type, [address_of(node)])

    def _to_record(self, node: Node, type: Type) -> Node:
        if node.type.record is type.record:
            return node
        if is_heir(node.type.record, type.record):
            return Node("convert", node.place, type, [node])
        if type.record.constructors:
            return self.construct(type, [node], node.place)
        raise _mismatch(node, type)

    def _as_number(self, node: Node) -> Node:
        record = node.type.record
        names = [name for r in record.lineage() for name in r.members if "operator " in name]
        if names:
            return self.call_method(node, names[0], [])
        if record.find("fail"):  # a stream
            return Node("logic", node.place, INT, [node], "!!")
        raise SourceError(node.place, f"a {describe(node.type)} cannot be used as a number")

    def _to_pointer(self, node: Node, type: Type) -> Node:
        if is_null(node):
            return Node("null", node.place, type)
        if node.type.kind == "whole":
            return self.missing(node.place, VIDEO_MEMORY)
        if node.type.kind != "pointer":
            raise _mismatch(node, type)
        is_library_call = node.kind == "call" and node.symbol.is_library
        if is_library_call and node.symbol.name in ("malloc", "calloc") and type.target is not VOID:
            return self._allocation(node, type)
        return node if node.type is type else Node("convert", node.place, type, [node])

    def _allocation(self, call: Node, type: Type) -> Node:
        """`(T *) malloc(n * sizeof(T))` is n of T."""
        place, item = call.place, type.target
        size = call.parts[0].bare()
        if len(call.parts) == 2:
            size = self.binary("*", size, call.parts[1].bare())
        factors = [part.bare() for part in size.parts] if size.text == "*" else []
        sizes = [part for part in factors if part.kind == "size" and part.value == item.size]
        if size.value == item.size and item.size > 1:
            count = number(1, place)
        elif sizes:
            count = next(part for part in factors if part is not sizes[-1])
        elif item.size <= 1:
            count = size
        else:
            count = self.binary("/", size, number(item.size, place))
        made = Node("allocate", place, pointer_to(item), [self.whole(count)])
        return Node("convert", place, type, [made])

    def whole(self, node: Node) -> Node:
        return node if node.type.kind == "whole" else self.convert(node, INT)

    def condition(self, node: Node) -> Node:
        if node.type is VOID or (node.type.record and not node.type.record.find("fail")):
            return self.convert(node, INT)
        return decayed(node)

    def binary(self, sign: str, left: Node, right: Node) -> Node:
        place = left.place
        if sign in ("&&", "||"):
            left, right = self.condition(left), self.condition(right)
            return Node("logic", place, INT, [left, right], sign, value=_folded(sign, left, right))
        if gap := first_missing(left, right):
            return gap
        left, right = (self.number_or_pointer(side) for side in (left, right))
        if not (left.type.is_number and right.type.is_number):
            return self._pointer_binary(sign, left, right)
        type = common_type(left.type, right.type)
        if sign in WHOLE_ONLY and type is DOUBLE:
            raise SourceError(place, f"{sign} cannot be used on a float")
        if sign in ("<<", ">>"):
            type = promoted(left.type)
        else:
            right = self.convert(right, type)
        left = self.convert(left, type)
        value, type = _folded(sign, left, right), INT if sign in COMPARISONS else type
        value = None if value is None else type.wrapped(value)
        return Node("binary", place, type, [left, right], sign, value=value)

    def number_or_pointer(self, node: Node) -> Node:
        if node.type is VOID:
            return self.convert(node, INT)
        return self._as_number(node) if node.type.record else decayed(node)

    def _pointer_binary(self, sign: str, left: Node, right: Node) -> Node:
        place, has_two = left.place, left.type.kind == right.type.kind
        pointer, other = (left, right) if left.type.kind == "pointer" else (right, left)
        if sign in ("==", "!=") and (has_two or is_null(other)):
            return Node("binary", place, INT, [pointer, self.convert(other, pointer.type)], sign)
        if has_two and sign in ("-", *COMPARISONS):
            return Node("binary", place, INT, [left, right], sign)
        if other.type.kind == "whole" and (sign == "+" or (sign == "-" and pointer is left)):
            return Node("binary", place, pointer.type, [pointer, other], sign)
        if sign in COMPARISONS:
            self.program.note(place, "a pointer is compared with a number; strcmp may be meant")
            return self.binary(sign, self.convert(left, LONG), self.convert(right, LONG))
        raise SourceError(place, f"{sign} cannot be used on a pointer")

    def unary(self, sign: str, node: Node) -> Node:
        if sign == "!":
            value = None if node.value is None else int(not node.value)
            return Node("logic", node.place, INT, [self.condition(node)], sign, value=value)
        if node.kind == "missing":
            return node
        node = self.number_or_pointer(node)
        if not node.type.is_number or (sign == "~" and node.type.kind == "real"):
            raise SourceError(node.place, f"{sign} cannot be used on a {describe(node.type)}")
        type = promoted(node.type)
        node = self.convert(node, type)
        if sign == "+":
            return node
        result = Node("unary", node.place, type, [node], sign)
        if node.value is not None:
            result.value = type.wrapped(-node.value if sign == "-" else ~int(node.value))
        return result

    def assign(self, target: Node, value: Node, sign: str = "") -> Node:
        """With a sign, as `target += value`."""
        if gap := first_missing(target, value):
            return gap
        if target.kind == "convert" and is_place(target.parts[0]):  # Turbo C let a cast stand here
            target = target.parts[0]
        if not is_place(target) or target.type.kind in ("array", "function", "void"):
            raise SourceError(target.place, "the left side cannot be assigned to")
        if sign:
            again = Node("again", target.place, target.type, link=target)
            value = self.binary(sign, copied(target) if target.kind == "name" else again, value)
        value = self.convert(value, target.type)
        return first_missing(value) or Node(
            "assign", target.place, target.type, [target, value], sign
        )

    def deref(self, pointer: Node, index: Node | None = None) -> Node:
        if gap := first_missing(pointer, index or pointer):
            return gap
        pointer = decayed(pointer)
        if index and pointer.type.kind == "whole":
            pointer, index = decayed(index), pointer
        if pointer.type.kind != "pointer" or pointer.type.target is VOID:
            raise SourceError(pointer.place, f"a {describe(pointer.type)} leads to no value")
        if index is None and pointer.kind == "address":
            return pointer.parts[0]
        if index is None and pointer.kind == "binary" and pointer.text == "+":
            pointer, index = pointer.parts
        if index is None:
            return Node("deref", pointer.place, pointer.type.target, [pointer])
        return Node("index", pointer.place, pointer.type.target, [pointer, self.whole(index)])


def is_heir(record: Record | None, base: Record | None) -> bool:
    return record is not None and base in record.lineage()


def _folded(sign: str, left: Node, right: Node) -> float | None:
    return (
        None if left.value is None or right.value is None else fold(sign, left.value, right.value)
    )


def _mismatch(node: Node, type: Type) -> SourceError:
    return SourceError(node.place, f"a {describe(node.type)} cannot become a {describe(type)}")
