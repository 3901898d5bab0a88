"""What the PC speaker plays: hertz and milliseconds."""

from retro_maze.bgi import *

Tune = tuple[tuple[int, int], ...]

BUMP: Tune = ((110, 25),)
WIN: Tune = ((523, 80), (659, 80), (784, 80), (1047, 140), (784, 70), (1047, 220))


def play_tune(tune: Tune) -> None:
    for hertz, milliseconds in tune:
        sound(hertz)
        delay(milliseconds)
    nosound()
