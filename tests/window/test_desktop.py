"""The window among its neighbours: its size and icon, other layouts, threads and children."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from desktop import GAME, open_desktop, require, wait_until
from helpers import SMALL, shows

from retro_maze.bgi.host.icon import ICON
from retro_maze.cli import main

ECHO = "while (key := bioskey(0)) != 0x011B: print(hex(key))"


def ask(desktop, *command):
    require(command[0])
    return subprocess.check_output(command, env=desktop.environment, text=True, timeout=30)


@pytest.mark.parametrize(
    ("screen", "flags", "environment", "scale"),
    [
        ((1366, 768), "", {}, 1),
        ((1920, 1080), "", {}, 2),
        ((2560, 1600), "", {}, 3),
        ((1080, 1920), "", {}, 1),
        ((1920, 1080), "", {"RETRO_MAZE_SCALE": "1"}, 1),
        ((1366, 768), "play --scale 2", {"RETRO_MAZE_SCALE": "1"}, 2),
    ],
)
def test_the_window_is_the_largest_multiple_that_fits(screen, flags, environment, scale, tmp_path):
    with open_desktop(tmp_path, screen) as desktop:
        desktop.start(*GAME, *flags.split(), **environment)
        desktop.focus()
        geometry = ask(desktop, "xdotool", "getwindowfocus", "getwindowgeometry")
        assert f"{640 * scale}x{480 * scale}" in geometry


def test_a_wrong_scale_is_said_in_one_line(desktop):
    game = desktop.start(*GAME, RETRO_MAZE_SCALE="big")
    (line,) = game.communicate(timeout=30)[1].splitlines()
    assert "RETRO_MAZE_SCALE='big'" in line and game.returncode == 1


def test_pixels_stay_even_after_a_resize(tmp_path):
    stripes = (
        "initgraph(); [line(x, 0, x, 479) for x in range(0, 640, 2)]; delay(99); print(); getch()"
    )
    with open_desktop(tmp_path, (1500, 1050)) as desktop:
        program = desktop.start(sys.executable, "-uc", f"from retro_maze.bgi import *; {stripes}")
        program.stdout.readline()
        desktop.focus()
        desktop.xdotool("getwindowfocus", "windowmove", "0", "0", "windowsize", "1500", "1050")
        assert wait_until(lambda: b"\17\17\0\0" * 319 in desktop.pixels()[1500 * 525 :][:1500])


def test_the_icon_is_ours(desktop):
    desktop.start_port("getch()")
    window = ask(desktop, "xdotool", "getwindowfocus").strip()
    listing = ask(desktop, "xprop", "-id", window, "-notype", "32c", "_NET_WM_ICON")
    width, height, *pixels = map(int, re.findall(r"\d+", listing))
    yellow = [pixel & 0xFFFFFF == 0xFFFF55 for pixel in pixels]
    assert yellow == [ICON[y // 4][x // 4] == "e" for y in range(height) for x in range(width)]


@pytest.mark.parametrize("layout", ["ru", "gr", "il"])
def test_keys_go_by_their_place_in_a_layout_without_latin_letters(layout, desktop):
    ask(desktop, "setxkbmap", layout)
    program = desktop.start_port(ECHO)
    desktop.press("46", "38", "40", "10", "shift+46", "Escape")  # X's codes for L, A, D and 1
    assert program.communicate(timeout=30)[0].split() == [
        "0x266c",
        "0x1e61",
        "0x2064",
        "0x231",
        "0x264c",
    ]


def test_the_game_is_steered_in_russian(desktop):
    ask(desktop, "setxkbmap", "ru")
    desktop.start(*GAME, *SMALL.split())
    wait_until(lambda: shows("Steps", desktop.pixels()))
    desktop.focus()
    desktop.press(*"40 39 40 39 39 40 40 40".split())  # noqa: SIM905
    assert wait_until(lambda: shows("Win!", desktop.pixels()))


def test_alt_r_in_one_frame_is_a_key_like_any_other(desktop):
    program = desktop.start_port(ECHO)
    for _ in range(5):
        desktop.xdotool("key", "--delay", "0", "alt+r", "sleep", "0.1")
    desktop.press("Escape")
    assert program.communicate(timeout=30) == ("0x1300\n" * 5, "")


def test_the_input_method_is_left_as_it_was_for_other_programs(desktop):
    program = desktop.start_port(
        "import os; getch(); print(os.environ['XMODIFIERS'])", XMODIFIERS="@im=x"
    )
    desktop.press("a")
    assert program.communicate(timeout=30)[0] == "@im=x\n"


POOL = """
import multiprocessing
def work(n):
    delay(30)
    return n * n
