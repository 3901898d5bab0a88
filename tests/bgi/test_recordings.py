"""Scenes recorded from Borland's library. docs/fidelity.md describes them."""

import base64
import hashlib
import json
import zlib

import pytest
from helpers import DATA

from retro_maze import bgi

SCENES = [
    json.loads(line)
    for file in sorted(DATA.glob("scenes/*.jsonl"))
    for line in file.read_text(encoding="utf-8").splitlines()
]


def flat(value):
    if isinstance(value, list | tuple | bytes):
        return [item for part in value for item in flat(part)]
    return [value]


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene["name"])
def test_scene_is_exact(scene):
    if scene["mode"] is not None:
        bgi.initgraph(bgi.VGA, scene["mode"], DATA / scene["path"] if "path" in scene else "")
    saved = None
    for index, (name, *values) in enumerate(scene["calls"]):
        arguments = [v.encode("latin-1") if isinstance(v, str) else v for v in values]
        if name == "putimage":
            arguments.insert(2, saved)
        arguments += {"puttext": [saved], "fflush": [bgi.stdin]}.get(name, [])
        result = getattr(bgi, name)(*arguments)
        if name in ("getimage", "gettext"):
            saved = result
        if (expected := scene["results"].get(str(index))) is not None:
            assert flat(result) == flat(expected), (index, name)
    if text := scene.get("text"):
        cells = zlib.decompress(base64.b64decode(text["cells"]))
        assert bgi.gettext(1, 1, text["columns"], text["rows"]) == cells
    pixels, palette = bgi.snapshot()
    if "sha256" in scene:
        assert hashlib.sha256(pixels).hexdigest() == scene["sha256"]
    if "dac" in scene:
        assert flat(palette) == flat(scene["dac"])


def test_all_scenes_are_here():
    assert len(SCENES) == 1217
