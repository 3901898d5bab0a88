"""No file is misread, and nearly all with marked ends are read with no flag."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from maze.grids import WRITERS, loopy_maze, random_grid, steps_between, with_slips
from maze.writers import FORMS, lattice

from retro_maze.maze import MazeError
from retro_maze.maze.forms.choose import read_text
from retro_maze.maze.forms.ends import Wishes

SEEDS = st.integers(0, 2**32)
quickly = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def steps_read(text):
    """In the owner's own blocks, or None if the file is refused."""
    try:
        found = read_text(text, wishes=Wishes())
    except MazeError:
        return None
    in_blocks = re.search(r"(\d+) steps in blocks", found.how)
    return int(in_blocks[1]) if in_blocks else found.puzzle.shortest


@pytest.mark.parametrize("is_marked", [True, False])
def test_grids(is_marked):
    were_read = []

    @settings(quickly, max_examples=700)
    @given(st.sampled_from(list(WRITERS)), SEEDS)
    def check(form, seed):
        dice = random.Random(seed)
        rows, steps = random_grid(dice, is_marked)
        text = with_slips(dice, form, WRITERS[form](rows))
        assert (read := steps_read(text)) in (steps, None), text
        were_read.append(read == steps)

    check()
    assert sum(were_read) >= (0.95 if is_marked else 0.8) * len(were_read)


@pytest.mark.parametrize("form", FORMS)
@settings(quickly, max_examples=12)
@given(seed=SEEDS)
def test_mazes_with_loops_and_rooms(form, seed):
    maze = loopy_maze(random.Random(seed))
    rows = lattice(maze)
    steps = steps_between(rows, (1, 1), (len(rows[0]) - 2, len(rows) - 2)) // 2
    assert read_text(FORMS[form](maze), wishes=Wishes()).puzzle.shortest == steps
