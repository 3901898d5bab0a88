"""The text screen, the mouse and the timer in a real window."""

import sys

import pytest
from desktop import open_desktop, wait_until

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
