"""Mazes as the bytes of a file, for the command line and for the key in the game alike."""

from collections.abc import Sequence

from retro_maze.bgi.fonts.bitmap import CODES, console_glyph, is_chinese
from retro_maze.bgi.host.png import encode_png
from retro_maze.maze import Puzzle, drawings
from retro_maze.maze.arrayfile import array_text

SUFFIXES = {
    "png": ".png",
    "pdf": ".pdf",
    "svg": ".svg",
    "text": ".txt",
    "array": ".maze",
    "csv": ".csv",
}


def export(
    puzzles: Sequence[Puzzle],
    format: str,
    with_solution: bool,
    title: str = "",
    with_answers: bool = False,
    cell: int | None = None,
) -> bytes:
    """Only a PDF holds more than the first maze."""
    puzzle = puzzles[0]
    path = puzzle.solution if with_solution else []
    if format == "pdf":
        return drawings.pdf_drawing(puzzles, letter_of, title, with_solution, with_answers)
    if format == "png":
        picture = drawings.pixel_drawing(puzzle, path, cell, letter_of, title)
        return encode_png(*picture, drawings.COLORS)
    if format == "svg":
        return drawings.svg_drawing(puzzle, path, title).encode()
    if format == "text":
        return drawings.text_drawing(puzzle, path).encode()
    return array_text(puzzle, path, "," if format == "csv" else "").encode()


def letter_of(char: str) -> drawings.Letter:
    glyph = console_glyph(char, drawings.LETTER_HEIGHT)
    return drawings.Letter(glyph.width, glyph.rows())


def letters_lacking(text: str) -> str:
    return "".join(dict.fromkeys(c for c in text if c not in CODES and not is_chinese(c)))
