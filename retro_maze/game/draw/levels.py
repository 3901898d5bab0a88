"""The map of the adventure's levels."""

from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze.levels import COLORS, LAST_DEPTH, PLANS
from retro_maze.maze.quest import MOST_STARS
from retro_maze.storage import Player, Progress

from ..keys import *
from ..language import clock_text, tr
from ..story import level_idea, level_name
from .spots import add_row
from .things import draw_gem, draw_key, draw_star
from .widgets import *

ACROSS = 5  # levels to a row
ROOM_COLORS = {(False, False): BLUE, (True, False): MAGENTA, (True, True): RED}  # dark? corridor?


def place_of(depth: int) -> tuple[int, int]:
    """A level's column and row. The road winds back and forth."""
    row, along = divmod(depth - 1, ACROSS)
    return ACROSS - 1 - along if row % 2 else along, row


def middle_of(depth: int) -> tuple[int, int]:
    column, row = place_of(depth)
    return 80 + 120 * column, 68 + 80 * row


def draw_levels(player: Player, progress: Progress, reach: int, chosen: int) -> None:
    """`reach` is the deepest level that is open."""
    clear_screen()
    total = f"{sum(progress.stars)}/{MOST_STARS * LAST_DEPTH}"
    draw_title(tr("Adventure", "探险") + f" #{player.adventure}", f"{player.name}     {total}")
    draw_star(618 - 8 * len(total), 12, 8, True)
    paint(8, 28, 631, 350, DARKGRAY, WIDE_DOT_FILL)
    for one, other in pairwise(range(1, LAST_DEPTH + 1)):
        (x1, y1), (x2, y2) = sorted((middle_of(one), middle_of(other)))
        paint(x1 - 4, y1 - 4, x2 + 4, y2 + 4, GREEN if other <= reach else DARKGRAY)
    for depth, stars in enumerate(progress.stars, 1):
        draw_room(depth, stars, is_open=depth <= reach, is_chosen=depth == chosen)
    draw_about(progress, chosen)
    hints = [
        Hint(tr("Arrows", "方向键"), tr("Choose", "选关")),
        Hint("Enter", tr("Play", "开始"), VK_ENTER),
        Hint("N", tr("Another adventure", "换一次探险"), VK_N),
    ]
    ending = [Hint("E", tr("Ending", "结局"), VK_E)] if progress.stars[-1] else []
    draw_keys([*hints, *ending, back_hint()])


def draw_room(depth: int, stars: int, is_open: bool, is_chosen: bool) -> None:
    (x, y), plan = middle_of(depth), PLANS[depth - 1]
    box = x - 40, y - 28, x + 40, y + 28
    paint(x - 43, y - 31, x + 43, y + 31, YELLOW if is_chosen else BLACK)
    paint(*box, ROOM_COLORS[plan.is_dark, plan.is_corridor] if is_open else BLACK)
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


def draw_about(progress: Progress, depth: int) -> None:
    plan, quest = PLANS[depth - 1], progress.quest
    draw_frames(8, 356, 631, 450)
    write(28, 380, f"{depth} {level_name(depth)}", YELLOW, 2)
    write(28, 404, level_idea(depth), WHITE)
    if quest and quest.level.depth == depth:
        state = tr("Under way: ", "进行中：") + clock_text(progress.seconds)
        write(612, 380, state, LIGHTGREEN, 1, RIGHT_TEXT)
    write(612, 428, f"{plan.width}x{plan.height}", LIGHTGRAY, 1, RIGHT_TEXT)
    for n in range(plan.treasures):
        draw_gem(38 + 24 * n, 428, 9)
    for n, color in enumerate(COLORS[: plan.doors]):
        draw_key(44 + 24 * plan.treasures + 34 * n, 428, 13, color)
