"""What the player has chosen."""

from dataclasses import asdict, dataclass

from retro_maze.maze.array import check_size

from .folder import Folder, Record, field

FILE = "settings.json"


@dataclass
class Settings:
    language: str = "auto"  # or "en" or "zh"
    muted: bool = False
    lantern: bool = False
    width: int = 30
    height: int = 26


def load_settings(folder: Folder) -> Settings:
    return folder.load(FILE, _parse) or Settings()


def save_settings(folder: Folder, settings: Settings) -> None:
    folder.save(FILE, asdict(settings))


def _parse(record: Record) -> Settings:
    defaults = asdict(Settings())
    record = defaults | record
    settings = Settings(**{name: field(record, name, type(v)) for name, v in defaults.items()})
    check_size(settings.width, settings.height)
    if settings.language not in ("auto", "en", "zh"):
        raise ValueError("there is no such language")
    return settings
