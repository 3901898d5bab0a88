"""The folder of stored data. Its troubles are noted and never raised, so play goes on."""

import json
import os
import re
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from .atomic import write_atomically

FORMAT_VERSION = 1

Record = dict[str, Any]
Trouble = Literal["damaged", "newer", "unreadable", "unwritable"]
T = TypeVar("T")


class Problem(NamedTuple):
    trouble: Trouble
    file: str  # for a damaged file, the name that it was set aside under


def default_home() -> Path:
    if chosen := os.environ.get("RETRO_MAZE_HOME"):
        return Path(chosen).absolute()
    user = Path(os.path.expanduser("~"))
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or user, "retro-maze")
    if sys.platform == "darwin":
        return user / "Library/Application Support/retro-maze"
    return Path(os.environ.get("XDG_DATA_HOME") or user / ".local/share", "retro-maze")


def field(record: Record, name: str, kind: type[T]) -> T:
    value = record[name]
    if type(value) is not kind:
        raise TypeError(f"{name} is not {kind.__name__}")
    return value


def optional_field(record: Record, name: str, default: T) -> T:
    return field(record, name, type(default)) if name in record else default


def date_field(record: Record, name: str) -> str:
    date = field(record, name, str)
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", date):
        raise ValueError("that is no date")
    return date


def seconds_field(record: Record) -> float:
    seconds = float(record["seconds"])
    if not 0 <= seconds < 1e9:
        raise ValueError("seconds is out of range")
    return seconds


def _less_clock(record: Record | None) -> Record | None:
    return record and record | {"seconds": 0}


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []
        self._off_limits: set[str] = set()  # files that hold something we could not take in
        self._known: dict[str, Record | None] = {}  # each as this game last took it up or wrote it

    def follow(self, name: str, parse: Callable[[Record], T]) -> T | None:
        """`load`, for a file whose content the game takes up. See `has_news`."""

        def note_and_parse(record: Record) -> T:
            parsed, self._known[name] = parse(record), record
            return parsed

        self._known[name] = None
        return self.load(name, note_and_parse)

    def has_news(self, name: str) -> bool:
        """Whether another game has changed a followed file. A clock that ran on is no news."""
        try:
            record = json.loads((self.path / name).read_bytes())
            if record["version"] != FORMAT_VERSION:
                return False
        except FileNotFoundError:
            record = None
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            return False  # the next save will meet it, and say so
        return _less_clock(record) != _less_clock(self._known.get(name, record))

    def load(self, name: str, parse: Callable[[Record], T]) -> T | None:
        """None if the file is missing or of no use. `parse` raises on a record that is wrong."""
        try:
            record = json.loads((self.path / name).read_bytes())
            version = field(record, "version", int)
            if version > FORMAT_VERSION:
                self._leave_alone(name, "newer")
                return None
            if version < 1:
                raise ValueError("there is no such version")
            return parse(record)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._leave_alone(name, "unreadable")
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
            self._set_aside(name)
        return None

    def names_in(self, subfolder: str, prefix: str = "") -> list[str]:
        """The names of the files there, as `load` takes them."""
        try:
            names = os.listdir(self.path / subfolder)
        except OSError:
            return []
        return [f"{subfolder}/{n}" for n in names if n.startswith(prefix) and n.endswith(".json")]

    def save(self, name: str, record: Record) -> bool:
        if not self._may_replace(name):
            return False
        file = self.path / name
        text = json.dumps({"version": FORMAT_VERSION, **record}, indent=1) + "\n"
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(file, text.encode())
        except OSError:
            self._note("unwritable", name)
            return False
        if name in self._known:
            self._known[name] = json.loads(text)
        return True

    def remove(self, name: str) -> None:
        try:
            if self._may_replace(name):
                self._known[name] = None
                (self.path / name).unlink()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._note("unwritable", name)

    def _may_replace(self, name: str) -> bool:
        self.load(name, dict)  # another program may have written it since we last looked
        return name not in self._off_limits

    def _set_aside(self, name: str) -> None:
        spare_names = (f"{name}.damaged-{number}" for number in count(1))
        try:
            spare = next(spare for spare in spare_names if not (self.path / spare).exists())
            (self.path / name).rename(self.path / spare)
        except OSError:
            self._leave_alone(name, "unreadable")
        else:
            self._note("damaged", spare)

    def _leave_alone(self, name: str, trouble: Trouble) -> None:
        self._off_limits.add(name)
        self._note(trouble, name)

    def _note(self, trouble: Trouble, name: str) -> None:
        if Problem(trouble, name) not in self.problems:
            self.problems.append(Problem(trouble, name))
