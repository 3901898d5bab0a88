"""The mouse, through its driver. A click becomes a key, so the screens need know little of it."""

from math import dist

from retro_maze.bgi import *

from .draw.spots import spot_at
from .keys import NO_KEY, VK_CLICK, VK_DRAG, VK_RIGHT_CLICK, VK_Y
from .state import Game

MOUSE = 0x33
SHOW, HIDE, GET_STATE, GET_PRESSES, GET_MOVEMENT = 1, 2, 3, 5, 0x0B
LEFT_BUTTON, RIGHT_BUTTON = 0, 1
LONGEST_SLIP = 12  # pixels, by which a hand may move in a click
DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_PIXELS = 0.7, 60  # wide enough for a finger on a small screen


def ask_driver(function: int, button: int = 0) -> REGS:
    r = REGS()
    r.x.ax, r.x.bx = function, button
    int86(MOUSE, r, r)
    return r


def poll_mouse(game: Game) -> int:
    r = ask_driver(GET_PRESSES, LEFT_BUTTON)
    if r.x.bx:
        is_double = is_double_click(game, r.x.cx, r.x.dx)
        game.click, game.click_tick, game.has_dragged = (r.x.cx, r.x.dx), clock(), False
        ask_driver(GET_MOVEMENT)  # or the way here would point at something on the next screen
        spot = spot_at(*game.click)
        game.is_dragging = game.is_in_play and not spot
        if is_double and spot and spot.key == VK_Y:  # Yes has appeared under the pointer
            return NO_KEY
        return spot.key if spot else VK_CLICK
    if ask_driver(GET_PRESSES, RIGHT_BUTTON).x.bx:
        return VK_RIGHT_CLICK
    r = ask_driver(GET_MOVEMENT)
    if not (r.x.cx or r.x.dx):
        return NO_KEY
    show_pointer(game, True)
    r = ask_driver(GET_STATE)
    is_held = bool(r.x.bx & 1 << LEFT_BUTTON)
    game.is_dragging &= is_held
    game.has_dragged |= dist(game.click, (r.x.cx, r.x.dx)) > LONGEST_SLIP
    if not game.has_dragged or (is_held and not game.is_dragging):
        return NO_KEY
    if game.is_dragging:
        game.click = r.x.cx, r.x.dx
        return VK_DRAG
    spot, before = spot_at(r.x.cx, r.x.dx), game.hover_key
    game.hover_key = spot.hover_key if spot else NO_KEY
    return game.hover_key if game.hover_key != before else NO_KEY


def is_double_click(game: Game, x: int, y: int) -> bool:
    is_soon = clock() - game.click_tick < DOUBLE_CLICK_SECONDS * CLK_TCK
    return is_soon and dist(game.click, (x, y)) <= DOUBLE_CLICK_PIXELS


def show_pointer(game: Game, shows: bool) -> None:
    """It appears when the mouse moves, and gets out of the way when a key is pressed."""
    if shows != game.shows_pointer:
        game.shows_pointer = shows
        ask_driver(SHOW if shows else HIDE)
