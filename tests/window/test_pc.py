"""The text screen, the mouse and the timer in a real window."""

import sys

import pytest
from desktop import GAME, open_desktop, wait_until
from helpers import SMALL, shows
from pixels import board_grid

CLICKS = """
r = REGS()
while not kbhit():
    r.x.ax = 3; int86(0x33, r, r)
    if r.x.bx:
        print(r.x.bx, r.x.cx, r.x.dx); delay(150)
    delay(30)
"""


def test_a_prompt_before_initgraph_shows_in_the_window(desktop):
    source = "from retro_maze.bgi import *; printf('Radius? '); print(*scanf('%d'))"
    program = desktop.start(sys.executable, "-c", source)
    wait_until(lambda: desktop.shows_text("Radius?"))
    desktop.focus()
    desktop.press("4", "2", "Return")
    assert program.communicate(timeout=30) == ("Radius? 42\n", "")


def test_text_that_only_waits_opens_the_window(desktop):
    source = "from retro_maze.bgi import *; gotoxy(9, 9); cputs('Slide one'); sleep(60)"
    desktop.start(sys.executable, "-c", source)
    assert wait_until(lambda: desktop.shows_text("Slide one"))


@pytest.mark.parametrize(
    ("switch", "place"),
    [("", "300 100"), ("setgraphmode(0)", "300 41"), ("closegraph()", "296 24")],
)
def test_the_mouse_is_in_its_place_in_a_resized_window(switch, place, tmp_path):
    with open_desktop(tmp_path, (1400, 960)) as desktop:
        source = f"from retro_maze.bgi import *; initgraph(); {switch}\ndelay(99); print()"
        program = desktop.start(sys.executable, "-uc", source + CLICKS)
        program.stdout.readline()
        desktop.focus()
        desktop.xdotool("getwindowfocus", "windowsize", "1400", "960", "sleep", "0.5")
        desktop.xdotool("getwindowfocus", "windowmove", "0", "0", "sleep", "0.5")
        desktop.click(60 + 2 * 300, 2 * 100)
        desktop.click(60 + 2 * 300, 2 * 100, button=3)
        desktop.press("Escape")
        assert program.communicate(timeout=30)[0] == f"1 {place}\n2 {place}\n"


def test_no_tick_is_lost_while_a_program_computes(desktop):
    program = desktop.start_port(
        "import time; n = []; setvect(0x1C, lambda: n.append(1)); start = clock(); n.clear()\n"
        "time.sleep(0.5); during = len(n); delay(300); print(during, clock() - start, len(n))"
    )
    during, ticks, calls = map(int, program.communicate(timeout=30)[0].split())
    assert during == 0 and ticks == calls >= 14


VIRTUAL_GAMEPAD = """
import ctypes
sdl = ctypes.CDLL(None)
sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)))
A, Y, RB, UP = 0, 3, 10, 11
def push(button, is_down):
    sdl.SDL_JoystickSetVirtualButton(pad, button, is_down); delay(100)
def tap(button):
    push(button, 1); push(button, 0); print(hex(bioskey(0)) if kbhit() else None, bioskey(2))
getch(); tap(A)
use_gamepad({"Y": "v", "RB": "Shift"})
tap(A); tap(Y); push(RB, 1); tap(UP)
"""


def test_a_gamepad_gives_keys_to_a_program_that_asks(desktop):
    program = desktop.start_port(VIRTUAL_GAMEPAD, SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1")
    desktop.press("a")
    assert program.communicate(timeout=30) == ("None 0\n0x1c0d 0\n0x2f76 0\n0x4800 2\n", "")


def test_the_game_is_played_with_the_mouse(desktop):
    desktop.start(*GAME, *SMALL.split())
    wait_until(lambda: shows("Steps", desktop.pixels()))
    desktop.focus()
    for cell in (1, 0), (1, 1), (2, 1), (2, 3), (5, 3):
        desktop.click(*board_grid(6, 4, 48).middle(cell))
    assert wait_until(lambda: shows("Win!", desktop.pixels()))


def test_a_picture_that_is_slower_to_make_than_a_frame_does_not_stop_the_program(desktop):
    program = desktop.start_port(
        "import time; from retro_maze.bgi.machine import machine; getch()\n"
        "quick, machine.picture = machine.picture, lambda: time.sleep(0.1) or quick()\n"
        "setfillstyle(SOLID_FILL, RED); bar(0, 0, 9, 9); getch()"
    )
    desktop.press("x")
    wait_until(lambda: desktop.pixels()[0] == 4)
    desktop.press("x")
    assert (program.communicate(timeout=30)[1], program.returncode) == ("", 0)
