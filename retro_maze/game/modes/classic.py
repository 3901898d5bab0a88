"""The classic maze: one unfinished round is kept, and wins are ranked."""

from retro_maze import storage
from retro_maze.maze import Puzzle, Recipe, Walk
from retro_maze.storage.saved_game import round_file

from ..draw.help import walking_keys
from ..draw.panel import draw_maze_gauges, view_button
from ..draw.widgets import Hint
from ..keys import *
from ..language import keyed, tr
from ..persistence import say
from ..rounds import request_any_maze, resume
from ..state import Board, Game, Mode, Screen
from ..wins import finish_round, has_won_before


def begin(game: Game, board: Board) -> Screen:
    old = None if game.has_given_up_unfinished else game.unfinished
    if old and old.walk.puzzle == board.walk.puzzle:
        return resume_unfinished(game, old, says_so=True)
    board.helped = storage.was_shown(game.folder, board.walk.puzzle, game.player.name)
    if old and old.walk.log:
        english = "Your first step here replaces the unfinished game."
        say(game, tr(english, "移动第一步后，上次未完成的一局将被替换。"))
    else:
        game.unfinished = board
    return resume(game, board)


def resume_unfinished(game: Game, board: Board, says_so: bool = False) -> Screen:
    if says_so and board.walk.log:
        advice = keyed(tr(" Home starts again.", "按 Home 从头再走。"), "")
        say(game, tr("Resumed.", "继续上次的进度。") + advice)
    board.look.lantern = game.settings.lantern
    return resume(game, board)


def is_made_by(recipe: Recipe, puzzle: Puzzle) -> bool:
    maze = puzzle.maze
    is_same_size = (recipe.width, recipe.height) == (maze.width, maze.height)
    return is_same_size and recipe.puzzle(recipe.maze or maze) == puzzle


def save(game: Game, board: Board) -> None:
    if board.walk.log:  # A maze that is only looked at does not replace the unfinished round.
        game.unfinished = board
    if game.unfinished is board:
        state = board.walk, board.seconds, board.helped, board.by_lantern, board.day, board.is_late
        storage.save_round(game.folder, storage.SavedRound(*state), game.player.name)


def cost_of_help(game: Game) -> str:
    can_rank = game.board.walk.puzzle.number is not None and not has_won_before(game)
    return tr("This maze will never rank.", "这个迷宫将不再计成绩。") if can_rank else ""


def note_help(game: Game, board: Board) -> None:
    storage.mark_shown(game.folder, board.walk.puzzle, game.player.name)


def states_of(game: Game) -> str:
    board = game.board
    states = {
        tr("Late", "补玩"): board.is_late,
        tr("Helped", "已用提示"): board.helped,
        tr("Muted", "静音"): game.settings.muted,
    }
    return "  ".join(word for word, is_so in states.items() if is_so)


def go_on(game: Game) -> Screen:
    maze = game.board.walk.puzzle.maze
    return request_any_maze(game, maze.width, maze.height)


def keys() -> list[Hint]:
    unranked = tr(" (it will not rank)", "（不再计成绩）")
    typing = tr("Type in a friend's maze, or any size", "自定义迷宫：朋友的，或任意大小")
    return [
        *walking_keys(),
        Hint("H", tr("Hint: the next few cells", "提示下面几步") + unranked, VK_H),
        Hint("Space", tr("Show or hide the solution", "显示或隐藏答案") + unranked, VK_SPACE),
        Hint("T", tr("Lantern: show only what you have seen", "灯笼：只显示见过的地方"), VK_T),
        Hint("Enter", tr("New maze", "新迷宫"), VK_ENTER),
        Hint("N", typing, VK_N),
        Hint("E", tr("Put the entrance and exit on any cells", "把入口和出口放在任意格子"), VK_E),
        Hint("F", tr("Put them as far apart as can be", "把入口和出口放在相距最远的两格"), VK_F),
        Hint("F2", tr("Save the maze as a picture or a file", "把迷宫存为图片或文件"), VK_F2),
        Hint("Esc", tr("Go back; the round is kept", "返回，进度会保留"), VK_ESC),
    ]


CLASSIC: Mode = Mode(
    screen=Screen.PLAY,
    keys=keys,
    fresh_walk=lambda _, puzzle: Walk(puzzle),
    save=save,
    kind=lambda _: "",
    file=lambda game: round_file(game.player.name),
    stored_board=lambda game, _: game.unfinished,
    is_timed=True,
    cost_of_help=cost_of_help,
    note_help=note_help,
    has_one_solution=True,
    title=lambda game: (tr("Maze Adventure", "迷宫探险"), states_of(game)),
    has_pictures=False,
    has_grid=False,
    shows_entrance=True,
    things=lambda _: {},
    draw_gauges=draw_maze_gauges,
    draw_progress=lambda _: None,
    third_button=view_button,
    space_does=("Solve", "答案"),
    esc_does=("Menu", "菜单"),
    finish=finish_round,
    shortest=lambda board: board.walk.puzzle.shortest,
    stars=lambda _: [],
    enter_does=("New", "新局"),
    go_on=go_on,
    play_again=lambda game: begin(
        game, Board(CLASSIC, Walk(game.board.walk.puzzle), game.settings.lantern)
    ),
    go_back=lambda _: Screen.MENU,
)
