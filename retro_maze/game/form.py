"""Typing in a maze from what a friend's panel shows."""

from retro_maze.bgi import *
from retro_maze.maze import MAX_NUMBER, MAX_SIDE, MIN_SIDE, Cell, MazeError, Recipe
from retro_maze.maze.array import check_cell
from retro_maze.maze.notation import parse_cell, parse_number, parse_size

from .building import random_number
from .help import do_common_key
from .keys import (
    VK_BACKSPACE,
    VK_DOWN,
    VK_ENTER,
    VK_ESC,
    VK_SHIFT_TAB,
    VK_TAB,
    VK_UP,
    letter_of,
    read_key,
)
from .language import tr
from .state import Game
from .ui import back_hint, centre, draw_frames, draw_page, paint, write

SIZE, NUMBER, ENTRANCE, EXIT = FIELDS = range(4)
SEPARATORS = "x", "", ",", ","
FIELD_LENGTH = 7


class FieldError(Exception):
    def __init__(self, field: int, complaint: str) -> None:
        self.field, self.complaint = field, complaint


def ask_for_maze(game: Game) -> Recipe | None:
    texts = [f"{game.settings.width}x{game.settings.height}", "", "", ""]
    field, is_untouched, complaint = SIZE, True, ""
    while True:
        draw_form(texts, field, complaint)
        key, field_before = read_key(), field
        char = letter_of(key)
        if key == VK_ESC:
            return None
        if key == VK_ENTER and field == EXIT:
            try:
                return read_form(texts)
            except FieldError as error:
                field, complaint, is_untouched = error.field, error.complaint, True
        elif key in (VK_ENTER, VK_TAB, VK_DOWN):
            field = (field + 1) % len(FIELDS)
        elif key in (VK_UP, VK_SHIFT_TAB):
            field = (field - 1) % len(FIELDS)
        elif key == VK_BACKSPACE:
            texts[field], is_untouched = texts[field][:-1], False
        elif char in "0123456789x*,. ":
            typed = char if char.isdigit() else SEPARATORS[field]
            texts[field] = (("" if is_untouched else texts[field]) + typed)[:FIELD_LENGTH]
            is_untouched, complaint = False, ""
        elif do_common_key(game, key):
            complaint = ""
        is_untouched |= field != field_before


def read_form(texts: list[str]) -> Recipe:
    field = SIZE
    try:
        width, height = parse_size(texts[field])
        field = NUMBER
        number = parse_number(texts[field]) if texts[field] else random_number()
        ends: list[Cell | None] = []
        for field in ENTRANCE, EXIT:
            ends.append(parse_cell(texts[field]) if texts[field] else None)
            check_cell("cell", ends[-1] or (0, 0), width, height)
    except MazeError:
        raise FieldError(field, complaint_about(field)) from None
    try:
        return Recipe(width, height, number, ends[0], ends[1])
    except MazeError:
        complaint = tr("Entrance and exit must differ.", "入口和出口不能是同一格。")
        raise FieldError(EXIT, complaint) from None


def complaint_about(field: int) -> str:
    if field == SIZE:
        return tr(
            f"Write it like 30x26, each side from {MIN_SIDE} to {MAX_SIDE}.",
            f"请写成 30x26 的样子，每边 {MIN_SIDE} 到 {MAX_SIDE}。",
        )
    if field == NUMBER:
        return tr(f"A number runs from 0 to {MAX_NUMBER}.", f"编号的范围是 0 到 {MAX_NUMBER}。")
    return tr("Write X,Y from 0,0, inside the maze.", "请写成 X,Y，从 0,0 算起，不要超出迷宫。")


def draw_form(texts: list[str], chosen: int, complaint: str) -> None:
    action = tr("Play", "开始") if chosen == EXIT else tr("Next", "下一项")
    hints = [("▲▼", tr("Choose", "选择")), ("Enter", action), back_hint()]
    draw_page(tr("Type in a maze", "输入迷宫"), hints)
    draw_frames(60, 80, 580, 400)
    centre(
        115,
        tr(
            "Copy these from a friend's panel to play the same maze.",
            "照着朋友的面板填写，就能玩同一个迷宫。",
        ),
        GREEN,
    )
    rows = [
        (tr("Size", "大小"), f"{MIN_SIDE}x{MIN_SIDE} - {MAX_SIDE}x{MAX_SIDE}"),
        (tr("Number", "编号"), tr("empty: any", "不填：随机")),
        (tr("Entrance", "入口"), tr("empty: top left", "不填：左上角")),
        (tr("Exit", "出口"), tr("empty: bottom right", "不填：右下角")),
    ]
    for field, (label, note) in enumerate(rows):
        y = 165 + 48 * field
        write(225, y, label, YELLOW if field == chosen else WHITE, 2, RIGHT_TEXT)
        paint(240, y - 13, 385, y + 12, GREEN if field == chosen else BLUE)
        write(248, y, texts[field] + "_" * (field == chosen), WHITE, 2)
        write(400, y, note, LIGHTGRAY)
    centre(362, complaint, LIGHTRED)
