import os
import random
import shutil
from pathlib import Path

import pytest
from helpers import (
    DATA,
    SMALL,
    SMALL_ROWS,
    board,
    keys_along,
    lacks,
    menu,
    run,
    sees,
    steps_are,
    time_is,
    winning_keys,
)

from retro_maze import bgi, cli
from retro_maze.bgi.host.headless import Headless
from retro_maze.game.draw.maze import GUIDE_COLOR, TRAIL_COLOR
from retro_maze.game.view import fit_view
from retro_maze.maze import Puzzle, farthest_cells, generate, solve

LEAVE = "Esc Esc"


def test_a_newcomer_needs_only_enter_and_arrows(monkeypatch):
    monkeypatch.setattr("retro_maze.game.rounds.random_number", lambda: 7)
    way = winning_keys(30, 26, 7)
    run(
        "",
        *(sees("by Chen Chang"), "Enter", sees("New maze"), "Enter", sees("30x26"), way),
        *(
            sees("Win!", "Enter:New", "Esc:Menu", f" {len(way)}"),
            "Enter",
            steps_are(0),
            LEAVE,
        ),
    )


def test_walls_stop_the_player_and_wasd_moves():
    run(SMALL, "Up Left w a", steps_are(0), "d d s", steps_are(2), "Pad6", steps_are(3), LEAVE)


def test_the_trail_shrinks_on_the_way_back():
    boards = []

    def look():
        boards.append(board())

    run(SMALL, look, "Down Down", look, "Up Up", look, steps_are(4), LEAVE)
    assert boards[1].count(TRAIL_COLOR) > boards[0].count(TRAIL_COLOR)
    assert boards[2] == boards[0]


def test_running_and_undoing():
    run(
        SMALL,
        "Shift+Right",
        steps_are(6),
        "Up",
        steps_are(7),
        "Backspace Backspace",
        steps_are(0),
        LEAVE,
    )


@pytest.mark.parametrize("key", ["Enter", "Home", "n Enter Enter Enter Enter", "f"])
def test_a_round_in_progress_is_not_thrown_away_unasked(key):
    run(
        SMALL,
        "Down",
        key,
        sees("will be lost"),
        "Enter",
        steps_are(1),
        [*key.split(), "Esc"],
        steps_are(1),
        LEAVE,
    )


@pytest.mark.parametrize("answer", ["y", "Left Enter"])
def test_home_restarts(answer):
    run(SMALL, "Down Home", answer, steps_are(0), winning_keys(), sees("Win!"), LEAVE)


@pytest.mark.parametrize("key", ["End", "p", "F1", "F2", "Down Enter", "n"])
def test_the_clock_stops_whenever_the_maze_is_covered(key):
    def is_covered():
        assert bgi.LIGHTBLUE not in board()

    run(SMALL, "wait:60500", key, is_covered, "wait:30000 Esc", time_is("1:00"), LEAVE)


def test_the_time_is_redrawn_each_second_also_over_midnight_and_under_the_cursor():
    def nearly_midnight():
        bgi.biostime(1, 0x1800B0 - 9)

    run(
        SMALL,
        *("wait:1500", time_is("0:01"), nearly_midnight, "wait:1000", time_is("0:02")),
        *("e wait:1000", time_is("0:03"), "Esc", LEAVE),
    )


def test_home_does_not_zero_the_clock():
    run(SMALL, "Down wait:20500 Home y", steps_are(0), time_is("0:20"), LEAVE)


def test_the_menu_asks_before_it_discards_a_round():
    asks = sees("will be lost")
    run(SMALL, "Down Esc", menu("New maze"), asks, "Enter", menu("Continue"), steps_are(1), LEAVE)


def test_continue_names_its_maze_and_time():
    run(SMALL, "Down wait:75500 Esc", sees("Continue", "6x4 #1  1:15"), "Esc")


def test_a_notice_stays_for_five_seconds_and_is_green_if_all_is_well():
    def title_is(color):
        def check():
            assert bgi.getpixel(1, 1) == color

        return check

    said = sees("Saved as", os.path.join("work", "maze-6x4-1.png"))
    run(
        SMALL,
        *("F2 Enter Down wait:4500", said, title_is(bgi.GREEN)),
        *("wait:1000", lacks("Saved as"), title_is(bgi.BLUE), LEAVE),
    )


def test_the_form_offers_the_size_in_play_and_takes_full_width_digits():
    run(
        "play --size 9x5", "n", sees("9x5_"), "３ ｘ ２ Enter Enter Enter Enter", sees("3x2"), LEAVE
    )


