"""Wins in the maze of the day, a file each."""

import os
from datetime import date
from typing import NamedTuple

from .folder import Folder, Record, date_field, field, optional_field, seconds_field
from .player import check_name

SUBFOLDER = "daily"


class DailyWin(NamedTuple):
    day: date
    player: str
    seconds: float
    helped: bool
    late: bool = False  # it was begun after its day


def add_daily_win(folder: Folder, win: DailyWin) -> None:
    """Only a player's first win of a day is kept."""
    if not any(old.player == win.player for old in daily_wins(folder, win.day)):
        record = win._asdict() | {"day": win.day.isoformat(), "seconds": round(win.seconds, 2)}
        folder.save(f"{SUBFOLDER}/{win.day}-{os.urandom(6).hex()}.json", record)


def daily_wins(folder: Folder, day: date | None = None) -> list[DailyWin]:
    """Those of one day or of all: those on time first, then the unaided, then the quickest."""
    wins = (folder.load(name, _parse) for name in folder.names_in(SUBFOLDER, str(day or "")))
    return sorted(filter(None, wins), key=lambda win: (win.late, win.helped, win.seconds))


def _parse(record: Record) -> DailyWin:
    day, player = date.fromisoformat(date_field(record, "day")), field(record, "player", str)
    helped, late = field(record, "helped", bool), optional_field(record, "late", False)
    return DailyWin(day, check_name(player), seconds_field(record), helped, late)
