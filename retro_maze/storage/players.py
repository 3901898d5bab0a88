"""Several players in one folder: who is known, and who took over what was played under no name."""

from datetime import date
from typing import NamedTuple

from .courses import load_standing, save_standing, stored_courses
from .daily import daily_wins
from .folder import Folder, Record, field
from .player import Player, check_name, file_name_of, load_player, save_player
from .results import hand_over_wins, stored_wins
from .saved_game import forget_round, load_round, save_round
from .shown import hand_over_shown

HEIR_FILE = "first-name.json"


class Heir(NamedTuple):
    """The first name to be typed, and the days that had been won under none."""

    name: str
    days: list[date]


def note_last_played(folder: Folder, name: str, what: str) -> None:
    folder.save(f"players/{file_name_of(name)}.json", {"name": name, "last": what})


def last_played(folder: Folder, name: str) -> str:
    file = f"players/{file_name_of(name)}.json"
    return folder.load(file, lambda record: field(record, "last", str)) or ""


def known_names(folder: Folder) -> list[str]:
    names = {folder.load(file, _parse_name) or "" for file in folder.names_in("players")}
    names |= {course.player for course in stored_courses(folder)}
    names |= {win.player for win in daily_wins(folder)}
    names |= {win.player for wins in stored_wins(folder).values() for win in wins}
    return sorted((names | {load_player(folder).name}) - {""}, key=str.casefold)


def known_spelling(folder: Folder, name: str) -> str:
    """A name typed in other letter case is the known player's, unless it is known itself."""
    alike = [known for known in known_names(folder) if known.casefold() == name.casefold()]
    return alike[0] if alike and name not in alike else name


def heir_of(folder: Folder) -> Heir:
    """A folder from before first names were noted counts the name in use as the first."""
    return folder.load(HEIR_FILE, _parse_heir) or _heir_named(folder, load_player(folder).name)


def switch_player(folder: Folder, before: Player, player: Player) -> None:
    """Only what has changed is written, for another game may have changed the rest."""
    stored = load_player(folder)
    if player.name != before.name:
        if folder.load(HEIR_FILE, _parse_heir) is None:
            _settle_heir(folder, before.name, player.name)
        for name in filter(None, (before.name, player.name)):
            note_last_played(folder, name, last_played(folder, name))
        stored = stored._replace(name=player.name)
    if player.adventure != before.adventure:
        stored = stored._replace(adventure=player.adventure)
    save_player(folder, stored)


def _settle_heir(folder: Folder, before: str, new: str) -> None:
    known = known_names(folder)
    name, days = _heir_named(folder, before or next(iter(known), new))
    if folder.save(HEIR_FILE, {"name": name, "days": list(map(str, days))}) and not known:
        _take_over(folder, new)


def _take_over(folder: Folder, name: str) -> None:
    for course in stored_courses(folder):
        if standing := load_standing(folder, course):
            save_standing(folder, course._replace(player=name), standing)
    hand_over_shown(folder, name)
    hand_over_wins(folder, name)
    note_last_played(folder, name, last_played(folder, ""))
    if saved := load_round(folder, ""):
        save_round(folder, saved, name)
        if load_round(folder, name):
            forget_round(folder, "")


def _heir_named(folder: Folder, name: str) -> Heir:
    return Heir(name, sorted(win.day for win in daily_wins(folder) if not win.player))


def _parse_name(record: Record) -> str:
    return check_name(field(record, "name", str))


def _parse_heir(record: Record) -> Heir:
    return Heir(_parse_name(record), list(map(date.fromisoformat, field(record, "days", list))))
