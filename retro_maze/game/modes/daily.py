"""A day's maze and its puzzle. Each is its mode's row, with a place in the calendar."""

from datetime import date

from retro_maze import storage
from retro_maze.maze import Puzzle, Walk
from retro_maze.maze.daily import daily_chase_depth
from retro_maze.storage.courses import Standing

from ..days import daily_course, is_todays, read_diary, result_line, today
from ..language import tr
from ..persistence import tell_problems
from ..state import Board, Game, Mode, Outcome, Screen
from . import classic, series
from .minotaur import CHASE, PUZZLES


def maze_board(game: Game, walk: Walk, day: date | None, is_late: bool) -> Board:
    board = Board(DAILY_MAZE if day else classic.CLASSIC, walk, game.settings.lantern)
    board.day, board.is_late = day, is_late
    return board


def begin_maze(game: Game, puzzle: Puzzle, day: date | None = None) -> Screen:
    """Today's maze counts, however it was come by."""
    day = day or (today() if is_todays(puzzle) else None)
    return classic.begin(game, maze_board(game, Walk(puzzle), day, bool(day and day < today())))


def begin_daily_puzzle(game: Game, day: date) -> Screen:
    game.chosen_day, course = day, daily_course(game, day)
    screen = series.begin_level(game, DAILY_PUZZLES, course, daily_chase_depth(day), day < today())
    game.board.day, game.board.look.name_seconds = day, 0
    return screen


def day_of(game: Game) -> date:
    return game.board.day or today()


def cost_of_help(game: Game) -> str:
    cost = tr("The day's time will be marked as helped.", "这一天的用时将注明已用提示。")
    return classic.cost_of_help(game) or (
        "" if read_diary(game).day_of(day_of(game)).maze else cost
    )


def finish_maze(game: Game) -> Outcome:
    board, day, outcome = game.board, day_of(game), classic.CLASSIC.finish(game)
    if not board.walk.puzzle.has_usual_ends:
        return outcome
    if not read_diary(game).day_of(day).maze:
        win = storage.DailyWin(day, game.player.name, board.seconds, board.helped, board.is_late)
        storage.add_daily_win(game.folder, win)
        tell_problems(game)
    return with_the_days_result(game, outcome)


def finish_puzzle(game: Game) -> Outcome:
    board = game.board
    won = Standing(late=board.is_late, won_in=board.walk.steps, won_helped=board.helped)
    return with_the_days_result(game, series.finish(game, won))


def with_the_days_result(game: Game, outcome: Outcome) -> Outcome:
    diary = read_diary(game)
    game.shared = result_line(diary.day_of(day_of(game)))
    return outcome._replace(run_of_days=diary.run)


def to_calendar(game: Game) -> Screen:
    game.chosen_day = day_of(game)
    return Screen.DAILY


def on_to_puzzle(game: Game) -> Screen:
    is_won = read_diary(game).day_of(day_of(game)).puzzle
    return to_calendar(game) if is_won else begin_daily_puzzle(game, day_of(game))


def of_a_day(mode: Mode, english: str, chinese: str) -> Mode:
    return mode._replace(
        title=lambda game: (f"{tr(english, chinese)} {day_of(game)}", classic.states_of(game)),
        esc_does=("Back", "返回"),
        enter_does=("Go", "继续"),
        go_back=to_calendar,
    )


DAILY_MAZE = of_a_day(classic.CLASSIC, "Maze of the day", "每日迷宫")._replace(
    cost_of_help=cost_of_help,
    finish=finish_maze,
    go_on=on_to_puzzle,
    play_again=lambda game: begin_maze(game, game.board.walk.puzzle, game.board.day),
)
DAILY_PUZZLES = PUZZLES._replace(
    mode=of_a_day(CHASE, "Puzzle of the day", "每日一题")._replace(
        finish=finish_puzzle,
        go_on=to_calendar,
        play_again=lambda game: begin_daily_puzzle(game, day_of(game)),
    )
)
