"""Runs in an executable before the port does, so that `open("MAP.DAT")` finds a packed file.

Only reading is sent there, and only if the current folder has no such file. So what a port
writes, such as its high scores, lands where it lasts, and is found first the next time.
"""

import builtins
import io
import os
import sys
from typing import Any

_PACKED = getattr(sys, "_MEIPASS", "")
_real_open = io.open


def open_own_or_packed(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
    is_reading = not set(mode) & set("wax+")
    if is_reading and isinstance(file, str | os.PathLike) and not os.path.exists(file):
        packed = os.path.join(_PACKED, os.fsdecode(file))
        file = packed if os.path.exists(packed) else file
    return _real_open(file, mode, *more, **named)


builtins.open = io.open = open_own_or_packed
