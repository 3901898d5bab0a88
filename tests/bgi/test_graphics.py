"""What the recordings do not show: the things that porters trip over."""

import builtins
import random

import pytest
from helpers import DATA, lit

from retro_maze import bgi

HUGE = 10**12


def test_every_function_of_graphics_h_is_there_with_its_prototype():
    names = (DATA / "graphics-h-names.txt").read_text().split()
    assert len(names) == 83
    for name in names:
        assert name in bgi.__all__
        assert f"{name}(" in getattr(bgi, name).__doc__.splitlines()[0]


@pytest.mark.parametrize(
    "call", [lambda: bgi.line(0, 0, 1, 1), lambda: bgi.outtext("x"), bgi.cleardevice]
)
def test_drawing_before_initgraph_names_it(call):
    with pytest.raises(RuntimeError, match="initgraph"):
        call()


@pytest.mark.parametrize(
    ("driver", "mode", "height"), [(bgi.DETECT, 99, 480), (bgi.EGA, 0, 200), (bgi.EGA, 1, 350)]
)
def test_drivers_and_a_dos_path(driver, mode, height):
    bgi.initgraph(driver, mode, "c:\\tc\\bgi")
    bgi.settextstyle(bgi.GOTHIC_FONT, bgi.HORIZ_DIR, 4)
    assert (bgi.graphresult(), len(bgi.snapshot().pixels)) == (bgi.grOk, 640 * height)


@pytest.mark.parametrize(
    ("driver", "mode", "error"),
    [
        (bgi.HERCMONO, 0, bgi.grNotDetected),
        (77, 0, bgi.grInvalidDriver),
        (bgi.EGA, 2, bgi.grInvalidMode),
    ],
)
def test_another_driver_sets_an_error(driver, mode, error):
    assert bgi.initgraph(driver, mode).graphdriver == bgi.graphresult() == error


def test_dos_only_calls_succeed():
    assert bgi.registerbgidriver(bgi.EGAVGA_driver) >= 0
    assert bgi.registerfarbgifont(bgi.gothic_font_far) == bgi.GOTHIC_FONT
    assert bgi.registerfarbgidriver(bgi.CGA_driver_far) == bgi.CGA
    assert bgi._graphgetmem(3) == bytes(3)
    bgi.setgraphbufsize(9000)
    assert bgi.setgraphbufsize(4096) == 9000


def test_a_call_after_a_failed_initgraph_says_why_it_failed():
    bgi.initgraph(bgi.HERCMONO, 0)
    bgi.graphresult()
    with pytest.raises(bgi.GraphicsNotInitializedError, match=r"initgraph\(7, 0\).*not detected"):
        bgi.circle(1, 1, 1)


def test_a_driver_or_a_folder_that_is_missing_warns_once(recwarn):
    for _ in range(2):
        assert bgi.initgraph(bgi.installuserdriver("SVGA256", None), 2) == (bgi.VGA, bgi.VGAHI)
        for path in "fonts", "c:\\tc\\bgi", "C:/TC/BGI", "..\\bgi", ".", "":
            bgi.initgraph(bgi.DETECT, 0, path)
    driver, folder = recwarn
    assert "SVGA256" in str(driver.message) and "'fonts'" in str(folder.message)
    assert driver.filename == __file__


def test_the_star_import_hides_nothing_that_a_port_needs():
    assert not set(bgi.__all__) & {*dir(builtins), "time", "sys", "os", "math"}


def test_floats_are_cut_toward_zero(screen):
    bgi.setviewport(10, 10, 99, 99, 0)
    bgi.putpixel(-1.9, 2.9, 3.7)
    bgi.line(5.9, -0.9, 6.9, 0.9)
    bgi.moverel(-2.5, 2.5)
    assert lit() == {(9, 12), (15, 10), (16, 10)}
    assert (bgi.getpixel(-1.2, 2.2), bgi.getx(), bgi.gety()) == (3, -2, 2)


def test_huge_coordinates_are_clipped(screen):
    bgi.line(-HUGE, 5, HUGE, 5)
    bgi.circle(HUGE, HUGE, 30000)
    bgi.outtextxy(HUGE, -HUGE, "far")
    bgi.settextstyle(bgi.DEFAULT_FONT, 0, 30000)
    bgi.outtextxy(0, 0, "large")
    assert lit() == {(x, 5) for x in range(640)}
    bgi.fillpoly(3, [-HUGE, -HUGE, HUGE, -HUGE, 0, HUGE])
    assert set(bgi.snapshot().pixels) == {bgi.WHITE}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: bgi.circle(0, 0, HUGE), "radius"),
        (lambda: bgi.getimage(0, 0, HUGE, HUGE), "too large"),
        (lambda: bgi.putimage(0, 0, b"\xff" * 40, 0), "damaged image"),
        (lambda: bgi.putimage(0, 0, b"", 0), "damaged image"),
        (lambda: bgi.drawpoly(3, [1, 2]), "6 numbers"),
        (lambda: bgi.setfillpattern([1], 1), "8 rows"),
    ],
)
def test_bad_arguments_get_a_clear_error(call, cause, screen):
    with pytest.raises(ValueError, match=cause):
        call()


def test_floodfill_stays_in_a_viewport_that_is_one_pixel_wide(screen):
    bgi.setviewport(5, 0, 5, 9, 1)
    bgi.floodfill(0, 3, bgi.RED)
    assert {at % 640 for at, color in enumerate(bgi.snapshot().pixels) if color} == {5}


def test_floodfill_follows_a_long_winding_passage(screen):
    for x in range(1, 639, 2):
        bgi.line(x, x % 4 == 1, x, 478 + (x % 4 == 1))
    bgi.setfillstyle(bgi.SOLID_FILL, bgi.RED)
    bgi.floodfill(0, 0, bgi.WHITE)
    pixels = bgi.snapshot().pixels
    assert [x for x in range(640) if bgi.BLACK in pixels[x::640]] == [0]  # see flood_at_edges.c


def test_an_image_of_the_whole_screen_comes_back(screen):
    bgi.setfillstyle(bgi.XHATCH_FILL, 11)
    bgi.fillellipse(300, 200, 250, 150)
    before, image = bgi.snapshot(), bgi.getimage(0, 0, 639, 479)
    bgi.putimage(0, 0, image, bgi.XOR_PUT)
    assert not lit()
    bgi.putimage(0, 0, bytearray(image), bgi.OR_PUT)
    assert bgi.snapshot() == before


def test_a_saved_palette_can_be_set_again(screen):
    before, saved = bgi.snapshot(), bgi.getpalette()
    bgi.setallpalette([-1, 63])
    assert bgi.getpalette().colors[:3] == (0, 63, 2)
    bgi.setallpalette(saved)
    assert bgi.snapshot() == before


def test_no_shape_leaves_a_clipping_viewport(screen):
    dice = random.Random(5)
    bgi.setviewport(200, 150, 300, 220, 1)
    shapes = {bgi.line: 4, bgi.bar3d: 6, bgi.ellipse: 6, bgi.sector: 6, bgi.fillellipse: 4}
    for _ in range(40):
        bgi.setlinestyle(dice.randrange(5), 0x1234, dice.choice([1, 3]))
        bgi.settextstyle(dice.randrange(11), dice.randrange(2), dice.randrange(5))
        bgi.outtextxy(dice.randint(-50, 120), dice.randint(-50, 120), "Mazé 迷宫")
        for shape, count in shapes.items():
            shape(*(dice.randint(-400, 400) for _ in range(count)))
    assert lit() <= {(x, y) for x in range(200, 301) for y in range(150, 221)}
    assert lit()
