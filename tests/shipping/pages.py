"""A built page in Debian's Chromium, from disk and with no network."""

import base64
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from desktop import COLORS, require, wait_until
from helpers import shows
from playwright.sync_api import sync_playwright

from retro_maze.bgi.pc.text_screen import TextScreen

LINK = "?size=6x4&number=1"
QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic"
PHONE = {"device_scale_factor": 3, "is_mobile": True, "has_touch": True}
KEY_NAMES = {"Esc": "Escape"} | {way: f"Arrow{way}" for way in ("Left", "Up", "Right", "Down")}
READ_SCREEN = """colors => {
    const copy = new OffscreenCanvas(640, 480).getContext("2d");
    copy.imageSmoothingEnabled = false;
    copy.drawImage(document.getElementById("screen"), 0, 0, 640, 480);
    const words = new Uint32Array(copy.getImageData(0, 0, 640, 480).data.buffer);
    return Uint8Array.from(words, word => colors[word & 0xffffff] ?? 255).toBase64();
}"""


def showing(text):
    return lambda pixels: shows(text, pixels)


def build_page(folder, *arguments):
    command = [sys.executable, "-m", "retro_maze", "build", "--web", *arguments]
    printed = subprocess.check_output(command, cwd=folder, text=True)
    return Path(folder, printed.rpartition(":")[0])


@contextmanager
def open_chromium():
    require("chromium", "npm")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=QUIET.split()
        )


class Tab:
    def __init__(self, context, file, query="", before=""):
        self.page = context.new_page()
        self.page.add_init_script(before)
        self.page.goto(file.absolute().as_uri() + query)

    def started(self):
        self.page.wait_for_selector("#loading", state="hidden", timeout=120_000)
        return self

    def pixels(self):
        by_word = {int.from_bytes(rgb.to_bytes(3), "little"): n for rgb, n in COLORS.items()}
        return base64.b64decode(self.page.evaluate(READ_SCREEN, by_word))

    def reads(self, text):
        """On the text screen, in light grey."""
        model = TextScreen(3)
        model.write(text)
        rows = [model.pixels()[y * 640 :][: 8 * len(text)] for y in range(16)]
        pixels = self.pixels().translate(bytes(7 * (color in (7, 14)) for color in range(256)))
        starts = (640 * (40 + 16 * row) + 8 * column for row in range(25) for column in range(80))
        return any(
            all(pixels.startswith(r, at + 640 * y) for y, r in enumerate(rows)) for at in starts
        )

    def wait_for_text(self, text):
        self.wait_until(lambda: self.reads(text))

    def type(self, text):
        self.page.keyboard.type(text)

    def box(self, selector):
        return self.page.locator(selector).bounding_box()

    def tap(self, x, y):
        self.page.touchscreen.tap(*self.place(x, y))
        self.page.wait_for_timeout(300)

    def drag(self, start, end):
        send = self.page.context.new_cdp_session(self.page).send
        for kind, places in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
            points = [dict(zip("xy", self.place(*place), strict=True)) for place in places]
            send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.page.wait_for_timeout(200)

    def compose(self, text):
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        send = self.page.context.new_cdp_session(self.page).send
        send("Input.imeSetComposition", {"text": text, **ends})

    def wait_for(self, test):
        self.wait_until(lambda: test(self.pixels()))

    def wait_until(self, condition):
        """If it waits in vain, the page's own words tell whether a fault stopped the program."""
        try:
            wait_until(condition)
        except AssertionError as failure:
            failure.add_note(f"The page says:\n{self.page.inner_text('body')}")
            raise

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(KEY_NAMES.get(key, key))

    def place(self, x, y):
        box = self.box("#screen")
        return box["x"] + (x + 0.5) * box["width"] / 640, box["y"] + (y + 0.5) * box["height"] / 480

    def tap_keys(self, *keys):
        for key in keys:
            self.page.tap(f'[data-code="{KEY_NAMES.get(key, key)}"]')
