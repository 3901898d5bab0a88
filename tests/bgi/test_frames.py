"""The window and the page may show a frame between any two steps of the library."""

import sys

import pytest

from retro_maze import bgi, winbgim
from retro_maze.bgi.machine import machine

MOUSE_IN_THE_CORNER = """
for r.x.ax, r.x.cx, r.x.dx in (1, 0, 0), (4, 639, 479): int86(0x33, r, r)
"""
SCRIPTS = {
    "scrolling": 'gotoxy(80, 25); cprintf("ab\\r\\n"); printf("c\\n"); insline(); delline()',
    "ansi": 'printf("\\033[99;99Hab\\033[9B\\033[99C\\033[2J")',
    "text modes": "textmode(C4350); gotoxy(70, 50)" + MOUSE_IN_THE_CORNER + "textmode(C40)",
    "graphics": "initgraph()" + MOUSE_IN_THE_CORNER + "restorecrtmode(); setgraphmode(0)",
    "closing": "initgraph()" + MOUSE_IN_THE_CORNER + "closegraph(); initgraph(CGA, 0)",
    "bios": MOUSE_IN_THE_CORNER + "for r.x.ax in 0x13, 3: int86(0x10, r, r)",
    "winbgim": "w.initwindow(30, 20); w.swapbuffers(); w.initwindow(70, 50); w.closegraph()",
}


@pytest.mark.parametrize("script", SCRIPTS.values(), ids=SCRIPTS)
def test_a_whole_picture_can_be_made_at_every_line(script):
    visited, sizes = set(), set()

    def make_picture(frame, event, _):
        place = frame.f_code, frame.f_lineno, machine.console, machine.console.row, machine.display
        if "retro_maze" in frame.f_code.co_filename and place not in visited:
            visited.add(place)
            picture = machine.picture()
            sizes.add((picture.width, len(picture.pixels) / picture.width))
        return make_picture

    sys.settrace(make_picture)
    try:
        exec(script, vars(bgi) | {"w": winbgim, "r": bgi.REGS()})
    finally:
        sys.settrace(None)
    assert sizes and sizes <= {(640, 480), (30, 20), (70, 50)}
