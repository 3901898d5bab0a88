"""The four states of a cell, and why there is exactly one path."""

from retro_maze.bgi import *
from retro_maze.maze import OPEN_DOWN, OPEN_RIGHT, generate

from ..draw.maze import draw_links, draw_walls
from ..draw.widgets import Hint, centre, draw_page, paint, write
from ..keys import VK_ESC, VK_LEFT, VK_RIGHT
from ..language import tr
from ..view import View

STATES = range(4)
SIDE = 64
TREE_VIEW = View(16, 292, 34, 6, 4)


def draw_states(chosen: int) -> None:
    """The tree's cells that are in the chosen state stand out."""
    hints = [
        Hint("◄", tr("Back", "上一步"), VK_LEFT),
        Hint("►", tr("Step", "下一步"), VK_RIGHT),
        Hint("Esc", tr("Menu", "菜单"), VK_ESC),
    ]
    draw_page(tr("The four states", "格子的四种状态"), hints)
    intro = tr(
        "A cell owns its right and lower walls. Its state says which of them are open.",
        "每个格子只管自己右边和下边的墙，状态表示哪一面是通的。",
    )
    centre(46, intro, WHITE)
    names = tr(
        ["neither", "down", "right", "down and right"],
        ["都不通", "向下通", "向右通", "向下、向右都通"],
    )
    for state, name in enumerate(names):
        draw_state(56 + 150 * state, 74, state, RED if state == chosen else BLUE)
        centre(180, name, YELLOW, 1, 56 + 150 * state + SIDE // 2)
    note = tr(
        "The dotted walls, left and above, belong to the neighbours.",
        "虚线画的左墙和上墙属于相邻的格子。",
    )
    centre(210, note, LIGHTGRAY)
    setcolor(BLUE)
    line(8, 234, 631, 234)
    centre(260, tr("Why there is exactly one path", "为什么路径恰好只有一条"), LIGHTCYAN, 2)
    draw_tree(chosen)
    for row, text in enumerate(argument()):
        write(244, 300 + 24 * row, text, WHITE)


def argument() -> list[str]:
    return tr(
        [
            "Each opening joins one unmarked cell to the",
            "marked ones, like a new leaf on a tree. That",
            "can never close a loop: so at most one path.",
            "Building stops only when every cell is marked",
            "and joined: so at least one path. Entrance and",
            "exit are free to stand on any two cells.",
        ],
        [
            "每打通一面墙，都是把一个未标记的格子",
            "接到已标记的格子上，就像树上长出新叶，",
            "不会形成回路：所以路径至多一条。",
            "所有格子都标记、都连通之后才停止：",
            "所以路径至少一条。",
            "入口和出口因此可以放在任意两格。",
        ],
    )


def draw_state(left: int, top: int, state: int, color: int) -> None:
    right, bottom, half = left + SIDE, top + SIDE, SIDE // 2
    paint(left + 1, top + 1, right, bottom, color)
    setcolor(LIGHTGRAY)
    setlinestyle(DOTTED_LINE, 0, NORM_WIDTH)
    drawpoly(3, (left, bottom, left, top, right, top))
    setlinestyle(SOLID_LINE, 0, NORM_WIDTH)
    if state & OPEN_DOWN:
        write(left + half, bottom + 14, "▼", LIGHTGREEN, 2, CENTER_TEXT)
    else:
        paint(left, bottom - 1, right + 2, bottom + 2, WHITE)
    if state & OPEN_RIGHT:
        write(right + 6, top + half, "►", LIGHTGREEN, 2)
    else:
        paint(right - 1, top, right + 2, bottom + 2, WHITE)
    centre(top + half + 1, str(state), YELLOW, 4, left + half)


def draw_tree(chosen: int) -> None:
    maze = generate(TREE_VIEW.columns, TREE_VIEW.rows, 1)
    cells = maze.all_cells()
    draw_walls(maze, TREE_VIEW, cells)
    draw_links(
        TREE_VIEW, [(cell, way) for cell in cells for way in maze.ways_from(cell)], GREEN, 13
    )
    for x, y in cells:
        paint(*TREE_VIEW.floor((x, y), 7), RED if maze.cells[y][x] == chosen else GREEN)
        middle_x, middle_y = TREE_VIEW.middle((x, y))
        centre(middle_y, str(maze.cells[y][x]), WHITE, 1, middle_x - 1)
