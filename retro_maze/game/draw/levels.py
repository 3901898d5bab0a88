"""The map of an adventure's levels, or of the Minotaur's puzzles."""

from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze import chases
from retro_maze.maze.levels import COLORS, LAST_DEPTH, PLANS
from retro_maze.maze.quest import MOST_STARS
from retro_maze.storage.courses import Course, Standing

from ..keys import *
from ..language import tr
from ..state import Series
from .spots import add_row, words
from .sprites import box_around, draw_gem, draw_key, draw_minotaur, draw_star
from .widgets import *


def road_through(rows: str) -> list[tuple[int, int]]:
    """The column and row of each depth, from a picture in which the letters run from a to t."""
    places = {c: (x, y) for y, row in enumerate(rows.split()) for x, c in enumerate(row)}
    return [places[letter] for letter in sorted(places)]


def middle_of(series: Series, depth: int) -> tuple[int, int]:
    column, row = series.road[depth - 1]
    return 80 + 120 * column, 68 + 80 * row


def draw_levels(
    series: Series, course: Course, standing: Standing, reach: int, chosen: int
) -> None:
    """`reach` is the deepest level that is open."""
    clear_screen()
    total = f"{sum(standing.stars)}/{MOST_STARS * LAST_DEPTH}"
    draw_title(f"{tr(*series.name)} #{course.number}", f"{course.player}     {total}")
    draw_star(618 - 8 * len(total), 12, 8, True)
    paint(8, 28, 631, 350, *series.ground)
    for one, other in pairwise(range(1, LAST_DEPTH + 1)):
        (x1, y1), (x2, y2) = sorted((middle_of(series, one), middle_of(series, other)))
        paint(x1 - 4, y1 - 4, x2 + 4, y2 + 4, series.road_color if other <= reach else DARKGRAY)
    for depth, stars in enumerate(standing.stars, 1):
        draw_room(series, depth, stars, is_open=depth <= reach, is_chosen=depth == chosen)
    draw_about(series, standing, chosen)
    hints = [
        Hint(tr("Arrows", "方向键"), tr("Choose", "选关")),
        Hint("Enter", tr("Play", "开始"), VK_ENTER),
        Hint("N", tr("Another adventure", "换一组关卡"), VK_N),
    ]
    ending = [Hint("E", tr("Ending", "结局"), VK_E)] if standing.stars[-1] else []
    draw_keys([*hints, *ending, back_hint()])


def draw_room(series: Series, depth: int, stars: int, is_open: bool, is_chosen: bool) -> None:
    x, y = middle_of(series, depth)
    theme = series.theme(depth)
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


def draw_about(series: Series, standing: Standing, depth: int) -> None:
    name, idea = series.stories()[depth - 1]
    draw_frames(8, 356, 631, 450)
    write(28, 380, f"{depth} {name}", YELLOW, 2)
    write(28, 404, idea, WHITE)
    words["about"] = f"{depth} {name}: {idea}"
    if standing.depth == depth:
        write(612, 380, series.under_way(standing), LIGHTGREEN, 1, RIGHT_TEXT)
    series.draw_contents(depth)


def draw_level_contents(depth: int) -> None:
    plan = PLANS[depth - 1]
    for n in range(plan.treasures):
        draw_gem(38 + 24 * n, 428, 9)
    for n, color in enumerate(COLORS[: plan.doors]):
        draw_key(44 + 24 * plan.treasures + 34 * n, 428, 13, color)
    write(612, 428, f"{plan.width}x{plan.height}", LIGHTGRAY, 1, RIGHT_TEXT)


def draw_puzzle_contents(depth: int) -> None:
    width, height, _, _ = chases.PLANS[depth - 1]
    draw_minotaur(box_around(40, 428, 14))
    write(64, 428, tr("Rules by Robert Abbott", "规则由 Robert Abbott 设计"), LIGHTGRAY)
    write(612, 428, f"{width}x{height}", LIGHTGRAY, 1, RIGHT_TEXT)
