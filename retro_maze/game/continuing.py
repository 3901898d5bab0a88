"""What the menu's Continue resumes."""

from collections.abc import Callable
from typing import NamedTuple

from retro_maze.storage.players import last_played

from .courses import begin_daily_puzzle, begin_level, course_of, daily_course, deepest_open
from .days import today
from .language import clock_text, tr
from .persistence import standing_in
from .rounds import resume
from .state import Game, Mode, Screen
from .story import level_title


class Offer(NamedTuple):
    text: str
    take: Callable[[], Screen]


def last_played_offer(game: Game) -> Offer | None:
    """If that is over, whatever else is unfinished."""
    last = last_played(game.folder, game.player.name)
    offers = {
        "": unfinished_offer(game),
        "adventures": level_offer(game, Mode.LEVEL, may_go_on=last == "adventures"),
        "minotaur": level_offer(game, Mode.CHASE, may_go_on=last == "minotaur"),
        "daily-puzzles": daily_puzzle_offer(game),
    }
    return offers.get(last) or next(filter(None, offers.values()), None)


def unfinished_offer(game: Game) -> Offer | None:
    if not (board := game.unfinished):
        return None

    def take() -> Screen:
        resume(game, board)
        return Screen.PLAY

    puzzle = board.walk.puzzle
    number = tr("file", "文件") if puzzle.number is None else f"#{puzzle.number}"
    return Offer(f"{puzzle.size} {number}  {clock_text(board.seconds)}", take)


def level_offer(game: Game, mode: Mode, may_go_on: bool) -> Offer | None:
    """The one in play; or, if it may go on, the first that has not been won."""
    course = course_of(game, mode)
    standing = standing_in(game, course)
    depth = standing.depth or deepest_open(standing)
    if not standing.depth and (standing.stars[depth - 1] or not may_go_on):
        return None
    return Offer(level_title(mode, depth), lambda: begin_level(game, course, depth))


def daily_puzzle_offer(game: Game) -> Offer | None:
    day = today()
    if not standing_in(game, daily_course(game, day)).depth:
        return None
    return Offer(tr("Puzzle of the day", "每日一题"), lambda: begin_daily_puzzle(game, day))
