"""How a maze is built: the real builder, watched step by step."""

from functools import partial
from typing import NamedTuple

from retro_maze.bgi import *
from retro_maze.maze import Builder, Cell
from retro_maze.maze.notation import cell_text

from ..building import random_number
from ..language import tr
from ..state import Game
from ..ui import centre, draw_title, paint, write
from ..view import View, all_cells, draw_walls
from .pace import Pace, draw_caption, hold

WIDTH, HEIGHT = 8, 6
MAZE_VIEW = View(16, 66, 36, WIDTH, HEIGHT)
MARKS_VIEW = View(334, 66, 36, WIDTH, HEIGHT)
CURRENT, EXTENDABLE, SPENT, DEAD_END = YELLOW, GREEN, BLUE, RED
JUMP_BEATS = 3


class Step(NamedTuple):
    rule: str
    before: Cell
    current: Cell


def show_building(game: Game) -> None:
    pace = Pace()
    while not pace.has_left:
        watch_building(game, pace, random_number())


def watch_building(game: Game, pace: Pace, number: int) -> None:
    builder = Builder(WIDTH, HEIGHT, number)
    current = 0, 0
    for rule, cell in builder.steps():
        step, current = Step(rule, current, cell), cell
        if not hold(
            game, pace, partial(draw_step, builder, step), JUMP_BEATS if rule == "jump" else 1
        ):
            return
    hold(game, pace, partial(draw_step, builder, Step("done", current, current)), 0)


def draw_step(builder: Builder, step: Step) -> None:
    cleardevice()
    draw_title(tr("How a maze is built", "迷宫是怎样生成的"))
    centre(46, tr("Maze array", "迷宫数组"), LIGHTCYAN, 2, 160)
    centre(46, tr("Mark array", "标记数组"), LIGHTCYAN, 2, 478)
    colors = cell_colors(builder, step)
    setcolor(DARKGRAY)
    for cell, color in colors.items():
        paint(*MAZE_VIEW.floor(cell, -2), color)
        paint(*MARKS_VIEW.floor(cell, 1), color)
        rectangle(*MARKS_VIEW.floor(cell))
    marked = {cell for cell, color in colors.items() if color != BLACK}
    draw_walls(builder.maze, MAZE_VIEW, colors, colors=(DARKGRAY, BLACK, BLACK))
    draw_walls(builder.maze, MAZE_VIEW, colors, marked, (WHITE, WHITE, LIGHTGRAY))
    if step.rule == "jump":
        draw_jump(MAZE_VIEW, step)
        draw_jump(MARKS_VIEW, step)
    for (x, y), color in colors.items():
        ink = {BLACK: DARKGRAY, CURRENT: BLACK}.get(color, WHITE)
        for view, array in (MAZE_VIEW, builder.maze.cells), (MARKS_VIEW, builder.marks):
            middle_x, middle_y = view.middle((x, y))
            paint(middle_x - 8, middle_y - 8, middle_x + 8, middle_y + 8, color)
            centre(middle_y + 1, str(array[y][x]), ink, 2, middle_x)
    draw_legend(builder)
    draw_caption(*caption(builder, step), LIGHTMAGENTA if step.rule == "jump" else YELLOW)


def cell_colors(builder: Builder, step: Step) -> dict[Cell, int]:
    colors = {(x, y): SPENT if builder.marks[y][x] else BLACK for x, y in all_cells(builder.maze)}
    colors |= dict.fromkeys(builder.extendable, EXTENDABLE)
    if step.rule == "jump":
        colors[step.before] = DEAD_END
    if step.rule != "done":
        colors[step.current] = CURRENT
    return colors


def draw_jump(view: View, step: Step) -> None:
    setcolor(LIGHTMAGENTA)
    setlinestyle(SOLID_LINE, 0, THICK_WIDTH)
    line(*view.middle(step.before), *view.middle(step.current))
    circle(*view.middle(step.current), 19)
    setlinestyle(SOLID_LINE, 0, NORM_WIDTH)


def draw_legend(builder: Builder) -> None:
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
    write(624, 338, f"{builder.marked_count}/{WIDTH * HEIGHT}", LIGHTCYAN, 1, RIGHT_TEXT)


def caption(builder: Builder, step: Step) -> tuple[str, str]:
    if step.rule == "start":
        return tr(
            ("Pick any cell", f"Cell {cell_text(step.current)} is the current cell. Mark it."),
            ("任选一个格子", f"格子 {cell_text(step.current)} 成为当前格子，给它做上标记。"),
        )
    if step.rule == "jump":
        count = len(builder.extendable)
        return tr(
            (
                "Dead end: jump!",
                f"Not extendable, so pick one of all the extendable cells ({count}).",
            ),
            ("死胡同：跳！", f"当前格子不可延伸，从全部 {count} 个可延伸格子中任选一个。"),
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
    state = builder.maze.cells[owner_y][owner_x]
    owner = tr("new", "新格子") if step.current < step.before else tr("old", "原来的格子")
    return tr(
        (
            f"Extendable: open the way {way}",
            f"The wall is the {owner} cell's, so that becomes {state}. The new cell is marked.",
        ),
        (f"可延伸：向{way}打通", f"这面墙属于{owner}，它的状态变为 {state}。新格子做上标记。"),
    )
