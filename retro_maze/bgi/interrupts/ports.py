"""The hardware behind outportb and inportb: palette, planes, speaker, retrace and keyboard."""

from collections.abc import Callable

from .. import waiting
from ..machine import active_host, machine
from ..pc.timer import TICKS_A_SECOND

TIMER_HZ = 1193180
SPEAKER_ON = 0b11
IN_RETRACE = 0b1001
MEMORY_MODE, CHAIN_FOUR = 4, 8  # a register of the sequencer, and a bit of it
FRAME_SECONDS = 1 / 60
AUDIBLE = 20_000  # hertz
KEPT_SECONDS = 0.1  # that a key's press or release waits to be read, once another follows it


def choose_color_to_write(value: int) -> None:
    machine.chips.dac_write = 3 * value


def choose_color_to_read(value: int) -> None:
    machine.chips.dac_read = 3 * value


def write_level(value: int) -> None:
    color, part = divmod(machine.chips.dac_write % 768, 3)
    machine.chips.dac_write += 1
    if screen := machine.graphics_on_show():
        levels = list(screen.dac[color])
        levels[part] = value & 63
        screen.dac[color] = levels[0], levels[1], levels[2]


def read_level() -> int:
    color, part = divmod(machine.chips.dac_read % 768, 3)
    machine.chips.dac_read += 1
    screen = machine.graphics_on_show()
    return screen.dac[color][part] if screen else 0


def choose_sequencer_register(value: int) -> None:
    machine.chips.sequencer_index = value & 7


def write_sequencer_register(value: int) -> None:
    chips, screen = machine.chips, machine.graphics_on_show()
    is_unchained = chips.sequencer_index == MEMORY_MODE and not value & CHAIN_FOUR
    if is_unchained and screen and screen.mode.colors == 256:
        raise NotImplementedError("mode X, which is mode 13h with planes, is not supported")
    chips.sequencer_registers[chips.sequencer_index] = value


def choose_graphics_register(value: int) -> None:
    machine.chips.graphics_index = value & 15


def write_graphics_register(value: int) -> None:
    machine.chips.graphics_registers[machine.chips.graphics_index] = value


def select_cga_colors(value: int) -> None:
    if (screen := machine.graphics_on_show()) and screen.mode.is_cga:
        screen.set_cga_colors(value, bool(value & 0x10), bool(value & 0x20))


def set_timer_mode(value: int) -> None:
    machine.chips.is_high_byte_next = False


def _completes_divisor(value: int) -> bool:
    """The low byte comes first."""
    chips = machine.chips
    chips.divisor = chips.divisor | value << 8 if chips.is_high_byte_next else value
    chips.is_high_byte_next = not chips.is_high_byte_next
    return not chips.is_high_byte_next


def write_speaker_divisor(value: int) -> None:
    if _completes_divisor(value):
        machine.chips.speaker_divisor = machine.chips.divisor
        set_speaker_gate(machine.chips.speaker_gate)


def write_timer_divisor(value: int) -> None:
    if _completes_divisor(value):
        timer = machine.timer
        timer.beats_a_second = TICKS_A_SECOND * (0x10000 / (machine.chips.divisor or 0x10000))
        timer.served_beat = timer.beat_at(machine.now())


def set_speaker_gate(value: int) -> None:
    machine.chips.speaker_gate = value
    hertz = TIMER_HZ / (machine.chips.speaker_divisor or 0x10000)
    if value & SPEAKER_ON == SPEAKER_ON and hertz < AUDIBLE:
        active_host().set_tone(hertz)
    elif machine.host:
        machine.host.set_tone(0)


def read_retrace() -> int:
    """Every second read waits for the next frame and finds the retrace, so no loop misses it."""
    chips = machine.chips
    chips.is_in_retrace = not chips.is_in_retrace
    if chips.is_in_retrace:
        waiting.pause(FRAME_SECONDS - machine.now() % FRAME_SECONDS)
    return IN_RETRACE if chips.is_in_retrace else 0


def read_scan_code() -> int:
    """The last key to go down, or with 0x80 added to come up. A short tap is still seen."""
    if not machine.keyboard_handler:
        waiting.peek_key()
        events = active_host().scan_codes
        while len(events) > 1 and events[0].time < machine.now() - KEPT_SECONDS:
            events.popleft()
        if events:
            machine.chips.scan_code = events.popleft().code
    elif not machine.is_serving_keys:
        waiting.peek_key()
    return machine.chips.scan_code


WRITERS: dict[int, Callable[[int], None]] = {
    0x20: lambda _: None,  # a handler's "end of interrupt"
    0x40: write_timer_divisor,
    0x42: write_speaker_divisor,
    0x43: set_timer_mode,
    0x61: set_speaker_gate,
    0x3C4: choose_sequencer_register,
    0x3C5: write_sequencer_register,
    0x3C6: lambda _: None,  # the colour mask, which programs set to its usual 0xFF
    0x3C7: choose_color_to_read,
    0x3C8: choose_color_to_write,
    0x3C9: write_level,
    0x3CE: choose_graphics_register,
    0x3CF: write_graphics_register,
    0x3D9: select_cga_colors,
}
READERS: dict[int, Callable[[], int]] = {
    0x60: read_scan_code,
    0x61: lambda: machine.chips.speaker_gate,
    0x3C5: lambda: machine.chips.sequencer_registers[machine.chips.sequencer_index],
    0x3C9: read_level,
    0x3CF: lambda: machine.chips.graphics_registers[machine.chips.graphics_index],
    0x3DA: read_retrace,
}
