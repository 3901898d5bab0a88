"""The calls that are under way in a translation, and their variables, by their names in the C."""

import warnings
from collections.abc import Sequence
from types import FrameType
from typing import Any, NamedTuple, Self

from .values import UNSET, Shown, shown

FILE_NAME = "<translation>"
Origin = tuple[str, int, str, str]  # the C file, the line, the function, and that line's text
# Its name and type in the C, the Python that gives its value, and its own line. Then the file and
# the line of its function; a global has no such line.
Variable = tuple[str, str, str, int, str, int]


class DebugInfo(NamedTuple):
    origins: dict[int, Origin]  # by the line of the Python
    variables: Sequence[Variable] = ()

    @classmethod
    def from_json(cls, job: dict[str, Any]) -> Self:
        """JSON has made its keys texts, and its tuples lists."""
        origins = {int(line): tuple(origin) for line, origin in job["origins"].items()}
        return cls(origins, list(map(tuple, job["variables"])))

    def origin_of(self, frame: FrameType, line: int | None = None) -> Origin | None:
        """Only a frame of one of the C's functions has one."""
        code = frame.f_code
        is_of_c = code.co_filename == FILE_NAME and not code.co_name.startswith("<")
        origin = self.origins.get(line or frame.f_lineno) if is_of_c else None
        return origin if origin and origin[2] else None

    def locals_of(self, frame: FrameType, line: int) -> dict[str, Shown]:
        """Those declared up to that line of the C. A later one hides an earlier one."""
        home = self.origins.get(frame.f_code.co_firstlineno, ("", -1))[:2]
        own = sorted((v for v in self.variables if v[4:] == home), key=lambda v: v[3])
        visible = {v[0]: v for v in own if v[3] <= line}
        found = {name: _value_of(variable, frame) for name, variable in visible.items()}
        if "self" in frame.f_code.co_varnames[:1]:
            found = {"this": _value_of(("this", "*", "self", 0, "", line), frame), **found}
        return found

    def globals_of(self, frame: FrameType) -> dict[str, Shown]:
        return {v[0]: _value_of(v, frame) for v in self.variables if not v[5]}


def _value_of(variable: Variable, frame: FrameType) -> Shown:
    name, type, python, *_, has_function = variable
    with warnings.catch_warnings(action="ignore"):
        try:
            value = eval(python, frame.f_globals, frame.f_locals if has_function else {})
        except (NameError, AttributeError):
            return Shown(name, UNSET)
        return shown(name, value, type)
