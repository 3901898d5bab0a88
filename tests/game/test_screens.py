"""The menu and its pages, and that all text fits in both languages."""

import pytest
from helpers import SMALL, run, sees, shows, winning_keys

from retro_maze import bgi
from retro_maze.bgi.fonts.bitmap import CODES, is_chinese
from retro_maze.bgi.raster.text import BitmapFace

BUILDING, STATES, SEARCHING, SCORES = (f"Enter {'Down ' * n} Enter" for n in (3, 4, 5, 6))


@pytest.fixture(autouse=True)
def known_lesson(monkeypatch):
    for lesson in "building", "searching":
        monkeypatch.setattr(f"retro_maze.game.lessons.{lesson}.random_number", lambda: 12)


def step_through(count, *texts):
    """Press Space that often, and expect each text at some step."""
    unseen = set(texts)

    def look():
        unseen.difference_update([text for text in unseen if shows(text, sizes=[2])])

    def all_were_seen():
        assert not unseen

    return [look, "Space"] * count + [all_were_seen]


def test_the_building_lesson_step_by_step():
    steps = step_through(56, "Pick any cell", "open the way", "Dead end: jump!", "is finished")
    run(
        "",
        BUILDING,
        sees("Maze array", "Mark array", "1/48"),
        *steps,
        "Enter",
        sees(" 1/48"),
        "Esc Esc",
    )


def test_the_building_lesson_runs_by_itself_at_the_chosen_speed():
    run(
        "",
        BUILDING,
        "Up Up Enter wait:5000",
        sees("is finished"),
        "n Down Down Down Down wait:2400",
        sees(" 2/48"),
        "Esc Esc",
    )


def test_the_searching_lesson():
    steps = step_through(30, "Forward", "Dead end!", "Backtrack", "The exit!", "as it is stored")
    run("", SEARCHING, *steps, "Esc Esc")


def test_states_help_and_empty_scores():
    run(
        "",
        STATES,
        sees("exactly one path"),
        "Esc F1",
        sees("next junction"),
        "Esc Down Down Enter",
        sees("No maze has"),
        "Esc Down Enter",
    )


def test_size_presets():
    run("", "Enter Right Right", sees("60x52"), "Right Enter", sees("8x6", "Steps"), "Esc Esc")


def test_the_language_comes_from_the_locale_the_key_or_the_flag(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    terms = sees("当前格子", "可延伸格子", "不可延伸格子", "迷宫数组", "标记数组")
    run("", BUILDING, terms, "l", sees("Current cell"), "Esc Esc")
    run(f"{SMALL} --lang zh", sees("入口", "出口"), "Esc Esc")
    run(SMALL, sees("Steps"), "Esc Esc")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_text_is_clipped_or_laid_over_something_else(language, monkeypatch, home):
    draw, faults, texts = BitmapFace.draw, set(), set()

    def checked_draw(face, page, left, top, text, direction, pen):
        width, height = face.width(text), face.height(text)
        fits = 0 <= left <= 640 - width and 0 <= top <= 480 - height
        ground = set(page.read_block(left, top, width, height)) if fits and text else set()
        is_redrawn = text in texts and len(ground - {pen.color}) == 1
        is_overprinted = face.size == 4 and ground <= {bgi.BLACK, bgi.RED}
        has_glyphs = all(char in CODES or is_chinese(char) for char in text)
        if not (fits and has_glyphs and (len(ground) <= 1 or is_redrawn or is_overprinted)):
            faults.add(text)
        texts.add(text)
        draw(face, page, left, top, text, direction, pen)

    monkeypatch.setattr(BitmapFace, "draw", checked_draw)
    (home / "results").mkdir(parents=True)
    (home / "results" / "500x500-0123456789ab.json").write_text("?")
    (home / "settings.json").write_text('{"version": 99}')
    lang = f"--lang {language}"
    run(
        lang,
        BUILDING,
        ["Space"] * 60,
        "Esc Down Enter Esc Down Enter",
        ["Space"] * 40,
        "Esc F1 x Esc",
    )
    run(
        f"{SMALL} {lang}",
        "m Down End x Home n F2 Right Enter",
        "e Enter Shift+Up Shift+Left Enter Esc Esc Down Enter Esc Esc",
    )
    run(
        f"{SMALL} {lang}",
        "n y Up 0 , 0 Enter 9 Enter Down 1 Up Enter Esc Up",
        winning_keys(),
        "Home h",
        winning_keys(),
        "Esc",
    )
    run(f"play --size 6x4 --number 2 {lang}", winning_keys(6, 4, 2), "Tab Up Up Enter Esc Esc")
    run(
        f"play --size 500x150 --number 65535 --entrance 498,148 {lang}", "Up Left wait:9000 Esc Esc"
    )
    assert not faults
    assert len(texts) > 200
