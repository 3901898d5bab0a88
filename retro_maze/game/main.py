"""The game from start to end."""

from .chase import chase
from .lessons import lesson
from .modes.adventure import LEVELS
from .modes.minotaur import PUZZLES
from .play import play
from .screens.building import build
from .screens.closing import closing
from .screens.daily import daily
from .screens.levels import ending, levels
from .screens.menu import menu
from .screens.results import results
from .screens.welcome import welcome
from .shutdown import saved_at_the_end
from .startup import open_screen
from .state import Game, Screen


def main(game: Game, screen: Screen = Screen.WELCOME) -> None:
    open_screen()
    with saved_at_the_end(game):
        while screen != Screen.QUIT:
            if screen == Screen.WELCOME:
                screen = welcome(game)
            elif screen == Screen.MENU:
                screen = menu(game)
            elif screen == Screen.BUILD:
                screen = build(game)
            elif screen == Screen.PLAY:
                screen = play(game)
            elif screen == Screen.CHASE:
                screen = chase(game)
            elif screen == Screen.WON:
                screen = closing(game)
            elif screen == Screen.DAILY:
                screen = daily(game)
            elif screen == Screen.LEVELS:
                screen = levels(game, LEVELS)
            elif screen == Screen.PUZZLES:
                screen = levels(game, PUZZLES)
            elif screen == Screen.ENDING:
                screen = ending(game, LEVELS)
            elif screen == Screen.PUZZLES_ENDING:
                screen = ending(game, PUZZLES)
            elif screen == Screen.RESULTS:
                screen = results(game)
            else:
                screen = lesson(game, screen)