def test_space_draws_the_solution_cell_by_cell_and_hides_it_again():
    counts = []

    def count():
        counts.append(board().count(GUIDE_COLOR))

    run("play --number 7", "Space y wait:500", count, "wait:5000", count, "Space", count, LEAVE)
    assert counts[1] > counts[0] > counts[2] == 0


def test_a_hint_is_used_up_as_it_is_followed():
    def has_guide(expected):
        def check():
            assert (GUIDE_COLOR in board()) == expected

        return check

    run(SMALL, "h y", has_guide(True), winning_keys()[:6], has_guide(False), LEAVE)


def test_the_lantern_shows_only_what_was_seen():
    walls = []

    def count():
        walls.append(board().count(bgi.LIGHTBLUE))

    run(SMALL, count, "t", count, "Right Down Right Backspace Backspace Backspace", count, LEAVE)
    assert walls[0] > walls[2] > walls[1] > 0


@pytest.mark.parametrize(
    "maze", ["--size 9x7", "--size 40x34", "--size 60x52", "--size 70x9", "loops"]
)
def test_drawing_a_step_gives_the_same_as_drawing_afresh(maze):
    Path("loops").write_text("33331\n" * 4 + "22220\n")
    dice, boards = random.Random(7), []
    keys = dice.choices(["Left", "Up", "Right", "Down", "Shift+Right", "Shift+Down"], k=40)
    look = [lambda: boards.append(board())]
    options = "--exit 4,0" if maze == "loops" else "--number 3"
    keys = ["Down", "Right", "Down", "Left", "Up"] if maze == "loops" else keys
    run(f"play {maze} {options}", "h y", keys, *look, "F1 x", *look, LEAVE)
    assert boards[0] == boards[1]


def test_a_large_maze_scrolls_with_the_player():
    way = winning_keys(90, 70, 2)

    def player_is_in_sight():
        assert bgi.YELLOW in board()

    parts = [way[start : start + 40] for start in range(0, len(way), 40)]
    script = [step for part in parts for step in (player_is_in_sight, part)]
    run("play --size 90x70 --number 2", "wait:2000", *script, sees("Win!"), LEAVE)


@pytest.mark.parametrize(
    ("size", "cell"), [((30, 26), 16), ((60, 52), 8), ((61, 9), 16), ((2, 2), 48)]
)
def test_cell_sizes(size, cell):
    assert fit_view(generate(*size, 1), (0, 0)).size == cell


def test_building_shows_progress_and_can_be_cancelled():
    run("play --size 500x500", sees("Building 500x500"), "Esc", sees("New maze"), "Esc")


def test_keys_typed_during_building_are_kept():
    run("play --size 90x70 --number 2", winning_keys(90, 70, 2)[:3], steps_are(3), LEAVE)


def test_ends_by_cursor():
    way = keys_along(solve(generate(6, 4, 1), (1, 1), (0, 3)))
    run(
        SMALL,
        "e Right Down",
        sees("Entrance at 1,1"),
        "Enter Shift+Left Enter",
        way,
        sees("Not ranked"),
        LEAVE,
    )


def test_the_cursor_refuses_equal_or_parted_ends():
    Path("m").write_text("210\n020\n")
    run(
        "play m",
        "e Enter Up Enter",
        sees("No path"),
        "Left Left Enter",
        sees("must differ"),
        "Esc",
        LEAVE,
    )


@pytest.mark.parametrize(("options", "keys"), [("--farthest", "x"), ("", "f")])
def test_farthest_ends(options, keys):
    maze = generate(6, 4, 1)
    run(
        f"{SMALL} {options}",
        keys,
        keys_along(solve(maze, *farthest_cells(maze))),
        sees("Win!"),
        LEAVE,
    )


def test_a_file_is_played():
    Path("m.txt").write_text("\n".join(SMALL_ROWS))
    run("play m.txt", sees("file"), winning_keys(), sees("Not ranked"), LEAVE)


def test_a_file_is_opened_from_the_menu():
    Path("box").mkdir()
    Path("box/bad.txt").write_text("#####\n# ? #\n#####")
    shutil.copy(DATA / "mazes" / "lines-box.txt", "box")
    refused = "Down Enter Down Enter", sees("bad.txt: row 2, column 3")
    run(
        "",
        "Enter",
        menu("Choose a maze"),
        menu("Open a maze"),
        *refused,
        "Down Enter",
        winning_keys(),
        sees("Win!"),
        LEAVE,
    )


