"""Make the README's pictures and the icon by playing the game headless. Needs the `art` extra."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from PIL import Image

from retro_maze import bgi, cli, storage
from retro_maze.bgi.host.icon import ICON
from retro_maze.bgi.modes import DEFAULT_COLORS
from retro_maze.game.lessons import building, searching
from retro_maze.game.view import way_between
from retro_maze.maze import DOWN, LEFT, RIGHT, UP, Cell, generate, make_level, solve
from retro_maze.storage.courses import Course, Standing, save_standing

HERE = Path(__file__).parent
ARROWS = {LEFT: "Left", UP: "Up", RIGHT: "Right", DOWN: "Down"}
LESSON_NUMBER = 12
FRAME_MS, JUMP_MS, LAST_FRAME_MS = 160, 1200, 2000


def screen_picture() -> Image.Image:
    pixels, palette = bgi.snapshot()
    picture = Image.frombytes("P", (640, 480), pixels)
    picture.putpalette([level * 255 // 63 for color in palette for level in color])
    return picture


def keys_along(path: list[Cell]) -> Iterator[str]:
    for cell, next_cell in pairwise(path):
        yield from (ARROWS[way_between(cell, next_cell)], "wait:400")


def make_screenshot(name: str, command: str, script: Iterable[str]) -> None:
    def keys() -> Iterator[str]:
        yield from script
        screen_picture().save(HERE / name)
        yield from ["Esc"] * 3

    bgi.feed_keys(keys())
    cli.main([*command.split(), "--lang", "en"])


def make_screenshots() -> None:
    maze = generate(30, 26, 7)
    path = solve(maze, *maze.corners)[:100]
    make_screenshot("screenshot.png", "play --size 30x26 --number 7", keys_along(path))

    folder, player = storage.Folder(storage.default_home()), storage.Player()
    course = Course("adventures", player.adventure, player.name)
    save_standing(folder, course, Standing((3,) * 16 + (0,) * 4))
    level = make_level(player.adventure, 17)
    route = [level.entrance]
    for cell in [level.keys["red"], level.doors["red"], level.keys["blue"]]:
        route += solve(level.maze, route[-1], cell)[1:]
    make_screenshot("adventure.png", "adventure", ["Enter", *keys_along(route[:-5])])
    save_standing(folder, Course("minotaur", player.adventure, ""), Standing((3,) * 11 + (0,) * 9))
    make_screenshot("minotaur.png", "minotaur", ["Enter", "wait:2000"])
    inside = [*keys_along(path[:41]), "h", "y", "v"]
    make_screenshot("corridor.png", "play --size 30x26 --number 7", ["Home", "y", *inside])


def make_animation() -> None:
    frames: list[Image.Image] = []
    durations: list[int] = []

    bgi.initgraph()
    for lesson in building.LESSON, searching.LESSON:
        for frame in lesson.make_frames(8, 6, LESSON_NUMBER):
            lesson.draw(frame.picture)
            frames.append(screen_picture().crop((0, 0, 640, 456)))
            durations.append(JUMP_MS if frame.beats > 1 or frame.asks else FRAME_MS)
        durations[-1] = LAST_FRAME_MS
    bgi.closegraph()
    frames[0].save(
        HERE / "lessons.gif", save_all=True, append_images=frames[1:], duration=durations, loop=0
    )


def make_icon() -> None:
    """The executable's, from the window's."""
    icon = Image.frombytes("P", (len(ICON), len(ICON)), bytes(int(c, 16) for c in "".join(ICON)))
    icon.putpalette([level * 255 // 63 for color in DEFAULT_COLORS for level in color])
    icon = icon.resize((256, 256), Image.Resampling.NEAREST)
    icon.convert("RGBA").save(HERE.parent / "packaging" / "icon.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(RETRO_MAZE_HEADLESS="1", RETRO_MAZE_HOME=home)
        make_screenshots()
        make_animation()
        make_icon()


if __name__ == "__main__":
    main()
