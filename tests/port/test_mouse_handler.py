"""A function that is given to the mouse driver. The events are those that DOSBox's driver gave."""

from pathlib import Path

import pytest
from translating import output_of, translated

from retro_maze import bgi

START = """#include <dos.h>
#include <graphics.h>
union REGS r; struct SREGS s; int clicks; char told[99];
void far tell() { int a = _AX, b = _BX, c = _CX, d = _DX;
    sprintf(told + strlen(told), "[%x %d %d %d]", a, b, c, d); }
void far count() { clicks++; _BX = 9; }
void hook(int function, int mask, void far (*handler)()) {
    r.x.ax = function; r.x.cx = mask; r.x.dx = FP_OFF(handler); s.es = FP_SEG(handler);
    int86x(0x33, &r, &r, &s); }
main() { int d = DETECT, m; """
GRAPHICS = 'initgraph(&d, &m, "");'


def played(body, script, monkeypatch, start=START):
    monkeypatch.setenv("RETRO_MAZE_KEYS", script)
    return output_of(start + body + 'closegraph(); printf("%s", told); }')


@pytest.mark.parametrize(
    "wait",
    [
        "getch();",
        "while (!kbhit());",
        "delay(900);",
        "for (m = 0; m < 900; m++) clock();",
        "while (inportb(0x60) != 1);",
        "for (m = 0; m < 900; m++) r.x.ax = 3, int86(0x33, &r, &r);",
    ],
)
def test_it_hears_what_its_mask_names_wherever_the_program_waits(wait, monkeypatch):
    script = "move:131,125 click:131,125 press:right release:right Esc"
    told = played("hook(12, 0x1B, tell);" + GRAPHICS + wait, script, monkeypatch)
    assert told == "[1 0 131 125][2 1 131 125][8 2 131 125][10 0 131 125]"


def test_on_the_text_screen_it_is_told_the_corner_of_a_cell(monkeypatch):
    assert played("hook(12, 1, tell); getch();", "move:13,21 Esc", monkeypatch) == "[1 0 8 16]"


def test_it_is_told_how_far_the_mouse_has_moved(monkeypatch):
    start = START.replace("a = _AX, b = _BX", "a = _SI, b = _DI")
    told = played(GRAPHICS + "hook(12, 1, tell); getch();", "move:330,237 Esc", monkeypatch, start)
    assert told == "[a -3 330 237]"


@pytest.mark.parametrize(
    "removal",
    [
        "hook(12, 0, 0);",
        "r.x.ax = 12; r.x.cx = 0; int86(0x33, &r, &r);",
        "r.x.ax = 0; int86(0x33, &r, &r);",
    ],
)
def test_it_can_be_removed(removal, monkeypatch):
    body = "hook(12, 2, count); getch();" + removal + 'getch(); printf("%d", clicks);'
    assert played(body, "click:9,9 a click:9,9 b", monkeypatch) == "1"


def test_a_swap_gives_the_old_one_so_that_it_can_be_put_back(monkeypatch):
    body = """struct REGPACK p; hook(12, 4, tell);
        p.r_ax = 0x14; p.r_cx = 2; p.r_dx = FP_OFF(count); p.r_es = FP_SEG(count);
        intr(0x33, &p); getch();
        intr(0x33, &p); getch(); printf("%d", clicks);"""
    assert played(body, "click:8,8 a click:8,8 b", monkeypatch) == "1[4 0 8 8]"


def test_the_first_swap_gives_no_handler(monkeypatch):
    body = """struct REGPACK p; p.r_ax = 0x14; p.r_cx = 2;
        p.r_dx = FP_OFF(count); p.r_es = FP_SEG(count); intr(0x33, &p);
        printf("%d %d %d", p.r_cx, p.r_es, p.r_dx);"""
    assert played(body, "a", monkeypatch) == "0 0 0"


def test_a_function_that_stays_a_function_is_no_handler():
    source = """int n; void tick() { n++; } void (*p)(int);
        main() { p = (void (*)(int)) tick; while (!n); }"""
    assert "delay" not in translated(source).text


@pytest.mark.parametrize("install", ["hook(12, 2, count);", "_DX = FP_OFF(count); {}"])
def test_a_loop_that_only_watches_its_variable_lets_it_run(install, monkeypatch):
    install = install.replace("{}", "_ES = FP_SEG(count); _AX = 12; _CX = 2; geninterrupt(0x33);")
    body = "clicks = 0;" + install + 'while (clicks < 2); printf("%d", clicks * 20000);'
    assert played(body, "click:9,9 click:9,9", monkeypatch) == "-25536"
    assert "delay(1)" in Path("port.py").read_text()


def test_it_leaves_the_programs_registers_alone(monkeypatch):
    body = 'hook(12, 2, count); _BX = 5; getch(); m = _BX; printf("%d %d", clicks, m);'
    assert played(body, "click:9,9 a", monkeypatch) == "1 5"


def test_it_is_not_run_within_itself(monkeypatch):
    start = START.replace("clicks++;", 'printf("("); delay(900); printf(")");')
    assert played("hook(12, 6, count); getch();", "click:9,9 a", monkeypatch, start) == "()()"


def test_of_the_moves_that_come_while_it_runs_it_hears_the_last(monkeypatch):
    start = START.replace("c, d); }", "c, d); for (a = 0; a < 500; a++) kbhit(), delay(1); }")
    script = "move:8,8 move:16,8 move:24,8 press move:32,8 move:40,8 a"
    told = played("hook(12, 3, tell); getch();", script, monkeypatch, start)
    assert told == "[1 0 8 8][1 0 24 8][2 1 24 8][1 1 40 8]"


@pytest.mark.parametrize(
    "body, cause",
    [
        ("r.x.ax = 12; r.x.cx = 1; int86(0x33, &r, &r);", "0x33.*0x0C.*give it with int86x"),
        ("hook(12, 1, 0);", "no function of the program"),
    ],
)
def test_a_handler_that_cannot_be_found_is_refused(body, cause, monkeypatch):
    with pytest.raises(bgi.UnsupportedInterruptError, match=cause):
        played(body, "a", monkeypatch)


def test_the_driver_tells_its_version_and_sensitivity():
    r = bgi.REGS()
    found = []
    for r.x.ax in 0x10, 0x13, 0x1D:  # which change nothing
        bgi.int86(0x33, r, r)
    for r.x.ax in 0x24, 0x1B:
        bgi.int86(0x33, r, r)
        found.append((r.x.bx, r.x.cx, r.x.dx))
    assert found == [(0x805, 0x400, 0), (50, 50, 50)]
