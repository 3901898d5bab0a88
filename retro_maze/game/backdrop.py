"""The maze that stands behind the welcome screen and the menu."""

from functools import cache
from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze import Cell, Maze, generate, solve

from .view import View, all_cells, draw_entrance, draw_exit, draw_links, draw_walls

BACKDROP = View(7, 6, 26, 24, 17)
BACKDROP_NUMBER = 1988


def draw_backdrop() -> None:
    maze, path = backdrop_maze()
    cleardevice()
    draw_walls(maze, BACKDROP, all_cells(maze), colors=(LIGHTBLUE, BLUE, BLUE))
    draw_links(BACKDROP, pairwise(path), GREEN, 10)
    draw_entrance(BACKDROP, path[0])
    draw_exit(BACKDROP, path[-1])


@cache
def backdrop_maze() -> tuple[Maze, list[Cell]]:
    maze = generate(BACKDROP.columns, BACKDROP.rows, BACKDROP_NUMBER)
    return maze, solve(maze, *maze.corners)
