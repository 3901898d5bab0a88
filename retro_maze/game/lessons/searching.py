"""How the path is found: forward while there is a way, back from each dead end."""

from functools import partial
from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze import Cell, Maze, generate, search
from retro_maze.maze.notation import cell_text

from ..building import random_number
from ..language import tr
from ..state import Game
from ..ui import centre, draw_title, paint, write
from ..view import all_cells, draw_entrance, draw_exit, draw_links, draw_player, draw_walls
from .building import HEIGHT, WIDTH
from .building import MAZE_VIEW as VIEW
from .pace import Pace, draw_caption, hold

TABLE_LEFT, TABLE_ROWS = 328, 12
BEATS = {"dead end": 3, "found": 3}


def show_searching(game: Game) -> None:
    pace = Pace()
    while not pace.has_left:
        watch_searching(game, pace, random_number())


def watch_searching(game: Game, pace: Pace, number: int) -> None:
    maze = generate(WIDTH, HEIGHT, number)
    tried: set[Cell] = set()
    path: list[Cell] = []
    for move, path in search(maze, *maze.corners):
        tried.add(path[-1])
        if not hold(game, pace, partial(draw_search, maze, move, path, tried), BEATS.get(move, 1)):
            return
    hold(game, pace, partial(draw_search, maze, "stored", path, set()), 0)


def draw_search(maze: Maze, move: str, path: list[Cell], tried: set[Cell]) -> None:
    cleardevice()
    draw_title(tr("How the path is found", "路径是怎样找到的"))
    centre(46, tr("Maze", "迷宫"), LIGHTCYAN, 2, 160)
    centre(46, tr("path[i] = x,y", "路径数组 x,y"), LIGHTCYAN, 2, 478)
    for cell in tried.difference(path):
        paint(*VIEW.floor(cell, 3), RED, XHATCH_FILL)
    draw_walls(maze, VIEW, all_cells(maze))
    if move == "stored":
        draw_numbered_path(path)
    else:
        draw_links(VIEW, pairwise(path), GREEN, 12)
        draw_entrance(VIEW, path[0])
        draw_exit(VIEW, maze.corners[1])
        if move == "dead end":
            paint(*VIEW.floor(path[-1]), RED)
        draw_player(VIEW, path[-1])
        paint(16, 300, 31, 315, RED, XHATCH_FILL)
        write(38, 308, tr("Tried, and leads nowhere", "试过，走不通"), LIGHTGRAY)
    draw_table(path)
    draw_caption(*caption(move, path), LIGHTRED if move in ("dead end", "back") else YELLOW)


def draw_numbered_path(path: list[Cell]) -> None:
    draw_links(VIEW, pairwise(path), GREEN, 4)
    for index, cell in enumerate(path):
        x, y = VIEW.middle(cell)
        centre(y, str(index), WHITE, 1, x - 1)


def draw_table(path: list[Cell]) -> None:
    for index, cell in enumerate(path):
        column, row = divmod(index, TABLE_ROWS)
        x, y = TABLE_LEFT + 76 * column, 75 + 18 * row
        paint(x, y - 8, x + 71, y + 7, GREEN if index == len(path) - 1 else BLUE)
        write(x + 22, y, str(index), LIGHTCYAN, 1, RIGHT_TEXT)
        write(x + 38, y, cell_text(cell), WHITE)


def caption(move: str, path: list[Cell]) -> tuple[str, str]:
    cell, steps = cell_text(path[-1]), len(path) - 1
    captions = {
        "start": tr(
            ("Start at the entrance", "It is the first cell of the path."),
            ("从入口出发", "入口是路径的第一格。"),
        ),
        "advance": tr(
            (
                "Forward",
                f"Take the first untried way (left, up, right, down). Add {cell} to the path.",
            ),
            ("前进", f"按左、上、右、下选第一条没试过的路，把 {cell} 加入路径。"),
        ),
        "dead end": tr(
            ("Dead end!", f"No untried way leads on from {cell}."),
            ("死胡同！", f"{cell} 已经没有未试过的路。"),
        ),
        "back": tr(
            ("Backtrack", f"Take the last cell off the path, and look again from {cell}."),
            ("回溯", f"从路径中去掉最后一格，回到 {cell} 再找。"),
        ),
        "found": tr(
            ("The exit!", "Every wrong turn has been taken off the path again."),
            ("到达出口！", "走错的格子都已从路径中去掉。"),
        ),
        "stored": tr(
            (
                "The path as it is stored",
                f"An array of cells from entrance to exit: {steps} steps.",
            ),
            ("路径是这样保存的", f"一个从入口到出口的格子数组，共 {steps} 步。"),
        ),
    }
    return captions[move]
