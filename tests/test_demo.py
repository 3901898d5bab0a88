from helpers import run, sees

from retro_maze import bgi

TO_TEXT_PAGE = ["Right"] * 10


def reads(text):
    def check():
        assert text in bgi.gettext(1, 1, 80, 25)[::2].decode("cp437")

    return check


def test_each_graphics_page_shows_its_calls():
    calls = ["lineto", "bar3d", "pieslice", "floodfill", "setviewport", "GOTHIC_FONT", "printf"]
    calls += ["setrgbpalette", "XOR_PUT"]
    pages = [step for call in calls for step in ("wait:100", sees(call), "Right")]
    run("demo", *pages, "3 wait:300", sees("0x0433"), "Esc")


def test_the_text_page_scrolls_and_takes_numbers():
    typing = "t 6 Space 7 Enter wait:100"
    run("demo", TO_TEXT_PAGE, "wait:900", reads("rand() ="), typing, reads("6 * 7 = 42"), "Esc")


def test_the_mouse_page_draws_and_counts_ticks():
    def has_a_dot():
        assert bgi.getpixel(200, 200) != bgi.getpixel(300, 200) == bgi.BLACK

    clicked = sees("CX=200 DX=200  ticks=2")
    run("demo", TO_TEXT_PAGE, "Right click:200,200 wait:1100", has_a_dot, clicked, "Right")
