"""The workbench in Chromium, from disk and with no network."""

import json
from pathlib import Path

import pytest
from desktop import wait_until
from helpers import DATA
from PIL import Image
from playwright.sync_api import expect
from shipping.pages import Tab, build_page

expect.set_options(timeout=25_000)
SUMS = """#include <stdio.h>
struct pair { int a; char *name; } both = {1, "ab"};
int twice(int n) {
    int made = 2 * n;
    return made;
}
int main(void) {
    int row[3] = {5, 6, 7}, sum = 0, i, *p = &row[1];
    for (i = 0; i < 3; i++)
        sum += twice(row[i]);
    printf("sum %d <b>\\n", sum);
    return 10 / (sum - 36);
}"""
DRAWS = """#include <graphics.h>
main() { int d = DETECT, m; initgraph(&d, &m, "");
setfillstyle(SOLID_FILL, RED); bar(100, 100, 300, 300);
line(0, 200, 639, 200);
getch(); closegraph(); }"""


@pytest.fixture(scope="session")
def workbench(tmp_path_factory):
    return build_page(tmp_path_factory.mktemp("bench"), "--workbench")


class Bench(Tab):
    def __init__(self, context, file, query="", before=""):
        super().__init__(context, file, query, before)
        self.page.on("pageerror", lambda error: pytest.fail(error.stack or error.message))
        self.page.wait_for_selector("#progress", state="hidden", timeout=120_000)

    def write(self, text):
        self.page.click("#c .cm-content")
        self.press("Control+a")
        self.page.keyboard.insert_text(text)
        return self

    def says(self, selector, text):
        expect(self.page.locator(selector).first).to_contain_text(text)

    def do(self, key, status):
        self.press(key)
        self.says("#status", status)

    def saved(self, command):
        self.page.click("#show-handing")
        with self.page.expect_download(timeout=120_000) as download:
            self.page.click(command)
        download.value.save_as(download.value.suggested_filename)
        return Path(download.value.suggested_filename)


def test_it_is_under_11_megabytes(workbench):
    assert workbench.stat().st_size < 11e6


def test_an_error_is_marked_and_mended_and_the_python_follows(workbench, browser):
    bench = Bench(browser(), workbench).write("main() {\n  circel(1, 2, 3);\n}")
    bench.says("#problems", "maze.c:2: ")
    bench.says("#c .cm-lintRange-error", "circel")
    bench.do("Control+F9", "Mend the error first")
    bench.press(*["Delete"] * 6)
    bench.type("fillell")
    bench.says(".cm-tooltip-autocomplete", "void fillellipse(")
    bench.press(*["Backspace"] * 7)
    bench.type("circle")
    bench.says("#python .twin", "circle(1, 2, 3)")
    expect(bench.page.locator("#problems li")).to_have_count(0)
    bench.press("F1")
    bench.says("#library", "def circle(")


def test_it_stands_at_a_breakpoint_steps_and_shows_a_fault_with_its_values(workbench, browser):
    bench = Bench(browser(), workbench).write(SUMS)
    bench.page.click("#c .cm-lineNumbers >> text=/^10$/")
    bench.do("Control+F9", "before line 10")
    for value in "row = {5, 6, 7}", "p = → {6, 7}", 'both = {a: 1, name: → "ab"}', "sum = 0":
        bench.says("#calls", value)
    bench.do("F7", "before line 4")
    bench.says("#calls", "twice, maze.c:4n = 5")
    bench.do("Shift+F8", "before line 9")
    bench.says("#calls mark", "10")
    bench.do("F8", "before line 10")
    bench.do("F8", "before line 9")
    bench.page.click("#c .cm-lineNumbers >> text=/^10$/")
    bench.do("Control+F9", "maze.c:12: a division by zero")
    bench.says("#c .fault", "return 10")
    bench.says("#calls", "sum = 36")
    bench.says("#printed", "sum 36 <b>")


def test_a_pixel_names_its_line_and_the_run_is_handed_in(workbench, browser):
    context = browser()
    bench = Bench(context, workbench).write(DRAWS)
    bench.do("Control+F9", "Running")
    bench.wait_for(lambda pixels: pixels[640 * 150 + 150] == 4)
    bench.do("F7", "line 5")
    bench.says("#calls", "d = ")
    bench.do("Control+F9", "Running")
    bench.do("Space", "has ended")
    for place, line in ((150, 150), "maze.c:3"), ((150, 201), "maze.c:4"), ((20, 20), "No line"):
        bench.page.mouse.click(*bench.place(*place))
        bench.says("#status", line)
    for command in "#save-picture", "#save-animation":
        with Image.open(bench.saved(command)) as picture:
            picture.seek(picture.n_frames - 1)
            assert picture.convert("RGB").getpixel((150, 150)) == (170, 0, 0)
    assert "bar(100, 100, 300, 300)" in bench.saved("#save-python").read_text()
    Tab(context, bench.saved("#save-page")).started().wait_for(lambda p: p[640 * 150 + 150] == 4)


