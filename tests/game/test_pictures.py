"""A reference picture of each screen, in both languages. On the way, all text is checked for fit.

pytest tests/game/test_pictures.py --renew     writes them afresh: look at each that changes
"""

import zlib
from datetime import date
from pathlib import Path

import pytest
from helpers import DATA, SMALL, chase_keys, level_keys, level_route, unlock, winning_keys

from retro_maze import bgi, cli
from retro_maze.bgi.fonts.bitmap import CODES, is_chinese
from retro_maze.bgi.raster.text import BitmapFace
from retro_maze.maze import make_chase, make_level
from retro_maze.maze.daily import daily_chase_depth, daily_recipe
from retro_maze.png import encode_png

WAY, LONG_WAY = " ".join(winning_keys()), winning_keys(90, 70, 2)
MIDDLE_WAY = winning_keys(30, 26, 7)


def entry(*rows):
    return "Enter " + "".join("Down " * row + "Enter " for row in rows)


def in_puzzle(depth, moves=None):
    return "Enter " + " ".join(chase_keys(make_chase(1, depth))[:moves])


def in_level(depth, share=1.0):
    level = make_level(1, depth)
    route = level_route(level)
    return "Enter " + " ".join(level_keys(level, route[: round(share * len(route))]))


def before_door(depth, cells):
    level = make_level(1, depth)
    route = level_route(level)
    return "Enter " + " ".join(level_keys(level, route[: route.index(level.doors["red"]) - cells]))


def day_keys(day):
    """The maze of that day in March, and its puzzle."""
    number, depth = daily_recipe(date(2026, 3, day)).number, daily_chase_depth(date(2026, 3, day))
    puzzle = chase_keys(make_chase(number, depth))
    return " ".join(["wait:83000", *winning_keys(30, 26, number), "Enter", *puzzle])


TODAYS_WAY = " ".join(winning_keys(30, 26, daily_recipe(date(2026, 3, 14)).number))
FLAG_WAY = chase_keys(make_chase(12, 4))
# The command, and the keys up to the picture.
SCREENS = {
    "welcome": ("", ""),
    "welcome-notices": ("", ""),
    "menu": (SMALL, "Down wait:75500 Esc Down"),
    "menu-question": (SMALL, "Down Esc Down Enter"),
    "play-small": (SMALL, "Right Down h y m"),
    "play": ("play --size 30x26 --number 7", " ".join(MIDDLE_WAY[:99]) + " wait:39500"),
    "play-scrolling": ("play --size 90x70 --number 2", " ".join(LONG_WAY[:150]) + " Space y x"),
    "play-lantern": ("play --size 30x26 --number 7", "t " + " ".join(MIDDLE_WAY[:70])),
    "building": ("play --size 200x200 --number 1", ""),
    "pause": (SMALL, "p"),
    "question": (SMALL, "Down Home"),
    "help-question": (SMALL, "Space"),
    "ends": (SMALL, "e Right Enter Shift+Up Left Left Left Left Enter"),
    "form": (SMALL, "n Down 7 Down 9 9 , 0 Enter Enter"),
    "saving": (SMALL, "F2 Down Right"),
    "help": (SMALL, "F1"),
    "won": ("play --size 30x26 --number 7", "t wait:61000 " + " ".join(MIDDLE_WAY) + " wait:5000"),
    "won-helped": (SMALL, f"h y {WAY} wait:5000"),
    "results": (f"{SMALL} --player 小明", f"t wait:9000 {WAY} Esc Up Up Enter"),
    "results-empty": ("", "Enter Up Up Enter"),
    "lesson-building": ("", entry(5, 1) + " Space" * 51),
    "lesson-question": ("", entry(5, 1) + " Up Up Enter wait:9000"),
    "lesson-answer": ("", entry(5, 1) + " Up Up Enter wait:9000 Space"),
    "lesson-ends": ("", entry(5, 1) + " End"),
    "lesson-help": ("", entry(5, 1) + " F1"),
    "lesson-states": ("", entry(5, 0)),
    "lesson-searching": ("", entry(5, 2) + " Space" * 17),
    "lesson-stored": ("", entry(5, 2) + " End"),
    "lesson-two-searches": ("", entry(5, 2)),
    "lesson-guess": ("", entry(5, 2) + " Up Up Enter wait:9000 p Down"),
    "lesson-verdict": ("", entry(5, 2) + " Up Up Enter wait:9000 p Down Enter"),
    "lesson-walls": ("", entry(5, 2) + " e h"),
    "lesson-two-paths": ("", entry(5, 2) + " t 1 6 x 1 2 Enter Enter e h Esc"),
    "lesson-large": ("", entry(5, 1) + " t 1 6 x 1 2 Enter Enter" + " Space" * 150),
    "lesson-comparing": ("", entry(5, 3)),
    "lesson-racing": ("", entry(5, 3) + " Home" + " Right" * 25),
    "opening": ("", entry(1, 1) + " Down Enter"),
    "player": ("", entry(7) + " A d a"),
    "daily": ("daily --player Ada", f"{day_keys(14)} Enter"),
    "daily-puzzle-won": ("daily", f"{day_keys(14)} wait:5000"),
    "daily-late": ("daily", f"Esc {'Down ' * 5} Enter Up Enter {day_keys(13)} Enter"),
    "daily-missed": ("", entry(4) + "Up Up"),
    "daily-won": ("daily", f"wait:83000 {TODAYS_WAY} wait:600"),
    "corridor": ("play --size 30x26 --number 7", " ".join(MIDDLE_WAY[:44]) + " h y v"),
    "levels": ("adventure", "Enter Down Right Esc"),
    "level-doors": ("adventure", in_level(17, 0.3)),
    "level-dark": ("adventure", in_level(9, 0.3)),
    "level-corridor": ("adventure", before_door(15, 0)),
    "level-won": ("adventure", in_level(4) + " wait:5000"),
    "ending": ("adventure", "e wait:2900"),
    "menu-lessons": ("", entry(5)),
    "menu-mazes": (SMALL, "Down Esc Down Down Enter"),
    "players": ("--player Bo", entry(7) + "A d a Enter Enter C y Enter Enter Down"),
    "level-name": ("adventure", "Enter"),
    "level-halls": ("adventure", in_level(6, 0.4)),
    "level-city": ("adventure", in_level(12, 0.3)),
    "level-deep": ("adventure", in_level(18, 0.08)),
    "level-help": ("adventure", "Enter F1"),
    "puzzles": ("minotaur", "Left"),
    "puzzle-first": ("minotaur", "Enter"),
    "puzzle": ("minotaur", in_puzzle(15, 6) + " h y"),
    "puzzle-flag": ("minotaur --number 12", "Enter " + " ".join(FLAG_WAY[:-1])),
    "puzzle-caught": ("minotaur", "Enter Space Space Space"),
    "puzzle-help": ("minotaur", "Enter F1"),
    "puzzle-won": ("minotaur", in_puzzle(5) + " wait:5000"),
    "voyage": ("minotaur", "e wait:2900"),
}
DEPTHS = {"levels": 15, "level-doors": 17, "level-dark": 9, "level-corridor": 15, "level-won": 4}
DEPTHS |= {"ending": 21, "level-halls": 6, "level-city": 12, "level-deep": 18, "puzzles": 17}
DEPTHS |= {"puzzle": 15, "puzzle-won": 5, "voyage": 21, "puzzle-flag": 4}


