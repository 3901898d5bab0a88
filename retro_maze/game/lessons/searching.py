"""How the path is found: forward while there is a way, back from each dead end."""

from itertools import pairwise
from typing import NamedTuple

from retro_maze.bgi import *
from retro_maze.maze import Cell, Maze, generate, search
from retro_maze.maze.notation import cell_text

from ..draw.maze import draw_entrance, draw_exit, draw_links, draw_player, draw_walls
from ..draw.widgets import centre, clear_screen, draw_title, paint, write
from ..language import tr
from ..view import View
from .film import Frame, Lesson, draw_caption, draw_numbers, half_view

TABLE_LEFT, TABLE_COLUMNS, TABLE_ROWS = 324, 4, 12
BEATS = {"dead end": 3, "found": 3}


class Step(NamedTuple):
    maze: Maze
    move: str
    path: list[Cell]
    tried: frozenset[Cell]


def make_frames(width: int, height: int, number: int) -> list[Frame]:
    maze, frames, tried = generate(width, height, number), [], frozenset[Cell]()
    for move, path in search(maze, *maze.corners):
        tried |= {path[-1]}
        frames.append(Frame(Step(maze, move, path.copy(), tried), BEATS.get(move, 1)))
    return [*frames, Frame(Step(maze, "stored", path, frozenset()))]


def draw_step(step: Step) -> None:
    maze, move, path, tried = step
    view = half_view(maze, 0)
    clear_screen()
    draw_title(tr("How the path is found", "路径是怎样找到的"))
    centre(46, tr("Maze", "迷宫"), LIGHTCYAN, 2, 160)
    centre(46, tr("path[i] = x,y", "路径数组 x,y"), LIGHTCYAN, 2, 478)
    for cell in tried.difference(path):
        paint(*view.floor(cell, view.size // 12), RED, XHATCH_FILL)
    draw_walls(maze, view, maze.all_cells())
    draw_numbers(view)
    if move == "stored":
        draw_numbered_path(view, path)
    else:
        draw_links(view, pairwise(path), GREEN, view.size * 5 // 16)
        draw_entrance(view, path[0])
        draw_exit(view, maze.corners[1])
        if move == "dead end":
            paint(*view.floor(path[-1]), RED)
        draw_player(view, path[-1])
        paint(16, 300, 31, 315, RED, XHATCH_FILL)
        write(38, 308, tr("Tried, and leads nowhere", "试过，走不通"), LIGHTGRAY)
    draw_table(path)
    draw_caption(caption(move, path), LIGHTRED if move in ("dead end", "back") else YELLOW)


def draw_numbered_path(view: View, path: list[Cell]) -> None:
    draw_links(view, pairwise(path), GREEN, view.size // 12)
    for index, cell in enumerate(path):
        x, y = view.middle(cell)
        centre(y, str(index if view.size >= 24 else index % 10), WHITE, 1, x - 1)


def draw_table(path: list[Cell]) -> None:
    """A long path's first columns scroll out of sight."""
    hidden = TABLE_ROWS * max((len(path) - 1) // TABLE_ROWS + 1 - TABLE_COLUMNS, 0)
    for index, cell in enumerate(path[hidden:], hidden):
        column, row = divmod(index - hidden, TABLE_ROWS)
        x, y = TABLE_LEFT + 78 * column, 75 + 18 * row
        paint(x, y - 8, x + 74, y + 7, GREEN if index == len(path) - 1 else BLUE)
        write(x + 26, y, str(index), LIGHTCYAN, 1, RIGHT_TEXT)
        write(x + 33, y, cell_text(cell), WHITE)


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


LESSON = Lesson(make_frames, draw_step, gives_answer=True)
