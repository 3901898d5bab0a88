"""The unfinished round. The maze is stored whole, so that one from a file resumes too."""

from typing import NamedTuple

from retro_maze.maze import Cell, Puzzle, Walk
from retro_maze.maze.array import check_number
from retro_maze.maze.arrayfile import array_rows, parse_maze
from retro_maze.maze.notation import cell_text, parse_cell

from .folder import Folder, Record, field, seconds_field

FILE = "game.json"


class SavedGame(NamedTuple):
    walk: Walk
    seconds: float
    helped: bool


def load_game(folder: Folder) -> SavedGame | None:
    return folder.load(FILE, _parse)


def save_game(folder: Folder, game: SavedGame) -> None:
    puzzle = game.walk.puzzle
    record = {
        "number": puzzle.number,
        "entrance": cell_text(puzzle.entrance),
        "exit": cell_text(puzzle.exit),
        "moves": game.walk.log,
        "seconds": round(game.seconds, 2),
        "helped": game.helped,
        "rows": array_rows(puzzle.maze),
    }
    folder.save(FILE, record)


def forget_game(folder: Folder) -> None:
    folder.remove(FILE)


def _parse(record: Record) -> SavedGame:
    def cell(name: str) -> Cell:
        return parse_cell(field(record, name, str))

    number = None if record["number"] is None else field(record, "number", int)
    check_number(number or 0)
    maze = parse_maze("\n".join(field(record, "rows", list)))
    walk = Walk(Puzzle(maze, cell("entrance"), cell("exit"), number), field(record, "moves", str))
    return SavedGame(walk, seconds_field(record), field(record, "helped", bool))
