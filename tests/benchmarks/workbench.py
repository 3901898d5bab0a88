"""The workbench in Chromium: its start, the time to mark an error, and a run."""

import time
from statistics import median

from benchmarks.measure import Row, time_pair
from benchmarks.page import NOTE_TIMES
from shipping.check_page_workbench import Bench
from shipping.pages import Tab, build_page, open_chromium

from retro_maze.port.translate import translate

NOTE_MARKS = """
window.marks = [];
addEventListener("translated", () => marks.push(performance.now()));
addEventListener("beforeinput", () => (window.typed = performance.now()), true);
"""
FUNCTION = "int f{0}(int n)\n{{\n    if (n > {0}) circle(n, {0}, 5);\n    return n * 2;\n}}\n"
WRONG = "".join(map(FUNCTION.format, range(60))) + "main() { circel(1, 2, 3); }\n"
TIMED = """#include <graphics.h>
#include <iostream>
#include <ctime>
int main() {{
    initwindow(640, 480);
    long start = clock(), sum = 0;
    {}
    std::cout << "took " << clock() - start << " ms " << sum;
}}"""
WORKS = {
    "sums": "for (int n = 0; n < 3000000; n++) sum += n % 7;",
    "lines and circles": """for (int n = 0; n < 3000; n++)
        setcolor(n % 15), line(n % 640, 0, 639 - n % 640, 479), circle(320, 240, n % 200);""",
}


def seconds_printed(tab):
    tab.page.wait_for_selector("#printed >> text=took", timeout=120_000)
    return int(tab.page.inner_text("#printed").split()[1]) / 1000


def rows(folder):
    file, starts, marks = build_page(folder, "--workbench"), [], []
    with open_chromium() as browser:
        for _ in range(5):
            with browser.new_context() as profile:
                page = Bench(profile, file, before=NOTE_TIMES + NOTE_MARKS).page
                starts.append(page.evaluate("[marks[0] / 1000, times.pyodide / 1000]"))
        times = map(median, zip(*starts, strict=True))
        yield Row(
            "workbench, to its first Python", "Pyodide's own start in it", *times, at_most=1.5
        )

        bench = Bench(browser.new_context(), file, before=NOTE_MARKS)
        time.sleep(5)  # for its second worker to start
        bench.write(WRONG)
        for _ in range(7):
            time.sleep(1)
            count = bench.page.evaluate("marks.length")
            bench.press("Space")
            bench.page.wait_for_function(f"marks.length > {count}")
            marks.append(bench.page.evaluate("marks.at(-1) - typed") / 1000)
        (folder / "wrong.c").write_text(WRONG)
        desktop, _ = time_pair(lambda: translate([folder / "wrong.c"]), int)
        yield Row(
            "workbench, an error in 300 lines", "the desktop", median(marks), desktop, at_most=3
        )

        for name, work in WORKS.items():
            (folder / "timed.cpp").write_text(TIMED.format(work))
            with browser.new_context() as profile:
                plain = seconds_printed(Tab(profile, build_page(folder, "timed.cpp")))
            bench.page.evaluate("document.getElementById('printed').textContent = ''")
            bench.write(TIMED.format(work)).press("Control+F9")
            ours = seconds_printed(bench)
            time.sleep(5)
            yield Row(f"workbench, a run of {name}", "the plain page", ours, plain, at_most=1.2)
