"""A maze as the bytes of a file, for the command line and for the key in the game alike."""

from retro_maze.bgi.host.png import encode_png
from retro_maze.maze import Puzzle
from retro_maze.maze.arrayfile import array_text
from retro_maze.maze.drawings import COLORS, pixel_drawing, svg_drawing, text_drawing

SUFFIXES = {"png": ".png", "svg": ".svg", "text": ".txt", "array": ".maze", "csv": ".csv"}


def export(puzzle: Puzzle, format: str, with_solution: bool) -> bytes:
    path = puzzle.solution if with_solution else []
    if format == "png":
        return encode_png(*pixel_drawing(puzzle, path), COLORS)
    if format == "svg":
        return svg_drawing(puzzle, path).encode()
    if format == "text":
        return text_drawing(puzzle, path).encode()
    return array_text(puzzle, path, "," if format == "csv" else "").encode()
