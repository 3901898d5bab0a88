"""Mazes as plain data: the array, the builder, the solver, the levels and the file formats."""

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
from .chases import make_chase
from .levels import Level, make_level
from .puzzle import Puzzle, Recipe
from .quest import Quest
from .solver import NoPathError, farthest_cells, solve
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
    "Level",
    "Maze",
    "MazeError",
    "NoPathError",
    "Puzzle",
    "Quest",
    "Recipe",
    "Walk",
    "farthest_cells",
    "generate",
    "make_chase",
    "make_level",
    "solve",
]
