"""The PC's keyboard: it fills the key buffer and port 0x60, and repeats the key that is held."""

from collections.abc import Callable

from . import Host
from .keycodes import KEYS, RELEASED, SCAN_CODES, Keystroke, ScanCode
from .translation import CTRL_BREAK, MODIFIERS, Frame, TypingState, shift_state, translate
from .typed_text import ends_wide

REPEAT_DELAY = 0.25
REPEAT_INTERVAL = 0.03  # every second frame
ALT_ENTER = KEYS["Enter"].alt


class Keyboard:
    """pyxel does not repeat arrows, so every key is repeated here, at one rate."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._state = TypingState()
        self._scan_codes_down: dict[str, int] = {}
        self.hotkeys_pressed: list[Callable[[], None]] = []  # to be served after the frame
        self._held_key = ""
        self._held_code = 0
        self._repeat_time = 0.0
        self._unread_repeat: Keystroke | None = None

    @property
    def shift_state(self) -> int:
        return shift_state(self._state.modifiers)

    def read_frame(self, frame: Frame, toggle_full_screen: Callable[[], None]) -> None:
        """Raises KeyboardInterrupt for Ctrl+Break, which stopped any DOS program."""
        host, buffer = self._host, self._host.keys
        self._report_scan_codes(frame)
        is_let_go = frame.pressed or self._held_key not in frame.down
        if is_let_go and buffer and buffer[0] is self._unread_repeat:
            buffer.popleft()
        frame = frame._replace(was_key_held=bool(self._held_key))
        strokes, self._state = translate(
            frame, self._state, host.has_keys_by_place, host.takes_any_letter
        )
        for stroke in strokes:
            if stroke.code == CTRL_BREAK:
                raise KeyboardInterrupt
            if stroke.code == ALT_ENTER:
                toggle_full_screen()
            elif stroke.code in host.pc.hotkeys:
                self.hotkeys_pressed.append(host.pc.hotkeys[stroke.code])
            else:
                buffer.append(stroke)
        if keys := [name for name in frame.pressed if name not in MODIFIERS]:
            self._held_key, self._repeat_time = keys[-1], host.now() + REPEAT_DELAY
            code = strokes[-1].code if strokes and not ends_wide(strokes[-1].code) else 0
            self._held_code = 0 if code in (ALT_ENTER, *host.pc.hotkeys) else code
        if self._held_key in frame.down:
            self._repeat()
        else:
            self._held_key = ""

    def keep_repeat(self) -> None:
        """The program has seen a key waiting, so its next read must find it."""
        self._unread_repeat = None

    def _report_scan_codes(self, frame: Frame) -> None:
        down, codes = self._scan_codes_down, []
        for name in frame.pressed:
            if code := SCAN_CODES.get(frame.places.get(name, name)):
                down[name] = code
                codes.append(code)
        codes += [down.pop(name) | RELEASED for name in list(down) if name not in frame.down]
        self._host.scan_codes.extend(ScanCode(code, self._host.now()) for code in codes)

    def _repeat(self) -> None:
        """Repeats never pile up in the buffer, so a slow program stops when the key is let go."""
        host, now = self._host, self._host.now()
        if now >= self._repeat_time and not host.keys and self._held_code:
            self._repeat_time = now + REPEAT_INTERVAL
            self._unread_repeat = Keystroke(self._held_code, self.shift_state)
            host.keys.append(self._unread_repeat)
