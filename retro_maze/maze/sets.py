"""A set of mazes of one size, with numbers that count up."""

from .array import MAX_NUMBER, MazeError
from .builder import generate
from .puzzle import Puzzle, Recipe

PATIENCE = 2_000_000  # cells built in vain, one maze after another, before the search gives up
LEAST_TRIES = 20


def make_set(recipe: Recipe, count: int, steps: range | None = None) -> list[Puzzle]:
    """From the recipe's number on, those whose shortest path has that many steps."""
    width, height, first = recipe.width, recipe.height, recipe.number
    if first + count - 1 > MAX_NUMBER:
        raise MazeError(f"{count} mazes from number {first} would pass the last, {MAX_NUMBER}")
    if steps:
        _check_possible(recipe, steps)
    puzzles: list[Puzzle] = []
    lengths, last_found = set(), first
    for number in range(first, MAX_NUMBER + 1):
        each = Recipe(width, height, number, recipe.entrance, recipe.exit, recipe.farthest)
        puzzle = each.puzzle(generate(width, height, number))
        lengths.add(puzzle.shortest)
        if steps is None or puzzle.shortest in steps:
            puzzles.append(puzzle)
            last_found = number
        if len(puzzles) == count:
            return puzzles
        if number - last_found >= max(PATIENCE // (width * height), LEAST_TRIES):
            break
    raise MazeError(
        f"too few mazes: of the numbers {first} to {number}, {len(puzzles)} have a path in that "
        f"range of steps, not {count}; their paths ran from {min(lengths)} to {max(lengths)} steps"
    )


def _check_possible(recipe: Recipe, steps: range) -> None:
    (x1, y1), (x2, y2) = recipe.entrance, recipe.exit
    fewest, most = abs(x2 - x1) + abs(y2 - y1), recipe.width * recipe.height - 1
    # Each step out of the way takes another to come back.
    possible = range(fewest, most + 1, 1 if recipe.farthest else 2)
    if not any(length in steps for length in possible):
        parity = "" if recipe.farthest else f", and always {('even', 'odd')[fewest % 2]}"
        raise MazeError(
            f"too few mazes: no path has {steps[0]} to {steps[-1]} steps; "
            f"at this size they are from {fewest} to {possible[-1]}{parity}"
        )
