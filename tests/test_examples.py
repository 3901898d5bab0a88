"""The twins: each C program, compiled by gcc and run on the shim, against its Python."""

import re
import runpy
import subprocess
import sys

import pytest
from desktop import paint_a_picture, require
from helpers import DATA, ROOT, screens_of, shows, winning_keys

from retro_maze import bgi
from retro_maze.maze import generate

EXAMPLES = ROOT / "resources" / "examples"
NOT_PAIRED = "REGS", "getvect", "atol"  # Python sets a global where C declares it, and has int()


def run_c(name, *arguments):
    require("gcc")
    flags = ["-std=c89", "-pedantic", "-Wall", "-Werror", f"-I{DATA / 'turbo_c'}"]
    subprocess.run(["gcc", *flags, EXAMPLES / f"{name}.c", "-o", name], check=True)
    ticks = []

    def interrupt(number, function):
        r = bgi.REGS()
        r.x.ax = function
        bgi.int86(number, r, r)
        return r.x.bx, r.x.cx, r.x.dx

    names = vars(bgi) | {"interrupt": interrupt, "old": bgi.getvect(0x1C)}
    names["tick"] = lambda: ticks.append(1)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([f"./{name}", *arguments], **pipes) as program:
        while call := program.stdout.read1().rstrip(b"\0"):
            result = eval(call, names)
            program.stdin.write(f"{len(ticks)} {result}\n".encode())
            program.stdin.flush()
            ticks.clear()
    assert program.returncode == 0


@pytest.mark.parametrize(("name", "count"), [("maze", 20), ("paint", 38)])
def test_the_twins_make_the_same_calls_on_the_same_lines(name, count):
    def calls(suffix):
        lines = (EXAMPLES / (name + suffix)).read_text().splitlines()
        code = [re.sub(r'(/\*|#|""").*', "", line) for line in lines]
        return [
            (number, word)
            for number, line in enumerate(code[3:], 4)
            for word in re.findall(r"(\w+)\(", line)
            if word in bgi.__all__ and word not in NOT_PAIRED
        ]

    assert calls(".c") == calls(".py")
    assert len(calls(".c")) == count


@pytest.mark.parametrize("number", [1, 7, 40000])
def test_the_maze_twins_draw_the_same_pixels(number):
    way = winning_keys(30, 26, number)
    keys = ["Up", *way[:9], "Space", *way[9:], "Esc"]
    twin = runpy.run_path(str(EXAMPLES / "maze.py"))
    from_python = screens_of(lambda: twin["main"](2, ["maze.py", str(number)]), keys)
    assert screens_of(lambda: run_c("maze", str(number)), keys) == from_python
    assert shows("You Win!", from_python[-1].pixels)
    assert [list(row) for row in twin["maze"]] == generate(30, 26, number).cells


def test_the_paint_twins_draw_the_same_pixels():
    words = """2 A x Backspace d a Enter 1 click:180,10 move:100,200 press move:300,200 release
        press:right move:250,200 release:right wait:61500 Esc Esc""".split()  # noqa: SIM905
    from_python = screens_of(runpy.run_path(str(EXAMPLES / "paint.py"))["main"], words)
    assert screens_of(lambda: run_c("paint"), words) == from_python
    picture = from_python[-2].pixels
    assert shows("By Ada   1:02", picture)
    assert picture[640 * 200 + 99 :][:160] == b"\0" + b"\4" * 150 + b"\0" * 9


def test_the_paint_twin_in_a_real_window(desktop):
    paint_a_picture(desktop, desktop.start(sys.executable, EXAMPLES / "paint.py"))
