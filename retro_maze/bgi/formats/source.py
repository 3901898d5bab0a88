"""Where typed or stored characters wait until a reader takes them."""

from collections.abc import Callable

SPACES = " \t\n\r\v\f"


class Source:
    """A reader may look at a character before taking it, or give one back. "" is the end."""

    def __init__(self, refill: Callable[[], str]) -> None:
        self._refill = refill
        self._text, self._next = "", 0
        self.count = 0  # of the characters taken
        self.is_at_end = False  # a reader has met the end

    @property
    def waiting(self) -> int:
        return len(self._text) - self._next

    def peek(self) -> str:
        if not self.waiting:
            self._text, self._next = self._refill(), 0
            self.is_at_end = not self._text
        return self._text[self._next : self._next + 1]

    def take(self, size: int = 1) -> str:
        parts = []
        while size > 0 and self.peek():
            parts.append(self._text[self._next : self._next + size])
            self._next += len(parts[-1])
            self.count += len(parts[-1])
            size -= len(parts[-1])
        return "".join(parts)

    def take_while(self, fits: Callable[[str], object], width: int = 0) -> str:
        """The longest text that `fits` accepts, of at most `width` characters unless that is 0."""
        text = ""
        while (not width or len(text) < width) and (char := self.peek()) and fits(text + char):
            text += self.take()
        return text

    def take_line(self, width: int = 0) -> str:
        """With its new line, if there is one within the width."""
        line = ""
        while (not width or len(line) < width) and line[-1:] != "\n" and (char := self.take()):
            line += char
        return line

    def skip_spaces(self) -> None:
        while (char := self.peek()) and char in SPACES:
            self.take()

    def give_back(self, text: str) -> None:
        self._text, self._next = text + self._text[self._next :], 0
        self.is_at_end = False

    def drop(self) -> None:
        self._text, self._next, self.is_at_end = "", 0, False


def source_of(text: str) -> Source:
    source = Source(lambda: "")
    source.give_back(text)
    return source
