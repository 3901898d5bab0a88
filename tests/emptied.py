"""Empty each public function of the library in turn, and see that a test then fails.

python tests/emptied.py [NAME ...]     takes about a quarter of an hour; needs fork
"""

import inspect
import os
import signal
import sys
from pathlib import Path

import pytest

from retro_maze import bgi

DOES_NOTHING_BY_DESIGN = "_graphfreemem"
PATIENCE = 60  # seconds; a test that waits for ever has failed too
TESTS = Path(__file__).parent


def is_missed(function):
    if os.fork() == 0:
        function.__code__ = (lambda *_, **__: None).__code__
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        signal.alarm(PATIENCE)
        os._exit(pytest.main(["-x", "-p", "no:cacheprovider", str(TESTS / "bgi")]))
    return os.wait()[1] == 0


def main():
    names = sys.argv[1:] or [name for name in bgi.__all__ if name != DOES_NOTHING_BY_DESIGN]
    functions = [getattr(bgi, name) for name in names if inspect.isfunction(getattr(bgi, name))]
    missed = [function.__name__ for function in functions if is_missed(function)]
    print(f"{len(functions)} emptied; no test failed for: {', '.join(missed) or 'none'}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
