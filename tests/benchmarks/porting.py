"""Translations beside the Python that one would write, and the translator on a large source."""

import re
from statistics import median

from benchmarks.measure import Row, time_pair
from benchmarks.works import WORKS
from helpers import DATA, ROOT

from retro_maze import bgi
from retro_maze.port.translate import translate

EXAMPLES = ROOT / "resources" / "examples"


def runner(text, function):
    program = compile(text.replace("use_period_clock()", ""), "port.py", "exec")

    def run():
        names = {"__name__": "port"}
        exec(program, names)
        bgi.srand(1)
        names[function]()

    return run


def copies(count):
    """One source of that many games, each with its own names."""
    source = (DATA / "programs" / "game_blocks.c").read_text("cp437")
    own = r"\b(SHAPE|shapes|first|well|cur|nxt|p[xy]|lines|tick|score|str|cell|piece|fits|panel|land|shift|main)\b"  # noqa: E501
    return "\n".join(re.sub(own, rf"\g<1>{number or ''}", source) for number in range(count))


def rows(folder):
    def work(source):
        (folder / "work.c").write_text(source)
        return runner(translate([folder / "work.c"]).text, "work")

    texts = translate([EXAMPLES / "maze.c"]).text, (EXAMPLES / "maze.py").read_text()
    times = time_pair(*(runner(text, "build") for text in texts))
    yield Row("translated `maze.c` builds", "`maze.py`", *times, at_most=2)
    timed = {name: time_pair(work(source), plain) for name, (source, plain) in WORKS.items()}
    for name, times in timed.items():
        yield Row(f"translated: {name}", "plain Python", *times, at_most=10)
    ratios = [ours / theirs for ours, theirs in timed.values()]
    yield Row("the median of those six", "plain Python", median(ratios), 1, at_most=3, unit="×")

    for count in 5, 50:
        (folder / f"{count}.c").write_text(copies(count))
    times = time_pair(lambda: translate([folder / "50.c"]), lambda: translate([folder / "5.c"]), 3)
    yield Row("translate 7,000 lines", "700 lines", *times, at_most=15)
