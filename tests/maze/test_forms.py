import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from helpers import DATA
from maze.writers import FORMS

from retro_maze.cli import main
from retro_maze.game.language import set_language
from retro_maze.game.screens.opening import refusal
from retro_maze.maze import MazeError, generate
from retro_maze.maze.files import read_bytes
from retro_maze.maze.forms.choose import read_text
from retro_maze.maze.forms.ends import Wishes

SAMPLES = sorted((DATA / "mazes").glob("*.*"))
SMALL = generate(6, 4, 1)


def read(text, **wishes):
    return read_text(text.replace(" / ", "\n"), wishes=Wishes(**wishes))


@pytest.mark.parametrize("file", SAMPLES, ids=lambda file: file.name)
def test_each_sample_is_the_same_maze(file):
    puzzle, remarks, _ = read_bytes(file.read_bytes(), Wishes())
    ends = ((2, 0), (1, 3)) if file.name.startswith("ends") else SMALL.corners
    assert (puzzle.maze, (puzzle.entrance, puzzle.exit), remarks) == (SMALL, ends, [])


@pytest.mark.parametrize("file", sorted((DATA / "mazes" / "free").iterdir()), ids=lambda f: f.name)
def test_free_grids_and_several_goals(file, capsys):
    assert main(["solve", str(file)]) == 0
    assert capsys.readouterr().out.endswith(f", {file.stem.split('-')[-2]} steps\n")


@pytest.mark.parametrize("form", FORMS)
def test_other_mazes_come_back_from_each_form(form):
    dice = random.Random(form)
    for largest in [3, 4, 6, 30] * 10:
        maze = generate(dice.randint(2, largest), dice.randint(2, largest), dice.randrange(9999))
        text = dice.choice(["", "My maze\n\n", "迷宫\n"]) + FORMS[form](maze)
        puzzle = read_text(text, wishes=Wishes()).puzzle
        assert (puzzle.maze, puzzle.has_usual_ends) == (maze, True), text


@pytest.mark.parametrize("form", FORMS)
def test_a_damaged_file_gives_a_maze_or_a_maze_error(form):
    dice, outcomes = random.Random(form), set()
    for _ in range(120):
        data = bytearray(FORMS[form](generate(dice.randint(2, 5), dice.randint(2, 5), 3)).encode())
        for _ in range(dice.randint(1, 4)):
            at = dice.randrange(len(data) + 1)
            junk = bytes(dice.choices(b'0123#|+-_ ,\n\n[]"SEXo\xe2', k=dice.randrange(3)))
            data[at : at + dice.choice([0, 1, 1, 2, 9, 99])] = junk
        try:
            outcomes.add(read_bytes(bytes(data), Wishes()).puzzle.shortest > 0)
        except MazeError:
            outcomes.add(False)
    assert False in outcomes


@pytest.mark.parametrize(
    "text",
    [
        "2,1,,my maze / 3,1,, / 2,0,,",
        "21  # top row / 31 / 20",
        "21 top row / 31 / 20 <- the last",
        "2,1,my maze / 3,1 / 2,0",
        "2 1 / 3 1 // middle / 2 0 迷宫",
        "21,顶行 / 31 / 20",
    ],
)
def test_a_note_beside_a_row_does_not_cost_the_row(text):
    assert read(text).puzzle.maze.cells == [[2, 1], [3, 1], [2, 0]]


