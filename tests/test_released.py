"""Programs keep working: each released name stays at its import path, with its arguments.

A line of released-names.txt is a module and its names. Add to it at each release.
"""

import importlib
import inspect

import pytest
from helpers import ROOT

LINES = (ROOT / "tests/data/released-names.txt").read_text().splitlines()
RELEASED = {module: names for module, *names in map(str.split, LINES)}


@pytest.mark.parametrize("module", RELEASED)
def test_released_names_are_still_there(module):
    offered = vars(importlib.import_module(module))
    for entry in RELEASED[module]:
        name, _, arguments = entry.rstrip(")").partition("(")
        assert name in offered
        if arguments:
            released = arguments.split(",")
            today = list(inspect.signature(offered[name]).parameters)
            assert today[: len(released)] == released, name
