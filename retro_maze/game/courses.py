"""How a level or a puzzle begins and ends, and what it earns."""

from datetime import date

from retro_maze.maze.daily import daily_chase_depth, daily_recipe
from retro_maze.maze.levels import LAST_DEPTH, PLANS
from retro_maze.storage.courses import Course, Standing, walk_in

from .persistence import standing_in, store_standing
from .rounds import resume
from .state import Board, Game, Mode, Outcome, Screen
from .themes import LABYRINTH, level_theme

NAME_SECONDS = 1.6
MAPS = {Mode.LEVEL: Screen.LEVELS, Mode.CHASE: Screen.PUZZLES}
ENDINGS = {Mode.LEVEL: Screen.ENDING, Mode.CHASE: Screen.PUZZLES_ENDING}


def course_of(game: Game, mode: Mode) -> Course:
    player = game.player
    return Course("adventures" if mode == Mode.LEVEL else "minotaur", player.adventure, player.name)


def daily_course(game: Game, day: date) -> Course:
    return Course("daily-puzzles", daily_recipe(day).number, game.player.name)


def deepest_open(standing: Standing) -> int:
    finished = [depth for depth, stars in enumerate(standing.stars, 1) if stars]
    return min(max(finished, default=0) + 1, LAST_DEPTH)


def begin_level(game: Game, course: Course, depth: int, day: date | None = None) -> Screen:
    """The one in play is resumed."""
    standing = standing_in(game, course)
    if standing.depth != depth:
        standing = Standing()
    walk = walk_in(course, depth, standing.moves)
    if course.kind == "adventures":
        board = Board(Mode.LEVEL, walk, PLANS[depth - 1].is_dark)
        board.theme, board.in_corridor = level_theme(depth), PLANS[depth - 1].is_corridor
    else:
        board = Board(Mode.CHASE, walk)
        board.theme = LABYRINTH
    board.course, board.depth, board.day = course, depth, day
    board.seconds, board.helped = standing.seconds, standing.helped
    board.name_seconds = 0 if day or walk.log else NAME_SECONDS
    resume(game, board)
    return Screen.PLAY


def begin_daily_puzzle(game: Game, day: date) -> Screen:
    return begin_level(game, daily_course(game, day), daily_chase_depth(day), day)


def screen_after(board: Board) -> Screen:
    """Where Esc leads."""
    if board.mode == Mode.CLASSIC:
        return Screen.MENU
    return Screen.DAILY if board.day else MAPS[board.mode]


def finish_level(game: Game) -> Outcome:
    board = game.board
    game.is_in_play = False
    stars = list(standing_in(game, board.course).stars)
    stars[board.depth - 1] = max(stars[board.depth - 1], sum(board.stars_earned()))
    store_standing(game, board.course, Standing(tuple(stars)))
    return Outcome("stars")
