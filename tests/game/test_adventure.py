from collections import Counter

import pytest
from helpers import (
    board,
    keys_along,
    lacks,
    level_keys,
    level_route,
    menu,
    part,
    run,
    save_stars,
    sees,
    shows,
    steps_are,
    stored_standing,
    time_is,
    unlock,
)
from pixels import board_grid, states_of

from retro_maze import bgi, storage
from retro_maze.bgi.host.headless import Headless
from retro_maze.maze import Quest, make_level, solve

LEAVE = "Esc Esc Esc"
LEVEL = make_level(1, 4)
GRID, ROUTE, KEY, DOOR = (
    board_grid(8, 6, 59)._replace(wall=bgi.WHITE),
    level_route(LEVEL),
    LEVEL.keys["red"],
    LEVEL.doors["red"],
)


def stars(home, player=storage.Player()):  # noqa: B008
    return list(stored_standing(home, player.adventure, player.name).stars)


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
    run("adventure", "Enter x", *there_and_back, "Backspace Backspace", stand(has_key=False), LEAVE)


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
    to_key = "Space y", leads(LEVEL.entrance, KEY), way_to(KEY)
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
        lit = grid.holding(bgi.BLUE) | grid.holding(bgi.YELLOW)
        assert grid.holding(bgi.CYAN) == lit & set(level.treasures) < set(level.treasures)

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


@pytest.mark.parametrize("depth, key", [(4, "h y"), (4, "Space y"), (14, "v y v")])
def test_help_costs_the_third_star(depth, key, home):
    unlock(home, depth)
    run("adventure", "Enter", key, level_keys(make_level(1, depth)), sees("You had help"), LEAVE)
    assert stars(home)[depth - 1] == 2


def test_the_corridor_is_no_help_in_a_level_seen_from_above(home):
    unlock(home, 4)
    run("adventure", "Enter v v", keys_along(ROUTE), LEAVE)
    assert stars(home)[3] == 3


@pytest.mark.parametrize("over, earned", [(0, 3), (2, 2)])
def test_par_itself_still_earns_the_third_star(over, earned, home):
    spare = {
        n: Quest(make_level(n, 4)).par + 1 - len(level_route(make_level(n, 4))) for n in range(9)
    }
    number = next(n for n in spare if spare[n] % 2 == 0)  # steps are wasted two at a time
    route = level_route(make_level(number, 4))
    save_stars(home, (1,) * 3 + (0,) * 17, number)
    keys = keys_along(route[:2] * ((spare[number] + over) // 2) + route)
    run(f"adventure --number {number}", "Enter", keys, LEAVE)
    assert stars(home, storage.Player("", number))[3] == earned


def test_without_gems_the_shortest_way_is_one_without_them(home):
    hasty = keys_along(level_route(LEVEL, with_treasure=False))

    def check():
        assert shows(f" {len(hasty)}", part(499, 172, 632, 192))

    unlock(home, 4)
    run("adventure", "Enter", hasty, check, LEAVE)


def test_the_first_level_counts_no_gems():
    run("adventure", "Enter", lacks("Gems"), level_keys(make_level(1, 1)), lacks("0/0"), LEAVE)


def test_each_group_of_levels_has_its_own_look_from_above_and_inside(home):
    looks = []

    def look():
        looks.append(tuple(color for color, _ in Counter(board()).most_common(4)))

    for depth in 1, 4, 8, 11, 17:
        unlock(home, depth)
        run("adventure", "Enter x", look, "v", look, LEAVE)
    assert len(set(looks[::2])) == len(set(looks[1::2])) == 5


def test_after_a_win_continue_offers_the_next_level():
    run("adventure", "Enter", level_keys(make_level(1, 1)), LEAVE)
    run("", "Enter", sees("Continue", "Level 2"), "Enter", sees("First Glitter"), LEAVE)
