"""Pointers as numbers, and the PC's memory at fixed addresses."""

from functools import cache
from typing import Any

from retro_maze import bgi
from retro_maze.bgi.fonts import font_file
from retro_maze.bgi.machine import active_host, machine
from retro_maze.bgi.pc.video import GRAPHICS_START, VIDEO_END

from .arithmetic import CHAR, char
from .arrays import Address, ArrayKind, Numbers, array_kind
from .kinds import Kind, Scalar, kind_of
from .null import NULL, is_null
from .storage import Memory, warn, whole_of

SEGMENT = 0x10000
BIOS_DATA, VIDEO, ROM_FONT = range(0x400, 0x500), range(GRAPHICS_START, VIDEO_END), 0xFFA6E
SHIFT_STATE, FIRST_KEY, LAST_KEY, TICKS = 0x417, 0x41A, 0x41C, 0x46C
VIDEO_MODE, COLUMNS, CURSOR, LAST_ROW = 0x449, 0x44A, 0x450, 0x484
LOCK_BITS = 0xF0
FIRST_NUMBER = 0x5000_0000  # far from where programs point on purpose
NOWHERE = "a pointer leads into DOS's memory: here it finds spare memory, and on a PC, other data"


class Segment(Memory):
    """64 KB of the PC: the screen, the BIOS's variables or its font. The rest is spare memory.

    An offset has 16 bits, so `screen[y * 320 + x]` is right even where that sum overflows.
    """

    def __init__(self, number: int) -> None:
        super().__init__(b"")
        self.number = number

    def load(self, kind: Kind, offset: int) -> Any:
        is_bytes = isinstance(kind, ArrayKind) and kind.holds_numbers and kind.item.size == 1
        if isinstance(kind, ArrayKind) and is_bytes and 16 * self.number in VIDEO:
            return VideoBytes(kind, self, offset)
        return super().load(kind, offset)

    def read(self, offset: int, size: int) -> bytes:
        address = self._address(offset)
        if address in BIOS_DATA:
            return _bios_data()[address - BIOS_DATA.start :][:size].ljust(size, b"\0")
        if address >= ROM_FONT:
            return font_file("bios-8.bin")[address - ROM_FONT :][:size].ljust(size, b"\0")
        return (machine.video if address in VIDEO else _rest()).read(address, size)

    def write(self, offset: int, data: bytes) -> None:
        address = self._address(offset)
        if address in (FIRST_KEY, LAST_KEY):  # programs set one to the other, to drop waiting keys
            active_host().keys.clear()
        elif address == SHIFT_STATE:
            machine.lock_bits = data[0] & LOCK_BITS
        elif address == TICKS:
            bgi.biostime(1, int.from_bytes(data, "little"))
        elif address in VIDEO:
            machine.video.write(address, data)
            machine.is_text_laid_out = True
        elif address not in BIOS_DATA:
            _rest().write(address, data)

    def _address(self, offset: int) -> int:
        address = (16 * self.number + offset % SEGMENT) % (16 * SEGMENT)
        if not (address in VIDEO or address in BIOS_DATA or address >= ROM_FONT):
            warn(NOWHERE)
        return address


class VideoBytes(Numbers):
    """Programs fill the screen a byte at a time, so these take the shortest way there."""

    __slots__ = ("base",)

    def __init__(self, kind: ArrayKind, segment: Segment, offset: int) -> None:
        super().__init__(kind)
        self.attach(segment, offset)
        self.base = 16 * segment.number

    def __getitem__(self, index: Any) -> Any:
        byte = machine.video.peek(self.base + (self.start + index) % SEGMENT)
        return char(byte) if self.item is CHAR else byte

    def __setitem__(self, index: int, value: Any) -> None:
        machine.video.poke(self.base + (self.start + index) % SEGMENT, int(value) & 0xFF)
        machine.is_text_laid_out = True


