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


TOOLS = "port", "workbench"  # the packages that playing does not need
Files = dict[Path, Path]  # each one's place in the worker, and where it is now


def page_text(program: Program, pyodide_path: Path | None) -> str:
    own = program.data | (own_modules(program.script) if program.script else {})
    files = {PROGRAM_FOLDER / place: file for place, file in own.items()}
    parts, sizes = packed(pyodide_path, program=files if program.script else decoder_files())
    settings = {
        "name": program.name,
        "script": program.script.name if program.script else "",
        "fingerprint": program.fingerprint,
        "crashes": program.crashes,
        "sizes": sizes,
    }
    title = program.name if program.script else "Maze Adventure 迷宫探险"
    return page_around(html.escape(title), program.icon, data_elements(settings, parts))


def page_around(title: str, icon: Path, data: str) -> str:
    return Template((WEB / "page.html").read_text("utf-8")).substitute(
        title=title,
        icon=data_url(icon.read_bytes(), _picture_type(icon)),
        style=data_url((WEB / "page.css").read_bytes(), "text/css"),
        notices=html.escape(page_notices(pyodide.VERSION)),
        data=f"{import_map(scripts_in(WEB))}\n{data}",
    )


def scripts_in(folder: Path) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in sorted(folder.glob("*.js"))}


def import_map(scripts: dict[str, bytes]) -> str:
    urls = {name: data_url(script, "text/javascript") for name, script in scripts.items()}
    return _script('type="importmap"', {"imports": urls})


def data_elements(settings: object, parts: dict[str, bytes]) -> str:
    return "\n".join([_script('type="application/json" id="settings"', settings), *_chunks(parts)])


def packed(
    pyodide_path: Path | None, **groups: Files
) -> tuple[dict[str, bytes], dict[str, dict[str, int]]]:
    """The page's parts: Pyodide, our library and each group. Then their files' sizes."""
    parts, sizes = pyodide.pyodide_files(pyodide_path), {}
    parts["python_stdlib.zip"] = _without_compression(parts["python_stdlib.zip"])
    fonts = {LIBRARY_FOLDER / place: file for place, file in font_files().items()}
    for name, files in {"library": package_files(are_tools=False) | fonts, **groups}.items():
        contents = {place.as_posix(): file.read_bytes() for place, file in files.items()}
        parts[name] = b"".join(contents.values())
        sizes[name] = {place: len(data) for place, data in contents.items()}
    return parts, sizes


def package_files(are_tools: bool) -> Files:
    endings = (".py", ".txt", ".h") if are_tools else (".py",)
    return {
        LIBRARY_FOLDER / file.relative_to(PACKAGE.parent): file
        for file in sorted(PACKAGE.rglob("*"))
        if file.suffix in endings and (file.relative_to(PACKAGE).parts[0] in TOOLS) == are_tools
    }


def decoder_files() -> Files:
    """For maze files and sources. A page runs the package's pure Python."""
    folder = Path(str(metadata.distribution("charset-normalizer").locate_file("")))
    files = sorted(folder.glob("charset_normalizer/*.py"))
    return {LIBRARY_FOLDER / file.relative_to(folder): file for file in files}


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


def data_url(data: bytes, kind: str) -> str:
    return f"data:{kind};charset=utf-8;base64,{b64encode(data).decode()}"


def _picture_type(file: Path) -> str:
    kind = mimetypes.guess_type(file.name)[0] or ""
    if not kind.startswith("image/"):
        raise BuildError(f"{file} is not a picture that can be an icon")
    return kind