@pytest.mark.parametrize(
    "note",
    [
        "# entrance: 1,0",
        "#entrance(1, 0)",
        "# 入口 1,0",
        '"# entrance 1","0"',
        "// Entrance at x=1 y=0",
        "entrance 1 0",
    ],
)
def test_a_nearly_right_end_is_taken(note):
    assert read(f"{note} / 21 / 31 / 20").puzzle.entrance == (1, 0)
    assert read(f"21 / 31 / 20 / {note}").puzzle.entrance == (1, 0)


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("# 21 / 31 / 20", "line 1 could be a row"),
        ("top 21 / 31 / 20", "line 1 could be a row"),
        ("31 / 20 / # exit: bottom left", "line 3 speaks of the exit"),
        ("2 3 / .### / ...# / ##..", "line 1 could be a row or name an end"),
        ("[[3,1],[2,0]] / [[3,1],[2,0]]", "line 2 could be a row"),
        ("start 1,0 / 31 / 20", "column and row"),
    ],
)
def test_a_doubtful_line_is_remarked_on(text, remark):
    assert [remark in said for said in read(text).remarks] == [True]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("312230 / 121121 / 111121 / 2O2220", "'O' is not a state"),
        ("# entrance row 2 / 31 / 20", "names no cell"),
        ("# exit 1,1 / # exit 0,1 / 31 / 20", "--exit X,Y decides"),
        ("# # # # # / # . ? . # / # # # # #", "grid of blocks"),
        ("##### / #S S# / ####E", "--entrance X,Y decides"),
        ("# ### / #   # / ### # /     # / ### #", "--entrance X,Y decides"),
        ("+--+--+ / |     | / +- +  + / |     | / +--+--+", "of the line drawing"),
        ("+--+--+ / |   | | / +--+  + / |     | / +--+--+", "not in line"),
        ("+--+--+ / |     | / +--+  + / |     |", "outer wall is missing"),
        ("cell,E,W,N,S / 1,1,1,0,0,0 / 1,2,0,0,0,1 / 2,1,0,0,0,0 / 2,2,0,0,1,0", "disagree"),
        ("0000 / 0110 / 0110 / 0000", "--wall 0 or 1 decides"),
    ],
)
def test_an_error_speaks_of_the_files_form(text, cause):
    with pytest.raises(MazeError) as caught:
        read(text)
    assert re.search(cause, "; ".join([str(caught.value), *caught.value.hints]))


@pytest.mark.parametrize(
    ("text", "wishes", "ends"),
    [
        ("0000 / 0110 / 0110 / 0000", {"wall": "0"}, ((1, 1), (2, 2))),
        ("0000 / 0110 / 0110 / 0000", {"wall": "1"}, ((0, 0), (3, 3))),
        ("010 / 010 / 000", {"wall": "1"}, ((0, 0), (2, 2))),
        ("0100 / 0101 / 0000", {}, ((0, 0), (3, 2))),
        ("110 / 010 / 011", {}, ((0, 0), (2, 2))),
        ("010 / 010 / 000", {"entrance": (1, 0), "exit": (1, 2)}, ((1, 0), (1, 2))),  # an array
        ("###E# / #   # / ### # / S   # / #####", {}, ((0, 1), (1, 0))),
        ("##### / #    / ### # / # S # / #####".replace("# S #", "#S  #"), {}, ((0, 1), (1, 0))),
        ("+--+  + / |     | / +--+  + /       | / +--+--+", {}, ((1, 0), (0, 1))),
        ("?????? / ?    ? / ??? ?? / ??? ??", {"wall": "?"}, ((1, 1), (3, 3))),
    ],
)
def test_where_the_ends_are(text, wishes, ends):
    puzzle = read(text, **wishes).puzzle
    assert (puzzle.entrance, puzzle.exit) == ends


def test_boxes_from_dos_and_a_picture():
    data = FORMS["solid"](SMALL).encode("cp437")
    assert read_bytes(data, Wishes()).puzzle.maze == SMALL
    for ending in "png", "svg", "pdf":
        assert main(["export", "--number", "1", f"m.{ending}"]) == 0
        with open(f"m.{ending}", "rb") as file, pytest.raises(MazeError, match="is a picture"):
            read_bytes(file.read(), Wishes())


NOTES = [
    "  # top row",
    "  <- here",
    ",,my maze",
    " 迷宫",
    "\tchecked",
    "  // it's no. 12",
    ";note;",
]
LINES = [
    "Made on 2026-12-25",
    "Level 3",
    "=====",
    "# Maze 1",
    "size: 6 x 4",
    "Page 1 of 2",
    "by A. B.",
]


