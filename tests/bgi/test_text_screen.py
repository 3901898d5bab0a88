"""The text screen's pixels, and what the recordings do not show of conio.h."""

import subprocess
import sys

import pytest

from retro_maze import bgi
from retro_maze.bgi.fonts import font_file
from retro_maze.bgi.machine import machine
from retro_maze.bgi.pc import monitor


def cell(pixels, column, row, width=8, height=16):
    return [pixels[(row * height + y) * 640 + column * width :][:width] for y in range(height)]


def row_text(row):
    return bgi.gettext(1, row, 80, row)[::2].decode("cp437").rstrip()


def picture_at(seconds):
    return monitor.text_picture(machine.text, machine.mouse, seconds)[640 * monitor.TEXT_TOP :]


@pytest.mark.parametrize(
    ("mode", "width", "height"), [(bgi.C80, 8, 16), (bgi.C40, 16, 16), (bgi.C4350, 8, 8)]
)
def test_a_cell_is_the_bios_glyph_in_its_colours(mode, width, height):
    bgi.textmode(mode)
    bgi.textattr(bgi.BLUE << 4 | bgi.YELLOW)
    bgi.gotoxy(3, 2)
    bgi.putch("R")
    glyph = font_file(f"bios-{height}.bin")[ord("R") * height :][:height]
    expected = [bytes(14 if r << x * 8 // width & 0x80 else 1 for x in range(width)) for r in glyph]
    pixels = bgi.snapshot().pixels
    assert (len(pixels), cell(pixels, 2, 1, width, height)) == (640 * 400, expected)


def test_text_with_the_blink_attribute_comes_and_goes():
    bgi.textcolor(bgi.RED + bgi.BLINK)
    bgi.cputs("X")
    assert [bgi.RED in picture_at(t) for t in (0, 0.3, 0.5)] == [True, False, True]


@pytest.mark.parametrize(
    ("shape", "lines"), [(bgi._NORMALCURSOR, 2), (bgi._SOLIDCURSOR, 16), (bgi._NOCURSOR, 0)]
)
def test_the_cursor_blinks_in_the_window_alone(shape, lines):
    bgi._setcursortype(shape)
    bgi.gotoxy(5, 3)
    assert cell(picture_at(0), 4, 2).count(b"\7" * 8) == lines
    assert not any(picture_at(0.15)) and not any(bgi.snapshot().pixels)


def test_chinese_survives_being_saved_and_is_not_parted_at_the_edge():
    bgi.window(1, 1, 5, 3)
    bgi.cputs("迷宫探")
    before, saved = bgi.snapshot(), bgi.gettext(1, 1, 5, 3)
    assert saved[:10:2] == "迷宫 ".encode("gb2312")
    bgi.clrscr()
    assert bgi.snapshot() != before
    bgi.puttext(1, 1, 5, 3, saved)
    assert bgi.snapshot() == before


def test_blocks_off_the_screen_or_too_short():
    assert bgi.puttext(80, 1, 81, 1, b"a\7b\7") == 1 and row_text(2) == "b"
    assert bgi.gettext(0, 2, 1, 2) == b"a\7b\7" and bgi.movetext(1, 1, 2, 1, 80, 3) == 0
    bgi.clrscr()
    with pytest.raises(ValueError, match="4 bytes"):
        bgi.puttext(1, 1, 2, 1, b"a\7")
    bgi.puttext(1, 1, 2, 1, bytearray(b"o\7k\7"))
    assert row_text(1) == "ok"


def test_printf_reaches_the_screen_and_outside_graphics_the_terminal(capsys):
    bgi.printf("before")
    assert row_text(1) == "before"
    bgi.initgraph()
    bgi.printf("during")
    bgi.restorecrtmode()
    assert not any(bgi.snapshot().pixels)
    bgi.puts("after")
    assert (row_text(1), capsys.readouterr().out) == ("after", "beforeafter\n")


def test_a_program_that_only_prints_needs_no_window(monkeypatch):
    for name in "RETRO_MAZE_HEADLESS", "DISPLAY", "WAYLAND_DISPLAY":
        monkeypatch.delenv(name, raising=False)
    source = "from retro_maze.bgi import *; import sys; printf('a'); delay(1); clrscr(); puts('b')"
    source += "; sys.exit('pyxel' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", source], text=True) == "ab\n"


def test_getpass_hides_what_is_typed():
    bgi.feed_keys("a x Backspace Up b c d e f g h i j Enter")
    assert bgi.getpass("Word:") == "abcdefgh"
    assert (row_text(1), bgi.wherey()) == ("Word:", 2)


def test_cscanf_leaves_its_last_key_for_getch():
    bgi.feed_keys("1 2 Space x y Enter")
    assert (bgi.cscanf("%d %s"), row_text(1), bgi.getch()) == ((12, "xy"), "12 xy", 13)


def test_getche_is_seen_on_the_graphics_screen_only_through_the_bios(screen):
    bgi.feed_keys("k k")
    bgi.getche()
    assert not any(bgi.snapshot().pixels)
    bgi.set_directvideo(0)
    bgi.getche()
    assert bgi.LIGHTGRAY in bgi.snapshot().pixels


def test_the_bios_trades_blinking_for_bright_backgrounds():
    bgi.textattr(0xE1)
    bgi.cputs(" ")
    assert bgi.snapshot().pixels[0] == bgi.BROWN
    r = bgi.REGS()
    r.x.ax = 0x1003
    bgi.int86(0x10, r, r)
    assert bgi.snapshot().pixels[0] == bgi.YELLOW


def test_backspace_crosses_the_end_of_a_row_and_esc_drops_the_line():
    bgi.gotoxy(79, 1)
    bgi.feed_keys("a b c Backspace Backspace Enter x y Esc z Enter")
    assert (bgi.gets(), bgi.gets()) == ("a", "z")
    assert (row_text(1).strip(), row_text(2)) == ("a", "z")


def test_one_script_serves_both_screens(monkeypatch):
    monkeypatch.setenv("RETRO_MAZE_KEYS", "a b c d")
    keys = [bgi.getch()]
    for _ in range(2):
        bgi.initgraph()
        keys.append(bgi.getch())
        bgi.closegraph()
    assert bytes([*keys, bgi.getch()]) == b"abcd"
    with pytest.raises(bgi.OutOfKeysError):
        bgi.getch()


def test_a_program_of_graphics_alone_starts_its_script_at_each_initgraph(monkeypatch):
    monkeypatch.setenv("RETRO_MAZE_KEYS", "a b")
    keys = []
    for _ in range(2):
        bgi.initgraph()
        keys.append(bgi.getch())
        bgi.closegraph()
    assert bytes([*keys, bgi.getch()]) == b"aab"


@pytest.mark.parametrize(("escape", "place"), [("99;99H", (80, 25)), ("9D", (1, 1))])
def test_an_escape_keeps_the_cursor_on_the_screen(escape, place):
    bgi.printf("\x1b[" + escape)
    assert (bgi.wherex(), bgi.wherey()) == place


def test_an_escape_clears_the_graphics_screen_to_black():
    bgi.initgraph()
    bgi.bar(0, 0, 99, 99)
    bgi.printf("\x1b[2J")
    assert {bgi.getpixel(x, 50) for x in range(8)} == {bgi.BLACK}
