"""What the player has chosen."""

from retro_maze.maze.array import check_size

from .folder import Folder, Record, field

FILE = "settings.json"


class Settings:
    def __init__(self) -> None:
        self.language = "auto"  # or "en" or "zh"
        self.muted = False
        self.lantern = False
        self.width, self.height = 30, 26


def load_settings(folder: Folder) -> Settings:
    return folder.load(FILE, _parse) or Settings()


def save_settings(folder: Folder, **changes: object) -> None:
    """The others stay as they are stored, for another game may have chosen them."""
    folder.save(FILE, vars(load_settings(folder)) | changes)


def _parse(record: Record) -> Settings:
    settings = Settings()
    for name in vars(settings).keys() & record.keys():
        setattr(settings, name, field(record, name, type(getattr(settings, name))))
    check_size(settings.width, settings.height)
    if settings.language not in ("auto", "en", "zh"):
        raise ValueError("there is no such language")
    return settings
