"""Make workbench.png, from the workbench in Chromium."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from retro_maze.build.workbench import workbench_text

PICTURE = Path(__file__).with_name("workbench.png")
LINE, TURNS = 51, 16  # of the example, at which it stands


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder, "workbench.html")
        file.write_text(workbench_text("", {}, None), "utf-8")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(file.as_uri())
        page.wait_for_selector("#progress", state="hidden")
        page.select_option("#works", label="solve_with_queue")
        page.click("#c .cm-content")
        for key in "Control+Home", *["ArrowDown"] * (LINE - 1), "Control+F8":
            page.keyboard.press(key)
        for _ in range(TURNS):
            page.keyboard.press("Control+F9")
            page.wait_for_selector("[data-state=standing]")
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
