"""What real programs do to the PC behind the library's back."""

import pytest
from helpers import interrupt

from retro_maze import bgi
from retro_maze.bgi.host.headless import Headless
from retro_maze.bgi.machine import machine
from retro_maze.bgi.pc.timer import Timer


@pytest.fixture
def tones(monkeypatch):
    heard = []
    monkeypatch.setattr(Headless, "set_tone", lambda _, hertz: heard.append(round(hertz)))
    return heard


def seconds_of(work):
    start = machine.now()
    work()
    return machine.now() - start


def test_delay_and_sound_take_an_unsigned(screen, tones):
    assert seconds_of(lambda: bgi.delay(66036)) == pytest.approx(0.5, abs=0.1)
    bgi.sound(65536 + 440)
    assert tones == [440]


@pytest.mark.parametrize("function", [9, 0x0A, 0x0F, 0x1A])
def test_a_cosmetic_mouse_call_changes_nothing(function, screen):
    interrupt(0x33, 4, cx=30, dx=40)
    interrupt(0x33, function, 8, 8, 8)
    assert interrupt(0x33, 3)[2:] == (30, 40)


def test_the_mouses_software_reset_is_a_reset(screen):
    interrupt(0x33, 4, cx=30, dx=40)
    assert interrupt(0x33, 0x21)[:2] == (0xFFFF, 2) and interrupt(0x33, 3)[2:] == (320, 240)


def test_the_palette_is_written_and_read_through_its_ports(screen):
    bgi.outportb(0x3C8, 1)
    for level in 10, 20, 30, 1, 2, 3:
        bgi.outportb(0x3C9, level)
    assert list(bgi.snapshot().palette[1:3]) == [(10, 20, 30), (1, 2, 3)]
    bgi.outportb(0x3C7, 2)
    assert [bgi.inportb(0x3C9) for _ in range(3)] == [1, 2, 3]


def test_the_speaker_is_played_through_its_ports(screen, tones):
    divisor = 1193180 // 440
    for port, value in (0x43, 0xB6), (0x42, divisor & 0xFF), (0x42, divisor >> 8):
        bgi.outportb(port, value)
    bgi.outportb(0x61, bgi.inportb(0x61) | 3)
    assert tones[-1] == 440
    bgi.outportb(0x61, bgi.inportb(0x61) & ~3)
    assert tones[-1] == 0


def test_waiting_for_the_retrace_paces_a_loop(screen):
    def sixty_frames():
        for _ in range(60):
            while bgi.inportb(0x3DA) & 8:
                pass
            while not bgi.inportb(0x3DA) & 8:
                pass

    assert seconds_of(sixty_frames) == pytest.approx(1, abs=0.1)


def test_port_0x60_shows_a_key_go_down_and_up(screen):
    bgi.feed_keys("Left wait:9999")
    assert {0x4B, 0xCB} <= {bgi.inportb(0x60) for _ in range(9)}


def test_a_port_that_we_lack_is_named():
    with pytest.warns(Warning, match="0x378"):
        bgi.outportb(0x378, 1)


def test_a_slow_timer_handler_loses_the_ticks_that_it_overruns():
    now, timer, lengths = [0.0], Timer(0.0), []
    timer.handler = lambda: now.append(now[-1] + 0.08)
    for _ in range(12):
        now.append(start := now[-1] + 0.06)
        timer.serve(lambda: now[-1])
        lengths.append(now[-1] - start)
    assert lengths == pytest.approx([0.08] * 12)


def test_the_video_bios_writes_and_scrolls():
    def column(rows):
        return bgi.gettext(1, 1, 1, rows)[::2]

    interrupt(0x10, 0x0900 | ord("a"), 0x1E, 82)
    assert bgi.gettext(1, 2, 3, 2) == b"a\x1ea\x1e \7" and (bgi.wherex(), bgi.wherey()) == (1, 1)
    interrupt(0x10, 0x0E00 | ord("b"))
    interrupt(0x10, 0x0701, 0x0700, 0, 0x184F)
    assert column(3) == b" ba"
    interrupt(0x10, 0x0602, 0x0700, 0, 0x184F)
    assert column(3) == b"a  "
