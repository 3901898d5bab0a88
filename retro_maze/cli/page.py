"""The game in a web page, where the address stands for the flags of play."""

import json
from pathlib import Path

from retro_maze.bgi import randomize
from retro_maze.bgi.host.browser import Browser
from retro_maze.game import main as game_main
from retro_maze.game.language import set_by_touch, tr
from retro_maze.game.loading import open_game
from retro_maze.game.persistence import change_settings
from retro_maze.game.state import Screen
from retro_maze.game.view import Box
from retro_maze.maze import MazeError
from retro_maze.maze.array import MAX_NUMBER, MAX_SIDE, MIN_SIDE
from retro_maze.storage import Settings

from .choosing import chosen_maze
from .options import UsageError, parse_arguments
from .playing import first_screen_of_play, game_for

MAZE_FLAGS, OTHER_FLAGS = ("size", "number", "entrance", "exit", "farthest"), ("lang", "player")
ENDS_RULE = "入口和出口要写成“列,行”，从 0 数起，必须是迷宫里两个不同的格子。"
RULES = {
    "size": f"大小要写成 30x26 这样，每边 {MIN_SIDE} 到 {MAX_SIDE} 格。",
    "number": f"编号是 0 到 {MAX_NUMBER} 的整数。",
    "entrance": ENDS_RULE,
    "exit": ENDS_RULE,
    "farthest": "它不能和入口、出口一起使用。",
    "lang": "语言只能是 zh 或 en。",
    "player": "名字太长，或含有不能使用的字符。",
}
UPLOADS = Path("/tmp")  # which the page does not keep


class Page:
    """What the game asks of the page: see game.state.WebPage."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._told: dict[str, object] = {}

    def choose_file(self) -> Path | None:
        if not (answer := self._browser.ask_page("file")):
            return None
        name, data = answer
        (UPLOADS / name).write_bytes(data)
        return UPLOADS / str(name)

    def download(self, name: str, data: bytes) -> None:
        self._browser.tell_page("download", [name, data])

    def offer_to_copy(self, label: str, words: str, query: str) -> None:
        self._tell_if_new("share", [label, words, query])

    def show_controls(self, keys: list[tuple[str, int]], fields: list[Box]) -> None:
        self._tell_if_new("language", tr("en", "zh"))
        self._tell_if_new("keys", keys)
        self._tell_if_new("fields", list(fields))

    def show_words(self, words: dict[str, str]) -> None:
        self._tell_if_new("words", list(words.items()))

    def refused_files(self) -> list[str]:
        return list(self._browser.ask_page("refused"))

    def _tell_if_new(self, kind: str, value: object) -> None:
        if self._told.get(kind) != value:
            self._told[kind] = value
            self._browser.tell_page(kind, value)


def examine_backup(question: str) -> str:
    from retro_maze.game.backup import damaged_in, in_words  # only now, as few ever load one

    entries, replaced = json.loads(question)
    files = {name: content.encode("latin-1") for name, content in entries}
    return json.dumps({"damaged": damaged_in(files), "replaced": in_words(replaced)})


def in_chinese(flags: list[str]) -> str:
    """The rule of the first flag that is wrong, by itself or after those before it."""
    for count, flag in enumerate(flags, 1):
        try:
            chosen_maze(parse_arguments(["play", *flags[:count]]), Settings())
        except (UsageError, MazeError):
            return f"{flag[2:]}。{RULES[flag[2:].partition('=')[0]]}"
    return RULES["exit"]


def play_in_page(browser: Browser, query: dict[str, str], is_by_touch: bool) -> None:
    """Names in the address that are no flags are passed over: other sites add their own."""
    randomize()
    set_by_touch(is_by_touch)
    flags = [f"--{name}={query[name]}" for name in (*MAZE_FLAGS, *OTHER_FLAGS) if name in query]
    flags = ["--farthest" if flag.startswith("--farthest") else flag for flag in flags]
    try:
        options = parse_arguments(["play", *flags])
        if query.keys() & MAZE_FLAGS:
            game, screen = first_screen_of_play(options)
        else:
            game, screen = game_for(options), Screen.WELCOME
        if options.lang:  # it must outlast a reload, for it is taken off the address
            change_settings(game, language=options.lang)
    except (UsageError, MazeError) as error:
        language = query["lang"] if query.get("lang") in ("en", "zh") else None
        game, screen = open_game(language), Screen.WELCOME
        trouble = tr(f"The link is wrong: {error}", f"链接有误：{in_chinese(flags)}")
        browser.tell_page("trouble", trouble)
    game.page = Page(browser)
    browser.answer_page("backup", examine_backup)
    game_main.main(game, screen)
