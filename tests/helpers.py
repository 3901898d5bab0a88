"""Playing headless, and reading the screen from its pixels."""

from itertools import pairwise
from pathlib import Path

from retro_maze import bgi, cli
from retro_maze.bgi.raster.page import Page, Pen
from retro_maze.bgi.raster.text import BitmapFace
from retro_maze.maze import generate, solve

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"
ARROWS = {(-1, 0): "Left", (0, -1): "Up", (1, 0): "Right", (0, 1): "Down"}
SMALL = "play --size 6x4 --number 1"
SMALL_ROWS = ["312230", "121121", "111121", "202220"]


def keys_along(path):
    return [ARROWS[x2 - x1, y2 - y1] for (x1, y1), (x2, y2) in pairwise(path)]


def winning_keys(width=6, height=4, number=1):
    maze = generate(width, height, number)
    return keys_along(solve(maze, *maze.corners))


def run(command, *script):
    """Run the program on keys and checks. A check is made when the keys before it are done."""
    reached_end = []

    def keys():
        for index, part in enumerate(script, 1):
            if callable(part):
                part()
                continue
            *words, last = part.split() if isinstance(part, str) else part
            yield from words
            reached_end.append(index == len(script))
            yield last

    bgi.feed_keys(keys())
    assert cli.main(command.split()) == 0
    assert reached_end[-1], "the program ended before its script did"


def shows(text, pixels=None, sizes=(1, 2, 3, 4)):
    """Whether the text stands on the screen, in any one colour."""
    pixels = pixels or bgi.snapshot().pixels
    planes = [pixels.translate(bytes(c == color for c in range(256))) for color in set(pixels)]
    for size in sizes:
        face, page = BitmapFace(size), Page(480)
        face.draw(page, 0, 0, text, False, Pen(1))
        rows = [
            page.read_block(0, y, min(face.width(text), 640), 1) for y in range(face.height(text))
        ]
        anchor = max(range(len(rows)), key=lambda y: rows[y].count(b"\0\1"))
        for plane in planes if any(rows[anchor]) else ():
            at = -1
            while (at := plane.find(rows[anchor], at + 1)) >= 0:
                if all(
                    plane.startswith(row, at + 640 * (y - anchor)) for y, row in enumerate(rows)
                ):
                    return True
    return False


def sees(*texts):
    def check():
        assert [text for text in texts if not shows(text)] == []

    return check


def steps_are(count):
    def check():
        gauge = b"".join(bgi.snapshot().pixels[y * 640 : (y + 1) * 640] for y in range(55, 76))
        panel = bytes(color if at % 640 > 498 else 0 for at, color in enumerate(gauge))
        assert shows(f" {count}", panel, sizes=[2])

    return check


def board():
    pixels = bgi.snapshot().pixels
    return b"".join(pixels[y * 640 : y * 640 + 494] for y in range(24, 456))


def lit():
    return {(at % 640, at // 640) for at, color in enumerate(bgi.snapshot().pixels) if color}


def interrupt(number, ax, bx=0, cx=0, dx=0):
    r = bgi.REGS()
    r.x.ax, r.x.bx, r.x.cx, r.x.dx = ax, bx, cx, dx
    bgi.int86(number, r, r)
    return r.x.ax, r.x.bx, r.x.cx, r.x.dx
