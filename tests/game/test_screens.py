"""The menu and its pages."""

from helpers import SMALL, menu, run, sees

from retro_maze.bgi.machine import machine


def test_help_and_empty_scores():
    run(
        "",
        "Enter F1",
        sees("Take what is chosen"),
        "Esc",
        menu("Best results"),
        sees("No maze has"),
        "Esc Esc",
    )


def test_size_presets():
    run("", "Enter Right Right", sees("60x52"), "Right Enter", sees("8x6", "Steps"), "Esc Esc")


def test_the_language_comes_from_the_locale_the_key_or_the_flag(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    terms = sees("当前格子", "可延伸格子", "不可延伸格子", "迷宫数组", "标记数组")
    run(
        "", "Enter", menu("迷宫课堂"), "Down Enter", terms, "l", sees("Current cell"), "Esc Esc Esc"
    )
    run(f"{SMALL} --lang zh", sees("入口", "出口"), "Esc Esc")
    run(SMALL, sees("Steps"), "Esc Esc")


def test_the_game_asks_for_whole_frames():
    asked = []
    run("", lambda: asked.append(machine.host.shows_whole_frames), "Esc")
    assert asked == [True]
