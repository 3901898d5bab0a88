"""The unfinished round. The maze is stored whole, so that one from a file resumes too."""

from datetime import date
from typing import NamedTuple

from retro_maze.maze import Cell, Puzzle, Walk
from retro_maze.maze.array import check_number
from retro_maze.maze.notation import cell_text, parse_cell
from retro_maze.maze.rows import array_rows, maze_of_rows

from .folder import Folder, Record, date_field, field, optional_field, seconds_field

FILE = "game.json"


class SavedGame(NamedTuple):
    walk: Walk
    seconds: float
    helped: bool


class SavedRound(NamedTuple):
    game: SavedGame
    by_lantern: bool = False  # every step so far was
    day: date | None = None  # if it is a maze of the day


def load_game(folder: Folder) -> SavedGame | None:
    saved = load_round(folder)
    return saved.game if saved else None


def save_game(folder: Folder, game: SavedGame) -> None:
    save_round(folder, SavedRound(game))


def load_round(folder: Folder) -> SavedRound | None:
    return folder.load(FILE, _parse_round)


def save_round(folder: Folder, saved: SavedRound) -> None:
    game, puzzle = saved.game, saved.game.walk.puzzle
    record = {
        "number": puzzle.number,
        "entrance": cell_text(puzzle.entrance),
        "exit": cell_text(puzzle.exit),
        "moves": game.walk.log,
        "seconds": round(game.seconds, 2),
        "helped": game.helped,
        "lantern": saved.by_lantern,
        "day": str(saved.day or ""),
        "rows": array_rows(puzzle.maze),
    }
    folder.save(FILE, record)


def forget_game(folder: Folder) -> None:
    folder.remove(FILE)


def _parse_round(record: Record) -> SavedRound:
    day = (
        date.fromisoformat(date_field(record, "day")) if optional_field(record, "day", "") else None
    )
    return SavedRound(_parse(record), optional_field(record, "lantern", False), day)


def _parse(record: Record) -> SavedGame:
    def cell(name: str) -> Cell:
        return parse_cell(field(record, name, str))

    number = None if record["number"] is None else field(record, "number", int)
    check_number(number or 0)
    maze = maze_of_rows(field(record, "rows", list))
    walk = Walk(Puzzle(maze, cell("entrance"), cell("exit"), number), field(record, "moves", str))
    return SavedGame(walk, seconds_field(record), field(record, "helped", bool))
