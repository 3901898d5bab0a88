"""Stepping through a translation by the lines of its C."""

import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any, Literal, NamedTuple

from retro_maze.c.calls import FILE_NAME, DebugInfo
from retro_maze.c.faults import Calls

MOST_CALLS = 30  # that are shown

Line = tuple[str, int]  # a C file, and a line of it
Tracer = Callable[[FrameType, str, Any], Any]


class Command(NamedTuple):
    action: Literal["run", "step", "over", "out"] | None  # None only changes the breakpoints
    breakpoints: list[Line]


class Stepper:
    """`stand` is called wherever the program stops, and says how it goes on."""

    def __init__(self, info: DebugInfo, stand: Callable[[Calls], Command]) -> None:
        self._info, self._stand = info, stand
        self._breakpoints: set[Line] = set()
        self._stops_anywhere = self._is_standing = False
        self._stops_in: set[FrameType] = set()

    def obey(self, command: Command) -> None:
        """It may be told at any time, from within the program's own calls."""
        self._breakpoints = {self._next_with_code(*line) for line in command.breakpoints}
        frames = list(_frames_from(sys._getframe()))
        if command.action:
            self._stops_anywhere = command.action == "step"
            own = [frame for frame in frames if self._info.origin_of(frame)]
            self._stops_in = set({"over": own, "out": own[1:]}.get(command.action, []))
            self._stops_anywhere |= command.action == "over" and not own
        is_needed = self._breakpoints or self._stops_anywhere or self._stops_in
        sys.settrace(self._enter if is_needed else None)
        for frame in frames:
            if is_needed and frame.f_trace is None and self._info.origin_of(frame):
                frame.f_trace = self._tracer(frame.f_lineno)

    def stand_here(self) -> None:
        """Also amid a line, such as one that waits for a key."""
        found = ((frame, self._info.origin_of(frame)) for frame in _frames_from(sys._getframe()))
        if (calls := [(frame, at) for frame, at in found if at]) and not self._is_standing:
            self._is_standing = True
            command, self._is_standing = self._stand(calls), False
            self.obey(command)

    def _next_with_code(self, file: str, line: int) -> Line:
        lines = (at[1] for at in self._info.origins.values() if at[0] == file and at[2])
        return file, min((each for each in lines if each >= line), default=line)

    def _enter(self, frame: FrameType, _event: str, _value: Any) -> Tracer | None:
        if frame.f_code.co_filename != FILE_NAME:
            return None
        if self._info.origins.get(frame.f_code.co_firstlineno, ())[:2] in self._breakpoints:
            self._stops_in.add(frame)  # a function's head stands for its first statement
        return self._tracer(0)

    def _tracer(self, last: int) -> Tracer:
        done = {last}  # the lines of Python that have run for the present line of C

        def trace(frame: FrameType, event: str, _value: Any) -> Tracer:
            nonlocal last, done
            if event == "line" and (origin := self._info.origin_of(frame)):
                # A loop may stand on one line, and each of its turns is a step.
                is_new = frame.f_lineno in done or origin != self._info.origins.get(last)
                last = frame.f_lineno
                done = {last} if is_new else done | {last}
                is_wanted = self._stops_anywhere or frame in self._stops_in
                if is_new and (is_wanted or origin[:2] in self._breakpoints):
                    self.stand_here()
            return trace

        return trace


def _frames_from(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def state_of(calls: Calls, info: DebugInfo) -> dict[str, object]:
    """For the page to show."""
    return {
        "calls": [
            [file, line, function, list(info.locals_of(frame, line).values())]
            for frame, (file, line, function, _) in calls[:MOST_CALLS]
        ],
        "depth": len(calls),
        "globals": list(info.globals_of(calls[0][0]).values()) if calls else [],
    }
