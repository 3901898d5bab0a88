"""export and solve, through the command line."""

import os
import struct
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import SMALL_ROWS

from retro_maze.cli import main
from retro_maze.maze.drawings import PATH, WALL
from retro_maze.maze.files import MAX_FILE_BYTES

EXPORT = ["export", "--size", "6x4", "--number", "1"]
CLEAN = "\n".join(SMALL_ROWS) + "\n"
SOLVED = """\
+---+---+---+---+---+---+
| S   * |               |
+   +   +---+---+   +---+
|   | *   * |   |       |
+   +---+   +   +---+   +
|   |   | * |   |       |
+   +   +   +   +---+   +
|       | *   *   *   E |
+---+---+---+---+---+---+
6x4, 8 steps
"""


def parted(separator, before="", after="\n"):
    return "".join(before + separator.join(row) + after for row in SMALL_ROWS)


FULL_WIDTH = parted("，").translate(str.maketrans("0123", "０１２３"))
VARIANTS = {
    "clean": CLEAN,
    "spaces": parted("  ", " "),
    "commas": parted(", "),
    "semicolons": parted(";"),
    "tabs": parted("\t"),
    "quoted": parted('","', '"', '"\n'),
    "decimals": parted(".00,", after=".0\n"),
    "crlf": parted("", after="\r\n"),
    "cr": parted("", after="\r"),
    "no last line end": CLEAN.strip(),
    "title": "My maze 12\n\n" + CLEAN,
    "size as title": "6x4\n" + CLEAN,
    "spreadsheet": "迷宫,,,,,,,\n,,,,,,,\n" + parted(",", after=",,\n,,,,,,,\n"),
    "empty first column": parted(",", ","),
    "one quoted column": parted("", '"', '",,\n'),
    "ctrl-z": CLEAN + "\x1a",
    "utf-8 mark": CLEAN.encode("utf-8-sig"),
    "utf-16": ("迷宫一\r\n" + parted("\t")).encode("utf-16"),
    "utf-16 with a dos ctrl-z": CLEAN.encode("utf-16") + b"\x1a",
    "gbk": ("迷宫数组\n" + FULL_WIDTH).encode("gbk"),
    "full width": FULL_WIDTH,
}
FAULTS = {
    "the file is empty": " \n,,\n",
    "row 2, column 6: ragged": CLEAN.replace("121121", "12112"),
    "row 1, column 6: ragged": CLEAN.replace("312230", "31223"),
    "row 3, column 2: '7' is not a state": CLEAN.replace("111121", "171121"),
    "row 1 (line 2), column 6: 'O' is not a state": "Title\n" + CLEAN.replace("312230", "31223O"),
    "row 1, column 1: '#N/A' is not a state": "#N/A,1,0\n2,2,0\n2,2,0\n",
    "row 2, column 2: the cell is empty": "3,1,0\n2,,0\n",
    "row 1, column 6: state 2 opens right through the outer wall": CLEAN.replace("230", "232"),
    "row 4, column 2: state 1 opens down through the outer wall": CLEAN.replace("2022", "2122"),
    "exit at row 2, column 2 cannot be reached": "30\n00\n",
    "is a picture (PNG)": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "not text": b"\1\2\3",
    "--encoding names its kind": CLEAN.encode("utf-16-le"),
    "no rows": "hello\nworld\n",
    "size limit": b"0" * (MAX_FILE_BYTES + 1),
    "from 2 to 500": "0" * 501 + "\n" + "0" * 501,
}


def solve_content(content):
    Path("m.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
    return main(["solve", "m.txt"])


@pytest.mark.parametrize("name", VARIANTS)
def test_every_spelling_gives_the_same_result(name, capsys):
    assert solve_content(VARIANTS[name]) == 0
    out, err = capsys.readouterr()
    assert out == SOLVED
    assert err.count("\n") == 1 and "read as an array of states; entrance at a corner" in err


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_gets_one_line_that_names_it(cause, capsys):
    assert solve_content(FAULTS[cause]) == 1
    assert main(["play", "m.txt"]) == 1
    out, err = capsys.readouterr()
    assert out == ""
    assert [cause in line for line in err.splitlines()] == [True, True]


def test_a_missing_file_is_named(capsys):
    assert main(["solve", "nowhere.txt"]) == 1
    assert "nowhere.txt: cannot be read" in capsys.readouterr().err


def test_the_shortest_path_counts_in_a_maze_with_loops(capsys):
    assert solve_content("331\n331\n220\n") == 0
    assert capsys.readouterr().out.endswith("3x3, 4 steps\n")


def test_text_and_array_go_to_standard_output(capsys):
    assert main([*EXPORT, "--solution"]) == main([*EXPORT, "--format", "array"]) == 0
    assert capsys.readouterr().out == SOLVED.removesuffix("6x4, 8 steps\n") + CLEAN


@pytest.mark.parametrize("name", ["m.maze", "m.csv"])
def test_an_exported_array_keeps_its_ends(name, capsys):
    ends = ["--entrance", "5,0", "--exit", "1,2", "--solution"]
    assert main([*EXPORT, *ends, name]) == main([*EXPORT, *ends]) == 0
    drawing = capsys.readouterr().out
    assert main(["solve", name]) == 0
    assert capsys.readouterr().out.startswith(drawing)
    assert "# path 5,0 4,0" in Path(name).read_text()


@pytest.mark.parametrize("solution", [[], ["--solution"]])
def test_pictures(solution):
    assert main([*EXPORT, *solution, "m.png"]) == main([*EXPORT, *solution, "-o", "m.svg"]) == 0
    png = Path("m.png").read_bytes()
    assert struct.unpack_from(">II", png, 16) == (240, 192)
    pixels = zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4 :])
    assert pixels[48 * 241 + 57 + 48] == WALL  # right of the cell 1,0
    assert (pixels[48 * 241 + 57 + 32] == PATH) == bool(solution)
    tags = [element.tag.partition("}")[2] for element in ElementTree.parse("m.svg").getroot()]
    assert "path" in tags
    assert ("polyline" in tags) == bool(solution)


def test_export_replaces_a_file_only_when_told_to(capsys):
    Path("m.txt").write_text("precious")
    assert main([*EXPORT, "m.txt"]) == 1
    assert "--force" in capsys.readouterr().err
    assert Path("m.txt").read_text() == "precious"
    assert main([*EXPORT, "m.txt", "--force"]) == 0
    assert Path("m.txt").read_text().startswith("+---+")
    assert os.listdir() == ["m.txt"]


def test_export_into_a_missing_folder(capsys):
    assert main([*EXPORT, "no/m.png"]) == 1
    assert "cannot be written" in capsys.readouterr().err
