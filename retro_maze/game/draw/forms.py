"""A form: fields to type in, and under a lone field, choices to click."""

from collections.abc import Sequence
from typing import NamedTuple

from retro_maze.bgi import *
from retro_maze.storage.player import columns_of

from ..keys import *
from ..language import tr
from . import spots
from .spots import add_spot
from .widgets import *

CHOICES_ACROSS, CHOICES_SHOWN = 3, 9
FIELD_COLUMNS = 26  # of small print


class Field(NamedTuple):
    label: str
    note: str
    separator: str = ""  # what any key for a sign types here
    is_text: bool = False  # else it takes only numbers
    choices: Sequence[str] = ()


def draw_form(
    title: str, intro: str, fields: list[Field], texts: list[str], chosen: int, complaint: str
) -> None:
    """As rows, the fields come first, then the button OK, and then the choices."""
    action = tr("Done", "完成") if chosen == len(fields) - 1 else tr("Next", "下一项")
    hints = [Hint("▲▼", tr("Choose", "选择"), VK_DOWN), Hint("Enter", action, VK_ENTER)]
    draw_page(title, [*hints, back_hint()])
    choices = fields[0].choices
    top = 60 if choices else 164 - 24 * len(fields)
    draw_frames(30, top, 610, top + 152 + 48 * len(fields))
    centre(top + 35, intro, GREEN)
    for row, (field, text) in enumerate(zip(fields, texts, strict=True)):
        y, is_chosen = top + 82 + 48 * row, row == chosen
        write(185, y, field.label, YELLOW if is_chosen else WHITE, 2, RIGHT_TEXT)
        paint(200, y - 13, 420, y + 12, GREEN if is_chosen else BLUE)
        draw_typed(206, y, text + "_" if is_chosen else text)
        add_spot((40, y - 20, 600, y + 20), VK_ROW + row)
        spots.fields.append((40, y - 20, 600, y + 20))
        write(432, y, field.note, LIGHTGRAY)
    centre(y + 34, complaint, LIGHTRED)
    spots.words["typed"] = (
        f"{fields[chosen].label} {texts[chosen]}_\n{complaint or fields[chosen].note}"
    )
    draw_button(MIDDLE - 70, y + 72, tr("OK", "确定"), True, VK_ROW + len(fields))
    draw_button(MIDDLE + 70, y + 72, tr("Back", "返回"), False, VK_ESC)
    if choices:
        draw_choices(choices, texts[0], VK_ROW + len(fields) + 1)


def draw_typed(x: int, y: int, text: str) -> None:
    """In small print if it is long, and then its end, where the typing goes on."""
    size = 2 if columns_of(text) <= FIELD_COLUMNS // 2 else 1
    while columns_of(text) > FIELD_COLUMNS:
        text = "◄" + text[2:]
    write(x, y, text, WHITE, size)


def draw_choices(choices: Sequence[str], typed: str, first_key: int) -> None:
    """The page of them that holds the one typed."""
    centre(290, tr("Known players", "已有的玩家"), LIGHTCYAN)
    first = choices.index(typed) // CHOICES_SHOWN * CHOICES_SHOWN if typed in choices else 0
    for place, choice in enumerate(choices[first : first + CHOICES_SHOWN]):
        row, column = divmod(place, CHOICES_ACROSS)
        left, top = 30 + 195 * column, 308 + 40 * row
        box = left, top, left + 190, top + 33
        paint(*box, GREEN if choice == typed else BLUE)
        centre(top + 17, choice, WHITE, 1, left + 95)
        add_spot(box, first_key + first + place)
    if len(choices) > CHOICES_SHOWN:
        centre(440, tr("Up and Down show the others.", "按上下键查看其他玩家。"), LIGHTGRAY)
