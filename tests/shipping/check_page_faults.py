"""A page is hard to break, and says what went wrong."""

import re
from pathlib import Path

from desktop import wait_until
from shipping.pages import Tab, build_page

HEAR = """const Real = GainNode;
window.GainNode = function (...more) { return (window.volume = new Real(...more)); }"""


def megabytes_of(chromium):
    processes = chromium.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    texts = [Path(f"/proc/{process['id']}/status").read_text() for process in processes]
    return sum(int(re.search(r"RssAnon:\s*(\d+)", text)[1]) for text in texts) / 1000


def test_ten_thousand_lines_cost_little_memory(keeper, browser, chromium):
    tab = Tab(browser(), keeper).started()
    tab.wait_for_text("choice:")
    before = megabytes_of(chromium)
    tab.type("3\n")
    tab.wait_for(lambda _: megabytes_of(chromium) > before + 300 or tab.reads("line 9999"))
    assert megabytes_of(chromium) < before + 300
    wait_until(lambda: megabytes_of(chromium) < before + 50, 90)  # once old pictures are collected


def test_a_fault_stops_the_sound_and_shows_its_c_line(keeper, browser):
    tab = Tab(browser(), keeper, before=HEAR).started()
    tab.type("4\n")
    tab.page.wait_for_selector("#end", timeout=60_000)
    said = tab.page.inner_text("#end")
    assert "rec.c:2: error: in f: the calls go too deep" in said and "n * f(n - 1)" in said
    assert "A fault" in said and "has ended" not in said
    assert tab.page.evaluate("volume.gain.value") == 0


def test_a_fault_that_kills_python_is_shown_with_its_c_line_too(browser):
    Path("a.cpp").write_text("struct A { A() {\n new A; } };\nvoid main() { A a; }")
    page = Tab(browser(), build_page(Path.cwd(), "a.cpp")).page
    page.wait_for_selector("#end", timeout=60_000)
    assert "a.cpp:2: error: in A::A: the calls go too deep" in page.inner_text("#failure")


def test_restart_ends_any_endless_loop(keeper, browser):
    tab = Tab(browser(), keeper).started()
    for typed in "5\n", "x\n":
        tab.type(typed)
        tab.page.wait_for_timeout(2000)
        with tab.page.expect_navigation():
            tab.page.click("#restart", timeout=5000)
        tab.started().wait_for_text("choice:")


def test_keys_keep_their_order_on_a_slow_processor(browser):
    """Chromium slows no worker, so each event is made to take longer than a frame."""
    Path("port.py").write_text(
        "import sys, time\n"
        "from retro_maze.bgi import *\n"
        "host = sys.modules['retro_maze.bgi.machine'].machine.host\n"
        "def slowly(event, take_in=host._take_in):\n"
        "    end = time.perf_counter() + 0.08 * (event['type'] == 'keydown')\n"
        "    while time.perf_counter() < end: pass\n"
        "    take_in(event)\n"
        "host._take_in = slowly\n"
        "printf('? '); printf('<%s>', ' '.join(gets() for _ in range(6))); getch()"
    )
    tab = Tab(browser(), build_page(Path.cwd(), "port.py")).started()
    tab.page.context.new_cdp_session(tab.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    tab.type("2\n5\n3\n7\n1\n9\n")
    tab.wait_for_text("<2 5 3 7 1 9>")


def test_the_end_leaves_the_picture_clear_and_enter_restarts_nothing(keeper, browser):
    tab = Tab(browser(), keeper).started()
    tab.type("6\n")
    tab.page.wait_for_selector("#end")
    tab.type("\n")
    tab.page.wait_for_timeout(500)
    picture, end = tab.box("#screen"), tab.box("#end")
    assert picture["y"] + picture["height"] <= end["y"] + 1
    assert "has ended" in tab.page.inner_text("#end")
    tab.page.click("#close-end")
    assert tab.page.is_hidden("#end") and tab.reads("choice: 6")


def test_input_is_told_what_to_use_and_a_name_stays_text(browser):
    name = "<!--<script>alert(1)<"
    Path("port.py").write_text("input('Name? ')")
    Path("a<").mkdir()
    Path("a<", "script><img id=escaped>").touch()  # so its path holds </script>
    page = Tab(browser(), build_page(Path.cwd(), "port.py", "--name", name, "--data", "a<")).page
    page.wait_for_selector("#end")
    assert "use printf and gets" in page.inner_text("#failure")
    assert page.locator("#escaped").count() == 0 and page.title() == name


def test_an_old_browser_is_told_what_to_do(game, browser):
    page = Tab(browser(), game, before="delete WebAssembly.Suspending").page
    said = page.inner_text("#too-old")
    assert "Firefox 153" in said and "Software Update" in said and page.is_hidden("#loading")
