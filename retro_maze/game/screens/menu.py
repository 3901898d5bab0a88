"""The menu. Its first entry starts a classic maze, so Enter is all that it needs."""

from ..adventure import change_player, progress_of
from ..days import today
from ..draw.front import MenuRow, draw_menu
from ..input import get_key
from ..keeping import save_settings
from ..keys import *
from ..language import clock_text, tr
from ..rounds import order, order_any, resume
from ..state import Game, Screen
from .dialogs import may_replace
from .forms import ask_for_maze, ask_for_name
from .help import do_common_key
from .opening import ask_for_file

CONTINUE, NEW, SIZE, CUSTOM, FILE, ADVENTURE, DAILY = range(7)
BUILDING, STATES, SEARCHING, COMPARING, RESULTS, PLAYER, EXIT = range(7, 14)
SCREENS = {
    ADVENTURE: Screen.LEVELS,
    DAILY: Screen.DAILY,
    BUILDING: Screen.BUILDING_LESSON,
    STATES: Screen.STATES_LESSON,
    SEARCHING: Screen.SEARCHING_LESSON,
    COMPARING: Screen.COMPARING_LESSON,
    RESULTS: Screen.RESULTS,
    EXIT: Screen.QUIT,
}
SIZES = (8, 6), (15, 13), (20, 17), (30, 26), (40, 34), (60, 52)


def menu(game: Game) -> Screen:
    screen = Screen.MENU
    while screen == Screen.MENU:
        rows = menu_rows(game)
        entries = [row.entry for row in rows]
        row = entries.index(game.menu_entry) if game.menu_entry in entries else 0
        draw_menu(game, rows, entries[row])
        key = get_key(game)
        if game.notices and key not in POINTS:
            game.notices.popleft()
        if key == VK_UP:
            game.menu_entry = entries[row - 1]
        elif key == VK_DOWN:
            game.menu_entry = entries[(row + 1) % len(entries)]
        elif key in (VK_LEFT, VK_RIGHT):
            change_size(game, larger=key == VK_RIGHT)
        elif key in (VK_ENTER, VK_SPACE):
            screen = do_entry(game, entries[row])
        elif key in POINTS:
            game.menu_entry = row_of(key)
        elif key in ROWS:
            game.menu_entry = row_of(key)
            screen = do_entry(game, game.menu_entry)
        elif key in COMMON_KEYS:
            do_common_key(game, key)
        elif key == VK_ESC:
            screen = Screen.QUIT
    if screen in (Screen.BUILD, Screen.PLAY):
        game.menu_entry = CONTINUE
    return screen


def menu_rows(game: Game) -> list[MenuRow]:
    size = f"{game.settings.width}x{game.settings.height}"
    rows = [
        MenuRow(NEW, tr("New maze", "新迷宫")),
        MenuRow(SIZE, f"{tr('Size', '大小')} ◄ {size} ►"),
        MenuRow(CUSTOM, tr("Type in a maze", "自定义迷宫")),
        MenuRow(FILE, tr("Open a maze file", "打开迷宫文件")),
        MenuRow(ADVENTURE, tr("Adventure", "探险"), stars_text(game)),
        MenuRow(DAILY, tr("Maze of the day", "每日迷宫"), str(today())),
        MenuRow(BUILDING, tr("How a maze is built", "迷宫是怎样生成的"), "", tr("Learn", "学习")),
        MenuRow(STATES, tr("The four states", "格子的四种状态")),
        MenuRow(SEARCHING, tr("How the path is found", "路径是怎样找到的")),
        MenuRow(COMPARING, tr("Four ways to build", "四种生成方法")),
        MenuRow(RESULTS, tr("Best results", "排行榜"), "", tr("More", "其他")),
        MenuRow(PLAYER, tr("Player", "玩家"), game.player.name or tr("no name", "未署名")),
        MenuRow(EXIT, tr("Exit", "退出")),
    ]
    if board := game.unfinished:
        puzzle = board.walk.puzzle
        number = tr("file", "文件") if puzzle.number is None else f"#{puzzle.number}"
        detail = f"{puzzle.size} {number}  {clock_text(board.seconds)}"
        rows.insert(0, MenuRow(CONTINUE, tr("Continue", "继续"), detail))
    rows[0] = rows[0]._replace(heading=tr("Play", "游戏"))
    return rows


def stars_text(game: Game) -> str:
    stars = sum(progress_of(game).stars)
    return tr(f"stars: {stars}", f"{stars} 颗星") if stars else tr("20 levels", "共 20 关")


def do_entry(game: Game, entry: int) -> Screen:
    width, height = game.settings.width, game.settings.height
    if entry in SCREENS:
        return SCREENS[entry]
    if entry == PLAYER:
        if (name := ask_for_name(game)) is not None:
            change_player(game, game.player._replace(name=name))
        return Screen.MENU
    if entry == CONTINUE and game.unfinished:
        resume(game, game.unfinished)
        return Screen.PLAY
    if not may_replace(game, tr("New maze?", "换一个新迷宫？")):
        return Screen.MENU
    if entry in (NEW, SIZE):
        return order_any(game, width, height)
    recipe = ask_for_file(game) if entry == FILE else ask_for_maze(game, width, height)
    return order(game, recipe) if recipe else Screen.MENU


def change_size(game: Game, larger: bool) -> None:
    """To the next preset, also from a size that was typed in."""
    settings = game.settings
    cells = settings.width * settings.height
    if larger:
        size = next((size for size in SIZES if size[0] * size[1] > cells), SIZES[0])
    else:
        size = next((size for size in SIZES[::-1] if size[0] * size[1] < cells), SIZES[-1])
    settings.width, settings.height = size
    save_settings(game)
