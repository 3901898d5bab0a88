"""Taking up what another window or tab has played. Nothing here writes over it."""

from .keys import NO_KEY
from .language import tr
from .loading import read_again
from .persistence import say
from .rounds import resume
from .screens.dialogs import may_lose_round
from .state import Game, Screen


def catch_up(game: Game) -> Screen:
    """The stored round is no longer the one on the screen. `pending_key` is the key that waits."""
    own, key, game.pending_key = game.board, game.pending_key, NO_KEY
    read_again(game)
    stored = own.mode.stored_board(game, own)
    is_same_maze = stored is not None and stored.walk.puzzle == own.walk.puzzle
    if not own.walk.log and not is_same_maze:  # this one is only being looked at
        game.is_in_play = False  # so that it is not saved while the question stands
        question = tr("Play this one?", "改玩这一局？")
        if not (stored and stored.walk.log) or may_lose_round(game, question):
            game.pending_key = key
            return resume(game, own)
    if stored is None:
        say(game, tr("That round was ended in another window.", "这一局已在另一个窗口里结束。"))
        game.is_in_play, game.shared = False, None
        return own.mode.go_back(game)
    say(game, tr("Taken up from another window.", "已接上另一个窗口的进度。"))
    screen = resume(game, stored)
    game.is_following, game.pending_key = True, key if is_same_maze else NO_KEY
    return screen
