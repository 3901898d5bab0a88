"""Choosing the entrance and the exit with a cursor. The maze is in sight, so the clock runs on."""

from retro_maze.maze import Cell, MazeError, NoPathError, Puzzle

from ..input import get_key_in_play, is_shift_down
from ..keys import *
from ..language import tr
from ..persistence import say
from ..state import Game
from ..view import moved

LEAP = 10


def choose_ends(game: Game) -> Puzzle | None:
    """The same maze with new ends, or None."""
    puzzle, game.board.look.in_corridor = game.board.walk.puzzle, False
    entrance = point_at(game, puzzle.entrance, None)
    exit: Cell | None = puzzle.exit
    while entrance and exit and (exit := point_at(game, exit, entrance)):
        try:
            return Puzzle(puzzle.maze, entrance, exit, puzzle.number)
        except NoPathError:
            complaint = tr("No path leads there from the entrance.", "从入口走不到这一格。")
        except MazeError:
            complaint = tr("Entrance and exit must differ.", "入口和出口不能是同一格。")
        say(game, complaint, is_trouble=True)
    return None


def point_at(game: Game, cell: Cell, entrance: Cell | None) -> Cell | None:
    maze, look = game.board.walk.puzzle.maze, game.board.look
    while True:
        look.pointing = cell, entrance
        key, look.pointing = get_key_in_play(game), None
        game.notices.clear()
        if key == VK_CLICK and look.view.shows(clicked := look.view.cell_at(*game.click)):
            return clicked
        if key in (VK_ENTER, VK_SPACE):
            return cell
        if key in (VK_ESC, VK_NEWS):
            return None
        if key in ARROWS:
            stride = LEAP if is_shift_down() else 1
            cell = moved(cell, ARROWS[key], maze.width, maze.height, stride)
