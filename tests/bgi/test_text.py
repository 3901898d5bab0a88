import random

import pytest
from helpers import DATA, lit

from retro_maze import bgi

TEST_FONT = (DATA / "fonts" / "TRIP.CHR").read_bytes()


def drawn(text):
    bgi.cleardevice()
    bgi.outtextxy(100, 100, text)
    return lit()


@pytest.mark.parametrize(("size", "side"), [(1, 16), (2, 16), (3, 16), (4, 32), (7, 48)])
def test_chinese_fills_the_box_that_is_reported(size, side, screen):
    bgi.settextstyle(bgi.DEFAULT_FONT, bgi.HORIZ_DIR, size)
    width, height = bgi.textwidth("A迷宫"), bgi.textheight("A迷宫")
    assert (width, height) == (8 * size + 2 * side, max(8 * size, side))
    xs, ys = zip(*drawn("A迷宫"), strict=True)
    assert 100 + width - side // 4 <= max(xs) < 100 + width
    assert 100 <= min(ys) < max(ys) < 100 + height


@pytest.mark.parametrize("font", [bgi.DEFAULT_FONT, bgi.TRIPLEX_FONT])
def test_spellings_of_a_character(font, screen):
    bgi.settextstyle(font, bgi.HORIZ_DIR, 2)
    assert drawn("😀") == drawn("?") != set()
    assert drawn("é░") == drawn(b"\x82\xb0") != drawn("??")
    assert drawn("迷") != drawn("?")


@pytest.mark.parametrize("font", range(1, 11))
def test_a_built_in_font_draws_all_of_ascii(font, screen):
    bgi.settextstyle(font, bgi.HORIZ_DIR, 4)
    for code in range(33, 127):
        bgi.cleardevice()
        bgi.outtextxy(100, 100, chr(code))
        assert bgi.WHITE in bgi.snapshot().pixels, chr(code)


def test_user_fonts_in_any_letter_case(tmp_path):
    (tmp_path / "goth.Chr").write_bytes(TEST_FONT)
    (tmp_path / "mine.chr").write_bytes(TEST_FONT)
    bgi.initgraph(bgi.DETECT, 0, tmp_path)
    assert bgi.installuserfont("MINE.CHR") == bgi.installuserfont("MINE") == 11
    for font in bgi.GOTHIC_FONT, 11:
        bgi.settextstyle(font, bgi.HORIZ_DIR, 4)
        assert (bgi.graphresult(), bgi.textwidth("C quay")) == (bgi.grOk, 110)
    bgi.settextstyle(bgi.installuserfont("LOST.CHR"), bgi.HORIZ_DIR, 4)
    assert bgi.graphresult() == bgi.grFontNotFound


def test_a_damaged_font_is_refused_or_draws(tmp_path):
    dice, results = random.Random(6), set()
    for _ in range(300):
        data = bytearray(TEST_FONT[: dice.choice([None, None, dice.randrange(1, len(TEST_FONT))])])
        for _ in range(dice.randint(1, 8)):
            data[dice.randrange(min(len(data), dice.choice([160, 9999])))] = dice.randrange(256)
        (tmp_path / "TRIP.CHR").write_bytes(data)
        bgi.initgraph(bgi.DETECT, 0, tmp_path)
        bgi.settextstyle(bgi.TRIPLEX_FONT, dice.randrange(2), 4)
        results.add(bgi.graphresult())
        bgi.outtextxy(0, 0, bytes(range(1, 256, 3)))
    assert results == {bgi.grOk, bgi.grInvalidFont}


def test_setusercharsize_acts_at_once(screen):
    bgi.settextstyle(bgi.TRIPLEX_FONT, bgi.HORIZ_DIR, 4)
    width = bgi.textwidth("Wide")
    bgi.setusercharsize(3, 1, 1, 1)
    assert bgi.textwidth("Wide") == 3 * width


def test_printf_formats_as_c_does(capsys):
    bgi.printf(
        "%3d|%-4s|%c%c|%04X|%u|%lx|%.2f|%*d|100%%", 7.9, b"ab", 65, "b", 255, -1, -1, 1.5, 3, 4
    )
    assert capsys.readouterr().out == "  7|ab  |Ab|00FF|65535|ffffffff|1.50|  4|100%"


def test_printf_gives_chinese_two_columns(screen):
    bgi.printf("迷宫a\tb")
    assert (bgi.wherex(), bgi.wherey()) == (10, 1)
