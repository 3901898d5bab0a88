"""The map of the levels, and the adventure's ending."""

from itertools import count

from retro_maze.maze.levels import LAST_DEPTH

from ..adventure import begin_level, change_player, deepest_open, progress_of
from ..draw.ending import draw_ending
from ..draw.levels import draw_levels, place_of
from ..draw.widgets import draw_notice
from ..input import get_key
from ..keys import *
from ..language import tr
from ..sounds import FINALE, SILENCE, play_tune
from ..state import Game, Screen
from ..view import ahead
from .dialogs import confirm
from .forms import ask_for_adventure
from .help import do_common_key

FRAME_MS = 50
DEPTH_AT = {place_of(depth): depth for depth in range(1, LAST_DEPTH + 1)}


def levels(game: Game) -> Screen:
    progress = progress_of(game)
    reach, quest = deepest_open(progress), progress.quest
    chosen = quest.level.depth if quest else reach
    while True:
        draw_levels(game.player, progress, reach, chosen)
        if game.notices:
            draw_notice(game.notices.popleft())
        key = get_key(game)
        if key in ARROWS:
            beside = DEPTH_AT.get(ahead(place_of(chosen), ARROWS[key]), chosen)
            chosen = beside if beside <= reach else chosen
        elif key in ROWS or key in POINTS:
            chosen = row_of(key)
        elif key == VK_N and (number := ask_for_adventure(game)) is not None:
            change_player(game, game.player._replace(adventure=number))
            return Screen.LEVELS
        elif key == VK_E and progress.stars[-1]:
            return Screen.ENDING
        elif key in COMMON_KEYS:
            do_common_key(game, key)
        elif key == VK_ESC:
            return Screen.MENU
        if key in (VK_ENTER, VK_SPACE) or key in ROWS:
            is_safe = quest is None or quest.level.depth == chosen
            if is_safe or confirm(game, tr("Another level?", "换一关？")):
                return begin_level(game, chosen)


def ending(game: Game) -> Screen:
    play_tune(game, FINALE)
    for frame in count():
        draw_ending(game.player.name, progress_of(game).stars, frame)
        key = get_key(game, FRAME_MS)
        if key in COMMON_KEYS:
            do_common_key(game, key)
        elif key:
            break
    play_tune(game, SILENCE)
    return Screen.LEVELS
