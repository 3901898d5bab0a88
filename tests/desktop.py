"""A real X display for tests and benchmarks: Xvfb to show, xdotool to type."""

import os
import shutil
import struct
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from retro_maze.bgi.modes import DEFAULT_PALETTE, ega_rgb
from retro_maze.bgi.pc.text_screen import TextScreen

COLORS = {
    int.from_bytes(bytes(level * 255 // 63 for level in ega_rgb(value))): color
    for color, value in enumerate(DEFAULT_PALETTE)
}
GAME = [sys.executable, "-m", "retro_maze"]


def require(*programs):
    """Skip without them, except in CI, where nothing may be skipped."""
    if missing := [program for program in programs if not shutil.which(program)]:
        must_run = os.environ.get("CI") and sys.platform == "linux"
        (pytest.fail if must_run else pytest.skip)(f"needs {' and '.join(missing)}")


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.03)
    return result


@contextmanager
def open_desktop(folder, size=(640, 480)):
    require("Xvfb", "xdotool")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "{}x{}x24".format(*size),
        "-noreset",
        "-fbdir",
        folder,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        desktop = Desktop(f":{int(server.stdout.readline())}", folder, size)
        try:
            yield desktop
        finally:
            for program in desktop.programs:
                program.terminate()  # a one-file executable passes this on to its child
                program.communicate(timeout=30)
            server.terminate()


class Desktop:
    def __init__(self, display, folder, size):
        self.size = size
        self.environment = os.environ | {"DISPLAY": display, "RETRO_MAZE_HEADLESS": "0"}
        self.environment.pop("WAYLAND_DISPLAY", None)
        self.frame_buffer = folder / "Xvfb_screen0"
        self.programs = []

    def start(self, *command, **environment):
        program = subprocess.Popen(
            command,
            env=self.environment | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.programs.append(program)
        return program

    def start_port(self, source, **environment):
        """A program that has opened its window and drawn on it."""
        start = "from retro_maze.bgi import *; initgraph(); bar(0, 0, 9, 9)\n"
        program = self.start(sys.executable, "-u", "-c", start + source, **environment)
        wait_until(lambda: self.pixels()[0] == 15)
        self.focus()
        return program

    def xdotool(self, *words):
        subprocess.run(["xdotool", *words], env=self.environment, check=True, timeout=30)

    def focus(self):
        self.xdotool("search", "--sync", "--onlyvisible", "--class", ".", "windowfocus", "--sync")

    def title(self):
        command = ["xdotool", "getwindowfocus", "getwindowname"]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=30)

    def press(self, *keys):
        self.xdotool("key", "--delay", "20", *keys)

    def move_mouse(self, x, y):
        """Under Xvfb, pyxel notices a move only if it is relative."""
        self.xdotool("mousemove", str(x - 1), str(y), "mousemove_relative", "1", "0", "sleep", ".1")

    def click(self, x, y, button=1):
        self.move_mouse(x, y)
        self.xdotool("click", str(button), "sleep", "0.2")

    def shows_text(self, text):
        """Whether it stands on the 80×25 text screen, in any colours."""
        model = TextScreen(3)
        model.write(text)
        rows = [model.pixels()[y * 640 :][: 8 * len(text)] for y in range(16)]
        pixels = self.pixels()
        for color in set(pixels):
            plane = pixels.translate(bytes(7 * (c == color) for c in range(256)))
            at = -1
            while (at := plane.find(rows[7], at + 1)) >= 0:
                if all(plane.startswith(row, at + 640 * (y - 7)) for y, row in enumerate(rows)):
                    return True
        return False

    def pixels(self):
        """The display, as indexes into the default palette."""
        dump = self.frame_buffer.read_bytes()[-4 * self.size[0] * self.size[1] :]
        return bytes(COLORS.get(rgb & 0xFFFFFF, 0) for (rgb,) in struct.iter_unpack("<I", dump))


def paint_a_picture(desktop, program):
    """Take resources/examples/paint.py through its menu, a name, a stroke and the way out."""
    wait_until(lambda: desktop.shows_text("Type your name"))
    desktop.focus()
    desktop.press("2", "A", "x", "BackSpace", "d", "a", "Return")
    wait_until(lambda: desktop.shows_text("Ada"))
    desktop.press("1")
    wait_until(lambda: desktop.pixels()[640 * 10 + 180] == 4)
    desktop.click(180, 10)
    desktop.move_mouse(100, 200)
    desktop.xdotool("mousedown", "1", "sleep", "0.2")
    desktop.move_mouse(300, 200)
    desktop.xdotool("mouseup", "1", "sleep", "0.2")
    wait_until(lambda: desktop.pixels()[640 * 200 + 100 :][:190] == b"\4" * 190)
    desktop.press("Escape")
    wait_until(lambda: desktop.shows_text("Type your name"))
    desktop.press("Escape")
    assert (program.communicate(timeout=30)[1], program.returncode) == ("", 0)
