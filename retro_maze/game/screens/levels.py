"""An adventure's map, and its ending."""

from itertools import count

from ..draw.levels import draw_levels
from ..draw.widgets import draw_notice
from ..input import get_key
from ..keys import *
from ..language import tr
from ..loading import change_player, read_again
from ..modes.series import begin_level, course_of, deepest_open, next_depth
from ..persistence import standing_in
from ..sounds import play_tune
from ..state import Game, Screen, Series
from ..tunes import FINALE, SILENCE
from ..view import ahead
from .dialogs import may_lose_round
from .forms import ask_for_adventure
from .help import do_common_key

FRAME_MS = 50


def levels(game: Game, series: Series) -> Screen:
    course, road = course_of(game, series), series.road
    standing = standing_in(game, course)
    reach = deepest_open(series, standing)
    chosen = next_depth(standing)
    while True:
        draw_levels(series, course, standing, reach, chosen)
        if game.notices:
            draw_notice(game.notices.popleft())
        key = get_key(game)
        if key in ARROWS and (beside := ahead(road[chosen - 1], ARROWS[key])) in road[:reach]:
            chosen = road.index(beside) + 1
        elif key in ROWS or key in POINTS:
            chosen = row_of(key)
        elif key == VK_N and (number := ask_for_adventure(game)) is not None:
            change_player(game, game.player._replace(adventure=number))
            return series.map
        elif key == VK_E and standing.stars[-1]:
            return series.ending
        elif key in COMMON_KEYS:
            do_common_key(game, key)
        elif key == VK_ESC:
            return Screen.MENU
        if key in (VK_ENTER, VK_SPACE) or key in ROWS:
            read_again(game)
            is_safe = standing_in(game, course).depth in (0, chosen)
            if is_safe or may_lose_round(game, tr("Another level?", "换一关？")):
                return begin_level(game, series, course, chosen)


def ending(game: Game, series: Series) -> Screen:
    play_tune(game, FINALE)
    for frame in count():
        stars = standing_in(game, course_of(game, series)).stars
        series.draw_ending(game.player.name, stars, frame)
        key = get_key(game, FRAME_MS)
        if key in COMMON_KEYS:
            do_common_key(game, key)
        elif key:
            break
    play_tune(game, SILENCE)
    return series.map
