"""A tour of the shim: a page for each family of calls. It uses BGI calls alone, as a port would."""

from retro_maze.bgi import *
from retro_maze.bgi import _NOCURSOR, _setcursortype

from . import curves, motion, mouse, page, piano, shapes, text_screen, texts
from .page import CALLS_TOP, TourPage, centre, letter_of, paint, tr, write

VK_LEFT, VK_RIGHT, VK_SPACE, VK_ENTER, VK_ESC = 0x4B00, 0x4D00, 0x3920, 0x1C0D, 0x011B
VK_CTRL_C = 0x2E03
FRAME_MS = 30


def tour_pages() -> list[TourPage]:
    return [
        TourPage(tr("Lines", "直线"), shapes.draw_lines),
        TourPage(tr("Bars and fills", "矩形与填充"), shapes.draw_bars),
        TourPage(tr("Curves", "曲线"), curves.draw_curves),
        TourPage(tr("Polygons and floodfill", "多边形与漫水填充"), shapes.draw_polygons),
        TourPage(tr("Viewports", "视口"), curves.draw_viewports),
        TourPage(tr("Fonts", "字体"), texts.draw_fonts),
        TourPage(tr("Text and printf", "文字与 printf"), texts.draw_text),
        TourPage(tr("Palette cycling", "调色板动画"), motion.draw_tunnel, motion.cycle_palette),
        TourPage(tr("Images: an XOR sprite", "图像与异或动画"), motion.draw_sky, motion.fly_saucer),
        TourPage(
            tr("Keys, clock and sound", "键盘、时钟与声音"),
            piano.draw_piano,
            piano.show_clock,
            piano.play_key,
        ),
        TourPage(
            tr("The text screen", "文本屏幕"),
            text_screen.draw_windows,
            text_screen.scroll_log,
            text_screen.ask_for_numbers,
            is_text=True,
        ),
        TourPage(tr("Mouse and timer", "鼠标与定时器"), mouse.draw_canvas, mouse.follow_mouse),
    ]


def run_tour(in_chinese: bool) -> None:
    page.is_chinese = in_chinese
    initgraph(DETECT)
    set_window_title("BGI demo")
    number = 0
    try:
        while number < len(tour_pages()):
            key = show_page(number)
            if key == VK_ESC:
                break
            if letter_of(key) == "l":
                page.is_chinese = not page.is_chinese
            else:
                number = max(number - 1, 0) if key == VK_LEFT else number + 1
    finally:
        closegraph()


def show_page(number: int) -> int:
    """Returns the key that ends the page."""
    pages = tour_pages()
    shown = pages[number]
    title = f"{number + 1}/{len(pages)} {shown.title}"
    keys = tr("◄►:Page    L:中文    Esc:Exit", "◄►:翻页    L:English    Esc:退出")
    old_timer = getvect(0x1C)
    srand(number)
    if shown.is_text:
        draw_text_page(shown, title, keys)
    else:
        draw_graphics_page(shown, title, keys)
    try:
        return run_page(shown)
    finally:
        setvect(0x1C, old_timer)
        mouse.ask_driver(mouse.RESET)


def draw_graphics_page(shown: TourPage, title: str, keys: str) -> None:
    setgraphmode(VGAHI)
    paint(0, 0, 639, 23, BLUE)
    write(8, 12, title, WHITE, 2)
    paint(0, 456, 639, 479, BLUE)
    centre(468, keys, YELLOW)
    calls = shown.draw()
    setviewport(0, 0, getmaxx(), getmaxy(), 1)
    paint(0, CALLS_TOP, 639, CALLS_TOP, BLUE)
    for row, call in enumerate(calls):
        write(8, CALLS_TOP + 13 + 14 * row, call, WHITE)


def draw_text_page(shown: TourPage, title: str, keys: str) -> None:
    restorecrtmode()
    textmode(C80)
    _setcursortype(_NOCURSOR)
    for row, text, color in (1, title, WHITE), (25, keys, YELLOW):
        textattr(BLUE << 4 | color)
        gotoxy(1, row)
        clreol()
        cprintf(" %s", text)
    calls = shown.draw()
    window(2, 21, 80, 24)
    textattr(WHITE)
    cputs("\r\n".join(calls))
    textmode(C80)


def run_page(shown: TourPage) -> int:
    frame = 0
    while True:
        while shown.animate and not kbhit():
            shown.animate(frame)
            frame += 1
            delay(FRAME_MS)
        key = bioskey(0)
        if key == VK_CTRL_C:
            raise KeyboardInterrupt
        if key in (VK_LEFT, VK_RIGHT, VK_SPACE, VK_ENTER, VK_ESC) or letter_of(key) == "l":
            return key
        if shown.take_key:
            shown.take_key(key)
