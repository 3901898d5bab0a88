"""The two ways that DOS programs made things move: the palette, and XOR."""

from math import cos, sin, tau

from retro_maze.bgi import *

from .page import centre

CYCLED = [color for color in range(16) if color not in (BLACK, BLUE, LIGHTCYAN, YELLOW, WHITE)]
PUT_NAMES = "COPY_PUT", "XOR_PUT", "OR_PUT", "AND_PUT", "NOT_PUT"

saucer = b""


def draw_tunnel() -> list[str]:
    setviewport(0, 24, 639, 387, 1)
    for ring, radius in enumerate(range(420, 0, -9)):
        color = CYCLED[ring % len(CYCLED)]
        setcolor(color)
        setfillstyle(SOLID_FILL, color)
        fillellipse(
            320 + ring * sin(ring / 9), 182 + ring * cos(ring / 9) / 2, radius, radius * 0.75
        )
    return [
        "# Nothing is drawn again: only the colours behind the pixels change.",
        "palette = getpalette()",
        "setrgbpalette(palette.colors[color], red, green, blue)",
    ]


def cycle_palette(frame: int) -> None:
    palette = getpalette()
    for n, color in enumerate(CYCLED):
        phase = tau * (n / len(CYCLED) + frame / 50)
        red, green, blue = (32 + 31 * sin(phase + shift) for shift in (0, 1.2, 2.6))
        setrgbpalette(palette.colors[color], red, green, blue)


def draw_sky() -> list[str]:
    global saucer
    setcolor(WHITE)
    setfillstyle(SOLID_FILL, LIGHTCYAN)
    pieslice(132, 120, 0, 180, 14)
    setfillstyle(SOLID_FILL, LIGHTRED)
    fillellipse(132, 124, 30, 8)
    for x in range(114, 156, 12):
        circle(x, 124, 2)
    saucer = getimage(100, 102, 164, 135)
    putimage(100, 102, saucer, XOR_PUT)

    for _ in range(400):
        putpixel(random(640), 26 + random(260), (WHITE, LIGHTGRAY, DARKGRAY)[random(3)])
    setcolor(LIGHTBLUE)
    setfillstyle(INTERLEAVE_FILL, LIGHTBLUE)
    fillellipse(440, 150, 70, 70)
    setcolor(YELLOW)
    ellipse(440, 150, 122, 58, 130, 24)
    for operation, name in enumerate(PUT_NAMES):
        left = 20 + 124 * operation
        setfillstyle(SOLID_FILL, GREEN)
        bar(left, 304, left + 104, 356)
        putimage(left + 20, 313, saucer, operation)
        centre(370, name, LIGHTGRAY, 1, left + 52)
    return [
        "saucer = getimage(100, 102, 164, 135)",
        "putimage(x, y, saucer, XOR_PUT)    # there it is",
        "putimage(x, y, saucer, XOR_PUT)    # and the sky is back",
    ]


def fly_saucer(frame: int) -> None:
    for moment in range(max(frame - 1, 0), frame + 1):  # rub out the last one, draw the next
        putimage(288 + 270 * sin(moment / 40), 140 + 100 * sin(moment / 23), saucer, XOR_PUT)
