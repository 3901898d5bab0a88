"""Video memory as a program's own pointers see it. Each mode lays its pixels out in its own way."""

from collections.abc import Sequence
from functools import cache

from ..modes import Mode
from ..raster.page import Page
from .cells import Cell
from .chips import Chips
from .text_screen import TextScreen

GRAPHICS_START, TEXT_START, VIDEO_END = 0xA0000, 0xB8000, 0xC0000
GRAPHICS_SIZE = 0x10000
ODD_ROWS = 0x2000  # where the CGA keeps them
NOTHING = 0xFF  # what is read where no memory answers

# The registers of the graphics controller.
SET_RESET, ENABLE_SET_RESET, COLOR_COMPARE, ROTATE, READ_MAP, MODE, _, DONT_CARE, BIT_MASK = range(
    9
)
MAP_MASK = 2  # of the sequencer
COMPARING = 8  # in MODE


class TextMemory:
    """A character and its attribute for each cell. It is there behind most graphics too."""

    def __init__(self, text: TextScreen) -> None:
        self.text = text

    def peek(self, address: int) -> int:
        if address < GRAPHICS_START + GRAPHICS_SIZE:
            return NOTHING
        cell = self.text.cell_at(address - TEXT_START >> 1)
        return cell.attribute if address & 1 else cell.code

    def poke(self, address: int, byte: int) -> None:
        if address >= GRAPHICS_START + GRAPHICS_SIZE:
            text, place = self.text, address - TEXT_START >> 1
            old = text.cell_at(place)
            text.put_at(place, _cell(old.code, byte) if address & 1 else _cell(byte, old.attribute))

    def read(self, address: int, size: int) -> bytes:
        return bytes(map(self.peek, range(address, address + size)))

    def write(self, address: int, data: bytes) -> None:
        for at, byte in enumerate(data, address):
            self.poke(at, byte)


class LinearMemory(TextMemory):
    """Mode 13h: a byte is a pixel."""

    def __init__(self, text: TextScreen, page: Page) -> None:
        super().__init__(text)
        self.pixels = page.pixels
        self.span = range(GRAPHICS_START, GRAPHICS_START + len(page.pixels))

    def peek(self, address: int) -> int:
        return self.pixels[address - GRAPHICS_START] if address in self.span else 0

    def poke(self, address: int, byte: int) -> None:
        if address in self.span:
            self.pixels[address - GRAPHICS_START] = byte

    def read(self, address: int, size: int) -> bytes:
        return bytes(self.pixels[address - GRAPHICS_START :][:size]).ljust(size, b"\0")

    def write(self, address: int, data: bytes) -> None:
        shown, start = data[: max(self.span.stop - address, 0)], address - GRAPHICS_START
        self.pixels[start : start + len(shown)] = shown


class PackedMemory(TextMemory):
    """The CGA: four or eight pixels to a byte, with the even rows first and the odd rows apart."""

    def __init__(self, text: TextScreen, page: Page, colors: int) -> None:
        super().__init__(text)
        bits = colors.bit_length() - 1
        self.page, self.mask, self.shifts = page, colors - 1, range(8 - bits, -1, -bits)

    def _span(self, address: int) -> slice:
        is_odd, offset = divmod((address - TEXT_START) % (2 * ODD_ROWS), ODD_ROWS)
        row, x = divmod(offset * len(self.shifts), self.page.width)
        start = (2 * row + is_odd) * self.page.width + x
        return slice(start, start + len(self.shifts))

    def peek(self, address: int) -> int:
        colors = self.page.pixels[self._span(address)]
        return sum(color << shift for color, shift in zip(colors, self.shifts, strict=False))

    def poke(self, address: int, byte: int) -> None:
        if address >= TEXT_START and (span := self._span(address)).start < len(self.page.pixels):
            self.page.pixels[span] = bytes(byte >> shift & self.mask for shift in self.shifts)


class PlanarMemory(TextMemory):
    """EGA and VGA: a byte is one bit of eight pixels, and registers say which of the four planes.

    A read also keeps all four planes' bytes in the latches, with which a write is then combined.
    """

    def __init__(self, text: TextScreen, pages: list[Page], colors: int, chips: Chips) -> None:
        super().__init__(text)
        self.pages, self.chips, self.planes = pages, chips, range(colors.bit_length() - 1)
        self.latches = [0] * 4

    def _eight(self, address: int) -> memoryview:
        number, offset = divmod(address - GRAPHICS_START, GRAPHICS_SIZE // len(self.pages))
        return memoryview(self.pages[number].pixels)[8 * offset : 8 * offset + 8]

    def peek(self, address: int) -> int:
        if address >= GRAPHICS_START + GRAPHICS_SIZE:
            return super().peek(address)
        colors, registers = self._eight(address), self.chips.graphics_registers
        self.latches = [_byte([color >> plane & 1 for color in colors]) for plane in range(4)]
        if registers[MODE] & COMPARING:
            differences = (color ^ registers[COLOR_COMPARE] for color in colors)
            return _byte([not each & registers[DONT_CARE] & 15 for each in differences])
        return self.latches[registers[READ_MAP] & 3]

    def poke(self, address: int, byte: int) -> None:
        if address >= GRAPHICS_START + GRAPHICS_SIZE:
            super().poke(address, byte)
            return
        colors = self._eight(address)
        for plane in self.planes:
            if self.chips.sequencer_registers[MAP_MASK] >> plane & 1:
                bits = self._written(plane, byte)
                for x, color in enumerate(colors):
                    colors[x] = color & ~(1 << plane) | (bits >> 7 - x & 1) << plane

    def _written(self, plane: int, byte: int) -> int:
        registers, latch = self.chips.graphics_registers, self.latches[plane]
        mode, mask = registers[MODE] & 3, registers[BIT_MASK]
        if mode == 1:
            return latch
        rotated = byte * 0x101 >> (registers[ROTATE] & 7) & 0xFF
        if mode == 2:
            value = 0xFF * (byte >> plane & 1)
        elif mode == 3 or registers[ENABLE_SET_RESET] >> plane & 1:
            value = 0xFF * (registers[SET_RESET] >> plane & 1)
        else:
            value = rotated
        value = (value, value & latch, value | latch, value ^ latch)[registers[ROTATE] >> 3 & 3]
        mask &= rotated if mode == 3 else 0xFF
        return value & mask | latch & ~mask


def memory_of(mode: Mode, pages: list[Page], text: TextScreen, chips: Chips) -> TextMemory:
    if mode.colors == 256:
        return LinearMemory(text, pages[0])
    if mode.is_cga and mode.height == 200:
        return PackedMemory(text, pages[0], mode.colors)
    return PlanarMemory(text, pages, mode.colors, chips)


_cell = cache(Cell)  # making one takes longer than all the rest of a write


def _byte(bits: Sequence[int]) -> int:
    return sum(bit << 7 - x for x, bit in enumerate(bits))
