"""The design notes, brought to life."""

from ..state import Game, Screen


def lesson(game: Game, screen: Screen) -> Screen:
    from . import building, searching, states  # only now, so that the game starts sooner
    from .player import show_film, show_page

    if screen == Screen.BUILDING_LESSON:
        show_film(game, building.LESSON)
    elif screen == Screen.STATES_LESSON:
        show_page(game, states.draw_states)
    elif screen == Screen.SEARCHING_LESSON:
        show_film(game, searching.LESSON)
    return Screen.MENU