@pytest.mark.parametrize("header", ["stdio.h", "cstdio"])
def test_scanf_is_answered_with_either_compiler(workbench, browser, header):
    source = 'int main() { int n; printf("n? "); scanf("%d", &n); printf("got %d", 2 * n); }'
    bench = Bench(browser(), workbench).write(f"#include <{header}>\n{source}")
    bench.do("Control+F9", "Running")
    bench.says("#printed", "n?")
    bench.type("21\n")
    bench.says("#printed", "got 42")


def test_a_game_is_played_and_an_endless_loop_is_stopped(workbench, browser):
    bench = Bench(browser(), workbench)
    bench.page.select_option("#works", label="snake")
    bench.do("Control+F9", "Running")
    bench.wait_for(lambda pixels: 14 in pixels)
    bench.press("Up")
    bench.wait_for(lambda pixels: 14 in pixels[: 640 * 200])
    bench.says("#printed", "Your snake was")
    bench.write("main() { long n;\n for (;;) n++; }").do("Control+F9", "Running")
    bench.do("F7", "before line 2")
    bench.do("Control+F9", "Running")
    bench.do("Control+F2", "Stopped")


def test_a_link_neither_runs_nor_replaces_the_readers_work(workbench, browser):
    sender = Bench(browser(permissions=["clipboard-read", "clipboard-write"]), workbench)
    sender.write('main() { puts("<i>sent</i>"); }').page.click("#show-handing")
    sender.page.click("#copy-link")
    sender.says("#message", "copied")
    fragment = "#" + sender.page.evaluate("navigator.clipboard.readText()").partition("#")[2]
    context = browser()
    Bench(context, workbench).write("main() { /* mine */ }")
    reader = Bench(context, workbench, fragment)
    reader.says("#c", "<i>sent</i>")
    assert reader.page.inner_text("#printed") == ""
    reader.write("main() { /* changed */ }").page.select_option("#works", index=0)
    reader.says("#c", "mine")
    Bench(context, workbench, fragment[:-9]).says("#message", "damaged")
    sender.write("".join(f"int v{n * 7919 % 100003:x}_{n * n};" for n in range(4000)))
    sender.page.click("#show-handing")
    sender.page.click("#copy-link")
    sender.says("#message", "too long for a link")


def test_work_survives_two_tabs_an_example_and_a_reload(workbench, browser):
    context = browser()
    one = Bench(context, workbench).write("/* first */")
    other = Bench(context, workbench)
    other.says("#c", "first")
    other.write("/* second */")
    one.says("#c", "second")
    one.page.select_option("#works", label="snake")
    one.write("/* third */").page.reload()
    one.says("#c", "third")
    other.page.reload()
    other.says("#c", "second")


def test_stored_work_of_format_1_opens_and_refused_storage_is_said(workbench, browser):
    stored = (DATA / "workbench-1" / "storage.json").read_text("utf-8")
    refuse = "Storage.prototype.setItem = () => { throw new Error('full'); }"
    before = f"Object.assign(localStorage, {json.dumps(json.loads(stored))}); {refuse}"
    bench = Bench(browser(), workbench, before=before)
    bench.do("Control+F9", "has ended")
    bench.says("#printed", "7 200")
    bench.write("main() {}").says("#message", "refuses")


def test_files_in_an_old_encoding_are_opened_together(workbench, browser):
    Path("a.c").write_bytes(
        '#include "B.H"\r\nmain() { puts("欢迎来到迷宫探险游戏"); f(); }'.encode("gbk")
    )
    Path("B.H").write_text('void f() { putchar(fgetc(fopen("N.DAT", "r"))); }')
    Path("N.DAT").write_text("Q")
    bench = Bench(browser(), workbench)
    with bench.page.expect_file_chooser() as chooser:
        bench.page.click("#show-files")
        bench.page.click("#open-files")
    chooser.value.set_files(["a.c", "B.H", "N.DAT"])
    bench.says("#c", "欢迎来到")
    bench.do("Control+F9", "has ended")
    wait_until(lambda: "Q" in bench.page.inner_text("#printed"))
