import time

import pytest
from helpers import interrupt, lit

from retro_maze import bgi
from retro_maze.bgi.machine import machine


def mouse(function, bx=0, cx=0, dx=0):
    return interrupt(0x33, function, bx, cx, dx)


def play(words):
    bgi.feed_keys(words + " Esc")
    bgi.getch()
    bgi.feed_keys("wait:9999999")


def test_the_registers_overlap_and_wrap():
    r = bgi.REGS()
    r.x.ax, r.x.cx, r.x.dx = 0x1234, -1, 7.9
    r.h.ah = 0x56
    assert (r.x.ax, r.h.al, r.h.ch, r.x.dx) == (0x5634, 0x34, 0xFF, 7)
    with pytest.raises(AttributeError, match="'ax'"):
        r.h.ax = 1


def test_the_registers_put_in_are_left_alone():
    given, taken = bgi.REGS(), bgi.REGS()
    assert (bgi.int86(0x33, given, taken), given.x.ax, taken.x.bx) == (0xFFFF, 0, 2)


def test_a_polling_loop_sees_every_word(screen):
    bgi.feed_keys("move:10,20 press move:30,40 release press:right Esc")
    states = []
    while not bgi.kbhit():
        bgi.delay(120)
        states.append(mouse(3)[1:])
    assert states[:5] == [(0, 10, 20), (1, 10, 20), (1, 30, 40), (0, 30, 40), (2, 30, 40)]


def test_presses_releases_and_movement_are_counted_once(screen):
    mouse(0)
    play("click:5,6 move:7,8 press move:300,250 release press:middle")
    assert (mouse(5), mouse(6), mouse(5, 2)) == ((4, 2, 7, 8), (4, 2, 300, 250), (4, 1, 300, 250))
    assert mouse(5)[1] == mouse(6)[1] == mouse(5, 1)[1] == 0
    assert (mouse(0x0B)[2:], mouse(0x0B)[2:]) == ((-20 & 0xFFFF, 10), (0, 0))


def test_place_limits_and_reset(screen):
    play("move:600,400")
    mouse(7, cx=200, dx=100), mouse(8, cx=50, dx=60)
    assert mouse(3)[2:] == (200, 60)
    mouse(4, cx=150, dx=0)
    assert mouse(3)[2:] == (150, 50)
    assert (mouse(0)[:2], mouse(3)[2:]) == ((0xFFFF, 2), (320, 240))


def test_the_arrow_is_in_the_window_alone_and_hides_are_counted(screen):
    image, shown = bgi.getimage(310, 230, 350, 270), []
    for function in 0, 1, 1, 2, 2, 1, 1:
        mouse(function)
        shown.append(machine.picture().pixels[640 * 243 + 321] == bgi.WHITE)
    assert shown == [False, True, True, False, False, False, True]
    assert (bgi.getpixel(321, 243), bgi.getimage(310, 230, 350, 270), lit()) == (0, image, set())


def test_in_text_the_pointer_is_an_inverted_cell():
    bgi._setcursortype(bgi._NOCURSOR)
    mouse(1)
    play("move:21,13")
    assert mouse(3)[2:] == (16, 8)
    pixels = machine.picture().pixels
    assert (pixels.count(7), divmod(pixels.index(7), 640)) == (8 * 16, (40 + 16, 16))


def test_video_services():
    interrupt(0x10, 0x0200, dx=0x0409)
    interrupt(0x10, 0x0100, cx=0x2000)
    assert (bgi.wherex(), bgi.wherey(), interrupt(0x10, 0x0300)[2:]) == (10, 5, (0x2000, 0x0409))
    for mode, height in (0x12, 480), (3, 400):
        interrupt(0x10, mode)
        assert (interrupt(0x10, 0x0F00)[0], len(bgi.snapshot().pixels)) == (
            0x5000 | mode,
            640 * height,
        )


def test_key_and_clock_services():
    bgi.feed_keys("A Shift+Up b wait:99999")
    assert [interrupt(0x16, ax)[0] for ax in (0x100, 0, 0x1000, 0x200)] == [0x1E41] * 2 + [
        0x4800,
        0x202,
    ]
    assert (bgi.bioskey(0x12), bgi.bioskey(0x11), bgi.bioskey(0x10)) == (2, 0x3062, 0x3062)
    r = bgi.REGS()
    r.h.ah = 1
    bgi.int86(0x16, r, r)
    assert r.x.flags & 0x40
    interrupt(0x1A, 0x100, cx=2, dx=5)
    assert interrupt(0x1A, 0)[2:] == (2, pytest.approx(5, abs=30))


@pytest.mark.parametrize(
    ("call", "names"),
    [
        (lambda: interrupt(0x21, 0x4C00), "0x21.*0x4C"),
        (lambda: interrupt(0x33, 0x18), "0x33.*0x18"),
        (lambda: interrupt(0x10, 0x0F), "0x10.*mode 0x0F"),
        (lambda: bgi.setvect(0x21, print), "setvect.*0x21"),
    ],
)
def test_any_other_call_is_named(call, names):
    with pytest.raises(bgi.UnsupportedInterruptError, match=names):
        call()


@pytest.fixture
def ticks():
    """The clock's reading at each call of the handler."""
    readings = []
    bgi.feed_keys("wait:10000 a wait:99999")
    bgi.setvect(0x1C, lambda: readings.append(bgi.clock()))
    return readings


def spin():
    while not bgi.kbhit():
        pass


@pytest.mark.parametrize("wait", [lambda: bgi.delay(10000), bgi.getch, spin])
def test_the_handler_runs_at_each_tick_of_any_wait(wait, ticks):
    start = bgi.biostime(0)
    wait()
    assert len(ticks) == (bgi.biostime(0) - start) % 0x1800B0 == 182
    assert ticks == list(range(ticks[0], ticks[0] + 182))


def test_real_time_does_not_count_while_the_timer_is_hooked(ticks):
    time.sleep(0.12)
    bgi.delay(0)
    assert ticks == []


def test_disable_keeps_the_ticks_for_enable(ticks):
    bgi.disable()
    bgi.delay(1000)
    assert ticks == []
    bgi.enable()
    assert len(ticks) == 18


def test_a_handler_is_chained_removed_and_never_entered_twice():
    old, depths = bgi.getvect(0x1C), []

    def handler():
        depths.append(1)
        assert bgi.getvect(0x1C) is handler and sum(depths) == 1
        bgi.delay(60 if len(depths) == 1 else 0)
        old()
        depths[-1] = 0

    bgi.feed_keys([])
    bgi.setvect(0x1C, handler)
    bgi.delay(1000)
    bgi.setvect(0x1C, old)
    bgi.delay(1000)
    assert len(depths) == 17  # the tick that fell within the slow call is lost


def test_the_date_and_the_time():
    today = time.localtime()
    assert bgi.getdate() == (today.tm_year, today.tm_mday, today.tm_mon)
    bgi.feed_keys([])
    bgi.setvect(0x1C, lambda: None)
    bgi.biostime(1, 0x1800B0 // 2)
    start = bgi.clock()
    bgi.sleep(83)
    bgi.delay(500)
    assert bgi.gettime() == (1, 12, pytest.approx(50, abs=6), 23)
    assert bgi.clock() - start == 1520
