"""The period's clock, against what was timed under DOSBox. No real time takes part."""

import re

import pytest
from helpers import DATA
from translating import output_of

from retro_maze import bgi, c
from retro_maze.bgi.host import headless
from retro_maze.bgi.host.keycodes import KEYS
from retro_maze.bgi.machine import machine

ROWS = (DATA / "pace" / "costs.tsv").read_text().splitlines()[1:]
COSTS = {call: float(cost) for call, cost in (row.split("\t") for row in ROWS)}
NAMES = vars(bgi) | {"c": c, "LETTERS": "abcdefghij"}
CALLS = {
    "an empty loop of 1000 turns": "c.spin(1000)",
    "kbhit": "kbhit()",
    "bioskey(1)": "bioskey(1)",
    "text: gotoxy and printf, 40 letters": "gotoxy(1, 1); printf(LETTERS * 4)",
    "text: gotoxy and cprintf, 1 letter": "gotoxy(1, 1); cprintf('a')",
    "setfillstyle": "setfillstyle(1, 1)",
    "cleardevice": "cleardevice()",
    "putpixel": "putpixel(1, 1, 1)",
    "getpixel": "getpixel(1, 1)",
    "line, 10 across": "line(0, 0, 10, 0)",
    "line, 600 across": "line(0, 0, 600, 0)",
    "line, 400 down": "line(0, 0, 0, 400)",
    "line, 400 slanting": "line(0, 0, 400, 400)",
    "rectangle 100x100": "rectangle(0, 0, 99, 99)",
    "bar 16x16": "bar(0, 0, 15, 15)",
    "bar 640x480": "bar(-900, -900, 900, 900)",
    "circle 10": "circle(200, 200, 10)",
    "circle 100": "circle(200, 200, 100)",
    "arc 100, 90 degrees": "arc(200, 200, 0, 90, 100)",
    "fillellipse 30": "fillellipse(200, 200, 30, 30)",
    "pieslice 30, 270 degrees": "pieslice(200, 200, 0, 270, 30)",
    "fillpoly 100x100": "fillpoly(4, [0, 0, 99, 0, 99, 99, 0, 99])",
    "floodfill of circle 100": "circle(200, 200, 100) | floodfill(200, 200, 15)",
    "getimage 64x64": "getimage(0, 0, 63, 63)",
    "putimage 64x64": "image = getimage(0, 0, 63, 63) | putimage(0, 0, image, 0)",
    "outtextxy, 10 letters, default font at size 3": "settextstyle(0, 0, 3) | outtext(LETTERS)",
    "outtextxy, 10 letters, triplex at size 4": "settextstyle(1, 0, 4) | outtext(LETTERS)",
    "thick circle 100": "setlinestyle(0, 0, 3) | circle(200, 200, 100)",
}


@pytest.fixture(autouse=True)
def stopped_clock(home, monkeypatch):
    monkeypatch.setattr(headless, "perf_counter", lambda: 1000.0)
    monkeypatch.setattr("time.sleep", None)
    bgi.feed_keys([])


def microseconds(code):
    start = max(machine.busy_until, machine.now())
    exec(code, NAMES)
    return 1e6 * (max(machine.busy_until, machine.now()) - start)


@pytest.mark.parametrize("call", CALLS)
def test_a_call_costs_what_it_did(call):
    preparation, _, code = CALLS[call].rpartition(" | ")
    exec(preparation if call.startswith("text") else f"initgraph(); {preparation}", NAMES)
    bgi.use_period_clock()
    assert microseconds(code) == pytest.approx(COSTS[call], rel=0.2)


@pytest.mark.parametrize("source", sorted((DATA / "pace").glob("*.c")), ids=lambda path: path.stem)
def test_a_timed_program_takes_its_ticks(source):
    ticks = int(re.search(r"TICKS: (\d+)", text := source.read_text())[1])
    assert int(output_of(text).split()[-1]) == pytest.approx(ticks, rel=0.2)


def test_only_the_line_turns_it_on_and_the_speed_spares_delay():
    bgi.initgraph()
    assert microseconds("cleardevice()") == 0
    for speed, cost in (1, 937), (4, 937 / 4), ("max", 0):
        bgi.use_period_clock(speed)
        assert microseconds("cleardevice(); delay(30)") == pytest.approx(30_000 + cost)
    with pytest.raises(ValueError, match="the speed must be"):
        bgi.use_period_clock(0)


def test_the_hotkeys_change_the_speed():
    bgi.use_period_clock()
    for key in "F12", "F12", "F12", "F11":
        machine.hotkeys[KEYS[key].ctrl]()
    assert machine.speed == pytest.approx(2)


def test_a_thick_line_costs_more_than_a_thin_one():
    bgi.initgraph()
    bgi.use_period_clock()
    costs = []
    for thickness in bgi.NORM_WIDTH, bgi.THICK_WIDTH:
        bgi.setlinestyle(bgi.SOLID_LINE, 0, thickness)
        before = machine.busy_until
        bgi.line(0, 0, 400, 400)
        costs.append(machine.busy_until - before)
    assert 3 < costs[1] / costs[0] < 4
