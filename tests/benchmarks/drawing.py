"""Drawing calls beside plain loops that set the same pixels, and redraws beside a frame."""

from functools import partial
from itertools import cycle, groupby
from timeit import repeat

from benchmarks.measure import Row, time_pair
from helpers import lit

from retro_maze import bgi
from retro_maze.game.draw.screen import draw_screen
from retro_maze.game.loading import open_game
from retro_maze.game.modes.daily import begin_maze
from retro_maze.game.moves import step
from retro_maze.maze import Puzzle, generate

LOOP = "a Python loop"
FRAME = 1 / 60
page = bytearray(640 * 480)


def bar_row():
    pattern = [
        [14 * (row >> 7 - x & 1) for x in range(8)] for row in b"\x81\x42\x24\x18\x18\x24\x42\x81"
    ]

    def loop(page=page):
        for y in range(480):
            row = pattern[y & 7]
            for x in range(640):
                page[y * 640 + x] = row[x & 7]

    bgi.setfillstyle(bgi.XHATCH_FILL, 14)
    times = time_pair(lambda: bgi.bar(0, 0, 639, 479), loop)
    assert bgi.snapshot().pixels == page
    return Row("full-screen patterned `bar`", LOOP, *times, faster=20)


def floodfill_row():
    bgi.circle(320, 240, 200)
    colors = cycle([1, 2])  # a fill in the colour already there would stop at once

    def flood():
        bgi.setfillstyle(bgi.SOLID_FILL, next(colors))
        bgi.floodfill(320, 240, bgi.WHITE)

    flood()
    inside = [divmod(at, 640) for at, color in enumerate(bgi.snapshot().pixels) if color == 1]
    rows = [(y, [x for _, x in row]) for y, row in groupby(inside, key=lambda pixel: pixel[0])]
    spans = [(y, xs[0], xs[-1] + 1) for y, xs in rows]

    def loop(page=page):
        for y, start, stop in spans:
            for x in range(start, stop):
                page[y * 640 + x] = 1

    return Row("`floodfill`, circle of radius 200", LOOP, *time_pair(flood, loop), faster=5)


def putimage_row():
    bgi.fillellipse(32, 32, 30, 30)
    image, sprite = bgi.getimage(0, 0, 63, 63), bgi.snapshot().pixels

    def loop(page=page):
        for y in range(64):
            for x in range(64):
                page[(y + 100) * 640 + x + 100] ^= sprite[y * 640 + x]

    times = time_pair(lambda: bgi.putimage(100, 100, image, bgi.XOR_PUT), loop)
    return Row("XOR `putimage`, 64×64", LOOP, *times, faster=5)


def horizontal_row():
    def loop(page=page, y=40):
        for x in range(40, 440):
            page[y * 640 + x] = 15

    times = time_pair(lambda: bgi.line(40, 40, 439, 40), loop)
    return Row("horizontal `line`, 400 pixels", LOOP, *times, faster=5)


def vertical_row():
    def loop(page=page, x=40):
        for y in range(40, 440):
            page[y * 640 + x] = 15

    times = time_pair(lambda: bgi.line(40, 40, 40, 439), loop)
    return Row("vertical `line`, 400 pixels", LOOP, *times, faster=5)


def text_row():
    text = "The quick brown fox jumps over lazy dogs"
    bgi.outtextxy(8, 8, text)
    pixels = sorted(lit())

    def loop(page=page):
        for x, y in pixels:
            page[y * 640 + x] = 15

    times = time_pair(lambda: bgi.outtextxy(8, 8, text), loop)
    return Row("`outtextxy`, 40 characters", "a loop over the lit pixels", *times, faster=1)


def moving_rows():
    """Each call draws at a new place, as an animation's would."""
    shapes = [
        ("`circle`, radius 100", lambda x: bgi.circle(x, 240, 100), 3),
        ("`ellipse`, 150×60", lambda x: bgi.ellipse(x, 240, 0, 360, 150, 60), 3),
        ("`arc`, radius 100, 30° to 200°", lambda x: bgi.arc(x, 240, 30, 200, 100), 4),
        ("`fillellipse`, 20×20", lambda x: bgi.fillellipse(x, 240, 20, 20), 2),
        ("`line` across the screen, falling 30", lambda y: bgi.line(0, y, 639, y + 30), 2),
    ]
    for name, draw, at_most in shapes:
        bgi.initgraph()
        draw(320)
        places, spots = [y * 640 + x for x, y in sorted(lit())], cycle(range(200, 440))

        def loop(page=page, places=places):
            for place in places:
                page[place] = 15

        times = time_pair(lambda draw=draw, spots=spots: draw(next(spots)), loop)
        yield Row(name, "a loop over a ready list", *times, at_most=at_most)


def round_under_way(width, height, steps):
    maze, game = generate(width, height, 1), open_game("en")
    begin_maze(game, Puzzle(maze, *maze.corners, 1))
    walk = game.board.walk
    path = walk.puzzle.solution[: steps + 2]
    *walked, ahead = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(path, path[1:], strict=False)]
    for direction in walked:
        walk.step(direction)
    game.board.look.view.follow(walk.position, maze)
    return game, ahead


def redraw_row():
    game, _ = round_under_way(60, 52, 200)
    ours, _ = time_pair(lambda: draw_screen(game), int)
    return Row("redraw, 8-pixel cells", "a frame at 60 Hz", ours, FRAME, at_most=2)


def corridor_row():
    """The slowest of 25 places along a path, each with its whole screen."""
    worst = 0
    for steps in range(10, 210, 8):
        game, facing = round_under_way(60, 52, steps)
        game.board.look.in_corridor, game.board.look.facing = True, facing
        worst = max(worst, min(repeat(partial(draw_screen, game), number=2, repeat=5)) / 2)
    return Row("redraw, corridor view, worst of 25", "a frame at 60 Hz", worst, FRAME, at_most=1)


def scroll_row():
    game, ahead = round_under_way(500, 500, 2000)
    directions = cycle([ahead, (-ahead[0], -ahead[1])])

    def scroll():
        game.board.look.view.x = game.board.look.view.y = 0  # so that every step has to scroll
        step(game, next(directions))

    return Row(
        "a scroll in 500×500", "a frame at 60 Hz", time_pair(scroll, int)[0], FRAME, at_most=2
    )


def rows():
    yield from moving_rows()
    for measure in (
        bar_row,
        floodfill_row,
        putimage_row,
        horizontal_row,
        vertical_row,
        text_row,
        redraw_row,
        corridor_row,
        scroll_row,
    ):
        bgi.initgraph()
        yield measure()
        bgi.closegraph()
