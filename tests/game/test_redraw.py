"""Whatever the keys did, `redraw` leaves what a whole new drawing would."""

import random
from datetime import date
from itertools import pairwise

import pytest
from helpers import run, sees, winning_keys

from retro_maze import bgi
from retro_maze.game import main as game_main
from retro_maze.game.draw.screen import draw_screen, redraw
from retro_maze.game.loading import open_game
from retro_maze.game.modes.adventure import LEVELS
from retro_maze.game.modes.daily import begin_maze
from retro_maze.game.modes.series import begin_level, course_of
from retro_maze.game.view import way_between
from retro_maze.game.web import copy_of
from retro_maze.maze import Puzzle, generate
from retro_maze.maze.daily import daily_recipe

KEYS = ["Left", "Up", "Right", "Down"] * 4 + ["Backspace", "h", "Space", "wait:1100", "m"]
KEYS += ["Shift+Right", "Shift+Down", "Backspace"] * 2


@pytest.mark.parametrize(
    ("command", "start", "rare"),
    [
        ("play --size 6x4 --number 3 --exit 5,0", "h y", ["t", "v"]),
        ("play --size 90x70 --number 3", "h y", ["t"]),
        ("adventure", "Enter h y", ["v"]),
    ],
)
def test_a_redraw_is_as_a_whole_drawing(command, start, rare, monkeypatch):
    games, real, chance = [], game_main.play, random.Random(1)
    monkeypatch.setattr(game_main, "play", lambda game: games.append(game) or real(game))

    def compare():
        game = games[0]
        if game.is_in_play and not game.board.walk.is_won:
            redraw(game)
            before = bgi.snapshot()
            draw_screen(game)
            assert bgi.snapshot() == before
            redraw(game)

    def script():
        for _ in range(80):
            key = chance.choice(KEYS + rare)
            yield from [key, "x"] if key == "Space" else [key]
            compare()

    run(command, start, script(), "Esc Esc Esc" if command == "adventure" else "Esc Esc")


@pytest.mark.parametrize("depth", range(1, 14))
def test_a_levels_name_covers_neither_the_player_nor_the_flag(depth, screen):
    game = open_game()
    begin_level(game, LEVELS, course_of(game, LEVELS), depth)
    board, shots = game.board, []
    for board.look.name_seconds in 1, 0:  # noqa: B020
        redraw(game)
        ends = filter(board.look.view.shows, (board.walk.position, board.walk.puzzle.exit))
        shots.append([bgi.getimage(*board.look.view.floor(cell)) for cell in ends])
    assert shots[0] == shots[1]


def test_undoing_a_winding_run_takes_all_its_trail_away(screen):
    game, maze = open_game(), generate(30, 26, 7)
    begin_maze(game, Puzzle(maze, *maze.corners, 7))
    walk = game.board.walk
    for count, link in enumerate(pairwise(walk.puzzle.solution[:-1])):
        walk.step(way_between(*link), carries_on=count % 40 > 0)
    while walk.steps:
        redraw(game)
        walk.undo()
        redraw(game)
        before = bgi.snapshot()
        draw_screen(game)
        assert bgi.snapshot() == before


def test_the_days_win_offers_its_result(monkeypatch):
    offers, way = [], winning_keys(30, 26, daily_recipe(date(2026, 3, 14)).number)
    monkeypatch.setattr("retro_maze.game.input.update_page", lambda g: offers.append(g.shared))

    def check():
        assert copy_of(offers[-1])[:2] == ("Copy result", "Maze Adventure 2026-03-14: maze 0:00.0")

    run("daily", way, sees("Win!"), check, "Esc Esc Esc")


def test_esc_from_the_days_maze_returns_to_the_calendar():
    way = winning_keys(30, 26, daily_recipe(date(2026, 3, 14)).number)
    run(
        "daily",
        way[:3],
        "Esc",
        sees("2026-03-14", "-:--"),
        "Enter",
        way[3:],
        "Esc",
        sees("2026-03-14", "Maze Adventure 2026-03-14: maze"),
        "Esc Esc",
    )
