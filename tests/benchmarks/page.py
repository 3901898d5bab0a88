"""The web page in Chromium: its start beside a bare Pyodide's, and the time from key to pixels."""

from statistics import median

from benchmarks.measure import Row
from helpers import winning_keys
from shipping.pages import Tab, build_page, open_chromium

FRAME_MS = 1000 / 60
# The worker reports 0.8 of its progress as soon as Pyodide is up, before anything of ours runs.
NOTE_TIMES = """
window.times = { keys: [], pictures: [] };
addEventListener("keydown", () => times.keys.push(performance.now()), true);
const RealWorker = Worker;
window.Worker = function (...settings) {
    const worker = new RealWorker(...settings);
    worker.addEventListener("message", ({ data }) => {
        if (data.kind === "progress" && data.value === 0.8) times.pyodide = performance.now();
        if (data.kind === "picture") times.pictures.push(performance.now());
    });
    return worker;
};"""


def rows(folder):
    file, starts = build_page(folder), []
    with open_chromium() as browser:
        for _ in range(7):
            with browser.new_context(offline=True) as profile:
                times = Tab(profile, file, before=NOTE_TIMES).started().page.evaluate("times")
            starts.append((times["pictures"][0] / 1000, times["pyodide"] / 1000))
        times = map(median, zip(*starts, strict=True))
        yield Row("web page, to first frame", "Pyodide's own start in it", *times, at_most=1.3)

        tab = Tab(browser.new_context(), file, "?size=30x26&number=7", NOTE_TIMES).started()
        for key in winning_keys(30, 26, 7)[:60]:
            tab.page.wait_for_timeout(170)
            tab.press(key)
        tab.page.wait_for_timeout(170)
        times = tab.page.evaluate("times")
        worst = max(min(at for at in times["pictures"] if at > key) - key for key in times["keys"])
        work = "web page, key to picture, worst of 60"
        yield Row(work, "a frame", worst / FRAME_MS, 1, at_most=2, unit="fr.")
