"""dos.h: waiting, the PC speaker, the date and time, and interrupts."""

import threading
import time
from math import trunc

from . import interrupts, pace, waiting
from .bios import biostime
from .host import is_headless
from .interrupts import REGS, UnsupportedInterruptError
from .interrupts.ports import READERS, TIMER_HZ, WRITERS
from .machine import active_host, machine, warn_once
from .pc.timer import BEAT_INTERRUPT, TICK_INTERRUPT, TICKS_A_SECOND, Handler, idle_handler
from .structs import DosDate, DosTime

KEYBOARD_INTERRUPT = 9
# A division by zero, Print Screen, Ctrl+Break, Ctrl+C and a disk's failure.
NEVER_RAISED = 0, 5, 0x1B, 0x23, 0x24


def delay(milliseconds: float) -> None:
    """void delay(unsigned milliseconds)

    The window stays alive, and keys typed meanwhile are kept. The time has 16 bits and no sign,
    so 66036 is half a second, and -1 over a minute.
    """
    (pace.delay if machine.is_paced else waiting.pause)((trunc(milliseconds) & 0xFFFF) / 1000)


def sleep(seconds: float) -> None:
    """void sleep(unsigned seconds)"""
    (pace.delay if machine.is_paced else waiting.pause)(max(trunc(seconds), 0))


def sound(frequency: float) -> None:
    """void sound(unsigned frequency)

    A square wave until `nosound`. Below 19 Hz, which the PC's timer cannot make, it is ignored.
    """
    hertz = trunc(frequency) & 0xFFFF
    is_second_thread = threading.current_thread() is not threading.main_thread()
    if machine.host is None and is_second_thread and not is_headless():
        raise RuntimeError("sound: call initgraph before using the speaker from a second thread")
    if hertz > 18:
        active_host().set_tone(TIMER_HZ / (TIMER_HZ // hertz))  # the timer divides by whole numbers


def nosound() -> None:
    """void nosound(void)"""
    if machine.host:
        machine.host.set_tone(0)


def gettime() -> DosTime:
    """void gettime(struct time *timep)

    Worked out from `biostime`, as DOS did, so the hundredths go in steps of five or six.
    """
    seconds, hundredths = divmod(int(100 * biostime(0) / TICKS_A_SECOND), 100)
    minutes, second = divmod(seconds, 60)
    hour, minute = divmod(minutes, 60)
    return DosTime(minute, hour, hundredths, second)


def getdate() -> DosDate:
    """void getdate(struct date *datep)"""
    today = time.localtime()
    return DosDate(today.tm_year, today.tm_mday, today.tm_mon)


def int86(intno: int, inregs: REGS, outregs: REGS) -> int:
    """int int86(int intno, union REGS *inregs, union REGS *outregs)

    The mouse (0x33), and the common calls of 0x10, 0x16 and 0x1A. Returns AX. Any other call
    raises `UnsupportedInterruptError`.
    """
    registers = REGS.from_buffer_copy(inregs)
    interrupts.call(trunc(intno), registers)
    outregs.x = registers.x
    if machine.is_paced:
        pace.spend(pace.INT86)
    return int(outregs.x.ax)


def outportb(portid: int, value: int) -> None:
    """void outportb(int portid, unsigned char value)

    The palette (0x3C7 to 0x3C9, 0x3D9), the planes (0x3C4, 0x3C5, 0x3CE, 0x3CF), the timer (0x40)
    and the speaker (0x42, 0x43, 0x61). Another port warns once.
    """
    if portid in WRITERS:
        WRITERS[portid](trunc(value) & 0xFF)
    else:
        warn_once(f"outportb: port 0x{trunc(portid):X} is not supported, and nothing was written")


def inportb(portid: int) -> int:
    """unsigned char inportb(int portid)

    The keyboard (0x60), the speaker (0x61), the palette (0x3C9), the planes (0x3C5, 0x3CF) and the
    retrace (0x3DA). Another port warns once, and gives 0xFF.
    """
    if portid not in READERS:
        warn_once(f"inportb: port 0x{trunc(portid):X} is not supported, and reads as 0xFF")
        return 0xFF
    return READERS[portid]()


def getvect(interruptno: int) -> Handler:
    """void interrupt (*getvect(int interruptno))()

    At first each interrupt has the BIOS's own handler. That of the mouse is not null.
    """
    if interruptno in machine.vectors:
        return machine.vectors[interruptno]
    if interruptno == KEYBOARD_INTERRUPT:
        return machine.keyboard_handler or waiting.pass_key_on
    own = machine.timer.pass_beat_on if interruptno == BEAT_INTERRUPT else idle_handler
    return machine.timer.hooks.get(interruptno, own)


def setvect(interruptno: int, isr: Handler) -> None:
    """void setvect(int interruptno, void interrupt (*isr)())

    On 0x1C the handler is called for each of the 18.2 ticks a second, and on 9 for each press and
    release of a key. On 8 it is called as often as port 0x40 says. Each runs when the program next
    waits or polls. One for Ctrl+Break or a critical error is kept, and never called.
    """
    if not callable(isr):
        raise TypeError(f"setvect: the handler must be a function, not {type(isr).__name__}")
    if interruptno in NEVER_RAISED:
        machine.vectors[interruptno] = isr
        return
    if interruptno not in (KEYBOARD_INTERRUPT, BEAT_INTERRUPT, TICK_INTERRUPT):
        raise UnsupportedInterruptError(
            f"setvect: interrupt 0x{trunc(interruptno):02X} is not supported; "
            "only 8 and 0x1C, the timer, and 9, the keyboard, are"
        )
    if interruptno == KEYBOARD_INTERRUPT:
        active_host().scan_codes.clear()
        machine.passed_on_keys = len(active_host().keys)
        machine.keyboard_handler = None if isr is waiting.pass_key_on else isr
        return
    waiting.serve_timer()  # the ticks so far are the old handler's
    timer = machine.timer
    timer.hooks[interruptno] = isr
    if isr in (idle_handler, timer.pass_beat_on):
        del timer.hooks[interruptno]
    if is_headless():
        active_host().set_timer_hooked(bool(timer.hooks))
    if timer.handler is None:
        timer.served_beat = timer.beat_at(machine.now())
    timer.handler = timer.hooks.get(BEAT_INTERRUPT) or timer.hooks.get(TICK_INTERRUPT)


def disable() -> None:
    """void disable(void)

    Holds back the timer's handler. Its ticks are kept for `enable`.
    """
    machine.timer.is_enabled = False


def enable() -> None:
    """void enable(void)

    Also calls the handler for the ticks that are waiting.
    """
    machine.timer.is_enabled = True
    waiting.serve_timer()
