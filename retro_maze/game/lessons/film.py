"""A lesson is a film: a list of frames, worked out beforehand, and a way to draw one."""

from collections.abc import Callable
from typing import Any, NamedTuple

from retro_maze.bgi import *
from retro_maze.maze import Maze

from ..draw.widgets import centre, draw_frames
from ..view import View

VIEW_TOP, VIEW_WIDTH, VIEW_HEIGHT, LARGEST_CELL = 66, 288, 216, 48


class Frame(NamedTuple):
    picture: Any  # what the lesson's `draw` takes
    beats: int = 1  # how long it stays when the film runs by itself


class Lesson(NamedTuple):
    make_frames: Callable[[int, int, int], list[Frame]]  # from a width, a height and a number
    draw: Callable[[Any], None]
    usual_size: tuple[int, int] = (8, 6)
    largest_size: tuple[int, int] = (16, 12)
    gives_answer: bool = False
    starts_at_end: bool = False


def half_view(maze: Maze, left: int) -> View:
    size = min(VIEW_WIDTH // maze.width, VIEW_HEIGHT // maze.height, LARGEST_CELL)
    left += (VIEW_WIDTH - size * maze.width) // 2
    top = VIEW_TOP + (VIEW_HEIGHT - size * maze.height) // 2
    return View(left, top, size, maze.width, maze.height)


def draw_caption(headline: str, detail: str, color: int) -> None:
    draw_frames(8, 362, 631, 446)
    centre(390, headline, color, 2)
    centre(420, detail, WHITE)