def read(_):
    return getch()
getch()
for _ in range(5):
    with multiprocessing.get_context("fork").Pool(2) as pool:
        squares = pool.map(work, range(4))
        pool.map_async(delay, [60000] * 2)
with multiprocessing.get_context("fork").Pool(1) as pool:
    try:
        pool.map(read, [0])
    except RuntimeError as error:
        print(squares, error)
"""


def test_a_pool_of_forked_children_works_and_ends(desktop):
    program = desktop.start_port(POOL)
    desktop.press("a")
    output, errors = program.communicate(timeout=30)
    assert output.startswith("[0, 1, 4, 9] a forked child cannot use keys") and errors == ""


def test_a_second_thread_plays_the_speaker(desktop):
    program = desktop.start_port(
        "from threading import Thread\n"
        "tune = Thread(target=lambda: (sound(1000), delay(900), nosound()))\n"
        "tune.start(); tune.join()",
        SDL_AUDIODRIVER="disk",
        SDL_DISKAUDIOFILE="tone.raw",
    )
    assert (program.communicate(timeout=30)[1], program.returncode) == ("", 0)
    assert len(Path("tone.raw").read_bytes().replace(b"\0", b"")) > 5000


def test_the_game_is_steered_by_place_on_a_french_keyboard(desktop):
    ask(desktop, "setxkbmap", "fr")
    desktop.start(*GAME, *SMALL.split())
    wait_until(lambda: shows("Steps", desktop.pixels()))
    desktop.focus()
    desktop.press(*"39 25 40 38 40 39 40 39 39 40 40 40".split())  # noqa: SIM905  Z and Q too
    assert wait_until(lambda: shows("Win!", desktop.pixels()))


def test_super_with_a_letter_is_the_systems(desktop):
    program = desktop.start_port(ECHO)
    desktop.press("super+h", "a", "Escape")
    assert program.communicate(timeout=30)[0] == "0x1e61\n"


def test_ctrl_break_stops_a_program_that_only_prints(desktop):
    program = desktop.start_port("delay(300); closegraph()\nwhile True: printf('x')")
    desktop.press("ctrl+Pause")
    assert "KeyboardInterrupt" in program.communicate(timeout=30)[1] or program.returncode == 130


def test_a_held_key_stays_on_port_0x60(desktop):
    program = desktop.start_port(
        "while inportb(0x60) != 0x4B: delay(5)\n"
        "delay(200); print(hex(inportb(0x60)))\n"
        "while inportb(0x60) != 0xCB: delay(5)"
    )
    desktop.xdotool("keydown", "Left")
    assert program.stdout.readline() == "0x4b\n"
    desktop.xdotool("keyup", "Left")
    assert program.wait(30) == 0


def test_a_window_opens_in_a_folder_with_a_gbk_name(desktop):
    name = os.fsdecode("迷宫".encode("gbk"))
    os.mkdir(name)
    os.chdir(name)
    assert main(["export", "--size", "6x4", "--number", "1", f"{name}.maze"]) == 0
    desktop.start(*GAME, "play", f"{name}.maze")
    assert wait_until(lambda: shows("6x4", desktop.pixels()))


@pytest.mark.parametrize("is_whole", [False, True])
def test_slow_drawing_shows_as_it_goes_unless_whole_frames_are_asked_for(is_whole, desktop):
    program = desktop.start_port(
        f"import time; configure_window(whole_frames={is_whole}); getch()\n"
        "bar(20, 0, 29, 9); time.sleep(0.5); print(); time.sleep(2); getch()"
    )
    desktop.press("a")
    program.stdout.readline()
    assert (desktop.pixels()[20] == 15) != is_whole
    assert wait_until(lambda: desktop.pixels()[20] == 15)
