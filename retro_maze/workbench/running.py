"""One run of a program. Each has a new worker, which is started ahead and waits for its job."""

import base64
import json
from typing import Any

from retro_maze import c, winbgim  # noqa: F401  # loaded while the worker has nothing to do
from retro_maze.bgi.host.browser import Browser
from retro_maze.bgi.machine import machine
from retro_maze.bgi.raster.page import Page
from retro_maze.c.calls import DebugInfo
from retro_maze.c.faults import Calls, run_translation
from retro_maze.c.playing import show_last_graphics
from retro_maze.c.recording import Recorder

from .authors import SignedPixels, nearest_author
from .stepping import Command, Stepper, state_of

ROWS_FOR_A_PIXEL = 8  # a fill is slowed less than a single pixel is


class Stopped(KeyboardInterrupt):
    pass


class Run:
    def __init__(self, browser: Browser, job: dict[str, Any]) -> None:
        self.browser, self.job, self.recorder = browser, job, Recorder()
        self.info = DebugInfo.from_json(job)
        self.stepper = Stepper(self.info, self.stand)
        self.pixel_seconds = 0.0

    def play(self) -> None:
        Page.memory_type = SignedPixels
        machine.keeps_pictures, machine.transcript, machine.recorder = True, [], self.look
        self.browser.listeners["command"] = lambda event: self.stepper.obey(self.taken(event))
        self.browser.listeners["pause"] = lambda _: self.stepper.stand_here()
        self.browser.answer_page(
            "author", lambda place: json.dumps(nearest_author(*json.loads(place)))
        )
        self.browser.answer_page("animation", lambda _: json.dumps(self.animation()))
        self.stepper.obey(self.taken(self.job))
        try:
            fault = run_translation(
                self.job["text"], self.info, self.job["name"], [], look_at_fault=self.show_fault
            )
        finally:
            self.browser.listeners.clear()
            self.stepper.obey(Command("run", []))
            SignedPixels.after_store = None
            show_last_graphics()
        if fault:
            raise SystemExit(fault)

    def taken(self, command: dict[str, Any]) -> Command:
        if command["action"] == "stop":
            raise Stopped
        self.pixel_seconds = command["pixelSeconds"]
        SignedPixels.after_store = self.slow_down if self.pixel_seconds else None
        return Command(command["action"], list(map(tuple, command["breakpoints"])))

    def slow_down(self, is_one_pixel: bool) -> None:
        self.browser.pause(self.pixel_seconds / (1 if is_one_pixel else ROWS_FOR_A_PIXEL))

    def look(self, wait: float) -> None:
        self.recorder.look(wait)
        if machine.transcript:
            text, machine.transcript = "".join(machine.transcript), []
            self.browser.tell_page("printed", text.replace("\r", ""))

    def stand(self, calls: Calls) -> Command:
        self.browser.show_frame()
        state = json.dumps(state_of(calls, self.info))
        return self.taken(self.browser.ask_with_clock_stopped("standing", state))

    def show_fault(self, calls: Calls, cause: str) -> None:
        self.browser.tell_page("fault", json.dumps(state_of(calls, self.info) | {"cause": cause}))

    def animation(self) -> str:
        if not self.recorder.is_full:
            self.recorder.add(machine.still())
        data = b"" if self.recorder.is_empty else b"".join(self.recorder.gif())
        return base64.b64encode(data).decode()


def run_job(browser: Browser) -> None:
    Run(browser, browser.ask_with_clock_stopped("job")).play()