@pytest.mark.parametrize("form", FORMS)
def test_notes_never_change_the_maze_unsaid(form):
    dice, same = random.Random(form), 0
    for _ in range(60):
        maze = generate(dice.randint(2, 7), dice.randint(2, 7), dice.randrange(9999))
        lines = FORMS[form](maze).splitlines()
        lines[dice.choice([0, -1, dice.randrange(len(lines))])] += dice.choice([*NOTES, ""])
        text = "\n".join([dice.choice([*LINES, ""]), *lines, dice.choice([*LINES, ""])])
        with suppress(MazeError):
            puzzle, remarks, _ = read_text(text, wishes=Wishes())
            assert remarks or (puzzle.maze, puzzle.has_usual_ends) == (maze, True), text
            same += puzzle.maze == maze
    assert same >= 30


def test_a_wall_in_either_case_and_numbers_with_exponents():
    assert read(FORMS["x and o"](SMALL).replace("X", "x", 13)).puzzle.maze == SMALL
    text = re.sub("(?m)^0", "0E+00", FORMS["zero is wall"](SMALL))
    assert read(text).puzzle.maze == SMALL


def solve_text(text, *flags):
    Path("m.txt").write_text(text.replace(" / ", "\n"))
    return main(["solve", "m.txt", *flags])


@pytest.mark.parametrize(
    ("text", "flags", "steps", "how"),
    [
        (
            "S.# / #.F",
            "",
            3,
            "each a cell, with # for wall; entrance at the mark S; exit at the mark F",
        ),
        (
            "# ### / #   # / ### # / #   # / ### #",
            "",
            2,
            "a lattice of blocks, with # for wall; entrance at a gap",
        ),
        ("# ### / #   # / ### # / #   # / ### #", "", 2, "; 6 steps in blocks"),
        ("Start 10:30 / 31 / 20", "", 2, "an array of states; entrance at a corner"),
        ("top 312230 / 121121 / 111121 / 202220", "", 8, "an array of states"),
        ("1,2,3 / 2,2,1 / 2,2,0", "", 3, "line 1 taken as the columns' names"),
        ("0 1 2 / 0 1 0 / 3 0 0", "", 4, "with 1 for wall; entrance at the mark 2"),
        ("@~T~ / ~~#~ / T~~$", "--wall #T --entrance @ --exit $", 5, "with #T for wall"),
        ("LLHL / HLHL / HLLL / HHHL", "--wall H", 6, "with H for wall"),
        ("SFFW / WWFF / FFFF / FWWE", "--wall W", 6, "exit at the mark E"),
        ("5,0,1 / 1,0,1 / 1,0,9", "--entrance 5 --exit 9", 4, "exit at the mark 9"),
        ("+--+--+ / |@    | / +--+  + / |$    | / +--+--+", "--exit $", 3, "a line drawing"),
        ('{"grid": [[0,0,0],[1,1,0]], "start": [0,0], "end": [1,2]}', "", 3, "row and column"),
        ('{"grid": ["..#", "#.."], "goal": {"row": 1, "col": 1}}', "", 2, "exit from a note"),
        ("[[True, True], / [False, True]]", "", 2, "with 0 for wall"),
        ("S.#  wall # / ..E", "", 3, "line 1 could have more cells"),
        ("##### / # S # / ### # / #E  # / #####", "", 5, "blocks, each a cell"),
        ("S11 / 101 / 11E", "", 4, "with 1 for wall, the exit at"),
        ("##### / #S  # /  / ### # / #E  # / #####", "", 3, "line 3 is empty"),
        ("Level 3 / .. / .# / ..", "", 3, "exit at a corner"),
        ("...# / .#.. /  / .#.. / ....", "", 6, "line 3 is empty"),
        ("start S..# /       .#.. /       ...E end", "", 5, "entrance at the mark S"),
        ("S.* / #.. / ...", "", 4, "'*' stands once"),
    ],
)
def test_solve_says_how_it_read_the_file(text, flags, steps, how, capsys):
    assert solve_text(text, *flags.split()) == 0
    out, err = capsys.readouterr()
    assert out.endswith(f", {steps} steps\n") and how in err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("@~T~ / ~~#~ / #~~$", "unknown signs, '@' '~' 'T' '$'; --wall SIGNS"),
        ("LLHL / HLHL / HLLL / HHHL", "unknown signs, 'L' 'H'"),
        ("S11 / 011 / 00E", "--wall 1 or 0 decides"),
        (" S   /  ##  /  E   /    #", "blank margin"),
        ("+++++ / +S  + / +++ + / +E  + / +++++", "unknown signs, '+'"),
        ("1111 / 1011 / 1101 / 1111", "; --wall 0 gives a path"),
        ("13,5,3 / 9,5,6 / 12,5,7", "bits are walls"),
        ("D53 / 956 / C57", "bits are walls"),
        ('[[{"n": true}, {"n": false}], [{"n": true}, {"n": false}]]', "Cells as objects"),
        ("x,y,E,W,N,S / 0,0,1,0,0,1 / 1,0,0,1,0,0 / 0,1,1,0,0,0 / 1,1,0,1,0,0", "disagree"),
    ],
)
def test_what_is_in_doubt_or_not_read_is_refused_truthfully(text, cause, capsys):
    assert solve_text(text) == 1
    assert cause in capsys.readouterr().err


