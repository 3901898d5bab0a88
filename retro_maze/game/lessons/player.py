"""The keys of a lesson: a step each, either way, or running by itself."""

from collections.abc import Callable

from retro_maze import storage
from retro_maze.maze import Recipe, generate

from ..draw.widgets import Hint, back_hint, draw_aside, draw_keys
from ..input import get_key
from ..keys import *
from ..language import tr
from ..rounds import random_number
from ..screens.help import do_common_key
from ..state import Game
from .film import Lesson

STEP_MS = 1600, 800, 400, 160, 50


def show_page(game: Game, draw: Callable[[], None]) -> None:
    draw()
    while (key := get_key(game)) in COMMON_KEYS:
        do_common_key(game, key)
        draw()


def show_film(game: Game, lesson: Lesson) -> None:
    recipe = Recipe(*lesson.usual_size, random_number())
    frames, at = lesson.make_frames(recipe.width, recipe.height, recipe.number), 0
    is_running, speed = False, 2
    while True:
        is_last, another = at == len(frames) - 1, None
        lesson.draw(frames[at].picture)
        draw_aside(f"{recipe.width}x{recipe.height} #{recipe.number}")
        draw_film_keys(is_running, is_last, speed)
        if lesson.gives_answer and is_last:
            maze = generate(recipe.width, recipe.height, recipe.number)
            storage.mark_shown(game.folder, recipe.puzzle(maze))
        is_timed = is_running and not is_last
        key = get_key(game, frames[at].beats * STEP_MS[speed] if is_timed else None)
        if key == NO_KEY:
            at += 1
        elif key in (VK_SPACE, VK_RIGHT):
            at, is_running = min(at + 1, len(frames) - 1), False
        elif key == VK_N or (key == VK_ENTER and is_last):
            another = Recipe(recipe.width, recipe.height, random_number())
        elif key == VK_ENTER:
            is_running = not is_running
        elif key == VK_UP:
            speed = min(speed + 1, len(STEP_MS) - 1)
        elif key == VK_DOWN:
            speed = max(speed - 1, 0)
        elif key in COMMON_KEYS:
            do_common_key(game, key)
        elif key == VK_ESC:
            return
        if another:
            recipe = another
            frames, at = lesson.make_frames(recipe.width, recipe.height, recipe.number), 0


def draw_film_keys(is_running: bool, is_last: bool, speed: int) -> None:
    enter = tr("Stop", "停下") if is_running else tr("Run", "自动")
    draw_keys(
        [
            Hint("►", tr("Step", "单步"), VK_RIGHT),
            Hint("Enter", tr("Next", "下一个") if is_last else enter, VK_ENTER),
            Hint("▲▼", tr("Speed", "速度") + f" {speed + 1}", VK_UP),
            Hint("N", tr("New", "换一个"), VK_N),
            back_hint(),
        ]
    )
