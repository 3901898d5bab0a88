"""Forms: typing in a maze, a lesson's example, an adventure's number, or a name."""

from collections.abc import Callable
from typing import TypeVar

from retro_maze.bgi import *
from retro_maze.maze import MAX_NUMBER, MAX_SIDE, MIN_SIDE, Cell, MazeError, Recipe
from retro_maze.maze.array import check_cell
from retro_maze.maze.notation import parse_cell, parse_number, parse_size
from retro_maze.storage.player import NAME_COLUMNS, check_name
from retro_maze.storage.players import known_names

from ..draw.forms import Field, draw_form
from ..input import get_typed_key
from ..keys import *
from ..language import tr
from ..persistence import change_settings
from ..rounds import random_number
from ..state import Game

T = TypeVar("T")

SIZE, NUMBER, ENTRANCE, EXIT = range(4)
LONGEST_NUMBERS = 7  # 500x500
LONGEST_TEXT = 3 * NAME_COLUMNS  # so that a name that is too long is refused, and not cut


class FieldError(Exception):
    def __init__(self, field: int, complaint: str) -> None:
        self.field, self.complaint = field, complaint


def fill_in(
    game: Game,
    title: str,
    intro: str,
    fields: list[Field],
    texts: list[str],
    read: Callable[[list[str]], T],
) -> T | None:
    """What `read` makes of the texts, or None for Esc. It raises FieldError to ask again."""
    chosen, is_fresh, complaint = 0, True, ""  # typing in a fresh field replaces its text
    choices = fields[0].choices
    while True:
        draw_form(title, intro, fields, texts, chosen, complaint)
        key, before = get_typed_key(game), chosen
        if key in (VK_ESC, VK_RIGHT_CLICK):
            return None
        if key == VK_ROW + len(fields) or (key == VK_ENTER and chosen == len(fields) - 1):
            try:
                return read(texts)
            except FieldError as error:
                chosen, complaint, is_fresh = error.field, error.complaint, True
        elif key in ROWS and row_of(key) > len(fields):
            return read([choices[row_of(key) - len(fields) - 1]])
        elif choices and key in (VK_DOWN, VK_UP):
            at = choices.index(texts[0]) if texts[0] in choices else -1
            at = (at + 1) % len(choices) if key == VK_DOWN else max(at, 0) - 1
            texts[0], is_fresh = choices[at], True
        elif key in (VK_ENTER, VK_TAB, VK_DOWN):
            chosen = (chosen + 1) % len(fields)
        elif key in (VK_UP, VK_SHIFT_TAB):
            chosen = (chosen - 1) % len(fields)
        elif key in ROWS:
            chosen = row_of(key)
        elif key == VK_BACKSPACE:
            texts[chosen], is_fresh = texts[chosen][:-1], False
        elif char := typed_char(key, fields[chosen]):
            longest = LONGEST_TEXT if fields[chosen].is_text else LONGEST_NUMBERS
            texts[chosen] = (("" if is_fresh else texts[chosen]) + char)[:longest]
            is_fresh, complaint = False, ""
        is_fresh |= chosen != before


def typed_char(key: int, field: Field) -> str:
    char = bytes([key & CHARACTER]).decode("cp437")
    if key & SCAN_CODE == FIRST_HALF:
        char = wide_char(key)
    if key >= VK_CLICK or not char.isprintable():
        return ""
    if field.is_text or char in "0123456789":
        return char
    return field.separator if char in "xX*,. " else ""


def wide_char(key: int) -> str:
    """Its bytes come as keys, in GB 18030: two, or four if the second is a digit."""
    keys = [key, bioskey(0)]
    if chr(keys[1] & CHARACTER) in "0123456789":
        keys += bioskey(0), bioskey(0)
    return bytes(each & CHARACTER for each in keys).decode("gb18030", "ignore")


def ask_for_maze(game: Game, width: int, height: int) -> Recipe | None:
    fields = [
        size_field(MAX_SIDE, MAX_SIDE),
        number_field(),
        Field(tr("Entrance", "入口"), tr("empty: top left", "不填：左上角"), ","),
        Field(tr("Exit", "出口"), tr("empty: bottom right", "不填：右下角"), ","),
    ]
    intro = tr(
        "Copy these from a friend's panel to play the same maze.",
        "照着朋友的面板填写，就能玩同一个迷宫。",
    )
    title, texts = tr("Type in a maze", "自定义迷宫"), [f"{width}x{height}", "", "", ""]
    recipe = fill_in(game, title, intro, fields, texts, read_maze)
    if recipe:
        change_settings(game, width=recipe.width, height=recipe.height)
    return recipe


