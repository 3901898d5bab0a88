import time

import pytest


@pytest.fixture(autouse=True)
def same_every_time(monkeypatch):
    """Only a script's waits move the clock, the dice start alike, and the date stands still."""
    monkeypatch.setattr("retro_maze.bgi.host.headless.perf_counter", lambda: 1000.0)
    monkeypatch.setattr("retro_maze.cli.randomize", lambda: None)
    set_date(monkeypatch, 2026, 3, 14)


def set_date(monkeypatch, year, month, day):
    noon = time.struct_time((year, month, day, 12, 0, 0, 0, 1, 0))
    monkeypatch.setattr(time, "localtime", lambda *_: noon)


@pytest.fixture
def on_day(monkeypatch):
    return lambda *date: set_date(monkeypatch, *date)
