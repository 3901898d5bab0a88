"""The one-file executables. Slow, so .ci/run asks for this file by name."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from desktop import paint_a_picture, wait_until
from helpers import DATA, ROOT, SMALL, shows, winning_keys

BUILD = [sys.executable, "-m", "retro_maze", "build"]
NO_PYTHON = {"PATH": "/nowhere", "PYTHONPATH": "", "LD_LIBRARY_PATH": ""}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build")
    subprocess.run(BUILD, cwd=folder, check=True)
    return folder / "dist" / "retro-maze"


@pytest.fixture
def game(built):
    """Alone in the empty working folder."""
    return Path(shutil.copy(built, ".")).absolute()


def start(desktop, *command, until):
    program = desktop.start(*command, **NO_PYTHON)
    wait_until(lambda: shows(until, desktop.pixels()))
    desktop.focus()
    return program


def test_it_is_small_and_carries_the_notices(built):
    assert built.stat().st_size <= 25_000_000
    printed = subprocess.check_output([built, "--licenses"], env=NO_PYTHON)
    assert printed.strip() == built.with_name("retro-maze-notices.txt").read_bytes().strip()
    for holder in b"Python Software Foundation", b"Sam Lantinga", b"Hershey", b"PyInstaller":
        assert holder in printed


def test_it_saves_resumes_wins_and_exports(game, desktop):
    way = winning_keys()
    program = start(desktop, game, *SMALL.split(), until="Steps")
    desktop.press(*way[:3], "F2", "Return", "Escape", "Escape")
    assert program.wait(30) == 0
    assert Path("maze-6x4-1.png").exists()

    program = start(desktop, game, "play", until="Steps")
    desktop.press(*way[3:])
    wait_until(lambda: shows("Win!", desktop.pixels()))
    desktop.press("Escape", "Escape")
    assert (program.communicate(timeout=30), program.returncode) == (("", ""), 0)
    assert desktop.start(game, "scores", **NO_PYTHON).communicate()[0].startswith("6x4")
    assert desktop.start(game, "export", "m.svg", **NO_PYTHON).wait(30) == 0
    assert desktop.start(game, "export", "--title", "迷", "m.pdf", **NO_PYTHON).wait(30) == 0
    assert Path("m.svg").read_text().startswith("<svg")


def test_it_reads_gbk_and_runs_c(game):
    Path("m.txt").write_bytes("迷宫数组\n31\n20\n".encode("gbk"))
    assert b"2 steps" in subprocess.check_output([game, "solve", "m.txt"], env=NO_PYTHON)
    Path("a.c").write_bytes('main() { printf("迷宫 %d", 200 * 200); }'.encode("gbk"))
    printed = subprocess.check_output([game, "run", "a.c"])
    assert printed.decode() == "迷宫 -25536"


def test_todays_cpp_is_run_and_packaged(game):
    source = (
        "#include <bits/stdc++.h>\nint main() { std::vector<int> v{200}; std::cout << v[0] * 200; }"
    )
    Path("lab.cpp").write_text(source)
    subprocess.run([*BUILD, "lab.cpp"], check=True)
    for command in [game, "run", "lab.cpp"], ["dist/lab"]:
        assert subprocess.check_output(command) == b"40000"


def test_a_fault_in_a_packaged_c_program_names_its_line():
    Path("mean.c").write_text('int n;\nmain() {\n    printf("%d", 7 / n);\n}\n')
    subprocess.run([*BUILD, "mean.c"], check=True)
    finished = subprocess.run("dist/mean", capture_output=True, text=True)
    assert finished.stderr.startswith("mean.c:3: error: in main: a division by zero")
    assert finished.returncode == 1 and "Traceback" not in finished.stderr


def test_it_runs_the_demo(game, desktop):
    program = start(desktop, game, "demo", "--lang", "zh", until="1/12")
    desktop.press(*["Right"] * 12)
    assert (program.communicate(timeout=30), program.returncode) == (("", ""), 0)


def test_a_port_is_packaged_too(desktop):
    subprocess.run([*BUILD, ROOT / "resources/examples/maze.py"], check=True)
    start(desktop, "dist/maze", "7", until="Space:Solve")
    desktop.press(*winning_keys(30, 26, 7))
    assert wait_until(lambda: shows("You Win!", desktop.pixels()))


def test_the_paint_twin_is_packaged_too(desktop):
    subprocess.run([*BUILD, ROOT / "resources/examples/paint.py"], check=True)
    paint_a_picture(desktop, desktop.start("dist/paint", **NO_PYTHON))


def test_a_port_takes_its_data_and_fonts_along():
    shutil.copytree(DATA / "fonts", "source/fonts")
    Path("source/MAP.DAT").write_text("packed")
    Path("source/port.py").write_text(
        "from retro_maze.bgi import *\n"
        "initgraph(DETECT, 0, 'fonts'); settextstyle(TRIPLEX_FONT, 0, 4)\n"
        "print(textwidth('C quay'), open('MAP.DAT').read()); open('MAP.DAT', 'w').write('own')"
    )
    options = ["--data", "source/fonts", "source/MAP.DAT", "--name", "mine"]
    icon = ["--icon", ROOT / "resources/packaging/icon.png"]
    subprocess.run([*BUILD, "source/port.py", *options, *icon], check=True)
    shutil.rmtree("source")
    runs = [subprocess.run("dist/mine", capture_output=True, text=True) for _ in range(2)]
    assert [run.stdout + run.stderr for run in runs] == ["110 packed\n", "110 own\n"]


def test_a_packaged_port_ends_and_opens_its_data_as_it_did_before():
    for name in "SCORE.DAT", "LOG.TXT", "MAP.DAT":
        Path("source", name).parent.mkdir(exist_ok=True)
        Path("source", name).write_text("packed")
    Path("source/port.py").write_text(
        "import PIL\n"
        "log = open('LOG.TXT', 'a+'); log.write('!'); log.seek(0)\n"
        "print(open('SCORE.DAT', 'r+').read(), log.read(), open('map.dat').read()); exit(0)"
    )
    data = ["--data", *Path("source").glob("*.[DT]*")]
    command = [sys.executable, "-m", "retro_maze", "build", "source/port.py", *data]
    assert (
        "pathex" not in subprocess.run(command, check=True, capture_output=True, text=True).stderr
    )
    finished = subprocess.run("dist/port", capture_output=True, text=True)
    assert (finished.stdout + finished.stderr, finished.returncode) == (
        "packed packed! packed\n",
        0,
    )
    notices = Path("dist/port-notices.txt").read_text("utf-8").lower()
    assert "pillow" in notices and "unicode license v3" in notices


def test_a_c_program_is_packaged_in_one_step(desktop):
    subprocess.run([*BUILD, ROOT / "resources/examples/maze.c"], check=True)
    start(desktop, "dist/maze", "7", until="Space:Solve")
    desktop.press(*winning_keys(30, 26, 7))
    assert wait_until(lambda: shows("You Win!", desktop.pixels()))


@pytest.mark.parametrize(
    "flags", ["--data lost.dat", "--icon words.txt", "--name a/b", "words.txt"]
)
def test_the_builder_names_a_mistake(flags):
    Path("words.txt").write_text("not a program")
    finished = subprocess.run([*BUILD, *flags.split()], capture_output=True, text=True)
    (line,) = finished.stderr.splitlines()
    assert flags.split()[-1] in line and finished.returncode == 1
