"""Random programs, translated and run, against the same programs under gcc."""

import subprocess

import pytest
from desktop import require
from random_programs import sources
from translating import output_of

from retro_maze.port.passes import OPTIONAL


@pytest.mark.parametrize("is_small", [False, True], ids=["exact", "plain"])
@pytest.mark.parametrize("seed", range(5))
def test_random_programs_print_what_gcc_prints(seed, is_small):
    require("gcc")
    ours, theirs = sources(seed, is_small)
    theirs = "#include <stdint.h>\n#include <stdio.h>\n" + theirs
    subprocess.run(
        ["gcc", "-w", "-fwrapv", "-fpack-struct", "-xc", "-", "-o", "g"],
        input=theirs.encode(),
        check=True,
    )
    expected = subprocess.check_output(["./g"], text=True, timeout=20)
    # Between them, the seeds leave out each optional step by itself.
    alone = sorted(OPTIONAL)[2 * seed + is_small :: 10]
    for without in frozenset(), OPTIONAL, *(frozenset([name]) for name in alone):
        printed = output_of(ours, is_exact=not is_small, without=without)
        assert printed.splitlines() == expected.splitlines(), without