def test_the_save_key_offers_pdf():
    run(SMALL, "F2 Down Enter", LEAVE)
    assert Path("maze-6x4-1.pdf").read_bytes().startswith(b"%PDF")


def test_typing_in_a_friends_maze():
    way = keys_along(solve(generate(9, 5, 42), (2, 1), (8, 4)))
    run(
        SMALL,
        "n 9 x 5 Enter 4 3 Backspace 2 Tab 2 , 1 Enter Enter",
        sees("9x5", "42", "2,1"),
        way,
        sees("Win!"),
        LEAVE,
    )


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ("1 x 1 Up", "to 500x500"),
        ("Down 7 0 0 0 0 Down Down", "0 to 65535"),
        ("Up 9 9 , 0", "inside the maze"),
        ("Up 0 , 0", "must differ"),
    ],
)
def test_the_form_names_a_mistake(keys, complaint):
    run(SMALL, f"n {keys} Enter", sees(complaint), "Esc", LEAVE)


def test_the_save_key_writes_what_export_does_and_replaces_nothing():
    run(
        SMALL,
        "F2 Enter",
        sees("maze-6x4-1.png"),
        "F2 Enter F2 Down Down Right Enter y wait:5500",
        sees("Helped"),
        LEAVE,
    )
    assert sorted(os.listdir()) == ["maze-6x4-1(2).png", "maze-6x4-1-solved.svg", "maze-6x4-1.png"]
    assert cli.main(["export", "--size", "6x4", "--number", "1", "m.png"]) == 0
    assert Path("m.png").read_bytes() == Path("maze-6x4-1.png").read_bytes()


def test_sounds_and_the_mute_key(monkeypatch):
    tones = []
    monkeypatch.setattr(Headless, "set_tone", lambda _, hertz: hertz and tones.append(hertz))
    way = winning_keys()
    run(SMALL, "Up Up", way, "wait:2000 Home m Up", way, "wait:2000", LEAVE)
    assert [round(hertz, -1) for hertz in tones] == [110, 520, 660, 780, 1050, 780, 1050]


def test_no_sound_delays_a_key():
    times = []
    run(
        SMALL,
        winning_keys(),
        lambda: times.append(bgi.clock()),
        "Esc",
        lambda: times.append(bgi.clock()),
        "Esc",
    )
    assert times[1] - times[0] <= 1


def test_ctrl_c_in_the_window_ends_the_game():
    bgi.feed_keys("Ctrl+c")
    assert cli.main(SMALL.split()) == 130


def test_a_click_on_the_second_page_of_files_opens_that_file():
    for number in range(20):
        assert cli.main(f"export {number:02}.maze --size {number + 2}x3 --number 1".split()) == 0
    opening = menu("Choose a maze"), menu("Open a maze"), "Right"
    run("", "Enter", *opening, sees("13.maze"), "click:60,92 wait:200", sees("16x3"), LEAVE)


def test_farthest_alone_moves_the_ends_of_a_new_maze(monkeypatch):
    monkeypatch.setattr("retro_maze.cli.choosing.random_number", lambda: 7)
    puzzle = Puzzle(generate(30, 26, 7), (0, 0), (29, 25)).with_farthest_ends()
    run(SMALL, "Down", LEAVE)
    run(
        "play --farthest",
        sees(*("{},{}".format(*cell) for cell in (puzzle.entrance, puzzle.exit))),
        LEAVE,
    )


def test_typing_in_the_unfinished_maze_resumes_it_and_another_asks_first():
    def typed(number):
        return menu("Choose a maze"), menu("Type in"), f"6 x 4 Enter {number} Enter Enter Enter"

    run(SMALL, "Down Down", LEAVE)
    run("", "Enter", *typed(2), sees("will be lost"), "n Esc", *typed(1), steps_are(2), LEAVE)


def test_a_typed_maze_is_asked_about_beside_the_panel_and_not_the_form():
    panels = []

    def keep_panel():
        panels.append([bgi.getpixel(x, y) for x in range(500, 640) for y in range(30, 450, 3)])

    typed = "n Enter Enter Enter Enter"
    run(SMALL, "Down", keep_panel, typed, sees("Another maze?"), keep_panel, "n", LEAVE)
    assert panels[0] == panels[1]


def test_the_forms_that_f2_marks_open_again():
    run(SMALL, "F2", sees("Text drawing *", "Array of states *", "Array as CSV *"), "Esc", LEAVE)
    for ups in 1, 2, 3:
        run(SMALL, "F2", ["Up"] * ups, "Enter", LEAVE)
    assert [cli.main(["solve", name]) for name in os.listdir()] == [0, 0, 0]
