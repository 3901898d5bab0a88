"""The design notes, brought to life."""

from ..state import Game, Screen


def lesson(game: Game, screen: Screen) -> Screen:
    from . import building, comparing, searching, states  # only now, so that the game starts sooner
    from .player import show_film, show_page

    if screen == Screen.BUILDING_LESSON:
        show_film(game, building.LESSON)
    elif screen == Screen.STATES_LESSON:
        show_page(game, states.draw_states)
    elif screen == Screen.SEARCHING_LESSON:
        show_film(game, searching.LESSON)
    elif screen == Screen.COMPARING_LESSON:
        show_film(game, comparing.LESSON)
    return Screen.MENU
