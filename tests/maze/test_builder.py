import hashlib
import random

import pytest
from helpers import SMALL_ROWS

from retro_maze.maze import Builder, MazeError, generate
from retro_maze.maze.rows import array_rows


def plain_transcription(width, height, number):
    """The three steps as the design notes give them, with a rescan at every dead end."""
    state = number

    def pick(count):
        nonlocal state
        state = (state * 0x015A4E35 + 1) % 2**32
        return state // 65536 % 32768 % count

    def unmarked(x, y):
        around = [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)]
        return [(a, b) for a, b in around if 0 <= a < width and 0 <= b < height and not marks[b][a]]

    cells = [[0] * width for _ in range(height)]
    marks = [[0] * width for _ in range(height)]
    x = pick(width)
    y = pick(height)
    while True:
        marks[y][x] = 1
        if choices := unmarked(x, y):
            a, b = choices[pick(len(choices))]
            if a < x:
                cells[b][a] = 2
            elif b < y:
                cells[b][a] = 1
            elif a > x:
                cells[y][x] = 3 if cells[y][x] else 2
            else:
                cells[y][x] = 3 if cells[y][x] else 1
            x, y = a, b
            continue
        every_cell = [(a, b) for b in range(height) for a in range(width)]
        extendable = [(a, b) for a, b in every_cell if marks[b][a] and unmarked(a, b)]
        if not extendable:
            return cells
        x, y = extendable[pick(len(extendable))]


def test_the_designs_example():
    assert array_rows(generate(6, 4, 1)) == SMALL_ROWS


def test_equals_the_plain_transcription():
    dice = random.Random(1)
    cases = [(dice.randint(2, 22), dice.randint(2, 22), dice.randrange(65536)) for _ in range(120)]
    for case in [*cases, (2, 2, 0), (30, 26, 65535), (2, 200, 7), (200, 2, 7)]:
        assert generate(*case).cells == plain_transcription(*case), case


@pytest.mark.parametrize("size", [(2, 2), (2, 500), (500, 2), (37, 11), (500, 500)])
def test_is_a_tree(size):
    maze = generate(*size, 9)
    reached, frontier = {(0, 0)}, [(0, 0)]
    while frontier:
        new = set(maze.ways_from(frontier.pop())) - reached
        reached |= new
        frontier += new
    assert len(reached) == size[0] * size[1]
    assert sum(state.bit_count() for row in maze.cells for state in row) == len(reached) - 1


def test_a_number_keeps_its_maze():
    rows = "".join(array_rows(generate(120, 90, 4242)))
    assert hashlib.sha256(rows.encode()).hexdigest()[:16] == "5e9a91d98613767f"


def test_lists_exactly_the_extendable_cells_at_every_step():
    builder = Builder(7, 5, 3)
    for _ in builder.steps():
        marked = {(x, y) for y in range(5) for x in range(7) if builder.marks[y][x]}
        blank = {(x, y) for y in range(5) for x in range(7)} - marked
        expected = {
            (x, y) for x, y in marked if {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & blank
        }
        assert set(builder.extendable) == expected


@pytest.mark.parametrize("case", [(1, 5, 0), (5, 501, 0), (5, 5, -1), (5, 5, 65536)])
def test_refuses_what_is_out_of_range(case):
    with pytest.raises(MazeError, match="must be from"):
        generate(*case)
