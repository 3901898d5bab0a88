"""One web page that holds everything: its scripts, Pyodide, our package and the program."""

import gzip
import html
import io
import json
import mimetypes
import zipfile
from base64 import b64encode
from importlib import metadata
from pathlib import Path
from string import Template

from . import pyodide
from .modules import own_modules
from .notices import page_notices
from .program import PACKAGE, BuildError, Program, font_files

WEB = Path(__file__).with_name("web")
CHUNK = 500_000  # characters between two steps of the progress bar
# In the worker's file system. A port's files lie beside it, as in an executable.
LIBRARY_FOLDER, PROGRAM_FOLDER = Path("lib/ours"), Path("program")


def page_text(program: Program, pyodide_path: Path | None) -> str:
    parts = pyodide.pyodide_files(pyodide_path)
    parts["python_stdlib.zip"] = _without_compression(parts["python_stdlib.zip"])
    files = {place.as_posix(): file.read_bytes() for place, file in _files_of(program).items()}
    parts["files"] = b"".join(files.values())
    settings = {
        "name": program.name,
        "script": program.script.name if program.script else "",
        "fingerprint": program.fingerprint,
        "crashes": program.crashes,
        "sizes": {place: len(data) for place, data in files.items()},
    }
    scripts = {file.name: _data_url(file, "text/javascript") for file in sorted(WEB.glob("*.js"))}
    return Template((WEB / "page.html").read_text("utf-8")).substitute(
        title=html.escape(program.name if program.script else "Maze Adventure 迷宫探险"),
        icon=_data_url(program.icon, _picture_type(program.icon)),
        style=_data_url(WEB / "page.css", "text/css"),
        notices=html.escape(page_notices(pyodide.VERSION)),
        data="\n".join(
            [
                _script('type="importmap"', {"imports": scripts}),
                _script('type="application/json" id="settings"', settings),
                *_chunks(parts),
            ]
        ),
    )


def _files_of(program: Program) -> dict[Path, Path]:
    sources = (
        file for file in sorted(PACKAGE.rglob("*.py")) if PACKAGE / "port" not in file.parents
    )
    ours = {file.relative_to(PACKAGE.parent): file for file in sources} | font_files()
    if not program.script:  # the game opens maze files; a page runs the package's pure Python
        folder = Path(str(metadata.distribution("charset-normalizer").locate_file("")))
        ours |= {file.relative_to(folder): file for file in folder.glob("charset_normalizer/*.py")}
    own = program.data | (own_modules(program.script) if program.script else {})
    files = {LIBRARY_FOLDER / place: file for place, file in ours.items()}
    return files | {PROGRAM_FOLDER / place: file for place, file in own.items()}


def _without_compression(archive: bytes) -> bytes:
    """Compressed as a whole it is smaller, and Python need not unpack each module as it starts."""
    stored = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as old, zipfile.ZipFile(stored, "w") as new:
        for name in old.namelist():
            new.writestr(zipfile.ZipInfo(name), old.read(name))
    return stored.getvalue()


def _chunks(parts: dict[str, bytes]) -> list[str]:
    chunks = []
    for name, data in parts.items():
        text = b64encode(gzip.compress(data, mtime=0)).decode()
        chunks += [(name, text[start : start + CHUNK]) for start in range(0, len(text), CHUNK)]
    return [
        f'<script type="text/plain" data-part="{name}">{text}</script>'
        f"<script>showDownloaded({count / len(chunks):.2f})</script>"
        for count, (name, text) in enumerate(chunks, 1)
    ]


def _script(attributes: str, value: object) -> str:
    text = json.dumps(value).replace("<", "\\u003c")  # so that no name can end the element
    return f"<script {attributes}>{text}</script>"


def _data_url(file: Path, kind: str) -> str:
    return f"data:{kind};charset=utf-8;base64,{b64encode(file.read_bytes()).decode()}"


def _picture_type(file: Path) -> str:
    kind = mimetypes.guess_type(file.name)[0] or ""
    if not kind.startswith("image/"):
        raise BuildError(f"{file} is not a picture that can be an icon")
    return kind
