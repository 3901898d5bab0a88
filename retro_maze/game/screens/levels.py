"""An adventure's map, and its ending."""

from itertools import count

from ..courses import ENDINGS, MAPS, begin_level, course_of, deepest_open
from ..draw.ending import draw_ending
from ..draw.levels import ROADS, draw_levels
from ..draw.voyage import draw_voyage
from ..draw.widgets import draw_notice
from ..input import get_key
from ..keys import *
from ..language import tr
from ..persistence import change_player, read_again, standing_in
from ..sounds import play_tune
from ..state import Game, Mode, Screen
from ..tunes import FINALE, SILENCE
from ..view import ahead
from .dialogs import confirm
from .forms import ask_for_adventure
from .help import do_common_key

FRAME_MS = 50


def levels(game: Game, mode: Mode) -> Screen:
    course, road = course_of(game, mode), ROADS[mode]
    standing = standing_in(game, course)
    reach = deepest_open(standing)
    chosen = standing.depth or reach
    while True:
        draw_levels(mode, course, standing, reach, chosen)
        if game.notices:
            draw_notice(game.notices.popleft())
        key = get_key(game)
        if key in ARROWS and (beside := ahead(road[chosen - 1], ARROWS[key])) in road[:reach]:
            chosen = road.index(beside) + 1
        elif key in ROWS or key in POINTS:
            chosen = row_of(key)
        elif key == VK_N and (number := ask_for_adventure(game)) is not None:
            change_player(game, game.player._replace(adventure=number))
            return MAPS[mode]
        elif key == VK_E and standing.stars[-1]:
            return ENDINGS[mode]
        elif key in COMMON_KEYS:
            do_common_key(game, key)
        elif key == VK_ESC:
            return Screen.MENU
        if key in (VK_ENTER, VK_SPACE) or key in ROWS:
            read_again(game)
            is_safe = standing_in(game, course).depth in (0, chosen)
            if is_safe or confirm(game, tr("Another level?", "换一关？")):
                return begin_level(game, course, chosen)


def ending(game: Game, mode: Mode) -> Screen:
    draw = draw_ending if mode == Mode.LEVEL else draw_voyage
    play_tune(game, FINALE)
    for frame in count():
        draw(game.player.name, standing_in(game, course_of(game, mode)).stars, frame)
        key = get_key(game, FRAME_MS)
        if key in COMMON_KEYS:
            do_common_key(game, key)
        elif key:
            break
    play_tune(game, SILENCE)
    return MAPS[mode]
