"""Frames to key codes, with no window."""

import pytest

from retro_maze.bgi.host.translation import Frame, TypingState, translate


def frame(pressed, text="", down="", held=False):
    return Frame(tuple(pressed.split()), text, frozenset(down.split()), held)


@pytest.mark.parametrize(
    ("frames", "strokes"),
    [
        ([frame("a Left 1", "a1")], [(0x1E61, 0), (0x4B00, 0), (0x0231, 0)]),
        ([frame("LShift a b", "Ab")], [(0x1E41, 2), (0x3062, 0)]),
        ([frame("RShift", down="RShift"), frame("Up Up", down="RShift")], [(0x4800, 1)] * 2),
        ([frame("a", "A")], [(0x1E41, 0)]),  # Caps Lock
        ([frame("LCtrl a b", "b")], [(0x1E01, 4), (0x3062, 0)]),
        ([frame("LAlt x", "x")], [(0x2D00, 8)]),
        ([frame("LCtrl RAlt q", "@")], [(0x0340, 12)]),  # AltGr on a German keyboard
        ([frame("Pad4 Pad4", "4")], [(0x4B34, 0), (0x4B00, 0)]),
        ([frame("Pad4 a", "a")], [(0x4B00, 0), (0x1E61, 0)]),
        ([frame("d", "d"), frame("", "dd", held=True)], [(0x2064, 0)]),
        ([frame("d", "d"), frame("s", "ds", held=True)], [(0x2064, 0), (0x1F73, 0)]),
        ([frame("", "é")], [(0x0082, 0)]),
        ([frame("ü", "ü")], [(0x0081, 0)]),
        ([frame("LCtrl 1")], []),
        ([frame("д l", "дд")], [(0x266C, 0)] * 2),  # Russian, by the letter and by the place
        ([frame("LShift λ", "Λ"), frame("LCtrl с")], [(0x264C, 2), (0x2E03, 4)]),
        ([frame("q", ";")._replace(is_latin=False)], [(0x103B, 0)]),  # Greek has ; in Q's place
        ([frame("LSuper h", "h")], []),
        ([frame("LAlt x", "≈")], [(0x2D00, 8)]),  # Option+X on a Mac
        ([frame("", "３ｘ")], [(0x0433, 0), (0x2D78, 0)]),
    ],
)
def test_frames_become_keystrokes(frames, strokes):
    state, typed = TypingState(), []
    for each in frames:
        new, state = translate(each, state)
        typed += new
    assert typed == strokes
