"""Playing headless, and reading the screen from its pixels."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise, product
from pathlib import Path

from retro_maze import bgi, cli, storage
from retro_maze.bgi.machine import machine
from retro_maze.bgi.raster.page import Page, Pen
from retro_maze.bgi.raster.text import BitmapFace
from retro_maze.game.view import way_between
from retro_maze.maze import generate, solve
from retro_maze.maze.hunt import Hunt
from retro_maze.maze.levels import PLANS
from retro_maze.storage import courses
from retro_maze.storage.courses import Course, Standing, save_standing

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
        for index, step in enumerate(script, 1):
            if callable(step):
                step()
            elif isinstance(step, Iterator):  # its keys depend on what it sees
                yield from step
            else:
                *words, last = step.split() if isinstance(step, str) else step
                yield from words
                reached_end.append(index == len(script))
                yield last

    bgi.feed_keys(keys())
    assert cli.main(command.split()) == 0
    assert reached_end[-1], "the program ended before its script did"


def shows(text, pixels=None, sizes=(1, 2, 3, 4)):
    """Whether the text stands on the screen, in any one colour. Large Chinese may be bold."""
    pixels = pixels or bgi.snapshot().pixels
    planes = [pixels.translate(bytes(c == color for c in range(256))) for color in set(pixels)]
    for size, is_bold in product(sizes, {False, not text.isascii()}):
        face, page = BitmapFace(size), Page(640, 480)
        face.draw(page, 0, 0, text, False, Pen(1))
        if is_bold:
            face.draw(page, 1, 0, re.sub("[ -\u2e7f]", " ", text), False, Pen(1))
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
        gauge = b"".join(bgi.snapshot().pixels[y * 640 : (y + 1) * 640] for y in range(53, 72))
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


def time_is(text):
    def check():
        assert shows(f" {text}", part(499, 99, 632, 117), sizes=[2])

    return check


def lacks(text):
    def check():
        assert not shows(text)

    return check


def part(left, top, right, bottom):
    """The screen with all but a box blacked out."""
    pixels, rows = bgi.snapshot().pixels, range(top, bottom + 1)
    return b"".join(pixels[y * 640 + left : y * 640 + right + 1].ljust(640, b"\0") for y in rows)


def menu(label):
    """From anywhere in the menu, the keys that choose an entry: Down until its bar is green."""

    def keys():
        for _ in range(20):
            pixels = bgi.snapshot().pixels
            top = next(y for y in range(480) if pixels[y * 640 + 124 :][:8] == b"\2" * 8)
            if shows(label, part(124, top, 516, top + 29), sizes=[2]):
                yield "Enter"
                return
            yield "Down"
        raise AssertionError(f"the menu has no {label}")

    return keys()


def in_lessons(label):
    return chain(menu("Lessons"), menu(label))


def level_route(level, with_treasure=True):
    """The shortest way through a level: each side branch is cleared as the path passes it."""
    path = solve(level.maze, level.entrance, level.exit)
    wanted = [*level.keys.values(), *level.treasures * with_treasure]
    ways = [solve(level.maze, level.entrance, cell) for cell in wanted]
    # In this order the ways are a depth-first tour that leaves the one path for last.
    ways.sort(key=lambda way: [(cell in path, cell) for cell in way])
    route = [level.entrance]
    for way in [*ways, path]:
        route += solve(level.maze, route[-1], way[-1])[1:]
    return route


def corridor_keys(route, facing):
    compass, keys = ["Up", "Right", "Down", "Left"], []
    for way in keys_along(route):
        turn = (compass.index(way) - compass.index(facing)) % 4
        keys += [compass[turn]] * (turn > 0) + ["Up"]
        facing = way
    return keys


def first_facing(maze, cell=(0, 0)):
    return keys_along([cell, maze.ways_from(cell)[-1]])[0]


def level_keys(level, route=None):
    route = route or level_route(level)
    if PLANS[level.depth - 1].is_corridor:
        return corridor_keys(route, first_facing(level.maze))
    return keys_along(route)


def unlock(home, depth, stars=2, number=1):
    earned = (stars,) * (depth - 1) + (0,) * (21 - depth)
    save_stars(home, earned, number)
    save_standing(storage.Folder(home), Course("minotaur", number, ""), Standing(earned))


def move_to(hunt, cell):
    """A step, or on the player's own cell a wait. Returns its key."""
    way = way_between(hunt.position, cell)
    hunt.step(way) if any(way) else hunt.wait()
    return ARROWS.get(way, "Space")


def chase_keys(chase):
    """The keys of a shortest escape."""
    hunt, keys = Hunt(chase), []
    while not hunt.is_won:
        keys.append(move_to(hunt, hunt.best_move()))
    return keys


def screens_of(program, words):
    """The screen before each word of the script."""
    screens = []

    def script():
        for word in words:
            screens.append(bgi.snapshot())
            yield word

    machine.power_on()
    bgi.feed_keys(script())
    program()
    return screens


def save_stars(home, stars, number=1, player=""):
    course = courses.Course("adventures", number, player)
    courses.save_standing(storage.Folder(home), course, courses.Standing(stars))


def stored_standing(home, number=1, player=""):
    return courses.load_standing(storage.Folder(home), courses.Course("adventures", number, player))


def stored_round(home):
    folder = storage.Folder(home)
    return storage.load_round(folder, storage.load_player(folder).name)
