"""Which file a font number stands for: the user's own if there is one, else the built-in one."""

import os
from functools import cache
from pathlib import Path

from ..filenames import in_any_case
from ..packed import folders as packed_folders
from . import font_file
from .stroked import MAX_FILE_BYTES, StrokedFont, parse_font

BUILT_IN = {
    "TRIP.CHR": "triplex.chr",
    "LITT.CHR": "small.chr",
    "SANS.CHR": "sans.chr",
    "GOTH.CHR": "gothic.chr",
    "SCRI.CHR": "script.chr",
    "SIMP.CHR": "simplex.chr",
    "TSCR.CHR": "triplex-script.chr",
    "LCOM.CHR": "complex.chr",
    "EURO.CHR": "european.chr",
    "BOLD.CHR": "bold.chr",
}
MAX_FONTS = 20


class FontCatalog:
    def __init__(self) -> None:
        self.names = list(BUILT_IN)  # font 1 first
        self.use_folder("")

    def use_folder(self, folder: str) -> None:
        self._folder = folder
        self._loaded: dict[int, StrokedFont] = {}

    def install(self, name: str) -> int | None:
        """The font number of a file, or None if the table is full."""
        if not Path(name).suffix:
            name += ".CHR"
        if name.upper() in BUILT_IN:
            name = name.upper()
        if name not in self.names:
            if len(self.names) == MAX_FONTS:
                return None
            self.names.append(name)
        return self.names.index(name) + 1

    def load(self, number: int) -> StrokedFont:
        """Raises OSError for a missing file and InvalidFontError for a damaged one."""
        if number not in self._loaded:
            self._loaded[number] = self._read(self.names[number - 1])
        return self._loaded[number]

    def _read(self, name: str) -> StrokedFont:
        dos_name = name.rpartition("\\")[2]
        # As in Borland's library: first initgraph's folder, then the current one.
        paths = [Path(self._folder, name), Path(name), Path(self._folder, dos_name)]
        for path in paths + [packed / path for packed in packed_folders for path in paths]:
            if os.path.isfile(file := in_any_case(path.parent, Path(path.name))):
                with file.open("rb") as stream:
                    return parse_font(stream.read(MAX_FILE_BYTES))
        if name in BUILT_IN:
            return _built_in_font(name)
        raise FileNotFoundError(name)


def is_folder(path: str) -> bool:
    return os.path.isdir(path) or any(os.path.isdir(packed / path) for packed in packed_folders)


@cache
def _built_in_font(name: str) -> StrokedFont:
    return parse_font(font_file(BUILT_IN[name]))._replace(is_stand_in=True)
