"""Programs keep working: the manual's examples, and what the last release translated."""

import re
import shlex
from pathlib import Path

import pytest
from helpers import DATA, ROOT
from translating import recorded_screens

from retro_maze import bgi
from retro_maze.cli.options import parse_arguments

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(language):
    pattern = rf"(?ms)^```{language}\n(.*?)^```"
    return [text for page in PAGES for text in re.findall(pattern, page.read_text("utf-8"))]


@pytest.mark.parametrize("text", [text for text in blocks("python") if text.startswith("from ")])
def test_a_whole_example_in_the_manual_runs(text):
    bgi.feed_keys("Enter " * 9)
    names = {"__name__": "__main__"}
    exec(text, names)
    assert len(names) > 2


def test_the_manuals_commands_are_understood():
    lines = [line for text in blocks("sh") for line in text.splitlines()]
    commands = [
        shlex.split(line, comments=True) for line in lines if line.startswith("retro-maze ")
    ]
    assert len(commands) > 15
    assert all(parse_arguments(words[1:]) for words in commands)


@pytest.mark.parametrize("file", sorted((DATA / "released").iterdir()), ids=lambda file: file.stem)
def test_a_released_translation_still_shows_its_screens(file):
    source = next((DATA / "programs").glob(f"{file.stem}.c*"))
    ours, theirs = recorded_screens(source, Path(file).read_text("utf-8"))
    assert ours == theirs
