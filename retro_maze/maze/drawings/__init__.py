"""A maze as a picture. A path is drawn if one is given."""

from .png import Picture, pixel_drawing
from .shapes import COLORS, ENTRANCE, EXIT, PAPER, PATH, WALL, walls
from .svg import svg_drawing
from .text import text_drawing

__all__ = [
    "COLORS",
    "ENTRANCE",
    "EXIT",
    "PAPER",
    "PATH",
    "WALL",
    "Picture",
    "pixel_drawing",
    "svg_drawing",
    "text_drawing",
    "walls",
]
