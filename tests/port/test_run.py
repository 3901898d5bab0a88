"""`retro-maze run`, with no window."""

import zlib
from pathlib import Path

import pytest

from retro_maze import cli
from retro_maze.bgi.machine import machine

LINE = """main() { int d = DETECT, m; initgraph(&d, &m, ""); setcolor(RED); line(0, 0, 9, 0); """


def first_pixels(file):
    data = Path(file).read_bytes()
    return zlib.decompress(data[data.index(b"IDAT") + 4 :])[1:12]


def test_it_plays_and_writes_nothing(capsys):
    Path("A.C").write_text('main() { printf("%d", rand()); return 3; }')
    with pytest.raises(SystemExit, match="^3$"):
        cli.main(["run", "A.C"])
    assert capsys.readouterr().out == "346" and [file.name for file in Path().iterdir()] == ["A.C"]


@pytest.mark.parametrize(
    "ending",
    [
        "closegraph();",
        "getch(); cleardevice(); closegraph();",
        "getch(); getch();",
        "while (!kbhit()); getch(); while (!kbhit()) delay(100);",
    ],
)
def test_the_screenshot_is_the_last_screen_that_was_drawn(ending, monkeypatch):
    monkeypatch.setenv("RETRO_MAZE_KEYS", "Enter")
    Path("LINE.C").write_text(LINE + ending + "}")
    assert cli.main(["run", "LINE.C", "--screenshot", "out.png"]) == 0
    assert first_pixels("out.png") == bytes([4] * 10 + [0])


def test_a_screenshot_replaces_only_another(capsys):
    Path("LINE.C").write_text(LINE + "}")
    Path("photo.png").write_bytes(b"\x89PNG mine")
    assert cli.main(["run", "LINE.C", "--screenshot", "photo.png"]) == 1
    assert cli.main(["run", "LINE.C", "--screenshot", "LINE.C"]) == 2
    assert Path("photo.png").read_bytes() == b"\x89PNG mine"
    assert cli.main(["run", "LINE.C", "--screenshot", "photo.png", "--force"]) == 0
    Path("LINE.C").write_text(LINE.replace("RED", "BLUE") + "}")
    assert cli.main(["run", "LINE.C", "--screenshot", "photo.png"]) == 0
    assert first_pixels("photo.png")[0] == 1


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("return 1 / n;", "error: in f: a division by zero"),
        ("return p->next->n;", "warning: in f: a null pointer is followed"),
        ("return *(int *) p->next;", "error: in f: a null pointer is used"),
        ("return n * f(n - 1);", "error: in f: the calls go too deep"),
        ("return mousex();", "error: in f: there is no window to draw in"),
        ("return a[n + 2];", "warning: in f: an index outside the array"),
    ],
)
@pytest.mark.filterwarnings("default")
def test_a_fault_names_its_c_line_and_shows_it(statement, message, capsys):
    start = "struct s { int n; struct s *next; } one, *p = &one; int a[2];"
    Path("a.c").write_text(f"{start}\nf(int n) {{\n  {statement}\n}}\nvoid main() {{ f(0); }}")
    assert cli.main(["run", "a.c"]) == message.startswith("error")
    said = capsys.readouterr().err
    assert f"a.c:3: {message}" in said and f"    3 | {statement}" in said
    assert "Traceback" not in said


def test_recursion_through_a_constructor_ends_with_a_message_too(capsys):
    Path("a.cpp").write_text("struct A { A() {\n new A; } };\nvoid main() { A a; }")
    assert cli.main(["run", "a.cpp"]) == 1
    assert "a.cpp:2: error: in A::A: the calls go too deep" in capsys.readouterr().err


def test_the_speed_is_a_number_or_max(capsys):
    Path("a.c").write_text("main() { delay(100000); }")
    assert cli.main(["run", "a.c", "--speed", "2.5"]) == 0 and machine.speed == 2.5
    assert (
        "a.c:1:10: warning: `delay` takes 16 bits, so this waits 34464" in capsys.readouterr().err
    )
    assert cli.main(["port", "a.c", "--speed", "max"]) == 0
    assert 'use_period_clock("max")' in Path("a.py").read_text()
    assert [cli.main(["run", "a.c", "--speed", bad]) for bad in ("0", "nan", "fast")] == [2] * 3


def test_build_names_the_files_that_are_not_packed(capsys, monkeypatch):
    monkeypatch.setattr("retro_maze.cli.building.page_text", lambda p, _: p.script.read_text())
    opens = r'fopen("C:\\GAME\\MAP.DAT", "r"); fopen("words.txt", "r");'
    Path("a.c").write_text(f'main() {{ {opens} fopen("top", "r"); fopen("top", "w"); }}')
    Path("map.dat").touch()
    assert cli.main(["build", "--web", str(Path("a.c").absolute()), "--data", "map.dat"]) == 0
    assert capsys.readouterr().err.count("not packed") == 1
    assert str(Path().absolute()) not in Path("dist/a.html").read_text()
