"""What the menu's Continue resumes."""

from collections.abc import Callable
from typing import NamedTuple

from retro_maze.storage.players import last_played

from .days import puzzles_under_way, today
from .language import clock_text, tr
from .modes.adventure import LEVELS
from .modes.classic import resume_unfinished
from .modes.daily import begin_daily_puzzle
from .modes.minotaur import PUZZLES
from .modes.series import begin_level, course_of, next_depth
from .persistence import standing_in
from .state import Game, Screen, Series


class Offer(NamedTuple):
    text: str
    take: Callable[[], Screen]


def last_played_offer(game: Game) -> Offer | None:
    """If that is over, whatever else is unfinished."""
    last = last_played(game.folder, game.player.name)
    offers = {
        "": unfinished_offer(game),
        "adventures": level_offer(game, LEVELS, may_go_on=last == "adventures"),
        "minotaur": level_offer(game, PUZZLES, may_go_on=last == "minotaur"),
        "daily-puzzles": daily_puzzle_offer(game),
    }
    return offers.get(last) or next(filter(None, offers.values()), None)


def unfinished_offer(game: Game) -> Offer | None:
    if not (board := game.unfinished):
        return None
    puzzle = board.walk.puzzle
    number = tr("file", "文件") if puzzle.number is None else f"#{puzzle.number}"
    text = f"{puzzle.size} {number}  {clock_text(board.seconds)}"
    return Offer(text, lambda: resume_unfinished(game, board))


def level_offer(game: Game, series: Series, may_go_on: bool) -> Offer | None:
    """The one in play; or, if it may go on, the first that has not been won."""
    course = course_of(game, series)
    standing = standing_in(game, course)
    depth = next_depth(standing)
    if not standing.depth and (standing.stars[depth - 1] or not may_go_on):
        return None
    return Offer(tr(*series.title).format(depth), lambda: begin_level(game, series, course, depth))


def daily_puzzle_offer(game: Game) -> Offer | None:
    """The one that was played last, or else the latest."""
    if not (days := puzzles_under_way(game)):
        return None
    day = game.chosen_day if game.chosen_day in days else max(days)
    text = (
        tr("Puzzle of the day", "每日一题") if day == today() else tr("Puzzle ", "谜题 ") + str(day)
    )
    return Offer(text, lambda: begin_daily_puzzle(game, day))
