"""Colours. A program's is a number from 0 to 15, or 0xbbggrr. A page keeps a byte for each."""

from retro_maze.bgi.bits import int32

STANDARD = (
    0x000000, 0x800000, 0x008000, 0x808000, 0x000080, 0x800080, 0x008080, 0xC0C0C0,
    0x808080, 0xFF8080, 0x80FF80, 0xFFFF80, 0x8080FF, 0xFF80FF, 0x00FFFF, 0xFFFFFF,
)  # fmt: skip
OWN_COLOR = 0x03000000  # marks what is none of those
MOST_COLORS = 256


class Palette:
    """It gives colours out as they are asked for. Once it is full, the nearest must do."""

    def __init__(self) -> None:
        self.values: list[int] = list(STANDARD)
        self._indexes = {value: index for index, value in enumerate(STANDARD)}

    @property
    def room(self) -> int:
        return MOST_COLORS - len(self.values)

    def index_of(self, color: int) -> int:
        return color if 0 <= color < len(STANDARD) else self.index_of_value(color & 0xFFFFFF)

    def index_of_value(self, value: int) -> int:
        if value not in self._indexes:
            if self.room:
                self.values.append(value)
            self._indexes[value] = self._nearest(value)
        return self._indexes[value]

    def _nearest(self, value: int) -> int:
        red, green, blue = value.to_bytes(3, "little")
        distances = [
            (red - (each & 255)) ** 2
            + (green - (each >> 8 & 255)) ** 2
            + (blue - (each >> 16)) ** 2
            for each in self.values
        ]
        return distances.index(min(distances))

    def color_of(self, index: int) -> int:
        return index if index < len(STANDARD) else OWN_COLOR | self.values[index]

    def as_bytes(self) -> bytes:
        return b"".join([value.to_bytes(3, "little") for value in self.values])


def RGB(red: float, green: float, blue: float) -> int:
    return int32(red) & 255 | (int32(green) & 255) << 8 | (int32(blue) & 255) << 16


def COLOR(red: float, green: float, blue: float) -> int:
    value = RGB(red, green, blue)
    return STANDARD.index(value) if value in STANDARD else OWN_COLOR | value


def IS_BGI_COLOR(color: int) -> bool:
    return 0 <= color < len(STANDARD)


def IS_RGB_COLOR(color: int) -> int:
    return color & OWN_COLOR


def converttorgb(color: int) -> int:
    return STANDARD[color] if IS_BGI_COLOR(color) else color & 0xFFFFFF


def RED_VALUE(color: int) -> int:
    return converttorgb(color) & 255


def GREEN_VALUE(color: int) -> int:
    return converttorgb(color) >> 8 & 255


def BLUE_VALUE(color: int) -> int:
    return converttorgb(color) >> 16


def getdisplaycolor(color: int) -> int:
    return COLOR(RED_VALUE(color), GREEN_VALUE(color), BLUE_VALUE(color))


def getmaxcolor() -> int:
    return len(STANDARD) - 1
