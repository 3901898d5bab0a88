"""The adventure's end: out of the maze at sunrise, with the treasure."""

from math import cos, pi, sin

from retro_maze.bgi import *
from retro_maze.maze import generate
from retro_maze.maze.levels import COLORS, LAST_DEPTH
from retro_maze.maze.quest import MOST_STARS

from ..language import tr
from ..view import View
from .maze import draw_walls
from .sprites import box_around, draw_firework, draw_gem, draw_hero, draw_key, draw_star
from .widgets import *

HORIZON = 290
SKY = (  # bands from the top: where each ends, its colour and its fill
    (120, BLACK, SOLID_FILL),
    (160, BLUE, INTERLEAVE_FILL),
    (200, BLUE, SOLID_FILL),
    (230, MAGENTA, SOLID_FILL),
    (255, RED, SOLID_FILL),
    (HORIZON, LIGHTRED, SOLID_FILL),
)
FIREWORKS = (
    (90, 130, LIGHTGREEN),
    (550, 120, LIGHTMAGENTA),
    (190, 190, YELLOW),
    (460, 180, LIGHTCYAN),
)
FIREWORK_FRAMES = 9  # from one to the next
WALKING_FRAMES = 40


def draw_ending(name: str, stars: tuple[int, ...], frame: int) -> None:
    clear_screen()
    draw_sky(min(frame, WALKING_FRAMES))
    for n, (x, y, color) in enumerate(FIREWORKS):
        age = (frame - n * FIREWORK_FRAMES) % (len(FIREWORKS) * FIREWORK_FRAMES)
        draw_firework(x, y, age, color)
    draw_land()
    draw_chest(420, 330, gems=sum(stars) // 4)
    x, y = 150 + 4 * min(frame, WALKING_FRAMES), 348 - abs(frame % 8 - 4) * 2
    draw_hero(box_around(x, y, 16))
    behind = tr("Twenty mazes lie behind you.", "二十座迷宫都已在你身后。")
    draw_tally(tr("Daylight!", "重见天日！"), name, behind, stars)


def draw_tally(title: str, name: str, moral: str, stars: tuple[int, ...]) -> None:
    """The words above an ending's picture, and the stars below it."""
    paint(130, 14, 510, 106, BLACK)
    overprint(MIDDLE, 40, title, 4)
    english = f"Well done, {name}." if name else "Well done."
    centre(74, tr(english, f"{name}，好样的！" if name else "好样的！"), WHITE, 2)
    centre(96, moral, LIGHTCYAN)
    paint(0, 384, 639, KEYS_TOP - 1, BLACK)
    for depth, count in enumerate(stars):
        for star in range(MOST_STARS):
            draw_star(35 + 30 * depth, 416 - 12 * star, 6, star < count)
    centre(440, verdict(sum(stars)), YELLOW)
    draw_keys([any_key_hint(tr("To the map", "回到地图"))])


def verdict(total: int) -> str:
    most = MOST_STARS * LAST_DEPTH
    if total == most:
        return tr(
            f"All {most} stars. You are the Master of the Maze.",
            f"{most} 颗星全部到手，你是迷宫大师！",
        )
    english = f"{total} stars of {most}. The rest are still down there."
    return tr(english, f"得到 {total} 颗星，共 {most} 颗。其余的还在迷宫里等你。")


def draw_sky(rise: int) -> None:
    top = 0
    for bottom, color, fill in SKY:
        paint(0, top, 639, bottom, color, fill)
        top = bottom
    for n in range(90):
        putpixel(n * n * 37 % 640, n * 53 % 150, (WHITE, LIGHTGRAY)[n % 2])
    y = HORIZON + 30 - rise
    setcolor(YELLOW)
    setfillstyle(SOLID_FILL, YELLOW)
    fillellipse(MIDDLE, y, 56, 56)
    for ray in range(1, 12):
        dx, dy = cos(ray * pi / 12), -sin(ray * pi / 12)
        line(MIDDLE + 66 * dx, y + 66 * dy, MIDDLE + (66 + rise) * dx, y + (66 + rise) * dy)


def draw_land() -> None:
    setcolor(DARKGRAY)
    setfillstyle(SOLID_FILL, DARKGRAY)
    fillpoly(5, (420, HORIZON, 500, 236, 545, 262, 590, 222, 680, HORIZON))
    paint(0, HORIZON, 639, 383, GREEN)
    paint(140, 346, 470, 372, BROWN)
    # The tower, with a maze for its stonework, and the last door standing open.
    maze = generate(9, 12, LAST_DEPTH)
    paint(14, 190, 150, 372, BLUE)
    draw_walls(maze, View(14, 190, 15, 9, 12), maze.all_cells())
    for n in range(5):
        paint(14 + 30 * n, 176, 30 + 30 * n, 190, WHITE)
    paint(106, 322, 150, 372, BLACK)
    for n, color in enumerate(COLORS):
        draw_key(520 + 26 * (n % 2) * 2, 318 + 36 * (n // 2), 18, color)


def draw_chest(x: int, y: int, gems: int) -> None:
    for n in reversed(range(gems)):
        row, along = divmod(n, 5)
        draw_gem(x - 32 + 16 * along + 8 * (row % 2), y - 4 - 12 * row, 10)
    paint(x - 44, y, x + 44, y + 38, YELLOW)
    paint(x - 41, y + 3, x + 41, y + 35, RED)
    paint(x - 5, y + 3, x + 5, y + 18, YELLOW)
