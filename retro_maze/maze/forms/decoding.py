"""From a file's bytes to its text."""

import codecs
import re
import unicodedata

from ..array import MazeError

MAX_FILE_BYTES = 8_000_000  # room for 500x500 in any form
END_OF_FILE = "\x1a"  # Ctrl-Z, which DOS editors append
PICTURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"(?s)BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "WebP": rb"(?s)RIFF....WEBP",
    "PDF": rb"%PDF-",
    "Netpbm": rb"P[1-6]\s+(#|\d+\s+\d+\s)",
    "SVG": rb"(?s)\W*(<[?!].{0,900})?<svg\b",
}


def decode(data: bytes) -> str:
    """The text in a file's bytes, with full-width digits and commas made plain."""
    for name, signature in PICTURES.items():
        if re.match(signature, data[:1000]):
            raise MazeError(f"the file is a picture ({name}), not text: only text can be read")
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise MazeError("the file is a workbook or an archive, not text: save the maze as CSV")
    if len(data) > MAX_FILE_BYTES:
        raise MazeError(f"the file is past the size limit of {MAX_FILE_BYTES // 1_000_000} MB")
    if len(data) % 2:  # a DOS tool appends one byte even to UTF-16
        data = data.removesuffix(END_OF_FILE.encode())
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding).rstrip(END_OF_FILE + "\r\n")
        except UnicodeDecodeError:
            continue
        if not re.search("[\x00-\x08\x0e-\x1f]", text):
            return text if text.isascii() else _made_plain(text)
    raise MazeError("the file is not text in UTF-8, UTF-16 or GBK")


def _likely_encodings(data: bytes) -> list[str]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    if b"\0" in data:
        # UTF-16 without its mark: the line ends tell which half of a character comes first.
        for encoding, line_end in ("utf-16-le", rb"[\r\n]\0"), ("utf-16-be", rb"\0[\r\n]"):
            if any(match.start() % 2 == 0 for match in re.finditer(line_end, data)):
                return [encoding]
        return []
    if re.search(rb"\xdb{3}|[\xda\xc9][\xc4\xcd]+[\xc2\xcb\xbf\xbb]", data):  # DOS's blocks, boxes
        return ["utf-8", "cp437"]
    return ["utf-8", "gb18030", "cp1252"]


def _made_plain(text: str) -> str:
    """One character for one, so that a drawing keeps its columns."""
    plain = {
        ord(char): unicodedata.normalize("NFKC", char) for char in set(text) if char < "\U00010000"
    }
    table = {code: char for code, char in plain.items() if len(char) == 1 and ord(char) != code}
    return text.translate(table | {0xFEFF: "", 0x200B: "", 0x201C: '"', 0x201D: '"'})
