"""A translation beside its hand-made twin, and the translator on ten times the source."""

import re

from benchmarks.measure import Row, time_pair
from helpers import DATA, ROOT

from retro_maze import bgi
from retro_maze.port.translate import translate

EXAMPLES = ROOT / "resources" / "examples"


def builder(text):
    program = compile(text, "maze.py", "exec")

    def build():
        names = {"__name__": "maze"}
        exec(program, names)
        bgi.srand(1)
        names["build"]()

    return build


def copies(count):
    """One source of that many games, each with its own names."""
    source = (DATA / "programs" / "game_blocks.c").read_text("cp437")
    own = r"\b(SHAPE|shapes|first|well|cur|nxt|p[xy]|lines|tick|score|str|cell|piece|fits|panel|land|shift|main)\b"  # noqa: E501
    return "\n".join(re.sub(own, rf"\g<1>{number or ''}", source) for number in range(count))


def rows(folder):
    texts = translate([EXAMPLES / "maze.c"]).text, (EXAMPLES / "maze.py").read_text()
    yield Row(
        "translated `maze.c` builds", "`maze.py`", *time_pair(*map(builder, texts)), at_most=2
    )

    for count in 5, 50:
        (folder / f"{count}.c").write_text(copies(count))
    times = time_pair(lambda: translate([folder / "50.c"]), lambda: translate([folder / "5.c"]), 3)
    yield Row("translate 7,000 lines", "700 lines", *times, at_most=15)