def test_a_path_in_json_is_no_rival_for_the_grid():
    found = read('{"a": [[0,1],[0,0]], "path": [[0,0],[0,1],[1,1]]}')
    assert (found.puzzle.size, found.remarks) == ("2x2", [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- buy milk / - walk the dog / - call mom", "the file is not a maze"),
        ("Roses are red, / Violets are blue. / Sugar is sweet, / And so are you.", "not a maze"),
        ("Dear Bob, /  / We meet at 10.30 - room 2. /  / -- / Ann", "not a maze"),
        ("0 1 / 1 2 / 2 3 / 3 4 / 4 5", "nodes and edges"),
        ("graph { / a -- b; / b -- c; / c -- d; / }", "nodes and edges"),
        ('{"nodes": [0, 1, 2], "edges": [[0, 1], [1, 2]]}', "nodes and edges"),
        ("3100 / 220", "row 1, column 4"),
        ("##### / #S  ## / #  E# / #####", "row 2, column 6"),
        ("+--+--++ / |     | / +--+  + / |     | / +--+--+", "line 1, column 8"),
    ],
)
def test_a_refusal_that_no_flag_would_help_offers_none(text, cause, capsys):
    assert solve_text(text) == 1
    said = capsys.readouterr().err
    assert cause in said and " --" not in said


def test_a_row_of_blanks_as_wide_as_the_others_is_floor():
    puzzle = read_text("######\n######\n      \n######\n", wishes=Wishes()).puzzle
    assert (puzzle.size, puzzle.shortest) == ("6x4", 5)


def test_an_encoding_that_was_guessed_is_named_and_can_be_given(capsys):
    Path("m.txt").write_bytes(FORMS["solid"](SMALL).encode("cp437"))
    assert main(["solve", "m.txt"]) == 0
    assert "taken for cp437; --encoding" in capsys.readouterr().err
    Path("m.txt").write_bytes(FORMS["solid"](SMALL).encode("utf-32"))
    assert main(["solve", "m.txt", "--encoding", "utf-32"]) == 0
    assert main(["solve", "m.txt", "--encoding", "ascii"]) == 1
    assert main(["solve", "m.txt", "--encoding", "rot13"]) == 2


@pytest.mark.parametrize("text", ["@~T~\n~~#~\n#~~$", "S11\n011\n00E", "30\n00", "one\ntwo"])
def test_the_games_refusal_is_in_its_language_and_names_no_flag(text):
    with pytest.raises(MazeError) as caught:
        read(text)
    set_language("zh")
    assert not re.search("[a-z]", refusal("1", caught.value))
    set_language("en")
    assert "--" not in refusal("1", caught.value)


@pytest.mark.parametrize("wall", "#180")
def test_two_lone_signs_are_the_ends_whatever_the_wall(wall):
    rows = "########|#      #|# #### #|# #* # #|# ## # #|#o#    #|########"
    rows = rows.replace("|", "\n").replace("#", wall)
    if wall != "#":
        rows = rows.replace("o", "S").replace("*", "E")
    assert read_bytes(rows.encode(), Wishes()).puzzle.shortest == 18
