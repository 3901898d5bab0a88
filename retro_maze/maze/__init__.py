"""Mazes as plain data: the array, the builder, the solver and the file formats."""

from .array import (
    DOWN,
    LEFT,
    MAX_NUMBER,
    MAX_SIDE,
    MIN_SIDE,
    OPEN_DOWN,
    OPEN_RIGHT,
    RIGHT,
    UP,
    Cell,
    Direction,
    Maze,
    MazeError,
)
from .builder import Builder, generate
from .puzzle import Puzzle, Recipe
from .solver import NoPathError, farthest_cells, search, solve
from .walk import Walk

__all__ = [
    "DOWN",
    "LEFT",
    "MAX_NUMBER",
    "MAX_SIDE",
    "MIN_SIDE",
    "OPEN_DOWN",
    "OPEN_RIGHT",
    "RIGHT",
    "UP",
    "Builder",
    "Cell",
    "Direction",
    "Maze",
    "MazeError",
    "NoPathError",
    "Puzzle",
    "Recipe",
    "Walk",
    "farthest_cells",
    "generate",
    "search",
    "solve",
]
