"""Translating a source, and running the result on the tests' own PC."""

import contextlib
import hashlib
import io
import json
import runpy
from pathlib import Path

from retro_maze import bgi
from retro_maze.port.translate import Options, translate


def translated(source, name="t.c", **options):
    Path(name).write_bytes(source.encode() if isinstance(source, str) else source)
    return translate([Path(name)], Options(**options))


def messages_of(source, name="t.c", **options):
    """Each without its excerpt."""
    found = translated(source, name, **options).diagnostics.messages()
    return [message.partition("\n")[0] for message in found]


def run_python(text):
    Path("port.py").write_text(text, encoding="utf-8")
    with contextlib.suppress(SystemExit):
        return runpy.run_path("port.py", run_name="__main__")


def output_of(source, name="t.c", keys="", **options):
    translation = translated(source, name, **options)
    assert translation.lines, translation.diagnostics.messages()
    bgi.feed_keys(keys)
    with contextlib.redirect_stdout(io.StringIO()) as output:
        run_python(translation.text)
    return output.getvalue()


class Finished(BaseException):
    pass


def recorded_screens(source, text=None, **options):
    """The hash of the screen before each recorded input and at the end: ours, and Turbo C's."""
    recording = json.loads(source.with_suffix(".json").read_text("utf-8"))
    screens = []

    def look():
        pixels = bgi.snapshot().pixels
        shown = pixels if len(pixels) == 640 * 480 else bgi.gettext(1, 1, 80, 25)
        screens.append(hashlib.sha256(shown).hexdigest())

    def script():
        yield "Enter"  # read below, so that the script outlives closegraph
        for keys in recording["inputs"]:
            look()
            yield from keys
        raise Finished

    text = text or translate([source], Options(**options)).text
    bgi.feed_keys(script())
    bgi.getch()
    with contextlib.suppress(Finished):
        run_python(text)
    look()
    return screens, [screen["sha256"] for screen in recording["screens"]]
