"""Pictures, sets, and the command line's manners. PDF is checked by poppler and qpdf."""

import os
import re
import stat
import struct
import subprocess
import sys
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from desktop import GAME, require
from helpers import DATA, SMALL_ROWS

from retro_maze.cli import main
from retro_maze.maze import generate, solve
from retro_maze.maze.drawings import ENTRANCE, EXIT, PAPER, WALL
from retro_maze.maze.searches import SEARCHES

SMALL = ["export", "--size", "6x4", "--number", "1"]
TITLE = "三年级 <Class> (3) & \\ é"
INSTRUCTION = "Find the way from In to Out."
HOW = "retro-maze: standard input: read as a line drawing; entrance at the mark S; exit at the mark E\n"  # noqa: E501
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix shell")


def tool(*command):
    require(command[0])
    finished = subprocess.run(command, capture_output=True, check=True)
    assert finished.stderr == b""
    return finished.stdout


def rendered(page):
    """At 72 dots to the inch, as rows of grey."""
    data = tool("pdftoppm", "-r", "72", "-gray", "-f", str(page), "-l", str(page), "set.pdf")
    return [data[-595 * 842 :][y * 595 : (y + 1) * 595] for y in range(842)]


def png(name):
    data = Path(name).read_bytes()
    width, height = struct.unpack_from(">II", data, 16)
    rows = zlib.decompressobj().decompress(data[data.index(b"IDAT") + 4 :])
    return [rows[y * (width + 1) + 1 :][:width] for y in range(height)]


def test_a_set_for_a_class():
    options = "--size 20x26 --number 100 --count 30 --answers set.pdf --title"
    assert main(["export", *options.split(), TITLE]) == 0
    tool("qpdf", "--check", "set.pdf")
    pages = tool("pdftotext", "-enc", "UTF-8", "set.pdf", "-").decode().split("\f")[:-1]
    assert len(pages) == 35
    for number, page in enumerate(pages[:30], 100):
        assert TITLE in page and "Name" in page and f"20x26 number {number}\n" in page
    answered = re.findall(r"number (\d+): \d+ steps", "".join(pages[30:]))
    assert sorted(map(int, answered)) == list(range(100, 130))
    assert re.findall(rb"Type 3 +\S+ +(\w+)", tool("pdffonts", "set.pdf")) == [b"yes"]
    for page in 1, 31:
        inked = [y for y, row in enumerate(rendered(page)) if min(row) < 200]
        assert 25 + 36 < inked[0] < inked[-1] < 842 - 25 - 36  # Letter is 50 points shorter


def test_the_pdf_shows_the_mazes_walls_and_its_title():
    assert main([*SMALL, "--title", "迷", "set.pdf"]) == 0
    rows, cell = rendered(1), 56
    left, top = (595 - 6 * cell) // 2, 842 - 390 - 2 * cell

    def state(x, y):
        x, y = left + cell * x, top + cell * y
        return (rows[y + cell][x + cell // 2] > 128) + 2 * (rows[y + cell // 2][x + cell] > 128)

    read = ["".join(str(state(x, y)) for x in range(6)) for y in range(4)]
    assert read == [*SMALL_ROWS[:3], "202221"]  # the exit is a gap
    assert sum(level < 128 for row in rows[78:106] for level in row) > 40


def test_steps_skips_numbers(capsys):
    assert main("export --size 20x26 --number 100 --count 5 --steps 90-110 s.pdf".split()) == 0  # noqa: SIM905
    numbers = list(map(int, capsys.readouterr().err.split()[3:]))
    mazes = {number: generate(20, 26, number) for number in range(100, numbers[-1] + 1)}
    fitting = [n for n, maze in mazes.items() if 90 < len(solve(maze, *maze.corners)) <= 111]
    assert numbers == fitting and len(numbers) == 5 < len(mazes)


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("--size 20x26 --steps 1-9 a.pdf", 1, "from 44 to 518"),
        ("--size 4x4 --number 65500 --steps 14-14 --count 30 a.pdf", 1, "too few mazes"),
        ("--number 65535 --count 2 a.pdf", 1, "would pass the last"),
        ("--size 500x2 --cell 200 a.png", 1, "too large"),
        ("--steps 9-1 a.pdf", 2, "smaller first"),
        ("--count 0 a.pdf", 2, "from 1 to 1000"),
        ("--count 2 a.svg", 2, "--count goes with pdf"),
        ("--worksheet draw a.png", 2, "--worksheet goes with pdf"),
        ("--worksheet draw --solution a.pdf", 2, "its own answers"),
        ("--worksheet array --size 500x500 --count 1000 a.pdf", 1, "at most 20x20"),
        ("--cell 9 a.pdf", 2, "--cell goes with png"),
        ("a.svg -o b.svg", 2, "not both"),
        ("--format svg newdir/", 2, "is a folder"),
    ],
)
def test_what_cannot_be_done_is_said_and_writes_nothing(options, status, cause, capsys):
    assert main(["export", *options.split()]) == status
    assert cause in capsys.readouterr().err and os.listdir() == []


