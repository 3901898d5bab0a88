"""The menu. Its first entry starts play, so Enter is all that it needs."""

from retro_maze.bgi import *
from retro_maze.maze import DOWN, LEFT, RIGHT, UP, Recipe

from .backdrop import draw_backdrop
from .building import random_number
from .dialogs import draw_choices, may_discard
from .help import do_common_key
from .keys import VK_ENTER, VK_ESC, VK_SPACE, direction_of, read_key
from .language import tr
from .lessons.building import show_building
from .lessons.searching import show_searching
from .lessons.states import show_states
from .play import begin_new, play, type_in_maze
from .scores import show_scores
from .state import Game
from .ui import centre, draw_frames, draw_keys, draw_title, language_hint

CONTINUE, NEW, SIZE, TYPE_IN, BUILDING, STATES, SEARCHING, SCORES, QUIT = range(9)
SIZES = (8, 6), (15, 13), (20, 17), (30, 26), (40, 34), (60, 52)


def run_menu(game: Game) -> None:
    row = 0
    while True:
        entries = list(range(CONTINUE if game.round else NEW, QUIT + 1))
        draw_menu(game, entries, row)
        key, entry = read_key(), entries[row]
        direction = direction_of(key)
        game.messages.clear()
        if key == VK_ESC or (key == VK_ENTER and entry == QUIT):
            return
        if direction in (UP, DOWN):
            row = (row + (1 if direction == DOWN else -1)) % len(entries)
        elif direction in (LEFT, RIGHT):
            change_size(game, larger=direction == RIGHT)
        elif key not in (VK_ENTER, VK_SPACE):
            do_common_key(game, key)
        elif do_entry(game, entry):
            if not play(game):
                return
            row = 0


def do_entry(game: Game, entry: int) -> bool:
    """True if there is now a round to play."""
    settings = game.settings
    if entry in (NEW, SIZE, TYPE_IN):
        if not may_discard(game, tr("New maze?", "换一个新迷宫？"), in_menu=True):
            return False
        if entry == TYPE_IN:
            return type_in_maze(game)
        return begin_new(game, Recipe(settings.width, settings.height, random_number()))
    if entry == BUILDING:
        show_building(game)
    elif entry == STATES:
        show_states(game)
    elif entry == SEARCHING:
        show_searching(game)
    elif entry == SCORES:
        show_scores(game)
    return entry == CONTINUE


def change_size(game: Game, larger: bool) -> None:
    """To the next preset, also from a size that was typed in."""
    settings = game.settings
    cells = settings.width * settings.height
    if larger:
        size = next((size for size in SIZES if size[0] * size[1] > cells), SIZES[0])
    else:
        size = next((size for size in SIZES[::-1] if size[0] * size[1] < cells), SIZES[-1])
    settings.width, settings.height = size
    game.save_settings()


def draw_menu(game: Game, entries: list[int], row: int) -> None:
    settings = game.settings
    labels = {
        CONTINUE: tr("Continue", "继续"),
        NEW: tr("New maze", "新迷宫"),
        SIZE: f"◄ {tr('Size', '大小')} {settings.width}x{settings.height} ►",
        TYPE_IN: tr("Type in a maze", "输入迷宫"),
        BUILDING: tr("How a maze is built", "迷宫是怎样生成的"),
        STATES: tr("The four states", "格子的四种状态"),
        SEARCHING: tr("How the path is found", "路径是怎样找到的"),
        SCORES: tr("Best results", "最好成绩"),
        QUIT: tr("Exit", "退出"),
    }
    draw_backdrop()
    top = 190 - 13 * len(entries)
    draw_frames(130, top, 510, 470 - top)
    centre(top + 40, tr("Maze Adventure", "迷宫探险"), GREEN, tr(3, 4))
    draw_choices(144, top + 86, 496, [labels[entry] for entry in entries], row)
    draw_keys(
        [
            ("▲▼", tr("Choose", "选择")),
            ("◄►", tr("Size", "大小")),
            ("Enter", tr("Go", "确定")),
            language_hint(),
            ("M", tr("Unmute", "有声") if settings.muted else tr("Mute", "静音")),
            ("F1", tr("Keys", "按键")),
            ("Esc", tr("Exit", "退出")),
        ]
    )
    if game.messages:
        draw_title("", game.messages)