@pytest.fixture
def text_faults(monkeypatch):
    """Texts that leave the screen, lack a glyph, or are laid over something else."""
    draw, faults, last = BitmapFace.draw, set(), [None, None]

    def checked_draw(face, page, left, top, text, direction, pen):
        width, height = face.width(text), face.height(text)
        fits = 0 <= left <= 640 - width and 0 <= top <= 480 - height
        ground = set(page.read_block(left, top, width, height)) if fits and text else set()
        is_bold = last == [left - 1, top]
        is_overprinted = face.size == 4 and ground <= {bgi.BLACK, bgi.RED, bgi.YELLOW}
        has_glyphs = all(char in CODES or is_chinese(char) for char in text)
        if not (fits and has_glyphs and (len(ground) <= 1 or is_bold or is_overprinted)):
            faults.add(text)
        last[:] = left, top
        draw(face, page, left, top, text, direction, pen)

    monkeypatch.setattr(BitmapFace, "draw", checked_draw)
    return faults


def pixels_of(png):
    return zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4 :])


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", SCREENS)
def test_the_screen_is_as_its_picture(name, language, text_faults, home, request, monkeypatch):
    monkeypatch.setattr("retro_maze.game.lessons.controls.random_number", lambda: 12)
    monkeypatch.setenv("LANGUAGE", language)
    if name == "welcome-notices":
        home.mkdir()
        (home / "game.json").write_text("?")
        (home / "settings.json").write_text('{"version": 99}')
    if name == "opening":
        monkeypatch.setattr("pathlib.Path.cwd", lambda: Path("."))
        Path("迷宫").mkdir()
        Path("broken.txt").write_text("###\n#?#\n###")
        Path("class 3.csv").touch()
    if name in DEPTHS:
        unlock(home, DEPTHS[name], number=12 if name == "puzzle-flag" else 1)
    command, keys = SCREENS[name]
    shots = []

    def script():
        yield from keys.split()
        shots.append(bgi.snapshot())
        yield "Ctrl+c"

    bgi.feed_keys(script())
    assert cli.main(command.split()) == 130
    ((pixels, palette),) = shots
    png = encode_png(640, pixels, [[level * 255 // 63 for level in rgb] for rgb in palette])
    file = DATA / "screens" / f"{name}-{language}.png"
    if request.config.getoption("--renew"):
        file.write_bytes(png)
    is_same = pixels_of(png) == pixels_of(file.read_bytes())
    assert is_same, f"the screen differs from {file.name}"
    assert not text_faults