def ask_for_example(game: Game, recipe: Recipe, largest: tuple[int, int]) -> Recipe | None:
    intro = tr("A size and a number always give the same maze.", "大小和编号相同，迷宫就相同。")
    return fill_in(
        game,
        tr("Type in an example", "自定义例子"),
        intro,
        [size_field(*largest), number_field()],
        [f"{recipe.width}x{recipe.height}", str(recipe.number)],
        lambda texts: Recipe(*read_size(texts, *largest), read_number(texts, NUMBER)),
    )


def ask_for_adventure(game: Game) -> int | None:
    intro = tr(
        "Each number has its own levels and puzzles, and keeps its stars.",
        "每个编号都有自己的关卡和谜题，星星也各自保留。",
    )
    title, texts = tr("Another adventure", "换一组关卡"), [str(game.player.adventure)]
    return fill_in(game, title, intro, [number_field()], texts, lambda typed: read_number(typed, 0))


def ask_for_name(game: Game) -> str | None:
    intro = tr(
        "Results, stars and days won are kept under this name.",
        "成绩、星星和连续天数都记在这个名字下。",
    )
    note = tr(f"0 to {NAME_COLUMNS} letters", f"最多 {NAME_COLUMNS // 2} 个汉字")
    field = Field(tr("Name", "名字"), note, is_text=True)
    field = field._replace(choices=known_names(game.folder))
    return fill_in(game, tr("Player", "玩家"), intro, [field], [game.player.name], read_name)


def read_name(texts: list[str]) -> str:
    try:
        return check_name(texts[0].strip())
    except ValueError:
        english = f"Too long: at most {NAME_COLUMNS} letters, or {NAME_COLUMNS // 2} in Chinese."
        chinese = f"名字太长了：最多 {NAME_COLUMNS // 2} 个汉字或 {NAME_COLUMNS} 个字母。"
        raise FieldError(0, tr(english, chinese)) from None


def size_field(widest: int, tallest: int) -> Field:
    return Field(tr("Size", "大小"), f"{MIN_SIDE}x{MIN_SIDE} - {widest}x{tallest}", "x")


def number_field() -> Field:
    return Field(tr("Number", "编号"), tr("empty: any", "不填：随机"))


def read_maze(texts: list[str]) -> Recipe:
    size, number = read_size(texts, MAX_SIDE, MAX_SIDE), read_number(texts, NUMBER)
    entrance, exit = (read_cell(texts, field, *size) for field in (ENTRANCE, EXIT))
    try:
        return Recipe(*size, number, entrance, exit)
    except MazeError:
        complaint = tr("Entrance and exit must differ.", "入口和出口不能是同一格。")
        raise FieldError(EXIT, complaint) from None


def read_size(texts: list[str], widest: int, tallest: int) -> tuple[int, int]:
    try:
        width, height = parse_size(texts[SIZE])
        if width <= widest and height <= tallest:
            return width, height
    except MazeError:
        pass
    least, most = f"{MIN_SIDE}x{MIN_SIDE}", f"{widest}x{tallest}"
    english = f"Write it like 8x6, from {least} to {most}."
    raise FieldError(SIZE, tr(english, f"请写成 8x6 的样子，最小 {least}，最大 {most}。"))


def read_number(texts: list[str], field: int) -> int:
    try:
        return parse_number(texts[field]) if texts[field] else random_number()
    except MazeError:
        english = f"A number runs from 0 to {MAX_NUMBER}."
        raise FieldError(field, tr(english, f"编号的范围是 0 到 {MAX_NUMBER}。")) from None


def read_cell(texts: list[str], field: int, width: int, height: int) -> Cell | None:
    try:
        cell = parse_cell(texts[field]) if texts[field] else None
        check_cell("cell", cell or (0, 0), width, height)
    except MazeError:
        english = "Write X,Y from 0,0, inside the maze."
        raise FieldError(field, tr(english, "请写成 X,Y，从 0,0 算起，不要超出迷宫。")) from None
    return cell
