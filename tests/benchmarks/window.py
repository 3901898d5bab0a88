"""What needs a real window: single calls beside pyxel's, and the game beside a bare pyxel loop."""

import compileall
import os
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks.measure import Row
from desktop import open_desktop, wait_until
from helpers import DATA, ROOT, shows, winning_keys

HERE = Path(__file__).parent
BARE = "a bare pyxel loop"
SINGLE_CALLS = f"""
import sys; sys.path.insert(0, {str(HERE)!r})
from timeit import Timer
from measure import time_pair
from pyxel import pset
from retro_maze.bgi import *
initgraph()
for call in "putpixel(300, 200, 7)", "kbhit()":
    print(*time_pair(*(Timer(code, globals=globals()) for code in (call, "pset(300, 200, 7)")), 25))
"""


def numbers(program):
    lines = program.communicate(timeout=120)[0].splitlines()  # pyxel may print a warning too
    return [float(word) for line in lines if line[:1].isdigit() for word in line.split()]


def rows(folder):
    compileall.compile_dir(ROOT / "retro_maze", quiet=1)  # as installing does
    with open_desktop(folder) as desktop:

        def probe(program, question, **environment):
            return desktop.start(
                sys.executable, HERE / "probe.py", program, question, **environment
            )

        def start_up(program, **environment):
            start = time.time()
            return numbers(probe(program, "first-frame", **environment))[0] - start

        times = numbers(desktop.start(sys.executable, "-c", SINGLE_CALLS))
        yield Row("`putpixel`", "`pyxel.pset`", *times[:2], at_most=5)
        yield Row("`kbhit`, no key", "`pyxel.pset`", *times[2:], at_most=5)

        game = probe("game", "latency")
        wait_until(lambda: shows("Steps", desktop.pixels()))
        desktop.focus()
        desktop.xdotool("key", "--delay", "170", *winning_keys(30, 26, 7)[:60], "Escape")
        worst, count = numbers(game)
        assert count == 60
        yield Row("key to changed pixels, worst of 60", "a frame", worst, 1, at_most=2, unit="fr.")

        starts = [[start_up(program) for program in ("game", "bare")] for _ in range(25)]
        yield Row(
            "start to first frame", BARE, *map(median, zip(*starts, strict=True)), at_most=1.4
        )

        homes = [folder / "full", folder / "empty"]
        (homes[0] / "results").mkdir(parents=True)
        (sample,) = (DATA / "format-1" / "results").iterdir()
        for number in range(100_000):
            (homes[0] / "results" / f"30x26-{number:012x}.json").write_bytes(sample.read_bytes())
        os.sync()
        starts = [[start_up("game", RETRO_MAZE_HOME=str(h)) for h in homes] for _ in range(25)]
        times = map(median, zip(*starts, strict=True))
        yield Row("start with 100,000 results", "an empty folder", *times, at_most=1.1)

        (cpu, memory), (bare_cpu, bare_memory) = (
            numbers(probe(p, "idle")) for p in ("game", "bare")
        )
        yield Row("peak memory", BARE, memory, bare_memory, at_most=1.3, unit="MB")
        yield Row("CPU while waiting for a key", BARE, cpu, bare_cpu, at_most=1.3, unit="%")
