"""Unaided wins. Each is a file of its own, so two games at once need no lock and lose nothing."""

import os
from typing import NamedTuple

from retro_maze.maze.array import check_number, check_size

from .folder import Folder, Record, date_field, field, optional_field, seconds_field
from .old_files import time_of_win
from .player import check_name

SUBFOLDER = "results"

Size = tuple[int, int]


class Result(NamedTuple):
    width: int
    height: int
    number: int
    seconds: float
    steps: int
    shortest: int
    date: str

    @property
    def pace(self) -> float:
        """Seconds for each step of the shortest path, so that an easy maze gives no advantage."""
        return self.seconds / self.shortest


class Win(NamedTuple):
    result: Result
    player: str = ""
    by_lantern: bool = False
    won_at: float = 0.0  # seconds since 1970


def add_win(folder: Folder, win: Win) -> bool:
    name = f"{SUBFOLDER}/{win.result.width}x{win.result.height}-{os.urandom(6).hex()}.json"
    return _save(folder, name, win)


def hand_over_wins(folder: Folder, heir: str) -> None:
    """What was won under no name has been won by the heir."""
    for name in folder.names_in(SUBFOLDER):
        if (win := _load(folder, name)) and not win.player:
            _save(folder, name, win._replace(player=heir))


def _save(folder: Folder, name: str, win: Win) -> bool:
    more = {"player": win.player, "lantern": win.by_lantern, "won_at": win.won_at}
    return folder.save(name, win.result._asdict() | more)


def stored_wins(folder: Folder, size: Size | None = None) -> dict[Size, list[Win]]:
    """The wins of each size, or of one: smallest size first, and best win first."""
    names = folder.names_in(SUBFOLDER, f"{size[0]}x{size[1]}-" if size else "")
    by_size: dict[Size, list[Win]] = {}
    for win in sorted(filter(None, (_load(folder, name) for name in names)), key=_merit):
        by_size.setdefault((win.result.width, win.result.height), []).append(win)
    return by_size


def ranking(wins: list[Win]) -> list[Win]:
    """Only a player's first win in a maze counts: after it, the way is known."""
    firsts: dict[tuple[int, int, int, str], Win] = {}
    for win in sorted(wins, key=lambda win: (win.won_at, win.result.date)):
        firsts.setdefault((*win.result[:3], win.player), win)
    return sorted(firsts.values(), key=_merit)


def _merit(win: Win) -> tuple[int, int, float, str, int]:
    r = win.result
    return r.width * r.height, r.width, r.pace, r.date, r.steps


def _load(folder: Folder, name: str) -> Win | None:
    win = folder.load(name, _parse_win)
    if win and not win.won_at:
        return win._replace(won_at=time_of_win(folder, name, win.result.date))
    return win


def _parse_win(record: Record) -> Win:
    player = check_name(optional_field(record, "player", ""))
    won_at = record.get("won_at", 0.0)
    if type(won_at) not in (int, float) or not 0 <= won_at < 1e12:
        raise ValueError("that is no time")
    return Win(_parse(record), player, optional_field(record, "lantern", False), float(won_at))


def _parse(record: Record) -> Result:
    width, height, number, steps, shortest = (
        field(record, name, int) for name in ("width", "height", "number", "steps", "shortest")
    )
    check_size(width, height)
    check_number(number)
    if not 0 < shortest <= steps < 1e9:
        raise ValueError("the steps do not add up")
    date = date_field(record, "date")
    return Result(width, height, number, seconds_field(record), steps, shortest, date)
