"""The adventure's levels: gems, keys and doors, the dark, and the corridor."""

from retro_maze.bgi import *
from retro_maze.maze import Cell
from retro_maze.maze.levels import PLANS, fewest_steps

from ..draw.ending import draw_ending
from ..draw.help import walking_keys
from ..draw.levels import draw_level_contents, road_through
from ..draw.panel import draw_bag, draw_level_gauges, view_button
from ..draw.widgets import Hint
from ..keys import *
from ..language import clock_text, tr
from ..persistence import save_board
from ..state import Board, Mode, Screen, Series, Star
from ..story import level_stories
from ..themes import level_theme
from ..things import DOOR, GEM, KEY, OPEN_DOOR, Thing
from . import series


def set_up(board: Board) -> None:
    plan = PLANS[board.depth - 1]
    board.look.lantern = plan.is_dark
    board.look.in_corridor = board.look.is_corridor_level = plan.is_corridor


def things(board: Board) -> dict[Cell, Thing]:
    level, is_taken = board.quest.level, board.quest.has_reached
    gems = {cell: Thing(GEM) for cell in level.treasures if not is_taken(cell)}
    keys = {cell: Thing(KEY, color) for color, cell in level.keys.items() if not is_taken(cell)}
    doors = {
        cell: Thing(OPEN_DOOR if is_taken(cell) else DOOR, color)
        for color, cell in level.doors.items()
    }
    return gems | keys | doors


def shortest(board: Board) -> int:
    """With all the gems only if the player has taken them all."""
    level = board.quest.level
    has_all_gems = board.quest.treasure_count == len(level.treasures)
    return fewest_steps(level if has_all_gems else level._replace(treasures=[]))


def stars(board: Board) -> list[Star]:
    quest = board.quest
    gems = tr("Gems ", "宝石 ") + f"{quest.treasure_count}/{len(quest.level.treasures)}"
    par = tr("You had help", "已用提示") if board.helped else tr("Par ", "目标 ") + str(quest.par)
    return [
        Star(tr("Finished", "过关"), True),
        Star(gems if quest.level.treasures else tr("No gems here", "本关无宝石"), quest.stars >= 2),
        Star(par, quest.stars == 3 and not board.helped),
    ]


def keys() -> list[Hint]:
    cost = tr(" (costs the third star)", "（会失去第三颗星）")
    return [
        *walking_keys(),
        Hint("H", tr("Hint: the next few cells", "提示下面几步") + cost, VK_H),
        Hint("Space", tr("Show the way", "指路") + cost, VK_SPACE),
        Hint("Esc", tr("Back to the map; the level is kept", "回到地图，进度会保留"), VK_ESC),
    ]


LEVEL = Mode(
    screen=Screen.PLAY,
    keys=keys,
    fresh_walk=series.fresh_walk,
    save=series.save,
    kind=lambda board: board.course.kind,
    file=series.file,
    stored_board=series.stored_board,
    is_timed=True,
    cost_of_help=series.cost_of_help,
    note_help=lambda game, _: save_board(game),
    has_one_solution=False,
    title=series.title,
    has_pictures=True,
    has_grid=False,
    shows_entrance=True,
    things=things,
    draw_gauges=draw_level_gauges,
    draw_progress=draw_bag,
    third_button=view_button,
    space_does=("Way", "指路"),
    esc_does=("Map", "地图"),
    finish=series.finish,
    shortest=shortest,
    stars=stars,
    enter_does=("Go", "继续"),
    go_on=series.go_on,
    play_again=series.play_again,
    go_back=series.go_back,
)

LEVELS = Series(
    mode=LEVEL,
    kind="adventures",
    name=("Adventure", "探险"),
    title=("Level {}", "第 {} 关"),
    how_many=("20 levels", "共 20 关"),
    stories=level_stories,
    set_up=set_up,
    open_ahead=1,
    map=Screen.LEVELS,
    road=road_through("abcde jihgf klmno tsrqp"),  # back and forth
    road_color=GREEN,
    ground=(DARKGRAY, WIDE_DOT_FILL),
    theme=level_theme,
    draw_contents=draw_level_contents,
    under_way=lambda standing: tr("Under way: ", "进行中：") + clock_text(standing.seconds),
    ending=Screen.ENDING,
    draw_ending=draw_ending,
)
