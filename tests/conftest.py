import pytest
from desktop import open_desktop

from retro_maze import bgi, c
from retro_maze.bgi.machine import machine
from retro_maze.c import paths, std
from retro_maze.c.disk import disk


def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="write the reference pictures afresh")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test runs headless on a PC just started, in English, in empty folders of its own."""
    monkeypatch.setenv("RETRO_MAZE_HEADLESS", "1")
    monkeypatch.setenv("RETRO_MAZE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("RETRO_MAZE_SCALE", "")
    monkeypatch.delenv("RETRO_MAZE_KEYS", raising=False)
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    machine.power_on()
    c.use_chinese(False)
    c.cout.__init__(c.cout.channel, c.ios.skipws | c.ios.unitbuf)
    c.cin.sync()
    c.cin.__init__(c.cin.channel)
    std.cout.__init__(std.cout.channel)
    std.cin.sync()
    std.cin.__init__(std.cin.channel)
    disk.__init__()
    paths.projects.clear()
    return tmp_path / "home"


@pytest.fixture
def screen():
    bgi.initgraph()


@pytest.fixture
def desktop(tmp_path):
    with open_desktop(tmp_path) as opened:
        yield opened
