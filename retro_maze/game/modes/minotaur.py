"""The Minotaur's puzzles, where only moves count."""

from retro_maze.bgi import *

from ..draw.levels import draw_puzzle_contents, road_through
from ..draw.panel import draw_puzzle_gauges
from ..draw.voyage import draw_voyage
from ..draw.widgets import Hint
from ..keys import *
from ..language import tr
from ..persistence import save_board
from ..state import Board, Mode, Screen, Series, Star
from ..story import puzzle_stories
from ..themes import LABYRINTH
from ..things import MINOTAUR, Thing
from . import series


def stars(board: Board) -> list[Star]:
    return [
        Star(tr("Escaped", "逃脱"), True),
        Star(tr("No hint", "未用提示"), not board.helped),
        Star(tr("Fewest moves", "步数最少"), board.walk.steps == board.hunt.chase.fewest_moves),
    ]


def keys() -> list[Hint]:
    step = tr("Take one step; he takes two", "你走一步，他走两步")
    mouse = tr(
        "Click in line to step; click yourself to wait", "点击同一直线上的格子走一步，点自己则等待"
    )
    return [
        Hint(tr("Arrows WASD", "方向键 WASD"), step),
        Hint("Space", tr("Wait a turn", "原地等一回合"), VK_SPACE),
        Hint(tr("Mouse", "鼠标"), mouse),
        Hint("Backspace", tr("Undo a move", "撤销一步"), VK_BACKSPACE),
        Hint("H", tr("Hint: the next move (costs a star)", "提示下一步（会失去一颗星）"), VK_H),
        Hint("Home", tr("Start again", "从头再来"), VK_HOME),
        Hint("P End", tr("Pause", "暂停"), VK_P),
        Hint("Esc", tr("Go back; the puzzle is kept", "返回，进度会保留"), VK_ESC),
    ]


CHASE = Mode(
    screen=Screen.CHASE,
    keys=keys,
    fresh_walk=series.fresh_walk,
    save=series.save,
    kind=lambda board: board.course.kind,
    file=series.file,
    stored_board=series.stored_board,
    is_timed=False,
    cost_of_help=series.cost_of_help,
    note_help=lambda game, _: save_board(game),
    has_one_solution=False,
    title=series.title,
    has_pictures=True,
    has_grid=True,
    shows_entrance=False,  # the way back means nothing
    things=lambda board: {board.hunt.minotaur: Thing(MINOTAUR)},
    draw_gauges=draw_puzzle_gauges,
    draw_progress=lambda _: None,
    third_button=lambda _: Hint("Space", tr("Wait", "等一回合"), VK_SPACE),
    space_does=("Wait", "等一回合"),
    esc_does=("Map", "地图"),
    finish=series.finish,
    shortest=lambda board: board.hunt.chase.fewest_moves,
    stars=stars,
    enter_does=("Go", "继续"),
    go_on=series.go_on,
    play_again=series.play_again,
    go_back=series.go_back,
)

PUZZLES = Series(
    mode=CHASE,
    kind="minotaur",
    name=("The Minotaur", "牛头怪"),
    title=("Puzzle {}", "第 {} 题"),
    how_many=("20 puzzles", "共 20 题"),
    stories=puzzle_stories,
    set_up=lambda _: None,
    open_ahead=3,
    map=Screen.PUZZLES,
    road=road_through("abcde nopqf mtsrg lkjih"),  # round and inward
    road_color=LIGHTRED,
    ground=LABYRINTH.floor,
    theme=lambda _: LABYRINTH,
    draw_contents=draw_puzzle_contents,
    under_way=lambda _: tr("Under way", "进行中"),
    ending=Screen.PUZZLES_ENDING,
    draw_ending=draw_voyage,
)
