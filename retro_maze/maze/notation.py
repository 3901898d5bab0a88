"""Sizes, numbers and cells as people type them."""

import re

from .array import MAX_NUMBER, MAX_SIDE, MIN_SIDE, Cell, MazeError, check_number, check_size

WHOLE_NUMBER = r"\s*(\d{1,9})\s*"

FIRST_CHINESE = "\u2e80"  # from here on, a character is taken to be two columns wide


def parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(f"{WHOLE_NUMBER}[xX×*]{WHOLE_NUMBER}", text)
    if not match:
        raise MazeError(
            f"size {text!r}: write it like 30x26, each side from {MIN_SIDE} to {MAX_SIDE}"
        )
    width, height = int(match[1]), int(match[2])
    check_size(width, height)
    return width, height


def parse_number(text: str) -> int:
    if not re.fullmatch(WHOLE_NUMBER, text):
        raise MazeError(f"number {text!r}: a maze number must be from 0 to {MAX_NUMBER}")
    check_number(int(text))
    return int(text)


def parse_cell(text: str) -> Cell:
    match = re.fullmatch(f"{WHOLE_NUMBER}[,，]{WHOLE_NUMBER}", text)
    if not match:
        raise MazeError(f"cell {text!r}: write it as X,Y, counting from 0,0 at the top left")
    return int(match[1]), int(match[2])


def cell_text(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"
