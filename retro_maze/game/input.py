"""Waiting for a key or a click. Meanwhile the tune plays on, and in a round the clock runs."""

from retro_maze.bgi import *

from .draw.screen import redraw
from .keys import SHIFT_BITS, VK_CTRL_C, VK_ESC, VK_NEWS, command_of
from .mouse import poll_mouse, show_pointer
from .persistence import is_overtaken, save_board
from .sounds import play_on
from .state import Game
from .web import update_page

POLL_MS = 8
NOTICE_SECONDS = 5
REST_BEFORE_SAVING = 0.5  # seconds, so that a slow disk seldom holds up a step
LONGEST_UNSAVED = 4.5  # seconds, however fast the keys come


def get_key(game: Game, within_ms: int | None = None) -> int:
    """The next key as a command, or NO_KEY if none comes within that time."""
    return command_of(get_typed_key(game, within_ms))


def get_typed_key(game: Game, within_ms: int | None = None) -> int:
    update_page(game)
    waited, game.is_dragging = 0, False
    while not (key := poll(game)) and (within_ms is None or waited < within_ms):
        delay(POLL_MS)
        waited += POLL_MS
    start_clock(game)  # the maze was out of sight, so that time does not count
    return key


def get_key_in_play(game: Game) -> int:
    board = game.board
    rest_ends = board.seconds + REST_BEFORE_SAVING
    name_ends = board.seconds + board.look.name_seconds
    redraw(game)
    if game.page:  # A tab can be closed with no warning.
        delay(0)  # the last step is shown first
        save_board(game)
        update_page(game)
    while True:
        before = board.seconds
        read_clock(game)
        if board.seconds >= game.save_due or before < rest_ends <= board.seconds:
            save_board(game)
            game.save_due = board.seconds + LONGEST_UNSAVED
        if game.notices and game.notice_seconds >= NOTICE_SECONDS:
            game.notices.popleft()
            game.notice_seconds = 0
        key = poll(game)
        if key or board.seconds >= name_ends:
            board.look.name_seconds = 0
        if board.seconds != before and not key:  # the clock has ticked
            redraw(game)
            update_page(game)
        if has_news(game, key, is_time_to_look=int(2 * board.seconds) != int(2 * before)):
            game.pending_key = key
            return VK_NEWS
        if key:
            return command_of(key)
        delay(POLL_MS)


def has_news(game: Game, key: int, is_time_to_look: bool) -> bool:
    """A key must not act on a stale round. A maze that is only being looked at stays till then."""
    if key:
        return command_of(key) != VK_ESC and is_overtaken(game)
    return is_time_to_look and bool(game.board.walk.log) and is_overtaken(game)


def poll(game: Game) -> int:
    play_on(game)
    if game.pending_key:
        key, game.pending_key = game.pending_key, 0
        return key
    if not bioskey(1):
        return poll_mouse(game)
    key = bioskey(0)
    show_pointer(game, False)
    if key == VK_CTRL_C:
        raise KeyboardInterrupt
    return key


def is_shift_down() -> bool:
    return bool(bioskey(2) & SHIFT_BITS)


def start_clock(game: Game) -> None:
    game.last_tick = clock()  # not biostime, which starts again at midnight


def read_clock(game: Game) -> None:
    tick = clock()
    seconds, game.last_tick = (tick - game.last_tick) / CLK_TCK, tick
    game.board.seconds += seconds
    game.notice_seconds = game.notice_seconds + seconds if game.notices else 0
