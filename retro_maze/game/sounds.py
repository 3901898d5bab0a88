"""The PC speaker. A tune is only started here; the wait for a key plays it, so it delays none."""

from retro_maze.bgi import *

from .state import Game
from .tunes import Tune


def play_tune(game: Game, tune: Tune) -> None:
    game.notes.clear()
    if not game.settings.muted:
        game.notes.extend(tune)
    game.note_end = clock()
    play_on(game)


def play_on(game: Game) -> None:
    if game.note_end is None or clock() < game.note_end:
        return
    nosound()
    game.note_end = None
    if game.notes:
        hertz, ticks = game.notes.popleft()
        sound(hertz)
        game.note_end = clock() + ticks
