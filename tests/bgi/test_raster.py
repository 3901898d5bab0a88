"""The quick paths give the pixels of the plain algorithms."""

import random

from helpers import lit

from retro_maze import bgi
from retro_maze.bgi.raster import curves
from retro_maze.bgi.raster.ellipses import arc_offsets


def test_a_line_of_runs_is_bresenhams_line(screen):
    dice = random.Random(1)
    for _ in range(400):
        x, y, long, short = 320, 240, dice.randint(-230, 230), dice.randint(-40, 40)
        dx, dy = dice.choice([(long, short), (short, long)])
        for mode in bgi.COPY_PUT, bgi.XOR_PUT:  # XOR goes pixel by pixel, and must rub all out
            bgi.setwritemode(mode)
            bgi.line(x, y, x + dx, y + dy)
    assert bgi.snapshot().pixels == bytes(640 * 480)


def test_a_kept_curve_is_the_same_anywhere_and_few_are_kept(screen):
    for x, y in (100, 100), (300, 200), (630, 5):
        bgi.cleardevice()
        bgi.ellipse(x, y, 30, 200, 50, 20)
        expected = {(x + dx, y - dy) for dx, dy in arc_offsets(50, 20, 30, 200)}
        assert lit() == {(x, y) for x, y in expected if x < 640 and y >= 0}
    for radius in range(200):
        bgi.circle(320, 240, radius)
    assert curves._arc_distances.cache_info().currsize == curves.SHAPES_KEPT


def test_floodfill_ends_on_any_pattern(screen):
    dice = random.Random(2)
    bgi.circle(60, 60, 50)
    for _ in range(200):
        rows = [dice.choice([0, 0, 255, dice.randrange(256)]) for _ in range(8)]
        bgi.setfillpattern(rows, bgi.RED)
        bgi.floodfill(dice.randint(40, 80), dice.randint(40, 80), bgi.WHITE)
    assert max(x for x, _ in lit()) == 110
