"""The design notes, brought to life."""

from ..state import Game, Screen
from . import building, comparing, searching, states
from .controls import show_film


def lesson(game: Game, screen: Screen) -> Screen:
    if screen == Screen.STATES_LESSON:
        return states.show_states(game)
    if screen == Screen.BUILDING_LESSON:
        show_film(game, building.LESSON)
    elif screen == Screen.SEARCHING_LESSON:
        show_film(game, searching.LESSON)
    elif screen == Screen.COMPARING_LESSON:
        show_film(game, comparing.LESSON)
    return Screen.MENU
