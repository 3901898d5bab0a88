import pytest
from helpers import (
    keys_along,
    lacks,
    level_keys,
    level_route,
    menu,
    part,
    run,
    sees,
    shows,
    steps_are,
    time_is,
    unlock,
)
from pixels import board_grid, states_of

from retro_maze import bgi, storage
from retro_maze.bgi.host.headless import Headless
from retro_maze.maze import make_level, solve

LEAVE = "Esc Esc Esc"
LEVEL = make_level(1, 4)
GRID, ROUTE, KEY, DOOR = (
    board_grid(8, 6, 48),
    level_route(LEVEL),
    LEVEL.keys["red"],
    LEVEL.doors["red"],
)


def stars(home, player=storage.Player()):  # noqa: B008
    return list(storage.load_progress(storage.Folder(home), player).stars)


def way_to(cell):
    return keys_along(solve(LEVEL.maze, LEVEL.entrance, cell))


def test_a_scripted_player_finishes_all_twenty_levels(home):
    levels = [make_level(9, depth) for depth in range(1, 21)]
    script = [
        step
        for level in levels
        for step in ("Enter", sees(f"Level {level.depth}"), level_keys(level), sees("Win!"))
    ]
    ending = "Enter wait:500", sees("Daylight!", "All 60 stars"), "x", sees("60/60")
    run("adventure --number 9", *script, *ending, "Esc Esc")
    assert stars(home, storage.Player("", 9)) == [3] * 20


def test_things_stand_in_their_cells_and_undo_puts_them_back(home):
    def stand(*, has_key):
        def check():
            assert GRID.states() == states_of(LEVEL.maze, GRID.cells())
            assert GRID.holding(bgi.CYAN) == set(LEVEL.treasures)
            assert GRID.holding(bgi.BROWN) == {DOOR}
            assert (bgi.LIGHTRED in GRID.colors_in(KEY)) != has_key
            assert (bgi.LIGHTRED in part(499, 216, 632, 250)) == has_key

        return check

    unlock(home, 4)
    step_away = keys_along([KEY, *LEVEL.maze.ways_from(KEY)])
    there_and_back = stand(has_key=False), way_to(KEY), step_away, stand(has_key=True)
    run("adventure", "Enter", *there_and_back, "Backspace Backspace", stand(has_key=False), LEAVE)


def test_a_door_stays_shut_without_its_key(home):
    unlock(home, 4)
    way = way_to(DOOR)
    run("adventure", "Enter", way, steps_are(len(way) - 1), sees("Find the red key"), LEAVE)


def test_a_hint_leads_to_the_key_and_then_to_the_exit(home):
    def leads(start, goal):
        def check():
            way = solve(LEVEL.maze, start, goal)
            assert set(way[1:-1]) - {DOOR} <= GRID.holding(bgi.LIGHTMAGENTA) <= set(way)

        return check

    unlock(home, 4)
    to_key = "Space", leads(LEVEL.entrance, KEY), way_to(KEY)
    run("adventure", "Enter", *to_key, "Space", leads(KEY, LEVEL.exit), LEAVE)


def test_each_thing_has_its_own_sound(home, monkeypatch):
    tones = []
    monkeypatch.setattr(Headless, "set_tone", lambda _, hertz: hertz and tones.append(round(hertz)))
    unlock(home, 4)
    run("adventure", "Enter", keys_along(ROUTE), LEAVE)
    assert sorted(tones) == pytest.approx([147, 523, 880, 1319, 1319], abs=2)


def test_the_best_stars_are_kept_and_only_open_levels_can_be_chosen(home):
    unlock(home, 4)
    hasty = keys_along(level_route(LEVEL, with_treasure=False))
    run("adventure", "Right Down Enter", sees("Level 4"), hasty, "Esc", sees("7/60"), "Esc Esc")
    run("adventure", "Left Enter", keys_along(ROUTE), "Home", hasty, LEAVE)
    assert stars(home)[:5] == [2, 2, 2, 3, 0]


def test_the_level_in_play_is_saved_apart_from_the_classic_round(home):
    unlock(home, 4)
    run("play --size 6x4 --number 1", "Down Esc Esc")
    run("adventure", "Enter", keys_along(ROUTE[:6]), "wait:9500", LEAVE)
    asks = "Left Enter", sees("will be lost"), "n Right"
    run("", "Enter", menu("Adventure"), *asks, "Enter", steps_are(5), time_is("0:09"), LEAVE)
    run("play", steps_are(1), "Esc Esc")


def test_a_dark_level_hides_its_things_and_t_does_not_light_it(home):
    level, grid = make_level(1, 8), board_grid(10, 8, 48)

    def check():
        assert (
            grid.holding(bgi.CYAN)
            < set(level.treasures)
            <= grid.holding(bgi.DARKGRAY) | grid.holding(bgi.CYAN)
        )

    unlock(home, 8)
    run("adventure", "Enter t", check, LEAVE)


def test_players_keep_their_own_stars_and_the_first_name_takes_over(home, capsys):
    def renamed(keys):
        return menu("Player"), keys + " Enter", menu("Adventure")

    unlock(home, 4)
    run(
        "",
        "Enter",
        *renamed("A d a"),
        sees("6/60"),
        "Esc",
        *renamed("B o"),
        lacks("6/60"),
        "Esc Esc",
    )
    run("adventure", sees("Bo", "0/60"), "Esc Esc")
    run("adventure --player Ada", sees("6/60"), "Esc Esc")


def test_the_title_tune_plays_until_it_is_muted(monkeypatch):
    tones = []
    monkeypatch.setattr(Headless, "set_tone", lambda _, hertz: tones.append(hertz))
    run("", "wait:2000 m", lambda: tones.append("muted"), "wait:3000 Esc")
    muted = tones.index("muted")
    assert len(set(tones[:muted])) > 4 and not any(tones[muted + 1 :]) and tones[muted - 1] == 0


def test_a_win_is_celebrated_for_a_moment():
    def sparks(expected):
        def check():
            assert (bgi.LIGHTMAGENTA in bgi.snapshot().pixels) == expected and shows("Win!")

        return check

    keys = level_keys(make_level(1, 1))
    run("adventure", "Enter", keys, "wait:900", sparks(True), "wait:2000", sparks(False), LEAVE)
