"""Retro Maze: 迷宫探险, a Turbo C game, and the BGI that it runs on."""

__version__ = "1.1.0"
