"""Faults with their values, recordings, and the workbench's Python side."""

import contextlib
import random
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageSequence
from translating import translated

from retro_maze import bgi, cli
from retro_maze.bgi.machine import machine
from retro_maze.bgi.picture import Picture
from retro_maze.bgi.raster.page import Page
from retro_maze.build.workbench import EXAMPLES
from retro_maze.c.faults import run_translation
from retro_maze.c.playing import last_picture
from retro_maze.c.recording import Recorder
from retro_maze.gif import Frame, encode_gif
from retro_maze.port.debug_info import debug_info
from retro_maze.port.passes import OPTIONAL
from retro_maze.port.translate import translate
from retro_maze.workbench import editing
from retro_maze.workbench.authors import SignedPixels, nearest_author
from retro_maze.workbench.stepping import Command, Stepper, state_of

START = 'main() { int d = DETECT, m, n; initgraph(&d, &m, "");\n'
CALLS = """int total;
void add(int n) {
    total += n;
}
main() {
    int i;
    for (i = 1; i < 3; i++)
        add(i);
    while (total < 5) total++;
}"""


def stops_of(source, actions, breakpoints=(), name="t.c"):
    translation, stops, actions = translated(source, name, without=OPTIONAL), [], iter(actions)
    info, lines = debug_info(translation), [(name, line) for line in breakpoints]

    def stand(calls):
        stops.append(state_of(calls, info))
        return Command(next(actions, "run"), lines)

    stepper = Stepper(info, stand)
    stepper.obey(Command(next(actions), lines))
    try:
        assert run_translation(translation.text, info, "t", []) == ""
    finally:
        sys.settrace(None)
    return stops


@pytest.mark.parametrize(
    ("actions", "breakpoints", "lines"),
    [
        (["step"] * 99, [], [6, 7, 8, 3, 7, 8, 3, 7, 9, 9, 9]),
        (["over"] * 5, [], [6, 7, 8, 7, 8]),
        (["run"], [3], [3, 3]),
        (["run", "out"], [3], [3, 7, 3]),
        (["run"], [4], [6]),
    ],
)
def test_it_stops_at_each_line_of_the_c_once(actions, breakpoints, lines):
    assert [stop["calls"][0][1] for stop in stops_of(CALLS, actions, breakpoints)] == lines


@pytest.mark.parametrize(
    ("declared", "text"),
    [
        ("char v = 'a';", "97 'a'"),
        ("int v;", "?"),
        ("int v[3]; v[1] = 4;", "{?, 4, ?}"),
        ("int v = 3, *p = &v; *p = 8;", "8"),
        ("int n = 3, *v = &n;", "→ 3"),
        ('char v[9] = "a\\n";', '"a\\n"'),
        ("int v[2][2] = {1, 2, 3, 4};", "{{1, 2}, {3, 4}}"),
        ("float v = 0.1;", "0.1"),
        (
            "struct N { int a; N *next; } last = {2, 0}, v = {1, &last};",
            "{a: 1, next: → {a: 2, next: NULL}}",
        ),
        ("std::vector<int> v{1, 2};", "{1, 2}"),
        ('std::map<std::string, int> v; v["k"] = 1;', '{"k": 1}'),
    ],
)
def test_a_value_is_shown_as_c_has_it(declared, text):
    head = "#include <bits/stdc++.h>" if "std::" in declared else ""
    (stop,) = stops_of(f"{head}\nint main() {{ {declared}\n rand(); }}", ["run"], [3], "t.cpp")
    assert {name: shown for name, shown, *_ in stop["calls"][0][3]}["v"] == text


def test_a_variable_is_shown_from_its_own_line_on_and_hides_an_outer_one():
    stops = stops_of(
        "main() { int a = 1;\n rand();\n { int a = 2, b = 3;\n rand(); } }", ["run"], [2, 4]
    )
    shown = [[value[:2] for value in stop["calls"][0][3]] for stop in stops]
    assert shown == [[("a", "1")], [("a", "2"), ("b", "3")]]


def test_a_frame_too_short_to_be_shown_gives_its_time_to_the_next(monkeypatch):
    recorder = Recorder()
    for color, seconds in (1, 5.0), (2, 5.01), (3, 5.5):
        monkeypatch.setattr(machine, "now", lambda at=seconds: at)
        recorder.add(Picture(2, bytes([0, color]), bytes(range(12))))
    Path("a.gif").write_bytes(b"".join(recorder.gif()))
    frames = ImageSequence.all_frames(Image.open("a.gif"))
    assert [frame.info["duration"] for frame in frames] == [500, 2000]


