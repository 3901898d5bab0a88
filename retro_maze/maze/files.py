"""Opening a maze file. What is not text stops here, and forms/ reads the rest."""

import re
import unicodedata
from pathlib import Path

from retro_maze.decoding import decode

from .array import MazeError
from .forms.choose import read_text
from .forms.ends import Found, Wishes

MAX_FILE_BYTES = 8_000_000  # room for 500x500 in any form
PICTURES = re.compile(
    rb"(?s)(?P<PNG>\x89PNG)|(?P<JPEG>\xff\xd8\xff)|(?P<GIF>GIF8[79]a)|(?P<BMP>BM....\0\0\0\0)"
    rb"|(?P<TIFF>II\*\0|MM\0\*)|(?P<WebP>RIFF....WEBP)|(?P<PDF>%PDF-)"
    rb"|(?P<Netpbm>P[1-6]\s+(?:#|\d+\s+\d+\s))|(?P<SVG>\W{0,99}(?:<[?!].{0,900})?<svg\b)"
)
ARCHIVES = b"PK\3\4", b"\xd0\xcf\x11\xe0"


def read_file(file: Path, wishes: Wishes) -> Found:
    try:
        with file.open("rb") as stream:
            return read_bytes(stream.read(MAX_FILE_BYTES + 1), wishes)
    except OSError as error:
        raise MazeError(f"cannot be read: {error.strerror}", "unreadable") from None


def read_bytes(data: bytes, wishes: Wishes) -> Found:
    return read_text(*_text_of(data, wishes.encoding), wishes=wishes)


def _text_of(data: bytes, encoding: str | None) -> list[str]:
    """With full-width signs made plain, one for one; and after it any remark on its encoding."""
    if picture := PICTURES.match(data):
        raise MazeError(f"the file is a picture ({picture.lastgroup}), not text", "picture")
    if data.startswith(ARCHIVES):
        raise MazeError("the file is a workbook or an archive: save the maze as CSV", "other form")
    if len(data) > MAX_FILE_BYTES:
        raise MazeError(f"the file is past the size limit of {MAX_FILE_BYTES // 10**6} MB", "size")
    try:  # DOS's editors end a file with Ctrl+Z
        decoded = decode(data.removesuffix(b"\x1a") if len(data) % 2 else data, encoding)
    except UnicodeError as error:
        raise MazeError(str(error), "no maze") from None
    text, remarks = decoded.text.rstrip("\x1a\r\n"), [] if encoding else [decoded.remark]
    if re.search("[\x00-\x08\x0e-\x1f]", text):
        raise MazeError("the file is not text", "no maze", "if it is, --encoding names its kind")
    plain = {ord(c): p for c in set(text) if len(p := unicodedata.normalize("NFKC", c)) == 1}
    plain |= {0xFEFF: "", 0x200B: "", 0x201C: '"', 0x201D: '"'}
    return [text if text.isascii() else text.translate(plain), *filter(None, remarks)]
