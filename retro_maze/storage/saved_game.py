"""Each player's unfinished round. The maze is stored whole, so that one from a file resumes too."""

from datetime import date
from typing import NamedTuple

from retro_maze.maze import Cell, Puzzle, Walk
from retro_maze.maze.array import check_number
from retro_maze.maze.notation import cell_text, parse_cell
from retro_maze.maze.rows import array_rows, maze_of_rows

from .folder import Folder, Record, date_field, field, optional_field, seconds_field
from .old_files import place_of_round
from .player import file_name_of


class SavedRound(NamedTuple):
    walk: Walk
    seconds: float
    helped: bool
    by_lantern: bool = False  # every step so far was
    day: date | None = None  # if it is a maze of the day
    late: bool = False  # and was begun after it


def load_round(folder: Folder, player: str) -> SavedRound | None:
    return folder.follow(
        place_of_round(folder, player, round_file(player), parse_round), parse_round
    )


def save_round(folder: Folder, saved: SavedRound, player: str) -> None:
    puzzle = saved.walk.puzzle
    record = {
        "number": puzzle.number,
        "entrance": cell_text(puzzle.entrance),
        "exit": cell_text(puzzle.exit),
        "moves": saved.walk.log,
        "seconds": round(saved.seconds, 2),
        "helped": saved.helped,
        "lantern": saved.by_lantern,
        "day": str(saved.day or ""),
        "late": saved.late,
        "rows": array_rows(puzzle.maze),
        "player": player,
    }
    folder.save(round_file(player), record)


def forget_round(folder: Folder, player: str) -> None:
    folder.remove(round_file(player))


def round_file(player: str) -> str:
    return f"games/{file_name_of(player)}.json" if player else "game.json"


def parse_round(record: Record) -> SavedRound:
    def cell(name: str) -> Cell:
        return parse_cell(field(record, name, str))

    number = None if record["number"] is None else field(record, "number", int)
    check_number(number or 0)
    maze = maze_of_rows(field(record, "rows", list))
    walk = Walk(Puzzle(maze, cell("entrance"), cell("exit"), number), field(record, "moves", str))
    helped, by_lantern = field(record, "helped", bool), optional_field(record, "lantern", False)
    day = optional_field(record, "day", "") and date.fromisoformat(date_field(record, "day"))
    late = optional_field(record, "late", False)
    return SavedRound(walk, seconds_field(record), helped, by_lantern, day or None, late)
