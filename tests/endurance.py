"""Random keys across all screens, and kills at random moments.

python tests/endurance.py     the full run: 100,000 keys and 200 kills
"""

import gc
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from datetime import date
from pathlib import Path

from helpers import level_keys, winning_keys

from retro_maze import bgi, cli, storage
from retro_maze.maze import make_level
from retro_maze.maze.daily import daily_recipe
from retro_maze.storage import courses

WEIGHTS = {
    "Left Up Right Down Shift+Left Shift+Up Shift+Right Shift+Down": 12,
    "Enter Esc": 14,
    "Space Backspace Home y Tab": 4,
    "End F1 F2 h t v p e f n l m w a s d x , + - 0 1 2 5 Ctrl+a Alt+x F9 é wait:700": 1,
    "click:200,200 click:300,130 click:90,70 click:320,468 click:560,380 move:250,300": 1,
    "press release press:right release:right move:130,150": 1,
}
KEYS = [key for keys, weight in WEIGHTS.items() for key in keys.split() * weight]
COMMANDS = ["", "", "play", "play --size 2x2", "play --size 4x3", "play --size 70x9", "demo"]
COMMANDS += ["adventure", "adventure --number 2 --player Ada", "daily", "minotaur"]


def press_random_keys(count, seed, samples=10):
    """Returns Python's count of live memory blocks, taken at even intervals between two runs."""
    dice, blocks, pressed = random.Random(seed), [], 0

    def keys():
        nonlocal pressed
        for _ in range(min(count // samples, 2000)):
            pressed += 1
            yield dice.choice(KEYS)
        while True:
            yield from ("Enter", *["Esc"] * 6)  # the demo's typed line ends only with Enter

    # With every level open, the keys can reach each kind of level, and the ending.
    course = courses.Course("adventures", 2, "Ada")
    courses.save_standing(
        storage.Folder(storage.default_home()), course, courses.Standing((1,) * 20)
    )
    while pressed < count:
        bgi.feed_keys(keys())
        assert cli.main(dice.choice(COMMANDS).split()) == 0
        if pressed >= count * (len(blocks) + 1) // samples:
            gc.collect()
            blocks.append(sys.getallocatedblocks())
    return blocks


def open_everything(folder, player):
    (
        storage.load_settings(folder),
        storage.load_round(folder, player.name),
        storage.stored_wins(folder),
    )
    storage.load_player(folder), storage.daily_wins(folder)
    courses.load_standing(folder, courses.Course("adventures", player.adventure, player.name))


def kill_at_random(times, seed, home):
    """Returns the troubles met in opening the stored data after each kill."""
    dice, problems = random.Random(seed), []
    source = """
import sys
from itertools import cycle
from retro_maze import bgi, cli
def keys():
    yield "x"
    print(flush=True)
    yield from cycle(sys.argv[2].split())
bgi.feed_keys(keys())
cli.main(sys.argv[1].split())
"""
    first_level = " ".join(level_keys(make_level(1, 1)))
    daily = " ".join(winning_keys(30, 26, daily_recipe(date.today()).number))
    # Each script goes round for ever, and writes files all the way.
    scripts = [
        ("play --size 2x2 --number 1", "m t Esc Enter Right Down Left Up Down Right Home y"),
        ("adventure --player Ada", f"click:80,68 Home y {first_level} Esc n 1 Enter"),
        ("daily --player {}", f"{daily} Home h m"),
    ]
    for turn in range(times):
        command, keys = scripts[turn % len(scripts)]
        arguments = [sys.executable, "-c", source, command.format(f"P{turn}"), keys]
        with subprocess.Popen(arguments, stdout=subprocess.PIPE) as game:
            game.stdout.readline()
            time.sleep(dice.uniform(0, 0.2))
            assert game.poll() is None
            game.kill()
        folder = storage.Folder(home)
        open_everything(folder, storage.Player("Ada", 1))
        problems += folder.problems
    return problems


def main():
    with tempfile.TemporaryDirectory() as home, chdir(home):
        os.environ.update(RETRO_MAZE_HEADLESS="1", RETRO_MAZE_HOME=home)
        print("live memory blocks, every 10,000 keys:", *press_random_keys(100_000, seed=1))
        print("unreadable files after 200 kills:", len(kill_at_random(200, 1, Path(home))))


if __name__ == "__main__":
    main()
