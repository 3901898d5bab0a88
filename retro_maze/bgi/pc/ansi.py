"""The escape sequences of ANSI.SYS, which DOSBox has built in."""

import re

from ..constants import WHITE
from .cells import BACKGROUND_BITS, BLINK_BIT, BRIGHT_BIT, NORMAL
from .console import Console

SEQUENCE = re.compile(r"\x1b\[[=?]?([\d;]{0,99})([^\d;=?])")
UNFINISHED = re.compile(r"\x1b(\[[=?]?[\d;]{0,99})?\Z")
COLORS = 0, 4, 2, 6, 1, 5, 3, 7  # the PC's number for each of the standard's
STEPS = {"A": (0, -1), "B": (0, 1), "C": (1, 0), "D": (-1, 0)}
INK_BITS, REVERSED = 7, 0x70


class AnsiDriver:
    def __init__(self) -> None:
        self.attribute: int | None = None  # until one is chosen, a cell keeps its colours
        self._saved = 0, 0
        self._unfinished = ""

    def write(self, text: str, console: Console) -> None:
        text, self._unfinished = self._unfinished + text, ""
        if start := UNFINISHED.search(text):
            text, self._unfinished = text[: start.start()], start[0]
        *parts, last = SEQUENCE.split(text)
        for plain, numbers, command in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            console.write(plain, WHITE, self.attribute)
            self._obey(command, [int(number or 0) for number in numbers.split(";")], console)
        console.write(last, WHITE, self.attribute)

    def _obey(self, command: str, numbers: list[int], console: Console) -> None:
        column, row, attribute = console.column, console.row, self.attribute or NORMAL
        count, second = (max(number, 1) for number in [*numbers, 0][:2])
        if command == "m":
            for number in numbers:
                self.attribute = _restyled(self.attribute, number)
        elif command in "Hf":
            column, row = second - 1, count - 1
        elif command in STEPS:
            column, row = column + count * STEPS[command][0], row + count * STEPS[command][1]
        elif command == "J":
            console.clear(console.whole, attribute if console.empty_attribute else 0)
            column = row = 0
        elif command == "K":
            rest = column, row, console.columns - 1, row
            console.clear(rest, attribute if console.empty_attribute else 0)
        elif command == "s":
            self._saved = column, row
        elif command == "u":
            column, row = self._saved
        console.column = min(max(column, 0), console.columns - 1)
        console.row = min(max(row, 0), console.rows - 1)


def _restyled(attribute: int | None, number: int) -> int | None:
    old = NORMAL if attribute is None else attribute
    if 30 <= number <= 37:
        return old & ~INK_BITS | COLORS[number - 30]
    if 40 <= number <= 47:
        return old & ~BACKGROUND_BITS | COLORS[number - 40] << 4
    return {0: None, 1: old | BRIGHT_BIT, 5: old | BLINK_BIT, 7: REVERSED}.get(number, old)
