"""How a maze is built: the real builder, watched step by step."""

from typing import NamedTuple

from retro_maze.bgi import *
from retro_maze.maze import Builder, Cell, Maze
from retro_maze.maze.notation import cell_text

from ..draw.maze import draw_walls
from ..draw.widgets import centre, clear_screen, draw_title, paint, write
from ..language import tr
from ..view import View
from .film import Frame, Lesson, draw_caption, half_view

CURRENT, EXTENDABLE, SPENT, DEAD_END = YELLOW, GREEN, BLUE, RED
JUMP_BEATS = 3


class Step(NamedTuple):
    """The builder's arrays, as they stand after one step."""

    rule: str
    before: Cell
    current: Cell
    maze: Maze
    marked: frozenset[Cell]
    extendable: list[Cell]


def make_frames(width: int, height: int, number: int) -> list[Frame]:
    builder, frames = Builder(width, height, number), []
    before, marked = (0, 0), frozenset[Cell]()
    for rule, current in builder.steps():
        maze, marked = Maze([row.copy() for row in builder.maze.cells]), marked | {current}
        step = Step(rule, before, current, maze, marked, builder.extendable)
        frames.append(Frame(step, JUMP_BEATS if rule == "jump" else 1))
        before = current
    return [*frames, Frame(step._replace(rule="done"))]


def draw_step(step: Step) -> None:
    maze_view, marks_view = half_view(step.maze, 16), half_view(step.maze, 334)
    clear_screen()
    draw_title(tr("How a maze is built", "迷宫是怎样生成的"))
    centre(46, tr("Maze array", "迷宫数组"), LIGHTCYAN, 2, 160)
    centre(46, tr("Mark array", "标记数组"), LIGHTCYAN, 2, 478)
    colors = cell_colors(step)
    setcolor(DARKGRAY)
    for cell, color in colors.items():
        left, top = maze_view.corner(cell)
        paint(left, top, left + maze_view.size, top + maze_view.size, color)
        paint(*marks_view.floor(cell, 1), color)
        rectangle(*marks_view.floor(cell))
    draw_walls(step.maze, maze_view, colors, colors=(DARKGRAY, BLACK, BLACK))
    draw_walls(step.maze, maze_view, colors, step.marked, (WHITE, WHITE, LIGHTGRAY))
    if step.rule == "jump":
        draw_jump(maze_view, step)
        draw_jump(marks_view, step)
    for (x, y), color in colors.items():
        draw_digit(maze_view, (x, y), step.maze.cells[y][x], color)
        draw_digit(marks_view, (x, y), int((x, y) in step.marked), color)
    draw_legend(step)
    draw_caption(*caption(step), LIGHTMAGENTA if step.rule == "jump" else YELLOW)


def cell_colors(step: Step) -> dict[Cell, int]:
    colors = {cell: SPENT if cell in step.marked else BLACK for cell in step.maze.all_cells()}
    colors |= dict.fromkeys(step.extendable, EXTENDABLE)
    if step.rule == "jump":
        colors[step.before] = DEAD_END
    if step.rule != "done":
        colors[step.current] = CURRENT
    return colors


def draw_digit(view: View, cell: Cell, digit: int, ground: int) -> None:
    (x, y), size = view.middle(cell), 2 if view.size >= 26 else 1
    paint(x - 4 * size, y - 4 * size, x + 4 * size, y + 4 * size, ground)
    centre(y + 1, str(digit), {BLACK: DARKGRAY, CURRENT: BLACK}.get(ground, WHITE), size, x)


def draw_jump(view: View, step: Step) -> None:
    setcolor(LIGHTMAGENTA)
    setlinestyle(SOLID_LINE, 0, THICK_WIDTH)
    line(*view.middle(step.before), *view.middle(step.current))
    circle(*view.middle(step.current), view.size // 2 + 1)
    setlinestyle(SOLID_LINE, 0, NORM_WIDTH)


def draw_legend(step: Step) -> None:
    entries = [
        (16, CURRENT, tr("Current cell", "当前格子")),
        (170, EXTENDABLE, tr("Extendable", "可延伸格子")),
        (324, SPENT, tr("Not extendable", "不可延伸格子")),
        (496, DEAD_END, tr("Dead end", "死胡同")),
    ]
    for x, color, label in entries:
        paint(x, 300, x + 15, 315, color)
        write(x + 22, 308, label, WHITE)
    definition = tr(
        "A cell is extendable when it is marked and has an unmarked neighbour.",
        "已标记、且上下左右还有未标记格子的，就是可延伸格子。",
    )
    write(16, 338, definition, LIGHTGRAY)
    write(624, 338, f"{len(step.marked)}/{len(step.maze.all_cells())}", LIGHTCYAN, 1, RIGHT_TEXT)


def caption(step: Step) -> tuple[str, str]:
    if step.rule == "start":
        return tr(
            ("Pick any cell", f"Cell {cell_text(step.current)} is the current cell. Mark it."),
            ("任选一个格子", f"格子 {cell_text(step.current)} 成为当前格子，给它做上标记。"),
        )
    if step.rule == "jump":
        count = len(step.extendable)
        return tr(
            (
                "Dead end: jump!",
                f"Not extendable, so pick one of all the extendable cells ({count}).",
            ),
            ("死胡同：另选一格", f"当前格子不可延伸，从全部 {count} 个可延伸格子中任选一个。"),
        )
    if step.rule == "done":
        return tr(
            ("The maze is finished", "No cell is extendable. The marks are thrown away."),
            ("迷宫完成", "已经没有可延伸格子，标记数组不再需要。"),
        )
    (x, y), (new_x, new_y) = step.before, step.current
    way = {
        (-1, 0): tr("left", "左"),
        (0, -1): tr("up", "上"),
        (1, 0): tr("right", "右"),
        (0, 1): tr("down", "下"),
    }[new_x - x, new_y - y]
    owner_x, owner_y = min(step.before, step.current)
    state = step.maze.cells[owner_y][owner_x]
    owner = tr("new", "新格子") if step.current < step.before else tr("old", "原来的格子")
    return tr(
        (
            f"Extendable: open the way {way}",
            f"The wall is the {owner} cell's, so that becomes {state}. The new cell is marked.",
        ),
        (f"可延伸：向{way}打通", f"这面墙属于{owner}，它的状态变为 {state}。新格子做上标记。"),
    )


LESSON = Lesson(make_frames, draw_step)
