"""Measuring and drawing a line of text. Vertical text reads upward."""

from typing import NamedTuple

from ..fonts.bitmap import CODES, UNKNOWN, Bitmap, default_glyph, is_chinese, side_of
from ..fonts.stroked import Glyph, StrokedFont
from .lines import draw_line
from .page import Page, Pen, divide

Ratio = tuple[int, int]
NO_GLYPH = Glyph(0, ())


class BitmapFace(NamedTuple):
    """The default font at one size. Its pixels are never XORed."""

    size: int

    def width(self, text: str) -> int:
        return sum(self._sides(text))

    def height(self, text: str) -> int:
        if text.isascii():
            return 8 * self.size
        return max(8 * self.size, *self._sides(text))

    def draw(self, page: Page, left: int, top: int, text: str, vertical: bool, pen: Pen) -> None:
        """Only whole characters are drawn: one that would cross the clip box is left out."""
        clip_left, clip_top, clip_right, clip_bottom = page.clip
        height, sides = self.height(text), self._sides(text)
        if vertical and clip_left <= left <= clip_right + 1 - height:
            top += sum(sides)
            for char, side in zip(text, sides, strict=True):
                top -= side
                if clip_top <= top <= clip_bottom + 1 - side:
                    glyph = default_glyph(char, self.size, height)
                    page.stamp(left, top, height, glyph.rows_turned(), pen.color)
        # A horizontal text ends at the first character left out, even if that is its first.
        elif not vertical and left >= clip_left and clip_top <= top <= clip_bottom + 1 - height:
            width = sum(sides)
            while sides and left + width - 1 > clip_right:
                width -= sides.pop()
            if sides:
                glyphs = [default_glyph(c, self.size, height).columns for c in text[: len(sides)]]
                rows = Bitmap(width, height, b"".join(glyphs)).rows()
                page.stamp(left, top, width, rows, pen.color)

    def _sides(self, text: str) -> list[int]:
        if text.isascii():
            return [8 * self.size] * len(text)
        return [side_of(char, self.size) for char in text]


class StrokedFace(NamedTuple):
    """A stroked font at one scale. It borrows from the bitmap fonts what it lacks beyond ASCII."""

    font: StrokedFont
    x_scale: Ratio
    y_scale: Ratio
    fallback: BitmapFace

    def width(self, text: str) -> int:
        """The sum is scaled, whereas drawing scales each width and so can fall a little short."""
        widths = [glyph.width for glyph in map(self._glyph, text) if glyph]
        return _scaled(sum(widths), self.x_scale) + self.fallback.width(self._borrowed(text))

    def height(self, text: str) -> int:
        borrowed = self._borrowed(text)
        own = _scaled(self.font.height, self.y_scale)
        return max(own, self.fallback.height(borrowed)) if borrowed else own

    def draw(self, page: Page, left: int, top: int, text: str, vertical: bool, pen: Pen) -> None:
        """The baseline is the far edge of the text's box, so descenders hang outside the box."""
        pen = Pen(pen.color, xor=pen.xor)  # always thin and solid
        if vertical:
            x, y = left + self.height(text), top + self.width(text)
        else:
            x, y = left, top + self.height(text)
        for char in text:
            glyph = self._glyph(char)
            if glyph is None:
                side = self.fallback.width(char)
                self.fallback.draw(page, x - side * vertical, y - side, char, vertical, pen)
                x, y = (x, y - side) if vertical else (x + side, y)
                continue
            # The next glyph starts where this one leaves the pen.
            origin_x, origin_y = x, y
            for pen_down, along, up in glyph.commands:
                along, up = _scaled(along, self.x_scale), _scaled(up, self.y_scale)
                dx, dy = (-up, -along) if vertical else (along, -up)
                if pen_down:
                    draw_line(page, x, y, origin_x + dx, origin_y + dy, pen)
                x, y = origin_x + dx, origin_y + dy

    def _glyph(self, char: str) -> Glyph | None:
        """None for a character to be borrowed."""
        if is_chinese(char):
            return None
        code = CODES.get(char, CODES[UNKNOWN])
        return self.font.glyphs.get(code, NO_GLYPH if char.isascii() else None)

    def _borrowed(self, text: str) -> str:
        return "".join(char for char in text if self._glyph(char) is None)


def _scaled(value: int, scale: Ratio) -> int:
    return divide(value * scale[0], scale[1])
