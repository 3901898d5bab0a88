"""The shim and the game in a real window."""

import os
import random
import signal
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from desktop import GAME, wait_until
from helpers import SMALL, run, shows, steps_are, winning_keys

ECHO = "while (key := bioskey(0)) != 0x011B: print(key, bioskey(2))"


def typed(program):
    return [
        tuple(map(int, line.split())) for line in program.communicate(timeout=30)[0].splitlines()
    ]


def test_a_maze_is_won(desktop):
    game = desktop.start(*GAME, "play", "--size", "30x26", "--number", "7")
    wait_until(lambda: shows("Steps", desktop.pixels()))
    desktop.focus()
    desktop.press(*winning_keys(30, 26, 7))
    wait_until(lambda: shows("Win!", desktop.pixels()))
    desktop.press("Escape", "Escape")
    assert (game.communicate(timeout=30), game.returncode) == (("", ""), 0)


def test_quitting_in_mid_game_resumes_at_the_same_step(desktop):
    game = desktop.start(*GAME, *SMALL.split())
    wait_until(lambda: shows("Steps", desktop.pixels()))
    desktop.focus()
    desktop.press("shift+Right")
    wait_until(lambda: shows("  6", desktop.pixels(), sizes=[2]))
    game.terminate()  # SDL makes of this the same event as of the close button
    assert game.wait(30) == 0
    run("play", steps_are(6), "Esc Esc")


def test_fast_typing_keeps_every_key_in_order(desktop):
    codes = {"a": 0x1E61, "B": 0x3042, "1": 0x0231, "exclam": 0x0221, "Left": 0x4B00}
    codes |= {"Return": 0x1C0D, "space": 0x3920, "F5": 0x3F00}
    keys = random.Random(8).choices(list(codes), k=200)
    program = desktop.start_port(ECHO)
    desktop.xdotool("key", "--delay", "12", *keys, "Escape")
    assert [code for code, _ in typed(program)] == [codes[key] for key in keys]


def test_the_whole_keyboard(desktop):
    expected = {
        "shift+Left": (0x4B00, 2),
        "Right": (0x4D00, 0),
        "ctrl+a": (0x1E01, 4),
        "ctrl+Home": (0x7700, 4),
        "shift+F1": (0x5400, 2),
        "alt+x": (0x2D00, 8),
        "alt+r": (0x1300, 8),
        "alt+1": (0x7800, 8),
        "KP_Add": (0x4E2B, 0),
        "83": (0x4B00, 0),  # X's code for the pad's 4, here with Num Lock off
        "Delete": (0x5300, 0),
    }
    program = desktop.start_port(ECHO)
    for chord in expected:
        *modifiers, key = chord.split("+")
        down = [word for modifier in modifiers for word in ("keydown", modifier, "sleep", "0.15")]
        up = [word for modifier in modifiers for word in ("keyup", modifier)]
        desktop.xdotool(*down, "key", key, "sleep", "0.1", *up, "sleep", "0.1")
    desktop.press("Num_Lock", "83", "Escape")
    assert typed(program) == [*expected.values(), (0x4B34, 0)]


@pytest.mark.parametrize(("key", "code"), [("Right", 0x4D00), ("d", 0x2064)])
def test_a_held_key_repeats_and_nothing_piles_up(key, code, desktop):
    program = desktop.start_port(ECHO + "; delay(400)")
    desktop.xdotool("keydown", key, "sleep", "1.5", "keyup", key, "key", "Escape")
    codes = [code for code, _ in typed(program)]
    assert set(codes) == {code}
    assert 2 <= len(codes) <= 8  # the program reads at most one in 0.4 s; 40 would have piled up


@pytest.mark.parametrize(
    "wait",
    [
        "getch()",
        "delay(60000)",
        "while not kbhit(): pass",
        "while 1: pass",
        "import time; time.sleep(60)",
    ],
)
@pytest.mark.parametrize("end", [signal.SIGINT, signal.SIGTERM])
def test_drawing_appears_and_the_program_can_be_ended_wherever_it_waits(wait, end, desktop):
    program = desktop.start_port(wait)
    program.send_signal(end)
    output, errors = program.communicate(timeout=20)
    assert (output, errors.splitlines()[-1:]) == (
        "",
        ["KeyboardInterrupt"] * (end == signal.SIGINT),
    )


def test_the_library_leaves_the_programs_hooks_alone(desktop):
    program = desktop.start_port(
        "import sys; delay(500); print(sys.excepthook is sys.__excepthook__)"
    )
    assert program.communicate(timeout=20) == ("True\n", "")


def test_the_working_directory_stays(desktop, tmp_path):
    (tmp_path / "port.py").write_text(
        "import os; from retro_maze.bgi import *; initgraph(); print(os.getcwd())"
    )
    assert (
        desktop.start(sys.executable, tmp_path / "port.py").communicate()[0].strip() == os.getcwd()
    )


def test_a_low_mode_fills_the_window_with_its_visual_page(desktop):
    program = desktop.start_port(
        "getch(); closegraph(); initgraph(VGA, VGALO); setactivepage(1)\n"
        "setfillstyle(1, RED); bar(0, 100, 639, 199); setvisualpage(1); setbkcolor(BLUE); getch()"
    )
    desktop.press("a")
    wait_until(lambda: desktop.pixels() == b"\1" * 640 * 240 + b"\4" * 640 * 240)
    assert program.poll() is None


def test_the_speaker_plays_a_square_wave_of_the_right_pitch(desktop):
    program = desktop.start_port(
        "sound(1000); delay(1500); nosound()", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="tone.raw"
    )
    program.wait(30)
    data = Path("tone.raw").read_bytes()
    samples = memoryview(data[: len(data) // 2 * 2]).cast("h")
    rises = [at for at, (one, other) in enumerate(pairwise(samples)) if one < 0 <= other][50:-50]
    assert 22050 * (len(rises) - 1) / (rises[-1] - rises[0]) == pytest.approx(1000, rel=0.005)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("environment", [{}, {"DISPLAY": "nowhere"}, {"SDL_VIDEODRIVER": "dummy"}])
def test_no_display_is_said_in_one_line(environment):
    finished = subprocess.run(
        GAME, env={"RETRO_MAZE_HOME": "."} | environment, capture_output=True, text=True, timeout=60
    )
    assert finished.returncode == 1
    (line,) = finished.stderr.splitlines()
    assert "no display" in line


def test_no_opengl_is_said_in_one_line(desktop):
    for library in "libGL.so.1", "libEGL.so.1":
        Path(library).touch()
    game = desktop.start(*GAME, LD_LIBRARY_PATH=os.getcwd())
    (line,) = game.communicate(timeout=60)[1].splitlines()
    assert "OpenGL" in line
    assert game.returncode == 1
