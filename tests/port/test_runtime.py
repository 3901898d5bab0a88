"""retro_maze.c, as a hand port uses it."""

import os
import sys
from pathlib import Path

import pytest

from retro_maze import bgi, c


def write(name, text="x"):
    file = c.fopen(name, "w")
    return file is not None and c.fputs(text, file) == c.fclose(file) == 0


@pytest.mark.parametrize(
    ("name", "lands"),
    [
        (r"C:\TC\BIN\SCORE.DAT", "TC/BIN/SCORE.DAT"),
        (r"..\..\up", "up"),
        ("/etc/x", "etc/x"),
        ("A:B", "B"),
    ],
)
def test_every_path_lands_under_the_current_folder(name, lands):
    assert write(name, "1\n")
    assert Path(lands).read_bytes() == b"1\r\n"


def test_a_full_path_finds_the_file_beside_the_program():
    Path("level.dat").write_bytes(b"a\r\nb\x1ac")
    file = c.fopen(r"D:\GAMES\LEVEL.DAT", "r")
    assert [c.fgetc(file) for _ in range(4)] == [97, 10, 98, bgi.EOF]


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges")
def test_no_link_or_device_leads_out(tmp_path):
    (tmp_path / "outside").write_text("kept")
    os.symlink(tmp_path, "out")
    assert not any(map(write, [r"out\outside", "con", "PRN.TXT", "a\tb", ""]))
    assert c.remove("out/outside") == -1 and (tmp_path / "outside").read_text() == "kept"


def test_an_old_score_file_opens():
    class score(c.Struct):
        name: c.Array = c.field(c.char, 4)
        points: c.long = 0
        level: int = 0

    Path("HI.DAT").write_bytes(b"Ann\0\xa0\x86\x01\0\xff\xff")
    best = score()
    assert c.fread(best, c.sizeof(score), 1, c.fopen("hi.dat", "rb")) == 1
    assert (c.text(best.name), best.points, best.level) == ("Ann", 100_000, -1)


def test_files_by_number_and_our_chinese_font():
    handle, glyph = c.open_file("HZK16", c.O_RDONLY | c.O_BINARY), c.array(c.unsigned_char, 32)
    assert c.lseek(handle, 32 * (94 * 49 + 26), c.SEEK_SET) > 0  # 一, one stroke across
    assert c.read_file(handle, glyph, 32) == 32 and c.filelength(handle) > 250_000
    assert 0xFF in list(glyph) and sum(map(bool, glyph)) < 5
    assert (c.close_file(handle), c.close_file(handle), c.open_file("none", c.O_RDONLY)) == (
        0,
        -1,
        -1,
    )


def test_system_runs_nothing():
    bgi.feed_keys("a")
    bgi.printf("old")
    assert c.system("CLS") == c.system("pause") == 0
    assert bgi.gettext(1, 1, 5, 1)[::2] == b"Press"
    with pytest.warns(RuntimeWarning, match="was not run"):
        assert c.system("mkdir made") == -1
    assert os.listdir() == []


def test_time_follows_a_headless_delay():
    bgi.feed_keys([])
    start = c.time()
    bgi.sleep(100)
    assert c.difftime(c.time(), start) in (100, 101, 102)
    assert c.ctime(start)[-5:-1] == str(c.localtime(start).tm_year + 1900)


def test_an_array_wraps_what_is_stored_in_it():
    numbers = c.array(int, 3, values=[32767, 32768, -32769])
    assert list(numbers) == [32767, -32768, 32767]


def test_exit_gives_its_status():
    with pytest.raises(SystemExit, match="^255$"):
        c.exit(-1)