def test_in_a_png_the_ends_are_gaps_with_arrows_and_a_caption_follows():
    assert main([*SMALL, "--cell", "40", "a.png"]) == 0
    whole = png("a.png")
    rows = [row[12:-12] for row in whole[24:]]  # less the border for the labels
    assert ENTRANCE in b"".join(row[50:95] for row in whole[:24])
    assert EXIT in b"".join(row[240:280] for row in rows[240:264])
    assert (len(rows[0]), rows[40][60], rows[40][100], rows[200][260]) == (320, PAPER, WALL, PAPER)
    assert (rows[20][60], rows[220][260]) == (ENTRANCE, EXIT)
    assert rows[10].count(ENTRANCE) > rows[30].count(ENTRANCE)  # it points into the maze
    assert WALL in b"".join(rows[264:])
    assert main([*SMALL, "--cell", "40", "--entrance", "2,1", "--title", "迷宫", "b.png"]) == 0
    rows = [row[16:] for row in png("b.png")]
    assert WALL in b"".join(rows[:48]) and (rows[72 + 40][60], rows[72 + 100][140]) == (
        WALL,
        ENTRANCE,
    )


def test_an_svgs_title_stays_text():
    assert main([*SMALL, "--title", TITLE + "\1", "a.svg"]) == 0
    root = ElementTree.parse("a.svg").getroot()
    assert [text.text for text in root.findall("{*}text")] == [
        TITLE + " ",
        "In",
        "Out",
        INSTRUCTION,
        "Maze 6x4 number 1",
    ]
    assert len(root.findall("{*}polygon")) == 2
    assert "M1 0L6 0" in root.find("{*}path").get("d")


def test_any_form_is_converted(capsys):
    assert main(["export", "--file", str(DATA / "mazes/lines-box.txt"), "--format", "array"]) == 0
    assert capsys.readouterr() == ("\n".join(SMALL_ROWS) + "\n", "")


def shell(line):
    command = line.replace("GAME", " ".join(GAME)).replace("SMALL", " ".join(SMALL))
    finished = subprocess.run(command, shell=True, capture_output=True, text=True, timeout=60)
    return finished.stdout, finished.stderr


@on_posix
def test_standard_streams():
    assert shell("GAME SMALL --solution | GAME solve - | tail -n 1") == ("6x4, 8 steps\n", HOW)
    assert shell("GAME SMALL /dev/stdout > out; head -c 5 out") == ("+---+", "")
    assert shell("GAME export --size 300x300 --number 1 | head -c 5") == ("+---+", "")
    assert shell("GAME SMALL m.txt >&-; GAME solve m.txt >&-")[1].endswith(
        "\nretro-maze: there is no standard output to write to\n"
    )


@on_posix
def test_force_keeps_the_permissions():
    Path("m.txt").touch(0o600)
    assert main([*SMALL, "--force", "m.txt"]) == 0
    assert stat.S_IMODE(os.stat("m.txt").st_mode) == 0o600


def page_texts():
    return tool("pdftotext", "-enc", "UTF-8", "set.pdf", "-").decode().split("\f")[:-1]


def has_path(page):
    colors = tool("pdftoppm", "-r", "72", "-f", str(page), "-l", str(page), "set.pdf")
    return re.search(rb"[\x50-\x58]{2}\xff[\x50-\x58]{2}\xff", colors) is not None


def test_only_the_answer_pages_show_the_path():
    assert main([*SMALL, "--count", "2", "--answers", "set.pdf"]) == 0
    assert [has_path(page) for page in (1, 2, 3)] == [False, False, True]


@pytest.mark.parametrize("per_page, counts", [(2, [2, 2, 2, 1]), (4, [4, 3]), (6, [6, 1])])
def test_several_small_mazes_share_a_sheet(per_page, counts):
    assert main([*SMALL, "--count", "7", "--per-page", str(per_page), "set.pdf"]) == 0
    assert [page.count("6x4 number") for page in page_texts()] == counts
    inked = [y for y, row in enumerate(rendered(1)) if min(row) < 200]
    assert 25 + 36 < inked[0] < 200 and 700 < inked[-1] < 842 - 25 - 36


def test_per_page_is_only_for_a_pdf(capsys):
    assert main([*SMALL, "--per-page", "2", "m.png"]) == 2
    assert main([*SMALL, "--per-page", "3", "m.pdf"]) == 2
    assert capsys.readouterr().err.count("--per-page") == 2


