"""Checking a page's backup before it is loaded, and saying in a player's words what it replaces."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from retro_maze.storage import Folder
from retro_maze.storage.player import player_of
from retro_maze.storage.survey import open_everything

from .language import tr


def damaged_in(files: dict[str, bytes]) -> list[str]:
    with TemporaryDirectory() as scratch:
        folder = Folder(Path(scratch))
        for name, data in files.items():
            (folder.path / name).parent.mkdir(parents=True, exist_ok=True)
            (folder.path / name).write_bytes(data)
        open_everything(folder)
    return in_words([problem.file.partition(".damaged")[0] for problem in folder.problems])


def in_words(files: list[str]) -> list[str]:
    return list(dict.fromkeys(map(_words_for, files)))


def _words_for(file: str) -> str:
    unfinished = tr("the unfinished maze", "未完成的迷宫")
    players = tr("who played what last", "最近的玩家和玩法")
    kinds = {
        "settings.json": tr("the settings", "设置"),
        "game.json": unfinished,
        "games": unfinished,
        "adventures": tr("the adventure's level in play", "探险中正在玩的关卡"),
        "minotaur": tr("the Minotaur's puzzle in play", "正在玩的牛头怪谜题"),
        "daily-puzzles": tr("a puzzle of the day", "每日一题"),
        "daily": tr("a win in a maze of the day", "每日迷宫的成绩"),
        "results": tr("a result in the ranking", "排行榜的成绩"),
    }
    kind = file.partition("/")[0]
    owned = re.fullmatch(r"(?:games/|[a-z-]+/\d+-)((?:[0-9a-f]{2})+)\.json", file)
    owner = f" ({player_of(owned[1])})" if owned else ""
    return kinds.get(kind, players) + owner
