"""A maze as a picture. A path is drawn if one is given."""

from .pdf import pdf_drawing
from .png import Picture, pixel_drawing
from .shapes import COLORS, ENTRANCE, EXIT, LETTER_HEIGHT, PAPER, PATH, WALL, Letter, walls
from .svg import svg_drawing
from .text import text_drawing
from .worksheets import worksheet_pages

__all__ = [
    "COLORS",
    "ENTRANCE",
    "EXIT",
    "LETTER_HEIGHT",
    "PAPER",
    "PATH",
    "WALL",
    "Letter",
    "Picture",
    "pdf_drawing",
    "pixel_drawing",
    "svg_drawing",
    "text_drawing",
    "walls",
    "worksheet_pages",
]
