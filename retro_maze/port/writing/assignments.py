"""Places, their addresses, and assignments to them, also from inside an expression."""

from functools import cached_property

from ..analysis.storage import is_assigned_in_place, is_rebound
from ..tree import Node, Symbol
from .lines import ATOM, Code, binary, quoted
from .operators import Operators

AUGMENTED = "+", "-", "*", "/", "//", "%", "<<", ">>", "&", "|", "^"


class Assignments(Operators):
    @cached_property
    def targets(self) -> dict[Node, Code]:
        """The left sides that `+=` and its like read again."""
        return {}

    @cached_property
    def postponed(self) -> dict[Node, bool]:
        """The `i++` that can wait until their statement is done, and whether it has met them."""
        return {}

    def variable(self, symbol: Symbol) -> str:
        if symbol.owner:
            return f"{self.class_name(symbol.owner)}.{symbol.python}"
        return self.library_name(symbol.python) if symbol.is_library else symbol.python

    def place(self, node: Node, is_steady: bool = False) -> Code:
        """If `is_steady`, in a form that can be worked out twice."""

        def part(inner: Node) -> Code:
            if inner.kind in ("member", "index", "deref") or inner.bare().type.kind == "array":
                is_decay = inner.kind == "convert" and inner.parts[0].kind != "text"
                inner = (
                    inner.parts[0] if is_decay and inner.parts[0].type.kind == "array" else inner
                )
            if inner.kind in ("member", "index", "deref"):
                return self.place(inner, is_steady)
            value = self.value(inner)
            must_hold = (
                is_steady and self.effects.of(inner).writes and not value.text.isidentifier()
            )
            return (
                self.held(value, "index" if inner.type.is_number else "owner")
                if must_hold
                else value
            )

        if node.kind == "name":
            return Code(self.variable(node.symbol) + (".value" if node.symbol.is_boxed else ""))
        owner, *index = self.in_order(node.parts, list(range(len(node.parts))), part)
        if node.kind == "member":
            return Code(f"{owner.at(ATOM)}.{node.symbol.python}")
        if index or node.parts[0].type.use.is_general:
            return Code(f"{owner.at(ATOM)}[{index[0].text if index else 0}]")
        is_itself = node.type.record or node.type.kind == "function"
        return owner if is_itself else Code(f"{owner.at(ATOM)}.value")

    def address(self, node: Node) -> Code:
        place = node.parts[0]
        if place.kind == "index" and (node.type.use.is_general or not place.type.record):
            array, index = self.in_order(place.parts, [0, 1])
            return array if index.text == "0" else binary(array, "+", index)
        if place.type.record:
            return (
                self.helper("single", self.value(place))
                if node.type.use.is_general
                else self.value(place)
            )
        if place.kind == "name":
            return Code(self.variable(place.symbol))
        if place.kind == "member":
            owner = self.value(place.parts[0])
            return self.helper("member", owner, quoted(place.symbol.python), *self.kind(place.type))
        return self.helper("box", *self.kind(place.type), self.value(place))

    def assign(self, node: Node, is_steady: bool = False) -> Code:
        """As a statement. Returns the target."""
        target, value = node.parts
        converts_itself = _converts_itself(target)
        if target.type.record and not is_rebound(target) and "fresh" not in node.flags:
            is_member = target.kind == "member" and not is_assigned_in_place(target.type.record)
            if not (is_member or target.kind == "index"):
                with_value = self.in_order([value, target], [0, 1], self.value)
                self.add(self.helper("assign", with_value[1], with_value[0]).text)
                return with_value[1]

        def write(part: Node) -> Code:
            if part is target:
                return self.place(part, is_steady)
            return self.stored(part) if converts_itself else self.fresh_value(part)

        if any(part.kind == "again" and part.link is target for part in value.walk()):
            left = self.targets[target] = self.place(target, True)
            right = write(value)
        else:
            right, left = self.in_order([value, target], [0, 1], write)
        if is_rebound(target):
            self.rebound[target.symbol] = None
        if node.text and right.sign in AUGMENTED and right.sides[0].text == left.text:
            self.add(f"{left.text} {right.sign}= {right.sides[1].text}")
        elif self._continues_chain(node, right):
            self.lines[-1].text = f"{left.text} = {self.lines[-1].text}"
        else:
            self.add(f"{left.text} = {right.text}")
        return left

    def _continues_chain(self, node: Node, right: Code) -> bool:
        """`a = b = 0` means the same in Python, if all are numbers of one type and stand still."""
        links = []
        while node.kind == "assign":
            links.append(node)
            node = node.parts[1]
        targets = [link.parts[0] for link in links]
        is_plain = len({(target.kind, _converts_itself(target)) for target in targets}) == 1
        changed = self.effects.of(links[0]).writes
        ways = (self.effects.of(part) for target in targets for part in target.parts)
        is_plain &= not any(link.text for link in links) and not any(
            way.writes or way.reads & changed for way in ways
        )
        is_last = bool(self.lines) and self.lines[-1].text.startswith(f"{right.text} = ")
        return len(links) > 1 and is_plain and node.type.is_number and is_last

    def assignment(self, node: Node, may_bind: bool = True) -> Code:
        """Inside an expression."""
        target, value = node.parts
        if node in self.postponed:
            self.postponed[node] = True
            return self.place(target)
        if "after" in node.flags:
            self.targets[target] = left = self.place(target, True)
            old = self.held(left, f"old_{target.symbol.python}" if target.symbol else "old")
            right = self.stored(value) if _converts_itself(target) else self.value(value)
            is_augmented = right.sign in AUGMENTED and right.sides[0].text == left.text
            self.add(
                f"{left.text} {right.sign}= 1" if is_augmented else f"{left.text} = {right.text}"
            )
            self.rebound |= {target.symbol: None} if is_rebound(target) else {}
            return old
        if is_rebound(target) and self.function and "chained" not in node.flags:
            self.rebound[target.symbol] = None
            return Code(f"({self.variable(target.symbol)} := {self.fresh_value(value).text})")
        return self.assign(node, is_steady=True)

    def unpack(self, node: Node) -> None:
        call, *targets = node.parts
        is_wanted = node.link is None or any(
            not is_rebound(t) or t.symbol in node.link for t in targets
        )
        value = self.value(call)
        if not is_wanted:
            self.add(value.text)
            return
        self.add(f"{', '.join(self.place(target).text for target in targets)} = {value.text}")
        self.rebound |= {target.symbol: None for target in targets if is_rebound(target)}


def _converts_itself(target: Node) -> bool:
    """An array's item, a box, a bit field and a register all cut down what they are given."""
    if target.kind == "member":
        return bool(target.symbol.bits or target.symbol.owner.name.endswith("REGS"))
    return target.kind != "name" or target.symbol.is_boxed
