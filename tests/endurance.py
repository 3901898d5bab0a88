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
from pathlib import Path

from retro_maze import bgi, cli, storage

WEIGHTS = {
    "Left Up Right Down Shift+Left Shift+Up Shift+Right Shift+Down": 12,
    "Enter Esc": 14,
    "Space Backspace Home y Tab": 4,
    "End F1 F2 h t e f n l m w a s d x , + - 0 1 2 5 Ctrl+a Alt+x F9 é wait:700": 1,
}
KEYS = [key for keys, weight in WEIGHTS.items() for key in keys.split() * weight]
COMMANDS = ["", "", "play", "play --size 2x2", "play --size 4x3", "play --size 70x9", "demo"]


def press_random_keys(count, seed, samples=10):
    """Returns Python's count of live memory blocks, taken at even intervals between two runs."""
    dice, blocks, pressed = random.Random(seed), [], 0

    def keys():
        nonlocal pressed
        for _ in range(min(count // samples, 2000)):
            pressed += 1
            yield dice.choice(KEYS)
        while True:
            yield "Esc"

    while pressed < count:
        bgi.feed_keys(keys())
        assert cli.main(dice.choice(COMMANDS).split()) == 0
        if pressed >= count * (len(blocks) + 1) // samples:
            gc.collect()
            blocks.append(sys.getallocatedblocks())
    return blocks


def kill_at_random(times, seed, home):
    """Returns the troubles met in opening the stored data after each kill."""
    dice, problems = random.Random(seed), []
    # Every key but the first wins, restarts, changes a setting or leaves: each writes a file.
    source = """
from itertools import cycle
from retro_maze import bgi, cli
def keys():
    yield "x"
    print(flush=True)
    yield from cycle("m t Esc Enter Right Down Left Up Down Right Home y".split())
bgi.feed_keys(keys())
cli.main("play --size 2x2 --number 1".split())
"""
    for _ in range(times):
        with subprocess.Popen([sys.executable, "-c", source], stdout=subprocess.PIPE) as game:
            game.stdout.readline()
            time.sleep(dice.uniform(0, 0.2))
            assert game.poll() is None
            game.kill()
        folder = storage.Folder(home)
        storage.load_settings(folder), storage.load_game(folder), storage.ranked_results(folder)
        problems += folder.problems
    return problems


def main():
    with tempfile.TemporaryDirectory() as home, chdir(home):
        os.environ.update(RETRO_MAZE_HEADLESS="1", RETRO_MAZE_HOME=home)
        print("live memory blocks, every 10,000 keys:", *press_random_keys(100_000, seed=1))
        print("unreadable files after 200 kills:", len(kill_at_random(200, 1, Path(home))))


if __name__ == "__main__":
    main()
