"""The page of keys, clock and sound."""

from retro_maze.bgi import *

from .page import centre, letter_of, paint, tr

NOTES = dict(zip("12345678", (262, 294, 330, 349, 392, 440, 494, 523), strict=True))


def draw_piano() -> list[str]:
    centre(
        60,
        tr("Press any key to see its code. 1 to 8 play.", "按任意键查看键码，1 到 8 可以弹奏。"),
        LIGHTGRAY,
    )
    draw_keyboard("")
    return [
        "key = bioskey(0); shifts = bioskey(2)",
        "ticks = biostime(0, 0)",
        "sound(440); delay(150); nosound()",
    ]


def draw_keyboard(pressed: str) -> None:
    for n, digit in enumerate(NOTES):
        left = 96 + 56 * n
        paint(left, 200, left + 52, 370, LIGHTGREEN if digit == pressed else WHITE)
        centre(345, digit, BLUE, 2, left + 26)
    for n in 1, 2, 4, 5, 6:
        paint(78 + 56 * n, 200, 110 + 56 * n, 300, BLACK)


def show_line(y: int, text: str, color: int) -> None:
    paint(0, y - 10, 639, y + 10, BLACK)
    centre(y, text, color, 2)


def show_clock(frame: int) -> None:
    show_line(135, f"bioskey(2) = 0x{bioskey(2):02X}", LIGHTGREEN)
    show_line(165, f"biostime = {biostime(0, 0)}", LIGHTCYAN)


def play_key(key: int) -> None:
    show_line(105, f"bioskey(0) = 0x{key:04X}", YELLOW)
    if letter_of(key) in NOTES:
        draw_keyboard(letter_of(key))
        sound(NOTES[letter_of(key)])
        delay(150)
        nosound()
        draw_keyboard("")
