"""The one PC that a program runs on. C kept these in globals too."""

import time
import warnings
from collections.abc import Callable
from functools import cache
from math import trunc
from typing import TYPE_CHECKING, Protocol

from retro_maze.rand import Rand

from .constants import C80, grOk
from .fonts.catalog import FontCatalog
from .formats.source import Source
from .formats.styles import PYTHONS
from .host import Host, Terminal, is_headless
from .host.desktop import give_up
from .host.headless import Headless
from .modes import DEFAULT_COLORS
from .pc import monitor
from .pc.ansi import AnsiDriver
from .pc.chips import Chips
from .pc.console import Console
from .pc.mouse import Mouse
from .pc.text_screen import TextScreen
from .pc.text_window import TextWindow
from .pc.timer import Handler, Timer
from .pc.video import TextMemory, memory_of
from .picture import Picture, eight_bit
from .screen import Screen, unstarted_screen
from .structs import Snapshot

if TYPE_CHECKING:
    from .host.piped import PipedInput


class GraphicsNotInitializedError(RuntimeError):
    def __init__(self, failure: str = "") -> None:
        super().__init__(f"graphics not initialized: {failure or 'call initgraph first'}")


class Display(Protocol):
    """A picture that is shown in place of the PC's own screens."""

    def still(self) -> Picture: ...

    def picture(self) -> Picture: ...


class Machine:
    def __init__(self) -> None:
        self.power_on()

    def power_on(self) -> None:
        self.host: Host | None = None  # opened at the first need, and kept to the end
        self.timer = Timer(self.now())
        self.mouse = Mouse()
        self.chips = Chips()
        self.keyboard_handler: Handler | None = None  # on interrupt 9
        self.vectors: dict[int, Handler] = {}  # of the interrupts that never come here
        self.is_serving_keys = self.is_serving_mouse = False
        self.lock_bits = 0  # of the shift state: Insert's, and any that the program has set
        self.passed_on_keys = 0  # presses that the handler gave the BIOS, and that still wait
        self.random_numbers = Rand()
        self.warnings_given: set[str] = set()

        self.screen: Screen | None = None  # from initgraph to closegraph
        self.last_pixel = 0, 0  # of the latest mode, which getmaxx gives even without graphics
        self.error = grOk
        self.initgraph_failure = ""
        self.fonts = FontCatalog()
        self.graph_buffer_size = 4096

        self.text = TextScreen(C80)
        self.console: Console = self.text  # the screen on show: the text, or the graphics
        self.video = TextMemory(self.text)
        self.display: Display | None = None
        self.terminal: Terminal | None = None
        self.window = TextWindow(self.text)
        self.ansi = AnsiDriver()
        self.is_text_laid_out = False  # conio.h has drawn what a terminal could not show

        self.pending_char: int | None = None  # what the next getch returns, before any key
        self.typed_line: Source | None = None
        self.piped: PipedInput | None = None
        self.has_input_ended = False  # by Ctrl+Z
        self.input_file: Source | None = None  # where freopen has led stdin and stdout
        self.output_file: Callable[[str], object] | None = None
        self.transcript: list[str] | None = None  # of what is printed on the PC's own screens

        self.is_paced = False  # see use_period_clock
        self.speed = 1.0
        self.busy_until = 0.0  # when a PC would have finished what it has been asked so far
        self.hotkeys: dict[int, Callable[[], None]] = {}  # by key code; the program never sees them

        self.keeps_pictures = False  # so that the last one can be shown when the program has ended
        self.recorder: Callable[[float], None] | None = None  # is told how long the screen stays
        self.closed_screen: Screen | None = None
        self.picture_at_last_key: Picture | None = None

        self.is_dos = True  # which cuts a file's name to 8.3, and lets a null pointer be followed
        self.numbers = PYTHONS  # how printf and scanf take them; see use_16_bits
        self.to_int: Callable[[float], int] = trunc  # what an int parameter makes of its argument

    def now(self) -> float:
        return self.host.now() if self.host else time.perf_counter()

    def show_graphics(self, screen: Screen) -> None:
        self.screen, self.console = screen, screen.console
        self.last_pixel = screen.page.whole[2:]
        self.mouse.fit_screen(monitor.WIDTH, screen.page.height)  # also where a row has 320 pixels
        self.chips.reset_planes()
        self.video = memory_of(screen.mode, screen.pages, self.text, self.chips)

    def show_text(self, mode: int) -> None:
        self.closed_screen = self.graphics_on_show() or self.closed_screen
        self.console = self.text = TextScreen(mode)
        self.video = TextMemory(self.text)
        self.mouse.fit_screen(monitor.WIDTH, monitor.MOUSE_ROW * self.text.rows)

    def graphics_on_show(self) -> Screen | None:
        return None if self.console is self.text else self.screen

    def snapshot(self) -> Snapshot:
        screen = self.graphics_on_show()
        return screen.snapshot() if screen else Snapshot(self.text.pixels(), DEFAULT_COLORS)

    def still(self) -> Picture:
        """What a screenshot holds: the screen's own pixels, with no cursor or pointer."""
        if screen := self.display or self.graphics_on_show():
            return screen.still()
        return Picture(monitor.WIDTH, self.text.pixels(), eight_bit(DEFAULT_COLORS))

    def picture(self) -> Picture:
        """What the window shows."""
        if self.display:
            return self.display.picture()
        if screen := self.graphics_on_show():
            width, pixels, colors = screen.still()
            return Picture(
                monitor.WIDTH, monitor.graphics_picture(pixels, width, self.mouse), colors
            )
        pixels = monitor.text_picture(self.text, self.mouse, self.now())
        return Picture(monitor.WIDTH, pixels, eight_bit(DEFAULT_COLORS))

    def picture_rows(self) -> range:
        """The window's rows that the screen on show covers."""
        if self.display:
            return range(self.mouse.height)
        border = 0 if self.graphics_on_show() else monitor.TEXT_TOP
        return range(border, monitor.HEIGHT - border)


machine = Machine()


def active_screen() -> Screen:
    if machine.screen is None:
        raise GraphicsNotInitializedError(machine.initgraph_failure)
    return machine.screen


def latest_screen() -> Screen:
    """For the calls that Turbo C allowed without graphics, such as those that read a setting."""
    return machine.screen or machine.closed_screen or unstarted_screen()


def active_host() -> Host:
    """The window or its headless stand-in, opened when first needed."""
    if machine.host is None:
        if is_headless():
            machine.host = Headless(machine)
        else:
            machine.host = _window()
    return machine.host


@cache  # pyxel can open only one window in the life of a process
def _window() -> Host:
    try:
        from .host.window import Window  # only now, as it loads pyxel
    except ImportError as error:
        give_up(f"cannot open a window: pyxel does not load ({error})")

    return Window(machine)


def warn_once(message: str) -> None:
    """For a public function to call, so that the warning names its caller's line."""
    if message not in machine.warnings_given:
        machine.warnings_given.add(message)
        warnings.warn(message, RuntimeWarning, stacklevel=3)
