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
from .film import Film, Lesson

STEP_MS = 1600, 800, 400, 160, 50


def show_film(game: Game, lesson: Lesson) -> None:
    recipe: Recipe | None = Recipe(*lesson.usual_size, random_number())
    film = Film()
    while recipe:
        recipe = show_example(game, lesson, recipe, film)


def show_example(game: Game, lesson: Lesson, recipe: Recipe, film: Film) -> Recipe | None:
    """Returns the example to show next, or None to leave."""
    film.frames = lesson.make_frames(recipe.width, recipe.height, recipe.number)
    film.at, is_given_away = len(film.frames) - 1 if lesson.starts_at_end else 0, False
    while True:
        frame, last = film.frames[film.at], len(film.frames) - 1
        lesson.draw(frame.picture)
        draw_aside(f"{recipe.width}x{recipe.height} #{recipe.number}")
        draw_film_keys(film, lesson.own_keys())
        if frame.gives_answer and not is_given_away:
            maze, is_given_away = generate(recipe.width, recipe.height, recipe.number), True
            storage.mark_shown(game.folder, recipe.puzzle(maze), game.player.name)
        is_timed = film.is_running and film.at < last
        key = get_key(game, frame.beats * STEP_MS[film.speed] if is_timed else None)
        if lesson.take_key(game, film, key):
            film.is_running = False
        elif key == NO_KEY:
            film.at += 1
            film.is_running = not film.frames[film.at].asks
        elif key in (VK_RIGHT, VK_SPACE, VK_CLICK):
            film.at, film.is_running = min(film.at + 1, last), False
        elif key in (VK_LEFT, VK_BACKSPACE):
            film.at, film.is_running = max(film.at - 1, 0), False
        elif key in (VK_HOME, VK_END):
            film.at, film.is_running = 0 if key == VK_HOME else last, False
        elif key == VK_ENTER and film.at == last:
            film.at, film.is_running = 0, True
        elif key == VK_ENTER:
            film.is_running = not film.is_running
        elif key == VK_UP:
            film.speed = min(film.speed + 1, len(STEP_MS) - 1)
        elif key == VK_DOWN:
            film.speed = max(film.speed - 1, 0)
        elif key == VK_N:
            return Recipe(recipe.width, recipe.height, random_number())
        elif key == VK_T and (typed := ask_for_example(game, recipe, lesson.largest_size)):
            film.is_running = False
            return typed
        elif key in COMMON_KEYS:
            do_common_key(game, key, [*lesson.own_keys(), *film_keys()])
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


def draw_film_keys(film: Film, own_keys: list[Hint]) -> None:
    enter = tr("Stop", "停下") if film.is_running else tr("Run", "自动")
    is_last = film.at == len(film.frames) - 1
    speeds = [Hint("▼", tr("Slow", "慢"), VK_DOWN), Hint("▲", tr("Fast", "快"), VK_UP)]
    draw_keys(
        [
            Hint("◄", tr("Back", "上一步"), VK_LEFT),
            Hint("►", tr("Step", "下一步"), VK_RIGHT),
            Hint("Enter", tr("Replay", "重放") if is_last else enter, VK_ENTER),
            *(own_keys or speeds),
            Hint("N", tr("New", "换一个"), VK_N),
            Hint("F1", tr("Keys", "按键"), VK_F1),
            Hint("Esc", tr("Menu", "菜单"), VK_ESC),
        ]
    )
