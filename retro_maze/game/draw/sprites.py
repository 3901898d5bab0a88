"""Small pictures, at any size: gems, keys, doors, stars and faces. (x, y) is their middle."""

from math import cos, pi, sin

from retro_maze.bgi import *

from ..view import Box
from .widgets import paint

# Each colour of key has a shape too, so that nobody need tell them apart by colour alone.
INKS = {"red": LIGHTRED, "blue": LIGHTBLUE, "green": LIGHTGREEN, "purple": LIGHTMAGENTA}
EMBLEMS: dict[str, list[tuple[float, float]]] = {
    "red": [(cos(n * pi / 8), sin(n * pi / 8)) for n in range(16)],
    "blue": [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)],
    "green": [(0, -1.1), (1.1, 0.9), (-1.1, 0.9)],
    "purple": [
        (x * 0.37, y * 0.37)
        for x, y in zip(
            (-1, 1, 1, 3, 3, 1, 1, -1, -1, -3, -3, -1),
            (-3, -3, -1, -1, 1, 1, 3, 3, 1, 1, -1, -1),
            strict=True,
        )
    ],
}
GEM = [(-1, -0.25), (-0.55, -0.8), (0.55, -0.8), (1, -0.25), (0, 0.95)]
GEM_FACET = [(-0.4, -0.25), (0.4, -0.25), (0, 0.95)]
STAR = [
    (sin(n * pi / 5) * (1, 0.45)[n % 2], -cos(n * pi / 5) * (1, 0.45)[n % 2]) for n in range(10)
]
# The Minotaur's head. Of each pair, only the right one is given.
BULL = [(-0.55, -0.55), (0.55, -0.55), (0.65, 0), (0.4, 0.7), (-0.4, 0.7), (-0.65, 0)]
MUZZLE = [(-0.35, 0.35), (0.35, 0.35), (0.5, 0.7), (0.3, 0.98), (-0.3, 0.98), (-0.5, 0.7)]
HORN = [(0.35, -0.55), (0.72, -0.68), (0.8, -1.05), (1.02, -0.55), (0.55, -0.22)]
EAR = [(0.55, -0.25), (1, -0.12), (0.6, 0.12)]
EYE = [(0.1, -0.05), (0.5, -0.3), (0.45, 0.08), (0.2, 0.12)]
NOSTRIL = [(0.12, 0.6), (0.26, 0.55), (0.26, 0.72), (0.14, 0.74)]


def draw_shape(
    shape: list[tuple[float, float]], x: float, y: float, radius: float, fill: int, edge: int
) -> None:
    setfillstyle(SOLID_FILL, fill)
    setcolor(edge)
    corners = [round(value) for dx, dy in shape for value in (x + dx * radius, y + dy * radius)]
    fillpoly(len(shape), corners)


def draw_gem(x: int, y: int, radius: int) -> None:
    draw_shape(GEM, x, y, radius, CYAN, LIGHTCYAN)
    draw_shape(GEM_FACET, x, y, radius, LIGHTCYAN, LIGHTCYAN)
    line(x - radius, y - radius // 4, x + radius, y - radius // 4)


def draw_key(x: int, y: int, radius: int, color: str, is_held: bool = True) -> None:
    ink, thick = INKS[color] if is_held else DARKGRAY, max(radius // 8, 1)
    paint(x - radius // 3, y - thick, x + radius, y + thick - 1, ink)
    for right in x + radius, x + radius * 3 // 5:
        paint(right - 2 * thick + 1, y, right, y + radius // 2, ink)
    draw_shape(EMBLEMS[color], x - radius / 2, y, radius / 2, ink, ink)
    paint(x - radius // 2 - thick, y - thick, x - radius // 2 + thick - 1, y + thick - 1, BLACK)


def draw_door(box: Box, color: str) -> None:
    left, top, right, bottom = box
    rim = max((right - left) // 12, 2)
    paint(*box, INKS[color])
    paint(left + rim, top + rim, right - rim, bottom - rim, BROWN)
    setcolor(BLACK)
    for plank in range(1, 6 if right - left > 60 else 0):
        gap = left + (right - left) * plank // 6
        line(gap, top + rim, gap, bottom - rim)
    radius = min(right - left, bottom - top) * 0.27
    x, y = (left + right) / 2, (top + bottom) / 2
    draw_shape(EMBLEMS[color], x, y, radius + 1.5, BLACK, BLACK)
    draw_shape(EMBLEMS[color], x, y, radius, INKS[color], INKS[color])


def draw_open_door(box: Box, color: str) -> None:
    """Only its four posts are left."""
    left, top, right, bottom = box
    post = (right - left) // 7
    for x in left, right - post:
        for y in top, bottom - post:
            paint(x, y, x + post, y + post, INKS[color])


def draw_star(x: int, y: int, radius: int, is_earned: bool) -> None:
    draw_shape(
        STAR, x, y, radius, YELLOW if is_earned else BLACK, YELLOW if is_earned else DARKGRAY
    )


def draw_firework(x: int, y: int, age: int, color: int) -> None:
    """Sparks fly out, slow down and sink. It lasts from age 1 to 16."""
    if not 0 < age <= 16:
        return
    for spark in range(24):
        speed = (1, 0.6)[spark % 2] * (8 * age - age * age / 4)
        left = x + speed * sin(spark * pi / 12)
        top = y + speed * cos(spark * pi / 12) + age * age / 12
        size = 2 if age < 11 else 1
        setfillstyle(SOLID_FILL, WHITE if age < 4 else color)
        bar(left, top, left + size, top + size)


def draw_gem_in(box: Box, color: str = "") -> None:
    x, y, radius = middle_and_radius(box)
    draw_gem(x, y, radius * 5 // 6)


def draw_key_in(box: Box, color: str) -> None:
    draw_key(*middle_and_radius(box), color)


def draw_minotaur(box: Box, color: str = "") -> None:
    x, y, radius = middle_and_radius(box)
    for side in -1, 1:
        draw_shape([(side * dx, dy) for dx, dy in HORN], x, y, radius, WHITE, BLACK)
        draw_shape([(side * dx, dy) for dx, dy in EAR], x, y, radius, BROWN, BLACK)
    draw_shape(BULL, x, y, radius, BROWN, BLACK)
    draw_shape(MUZZLE, x, y, radius, LIGHTRED, BLACK)
    for side in -1, 1:
        draw_shape([(side * dx, dy) for dx, dy in EYE], x, y, radius, YELLOW, BLACK)
        draw_shape([(side * dx, dy) for dx, dy in NOSTRIL], x, y, radius, BLACK, BLACK)


def draw_hero(box: Box, is_glad: bool = True) -> None:
    """The yellow block, with a face."""
    x, y, radius = middle_and_radius(box)
    paint(*box, YELLOW)
    eye = max(radius // 5, 1)
    for left in x - radius // 2 - eye // 2 - 1, x + radius // 2 - eye // 2 - 1:
        paint(left, y - radius // 2 - 1, left + eye, y - 1, BLACK)
    setcolor(BLACK)
    if is_glad:
        arc(x, y, 215, 325, radius * 3 // 4)
    else:
        arc(x, y + radius, 45, 135, radius * 3 // 4)


def middle_and_radius(box: Box) -> tuple[int, int, int]:
    left, top, right, bottom = box
    return (left + right + 1) // 2, (top + bottom + 1) // 2, (right - left + 1) // 2 - 1


def box_around(x: int, y: int, radius: int) -> Box:
    return x - radius, y - radius, x + radius, y + radius
