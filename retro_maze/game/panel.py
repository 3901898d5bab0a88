"""The side panel: the counters, what a friend needs for the same maze, and the overview map."""

from retro_maze.bgi import *
from retro_maze.maze import Cell, Maze
from retro_maze.maze.notation import cell_text
from retro_maze.storage import Settings

from .board import GUIDE_COLOR
from .language import tr
from .round import Round, clock_text
from .ui import centre, language_hint, paint, write
from .view import View, draw_entrance, draw_exit

LEFT, RIGHT = 499, 632
TOP, GAUGE_HEIGHT = 31, 52
STEPS, TIME, SIZE, NUMBER = range(4)
MAP_TOP, MAP_HEIGHT = 290, 134
MAP_DOTS = 400  # enough to trace a path on so small a map


def draw_panel(round: Round, view: View, settings: Settings) -> None:
    puzzle = round.puzzle
    labels = tr("Steps", "步数"), tr("Time", "时间"), tr("Size", "大小"), tr("Number", "编号")
    for gauge, label in enumerate(labels):
        draw_label(gauge, label)
    draw_value(SIZE, puzzle.size)
    draw_value(NUMBER, tr("file", "文件") if puzzle.number is None else str(puzzle.number))
    draw_time(round)

    legend = View(LEFT - 2, 239, 16, 1, 1)
    draw_entrance(legend, (0, 0))
    legend.top += 22
    draw_exit(legend, (0, 0))
    for y, name, cell in (
        (248, tr("In", "入口"), puzzle.entrance),
        (
            270,
            tr("Out", "出口"),
            puzzle.exit,
        ),
    ):
        write(LEFT + 22, y, name, LIGHTGRAY)
        write(RIGHT, y, cell_text(cell), WHITE, 1, RIGHT_TEXT)

    if not scrolls(view, puzzle.maze):
        draw_more_keys()
    draw_progress(round, view)
    if settings.muted:
        write(LEFT, 441, tr("Muted", "静音"), DARKGRAY)
    if round.helped:
        write(RIGHT, 441, tr("Helped", "已求助"), GUIDE_COLOR, 1, RIGHT_TEXT)


def draw_label(gauge: int, label: str) -> None:
    top = TOP + gauge * GAUGE_HEIGHT
    setcolor(WHITE)
    rectangle(LEFT, top, RIGHT, top + 21)
    centre(top + 11, label, WHITE, 2, (LEFT + RIGHT) // 2)
    setcolor(YELLOW)
    moveto(LEFT + 2, top + 45)
    lineto(RIGHT + 1, top + 45)
    lineto(RIGHT + 1, top + 26)


def draw_value(gauge: int, value: str) -> None:
    top = TOP + gauge * GAUGE_HEIGHT + 24
    paint(LEFT, top, RIGHT, top + 20, GREEN)
    write(RIGHT - 2, top + 11, value, WHITE, 2, RIGHT_TEXT)


def draw_time(round: Round) -> None:
    draw_value(TIME, clock_text(round.seconds))


def draw_progress(round: Round, view: View) -> None:
    """All that a step changes in the panel."""
    draw_value(STEPS, str(round.walk.steps))
    if scrolls(view, round.puzzle.maze):
        draw_map(round, view)


def draw_more_keys() -> None:
    hints = [
        ("Shift", tr("Run", "快跑")),
        ("Bksp", tr("Undo", "撤销")),
        ("H", tr("Hint", "提示")),
        ("T", tr("Lantern", "灯笼")),
        ("E", tr("In / Out", "出入口")),
        language_hint(),
    ]
    setcolor(DARKGRAY)
    rectangle(LEFT, MAP_TOP, RIGHT, MAP_TOP + MAP_HEIGHT)
    for row, (key, action) in enumerate(hints):
        write(LEFT + 8, MAP_TOP + 15 + 21 * row, key, YELLOW)
        write(LEFT + 60, MAP_TOP + 15 + 21 * row, action, LIGHTGRAY)


def scrolls(view: View, maze: Maze) -> bool:
    return view.columns < maze.width or view.rows < maze.height


def draw_map(round: Round, view: View) -> None:
    """The whole maze without its walls: the part in view, the trail, the ends and the player."""
    maze, walk = round.puzzle.maze, round.walk
    scale = min((RIGHT - LEFT - 8) / maze.width, (MAP_HEIGHT - 8) / maze.height)
    left = (LEFT + RIGHT - maze.width * scale) / 2
    top = MAP_TOP + (MAP_HEIGHT - maze.height * scale) / 2

    def spot(x: float, y: float) -> tuple[int, int]:
        return int(left + x * scale), int(top + y * scale)

    def draw_dots(path: list[Cell], color: int) -> None:
        for x, y in path[:: 1 + len(path) // MAP_DOTS]:
            putpixel(*spot(x + 0.5, y + 0.5), color)

    paint(LEFT, MAP_TOP, RIGHT, MAP_TOP + MAP_HEIGHT, BLACK)
    paint(*spot(0, 0), *spot(maze.width, maze.height), BLUE)
    if round.shows_solution:
        draw_dots(round.puzzle.solution, GUIDE_COLOR)
    draw_dots(walk.trail, LIGHTGREEN)
    setcolor(WHITE)
    rectangle(*spot(view.x, view.y), *spot(view.x + view.columns, view.y + view.rows))
    marks = (walk.trail[0], LIGHTGREEN), (round.puzzle.exit, LIGHTRED), (walk.position, YELLOW)
    for (x, y), color in marks:
        x, y = spot(x + 0.5, y + 0.5)
        paint(x - 2, y - 2, x + 1, y + 1, color)
