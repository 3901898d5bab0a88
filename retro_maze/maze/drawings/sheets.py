"""The pages of a PDF: a heading, a line of instruction, and panels with captions."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..array import MazeError
from ..notation import FIRST_CHINESE
from .pdf_file import PdfFile

# In points. The page is A4, and all stands inside what Letter, which is shorter, prints too.
LEFT, RIGHT, BOTTOM, TOP = 42, 553, 78, 764
TITLE_SIZE, TEXT_SIZE, SMALL_TEXT_SIZE = 22, 12, 10
LONGEST_TITLE = 100
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # panels to a page: columns and rows

Area = tuple[float, float, float, float]  # left, bottom, right, top


class Panel(NamedTuple):
    draw: Callable[[Area], str]  # gives the commands that fill an area
    caption: str


def add_tasks(
    pdf: PdfFile,
    title: str,
    instruction: Sequence[str],
    panels: list[Panel],
    per_page: int,
    language: str,
) -> None:
    """Pages with a line for the pupil's name."""
    if len(title) > LONGEST_TITLE:
        raise MazeError(f"a title may have {LONGEST_TITLE} characters, not {len(title)}")
    if per_page not in LAYOUTS:
        raise MazeError(f"a page holds 1, 2, 4 or 6 mazes, not {per_page}")
    label, y = _word("Name", "姓名", title, language), TOP - 56
    start = LEFT + pdf.text_width(label, TEXT_SIZE) + 8
    head = _heading(pdf, title) + pdf.text(LEFT, y, label, TEXT_SIZE)
    head += f"0.6 w {start} {y - 2} m {start + 200} {y - 2} l S\n"
    for line in instruction:
        y -= 18
        head += pdf.text(LEFT, y, line, TEXT_SIZE)
    _add_pages(pdf, head, panels, per_page, y - 8)


def add_answers(
    pdf: PdfFile, title: str, panels: list[Panel], per_page: int, language: str
) -> None:
    heading = f"{title}  {_word('Answers', '答案', title, language)}".strip()
    _add_pages(pdf, _heading(pdf, heading), panels, per_page, TOP - 32)


def centred(pdf: PdfFile, x: float, y: float, text: str, size: float) -> str:
    return pdf.text(x - pdf.text_width(text, size) / 2, y, text, size)


def _word(english: str, chinese: str, title: str, language: str) -> str:
    if language == "zh":
        return chinese
    return f"{chinese} {english}" if max(title, default="") >= FIRST_CHINESE else english


def _add_pages(pdf: PdfFile, head: str, panels: list[Panel], per_page: int, top: float) -> None:
    columns, rows = LAYOUTS[per_page]
    width, height = (RIGHT - LEFT) / columns, (top - BOTTOM) / rows
    size = TEXT_SIZE if per_page == 1 else SMALL_TEXT_SIZE
    for first in range(0, len(panels), per_page):
        page = head
        for index, (draw, caption) in enumerate(panels[first : first + per_page]):
            row, column = divmod(index, columns)
            left, bottom = LEFT + column * width, top - (row + 1) * height
            page += draw((left, bottom + 20, left + width, bottom + height))
            page += centred(pdf, left + width / 2, bottom + 6, caption, size)
        pdf.pages.append(page)


def _heading(pdf: PdfFile, title: str) -> str:
    if not title:
        return ""
    size = min(TITLE_SIZE, (RIGHT - LEFT) / pdf.text_width(title, 1))
    return centred(pdf, (LEFT + RIGHT) / 2, TOP - TITLE_SIZE, title, size)
