"""A maze written in each form, as other programs write it."""

import json
from functools import partial

from retro_maze.maze import Puzzle
from retro_maze.maze.drawings import text_drawing

BOX = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"  # by the arms up 1, right 2, down 4 and left 8


def lattice(maze, marks=None, gaps=False):
    """Rows of # and spaces. `marks` are those of the two corners."""
    rows = [["#"] * (2 * maze.width + 1) for _ in range(2 * maze.height + 1)]
    for x, y in maze.all_cells():
        for next_x, next_y in [(x, y), *maze.ways_from((x, y))]:
            rows[y + next_y + 1][x + next_x + 1] = " "
    if marks:
        rows[1][1], rows[-2][-2] = marks
    if gaps:
        rows[1][0] = rows[-2][-1] = " "
    return ["".join(row) for row in rows]


def blocks(maze, wall="#", floor=" ", between="", before="", after="", **ends):
    table = str.maketrans({"#": wall, " ": floor})
    rows = (between.join(char.translate(table) for char in row) for row in lattice(maze, **ends))
    return "\n".join((before + row + after).rstrip() for row in rows)


def posts(maze, post="+", width=3, **ends):
    def piece(x, y, char):
        if x % 2:
            return "-" * width if char == "#" else char.center(width)
        return post if y % 2 == 0 else char.replace("#", "|")

    rows = enumerate(lattice(maze, **ends))
    return "\n".join("".join(piece(x, y, c) for x, c in enumerate(r)).rstrip() for y, r in rows)


def boxes(maze, width=2, is_compact=False):
    rows = [" " * (2 * maze.width + 3), *(f" {row} " for row in lattice(maze))]
    rows.append(rows[0])

    def piece(x, y):
        if rows[y][x] != "#":
            return " " * (1 if x % 2 else width)
        if x % 2 == 0:
            return "─" * width
        arms = rows[y - 1][x], rows[y][x + 1], rows[y + 1][x], rows[y][x - 1]
        return BOX[sum(1 << bit for bit, arm in enumerate(arms) if arm == "#")]

    ys, xs = range(1, len(rows) - 1, 1 + is_compact), range(1, len(rows[0]) - 1)
    return "\n".join("".join(piece(x, y) for x in xs) for y in ys)


def underscores(maze, width=1, joint=" "):
    def cell(state):
        return (" " if state & 1 else "_") * width + (joint if state & 2 else "|")

    top = " " + joint.join(["_" * width] * maze.width)
    return "\n".join([top, *("|" + "".join(map(cell, row)) for row in maze.cells)])


def table(maze, header="  cell  ,E,W,N,S", pair='"({1}, {0})"', first=1, opening=1):
    def flags(x, y):
        beside = (x + 1, y), (x - 1, y), (x, y - 1), (x, y + 1)
        return [str(int((cell in maze.ways_from((x, y))) == opening)) for cell in beside]

    rows = (
        ",".join([pair.format(x + first, y + first), *flags(x, y)]) for x, y in maze.all_cells()
    )
    return "\n".join([header, *rows])


def array(maze, row="{}", between="", head="", foot="", number="{}"):
    rows = (between.join(map(number.format, cells)) for cells in maze.cells)
    return head + "\n".join(row.format(text, y) for y, text in enumerate(rows)) + foot


def numbered(maze, corner, row, between):
    return array(maze, row, between, corner + between.join(map(str, range(maze.width))) + "\n")


def own_export(maze):
    puzzle = Puzzle(maze, *maze.corners)
    return text_drawing(puzzle, puzzle.solution) + f"{puzzle.size}, {puzzle.shortest} steps\n"


FORMS = {
    "array": array,
    "c": partial(
        array, row=" {{{}}}, /* row */", between=", ", head="int m[H][W] = {\n", foot="\n};"
    ),
    "python": partial(array, row="  ({}),  # a row", between=", ", head="maze = [\n", foot="\n]"),
    "json": lambda maze: json.dumps({"name": "mine", "maze": maze.cells}, indent=2),
    "json strings": lambda maze: json.dumps(array(maze).split()),
    "numpy": partial(
        array, row=" [{}]", between=" ", head="array([", foot="], dtype=uint8)", number="{}."
    ),
    "savetxt": partial(array, between=" ", number="{:.18e}"),
    "pandas csv": partial(numbered, corner=",", row="{1},{0}", between=","),
    "pandas print": partial(numbered, corner="    ", row="{1}   {0}", between="  "),
    "markdown": partial(
        array, row="| {} |", between=" | ", head="# Maze\n\n| a | b |\n|---|---|\n"
    ),
    "labels": partial(array, row="row{1},{0}", between=",", foot="\n\nmade on Friday"),
    "export": own_export,
    "plus": partial(posts, width=2, gaps=True),
    "narrow": partial(posts, width=1, marks="se"),
    "micromouse": partial(posts, post="o", marks="SG"),
    "boxes": boxes,
    "compact boxes": partial(boxes, width=1, is_compact=True),
    "underscores": underscores,
    "joined underscores": partial(underscores, joint="_"),
    "wide underscores": partial(underscores, width=2),
    "hashes": partial(blocks, gaps=True),
    "spaced hashes": partial(blocks, floor=".", between=" ", marks="SE"),
    "spaced with spaces": partial(blocks, between=" ", before="   "),
    "solid": partial(blocks, wall="██", floor="  ", gaps=True),
    "stars": partial(blocks, wall="*", marks="pg"),
    "strings": lambda maze: json.dumps(lattice(maze, "AB"), indent=1),
    "lists of characters": lambda maze: "\n".join(str(list(row)) for row in lattice(maze, "SE")),
    "one is wall": partial(blocks, wall="1", floor="0", marks="23"),
    "zero is wall": partial(blocks, wall="0", floor="1", between=" "),
    "zero is wall, marked": partial(blocks, wall="0", floor="1", between=",", marks="23"),
    "list of bits": lambda maze: "[" + blocks(maze, "1", "0", ", ", "[", "],", gaps=True) + "]",
    "x and o": partial(blocks, wall="X", floor="O", between=";", marks="ab"),
    "x and empty": partial(blocks, wall="X", floor="", between=","),
    "pyamaze": table,
    "table of walls": partial(
        table, header="x,y,east,west,north,south", pair="{},{}", first=0, opening=0
    ),
}
