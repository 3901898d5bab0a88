"""Pointers as numbers, and the PC's memory at fixed addresses."""

from typing import Any

from retro_maze import bgi
from retro_maze.bgi.fonts import font_file
from retro_maze.bgi.machine import active_host, machine
from retro_maze.bgi.pc.cells import Cell

from .arithmetic import CHAR
from .arrays import Address, array_kind
from .kinds import Scalar, kind_of
from .storage import Memory

MEGABYTE = 1 << 20
BIOS_DATA, TEXT_SCREEN, ROM_FONT = range(0x400, 0x500), range(0xB8000, 0xC0000), 0xFFA6E
GRAPHICS_SCREEN = range(0xA0000, 0xB0000)
SHIFT_STATE, FIRST_KEY, LAST_KEY, TICKS = 0x417, 0x41A, 0x41C, 0x46C
VIDEO_MODE, COLUMNS, CURSOR, LAST_ROW = 0x449, 0x44A, 0x450, 0x484
FIRST_NUMBER = 0x5000_0000  # far from where programs point on purpose


class PCMemory(Memory):
    """The text screen, the BIOS's variables and its font. Nothing lies anywhere else."""

    def read(self, offset: int, size: int) -> bytes:
        if offset in BIOS_DATA:
            return _bios_data()[offset - BIOS_DATA.start :][:size].ljust(size, b"\0")
        if offset >= ROM_FONT:
            return font_file("bios-8.bin")[offset - ROM_FONT :][:size].ljust(size, b"\0")
        places = [divmod(self._on_screen(offset) + at, 2) for at in range(size)]
        return bytes(int(machine.text.cell_at(place)[half]) for place, half in places)

    def write(self, offset: int, data: bytes) -> None:
        if offset in (FIRST_KEY, LAST_KEY):  # programs set one to the other, to drop waiting keys
            active_host().keys.clear()
        elif offset == TICKS:
            bgi.biostime(1, int.from_bytes(data, "little"))
        elif offset not in BIOS_DATA:
            for at, byte in enumerate(data, self._on_screen(offset)):
                code, attribute = machine.text.cell_at(at // 2)[:2]
                machine.text.put_at(at // 2, Cell(code, byte) if at % 2 else Cell(byte, attribute))
            machine.is_text_laid_out = True

    def _on_screen(self, offset: int) -> int:
        if offset in GRAPHICS_SCREEN:
            raise NotImplementedError(
                "the graphics screen's memory cannot be reached: use putpixel"
            )
        if not TEXT_SCREEN.start - len(TEXT_SCREEN) <= offset < TEXT_SCREEN.stop:
            raise NotImplementedError(f"a pointer leads to {offset:05X}, where nothing lies")
        return offset - TEXT_SCREEN.start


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


PC_MEMORY = PCMemory(b"")


def MK_FP(segment: int, offset: int, item: Any = CHAR) -> Any:
    """A far pointer to such items."""
    number = (segment & 0xFFFF) << 16 | offset & 0xFFFF
    if number in pointer.by_number:
        return pointer.by_number[number]
    linear = (16 * (segment & 0xFFFF) + (offset & 0xFFFF)) % MEGABYTE
    return PC_MEMORY.load(array_kind(item, 1), linear)


def peekb(segment: int, offset: int) -> int:
    return int(MK_FP(segment, offset).value)


def peek(segment: int, offset: int) -> int:
    return int(MK_FP(segment, offset, int).value)


def pokeb(segment: int, offset: int, value: int) -> None:
    MK_FP(segment, offset).value = value


def poke(segment: int, offset: int, value: int) -> None:
    MK_FP(segment, offset, int).value = value


class PointerKind(Scalar):
    """Python has no addresses, so a pointer gets a number when it is first asked for one."""

    size = 4

    def __init__(self) -> None:
        self.by_number: dict[int, Any] = {0: None}
        self._numbers: dict[object, int] = {id(None): 0}

    def blank(self) -> None:
        return None

    def convert(self, value: Any) -> Any:
        return value

    def number_of(self, value: Any) -> int:
        if isinstance(value, Address) and value.place()[0] == id(PC_MEMORY):
            linear = value.place()[1]
            segment = linear >> 4 & 0xF800
            return segment << 16 | linear - 16 * segment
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