def test_a_fault_lists_its_values_and_its_callers(capsys):
    Path("a.c").write_text(
        "int row[2] = {4, 5}, other;\nint f(int n) {\n if (n) return f(n - 1);\n"
        ' puts("other"); return row[1] / n; }\nmain() { f(3); }'
    )
    assert cli.main(["run", "a.c"]) == 1
    assert capsys.readouterr().err.splitlines()[2:6] == [
        "      | row = {4, 5}",
        "      | n = 0",
        "  called from f, at a.c:3, 3 times",
        "  called from main, at a.c:5",
    ]


def test_a_fault_shows_a_local_whose_declaration_was_left_out(capsys):
    Path("a.c").write_text("main() { int n;\n n = rand() / 999;\n return 7 / n; }")
    assert cli.main(["run", "a.c"]) == 1
    assert "      | n = 0\n" in capsys.readouterr().err


def test_abort_names_its_line(capsys):
    Path("a.c").write_text("main() {\n abort(); }")
    with pytest.raises(SystemExit, match="3"):
        cli.main(["run", "a.c"])
    assert "a.c:2: " in capsys.readouterr().err


def recorded(source):
    Path("a.c").write_text(source)
    command = [sys.executable, "-m", "retro_maze", "run", "a.c", "--record", "a.gif"]
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stderr
    frames = ImageSequence.all_frames(Image.open("a.gif"))
    return [(f.convert("RGB").getpixel((5, 5)), f.info["duration"]) for f in frames], done.stderr


def test_a_recording_keeps_the_programs_pace_and_merges_equal_frames():
    flash = "setfillstyle(1, {}); bar(0, 0, 9, 9); delay(300); delay(400);"
    frames, _ = recorded(
        START + flash.format("RED") + flash.format("BLUE") + flash.format(15) + "}"
    )
    assert [color for color, _ in frames] == [(170, 0, 0), (0, 0, 170), (255, 255, 255)]
    assert [time for _, time in frames[:2]] == pytest.approx([700, 700], abs=80)


def test_a_program_without_end_is_stopped_at_the_limit_and_another_file_is_kept():
    frames, said = recorded(START + "for (n = 1; ; n++) putpixel(5, 5, 1 + n % 2), delay(5000); }")
    assert len(frames) in (12, 13) and "60 seconds" in said
    Path("b.gif").write_bytes(b"GIF89a mine")
    assert cli.main(["run", "a.c", "--record", "b.gif"]) == 1
    assert Path("b.gif").read_bytes() == b"GIF89a mine"


def test_a_gif_of_noise_reads_back():
    noise, greys = random.Random(1).randbytes(120 * 90), bytes(n // 3 for n in range(768))
    pictures = [noise, noise[:5000] + b"\7" * 130 + noise[5130:], bytes(len(noise))]
    Path("a.gif").write_bytes(b"".join(encode_gif(120, 90, [Frame(p, greys, 5) for p in pictures])))
    frames = ImageSequence.all_frames(Image.open("a.gif"))
    assert [frame.convert("L").tobytes() for frame in frames] == pictures


def test_each_pixel_knows_its_line(monkeypatch):
    monkeypatch.setattr(Page, "memory_type", SignedPixels)
    drawn = (
        'setfillstyle(1, RED); bar(0, 0, 99, 99);\nouttextxy(8, 8, "I");\nline(50, 0, 50, 300); }'
    )
    translation = translated(START + drawn)
    info = debug_info(translation)
    run_translation(translation.text, info, "t", [])
    lines = {
        bgi.getpixel(x, y) == bgi.RED: info.origins[nearest_author(x, y)[2]][1]
        for x in range(8, 16)
        for y in range(8, 16)
    }
    assert lines == {True: 2, False: 3}
    assert nearest_author(52, 200)[2] == 0 and nearest_author(52, 200, 3)[:2] == (50, 200)


def test_of_several_programs_the_one_on_show_is_translated():
    files = {"a.c": "main() { f(); }", "b.c": "main() { }", "lib/f.c": "f() { circle(1, 2, 3); }"}
    found = editing.translated(files, "b.c", "", False)
    assert found["name"] == "b" and "circle(1, 2, 3)" in found["text"]
    assert "def circle(" in editing.library_source("turbo", "circle")["source"]
    assert "winbgim" in editing.library_source("mingw", "circle")["file"]


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.c*")), ids=lambda path: path.name)
def test_an_example_draws_and_has_no_warning(example):
    translation = translate([example])
    assert translation.diagnostics.messages() == []
    bgi.feed_keys(
        "5 Space 6 Space 9 0 Space 9 0 Enter wait:500 Esc"
        if "dda" in example.name
        else "wait:500 Esc"
    )
    machine.keeps_pictures = True
    with contextlib.suppress(SystemExit):
        assert run_translation(translation.text, debug_info(translation), "t", []) == ""
    assert not last_picture().is_blank
