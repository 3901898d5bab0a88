"""The map of an adventure's levels, or of the Minotaur's puzzles."""

from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze import chases
from retro_maze.maze.levels import COLORS, LAST_DEPTH, PLANS
from retro_maze.maze.quest import MOST_STARS
from retro_maze.storage.courses import Course, Standing

from ..keys import *
from ..language import clock_text, tr
from ..state import Mode
from ..story import course_name, level_idea, level_name
from ..themes import LABYRINTH, level_theme
from .spots import add_row
from .sprites import box_around, draw_gem, draw_key, draw_minotaur, draw_star
from .widgets import *


def road_through(rows: str) -> list[tuple[int, int]]:
    """The column and row of each depth, from a picture in which the letters run from a to t."""
    places = {c: (x, y) for y, row in enumerate(rows.split()) for x, c in enumerate(row)}
    return [places[letter] for letter in sorted(places)]


ROADS = {
    Mode.LEVEL: road_through("abcde jihgf klmno tsrqp"),  # back and forth
    Mode.CHASE: road_through("abcde nopqf mtsrg lkjih"),  # round and inward
}


def middle_of(mode: Mode, depth: int) -> tuple[int, int]:
    column, row = ROADS[mode][depth - 1]
    return 80 + 120 * column, 68 + 80 * row


def draw_levels(mode: Mode, course: Course, standing: Standing, reach: int, chosen: int) -> None:
    """`reach` is the deepest level that is open."""
    clear_screen()
    total = f"{sum(standing.stars)}/{MOST_STARS * LAST_DEPTH}"
    draw_title(f"{course_name(mode)} #{course.number}", f"{course.player}     {total}")
    draw_star(618 - 8 * len(total), 12, 8, True)
    if mode == Mode.LEVEL:
        paint(8, 28, 631, 350, DARKGRAY, WIDE_DOT_FILL)
    else:
        paint(8, 28, 631, 350, *LABYRINTH.floor)
    road_color = GREEN if mode == Mode.LEVEL else LIGHTRED
    for one, other in pairwise(range(1, LAST_DEPTH + 1)):
        (x1, y1), (x2, y2) = sorted((middle_of(mode, one), middle_of(mode, other)))
        paint(x1 - 4, y1 - 4, x2 + 4, y2 + 4, road_color if other <= reach else DARKGRAY)
    for depth, stars in enumerate(standing.stars, 1):
        draw_room(mode, depth, stars, is_open=depth <= reach, is_chosen=depth == chosen)
    draw_about(mode, standing, chosen)
    hints = [
        Hint(tr("Arrows", "方向键"), tr("Choose", "选关")),
        Hint("Enter", tr("Play", "开始"), VK_ENTER),
        Hint("N", tr("Another adventure", "换一组关卡"), VK_N),
    ]
    ending = [Hint("E", tr("Ending", "结局"), VK_E)] if standing.stars[-1] else []
    draw_keys([*hints, *ending, back_hint()])


def draw_room(mode: Mode, depth: int, stars: int, is_open: bool, is_chosen: bool) -> None:
    x, y = middle_of(mode, depth)
    theme = level_theme(depth) if mode == Mode.LEVEL else LABYRINTH
    box = x - 40, y - 28, x + 40, y + 28
    paint(x - 43, y - 31, x + 43, y + 31, YELLOW if is_chosen else BLACK)
    paint(*box, theme.side_wall if is_open else BLACK)
    setcolor(WHITE if is_open else DARKGRAY)
    rectangle(*box)
    centre(y - 10, str(depth), WHITE if is_open else DARKGRAY, 3, x)
    if is_open:
        add_row(box, depth)
        for star in range(MOST_STARS):
            draw_star(x + 22 * (star - 1), y + 15, 9, star < stars)
    else:  # a padlock
        arc(x, y + 12, 0, 180, 5)
        paint(x - 7, y + 12, x + 7, y + 22, DARKGRAY)


def draw_about(mode: Mode, standing: Standing, depth: int) -> None:
    draw_frames(8, 356, 631, 450)
    write(28, 380, f"{depth} {level_name(mode, depth)}", YELLOW, 2)
    write(28, 404, level_idea(mode, depth), WHITE)
    if standing.depth == depth:
        state = tr("Under way: ", "进行中：") + clock_text(standing.seconds)
        write(612, 380, state, LIGHTGREEN, 1, RIGHT_TEXT)
    if mode == Mode.LEVEL:
        plan = PLANS[depth - 1]
        width, height = plan.width, plan.height
        for n in range(plan.treasures):
            draw_gem(38 + 24 * n, 428, 9)
        for n, color in enumerate(COLORS[: plan.doors]):
            draw_key(44 + 24 * plan.treasures + 34 * n, 428, 13, color)
    else:
        width, height, _, _ = chases.PLANS[depth - 1]
        draw_minotaur(box_around(40, 428, 14))
        credit = tr("Rules by Robert Abbott", "规则由 Robert Abbott 设计")
        write(64, 428, credit, LIGHTGRAY)
    write(612, 428, f"{width}x{height}", LIGHTGRAY, 1, RIGHT_TEXT)
