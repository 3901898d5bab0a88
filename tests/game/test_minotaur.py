from datetime import date

import pytest
from helpers import chase_keys, keys_along, lacks, menu, move_to, part, run, sees, steps_are, unlock
from pixels import board_grid, states_of

from retro_maze import bgi, storage
from retro_maze.maze import make_chase, solve
from retro_maze.maze.daily import daily_chase_depth, daily_recipe
from retro_maze.maze.hunt import Hunt
from retro_maze.storage.courses import Course, load_standing

LEAVE = "Esc Esc Esc"
CHASE, GRID = make_chase(1, 5), board_grid(5, 5, 69)
WAY = chase_keys(CHASE)
STRAIGHT = solve(CHASE.maze, CHASE.entrance, CHASE.exit)


def stars(home, number=1):
    return load_standing(storage.Folder(home), Course("minotaur", number, "")).stars


def he_is_at(cell):
    def check():
        assert GRID.holding(bgi.BROWN) == {cell}

    return check


def walk_until_caught(chase=CHASE):
    hunt = Hunt(chase)
    for cell in solve(chase.maze, chase.entrance, chase.exit)[1:]:
        move_to(hunt, cell)
    return hunt


def test_all_twenty_lead_to_the_ending(home):
    script = [
        step
        for depth in range(1, 21)
        for step in ("Enter", sees(f"Puzzle {depth}"), chase_keys(make_chase(9, depth)))
    ]
    ending = "Enter wait:500", sees("Set sail!", "All 60 stars"), "x", sees("60/60")
    run("minotaur --number 9", *script, *ending, "Esc Esc")
    assert stars(home, 9) == (3,) * 20


def test_the_board_shows_the_puzzle_once_its_name_has_gone(home):
    def check():
        assert GRID.states() == states_of(CHASE.maze, GRID.cells())

    unlock(home, 5)
    named = sees("Ariadne's Thread"), "wait:2000", lacks("Ariadne's Thread")
    run("minotaur", "Enter", *named, check, he_is_at(CHASE.minotaur), LEAVE)


def test_he_is_seen_on_each_of_his_steps(home, monkeypatch):
    seen, hunt = [], Hunt(CHASE)
    monkeypatch.setattr(
        "retro_maze.game.chase.delay", lambda _: seen.append(GRID.holding(bgi.BROWN))
    )
    while len(set(hunt.last_turn)) < 3:
        move_to(hunt, hunt.best_move())
    unlock(home, 5)
    run("minotaur", "Enter", WAY[: hunt.steps], LEAVE)
    first, second, third = hunt.last_turn
    assert all(cells in seen for cells in ({first}, {first, second}, {second}, {third}))


def test_being_caught_outlasts_a_held_arrow_and_one_key_undoes_it(home):
    keys = keys_along(STRAIGHT)[: walk_until_caught().steps]
    unlock(home, 5)
    undone = "Enter", lacks("Caught!"), steps_are(len(keys) - 1)
    run("minotaur", "Enter", keys, keys[-1], sees("Caught!"), *undone, LEAVE)


def test_a_hint_shows_the_next_move(home):
    def points_at(cell):
        def check():
            assert GRID.holding(bgi.LIGHTMAGENTA) - {CHASE.entrance} == {cell}

        return check

    unlock(home, 5)
    run("minotaur", "Enter h y", points_at(Hunt(CHASE).best_move()), LEAVE)


def test_a_hint_in_a_lost_position_says_how_far_to_go_back(home):
    hunts = {depth: walk_until_caught(make_chase(1, depth)) for depth in range(5, 21)}
    depth, hunt = next((n, hunt) for n, hunt in hunts.items() if hunt.moves_since_lost() > 2)
    hunt.undo()
    keys = keys_along(solve(hunt.chase.maze, hunt.chase.entrance, hunt.chase.exit))[: hunt.steps]
    unlock(home, depth)
    run("minotaur", "Enter", keys, "h y", sees(f"Undo {hunt.moves_since_lost()} moves"), LEAVE)


def test_a_hint_costs_a_star_even_after_a_break_but_undoing_does_not(home):
    unlock(home, 5, stars=1)
    run("minotaur", "Enter h y", LEAVE)
    run("minotaur", "Enter", WAY, sees("Win!"), LEAVE)
    assert stars(home)[4] == 2
    run("minotaur", "Up Enter", WAY[:2], "Backspace Backspace", WAY, LEAVE)
    assert stars(home)[4] == 3


def test_a_longer_way_costs_a_star(home):
    hunt = Hunt(CHASE)
    for _ in WAY[:-1]:
        move_to(hunt, hunt.best_move())
        if Hunt(CHASE, hunt.log + "W").minotaur == hunt.minotaur:
            break
    unlock(home, 5, stars=1)
    run("minotaur", "Enter", WAY[: hunt.steps], "Space", WAY[hunt.steps :], sees("Win!"), LEAVE)
    assert stars(home)[4] == 2


def test_continue_resumes_the_puzzle_and_not_the_older_round(home):
    unlock(home, 5)
    run("play --size 6x4 --number 1", "Down Esc Esc")
    run("minotaur", "Enter", WAY[:3], LEAVE)
    run("", "Enter", sees("Puzzle 5"), "Enter", steps_are(3), WAY[3:], sees("Win!"), LEAVE)
    run("", "Enter", menu("Choose a maze"), menu("Unfinished"), steps_are(1), "Esc Esc")


