"""Running a translation so that a fault is told in the words of the C, at its line."""

import re
import sys
import warnings
from collections.abc import Callable, Iterator
from itertools import groupby
from types import FrameType, TracebackType

from retro_maze import bgi
from retro_maze.bgi.machine import active_host, machine

from . import null
from .calls import FILE_NAME, DebugInfo, Origin
from .disk import disk

MOST_CALLERS = 8
NAME_OUTSIDE_LITERALS = re.compile(r""""(?:\\.|[^"])*"|'(?:\\.|[^'])*'|(?:\.|->)\w+|(\w+)""")

Calls = list[tuple[FrameType, Origin]]  # the innermost first


def run_translation(
    text: str,
    info: DebugInfo,
    name: str,
    words: list[str],
    file: str = FILE_NAME,
    look_at_fault: Callable[[Calls, str], object] | None = None,
) -> str:
    """The message of its fault, or "" if it had none. An `exit` with a status passes through.

    `words` are its command line, and `file` is where it has been saved.
    """

    def show_warning(
        message: Warning | str, category: type, file: str, line: int, *_: object
    ) -> None:
        origin = info.origins.get(line) if file == FILE_NAME else None
        text = fault_message(origin, "warning", str(message), name)
        if sys.platform == "emscripten":
            active_host().announce(text)
        elif sys.stderr:
            print(text, file=sys.stderr)

    arguments, sys.argv, limit = sys.argv, [name, *words], sys.getrecursionlimit()
    try:
        with warnings.catch_warnings():
            warnings.showwarning = show_warning  # type: ignore[assignment]
            _run_to_its_end(text, file)
    except (bgi.OutOfKeysError, bgi.KeyScriptError, BrokenPipeError):
        raise
    except Exception as error:
        if machine.host:
            machine.host.set_tone(0)
        return _told(error, info, name, look_at_fault)
    finally:
        disk.end_program(is_own_end=False)
        sys.argv = arguments
        sys.setrecursionlimit(limit)
    return ""


def _run_to_its_end(text: str, file: str) -> None:
    try:
        exec(compile(text, FILE_NAME, "exec"), {"__name__": "__main__", "__file__": file})
    except SystemExit as end:
        if not isinstance(end.code, str):  # which says that the window could not be opened
            disk.end_program()
        raise
    disk.end_program()


def _told(
    error: Exception, info: DebugInfo, name: str, look: Callable[[Calls, str], object] | None
) -> str:
    """It takes the traceback apart, as freeing a long one at once overflows a page's stack."""
    last, steps, step = None, list[TracebackType](), error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE_NAME:
            last = info.origins.get(step.tb_lineno, last)
        steps.append(step)
        step.tb_next, step = None, step.tb_next
    calls = [
        (s.tb_frame, at) for s in steps[::-1] if (at := info.origin_of(s.tb_frame, s.tb_lineno))
    ]
    lines = [
        fault_message(last, "error", _cause(error), name),
        *_values(calls, info),
        *_callers(calls),
    ]
    if look:
        look(calls, _cause(error))
    calls.clear()
    while steps:
        steps.pop()
    return "\n".join(lines)


def _values(calls: Calls, info: DebugInfo) -> Iterator[str]:
    for frame, (_, line, _, text) in calls[:1]:
        known = info.globals_of(frame) | info.locals_of(frame, line)
        names = dict.fromkeys(NAME_OUTSIDE_LITERALS.findall(text))
        yield from (f"      | {name} = {known[name].text}" for name in names if name in known)


def _callers(calls: Calls) -> Iterator[str]:
    runs = [(origin, len(list(run))) for origin, run in groupby(at for _, at in calls[1:])]
    for (file, line, function, _), count in runs[:MOST_CALLERS]:
        yield f"  called from {function}, at {file}:{line}" + f", {count} times" * (count > 1)
    if more := sum(count for _, count in runs[MOST_CALLERS:]):
        yield f"  and {more} more calls"


def _cause(error: Exception) -> str:
    text = str(error)
    if isinstance(error, ZeroDivisionError):
        return "a division by zero"
    if isinstance(error, RecursionError):
        return "the calls go too deep: does the recursion ever end?"
    if isinstance(error, AttributeError | TypeError) and "NoneType" in text:
        return null.FAULT
    if isinstance(error, OverflowError) or (
        isinstance(error, ValueError) and ("NaN" in text or "domain" in text)
    ):
        return "a real is too large, or is not a number"
    if isinstance(error, KeyError) or (isinstance(error, IndexError) and "outside" not in text):
        return "the container has no such item"
    if isinstance(error, NotImplementedError):
        return (
            text.split(": ", 1)[-1]
            if text.partition(": ")[0].rpartition(":")[2].isdigit()
            else text
        )
    return text or type(error).__name__


def fault_message(origin: Origin | None, severity: str, cause: str, name: str) -> str:
    if origin is None:
        return f"{name}: {severity}: {cause}"
    file, line, function, text = origin
    within = f"in {function}: " if function else ""
    return f"{file}:{line}: {severity}: {within}{cause}\n{line:5} | {text}"
