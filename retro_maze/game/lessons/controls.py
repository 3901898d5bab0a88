"""The keys of a lesson: a step each, either way, or running by itself."""

from retro_maze import storage
from retro_maze.maze import Recipe, generate

from ..draw.widgets import Hint, draw_aside, draw_keys
from ..input import get_key
from ..keys import *
from ..language import tr
from ..rounds import random_number
from ..screens.forms import ask_for_example
from ..screens.help import do_common_key
from ..state import Game
from .film import Lesson

STEP_MS = 1600, 800, 400, 160, 50


class Pace:
    def __init__(self) -> None:
        self.is_running = False
        self.speed = 2  # an index into STEP_MS


def show_film(game: Game, lesson: Lesson) -> None:
    recipe: Recipe | None = Recipe(*lesson.usual_size, random_number())
    pace = Pace()
    while recipe:
        recipe = show_example(game, lesson, recipe, pace)


def show_example(game: Game, lesson: Lesson, recipe: Recipe, pace: Pace) -> Recipe | None:
    """Returns the example to show next, or None to leave."""
    frames = lesson.make_frames(recipe.width, recipe.height, recipe.number)
    last = len(frames) - 1
    at = last if lesson.starts_at_end else 0
    while True:
        lesson.draw(frames[at].picture)
        draw_aside(f"{recipe.width}x{recipe.height} #{recipe.number}")
        draw_film_keys(pace, at == last)
        if lesson.gives_answer and at == last:
            maze = generate(recipe.width, recipe.height, recipe.number)
            storage.mark_shown(game.folder, recipe.puzzle(maze), game.player.name)
        is_timed = pace.is_running and at < last
        key = get_key(game, frames[at].beats * STEP_MS[pace.speed] if is_timed else None)
        if key == NO_KEY:
            at += 1
            pace.is_running = not frames[at].asks
        elif key in (VK_RIGHT, VK_SPACE, VK_CLICK):
            at, pace.is_running = min(at + 1, last), False
        elif key in (VK_LEFT, VK_BACKSPACE):
            at, pace.is_running = max(at - 1, 0), False
        elif key in (VK_HOME, VK_END):
            at, pace.is_running = 0 if key == VK_HOME else last, False
        elif key == VK_ENTER and at == last:
            at, pace.is_running = 0, True
        elif key == VK_ENTER:
            pace.is_running = not pace.is_running
        elif key == VK_UP:
            pace.speed = min(pace.speed + 1, len(STEP_MS) - 1)
        elif key == VK_DOWN:
            pace.speed = max(pace.speed - 1, 0)
        elif key == VK_N:
            return Recipe(recipe.width, recipe.height, random_number())
        elif key == VK_T and (typed := ask_for_example(game, recipe, lesson.largest_size)):
            pace.is_running = False
            return typed
        elif key in COMMON_KEYS:
            do_common_key(game, key, film_keys())
        elif key == VK_ESC:
            return None


def film_keys() -> list[Hint]:
    return [
        Hint("► Space", tr("One step on", "下一步"), VK_RIGHT),
        Hint("◄ Bksp", tr("One step back", "上一步"), VK_LEFT),
        Hint("Home", tr("To the beginning", "回到开头"), VK_HOME),
        Hint("End", tr("To the end", "跳到结尾"), VK_END),
        Hint("Enter", tr("Run by itself, or stop", "自动播放，或停下"), VK_ENTER),
        Hint("▲", tr("Run faster", "播放快一些"), VK_UP),
        Hint("▼", tr("Run slower", "播放慢一些"), VK_DOWN),
        Hint("N", tr("Another example", "换一个例子"), VK_N),
        Hint("T", tr("Type in an example's size and number", "自定义例子的大小和编号"), VK_T),
        Hint("Esc", tr("Back to the menu", "回到菜单"), VK_ESC),
    ]


def draw_film_keys(pace: Pace, is_last: bool) -> None:
    enter = tr("Stop", "停下") if pace.is_running else tr("Run", "自动")
    draw_keys(
        [
            Hint("◄", tr("Back", "上一步"), VK_LEFT),
            Hint("►", tr("Step", "下一步"), VK_RIGHT),
            Hint("Enter", tr("Replay", "重放") if is_last else enter, VK_ENTER),
            Hint("▼", tr("Slow", "慢"), VK_DOWN),
            Hint("▲", tr("Fast", "快"), VK_UP),
            Hint("N", tr("New", "换一个"), VK_N),
            Hint("F1", tr("Keys", "按键"), VK_F1),
            Hint("Esc", tr("Menu", "菜单"), VK_ESC),
        ]
    )
