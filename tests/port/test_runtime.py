"""retro_maze.c, as a hand port uses it."""

import operator
from itertools import product
from pathlib import Path

import pytest
from translating import output_of

from retro_maze import bgi, c


def test_a_full_path_finds_the_file_beside_the_program():
    Path("level.dat").write_bytes(b"a\r\nb\x1ac")
    file = c.fopen(r"D:\GAMES\LEVEL.DAT", "r")
    assert [c.fgetc(file) for _ in range(4)] == [97, 10, 98, bgi.EOF]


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


def test_a_checked_list_follows_an_arrays_rules():
    grid = [[1, 2, 3], [4, 5, 6]]
    c.checked(grid)[0][4] = 9
    assert grid == [[1, 2, 3], [4, 9, 6]] and c.checked(grid)[1][-1] == 3
    with pytest.warns(c.StrayIndexWarning):
        c.checked(grid)[1][3] = 7
        assert c.checked(grid)[0][-1] == c.checked(grid[0])[3] == 0
        assert c.checked(grid)[2][0] == 7
    assert grid == [[1, 2, 3], [4, 9, 6]]


@pytest.mark.parametrize(("hour", "shown"), [(0, "12"), (12, "12"), (13, "01")])
def test_the_twelve_hour_clock_has_no_zero(hour, shown):
    source = f'main() {{ char s[9]; struct tm t = {{0, 0, {hour}}}; strftime(s, 9, "%I", &t); printf(s); }}'  # noqa: E501
    assert output_of(source) == shown


@pytest.mark.parametrize("operate", [operator.add, operator.sub, operator.mul, operator.truediv])
def test_an_80_bit_zero_has_the_sign_of_a_doubles(operate):
    for one, other in product([0.0, -0.0, 0, 3.0, -3.0], repeat=2):
        if other or operate is not operator.truediv:
            wanted = operate(float(one), float(other))
            assert repr(operate(c.long_double(one), other)) == repr(wanted)
            assert repr(-operate(one, c.long_double(other))) == repr(-wanted)
