"""Programs of several files: named one by one, as a folder, or by a .PRJ."""

import struct
from pathlib import Path

import pytest

from retro_maze import cli

FILES = {
    "GAME/INCLUDE/GAME.H": "/* Shared things. */\n#define N 3\nstruct p { int x; };\n\n"
    "/* Moves on. */\nvoid step(void);\nextern struct p at;\nenum { K = 2 };",
    "GAME/SOURCE/MAIN.C": '#include "game.h"\nstatic n = 1;\n'
    'main() { step(); printf("%d", at.x + n); }',
    "GAME/SOURCE/STEP.C": "#include <Game.h>\nstatic n = 10; struct p at;\n"
    "void step(void) { at.x = n * N + K; }",
}


def binary_project(*names):
    items = b"\0\0" + b"".join((bytes(18) + name).ljust(108, b"\0") for name in names)
    items += (b"\0\x80".ljust(18, b"\0") + b"STALE.C").ljust(108, b"\0")
    records = struct.pack("<HH6xHH", 0x33, 6, 0x35, len(items)) + items + b"\xff\xff\0\0"
    return b"Turbo C Project File \x1a".ljust(32, b"\1") + records


@pytest.fixture(autouse=True)
def game(home):
    for name, text in FILES.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def printed(capsys, *words):
    assert cli.main(["port", *words, "-o", "out.py", "--run"]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("words", ["GAME", "GAME/SOURCE", "GAME/SOURCE/MAIN.C GAME/SOURCE/STEP.C"])
def test_sources_share_a_header_and_keep_their_statics(words, capsys):
    assert printed(capsys, *words.split()) == "33"
    text = Path("out.py").read_text()
    assert text.count("N = 3") == text.count("class p(") == text.count("# Shared things.") == 1
    assert "# Moves on.\ndef step()" in text


@pytest.mark.parametrize(
    "project",
    [
        b"main (game.h)\r\nC:\\TC\\GAME\\STEP.C\r\ngraphics.lib\r\n\x1a",
        binary_project(b"SOURCE\\MAIN.C", b"..\\OLD\\STEP.C", b"EGAVGA.OBJ"),
    ],
    ids=["text", "binary"],
)
def test_a_project_file_names_the_sources(project, capsys):
    Path("GAME/GAME.PRJ").write_bytes(project)
    Path("GAME/SOURCE/OTHER.C").write_text("main() {}")
    assert printed(capsys, "GAME/GAME.PRJ") == "33"
    Path("GAME/SOURCE/STEP.C").unlink()
    assert cli.main(["port", "GAME/GAME.PRJ"]) == 1
    assert "STEP.C is missing" in capsys.readouterr().err


def test_headers_elsewhere_are_found_by_the_flag(capsys):
    Path("GAME/INCLUDE").rename("ELSEWHERE")
    assert cli.main(["port", "GAME"]) == 1 and "-I" in capsys.readouterr().err
    assert printed(capsys, "GAME", "-I", "ELSEWHERE") == "33"


def test_a_folder_of_several_programs_lists_them(capsys):
    Path("GAME/OTHER.C").write_text("/* main() {} */ void main(void)\n{}")
    assert cli.main(["port", "GAME"]) == 1
    said = capsys.readouterr().err
    assert "2 programs" in said and "MAIN.C" in said and "OTHER.C" in said and "STEP" not in said


def test_a_struct_may_be_announced_in_a_shared_header(capsys):
    header = Path("GAME/INCLUDE/GAME.H")
    header.write_text("struct p;\n" + header.read_text())
    assert printed(capsys, "GAME") == "33"


def test_what_a_mac_adds_to_a_folder_is_passed_over(capsys):
    Path("GAME/__MACOSX").mkdir()
    for name in "GAME/SOURCE/._MAIN.C", "GAME/__MACOSX/MAIN.C", "GAME/._GAME.PRJ":
        Path(name).write_bytes(b"\0\5\x16\7\0\2\0\0Mac OS X")
    assert printed(capsys, "GAME") == "33"


def test_a_name_that_windows_reserves_is_not_written(capsys):
    Path("GAME/aux").with_suffix(".c").write_text("main() {}")
    assert cli.main(["port", "GAME/aux.c"]) == 0 and Path("aux_port.py").exists()
    assert cli.main(["port", "GAME/aux.c", "-o", "nul.py"]) == 2
    assert "Windows reserves" in capsys.readouterr().err


@pytest.mark.parametrize("word", ["系统", "学校"])
def test_short_gbk_that_passes_for_utf_8_is_warned_of(word, capsys):
    Path("a.c").write_bytes(f'main() {{\n puts("{word}"); }}'.encode("gbk"))
    assert cli.main(["run", "a.c"]) == 0
    assert "a.c:2:7: warning: the screen has no" in (said := capsys.readouterr().err)
    assert "--encoding" in said
    assert cli.main(["run", "a.c", "--encoding", "gbk"]) == 0
    assert capsys.readouterr() == (word + "\n", "")
