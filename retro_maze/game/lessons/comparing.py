"""Four ways to build a maze, side by side, and why their mazes feel different."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from retro_maze.bgi import *
from retro_maze.maze import Maze, rivals, solve

from ..draw.maze import draw_links, draw_walls
from ..draw.widgets import centre, clear_screen, draw_title, paint, write
from ..language import tr
from ..view import View
from .film import Frame, Lesson, wide_digits

WAYS = rivals.authors_way, rivals.depth_first, rivals.prim, rivals.wilson
COLUMN, MAZE_WIDTH, MAZE_TOP, MAZE_HEIGHT = 158, 144, 58, 192
MOST_FRAMES = 64
SAMPLE = 20  # mazes behind each average


class Race(NamedTuple):
    width: int
    height: int
    openings: list[list[rivals.Opening]]  # those of each way
    made: int  # how many of them so far


class Figures(NamedTuple):
    dead_ends: float
    path: float


def make_frames(width: int, height: int, number: int) -> list[Frame]:
    # With the same dice, depth-first would copy the author's way up to its first dead end.
    openings = [way(width, height, number + n) for n, way in enumerate(WAYS)]
    total = width * height - 1
    counts = [*range(0, total, total // MOST_FRAMES + 1), total]
    return [
        Frame(Race(width, height, openings, made), gives_answer=made == total) for made in counts
    ]


def figures_of(maze: Maze) -> Figures:
    return Figures(rivals.dead_end_share(maze), len(solve(maze, *maze.corners)) - 1)


@lru_cache(maxsize=4)
def averages(width: int, height: int) -> list[Figures]:
    means = []
    for way in WAYS:
        mazes = (rivals.maze_of(width, height, way(width, height, n)) for n in range(SAMPLE))
        dead_ends, paths = zip(*map(figures_of, mazes), strict=True)
        means.append(Figures(sum(dead_ends) / SAMPLE, sum(paths) / SAMPLE))
    return means


def draw_race(race: Race) -> None:
    means = averages(race.width, race.height)
    clear_screen()
    draw_title(tr("Four ways to build", "四种生成方法"))
    for column, (name, *notes) in enumerate(descriptions()):
        left, made = 10 + COLUMN * column, race.openings[column][: race.made]
        maze = rivals.maze_of(race.width, race.height, made)
        centre(42, name, LIGHTCYAN if column else YELLOW, tr(1, 2), left + MAZE_WIDTH // 2)
        is_done = len(made) == len(race.openings[column])
        draw_maze(maze, left, made, is_done)
        if is_done:
            draw_figures(left, figures_of(maze), means[column], race.width * race.height)
        for row, note in enumerate(notes):
            write(left, 384 + 18 * row, note, WHITE)
    paint(10, 441, 17, 448, RED)
    key = f"dead end   (in brackets: the mean of {SAMPLE} mazes of this size)"
    key = tr(key, f"死胡同　（括号内是同样大小的 {SAMPLE} 个迷宫的平均值）")
    write(24, 445, wide_digits(key), LIGHTGRAY)


def draw_maze(maze: Maze, left: int, made: list[rivals.Opening], is_done: bool) -> None:
    size = min(MAZE_WIDTH // maze.width, MAZE_HEIGHT // maze.height)
    left += (MAZE_WIDTH - size * maze.width) // 2
    view = View(left, MAZE_TOP + (MAZE_HEIGHT - size * maze.height) // 2, size, *maze.corners[1])
    marked = {cell for opening in made for cell in opening}
    for cell in maze.all_cells():
        if cell not in marked:
            paint(*view.floor(cell), DARKGRAY, INTERLEAVE_FILL)
        elif is_done and len(maze.ways_from(cell)) == 1:
            paint(*view.floor(cell, size // 5), RED)
    draw_walls(maze, view, maze.all_cells(), marked)
    if is_done:
        draw_links(view, pairwise(solve(maze, *maze.corners)), LIGHTGREEN, size // 3)
    elif made:
        paint(*view.floor(made[-1][1]), YELLOW)


def draw_figures(left: int, figures: Figures, mean: Figures, cells: int) -> None:
    dead_ends = tr("Dead ends", "死胡同"), f"{figures.dead_ends:.0%}", f"{mean.dead_ends:.0%}"
    path = tr("Path", "路径步数"), f"{figures.path:.0f}", f"{mean.path:.0f}"
    gauges = (dead_ends, figures.dead_ends, RED), (path, figures.path / cells, GREEN)
    for row, ((label, value, usual), share, color) in enumerate(gauges):
        y = 270 + 54 * row
        write(left, y, label, LIGHTGRAY)
        write(left, y + 19, value, WHITE, 2)
        write(left + MAZE_WIDTH, y + 19, f"({usual})", LIGHTGRAY, 1, RIGHT_TEXT)
        paint(left, y + 30, left + MAZE_WIDTH, y + 36, DARKGRAY)
        paint(left, y + 30, left + int(MAZE_WIDTH * min(1.6 * share, 1)), y + 36, color)


def descriptions() -> list[tuple[str, ...]]:
    return tr(
        [
            ("The author's way", "Wanders, and jumps", "at a dead end:", "winding branches."),
            ("Depth-first", "Wanders, and backs", "up at a dead end:", "one long snake."),
            ("Prim's", "Grows anywhere at", "its edge: stubs,", "and a direct path."),
            ("Wilson's", "Joins aimless", "walks: each maze", "is as likely."),
        ],
        [
            ("作者的方法", "一路向前，遇死胡同", "就另选一格：", "岔路又弯又长。"),
            ("深度优先", "一路向前，遇死胡同", "就往回退：", "像一条长蛇。"),
            ("Prim", "在边缘各处生长：", "短岔路很多，", "路径很直。"),
            ("Wilson", "把随机漫步接起来：", "每一种迷宫", "出现的机会相等。"),
        ],
    )


LESSON = Lesson(make_frames, draw_race, (12, 16), (24, 32), starts_at_end=True)
