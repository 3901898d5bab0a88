"""Where a program waits or polls. Interrupt handlers run from here, and from nowhere else."""

import math
import time

from .host import Host, has_display, is_headless
from .host.headless import PATIENCE, OutOfKeysError
from .host.keycodes import RELEASED
from .machine import active_host, machine
from .pc.timer import TICKS_A_SECOND

PIPE_POLL, MOUSE_POLL = 0.05, 0.01  # seconds
INSERT_KEY, INSERT_BIT = 0x5200, 0x80


def serve_timer() -> None:
    if machine.timer.handler:
        if machine.host:
            machine.host.count_poll()
        machine.timer.serve(machine.now)


def serve_mouse(is_up_to_date: bool = False) -> None:
    """Give the mouse driver's handler each event that it has asked for."""
    mouse = machine.mouse
    if not mouse.event_mask or machine.is_serving_mouse:
        return
    machine.is_serving_mouse = True
    try:
        if not is_up_to_date:
            active_host().poll_mouse()
        while mouse.handler and mouse.events:
            mouse.handler(mouse.events.popleft())
    finally:
        machine.is_serving_mouse = False


def serve_keyboard() -> None:
    """Give interrupt 9's handler each press and release. The BIOS gets only what it passes on."""
    host = machine.host
    if not (host and machine.keyboard_handler) or machine.is_serving_keys:
        return
    machine.is_serving_keys = True
    try:
        machine.passed_on_keys = min(machine.passed_on_keys, len(host.keys))
        host.peek_key()
        while host.scan_codes and machine.keyboard_handler is not None:
            machine.chips.scan_code = host.scan_codes.popleft().code
            machine.keyboard_handler()
        while len(host.keys) > machine.passed_on_keys:
            host.keys.pop()
    finally:
        machine.is_serving_keys = False


def pass_key_on() -> None:
    """The BIOS's own handler, which puts a press in the key buffer."""
    if machine.chips.scan_code < RELEASED:
        machine.passed_on_keys += 1


def current_tick() -> int:
    """With a handler, the tick that it had last, so that the two always agree."""
    serve_mouse()
    serve_timer()
    timer = machine.timer
    is_in_step = timer.beats_a_second == TICKS_A_SECOND and not timer.is_serving
    if timer.handler and timer.is_enabled and is_in_step:
        return timer.served_beat
    return timer.tick_at(machine.now())


def pause(seconds: float) -> None:
    if machine.host is None and machine.is_text_laid_out and (is_headless() or has_display()):
        active_host()
    end = machine.now() + seconds
    while True:
        span = min(max(end - machine.now(), 0), _seconds_to_next_interrupt())
        if machine.host:
            machine.host.pause(span)
        else:
            time.sleep(span)
        _serve_all()
        if machine.now() >= end - 1e-6:  # sums of floats may fall a hair short
            return


def work(seconds: float) -> None:
    """The PC is busy. A headless run only puts its clock forward."""
    if is_headless():
        active_host().skip(seconds)
        serve_timer()
    else:
        pause(seconds)


def take_piped_keys(patience: float = 0) -> bool:
    host = active_host()
    if machine.piped and not host.keys:
        host.keys += machine.piped.next_keys(patience)
    return bool(host.keys)


def peek_key() -> int:
    if machine.piped:
        take_piped_keys()
    if machine.timer.handler:  # asked here too, to spare a tight loop the call
        serve_timer()
    if machine.mouse.event_mask:
        serve_mouse()
    if machine.keyboard_handler:
        serve_keyboard()
        keys = active_host().keys
        return keys[0].code if keys else 0
    return (machine.host or active_host()).peek_key()


def read_key() -> int:
    host = active_host()
    if machine.keeps_pictures and not host.keys:
        machine.picture_at_last_key = machine.still()
    while True:
        has_key = _wait_for_key(host, _seconds_to_next_interrupt())
        _serve_all()
        if has_key and host.keys:  # the handler may have taken it
            machine.busy_until = max(machine.busy_until, host.now())
            key = host.take_key()
            machine.lock_bits ^= INSERT_BIT * (key == INSERT_KEY)
            return key


def _wait_for_key(host: Host, at_most: float) -> bool:
    if not machine.piped:
        return host.wait_for_key(at_most)
    try:
        return take_piped_keys() or host.wait_for_key(min(at_most, PIPE_POLL))
    except OutOfKeysError:
        if not take_piped_keys(PATIENCE):
            raise
        return True


def _serve_all() -> None:
    serve_timer()
    serve_keyboard()
    serve_mouse()


def _seconds_to_next_interrupt() -> float:
    timer = machine.timer
    to_beat = timer.seconds_to_next_beat(machine.now()) if timer.handler else math.inf
    return min(to_beat, MOUSE_POLL) if machine.mouse.event_mask else to_beat
