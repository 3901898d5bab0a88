"""How a maze is built: the three steps, the two arrays, and the four cases of step 3."""

from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze import Cell, solve

from ..draw.maze import draw_entrance, draw_exit, draw_links, draw_walls
from ..draw.widgets import centre, clear_screen, draw_title, paint, write
from ..language import tr
from ..view import View
from .film import Frame, Lesson, draw_caption, draw_numbers, half_view, wide_digits
from .moments import Event, Moment, caption, moments_of

CURRENT, CANDIDATE, NEW, EXTENDABLE, SPENT = YELLOW, LIGHTMAGENTA, RED, GREEN, BLUE
BEATS = {Event.DEAD_END: 2, Event.JUMP: 2, Event.ANSWER: 12, Event.DONE: 6, Event.ONE_PATH: 20}
NOTES_TOP, NOTE_HEIGHT = 287, 17


def make_frames(width: int, height: int, number: int) -> list[Frame]:
    return [
        Frame(moment, BEATS.get(moment.event, 1), asks=moment.event == Event.QUESTION)
        for moment in moments_of(width, height, number)
    ]


def draw_moment(moment: Moment) -> None:
    maze_view, marks_view = half_view(moment.maze, 0), half_view(moment.maze, 318)
    clear_screen()
    draw_title(tr("How a maze is built", "迷宫是怎样生成的"))
    draw_steps(moment.step)
    centre(64, tr("Maze array", "迷宫数组"), LIGHTCYAN, 2, 160)
    if moment.step:
        centre(64, tr("Mark array", "标记数组"), LIGHTCYAN, 2, 478)
        draw_arrays(moment, maze_view, marks_view)
        draw_legend()
        draw_cases(moment.case)
    else:
        draw_argument(moment, maze_view)
    draw_caption(caption(moment), LIGHTMAGENTA if moment.event == Event.QUESTION else YELLOW)


def draw_steps(lit: int) -> None:
    english = "Step 1: pick a cell", "Step 2: mark it", "Step 3: extend or pick"
    for step, text in enumerate(
        tr(english, ("第1步 任选一格", "第2步 做标记", "第3步 延伸或另选")), 1
    ):
        left = 8 + 209 * (step - 1)
        paint(left, 28, left + 205, 50, YELLOW if step == lit else BLUE)
        centre(40, text, BLACK if step == lit else LIGHTGRAY, tr(1, 2), left + 103)


def draw_arrays(moment: Moment, maze_view: View, marks_view: View) -> None:
    colors = cell_colors(moment)
    setcolor(DARKGRAY)
    for cell, color in colors.items():
        left, top = maze_view.corner(cell)
        paint(left, top, left + maze_view.size, top + maze_view.size, color)
        paint(*marks_view.floor(cell, 1), color)
        rectangle(*marks_view.floor(cell))
    draw_walls(moment.maze, maze_view, colors, colors=(DARKGRAY, BLACK, BLACK))
    draw_walls(moment.maze, maze_view, colors, moment.marked, (WHITE, WHITE, LIGHTGRAY))
    for (x, y), color in colors.items():
        draw_digit(maze_view, (x, y), moment.maze.cells[y][x], color)
        draw_digit(marks_view, (x, y), int((x, y) in moment.marked), color)
    draw_numbers(maze_view)
    draw_numbers(marks_view)


def cell_colors(moment: Moment) -> dict[Cell, int]:
    colors = {cell: SPENT if cell in moment.marked else BLACK for cell in moment.maze.all_cells()}
    colors |= dict.fromkeys(moment.extendable, EXTENDABLE)
    colors |= dict.fromkeys(moment.candidates, CANDIDATE)
    for cell, color in (moment.current, CURRENT), (moment.new, NEW):
        if cell:
            colors[cell] = color
    return colors


def draw_digit(view: View, cell: Cell, digit: int, ground: int) -> None:
    (x, y), size = view.middle(cell), 2 if view.size >= 26 else 1
    ink = {BLACK: DARKGRAY, CURRENT: BLACK, CANDIDATE: BLACK}.get(ground, WHITE)
    paint(x - 4 * size, y - 4 * size, x + 4 * size, y + 4 * size, ground)
    centre(y + 1, str(digit), ink, size, x)


def draw_legend() -> None:
    entries = [
        (CURRENT, tr("Current cell", "当前格子")),
        (CANDIDATE, tr("Candidates", "候选格子")),
        (NEW, tr("New cell", "新格子")),
        (EXTENDABLE, tr("Extendable", "可延伸格子")),
        (SPENT, tr("Not extendable", "不可延伸格子")),
    ]
    for row, (color, label) in enumerate(entries):
        top = NOTES_TOP + NOTE_HEIGHT * row
        paint(16, top + 2, 28, top + 14, color)
        write(36, top + 9, label, WHITE)


def draw_cases(lit: int) -> None:
    english = [
        "The four cases of step 3. The new cell is:",
        "1 left:  the new cell becomes 2",
        "2 above: the new cell becomes 1",
        "3 right: the current cell becomes 2, or 3 if not 0",
        "4 below: the current cell becomes 1, or 3 if not 0",
    ]
    chinese = [
        "第3步的四种情况，新格子在：",
        "1．左边：新格子变为2",
        "2．上边：新格子变为1",
        "3．右边：当前格子变为2，原来不是0则变为3",
        "4．下边：当前格子变为1，原来不是0则变为3",
    ]
    for case, text in enumerate(tr(english, chinese)):
        top, is_lit = NOTES_TOP + NOTE_HEIGHT * case, case == lit != 0
        paint(204, top, 631, top + NOTE_HEIGHT - 1, YELLOW if is_lit else BLACK)
        write(212, top + 9, wide_digits(text), BLACK if is_lit else WHITE if case else LIGHTCYAN)


def draw_argument(moment: Moment, view: View) -> None:
    maze, cells = moment.maze, moment.maze.all_cells()
    draw_walls(maze, view, cells)
    draw_numbers(view)
    if moment.event == Event.ONE_PATH:
        links = [(cell, way) for cell in cells for way in maze.ways_from(cell)]
        draw_links(view, links, GREEN, view.size * 5 // 16)
    else:
        path = solve(maze, (maze.width - 1, 0), (maze.width // 2 - 1, maze.height // 2))
        draw_links(view, pairwise(path), GREEN, view.size * 5 // 16)
        draw_entrance(view, path[0])
        draw_exit(view, path[-1])
    english = [
        "Each opening joins one unmarked cell to",
        "the marked ones, like a new leaf on a",
        "tree. That can never close a loop, so",
        "there is at most one path.",
        "",
        "Building stops only when every cell is",
        "marked and joined, so there is at least",
        "one path.",
    ]
    chinese = [
        "每打通一面墙，都是把一个未标记的格子",
        "接到已标记的格子上，就像树上长出新叶，",
        "不会形成回路，所以路径至多一条。",
        "",
        "所有格子都标记、都连通之后才停止，",
        "所以路径至少一条。",
    ]
    for row, text in enumerate(tr(english, chinese)):
        write(314, 104 + 24 * row, text, WHITE)


LESSON = Lesson(make_frames, draw_moment)
