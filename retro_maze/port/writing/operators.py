"""Operators and conversions, with C's rounding and C's 16 bits where they can differ."""

from collections.abc import Callable

from ..analysis.storage import is_alike
from ..tree import FLOAT, INT, VOID, Node, Type
from .kinds import Kinds
from .lines import (
    AND,
    ATOM,
    BIT_OR,
    CHOICE,
    OPPOSITES,
    OR,
    SHIFT,
    SIGN,
    Code,
    binary,
    branch,
    called,
    negated,
)

LOW_BITS_SUFFICE = "+", "-", "*", "&", "|", "^"


class Operators(Kinds):
    def wrapped(self, value: Code, type: Type) -> Code:
        return self.helper("short" if type is INT else type.name, value)

    def number(self, node: Node) -> Code:
        value = self.unwrapped(node, self.bounds.wraps(node))
        return self.wrapped(value, node.type) if self.bounds.wraps(node) else value

    def unwrapped(self, node: Node, is_loose: bool = True) -> Code:
        """Without its own wrap; and if `is_loose`, without those inside that then do not matter."""
        is_loose &= node.type.kind == "whole"
        if not all(part.type.is_number for part in node.parts):
            return self.value(node)
        if node.kind == "binary":
            return self._arithmetic(node, is_loose and node.text in LOW_BITS_SUFFICE)
        if node.kind == "unary":
            operand = self.unwrapped(node.parts[0]) if is_loose else self.value(node.parts[0])
            is_truth = node.text == "~" and self.bounds.of(node.parts[0]) == (0, 1)
            return Code(
                node.text + (called("int", operand) if is_truth else operand).at(SIGN), SIGN
            )
        if node.kind == "convert" and node.type.is_number:
            return self._converted(node.parts[0], node.type, is_loose)
        return self.value(node)

    def _converted(self, node: Node, type: Type, is_loose: bool) -> Code:
        if node.type.kind == "real" and type.kind == "whole":
            return called("int", self.value(node))
        is_whole = node.value is not None and node.value == int(node.value)
        if type is FLOAT and self.program.is_exact and not is_whole:
            return self.helper("float32", self.value(node))
        is_narrowed = is_loose and type.size <= node.type.size
        return self.unwrapped(node) if is_narrowed else self.value(node)

    def _arithmetic(self, node: Node, is_loose: bool) -> Code:
        sign, (left, right) = node.text, node.parts
        left_code, right_code = self.sides(node, self.unwrapped if is_loose else self.value)
        if sign in ("/", "%") and node.type.kind == "whole":
            if self.bounds.of(left)[0] < 0 or self.bounds.of(right)[0] < 0:
                return self.helper(
                    "quotient" if sign == "/" else "remainder", left_code, right_code
                )
            sign = "//" if sign == "/" else sign
        if sign in ("<<", ">>") and self.bounds.of(right)[0] < 0 and self.program.is_exact:
            right_code = binary(right_code, "&", Code("31"))  # as the processor took the count
        return binary(self.as_written(left, left_code), sign, self.as_written(right, right_code))

    def sides(self, node: Node, write: Callable[[Node], Code] | None = None) -> list[Code]:
        """A plain variable is read last, as Turbo C read it straight from memory."""
        is_plain = node.parts[0].bare().kind in ("name", "again", "member")
        is_plain &= not self.effects.of(node.parts[0]).writes
        return self.in_order(node.parts, [1, 0] if is_plain else [0, 1], write)

    def as_written(self, node: Node, value: Code) -> Code:
        """The author's brackets stay where few readers know the precedence."""
        is_unclear = BIT_OR <= value.level <= SHIFT or value.level == AND
        is_kept = "bracketed" in node.flags and is_unclear
        return value._replace(text=f"({value.text})", level=ATOM) if is_kept else value

    def pointer_binary(self, node: Node) -> Code:
        sign, (left, right) = node.text, node.parts
        left_code, right_code = self.sides(node)
        is_object = left.type.target.record and not left.type.use.is_general
        if sign in ("==", "!=") and (right.kind == "null" or is_object):
            sign = "is" if sign == "==" else "is not"
            if left.bare().kind == "text":
                return Code(str(sign == "is not"))
        return binary(left_code, sign, right_code)

    def truth(self, node: Node) -> Code:
        """Where only true or false matters."""
        if node.kind == "logic":
            return self._logic(node)
        if node.kind == "number" and node.value in (0, 1) and not node.text.startswith("ord"):
            return Code(str(bool(node.value)))
        value = self.value(node)
        may_be_empty = node.type.is_text and not node.type.use.is_general
        return binary(value, "is not", Code("None")) if may_be_empty else value

    def logic(self, node: Node) -> Code:
        """As 0 or 1. Python's `and` and `or` give one of their sides."""
        value = self._logic(node)
        return value if _is_boolean(value) else called("bool", value)

    def _logic(self, node: Node) -> Code:
        left = self.truth(node.parts[0])
        if len(node.parts) == 1:
            return negated(left) if node.text == "!" else left
        with self.apart() as lines:
            right = self.truth(node.parts[1])
        if not lines:
            sides = map(self.as_written, node.parts, (left, right))
            return binary(next(sides), "and" if node.text == "&&" else "or", next(sides))
        result = left if left.text in self.spare_names else self.held(left, "holds")
        with self.apart() as last:
            self.add(f"{result.text} = {right.text}")
        self.lines.append(branch(result if node.text == "&&" else negated(result), lines + last))
        return result

    def choice(self, node: Node) -> Code:
        test, arms = self.truth(node.parts[0]), []
        for part in node.parts[1:]:
            with self.apart() as lines:
                arms.append((lines, self.value(part)))
        (then_lines, then), (else_lines, otherwise) = arms
        if not (then_lines or else_lines):
            return Code(f"{then.at(OR)} if {test.at(OR)} else {otherwise.text}", CHOICE)
        name = self.spare_name("value")
        for lines, value in arms:
            with self.apart() as last:
                self.add(f"{name} = {value.text}")
            lines += last
        self.lines.append(branch(test, then_lines, else_lines))
        return Code(name)

    def converted(self, node: Node) -> Code:
        """To anything but a number from a number."""
        source, type = node.parts[0], node.type
        value = self.value(source)
        if type.is_number:
            return called(self.library_name("pointer") + ".number_of", value)
        if type.record:
            base = [] if type.record is source.type.record else [self.class_name(type.record)]
            return self.helper("copy", value, *base)
        if type is VOID or source.type.kind == "array":
            return value
        have, want = source.type.target, type.target
        differs = not is_alike(have, want) or (
            have.is_char and have is not want and type.use.is_general
        )
        if (
            differs
            and want is not VOID
            and not (type.is_read_only and want.is_char and have.is_char)
        ):
            value = self.helper("cast", value, *self.kind(want))
        if want.record and not type.use.is_general and (differs or source.type.use.is_general):
            is_array = source.kind == "convert" and source.parts[0].type.kind == "array"
            if source.kind == "binary" and value.sign == "+" and not differs:
                return Code(f"{value.sides[0].at(ATOM)}[{value.sides[1].text}]")
            return Code(f"{value.at(ATOM)}[0]") if is_array else self.helper("target", value)
        return value


def _is_boolean(value: Code) -> bool:
    if value.sign in ("and", "or"):
        return all(map(_is_boolean, value.sides))
    return value.sign == "not" or value.sign in OPPOSITES