def _bios_data() -> bytes:
    data, registers = bytearray(len(BIOS_DATA)), bgi.REGS()
    registers.h.ah = 0x0F
    bgi.int86(0x10, registers, registers)
    console = machine.console
    values = {
        SHIFT_STATE: bytes([bgi.bioskey(2)]),
        FIRST_KEY: b"\x1e",
        LAST_KEY: b"\x20" if active_host().keys else b"\x1e",
        VIDEO_MODE: bytes([registers.h.al]),
        COLUMNS: bytes([console.columns]),
        CURSOR: bytes([console.column, console.row]),
        TICKS: bgi.biostime(0).to_bytes(4, "little"),
        LAST_ROW: bytes([console.rows - 1]),
    }
    for address, value in values.items():
        data[address - BIOS_DATA.start : address - BIOS_DATA.start + len(value)] = value
    return bytes(data)


_segment = cache(Segment)


@cache
def _rest() -> Memory:
    """Few programs stray there, so its megabyte is made when one does."""
    return Memory(bytes(16 * SEGMENT))


def MK_FP(segment: int, offset: int, item: Any = CHAR) -> Any:
    """A far pointer to such items."""
    number = (segment & 0xFFFF) << 16 | offset & 0xFFFF
    if number in pointer.by_number:
        return pointer.by_number[number]
    return _segment(segment & 0xFFFF).load(array_kind(item, 1), offset & 0xFFFF)


def normalised(number: int) -> int:
    """As a huge pointer keeps an address: with the least offset, so that equal places are equal."""
    return (number >> 16) + (number >> 4 & 0xFFF) << 16 | number & 15


def peekb(segment: int, offset: int) -> int:
    return int(MK_FP(segment, offset).value)


def peek(segment: int, offset: int) -> int:
    return int(MK_FP(segment, offset, int).value)


def pokeb(segment: int, offset: int, value: int) -> None:
    MK_FP(segment, offset).value = value


def poke(segment: int, offset: int, value: int) -> None:
    MK_FP(segment, offset, int).value = value


def movedata(source_segment: int, source: int, segment: int, offset: int, size: int) -> None:
    memory, start = MK_FP(source_segment, source).in_memory()
    destination = MK_FP(segment, offset)
    destination.array.write_at(destination.index, memory.read(start, size))


class PointerKind(Scalar):
    """Python has no addresses, so a pointer gets a number when it is first asked for one."""

    size = 4

    def __init__(self) -> None:
        self.by_number: dict[int, Any] = {0: None}
        self._numbers: dict[object, int] = {}

    def blank(self) -> None:
        return None

    def convert(self, value: Any) -> Any:
        return value

    def number_of(self, value: Any) -> int:
        if is_null(value):
            return 0
        if isinstance(value, Address) and isinstance(whole := whole_of(value.array)[0], Segment):
            return whole.number << 16 | value.place()[1] % SEGMENT
        key = (id(value.array), value.index) if isinstance(value, Address) else id(value)
        if key not in self._numbers:
            self._numbers[key] = FIRST_NUMBER + 2 * len(self._numbers)
            self.by_number[self._numbers[key]] = value
        return self._numbers[key]

    def from_number(self, number: int, item: Any = CHAR) -> Any:
        return MK_FP(number >> 16, number, kind_of(item))

    def pack(self, value: Any) -> bytes:
        return self.number_of(value).to_bytes(self.size, "little")

    def unpack(self, data: bytes) -> Any:
        return self.from_number(int.from_bytes(data, "little"))


pointer = PointerKind()


class LinkKind(Scalar):
    """A pointer to a struct, whose null is `NULL` where that of any other pointer is `None`."""

    size = pointer.size

    def blank(self) -> Any:
        return NULL

    def convert(self, value: Any) -> Any:
        return value

    def pack(self, value: Any) -> bytes:
        return pointer.pack(value)

    def unpack(self, data: bytes) -> Any:
        return pointer.unpack(data) or NULL


link = LinkKind()