def test_in_chinese_the_captions_are_chinese():
    for name in "set.pdf", "m.svg", "zh.png":
        assert main(["--lang", "zh", *SMALL, name]) == 0
    assert main([*SMALL, "en.png"]) == 0
    assert "编号" in page_texts()[0] and "Maze" not in page_texts()[0]
    assert "迷宫 6x4 编号 1" in Path("m.svg").read_text("utf-8")
    assert png("zh.png") != png("en.png")


def test_a_title_of_wide_letters_has_room_in_svg():
    assert main([*SMALL, "--title", "W" * 30, "m.svg"]) == 0
    svg = Path("m.svg").read_text()
    em = 100 * float(re.search(r"scale\(([\d.]+)", svg)[1])
    assert 30 * em <= float(ElementTree.fromstring(svg).get("viewBox").split()[2])


@on_posix
def test_an_output_that_is_a_loop_of_links_is_named(capsys):
    os.symlink("a.txt", "b.txt")
    os.symlink("b.txt", "a.txt")
    assert main([*SMALL, "a.txt"]) == 1
    assert "a.txt" in capsys.readouterr().err


def word_places(page=1):
    """Each word of a page, with the middle of its box."""
    boxes = tool("pdftotext", "-bbox", "-f", str(page), "-l", str(page), "set.pdf", "-").decode()
    found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', boxes)
    return [
        (word, (float(a) + float(c)) / 2, (float(b) + float(d)) / 2) for a, b, c, d, word in found
    ]


def test_a_printed_maze_has_an_instruction_and_labels_at_its_ends():
    assert main([*SMALL, "set.pdf"]) == 0
    assert INSTRUCTION in page_texts()[0]
    places = {word: (x, y) for word, x, y in word_places() if y > 180}
    left, top = (595 - 6 * 56) / 2, 842 - 390 - 2 * 56
    assert places["In"] == pytest.approx((left + 28, top - 62), abs=8)
    assert places["Out"] == pytest.approx((left + 5.5 * 56, top + 4 * 56 + 62), abs=8)


def worksheet_grids(page):
    """The states that each of its grids shows: by walls, and by digits. A cell is 40 points."""
    rows, words, grids = rendered(page), word_places(page), []
    fours = {(round(x), round(y)) for word, x, y in words if word == "4"}
    threes = {(round(x), round(y)) for word, x, y in words if word == "3"}
    fives = [(x, y) for word, x, y in words if word == "5" and y > 130]
    headings = [
        (x, y)
        for x, y in fives
        if (round(x - 40), round(y)) in fours
        and (round(x - 80), round(y)) in threes
        and y == min(b for _, b in fives if abs(b - y) < 170)
    ]
    for last_x, heading_y in sorted(headings):
        left, top = round(last_x - 5.5 * 40), round(heading_y + 14)

        def is_open(x, y):
            return min(min(row[x - 4 : x + 5]) for row in rows[y - 4 : y + 5]) > 100

        cells = [(left + 40 * x, top + 40 * y) for y in range(4) for x in range(6)]
        walls = "".join(
            str(is_open(x + 20, y + 40) + 2 * is_open(x + 40, y + 20)) for x, y in cells
        )
        digits = "".join(
            word for x, y in cells for word, a, b in words if x < a < x + 40 and y < b < y + 40
        )
        grids.append((walls, digits))
    return grids


@pytest.mark.parametrize("task", ["draw", "array"])
def test_a_worksheet_gives_one_half_and_its_answer_gives_both(task):
    assert main(["export", "--number", "1", "--worksheet", task, "set.pdf"]) == 0
    tool("qpdf", "--check", "set.pdf")
    states, no_walls = "".join(SMALL_ROWS), "3" * 24
    array, maze, blank = (no_walls, states), (states, ""), (no_walls, "")
    given, wanted = (array, maze) if task == "draw" else (maze, array)
    assert (worksheet_grids(1), worksheet_grids(2)) == ([given, blank], [given, wanted])
    assert ("Draw the maze" if task == "draw" else "Write the array") in page_texts()[0]


@pytest.mark.parametrize("task", SEARCHES)
def test_a_search_is_traced_by_numbering_its_cells(task):
    assert main(["export", "--number", "1", "--worksheet", task, "set.pdf"]) == 0
    maze, states = generate(6, 4, 1), "".join(SMALL_ROWS)
    *_, last = SEARCHES[task](maze, *maze.corners)
    order = {cell: str(n) for n, cell in enumerate(last.visited, 1)}
    numbers = "".join(order.get((x, y), "") for y in range(4) for x in range(6))
    assert worksheet_grids(1) == [(states, "InOut"), (states, "")]
    assert ("depth" if task == "stack" else "breadth") in page_texts()[0]
    assert worksheet_grids(2)[1] == (states, numbers)
