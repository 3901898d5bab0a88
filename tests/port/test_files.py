"""A port's files: no DOS path harms the file of another, and nothing is lost without a word."""

import errno
import os
import sys
from pathlib import Path

import pytest
from translating import output_of

from retro_maze import bgi, c
from retro_maze.bgi import packed
from retro_maze.build.program import data_files

ELSEWHERE = [r"A:\PUPIL.DAT", r"C:\BACKUP\PUPIL.DAT", r"C:\PUPIL.DAT", r"\PUPIL.DAT", "B:PUPIL.DAT"]
ELSEWHERE += [r"..\PUPIL.DAT", r"..\..\PUPIL.DAT", "/etc/pupil.dat"]


def write(name, text="x", mode="w"):
    file = c.fopen(name, mode)
    return file is not None and c.fputs(text, file) >= 0 and c.fclose(file) == 0


def read(name, mode="r"):
    file, buffer = c.fopen(name, mode), c.chars("", 99)
    return file and (c.fread(buffer, 1, 98, file), str(buffer))[1]


@pytest.fixture
def data(tmp_path, monkeypatch):
    """As if packed with --data."""
    (tmp_path / "packed" / "LEVELS").mkdir(parents=True)
    (tmp_path / "packed" / "LIST.DAT").write_text("ann bo")
    (tmp_path / "packed" / "LEVELS" / "ONE.MAP").write_text("map")
    monkeypatch.setattr(packed, "folders", [tmp_path / "packed"])
    return tmp_path / "packed"


@pytest.mark.parametrize("name", ELSEWHERE)
@pytest.mark.parametrize("mode", ["w", "a", "r+"])
def test_a_backup_leaves_its_original(name, mode):
    Path("pupil.dat").write_text("old")
    assert write(name, "new", mode)
    assert Path("pupil.dat").read_text() == "old"
    assert read(name) == ("oldnew" if mode == "a" else "new")


def test_each_path_keeps_its_own_file_under_the_current_folder(tmp_path):
    os.mkdir("BACKUP")
    names = [
        *ELSEWHERE[:3],
        *ELSEWHERE[4:],
        "PUPIL.DAT",
        r"BACKUP\PUPIL.DAT",
        r"A:\BACKUP\PUPIL.DAT",
    ]
    assert all(write(name, name) for name in names)
    assert [read(name) for name in names] == names
    assert len(list(Path().rglob("*.[Dd][Aa][Tt]"))) == len(names)
    assert not write(r"drive-A\PUPIL.DAT") and os.listdir(tmp_path) == ["work"]


def test_removing_or_renaming_by_another_path_leaves_the_file():
    Path("notes.txt").write_text("kept")
    assert c.remove(r"C:\OLD\NOTES.TXT") == c.rename(r"A:\NOTES.TXT", "moved.txt") == 0
    assert (read(r"C:\OLD\NOTES.TXT"), read(r"A:\NOTES.TXT")) == (None, None)
    assert read("notes.txt") == read("moved.txt") == "kept"


def test_a_restore_from_a_backup_that_was_never_made_loses_nothing():
    Path("pupil.dat").write_text("all")
    backup, buffer = c.fopen(r"A:\PUPIL.DAT", "rb"), c.chars("", 9)
    original = c.fopen("PUPIL.DAT", "wb")
    c.fwrite(buffer, 1, c.fread(buffer, 1, 8, backup), original)
    assert Path("pupil.dat").read_text() == "all"


@pytest.mark.parametrize("stored", ["TC/BIN/BEST.DAT", "best.dat"])
def test_what_earlier_releases_stored_is_read_replaced_and_removed(stored):
    Path(stored).parent.mkdir(parents=True, exist_ok=True)
    Path(stored).write_text("7")
    assert read(r"C:\TC\BIN\BEST.DAT") == "7"
    assert write(r"C:\TC\BIN\TEMP.DAT", "8") and c.remove(r"C:\TC\BIN\BEST.DAT") == 0
    assert c.rename(r"C:\TC\BIN\TEMP.DAT", r"C:\TC\BIN\BEST.DAT") == 0
    assert read(r"C:\TC\BIN\BEST.DAT") == "8"


def test_a_long_name_is_cut_unless_it_is_already_there():
    Path("HIGHSCOR.DAT").write_text("old")
    Path("students1.dat").write_text("long")
    assert write("highscores.dat", "+", "a") and Path("HIGHSCOR.DAT").read_text() == "old+"
    assert write("students2.dat", "other") and read("students1.dat") == "long"
    assert sorted(os.listdir()) == ["HIGHSCOR.DAT", "students.dat", "students1.dat"]


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges")
def test_no_link_leads_out(tmp_path):
    (tmp_path / "outside").write_text("kept")
    os.symlink(tmp_path, "out")
    assert not any(map(write, [r"out\outside", "PRN.TXT", "a\tb", "", ".hidden"]))
    assert c.remove("out/outside") == -1 and read(r"C:\out\outside") is None
    assert (tmp_path / "outside").read_text() == "kept"


