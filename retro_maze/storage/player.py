"""Who is playing, and which adventure."""

from typing import NamedTuple

from retro_maze.maze.array import check_number
from retro_maze.maze.notation import FIRST_CHINESE

from .folder import Folder, Record, field

FILE = "player.json"
NAME_COLUMNS = 20  # a Chinese character takes two


class Player(NamedTuple):
    name: str = ""
    adventure: int = 1


def load_player(folder: Folder) -> Player:
    return folder.load(FILE, _parse) or Player()


def save_player(folder: Folder, player: Player) -> None:
    folder.save(FILE, player._asdict())


def file_name_of(name: str) -> str:
    """In hexadecimal, any name makes a file name."""
    return name.encode().hex()


def player_of(file_name: str) -> str:
    return bytes.fromhex(file_name).decode(errors="replace")


def columns_of(name: str) -> int:
    return sum(1 + (char >= FIRST_CHINESE) for char in name)


def check_name(name: str) -> str:
    if not name.isprintable() or columns_of(name) > NAME_COLUMNS:
        raise ValueError(f"a name has at most {NAME_COLUMNS} letters, or half as many in Chinese")
    return name


def _parse(record: Record) -> Player:
    check_number(field(record, "adventure", int))
    return Player(check_name(field(record, "name", str)), record["adventure"])
