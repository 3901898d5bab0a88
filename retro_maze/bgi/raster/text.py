"""Measuring and drawing a line of text.

The default font is bitmaps, magnified and stamped on the page. The others are strokes: each
letter is a list of moves of a pen, scaled and drawn as lines. Vertical text reads upward.

Borland's oddity: a bitmap letter is drawn whole or not at all, while strokes are clipped.
"""

from typing import NamedTuple

from ..constants import HORIZ_DIR, VERT_DIR
from ..fonts.bitmap import CODES, UNKNOWN, Bitmap, default_glyph, is_chinese, side_of
from ..fonts.stroked import Glyph, StrokedFont
from .lines import draw_line
from .page import Page, Pen, divide

Ratio = tuple[int, int]
NO_GLYPH = Glyph(0, ())


class BitmapFace(NamedTuple):
    """The default font at one size. Its letters are square, and its pixels are never XORed."""

    size: int

    def width(self, text: str) -> int:
        return sum(self._sides(text))

    def height(self, text: str) -> int:
        if text.isascii():
            return 8 * self.size
        return max(8 * self.size, *self._sides(text))

    def draw(self, page: Page, left: int, top: int, text: str, direction: int, pen: Pen) -> None:
        if direction == VERT_DIR:
            self._draw_upward(page, left, top, text, pen.color)
        else:  # Any direction but these two turns each letter, and still writes along the row.
            self._draw_along(page, left, top, text, direction != HORIZ_DIR, pen.color)

    def _draw_upward(self, page: Page, left: int, top: int, text: str, color: int) -> None:
        height, sides = self.height(text), self._sides(text)
        top += sum(sides)
        for char, side in zip(text, sides, strict=True):
            top -= side
            if page.holds(left, top, height, side):
                glyph = default_glyph(char, self.size, height)
                page.stamp(left, top, height, glyph.rows_turned(), color)

    def _draw_along(
        self, page: Page, left: int, top: int, text: str, is_turned: bool, color: int
    ) -> None:
        clip_left, _, clip_right, _ = page.clip
        height, sides = self.height(text), self._sides(text)
        if left < 0:  # Read without its sign, this is past the right edge, where a text ends.
            return
        first, stop = 0, len(text)  # the letters that fit
        while first < stop and left < clip_left:
            left += sides[first]
            first += 1
        width = sum(sides[first:])
        while first < stop and left + width - 1 > clip_right:
            stop -= 1
            width -= sides[stop]
        if first == stop or not page.holds(left, top, width, height):
            return
        glyphs = [default_glyph(char, self.size, height) for char in text[first:stop]]
        if is_turned:
            glyphs = [glyph.turned() for glyph in glyphs if glyph.width == height]
            width = height * len(glyphs)
        if glyphs:
            line = Bitmap(width, height, b"".join([glyph.columns for glyph in glyphs]))
            page.stamp(left, top, width, line.rows(), color)

    def _sides(self, text: str) -> list[int]:
        if text.isascii():
            return [8 * self.size] * len(text)
        return [side_of(char, self.size) for char in text]


class StrokedFace(NamedTuple):
    """A stroked font at one scale. It borrows Chinese from the bitmap fonts."""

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

    def draw(self, page: Page, left: int, top: int, text: str, direction: int, pen: Pen) -> None:
        """The baseline is the far edge of the text's box, so descenders hang outside the box."""
        pen = Pen(pen.color, xor=pen.xor)  # always thin and solid
        is_vertical = direction != HORIZ_DIR
        if is_vertical:
            x, y = left + self.height(text), top + self.width(text)
        else:
            x, y = left, top + self.height(text)
        for char in text:
            glyph, side = self._glyph(char), self.fallback.width(char)
            if glyph is not None:
                x, y = self._draw_glyph(page, x, y, glyph, is_vertical, pen)
            elif is_vertical:
                y -= side
                self.fallback.draw(page, x - side, y, char, VERT_DIR, pen)
            else:
                self.fallback.draw(page, x, y - side, char, HORIZ_DIR, pen)
                x += side

    def _draw_glyph(
        self, page: Page, origin_x: int, origin_y: int, glyph: Glyph, is_vertical: bool, pen: Pen
    ) -> tuple[int, int]:
        """Returns where it leaves the pen, which is where the next glyph starts."""
        x, y = origin_x, origin_y
        for is_pen_down, along, up in glyph.commands:
            along, up = _scaled(along, self.x_scale), _scaled(up, self.y_scale)
            if is_vertical:
                to_x, to_y = origin_x - up, origin_y - along
            else:
                to_x, to_y = origin_x + along, origin_y - up
            if is_pen_down:
                draw_line(page, x, y, to_x, to_y, pen)
            x, y = to_x, to_y
        return x, y

    def _glyph(self, char: str) -> Glyph | None:
        """None for a character to be borrowed. One that a font file lacks takes no room."""
        if is_chinese(char):
            return None
        code = CODES.get(char, CODES[UNKNOWN])
        if code in self.font.glyphs:
            return self.font.glyphs[code]
        # Borland's own fonts go on beyond ASCII, and our stand-ins for them do not.
        return None if self.font.is_stand_in and not char.isascii() else NO_GLYPH

    def _borrowed(self, text: str) -> str:
        return "".join(char for char in text if self._glyph(char) is None)


def _scaled(value: int, scale: Ratio) -> int:
    multiplier, divisor = scale
    return divide(value * multiplier, divisor)