def test_appending_reads_from_the_start():
    write("a.dat", "abc")
    handle, buffer = c.open_file("a.dat", c.O_RDWR | c.O_APPEND), c.chars("", 9)
    assert read("a.dat", "a+") == read("a.dat", "ab+") == "abc"
    assert c.read_file(handle, buffer, 2) == 2 and c.write_file(handle, "d", 1) == 1
    assert read("a.dat") == "abcd"


def test_a_seek_clears_the_end_of_the_file():
    write("a.dat")
    file = c.fopen("a.dat", "r")
    assert [c.fgetc(file), c.fgetc(file), bool(c.feof(file))] == [ord("x"), bgi.EOF, True]
    assert c.fseek(file, 0, c.SEEK_SET) == c.feof(file) == 0


def test_opening_an_open_stream_leaves_the_file():
    write("a.dat", "kept")
    stream = c.fstream("a.dat", c.ios.in_)
    stream.open("a.dat", c.ios.out)
    assert stream.fail() and read("a.dat") == "kept"


def test_a_file_may_be_renamed_or_removed_while_it_is_open():
    write("old.dat", "ab")
    reader, writer = c.fopen("old.dat", "r"), c.fopen("temp.dat", "w")
    assert c.remove("old.dat") == c.rename("temp.dat", "old.dat") == 0
    c.fputc(c.fgetc(reader), writer)
    assert os.listdir() == ["old.dat"] and read("old.dat") == "a"


@pytest.mark.filterwarnings("ignore:this machine refused")
def test_a_full_disk_reaches_the_program(monkeypatch):
    def full(file, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    file, stream, handle = c.fopen("a", "wb"), c.ofstream("b"), c.creat("c")
    monkeypatch.setattr("retro_maze.c.disk.write_all", full)
    assert (c.fwrite("ab", 2, 1, file), bool(c.ferror(file)), c.fclose(file)) == (0, True, bgi.EOF)
    assert not stream << "ab" and c.write_file(handle, "ab", 2) == -1
    stream.close()
    assert stream.fail()


def test_a_packed_file_can_be_replaced_removed_and_renamed(data):
    assert write("temp.dat", "bo") and c.remove("list.dat") == 0 and read("list.dat") is None
    assert c.rename("temp.dat", "list.dat") == 0 and read("list.dat") == "bo"
    assert c.remove("list.dat") == 0 and c.access("list.dat") == -1
    assert packed.packed_file(Path("list.dat")) is None
    assert c.rename(r"levels\one.map", r"levels\two.map") == 0
    assert (read(r"levels\one.map"), read(r"levels\two.map")) == (None, "map")
    assert (data / "LIST.DAT").read_text() == "ann bo"


def test_packed_data_keeps_its_folder(data):
    for given in data / "LEVELS", data / "LEVELS" / "ONE.MAP":
        assert list(data_files([given], data)) == [Path("LEVELS/ONE.MAP")]


def test_doss_commands_keep_to_the_same_rule():
    write("list.txt", "kept")
    assert c.system(r"del A:\LIST.TXT") == c.system("copy list.txt list.txt") == 0
    assert c.system(r"copy list.txt A:") == c.system("del *.txt") == 0
    assert (read("list.txt"), read(r"A:\LIST.TXT")) == (None, "kept")


def test_no_other_program_is_started():
    bgi.feed_keys("a")
    bgi.printf("old")
    assert c.system("CLS") == c.system("pause") == 0
    assert bgi.gettext(1, 1, 5, 1)[::2] == b"Press"
    with pytest.warns(RuntimeWarning, match="was not run"):
        assert c.system("touch made") == 0
    assert os.listdir() == []


def test_the_environment_is_not_the_machines(monkeypatch):
    monkeypatch.setenv("SECRET", "1")
    assert c.getenv("SECRET") is None and str(Path.cwd()).upper() not in c.getcwd(None)


def test_f6_ends_the_input_until_it_is_rewound():
    source = 'main() { int n = 0; while (getchar() != EOF) n++; rewind(stdin); printf("%d%c", n, getchar()); }'  # noqa: E501
    assert output_of(source, keys="a Enter b F6 Enter z Enter") == "3z"
