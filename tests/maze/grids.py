"""Random grids as students type them, with the slips of real files, and a search of our own."""

import json
from itertools import product

from maze.writers import lattice

from retro_maze.maze import OPEN_DOWN, OPEN_RIGHT, generate

TITLES = ["", "My maze", "迷宫", "Start 10:30", "Level 3", "# homework 2", "Made on 2026-12-25"]


def steps_between(rows, start, goal):
    distances, queue = {start: 0}, [start]
    for x, y in queue:
        for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            is_inside = 0 <= cell[0] < len(rows[0]) and 0 <= cell[1] < len(rows)
            if is_inside and rows[cell[1]][cell[0]] != "#" and cell not in distances:
                distances[cell] = distances[x, y] + 1
                queue.append(cell)
    return distances.get(goal)


def loopy_maze(dice):
    """One of ours with more walls opened, and perhaps a room."""
    maze = generate(dice.randint(2, 14), dice.randint(2, 14), dice.randrange(65536))
    share, room = dice.choice([0, 0.1, 0.3]), dice.choice([0, 3])
    for x, y in maze.all_cells():
        for opening, fits in (OPEN_RIGHT, x < maze.width - 1), (OPEN_DOWN, y < maze.height - 1):
            if fits and (dice.random() < share or max(x, y) < room):
                maze.cells[y][x] |= opening
    return maze


def random_grid(dice, is_marked):
    """Rows of # . S E that can be solved, and the steps. Unmarked, the ends are the corners."""
    while True:
        kind = dice.choice(["open", "open", "bordered", "lattice"])
        if kind == "lattice":
            rows = [list(row.replace(" ", ".")) for row in lattice(loopy_maze(dice))]
        else:
            width, height, share = dice.randint(2, 14), dice.randint(2, 14), dice.uniform(0.05, 0.4)
            rows = [
                ["#" if dice.random() < share else "." for _ in range(width)] for _ in range(height)
            ]
        if kind == "bordered":
            rows = [["#"] * (width + 2), *(["#", *row, "#"] for row in rows), ["#"] * (width + 2)]
        rim = 0 if kind == "open" else 1
        xs, ys = (
            range(rim, side - rim, 2 if kind == "lattice" else 1)
            for side in (len(rows[0]), len(rows))
        )
        places = list(product(xs, ys))
        ends = (
            dice.sample(places, 2)
            if is_marked and dice.random() < 0.5
            else places[:: len(places) - 1]
        )
        for (x, y), mark in zip(ends, "SE" if is_marked else "..", strict=True):
            rows[y][x] = mark
        if (steps := steps_between(rows, *ends)) and any("#" in row for row in rows):
            return ["".join(row) for row in rows], steps


def signed(rows, signs):
    """`signs` stand for wall, floor, start and exit."""
    return [[signs["#.SE".index(block)] for block in row] for row in rows]


def joined(signs, between="", row="{1}", head=(), foot=()):
    def write(rows):
        lines = (row.format(y, between.join(cells)) for y, cells in enumerate(signed(rows, signs)))
        return [*head, *lines, *foot]

    return write


def as_json(signs, wrap=lambda grid: grid):
    return lambda rows: [json.dumps(wrap(signed(rows, signs)))]


WRITERS = {
    "dots": joined("#.SE"),
    "spaced dots": joined("#.SF", " "),
    "spaces": joined("# AB"),
    "x and o": joined("XOSG", ","),
    "x and empty": joined(["X", "", "S", "E"], ","),
    "tabs": joined("#.SE", "\t"),
    "bits": joined("10SE"),
    "spaced bits": joined("1023", " "),
    "bits in cells": joined("1023", ";"),
    "subscripts": joined("1023", ",", "g[{0}] = [{1}]"),
    "c": joined("1023", ", ", "  {{{1}}},", ["int maze[H][W] = {"], ["};"]),
    "strings": joined("# SE", "", '  "{1}",', ["maze = ["], ["]"]),
    "json": as_json(
        [1, 0, 2, 3], lambda grid: {"size": [9, 9], "grid": grid, "path": [[0, 0], [0, 1]]}
    ),
    "json signs": as_json("#.SE"),
}


def with_slips(dice, form, lines):
    if form.startswith("json"):
        return lines[0]
    if form not in ("spaces", "x and empty"):  # where a blank could not be told from floor
        indent = dice.choice(["", "", "  ", "\t" if form == "dots" else " "])
        lines = [indent + line + dice.choice(["", "", " ", "  "]) for line in lines]
    title, footer = dice.choice(TITLES), dice.choice(["", "", "made on Friday"])
    lines = [*([title, ""][: dice.randint(1, 2)] if title else []), *lines, footer]
    return dice.choice(["\n", "\r\n"]).join(lines)
