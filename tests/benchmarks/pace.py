"""Programs that print their own ticks, beside the ticks that they took on the PC of the period."""

import contextlib
import io
import re

from benchmarks.measure import Row
from helpers import DATA

from retro_maze.port.translate import translate

LIMITS = {
    "wait": ("a pause made of a useless loop", 1.5),
    "fire": ("a pointer that walks through a table", 3),
    "letters": ("writes to the text screen's memory", 3),
}


def rows(folder):
    for name, (title, limit) in LIMITS.items():
        source = DATA / "pace" / "heavy" / f"{name}.c"
        with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.suppress(SystemExit):
            exec(translate([source]).text, {"__name__": "__main__"})
        ours, theirs = (
            int(output.getvalue().split()[-1]),
            re.search(r"TICKS: (\d+)", source.read_text()),
        )
        yield Row(title, "the period's PC", ours / 18.2, int(theirs[1]) / 18.2, at_most=limit)
