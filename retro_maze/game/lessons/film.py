"""A lesson is a film: a list of frames, worked out beforehand, and a way to draw one."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from retro_maze.bgi import *
from retro_maze.maze import Maze
from retro_maze.maze.notation import FIRST_CHINESE

from ..draw.spots import words
from ..draw.widgets import Hint, centre, draw_frames, write
from ..state import Game
from ..view import View

VIEW_TOP, VIEW_WIDTH, VIEW_HEIGHT, LARGEST_CELL = 90, 256, 192, 48
HALF_SCREEN = 320
WIDE_DIGITS = str.maketrans("0123456789", "０１２３４５６７８９")


class Frame(NamedTuple):
    picture: Any  # what the lesson's `draw` takes
    beats: int = 1  # how long it stays when the film runs by itself
    asks: bool = False  # it stops the film, so that there is time to think
    gives_answer: bool = False  # so that the maze can no longer rank


class Film:
    """A lesson's frames, and how far they have been shown."""

    def __init__(self) -> None:
        self.frames: list[Frame] = []
        self.at, self.is_running = 0, False
        self.speed = 2  # an index into STEP_MS


class Lesson(NamedTuple):
    make_frames: Callable[[int, int, int], list[Frame]]  # from a width, a height and a number
    draw: Callable[[Any], None]
    usual_size: tuple[int, int] = (8, 6)
    largest_size: tuple[int, int] = (16, 12)
    starts_at_end: bool = False
    own_keys: Callable[[], list[Hint]] = list  # beside those of any film
    take_key: Callable[[Game, Film, int], bool] = lambda *_: False  # true if it was one of its own


def half_view(maze: Maze, left: int) -> View:
    size = min(VIEW_WIDTH // maze.width, VIEW_HEIGHT // maze.height, LARGEST_CELL)
    left += (HALF_SCREEN - size * maze.width) // 2
    top = VIEW_TOP + (VIEW_HEIGHT - size * maze.height) // 2
    return View(left, top, size, maze.width, maze.height)


def draw_numbers(view: View) -> None:
    """Of the columns and the rows. Where two digits would touch the next, every other one."""
    for x in range(view.columns):
        if x < 10 or x % 2 == 0 or view.size >= 20:
            centre(view.top - 7, str(x), LIGHTGRAY, 1, view.middle((x, 0))[0])
    for y in range(view.rows):
        write(view.left - 4, view.middle((0, y))[1], str(y), LIGHTGRAY, 1, RIGHT_TEXT)


def draw_caption(lines: Sequence[str], color: int) -> None:
    headline, *details = lines
    words["caption"] = "\n".join(lines)
    draw_frames(8, 374, 631, 453)
    centre(402 - 5 * len(details), headline, color, 2)
    for row, detail in enumerate(details):
        centre(441 - 13 * len(details) + 20 * row, wide_digits(detail), WHITE)


def wide_digits(text: str) -> str:
    """Small Chinese is twice as tall as small digits, so beside it they take their wide forms."""
    if max(text) < FIRST_CHINESE:
        return text
    text = re.sub(r"(\d+),(\d+)", r"（\1，\2）", text)
    return re.sub(r" (?=[\d（])|(?<=[\d）]) ", "", text).translate(WIDE_DIGITS)
