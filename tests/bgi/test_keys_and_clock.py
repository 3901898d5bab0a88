import pytest

from retro_maze import bgi
from retro_maze.bgi.machine import active_host
from retro_maze.rand import Rand

CODES = {
    "Left": 0x4B00, "a": 0x1E61, "A": 0x1E41, "Shift+a": 0x1E41, "Ctrl+A": 0x1E01,
    "Alt+x": 0x2D00, "Alt+1": 0x7800, "Alt+=": 0x8300, "?": 0x353F, "F1": 0x3B00,
    "Shift+F10": 0x5D00, "Ctrl+F1": 0x5E00, "Alt+F1": 0x6800, "F12": 0x8600,
    "Ctrl+Left": 0x7300, "Shift+Tab": 0x0F00, "Pad5": 0x4C35, "Pad+": 0x4E2B, "é": 0x0082,
}  # fmt: skip


def test_bios_codes():
    bgi.feed_keys(list(CODES))
    assert {name: bgi.bioskey(0) for name in CODES} == CODES


def test_getch_gives_an_arrow_in_two_parts():
    bgi.feed_keys("Up q")
    assert (bgi.bioskey(1), bgi.getch(), bgi.kbhit(), bgi.getch()) == (0x4800, 0, -1, 0x48)
    assert (bgi.getch(), bgi.kbhit(), bgi.bioskey(1)) == (ord("q"), 0, 0)


def test_ungetch_holds_one_character():
    assert (bgi.ungetch(65), bgi.ungetch(66), bgi.kbhit(), bgi.getch()) == (65, bgi.EOF, -1, 65)


def test_getche_echoes():
    bgi.feed_keys("k Up")
    assert [bgi.getche() for _ in range(3)] == [ord("k"), 0, 0x48]
    assert bgi.gettext(1, 1, 3, 1)[::2] == b"k\0H"


def test_the_shift_state_goes_with_the_key():
    bgi.feed_keys("Shift+Left Left")
    assert [(bgi.bioskey(0), bgi.bioskey(2)) for _ in range(2)] == [(0x4B00, 2), (0x4B00, 0)]


def test_a_key_that_can_never_come_is_an_error():
    bgi.feed_keys([])
    with pytest.raises(bgi.OutOfKeysError):
        bgi.getch()
    with pytest.raises(bgi.OutOfKeysError):
        while not bgi.kbhit():
            bgi.delay(100)


def test_the_clock_ticks_18_times_a_second_and_wraps_at_midnight():
    bgi.feed_keys("wait:1000000 a")
    assert bgi.biostime(1, 0x1800B0 - 100) == 0x1800B0 - 100
    assert not bgi.kbhit()
    bgi.getch()
    assert bgi.biostime(0, 0) == pytest.approx(18206 - 100, abs=50)


def test_sound_holds_a_tone():
    bgi.sound(440)
    bgi.sound(5)
    assert active_host().tone == pytest.approx(440, rel=0.001)
    bgi.nosound()
    assert active_host().tone == 0


def test_random_is_the_remainder():
    bgi.srand(1)
    assert [bgi.rand(), bgi.random(100), bgi.random(0)] == [346, 30, 0]


def test_randomize_seeds_from_the_clock(monkeypatch):
    monkeypatch.setattr("time.time_ns", lambda: 7_000)
    bgi.randomize()
    assert bgi.rand() == Rand(7).rand() != Rand(1).rand()


def test_sleep_waits_whole_seconds():
    bgi.feed_keys([])
    bgi.sleep(100.9)
    assert bgi.clock() == pytest.approx(1820, abs=12)


def test_the_title_reaches_the_host(monkeypatch):
    titles = []
    monkeypatch.setattr(active_host(), "set_title", titles.append)
    bgi.set_window_title("Tetris")
    assert titles == ["Tetris"]


def test_a_gamepads_keys_are_chosen_and_checked():
    bgi.use_gamepad({"Y": "F1", "B": ""})
    keys = active_host().gamepad_keys
    assert (keys["Up"], keys["A"], keys["Y"], keys["B"]) == ("Up", "Enter", "F1", "")
    for wrong, name in ({"Z": "a"}, "button 'Z'"), ({"A": "Fire"}, "key 'Fire'"):
        with pytest.raises(ValueError, match=name):
            bgi.use_gamepad(wrong)


def test_insert_turns_its_bit_of_the_shift_state_on_and_off():
    bgi.feed_keys("Ins a Ins")
    assert [bgi.bioskey(0) and bgi.bioskey(2) for _ in range(3)] == [0x80, 0x80, 0]
