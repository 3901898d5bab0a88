"""Opening the window. It needs few modules, so the first picture can show while the rest load."""

from retro_maze.bgi import *

from .draw.front import draw_welcome
from .keys import GAMEPAD
from .state import Game


def open_screen() -> None:
    initgraph(DETECT)
    set_window_title("Maze Adventure 迷宫探险")
    configure_window(whole_frames=True, keys_by_place=True, any_letter=True)
    use_gamepad(GAMEPAD)


def show_first_picture(game: Game) -> None:
    open_screen()
    draw_welcome(game)
    delay(0)
