"""A port that never tests a write, or is cut short, loses none of the user's data."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from retro_maze import bgi, c, cli
from retro_maze.c.losses import DataLossError
from retro_maze.png import encode_png

pytestmark = pytest.mark.filterwarnings("default")
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and limits")

DELETES_A_RECORD = r"""main() { char record[32]; FILE *old = fopen("ALL.DAT", "rb"), *kept = fopen("T", "wb");
    while (fread(record, 32, 1, old))
        fwrite(record, 32, 1, kept);
    fclose(old); fclose(kept);
    %s
    puts("Record deleted"); }"""  # noqa: E501
ASKS_FOR_A_NAME = 'main() { char s[9]; FILE *f = fopen("TOP", "w"); %s }'


def start(source, *flags, **options):
    Path("A.C").write_text(source)
    command = [sys.executable, "-m", "retro_maze", "run", "A.C", *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
    return subprocess.Popen(command, text=True, **pipes | options)


@on_posix
@pytest.mark.parametrize(
    "harm",
    [
        'remove("ALL.DAT"); rename("T", "ALL.DAT");',
        'rename("ALL.DAT", "ALL.BAK");',
        'fopen("ALL.DAT", "wb");',
        'chsize(open("ALL.DAT", O_RDWR), 5);',
        'system("copy T ALL.DAT");',
        'system("del ALL.DAT");',
    ],
)
def test_after_a_refused_write_it_stops_before_any_harm(harm):
    import resource

    Path("ALL.DAT").write_bytes(b"x" * 32000)
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))  # noqa: E731
    printed, said = start(DELETES_A_RECORD % harm, preexec_fn=limit).communicate(timeout=60)
    assert "A.C:3: warning: in main: this machine refused to write T" in said
    assert "A.C:5: error: in main: stopped before it" in said and "deleted" not in printed
    assert Path("ALL.DAT").read_bytes() == b"x" * 32000


def test_a_careful_program_may_throw_its_broken_copy_away(monkeypatch):
    def full(file, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("all").write_text("kept")
    copy = c.fopen("copy", "w")
    c.fputs("half", copy)
    monkeypatch.setattr("retro_maze.c.disk.write_all", full)
    with pytest.warns(RuntimeWarning, match="refused to write copy: No space"):
        assert c.fputs("more", copy) == bgi.EOF
    assert c.remove("copy") == 0
    with pytest.raises(DataLossError):
        c.remove("all")


def test_a_read_only_folder_is_told_at_the_line(monkeypatch, capsys):
    def refuse(path, mode="r", *arguments, **options):
        if mode == "xb":
            raise OSError(errno.EROFS, "Read-only file system")
        return open(path, mode, *arguments, **options)  # noqa: SIM115

    Path("A.C").write_text('main() {\n fputs("1", fopen("TOP", "w"));\n puts("Saved"); }')
    monkeypatch.setattr(Path, "open", refuse)
    assert cli.main(["run", "A.C"]) == 0
    assert "A.C:2: warning: in main: this machine refused to write TOP" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("rest", "left"),
    [
        ("gets(s);", "old"),
        ('return 1 / atoi("0");', "old"),
        ('fputs("n", f); gets(s);', "n"),
        ("fclose(f); gets(s);", ""),
        ("", ""),
        ("exit(0);", ""),
        ('if (fgetc(fopen("TOP", "r")) == EOF && !filelength(fileno(f))) gets(s);', "old"),
    ],
)
@pytest.mark.parametrize("is_ported", [False, True])
def test_old_content_stays_until_a_write_the_close_or_the_end(rest, left, is_ported):
    Path("TOP").write_text("old")
    Path("A.C").write_text(ASKS_FOR_A_NAME % rest)
    cli.main(["port" if is_ported else "run", "A.C"])
    if is_ported:
        subprocess.run([sys.executable, "a.py"], capture_output=True, timeout=60)
    assert Path("TOP").read_text() == left


@pytest.mark.parametrize("pattern", ["*.*", "????????.???", r".\*.* > nul"])
@pytest.mark.parametrize(("keys", "left"), [("n Enter", 2), ("Enter", 2), ("y Enter", 0)])
def test_deleting_everything_asks_first(pattern, keys, left, capsys):
    Path("A.C").touch(), Path("notes.txt").touch()
    bgi.feed_keys(keys)
    c.system(f"del {pattern}")
    assert "Are you sure (Y/N)?" in capsys.readouterr().out and len(os.listdir()) == left


@on_posix
def test_two_runs_that_append_lose_no_line():
    source = r'main() { int n; FILE *f = fopen("LOG", "a"); for (n = 0; n < 20000; n++) fputs("line\n", f); }'  # noqa: E501
    Path("A.C").write_text(source)
    assert cli.main(["port", "A.C"]) == 0
    runs = [subprocess.Popen([sys.executable, "a.py"]) for _ in range(3)]
    assert [run.wait(120) for run in runs] == [0] * 3
    assert Path("LOG").read_bytes() == b"line\r\n" * 60000


def test_a_picture_like_ours_or_an_edited_one_is_not_replaced():
    Path("A.C").write_text("main() {}")
    assert cli.main(["run", "A.C", "--screenshot", "ours.png"]) == 0
    edited = bytearray(Path("ours.png").read_bytes())
    edited[50] ^= 1
    for picture in encode_png(640, bytes(640 * 480), [(0, 0, 0)] * 16), edited:
        Path("mine.png").write_bytes(picture)
        assert cli.main(["run", "A.C", "--screenshot", "mine.png"]) == 1
        assert Path("mine.png").read_bytes() == picture


@on_posix
def test_a_run_that_is_terminated_saves_its_screenshot():
    run = start('main() { puts("on"); for (;;); }', "--screenshot", "out.png")
    assert run.stdout.readline() == "on\n"
    run.terminate()
    run.communicate(timeout=60)
    assert run.returncode == 128 + signal.SIGTERM and Path("out.png").exists()


@pytest.mark.parametrize("typed", ["20 30\n", "20\r\n30"])
def test_piped_input_is_typed_and_has_an_end(typed):
    source = 'main() { int n, t = 0; while (scanf("%d", &n) == 1) t += n; printf("%d", t); }'
    assert start(source, stdin=subprocess.PIPE).communicate(typed, timeout=60) == ("50", "")
