"""Each player's unfinished round. The maze is stored whole, so that one from a file resumes too.

Where no player is given, it is the one in use.
"""

from datetime import date
from typing import NamedTuple

from retro_maze.maze import Cell, Puzzle, Walk
from retro_maze.maze.array import check_number
from retro_maze.maze.notation import cell_text, parse_cell
from retro_maze.maze.rows import array_rows, maze_of_rows

from .folder import Folder, Record, date_field, field, optional_field, seconds_field
from .player import file_name_of, load_player

FILE = "game.json"  # of the unnamed player; or, if it names no owner, of the one in use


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


def load_round(folder: Folder, player: str | None = None) -> SavedRound | None:
    files = _files(folder, player)
    return next(filter(None, (folder.load(file, _parse_round) for file in files)), None)


def save_round(folder: Folder, saved: SavedRound, player: str | None = None) -> None:
    player = load_player(folder).name if player is None else player
    own, *ownerless = _files(folder, player)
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
        "player": player,
    }
    if folder.save(own, record) and ownerless:
        folder.remove(FILE)


def forget_game(folder: Folder, player: str | None = None) -> None:
    for file in _files(folder, player):
        folder.remove(file)


def _files(folder: Folder, player: str | None) -> list[str]:
    """The player's own file, and after it any that is theirs for want of an owner."""
    in_use = load_player(folder).name
    name = in_use if player is None else player
    if not name:
        return [FILE]
    own = f"games/{file_name_of(name)}.json"
    is_ownerless = name == in_use and folder.load(FILE, lambda record: "player" not in record)
    return [own, FILE] if is_ownerless else [own]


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
