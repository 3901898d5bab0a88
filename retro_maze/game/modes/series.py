"""What levels and puzzles share: how one begins, is saved and ends, and which are open."""

from retro_maze.maze import Puzzle, Walk
from retro_maze.maze.levels import LAST_DEPTH
from retro_maze.maze.quest import MOST_STARS
from retro_maze.storage.courses import Course, Standing, course_file, walk_in

from ..language import tr
from ..persistence import standing_in, store_standing
from ..rounds import resume
from ..state import Board, Game, Outcome, Screen, Series

NAME_SECONDS = 1.6


def course_of(game: Game, series: Series) -> Course:
    return Course(series.kind, game.player.adventure, game.player.name)


def deepest_won(standing: Standing) -> int:
    return max((depth for depth, stars in enumerate(standing.stars, 1) if stars), default=0)


def next_depth(standing: Standing) -> int:
    """The one in play, or else the one after the deepest that is won."""
    return standing.depth or min(deepest_won(standing) + 1, LAST_DEPTH)


def deepest_open(series: Series, standing: Standing) -> int:
    return min(deepest_won(standing) + series.open_ahead, LAST_DEPTH)


def begin_level(
    game: Game, series: Series, course: Course, depth: int, is_late: bool = False
) -> Screen:
    """The one in play is resumed."""
    standing = standing_in(game, course)
    if standing.depth != depth:
        standing = Standing(depth=depth, late=is_late)
    return resume(game, board_of(series, course, standing))


def stored_board(game: Game, own: Board) -> Board | None:
    standing = standing_in(game, own.course)
    if not standing.depth:
        return None
    board = board_of(own.series, own.course, standing)
    board.day = own.day
    return board


def file(game: Game) -> str:
    return course_file(game.board.course)


def board_of(series: Series, course: Course, standing: Standing) -> Board:
    board = Board(series.mode, walk_in(course, standing.depth, standing.moves))
    board.series, board.course, board.depth = series, course, standing.depth
    board.seconds, board.helped, board.is_late = standing.seconds, standing.helped, standing.late
    board.look.theme = series.theme(board.depth)
    board.look.name_seconds = 0 if board.walk.log else NAME_SECONDS
    series.set_up(board)
    return board


def fresh_walk(board: Board, _: Puzzle) -> Walk:
    return walk_in(board.course, board.depth)


def save(game: Game, board: Board) -> None:
    standing = Standing(standing_in(game, board.course).stars)
    if (board.walk.log or board.helped) and not board.walk.is_won:
        state = board.depth, board.walk.log, board.seconds, board.helped, board.is_late
        standing = Standing(standing.stars, *state)
    store_standing(game, board.course, standing)


def cost_of_help(game: Game) -> str:
    if standing_in(game, game.board.course).stars[game.board.depth - 1] == MOST_STARS:
        return ""
    return tr("It costs a star.", "这会失去一颗星。")


def title(game: Game) -> tuple[str, str]:
    board = game.board
    _, idea = board.series.stories()[board.depth - 1]
    return tr(*board.series.title).format(board.depth), idea


def finish(game: Game, won: Standing = Standing()) -> Outcome:  # noqa: B008
    board = game.board
    game.is_in_play = False
    stars = list(standing_in(game, board.course).stars)
    earned = sum(star.is_earned for star in board.mode.stars(board))
    stars[board.depth - 1] = max(stars[board.depth - 1], earned)
    store_standing(game, board.course, won._replace(stars=tuple(stars)))
    return Outcome("stars")


def go_on(game: Game) -> Screen:
    board = game.board
    if board.depth == LAST_DEPTH:
        return board.series.ending
    return begin_level(game, board.series, board.course, board.depth + 1)


def play_again(game: Game) -> Screen:
    board = game.board
    return begin_level(game, board.series, board.course, board.depth)


def go_back(game: Game) -> Screen:
    return game.board.series.map
