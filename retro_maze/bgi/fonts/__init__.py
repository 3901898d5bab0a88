"""The glyphs of the bitmap and the stroked fonts."""

from functools import cache
from pathlib import Path

# A wheel or an executable carries the fonts here; a checkout keeps them in resources/.
_PACKED = Path(__file__).parent / "data"
FOLDER = _PACKED if _PACKED.is_dir() else Path(__file__).parents[3] / "resources" / "fonts"


@cache
def font_file(name: str) -> bytes:
    return (FOLDER / name).read_bytes()