def test_the_day_has_a_puzzle_with_stars_of_its_own(home):
    day = date(2026, 3, 14)
    keys = chase_keys(make_chase(daily_recipe(day).number, daily_chase_depth(day)))

    def has_stars(is_so):
        def check():
            assert (bgi.getpixel(478, 421) == bgi.YELLOW) == is_so

        return check

    played = "Right Enter", sees("Puzzle of the day"), keys, "Enter"
    run("", "Enter", menu("Maze of the"), has_stars(False), *played, has_stars(True), "Esc Esc")
    run("minotaur", sees("0/60"), "Esc Esc")


def test_f1_lists_the_keys_of_the_mode():
    run("minotaur", "Enter F1", sees("Wait a turn"), lacks("Lantern"), "x", LEAVE)
    run("adventure", "Enter F1", sees("third star"), lacks("Lantern"), "x", LEAVE)
    run("play", "F1", sees("Lantern"), lacks("Wait a turn"), "x Esc Esc")


def test_a_hint_goes_with_the_move(home):
    def check():
        assert not GRID.holding(bgi.LIGHTMAGENTA)

    unlock(home, 5)
    run("minotaur", "Enter h y", WAY[:2], check, LEAVE)


def test_the_mouse_alone_wins_a_puzzle(home):
    hunt, clicks = Hunt(CHASE), []
    while not hunt.is_won:
        move_to(hunt, cell := hunt.best_move())
        clicks.append("click:{},{} wait:600".format(*GRID.middle(cell)))
    unlock(home, 5)
    run("minotaur", "Enter", *clicks, sees("Win!"), LEAVE)


def test_a_click_out_of_line_with_the_player_moves_nobody(home):
    hunt = Hunt(CHASE)
    while not all(0 < place < 4 for place in hunt.position):  # so that there are cells all round
        move_to(hunt, hunt.best_move())
    x, y = hunt.position
    askew = [cell for cell in GRID.cells() if cell[0] != x and cell[1] != y]
    clicks = ["click:{},{} wait:600".format(*GRID.middle(cell)) for cell in askew]
    script = [step for click in clicks for step in (click, steps_are(hunt.steps))]
    unlock(home, 5)
    run("minotaur", "Enter", WAY[: hunt.steps], *script, LEAVE)


def caught(home):
    unlock(home, 5)
    return "Enter", keys_along(STRAIGHT)[: walk_until_caught().steps], sees("Caught!")


def test_esc_leaves_after_being_caught(home):
    run("minotaur", *caught(home), "Esc", sees("Rules by Robert Abbott"), "Esc Esc")


def test_a_click_on_hint_while_caught_undoes_the_move_and_gives_the_hint(home):
    hunt = walk_until_caught()
    hunt.undo()

    def has_hint():
        assert GRID.holding(bgi.LIGHTMAGENTA) or bgi.getpixel(636, 3) in (bgi.RED, bgi.GREEN)

    asked = "click:560,408", sees("Show a hint?"), "y"
    run("minotaur", *caught(home), *asked, has_hint, steps_are(hunt.steps), LEAVE)


def test_the_floor_is_a_grid_and_there_is_no_clock(home):
    def check():
        for x, y in set(GRID.cells()) - {CHASE.entrance, CHASE.exit, CHASE.minotaur}:
            assert GRID.colors_in((x, y)) == ({bgi.BLUE, bgi.BLACK} if (x + y) % 2 else {bgi.BLUE})
        panels.append(part(494, 24, 639, 455))

    panels = []
    unlock(home, 5)
    run("minotaur", "Enter wait:2000", check, "wait:3000", check, WAY, lacks("Time"), LEAVE)
    assert panels[0] == panels[1]


def test_the_flag_shows_under_him_and_stepping_on_it_wins(home):
    chase, grid = make_chase(12, 4), board_grid(5, 4, 69)

    def check():
        assert {bgi.BROWN, bgi.RED} <= grid.colors_in(chase.exit)
        left, top = grid.corner(chase.exit)
        assert part(left + 49, top + 49, left + 59, top + 59).count(bgi.WHITE) == 11 * 11

    *way, last = chase_keys(chase)
    unlock(home, 4, number=12)
    run("minotaur --number 12", "Enter", way, check, sees("even if he"), last, sees("Win!"), LEAVE)


def test_three_puzzles_are_open_ahead(home):
    third = chase_keys(make_chase(1, 3))
    run("minotaur", "Right Right Right Enter", sees("Puzzle 3"), third, LEAVE)
    run("minotaur", sees("4 The Long"), "Right Down Down", sees("6 The Pen"), "Esc Esc")
    run("adventure", "Right Enter", sees("Level 1"), LEAVE)


@pytest.mark.parametrize("number", [1, 12, 777, 40000])
def test_the_tips_that_speak_of_their_puzzle_are_true_of_it(number):
    def is_held_by_a_wall(depth):
        hunt = Hunt(make_chase(number, depth))
        while not hunt.is_won:
            move_to(hunt, hunt.best_move())
            if len(set(hunt.last_turn)) < 3 and not hunt.is_won:
                return True
        return False

    ninth = make_chase(number, 9)
    assert is_held_by_a_wall(2) and is_held_by_a_wall(6)
    assert "Space" in chase_keys(make_chase(number, 3))
    assert walk_until_caught(make_chase(number, 4)).is_caught
    assert ninth.fewest_moves >= 2 * (len(solve(ninth.maze, ninth.entrance, ninth.exit)) - 1)
