"""Make the font files in this folder from their sources. NOTICES.md credits each one.

Needs Pillow and the Debian packages seabios (1.16.2), xfonts-base and hershey-fonts-data.
"""

import gzip
import json
import struct
from pathlib import Path

from PIL import Image

HERE = Path(__file__).parent
VGA_BIOS = Path("/usr/share/seabios/vgabios-stdvga.bin")
GB16 = Path("/usr/share/fonts/X11/misc/gb16fs.pcf.gz")
HERSHEY = Path("/usr/share/hershey-fonts")

BIOS_FONT_OFFSETS = {16: 0x73C0, 14: 0x83C0, 8: 0x91C0}

# Borland's name: our file, its Hershey source, the height of a capital, the depth of a descender.
STROKED_FONTS = {
    "TRIP": ("triplex", "rowmant", 21, 7),
    "LITT": ("small", "futural", 7, 2),
    "SANS": ("sans", "futuram", 21, 7),
    "GOTH": ("gothic", "gothiceng", 21, 7),
    "SCRI": ("script", "scripts", 21, 12),
    "SIMP": ("simplex", "rowmans", 21, 7),
    "TSCR": ("triplex-script", "timesib", 21, 7),
    "LCOM": ("complex", "timesr", 21, 7),
    "EURO": ("european", "futural", 36, 12),
    "BOLD": ("bold", "rowmand", 39, 13),
}
# Where these sources have arrows and angle brackets, the plain font's character stands in.
MISPLACED = {"rowmant": "^", "rowmans": "^", "rowmand": "^", "scripts": "^", "futuram": "{}"}
HERSHEY_CAPITAL, HERSHEY_BASELINE = 21, 9


def default_font() -> bytes:
    """The picture shows codes 1 to 255, in rows of 32 that start at (16, 16), 16 pixels apart."""
    pixels = Image.open(HERE / "default-font.png").tobytes()
    rows = bytearray(8)
    for code in range(1, 256):
        left = 16 + 8 * (code - 1 if code < 32 else code % 32)
        top = 16 + 16 * (code // 32)
        for y in range(top, top + 8):
            rows.append(sum(0x80 >> x for x in range(8) if pixels[y * 640 + left + x]))
    return bytes(rows)


def chinese_font() -> bytes:
    """32 bytes a glyph, in the order of GB 2312's 87 rows of 94, as HZK16 was laid out."""
    pcf = gzip.decompress(GB16.read_bytes())
    (table_count,) = struct.unpack_from("<i", pcf, 4)
    tables = {
        kind: offset + 4
        for kind, _, _, offset in struct.iter_unpack("<4i", pcf[8 : 8 + 16 * table_count])
    }
    bitmaps, encodings = tables[8], tables[32]
    (glyph_count,) = struct.unpack_from(">i", pcf, bitmaps)
    offsets = struct.unpack_from(f">{glyph_count}i", pcf, bitmaps + 4)
    first_bitmap = bitmaps + 4 + 4 * glyph_count + 16
    first_column, last_column, first_row, _ = struct.unpack_from(">4h", pcf, encodings)
    font = bytearray()
    for row in range(0x21, 0x21 + 87):
        for column in range(0x21, 0x21 + 94):
            slot = (row - first_row) * (last_column - first_column + 1) + column - first_column
            (glyph,) = struct.unpack_from(">h", pcf, encodings + 10 + 2 * slot)
            for y in range(16):  # PCF pads each row to four bytes
                start = first_bitmap + offsets[glyph] + 4 * y
                font += pcf[start : start + 2] if glyph >= 0 else bytes(2)
    return bytes(font)


def stroked_glyph(hershey_line: str, width: int, capital: int) -> bytes:
    """One Hershey glyph, stretched to the recorded width, as .CHR pen commands."""
    left, right, *values = (ord(letter) - ord("R") for letter in hershey_line[8:])
    if left == right:  # rowmant's J has lost its right margin
        right = -left
    commands, pen_down = bytearray(), 0
    for x, y in zip(values[::2], values[1::2], strict=True):
        if x == ord(" ") - ord("R"):
            pen_down = 0
            continue
        x = int((x - left) * width / (right - left) + 0.49)
        y = round((HERSHEY_BASELINE - y) * capital / HERSHEY_CAPITAL)
        commands += bytes([0x80 | x & 0x7F, pen_down | y & 0x7F])
        pen_down = 0x80
    return bytes([*commands, 0x80 | width, 0, 0, 0])


def stroked_font(name: str, height: int, widths: list[int]) -> bytes:
    _, source, capital, descent = STROKED_FONTS[name]
    lines = (HERSHEY / f"{source}.jhf").read_text().splitlines()
    plain_lines = (HERSHEY / "futural.jhf").read_text().splitlines()
    for char in MISPLACED.get(source, ""):
        lines[ord(char) - 32] = plain_lines[ord(char) - 32]
    glyphs = [stroked_glyph(lines[index], width, capital) for index, width in enumerate(widths)]
    count = len(glyphs)
    body = struct.pack(
        "<cHxBHxbbb5x", b"+", count, 32, 16 + 3 * count, height - descent, 0, -descent
    )
    body += struct.pack(f"<{count}H", *(sum(map(len, glyphs[:index])) for index in range(count)))
    body += bytes(widths) + b"".join(glyphs)
    head = f"PK\b\bHershey {source}, by A. V. Hershey and James Hurt\r\n\0\x1a".encode()
    head += struct.pack("<H4sH4B", 128, name.encode(), len(body), 1, 0, 1, 0)
    return head.ljust(128, b"\0") + body


def main() -> None:
    (HERE / "default-8.bin").write_bytes(default_font())
    (HERE / "chinese-16.bin").write_bytes(chinese_font())
    for height, offset in BIOS_FONT_OFFSETS.items():
        rows = VGA_BIOS.read_bytes()[offset : offset + 256 * height]
        (HERE / f"bios-{height}.bin").write_bytes(rows)
    for name, metrics in json.loads((HERE / "metrics.json").read_text()).items():
        (HERE / f"{STROKED_FONTS[name][0]}.chr").write_bytes(stroked_font(name, **metrics))


if __name__ == "__main__":
    main()
