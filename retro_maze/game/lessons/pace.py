"""Going through an animation, a step per key or by itself."""

from collections.abc import Callable

from retro_maze.bgi import *

from ..help import do_common_key
from ..keys import *
from ..language import tr
from ..state import Game
from ..ui import back_hint, centre, draw_frames, draw_keys

STEP_MS = 1600, 800, 400, 160, 50


class Pace:
    def __init__(self) -> None:
        self.is_running = False
        self.speed = 2  # an index into STEP_MS
        self.has_left = False


def hold(game: Game, pace: Pace, draw: Callable[[], None], beats: int = 1) -> bool:
    """Show a picture until it is time for the next. The last one has 0 beats, and stays.

    False to stop: for another maze, or for good if `pace.has_left`.
    """
    while True:
        draw()
        draw_pace_keys(pace, is_last=not beats)
        if pace.is_running and beats and not key_within(beats * STEP_MS[pace.speed]):
            return True
        key = read_key()
        if key == VK_ESC or letter_of(key) == "n" or (key == VK_ENTER and not beats):
            pace.has_left = key == VK_ESC
            return False
        if key in (VK_SPACE, VK_RIGHT) and beats:
            pace.is_running = False
            return True
        if key == VK_ENTER:
            pace.is_running = not pace.is_running
        elif key == VK_UP or letter_of(key) in "+=":
            pace.speed = min(pace.speed + 1, len(STEP_MS) - 1)
        elif key == VK_DOWN or letter_of(key) == "-":
            pace.speed = max(pace.speed - 1, 0)
        else:
            do_common_key(game, key)


def draw_pace_keys(pace: Pace, is_last: bool) -> None:
    another = tr("Another maze", "换一个迷宫")
    hints = [
        ("Space", tr("Step", "单步")),
        ("Enter", tr("Stop", "停下") if pace.is_running else tr("Run", "自动")),
        ("▲▼", tr("Speed", "速度") + f" {pace.speed + 1}/{len(STEP_MS)}"),
        ("N", another),
    ]
    draw_keys(([("Enter", another)] if is_last else hints) + [back_hint()])


def draw_caption(headline: str, detail: str, color: int) -> None:
    draw_frames(8, 362, 631, 446)
    centre(390, headline, color, 2)
    centre(420, detail, WHITE)
