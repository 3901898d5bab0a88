"""The web page in a real Chromium, from disk and offline. Slow, so .ci/run asks for it by name."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import DATA, ROOT, SMALL, chase_keys, run, shows, winning_keys
from shipping.pages import LINK, Tab, build_page, showing

from retro_maze import bgi
from retro_maze.bgi.machine import machine
from retro_maze.maze import make_chase

WAY = winning_keys()
PAINT = ROOT / "resources/examples/paint.py"
HIDE = """isHidden => {
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
PORT = """
import os
from retro_maze.bgi import *
initgraph()
runs = open("runs.txt").read() + "x" if os.path.exists("runs.txt") else "x"
open("runs.txt", "w").write(runs)
outtextxy(0, 0, runs + " " + open("MAP.DAT").read())
keys = []
while (key := bioskey(0)) != 0x011B:
    keys.append(f"{key:04x}")
    cleardevice()
    outtextxy(0, 20, " ".join(keys[:9]) + ".")
    sound(440)
raise ValueError("<b>it broke</b>")
"""
# Pyodide looks at an object's bases as it hands it over, so Python runs inside that call.
FRAMES_AT_BAD_TIMES = """
import time
from retro_maze.bgi import *
from retro_maze.bgi.machine import machine
class SlowToLookAt(type):
    @property
    def __mro__(cls):
        end = time.perf_counter() + 0.1
        while time.perf_counter() < end:
            pass
        return cls, object
initgraph()
machine.host.answer_page("unasked", SlowToLookAt("Answer", (), {})())
machine.host._worker.interruptAfter(2, 14)  # as on a machine so slow that frames are overdue
for x in range(20):
    line(x, 0, x, 9); sound(440); delay(20)
outtextxy(0, 20, "finished")
getch()
"""


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    folder = tmp_path_factory.mktemp("port")
    (folder / "port.py").write_text(PORT)
    (folder / "MAP.DAT").write_text("packed")
    return build_page(folder, "port.py", "--data", "MAP.DAT")


def board_of(pixels):
    """The left of the screen, without the clock."""
    return b"".join(pixels[y * 640 : y * 640 + 494] for y in range(480))


def test_it_is_one_small_file_with_its_notices(game, browser):
    assert game.stat().st_size <= 10_000_000 and list(game.parent.iterdir()) == [game]
    page = Tab(browser(), game).page
    page.click("#show-more")
    page.click("#notices summary")
    notices = page.inner_text("#notices")
    assert all(name in notices for name in ("Pyodide", "Python Software Foundation", "Hershey"))


def test_a_maze_is_won_by_keys_with_the_headless_frames(game, browser):
    frames = []
    run(
        SMALL,
        *(s for key in WAY[:-1] for s in (key, lambda: frames.append(bgi.snapshot().pixels))),
        "Esc Esc",
    )
    tab = Tab(browser(), game, LINK).started()
    for key, frame in zip(WAY[:-1], frames, strict=True):
        tab.press(key)
        tab.wait_for(lambda pixels, frame=frame: board_of(pixels) == board_of(frame))
    tab.press(WAY[-1])
    tab.wait_for(showing("The best result"))


def test_a_round_and_stars_survive_a_reload(game, browser):
    tab = Tab(browser(), game).started()
    tab.press("Enter", "Down", "Down", "Down", "Enter", "Enter", *chase_keys(make_chase(1, 1)))
    tab.wait_for(showing("Win!"))
    tab.press("Esc", "Esc", "Up", "Up", "Up", "Right", "Right", "Right", "Enter")
    tab.wait_for(showing("Number"))
    tab.press("Right", "Down", "Space", "y")
    tab.wait_for(showing("Helped"))
    tab.page.wait_for_timeout(3000)
    tab.page.reload()
    tab.started().press("Enter")
    tab.wait_for(showing("stars: 3"))
    tab.press("Enter")
    tab.wait_for(showing("Helped"))


def test_a_bad_link_stays_text_and_the_language_is_the_browsers(game, browser):
    tab = Tab(browser(locale="zh-CN"), game, "?size=<img src=x>").started()
    tab.wait_for(showing("按 Enter 开始"))
    assert "链接有误" in (text := tab.page.inner_text("#message")) and "<img src=x>" in text
    assert tab.page.locator("img").count() == 0


def test_files_go_out_and_come_in_and_the_link_is_offered(game, browser):
    copy = "navigator.clipboard.writeText = async (text) => { window.copied = text; }"
    tab = Tab(browser(), game, LINK, copy).started()
    tab.page.click("#copy")
    assert tab.page.evaluate("window.copied").endswith("size 6x4, number 1, entrance 0,0, exit 5,3")
    assert tab.page.get_attribute("#message", "class") != "trouble"
    with tab.page.expect_download() as download:
        tab.press("F2", "Enter")
    assert download.value.suggested_filename == "maze-6x4-1.png"
    assert Path(download.value.path()).read_bytes().startswith(b"\x89PNG")
    with tab.page.expect_file_chooser() as chooser:
        tab.press("Esc", "Down", "Down", "Enter", "Down", "Enter")
    chooser.value.set_files(DATA / "mazes/free/few-walls-6-steps.txt")
    tab.wait_for(showing("4x4"))
    Path("gbk.txt").write_bytes("■■■■■\n□□□□■\n■■■□■\n■□□□□\n■■■■■\n".encode("gbk"))
    with tab.page.expect_file_chooser() as chooser:
        tab.press("Esc", "Down", "Down", "Enter", "Down", "Enter")
    chooser.value.set_files("gbk.txt")
    tab.wait_for(showing("2x2"))


def test_a_hidden_tab_stops_the_clock(game, browser):
    tab = Tab(browser(), game, LINK).started()
    tab.page.evaluate(HIDE, True)
    tab.page.wait_for_timeout(6000)
    tab.page.evaluate(HIDE, False)
    tab.press("p", "x")
    tab.page.wait_for_timeout(300)
    pixels = tab.pixels()
    assert any(shows(f"0:0{second}", pixels, [2]) for second in range(5))


def test_the_picture_fills_the_window(game, browser):
    tab = Tab(browser(viewport={"width": 1280, "height": 800}), game).started()
    assert tab.box("#screen")["height"] > 760
    tab.wait_for(showing("Press Enter"))


def test_the_pages_words_follow_the_games_language(game, browser):
    tab = Tab(browser(), game).started()
    tab.press("l")
    tab.page.wait_for_selector("#show-more >> text=更多")
    tab.press("l")
    tab.page.wait_for_selector("#show-more >> text=More")


def test_the_keyboard_reaches_the_buttons_and_full_screen_shows_its_way_out(game, browser):
    tab = Tab(browser(), game).started()
    tab.press("Shift+Tab", "Shift+Tab", "Enter")
    tab.page.wait_for_selector("text=Leave full screen")
    tab.press("Down")
    tab.wait_for(showing("Best results"))


def test_on_a_host_the_link_itself_is_copied(game, browser):
    profile = browser()
    profile.route("http://maze.test/**", lambda route: route.fulfill(path=game))
    page = profile.new_page()
    page.add_init_script("navigator.clipboard = { writeText: (text) => (window.copied = text) }")
    page.goto(f"http://maze.test/{LINK}&player=Ann")
    page.click("#copy", timeout=120_000)
    assert page.evaluate("window.copied") == f"http://maze.test/{LINK}"


def test_a_port_gets_keys_and_data_keeps_its_files_and_shows_its_exception(port, browser):
    tab = Tab(browser(), port).started()
    tab.wait_for(showing("x packed"))
    tab.press("F1", "Space", "Backspace", "Control+c", "Shift+A", "Left")
    tab.wait_for(showing("3b00 3920 0e08 1e41 4b00."))
    tab.press("Esc")
    tab.page.wait_for_selector("#end")
    assert "ValueError: <b>it broke</b>" in tab.page.inner_text("#failure")
    tab.page.click("#restart")
    tab.page.wait_for_selector("#end", state="hidden")
    tab.started().wait_for(showing("xx packed"))


def test_a_held_key_repeats_until_the_tab_is_left(port, browser):
    tab = Tab(browser(), port).started()
    tab.page.keyboard.down("ArrowUp")
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    tab.page.wait_for_timeout(1500)
    assert shows("4800.", tab.pixels()) and not shows("4800 4800", tab.pixels())
    tab.page.keyboard.down("ArrowDown")
    tab.wait_for(showing("5000 5000 5000"))


def test_the_paint_twin_shows_its_headless_frames(browser):
    frames = []

    def script():
        for words in "wait:200", "1 wait:200 click:180,10 move:600,410 wait:200":
            yield from words.split()
            frames.append(machine.picture().pixels)
        yield from ("Esc", "Esc")

    bgi.feed_keys(script())
    runpy.run_path(str(PAINT))["main"]()
    tab = Tab(browser(), build_page(Path.cwd(), str(PAINT))).started()
    tab.wait_for(lambda pixels: pixels == frames[0])
    tab.press("1")
    tab.wait_for(lambda pixels: pixels[640 * 10 + 180] == bgi.RED)
    tab.page.mouse.click(*tab.place(180, 10), delay=100)
    tab.page.mouse.move(*tab.place(600, 410))
    tab.wait_for(lambda pixels: pixels[: 640 * 450] == frames[1][: 640 * 450])  # less the clock
    tab.page.mouse.move(*tab.place(100, 200))
    tab.page.mouse.down()
    tab.page.wait_for_timeout(200)
    tab.page.mouse.move(*tab.place(300, 200))
    tab.wait_for(lambda pixels: pixels[640 * 200 + 101 :][:190] == b"\4" * 190)


def test_a_c_program_becomes_a_page(browser):
    tab = Tab(browser(), build_page(Path.cwd(), str(PAINT.with_name("maze.c")))).started()
    tab.wait_for(showing("Space:Solve"))


def test_a_frame_that_falls_due_inside_a_call_to_the_page_does_no_harm(browser):
    Path("port.py").write_text(FRAMES_AT_BAD_TIMES)
    Tab(browser(), build_page(Path.cwd(), "port.py")).started().wait_for(showing("finished"))


def test_a_page_that_loads_in_a_hidden_tab_starts_its_clock_when_it_is_shown(browser):
    Path("port.py").write_text(
        "from retro_maze.bgi import *\n"
        "initgraph(); kbhit()\n"
        "outtextxy(0, 0, f'ahead: {clock() >= 0}'); getch()"
    )
    tab = Tab(browser(), build_page(Path.cwd(), "port.py"), before=f"({HIDE})(true)").started()
    tab.page.evaluate(HIDE, False)
    tab.wait_for(showing("ahead: True"))


def test_a_wrong_pyodide_is_named():
    Path("pyodide.tgz").write_bytes(b"no archive")
    command = [sys.executable, "-m", "retro_maze", "build", "--web", "--pyodide", "pyodide.tgz"]
    finished = subprocess.run(command, capture_output=True, text=True)
    (line,) = finished.stderr.splitlines()
    assert "pyodide.tgz" in line and finished.returncode == 1
