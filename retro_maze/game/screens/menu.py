"""The menu, and the two that lie one step down. Enter is all that a classic maze needs."""

from collections.abc import Callable

from ..continuing import last_played_offer, unfinished_offer
from ..days import today
from ..draw.front import MenuRow, draw_menu
from ..input import get_typed_key
from ..keys import *
from ..language import tr
from ..loading import change_player, read_again
from ..modes.adventure import LEVELS
from ..modes.minotaur import PUZZLES
from ..modes.series import course_of
from ..persistence import change_settings, standing_in
from ..rounds import request_any_maze
from ..state import Game, Screen, Series
from .dialogs import confirm_new_maze, take_maze
from .forms import ask_for_maze, ask_for_name
from .help import do_common_key
from .opening import ask_for_file

CONTINUE, NEW, MAZES, ADVENTURE, MINOTAUR, DAILY, LESSONS, RESULTS, PLAYER = range(9)
CUSTOM, FILE, UNFINISHED = range(10, 13)
STATES, BUILDING, SEARCHING, COMPARING = range(20, 24)
LEAVE = -1
SCREENS = {
    ADVENTURE: Screen.LEVELS,
    MINOTAUR: Screen.PUZZLES,
    DAILY: Screen.DAILY,
    RESULTS: Screen.RESULTS,
    BUILDING: Screen.BUILDING_LESSON,
    STATES: Screen.STATES_LESSON,
    SEARCHING: Screen.SEARCHING_LESSON,
    COMPARING: Screen.COMPARING_LESSON,
}
SIZES = (8, 6), (15, 13), (20, 17), (30, 26), (40, 34), (60, 52)


def menu(game: Game) -> Screen:
    """`game.menu_entry` is the chosen row, and so also says which menu is open."""
    screen = Screen.MENU
    while screen == Screen.MENU:
        read_again(game)
        if game.menu_entry >= STATES:
            entry, parent = choose(game, lesson_rows, LESSONS), LESSONS
        elif game.menu_entry >= CUSTOM:
            entry, parent = choose(game, maze_rows, MAZES), MAZES
        elif (entry := choose(game, main_rows, None)) == LEAVE:
            return Screen.QUIT
        if entry == LEAVE:
            game.menu_entry = parent
        else:
            screen = do_entry(game, entry)
    if screen in (Screen.BUILD, Screen.PLAY, Screen.CHASE):
        game.menu_entry = CONTINUE
    return screen


def choose(game: Game, make_rows: Callable[[Game], list[MenuRow]], parent: int | None) -> int:
    while True:
        rows = make_rows(game)
        entries = [row.entry for row in rows]
        row = entries.index(game.menu_entry) if game.menu_entry in entries else 0
        draw_menu(game, titles().get(parent), rows, entries[row])
        typed = get_typed_key(game)
        key = command_of(typed)
        if game.notices and key not in POINTS:
            game.notices.popleft()
        if key == VK_UP:
            game.menu_entry = entries[row - 1]
        elif key == VK_DOWN:
            game.menu_entry = entries[(row + 1) % len(entries)]
        elif key in (VK_LEFT, VK_RIGHT) and parent is None:
            change_size(game, larger=key == VK_RIGHT)
        elif key in (VK_ENTER, VK_SPACE):
            return entries[row]
        elif key in POINTS:
            game.menu_entry = row_of(key)
        elif key in ROWS:
            game.menu_entry = row_of(key)
            return game.menu_entry
        elif key in COMMON_KEYS:
            do_common_key(game, key)
        elif key == VK_ESC and (parent is not None or (typed == VK_ESC and not game.page)):
            return LEAVE


def titles() -> dict[int | None, str]:
    return {MAZES: tr("Choose a maze", "选择迷宫"), LESSONS: tr("Lessons", "迷宫课堂")}


def main_rows(game: Game) -> list[MenuRow]:
    size = f"◄ {game.settings.width}x{game.settings.height} ►"
    rows = [
        MenuRow(NEW, tr("New maze", "新迷宫"), size),
        MenuRow(MAZES, titles()[MAZES], "..."),
        MenuRow(ADVENTURE, tr(*LEVELS.name), stars_text(game, LEVELS)),
        MenuRow(MINOTAUR, tr(*PUZZLES.name), stars_text(game, PUZZLES)),
        MenuRow(DAILY, tr("Maze of the day", "每日迷宫"), str(today())),
        MenuRow(LESSONS, titles()[LESSONS], "..."),
        MenuRow(RESULTS, tr("Best results", "排行榜")),
        MenuRow(PLAYER, tr("Player", "玩家"), game.player.name or tr("no name", "未署名")),
    ]
    if offer := last_played_offer(game):
        rows.insert(0, MenuRow(CONTINUE, tr("Continue", "继续"), offer.text))
    return rows


def maze_rows(game: Game) -> list[MenuRow]:
    rows = [
        MenuRow(CUSTOM, tr("Type in a maze", "自定义迷宫")),
        MenuRow(FILE, tr("Open a maze file", "打开迷宫文件")),
    ]
    if offer := unfinished_offer(game):
        rows.append(MenuRow(UNFINISHED, tr("Unfinished", "未完成的迷宫"), offer.text))
    return rows


def lesson_rows(game: Game) -> list[MenuRow]:
    return [
        MenuRow(STATES, tr("The four states", "格子的四种状态")),
        MenuRow(BUILDING, tr("How a maze is built", "迷宫是怎样生成的")),
        MenuRow(SEARCHING, tr("How the path is found", "路径是怎样找到的")),
        MenuRow(COMPARING, tr("Four ways to build", "四种生成方法")),
    ]


def stars_text(game: Game, series: Series) -> str:
    if stars := sum(standing_in(game, course_of(game, series)).stars):
        return tr(f"stars: {stars}", f"{stars} 颗星")
    return tr(*series.how_many)


def do_entry(game: Game, entry: int) -> Screen:
    read_again(game)
    width, height = game.settings.width, game.settings.height
    if entry in SCREENS:
        return SCREENS[entry]
    if entry in (MAZES, LESSONS):
        game.menu_entry = CUSTOM if entry == MAZES else STATES
    elif entry == PLAYER:
        if (name := ask_for_name(game)) is not None:
            change_player(game, game.player._replace(name=name))
    elif entry in (CONTINUE, UNFINISHED):
        if offer := last_played_offer(game) if entry == CONTINUE else unfinished_offer(game):
            return offer.take()
    elif entry in (CUSTOM, FILE):
        recipe = ask_for_file(game) if entry == FILE else ask_for_maze(game, width, height)
        return take_maze(game, recipe) or Screen.MENU
    elif confirm_new_maze(game, tr("New maze?", "换一个新迷宫？")):
        return request_any_maze(game, width, height)
    return Screen.MENU


def change_size(game: Game, larger: bool) -> None:
    """To the next preset, also from a size that was typed in."""
    settings = game.settings
    cells = settings.width * settings.height
    if larger:
        size = next((size for size in SIZES if size[0] * size[1] > cells), SIZES[0])
    else:
        size = next((size for size in SIZES[::-1] if size[0] * size[1] < cells), SIZES[-1])
    change_settings(game, width=size[0], height=size[1])
