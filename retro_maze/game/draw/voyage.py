"""The end of the puzzles: the ship sails by night, and the Minotaur stays behind his wall."""

from retro_maze.bgi import *
from retro_maze.maze import generate
from retro_maze.maze.levels import LAST_DEPTH

from ..language import tr
from ..themes import LABYRINTH
from ..view import View
from .ending import draw_tally
from .maze import draw_walls
from .sprites import box_around, draw_hero, draw_minotaur, draw_shape
from .widgets import clear_screen, paint

HORIZON = 270
SAILING_FRAMES = 70
HULL = [(-1.1, -0.25), (-0.9, 0), (0.85, 0), (1.2, -0.35), (0.7, 0.35), (-0.7, 0.35)]
SAIL = [(-0.3, -1.55), (0.7, -1.55), (0.85, -0.95), (0.7, -0.35), (-0.3, -0.35), (-0.15, -0.95)]


def draw_voyage(name: str, stars: tuple[int, ...], frame: int) -> None:
    clear_screen()
    draw_night()
    draw_sea(frame)
    draw_island(stamp=frame // 6 % 2)
    draw_ship(320 + 2 * min(frame, SAILING_FRAMES), 326 + abs(frame // 3 % 6 - 3))
    moral = tr("He is still waiting behind that wall.", "他还在那堵墙后面等着呢。")
    draw_tally(tr("Set sail!", "扬帆起航！"), name, moral, stars)


def draw_night() -> None:
    paint(0, 200, 639, HORIZON, BLUE, INTERLEAVE_FILL)
    for n in range(120):
        putpixel(n * n * 41 % 640, n * 59 % 200, (WHITE, LIGHTGRAY)[n % 2])
    for x, color in (574, YELLOW), (560, BLACK):  # one disc hides most of the other
        setcolor(color)
        setfillstyle(SOLID_FILL, color)
        fillellipse(x, 100, 30, 30)


def draw_sea(frame: int) -> None:
    paint(0, HORIZON, 639, 383, BLUE)
    setcolor(LIGHTBLUE)
    for row in range(7):
        for wave in range(9):
            x = (80 * wave + 37 * row - frame * (row + 2) // 5) % 720 - 40
            arc(x, HORIZON + 4 + 15 * row, 215, 325, 6 + row)


def draw_island(stamp: int) -> None:
    setcolor(BROWN)
    setfillstyle(SOLID_FILL, BROWN)
    fillpoly(5, (0, 296, 200, 296, 236, 340, 170, 383, 0, 383))
    maze = generate(10, 6, LAST_DEPTH)
    draw_minotaur(box_around(100, 170 + 3 * stamp, 44))
    paint(10, 204, 192, 314, BLACK)
    draw_walls(maze, View(10, 204, 18, 10, 6), maze.all_cells(), colors=LABYRINTH.walls)


def draw_ship(x: int, y: int) -> None:
    paint(x + 14, y - 130, x + 17, y, BROWN)
    draw_shape(SAIL, x, y, 76, WHITE, LIGHTGRAY)
    draw_hero(box_around(x - 46, y - 15, 16))
    draw_shape(HULL, x, y, 76, RED, LIGHTRED)
