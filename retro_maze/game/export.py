"""Mazes as the bytes of a file, for the command line and for the key in the game alike."""

from collections.abc import Sequence

from retro_maze.bgi import *
from retro_maze.maze import Puzzle, drawings
from retro_maze.maze.rows import array_text
from retro_maze.png import encode_png

from .language import tr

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
    per_page: int = 1,
) -> bytes:
    """Only a PDF holds more than the first maze."""
    puzzle, language = puzzles[0], tr("en", "zh")
    path = puzzle.solution if with_solution else []
    if format == "pdf":
        return drawings.pdf_drawing(
            puzzles,
            letter_of,
            title,
            with_solution,
            with_answers,
            per_page=per_page,
            language=language,
        )
    if format == "png":
        picture = drawings.pixel_drawing(puzzle, path, cell, letter_of, title, language=language)
        return encode_png(*picture, drawings.COLORS)
    if format == "svg":
        return drawings.svg_drawing(puzzle, path, title, language=language).encode()
    if format == "text":
        return drawings.text_drawing(puzzle, path).encode()
    return array_text(puzzle, path, "," if format == "csv" else "").encode()


def export_worksheets(puzzles: Sequence[Puzzle], task: str, title: str, per_page: int) -> bytes:
    language = tr("en", "zh")
    return drawings.worksheet_pages(
        puzzles, task, letter_of, title, per_page=per_page, language=language
    )


def letter_of(char: str) -> drawings.Letter:
    pixels = glyph_pixels(char) or glyph_pixels("?") or b""
    return drawings.Letter(len(pixels) // drawings.LETTER_HEIGHT, pixels)


def letters_lacking(text: str) -> str:
    return "".join(dict.fromkeys(c for c in text if glyph_pixels(c) is None))
