"""Which files make up a program: those that are named, those of a folder, or those of a .PRJ."""

import re
import sys
from itertools import takewhile
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from .diagnostics import MOST_BYTES
from .source import find_file

SOURCE_ENDINGS = ".c", ".cpp", ".cc", ".cxx", ".cp"
MOST_FILES = 5000  # in a folder, with all its folders
BINARY_PROJECT = b"Turbo C Project File"
FIRST_RECORD, RECORD_OF_FILES = 0x20, 0x35
FIRST_ITEM, ITEM_SIZE = 2, 108  # in that record
NAME_IN_ITEM, LAST_ITEM = slice(18, 98), 0x8000  # the last holds nothing, or stale bytes
COMMENT_OR_LITERAL = re.compile(
    rb"""(?s)/\*.*?\*/|//[^\n]*|(?<!include)(?<!include )"(?:[^"\\\n]|\\.)*\""""
)
MAIN = re.compile(rb"\bmain\s*\([^(){};]*\)[^{}()]{0,200}\{")
INCLUDED = re.compile(rb'(?i)#\s*include\s*["<]([^">\n]+)')
DEVICE = re.compile(r"(?i)con|prn|aux|nul|com\d|lpt\d")
# A file of one of these names would hide a module that every translation needs.
OUR_MODULES = "retro_maze", "pyxel", "charset_normalizer", "sitecustomize", "usercustomize"


class ProjectError(Exception):
    pass


class Project(NamedTuple):
    name: str
    sources: list[Path]
    folder: Path
    header_folders: tuple[Path, ...]
    is_whole: bool = False  # its folder was named, so the program may reach all that lies there


def is_c(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in (*SOURCE_ENDINGS, ".prj")


def open_project(paths: list[Path]) -> Project:
    first = paths[0]
    is_whole = first.is_dir() or first.suffix.lower() == ".prj"
    if is_whole and len(paths) > 1:
        raise ProjectError(f"{first} is a whole program, so nothing else can go with it")
    folder = first if first.is_dir() else first.parent
    if not is_whole:
        return Project(first.stem.lower(), paths, folder, tuple(_include_folders(folder)))
    files = _files_under(folder)
    if first.is_dir():
        projects = [file for file in files if file.suffix.lower() == ".prj"]
        if len(projects) == 1:
            first = projects[0]
    sources = _sources_in(folder, files) if first.is_dir() else _sources_of(first, files)
    headers = dict.fromkeys(file.parent for file in files if file.suffix.lower() in (".h", ".hpp"))
    name = (
        sources[0].stem
        if first.is_dir() and sources[0].stem.lower() != "main"
        else first.resolve().stem
    )
    return Project(name.lower(), sources, folder, (*headers, *_include_folders(folder)), True)


def _include_folders(folder: Path) -> list[Path]:
    """Such as INCLUDE, beside SOURCE."""
    near = [folder, folder / ".."]
    return [
        each
        for place in near
        if place.is_dir()
        for each in sorted(place.iterdir())
        if re.fullmatch("(?i)inc|includes?|headers?|h", each.name) and each.is_dir()
    ]


def _files_under(folder: Path) -> list[Path]:
    files = []
    for file in folder.rglob("*"):
        files.append(file)
        if len(files) > MOST_FILES:
            raise ProjectError(f"{folder} holds more than {MOST_FILES:,} files: name the sources")
    return sorted(f for f in files if f.is_file() and not _is_litter(f.relative_to(folder)))


def _is_litter(file: Path) -> bool:
    """Such as a Mac's ._MAIN.C, which holds no C, and what an editor or git keeps to itself."""
    return any(part.startswith(".") or part == "__MACOSX" for part in file.parts)


def _start_of(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(MOST_BYTES)
    except OSError as error:
        raise ProjectError(f"{file}: the file cannot be read: {error.strerror}") from None


def sources_with(chosen: Path, folder: Path) -> list[Path]:
    """Of a folder that may hold several programs: the one that the file belongs to."""
    return _sources_in(folder, _files_under(folder), chosen)


def _sources_in(folder: Path, files: list[Path], chosen: Path | None = None) -> list[Path]:
    """The one with `main` comes first. One that another includes is left to that."""
    texts = {
        f: COMMENT_OR_LITERAL.sub(b"", _start_of(f))
        for f in files
        if f.suffix.lower() in SOURCE_ENDINGS
    }
    names = (name.decode("cp437") for text in texts.values() for name in INCLUDED.findall(text))
    included = {PureWindowsPath(name).name.lower() for name in names}
    sources = [file for file in texts if file.name.lower() not in included]
    mains = [file for file in sources if MAIN.search(texts[file])]
    if len(mains) > 1 and chosen:
        main = chosen if chosen in mains else mains[0]
        sources = [file for file in sources if file == main or file not in mains]
    elif len(mains) > 1:
        listed = "".join(f"\n  {file}" for file in mains)
        raise ProjectError(
            f"{folder} holds {len(mains)} programs, each with a `main`; name one:{listed}"
        )
    if not sources:
        raise ProjectError(f"{folder} holds no .C or .CPP file")
    return sorted(sources, key=lambda file: file not in mains)


def _sources_of(project: Path, files: list[Path]) -> list[Path]:
    data = _start_of(project)
    names = _binary_items(data) if data.startswith(BINARY_PROJECT) else _text_items(data)
    folders, sources = [project.parent, *dict.fromkeys(file.parent for file in files)], []
    for name in names:
        ending = PureWindowsPath(name).suffix.lower()
        if ending in ("", *SOURCE_ENDINGS):  # and not a header, a library or an object file
            if (found := find_file(name if ending else f"{name}.c", folders)) is None:
                raise ProjectError(f"{project}: its source {name} is missing")
            sources.append(found)
    if not sources:
        raise ProjectError(f"{project} names no .C or .CPP file")
    return list(dict.fromkeys(sources))


def _text_items(data: bytes) -> list[str]:
    """Turbo C 2.0's: a name to a line, and after it in brackets what it depends on."""
    text = data.partition(b"\x1a")[0].decode("cp437").removeprefix("∩╗┐")
    return re.sub(r"\([^)]*\)", " ", text).split()


def _binary_items(data: bytes) -> list[str]:
    """Turbo C++'s: records, each with a kind and a size of two bytes."""
    at = FIRST_RECORD
    while at + 4 <= len(data):
        kind, size = (int.from_bytes(data[start : start + 2], "little") for start in (at, at + 2))
        if kind == RECORD_OF_FILES:
            starts = range(at + 4 + FIRST_ITEM, at + 4 + size, ITEM_SIZE)
            items = (data[start : start + ITEM_SIZE] for start in starts)
            used = takewhile(lambda item: not int.from_bytes(item[:2], "little") & LAST_ITEM, items)
            names = (item[NAME_IN_ITEM].partition(b"\0")[0].decode("cp437") for item in used)
            return list(filter(None, names))
        at += 4 + size
    return []


def safe_name(name: str) -> str:
    return f"{name}_port" if fault_of_name(name) else name


def fault_of_name(name: str) -> str:
    """Why a translation or a build cannot be called that, if it cannot."""
    if name.lower() in (*sys.stdlib_module_names, *OUR_MODULES):
        return f"would hide Python's own module {name}"
    return "is a name that Windows reserves" if DEVICE.fullmatch(name) else ""
