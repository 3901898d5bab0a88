"""A moment of the two searches, side by side: each one's maze, its array, and its C."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from retro_maze.bgi import *
from retro_maze.maze import OPEN_RIGHT, Cell, Maze
from retro_maze.maze.notation import cell_text
from retro_maze.maze.searches import SearchStep
from retro_maze.maze.solver import spread

from ..draw.maze import draw_exit, draw_links, draw_player, draw_walls
from ..draw.spots import words
from ..draw.widgets import centre, clear_screen, draw_title, paint, write
from ..language import tr
from ..view import View
from .film import HALF_SCREEN, draw_caption, draw_numbers, wide_digits
from .race_words import ending, question, step_caption

STACK, QUEUE = 0, 1
MAZE_TOP, MAZE_WIDTH, MAZE_HEIGHT, LARGEST_CELL = 60, 272, 180, 45
ARRAY_TOP, SLOTS_ACROSS, SLOTS, SLOT_WIDTH, SLOT_HEIGHT = 265, 6, 12, 50, 17
CODE_TOP = 305
CODE = (
    (
        "while ((here = stack[top]) != goal)",
        "  if (untried(here, &next))",
        "    stack[++top] = next;   /* push */",
        "  else",
        "    top--;                 /* pop */",
    ),
    (
        "while ((here=queue[front++]) != goal)",
        "  while (untried(here, &next)) {",
        "    from[next] = here;",
        "    queue[back++] = next;",
        "  }",
    ),
)
LIT_LINES = {"push": (1, 2), "pop": (3, 4), "spread": (0, 1, 2, 3), "dead end": (0,), "found": (0,)}


class Wall(NamedTuple):
    cell: Cell
    bit: int  # OPEN_RIGHT or OPEN_DOWN

    def middle(self, view: View) -> tuple[int, int]:
        (x, y), half = view.middle(self.cell), view.size // 2
        return (x + half, y) if self.bit == OPEN_RIGHT else (x, y + half)


class Race(NamedTuple):
    maze: Maze
    opened: frozenset[Wall]  # by the learner
    steps: tuple[SearchStep, SearchStep]
    asks: int | None  # of which search the next cell is asked
    is_pointing: bool = False
    is_over: bool = False


def view_of(maze: Maze, side: int) -> View:
    size = min(MAZE_WIDTH // maze.width, MAZE_HEIGHT // maze.height, LARGEST_CELL)
    left = side * HALF_SCREEN + (HALF_SCREEN - size * maze.width) // 2 + 4
    top = MAZE_TOP + (MAZE_HEIGHT - size * maze.height) // 2
    return View(left, top, size, maze.width, maze.height)


def draw_race(race: Race, caption: Sequence[str] = ()) -> None:
    clear_screen()
    draw_title(tr("How the path is found", "路径是怎样找到的"))
    names = tr(
        ("Depth-first: a stack", "Breadth-first: a queue"), ("深度优先：栈", "广度优先：队列")
    )
    for side, step in enumerate(race.steps):
        left = side * HALF_SCREEN + 10
        visited = tr("Visited ", "已访问 ") + str(len(step.visited))
        write(left, 35, names[side], LIGHTCYAN)
        write(left + 300, 35, wide_digits(visited), YELLOW, 1, RIGHT_TEXT)
        words[names[side]] = f"{names[side]}. {visited}"
        draw_search(race, side)
        draw_array(left, step, side, race.is_over)
        for row, text in enumerate(CODE[side]):
            is_lit = row in LIT_LINES.get(step.move, ()) and not race.is_over
            top = CODE_TOP + 13 * row
            paint(left, top, left + 300, top + 12, YELLOW if is_lit else BLACK)
            write(left + 2, top + 7, text, BLACK if is_lit else LIGHTGRAY)
    if not caption and race.asks is not None:
        caption = question(race.asks == QUEUE, race.is_pointing)
    elif not caption:
        caption = (
            ending(race.steps, bool(race.opened)) if race.is_over else step_caption(race.steps)
        )
    draw_caption(caption, YELLOW)


def draw_search(race: Race, side: int) -> None:
    maze, step, view = race.maze, race.steps[side], view_of(race.maze, side)
    entrance, exit = maze.corners
    for cell in step.visited:
        paint(*view.floor(cell), BLUE)
    for cell in step.waiting if side == QUEUE else ():
        paint(*view.floor(cell), BROWN)
    draw_walls(maze, view, maze.all_cells(), colors=(WHITE, LIGHTGRAY, DARKGRAY))
    draw_numbers(view)
    if side == STACK or step.move == "found":
        draw_links(view, pairwise(step.path), GREEN, view.size // (4, 12)[side])
    for wall in race.opened:
        (x, y), is_upright = wall.middle(view), wall.bit == OPEN_RIGHT
        across, down = (0, view.size // 2 - 3) if is_upright else (view.size // 2 - 3, 0)
        paint(x - across, y - down, x + across, y + down, LIGHTRED)
    draw_exit(view, exit)
    if not race.is_over:
        draw_player(view, step.here)
    if side == QUEUE:  # the rings in which it spreads
        distances = {entrance: -1}
        for cell, before in spread(maze, entrance).items():
            distances[cell] = distances[before] + 1
        for cell in {*step.visited, *step.waiting} - {exit}:
            shown = distances[cell] if view.size >= 20 else distances[cell] % 10
            x, y = view.middle(cell)
            centre(y, str(shown), BLACK if cell == step.here else WHITE, 1, x)


def draw_array(left: int, step: SearchStep, side: int, is_over: bool) -> None:
    """Of a long one, the two ends, and between them how many are left out."""
    cells = step.path if is_over else step.waiting
    labels = tr(
        ("Stack of {}, bottom to top", "Queue of {}, front to back", "Path of {} cells, in to out"),
        ("栈里 {} 格，从栈底到栈顶", "队列里 {} 格，从队头到队尾", "路径 {} 格，从入口到出口"),
    )
    write(
        left, ARRAY_TOP - 10, wide_digits(labels[2 if is_over else side].format(len(cells))), WHITE
    )
    head = 2 if side == STACK else SLOTS - 5
    places: list[int | None] = list(range(len(cells)))
    if len(cells) > SLOTS:
        places[head : head - SLOTS + 1] = [None]
    next_out = None if is_over else len(cells) - 1 if side == STACK else 0
    for slot, place in enumerate(places):
        row, column = divmod(slot, SLOTS_ACROSS)
        x, y = left + SLOT_WIDTH * column, ARRAY_TOP + SLOT_HEIGHT * row
        is_new = place is not None and place >= len(cells) - step.added and not is_over
        paper = RED if place is None else GREEN if place == next_out else BLUE
        text = f"+{len(cells) - SLOTS + 1}" if place is None else cell_text(cells[place])
        paint(x, y, x + SLOT_WIDTH - 2, y + SLOT_HEIGHT - 3, paper)
        centre(y + 8, text, YELLOW if is_new else WHITE, 1, x + SLOT_WIDTH // 2)
