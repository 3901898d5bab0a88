"""As much of the PDF format as pages of lines and text need.

Each letter used is drawn into a font of the file's own (a Type 3 font), so a reader needs no font
installed. A table from its codes to Unicode keeps the text searchable.
"""

import re
import zlib

from .shapes import LETTER_HEIGHT, Letter, Lettering

A4 = 595, 842
DESCENT = 3  # pixels of a letter below the baseline


class PdfFile:
    def __init__(self, lettering: Lettering) -> None:
        self._lettering = lettering
        self._objects: list[bytes] = []
        self._chars: list[str] = []  # a character's code in the font is its place here
        self.pages: list[str] = []  # each page's drawing commands

    def text_width(self, text: str, size: float) -> float:
        return sum(self._lettering(char).width for char in text) * size / LETTER_HEIGHT

    def text(self, x: float, y: float, text: str, size: float) -> str:
        """The commands that write a text. y is its baseline, up from the page's bottom."""
        self._chars += [char for char in dict.fromkeys(text) if char not in self._chars]
        codes = bytes(map(self._chars.index, text))
        return f"BT /F {size:.2f} Tf {x:.2f} {y:.2f} Td <{codes.hex()}> Tj ET\n"

    def to_bytes(self, title: str) -> bytes:
        font = self._add_font()
        tree = len(self._objects) + 2 * len(self.pages) + 1  # it comes after the pages
        kids = [
            self._add(f"<< /Type /Page /Parent {tree} 0 R /Contents {self._add_stream(page)} >>")
            for page in self.pages
        ]
        pages = self._add(
            f"<< /Type /Pages /Kids [{' '.join(kids)}] /Count {len(kids)} "
            f"/MediaBox [0 0 {A4[0]} {A4[1]}] /Resources << /Font << /F {font} >> >> >>"
        )
        catalog = self._add(f"<< /Type /Catalog /Pages {pages} >>")
        info = self._add(f"<< /Title <feff{title.encode('utf-16-be').hex()}> >>")

        data, index = bytearray(b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"), ["0000000000 65535 f \n"]
        for number, body in enumerate(self._objects, 1):
            index.append(f"{len(data):010} 00000 n \n")
            data += b"%d 0 obj\n%b\nendobj\n" % (number, body)
        trailer = f"trailer\n<< /Size {len(index)} /Root {catalog} /Info {info} >>"
        end = f"xref\n0 {len(index)}\n{''.join(index)}{trailer}\nstartxref\n{len(data)}\n%%EOF\n"
        return bytes(data) + end.encode()

    def _add(self, body: str | bytes) -> str:
        """Returns a reference to the new object."""
        self._objects.append(body.encode() if isinstance(body, str) else body)
        return f"{len(self._objects)} 0 R"

    def _add_stream(self, text: str) -> str:
        data = zlib.compress(text.encode())
        return self._add(
            b"<< /Filter /FlateDecode /Length %d >>\nstream\n%b\nendstream" % (len(data), data)
        )

    def _add_font(self) -> str:
        """Its units are thousandths of the text's size, as in most fonts."""
        letters = list(map(self._lettering, self._chars))
        names = [f"/c{code}" for code in range(len(letters))]
        glyphs = [self._add_stream(_outline(letter)) for letter in letters]
        procedures = " ".join(f"{name} {glyph}" for name, glyph in zip(names, glyphs, strict=True))
        widths = " ".join(str(_units(letter.width)) for letter in letters)
        return self._add(
            f"<< /Type /Font /Subtype /Type3 /FontMatrix [0.001 0 0 0.001 0 0] "
            f"/FontBBox [0 {_units(-DESCENT)} 1000 1000] /CharProcs << {procedures} >> "
            f"/Encoding << /Differences [0 {' '.join(names)}] >> "
            f"/FirstChar 0 /LastChar {len(letters) - 1} /Widths [{widths}] "
            f"/ToUnicode {self._add_stream(_unicode_table(self._chars))} >>"
        )


def _units(pixels: int) -> float:
    return 1000 * pixels / LETTER_HEIGHT


def _outline(letter: Letter) -> str:
    """A rectangle for each run of lit pixels."""
    width = _units(letter.width)
    commands = [f"{width} 0 0 {_units(-DESCENT)} {width} 1000 d1"]
    for row in range(LETTER_HEIGHT):
        bottom = _units(LETTER_HEIGHT - DESCENT - 1 - row)
        for run in re.finditer(b"\1+", letter.pixels[row * letter.width :][: letter.width]):
            commands.append(f"{_units(run.start())} {bottom} {_units(len(run[0]))} {_units(1)} re")
    return "\n".join([*commands, "f"] if len(commands) > 1 else commands)


def _unicode_table(chars: list[str]) -> str:
    entries = "".join(
        f"1 beginbfchar <{code:02x}> <{char.encode('utf-16-be').hex()}> endbfchar\n"
        for code, char in enumerate(chars)
    )
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
        f"1 begincodespacerange <00> <ff> endcodespacerange\n{entries}"
        "endcmap CMapName currentdict /CMap defineresource pop end end"
    )
