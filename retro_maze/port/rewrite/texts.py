"""The library's texts, as the rewriting of its calls needs them."""

from ..check.checker import Checker
from ..datatypes import CHAR, Pointer, target_of
from ..tree import Call, Convert, Expression

STR = Pointer(CHAR, is_read_only=True)  # as the type of a call, it says that Python gives a str


def read_only(value: Expression) -> Expression:
    """This says that the receiver only reads the text, so that a Python str will do."""
    return Convert(value.place, value, type=Pointer(target_of(value.type), is_read_only=True))


def put_text(c: Checker, buffer: Expression, text: Expression) -> Call:
    return c.library_call("strcpy", buffer.place, buffer, text)
