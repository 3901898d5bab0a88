"""Questions, lists, and other small things put over a screen."""

from textwrap import wrap

from retro_maze.bgi import *

from ..keys import *
from ..language import keyed, tr
from .board import BOARD_MIDDLE, cover_board
from .front import draw_backdrop
from .spots import add_row, add_spot, words
from .widgets import *


def draw_dialog(height: int, is_over_board: bool = True) -> tuple[int, int]:
    """Returns the x of its middle, and its top."""
    if is_over_board:
        cover_board()
    else:
        draw_backdrop()
    x, top = BOARD_MIDDLE if is_over_board else MIDDLE, 240 - height // 2
    draw_frames(x - 190, top, x + 190, top + height)
    return x, top


def draw_question(question: str, warning: str, is_yes: bool, is_over_board: bool) -> None:
    x, top = draw_dialog(150, is_over_board)
    centre(top + 38, question, YELLOW, 2, x)
    centre(top + 68, warning, WHITE, 1, x)
    words["question"] = f"{question} {warning}"
    draw_button(x - 70, top + 110, tr("Yes", "是"), is_yes, VK_Y)
    draw_button(x + 70, top + 110, tr("No", "否"), not is_yes, VK_N)
    draw_keys(
        [
            Hint("Y", tr("Yes", "是"), VK_Y),
            Hint("N", tr("No", "否"), VK_N),
            Hint("◄►", tr("Choose", "选择"), VK_RIGHT),
            Hint("Enter", tr("Confirm", "确定"), VK_ENTER),
        ]
    )


def draw_pause() -> None:
    x, top = draw_dialog(120)
    overprint(x, top + 45, tr("Paused", "暂停"), 4)
    centre(
        top + 90,
        keyed(tr("Press any key to go on", "按任意键继续"), tr("Tap to go on", "轻点继续")),
        GREEN,
        1,
        x,
    )
    draw_keys([any_key_hint(tr("Go on", "继续"))])


def draw_building(size: str, share: float) -> None:
    draw_page(tr("Maze Adventure", "迷宫探险"), [Hint("Esc", tr("Cancel", "取消"), VK_ESC)])
    draw_frames(130, 175, 510, 305)
    centre(210, tr("Building", "正在生成") + f" {size}", GREEN, 2)
    setcolor(WHITE)
    rectangle(168, 235, 472, 257)
    paint(170, 237, 170 + int(300 * share), 255, GREEN)
    centre(278, f"{share:.0%}", YELLOW, 2)


def draw_saving(labels: list[str], chosen: int, with_solution: bool) -> None:
    x, top = draw_dialog(144 + 26 * len(labels))
    centre(top + 32, tr("Save this maze", "保存这个迷宫"), YELLOW, 2, x)
    for row, label in enumerate(labels):
        y = top + 70 + 26 * row
        paint(x - 150, y - 12, x + 150, y + 11, GREEN if row == chosen else BLACK)
        add_row((x - 150, y - 12, x + 150, y + 11), row)
        centre(y, label, WHITE if row == chosen else LIGHTGRAY, 2, x)
    centre(y + 30, tr("* opens in the game again", "* 可以在游戏里再打开"), LIGHTGRAY, 1, x)
    y += 64
    option = tr("with the solution (it will not rank)", "带答案（这个迷宫不再计成绩）")
    centre(y, f"[{'x' if with_solution else ' '}] {option}", LIGHTCYAN, 1, x)
    add_spot((x - 170, y - 12, x + 170, y + 12), VK_SPACE)
    draw_keys(
        [
            Hint("▲▼", tr("Format", "格式"), VK_DOWN),
            Hint("◄►", tr("Solution", "答案"), VK_RIGHT),
            Hint("Enter", tr("Save", "保存"), VK_ENTER),
            back_hint(),
        ]
    )


def draw_refusal(text: str) -> None:
    lines = wrap(text, 42, max_lines=10)
    x, top = draw_dialog(100 + 20 * len(lines), is_over_board=False)
    centre(top + 34, tr("Cannot open it", "无法打开"), YELLOW, 2, x)
    words["refusal"] = text
    for row, part in enumerate(lines):
        centre(top + 70 + 20 * row, shortened(part, 360), LIGHTRED, 1, x)
    draw_keys([any_key_hint(tr("Back", "返回"))])


def draw_files(folder: str, names: list[str], chosen: int, page: str, complaint: str) -> None:
    hints = [
        Hint("▲▼", tr("Choose", "选择"), VK_DOWN),
        Hint("◄", tr("Page back", "上一页"), VK_LEFT),
        Hint("►", tr("Page", "下一页") + f" {page}", VK_RIGHT),
        Hint("Enter", tr("Open", "打开"), VK_ENTER),
    ]
    draw_page(tr("Open a maze file", "打开迷宫文件"), [*hints, back_hint()])
    write(16, 40, shortened(folder, 608), LIGHTCYAN)
    for row, name in enumerate(names):
        box = 8, 56 + 24 * row, 631, 79 + 24 * row
        paint(*box, GREEN if row == chosen else BLACK)
        add_row(box, row)
        write(16, box[1] + 12, shortened(name, 300), YELLOW if name.endswith("/") else WHITE, 2)
    for row, text in enumerate(wrap(complaint, 76, max_lines=3)):
        write(8, 406 + 18 * row, shortened(text, 624), LIGHTRED)
