"""Making the maze for a new round, with a progress bar if that takes a while."""

from retro_maze.bgi import *
from retro_maze.maze import Builder, Puzzle, Recipe

from .board import draw_dialog
from .keys import VK_CTRL_C, VK_ESC, read_key
from .language import tr
from .ui import MIDDLE, centre, draw_page, paint

STEPS_BETWEEN_LOOKS = 4000


def random_number() -> int:
    return 256 * random(256) + random(256)  # one rand() has only 15 bits


def build_puzzle(recipe: Recipe) -> Puzzle | None:
    """None if the player cancels."""
    builder = Builder(recipe.width, recipe.height, recipe.number)
    for step, _ in enumerate(builder.steps(), 1):
        if step % STEPS_BETWEEN_LOOKS == 0:
            draw_building(recipe, builder.marked_count / (recipe.width * recipe.height))
            if is_cancelled():
                return None
    return recipe.puzzle(builder.maze)


def is_cancelled() -> bool:
    """Any other key is left waiting, as the first move in the maze."""
    return bioskey(1) in (VK_ESC, VK_CTRL_C) and read_key() == VK_ESC


def draw_building(recipe: Recipe, share: float) -> None:
    draw_page(tr("Maze Adventure", "迷宫探险"), [("Esc", tr("Cancel", "取消"))])
    top = draw_dialog(130, MIDDLE)
    centre(top + 35, tr("Building", "正在生成") + f" {recipe.width}x{recipe.height}", GREEN, 2)
    setcolor(WHITE)
    rectangle(168, top + 60, 472, top + 82)
    paint(170, top + 62, 170 + int(300 * share), top + 80, GREEN)
    centre(top + 103, f"{share:.0%}", YELLOW, 2)
