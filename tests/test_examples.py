import re
import runpy
import subprocess

import pytest
from desktop import require
from helpers import DATA, ROOT, shows, winning_keys

from retro_maze import bgi
from retro_maze.bgi.host.headless import parse_key
from retro_maze.maze import generate

EXAMPLES = ROOT / "resources" / "examples"


def test_the_twins_make_the_same_calls_on_the_same_lines():
    def calls(name):
        lines = (EXAMPLES / name).read_text().splitlines()[3:151]
        code = [re.sub(r'(/\*|#|""").*', "", line) for line in lines]
        return [
            [word for word in re.findall(r"(\w+)\(", line) if word in bgi.__all__] for line in code
        ]

    assert calls("maze.c") == calls("maze.py")
    assert sum(map(len, calls("maze.c"))) == 20


@pytest.mark.parametrize("number", [1, 7, 40000])
def test_the_twins_draw_the_same_pixels(number):
    require("gcc")
    flags = ["-std=c89", "-pedantic", "-Wall", "-Werror", f"-I{DATA / 'turbo_c'}"]
    subprocess.run(["gcc", *flags, EXAMPLES / "maze.c", "-o", "maze"], check=True)
    way = winning_keys(30, 26, number)
    keys = ["Up", *way[:9], "Space", *way[9:]]
    codes = " ".join(str(parse_key(key).code) for key in keys)
    exec(subprocess.check_output(["./maze", str(number)], input=codes, text=True), dict(vars(bgi)))
    from_c, from_python = bgi.snapshot(), []
    assert shows("You Win!")

    def script():
        yield from keys
        from_python.append(bgi.snapshot())
        yield "Esc"

    bgi.feed_keys(script())
    twin = runpy.run_path(str(EXAMPLES / "maze.py"))
    assert twin["main"](2, ["maze.py", str(number)]) == 0
    assert from_python == [from_c]
    assert [list(row) for row in twin["maze"]] == generate(30, 26, number).cells
