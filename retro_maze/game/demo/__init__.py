"""A tour of the shim: a page for each family of calls."""

from retro_maze.bgi import *

from ..keys import *
from ..language import set_language, tr
from ..ui import draw_page, language_hint, paint, write
from . import curves, motion, piano, shapes, texts
from .page import CALLS_TOP, TourPage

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
    ]


def run_tour() -> None:
    initgraph(DETECT)
    set_window_title("BGI demo")
    number = 0
    try:
        while number < len(tour_pages()):
            key = show_page(number)
            if key == VK_ESC:
                break
            if letter_of(key) == "l":
                set_language(tr("zh", "en"))
            else:
                number = max(number - 1, 0) if key == VK_LEFT else number + 1
    finally:
        closegraph()


def show_page(number: int) -> int:
    """Returns the key that ends the page."""
    pages = tour_pages()
    page = pages[number]
    setgraphmode(VGAHI)
    hints = [("◄►", tr("Page", "翻页")), language_hint(), ("Esc", tr("Exit", "退出"))]
    draw_page(f"{number + 1}/{len(pages)} {page.title}", hints)
    srand(number)
    calls = page.draw()
    setviewport(0, 0, getmaxx(), getmaxy(), 1)
    paint(0, CALLS_TOP, 639, CALLS_TOP, BLUE)
    for row, call in enumerate(calls):
        write(8, CALLS_TOP + 13 + 14 * row, call, WHITE)
    frame = 0
    while True:
        while page.animate and not kbhit():
            page.animate(frame)
            frame += 1
            delay(FRAME_MS)
        key = read_key()
        if key in (VK_LEFT, VK_RIGHT, VK_SPACE, VK_ENTER, VK_ESC) or letter_of(key) == "l":
            return key
        if page.take_key:
            page.take_key(key)
