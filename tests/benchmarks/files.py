"""The largest and the most awkward files that `solve` can be given."""

import subprocess
import sys
import time

from benchmarks.measure import Row
from maze.writers import FORMS

from retro_maze.maze import generate
from retro_maze.maze.files import MAX_FILE_BYTES

# Each is repeated up to the size limit.
REFUSED = [
    "10\n",
    "\n",
    "0",
    "1,",
    "1 ",
    "#",
    "# ",
    "# a\n",
    "[",
    "[[",
    "[[1],",
    '["ab",',
    "/*",
    "+-",
    "|_",
    "exit 1,2\n",
    "ﷺ",
    "a " * 1000 + "\n",
    "#  " * 2000 + "\n",
    "0 " * 1000 + "\n",
    "😀" + "X," * 1000 + "\n",
    "|_" * 2000 + "\n",
    "# " + "0 1" * 3000 + "\n",
    "😀" + " " * 12 + "\n",
    "😀\n",
    "10" * 7000 + "\n",
    "1," * 7000 + "\n",
    "# " * 7000 + "\n",
    "+-" * 7000 + "\n",
    "ab " * 4900 + "\n",
    "#" + " " * 7000 + "x\n",
    "1,1,0,0,0,0\n",
    "ab\n" * 9 + "a" * 9,
    "cell,E,W,N,S\n1,1,0,0,0,0\n",
    "#S" * 500 + "\n",
]


SOLVE = """
import sys
from retro_maze.cli import main
status = main(["solve", sys.argv[1]])
print(status, *(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


def costs(file):
    start = time.perf_counter()
    finished = subprocess.run([sys.executable, "-c", SOLVE, file], capture_output=True, check=True)
    status, kilobytes = map(int, finished.stdout.split()[-2:])
    return time.perf_counter() - start, kilobytes / 1000, status == 0


def contents():
    maze = generate(500, 500, 1)
    for name, write in FORMS.items():
        data = write(maze).encode()
        yield name, data, len(data) <= MAX_FILE_BYTES
    for piece in REFUSED:
        yield piece[:12], piece.encode() * (MAX_FILE_BYTES // len(piece.encode())), False


def rows(folder):
    measured = []
    for name, data, is_maze in contents():
        (folder / "maze").write_bytes(data)
        seconds, megabytes, is_solved = costs(folder / "maze")
        assert is_solved == is_maze, name
        measured.append((seconds, megabytes))
    work = f"`solve`, worst of {len(measured)} files of 500×500 or 8 MB"
    yield Row(work, "the limit", max(seconds for seconds, _ in measured), 5, at_most=1)
    yield Row(
        "its peak memory", "the limit", max(mb for _, mb in measured), 200, at_most=1, unit="MB"
    )
