"""`system`: DOS's own commands, done through our own calls. No other program is ever started."""

import re
from collections.abc import Callable
from pathlib import PureWindowsPath

from retro_maze import bgi
from retro_maze.bgi.formats.typed_lines import type_line
from retro_maze.bgi.stdio import write_output, write_screen

from .channels import open_channel
from .disk import Mode, disk
from .folders import chdir, matching, mkdir, remove, rename, rmdir
from .paths import DosPath
from .storage import warn
from .strings import Text, text

EVERY_NAME = re.compile(r"(\?*\*[^.]*|\?{8,})\.(\?*\*.*|\?{3,})")
Say = Callable[[str], object]


def system(command: Text) -> int:
    """0, as on DOS, even if the command failed. One that is not built in is refused in words."""
    line, *redirection = re.split("(>>?)", text(command), maxsplit=1)
    name, rest = next(re.finditer(r"(?s)[\s@]*([a-zA-Z]*)[ \t]?(.*)", line)).groups()
    if name.lower() not in COMMANDS:
        warn(f"system: {text(command)!r} was not run; no other program can be started")
        write_output(f"Illegal command: {line.split()[0]}.\n" if line.split() else "")
        return 0
    said: list[str] = []
    try:
        COMMANDS[name.lower()](rest, said.append if redirection else write_output)
        if redirection:
            _write(redirection[1], "".join(said).encode("cp437", "replace"), redirection[0] == ">>")
    except OSError as error:
        write_output(f"{name}: {error.strerror}\n")
    return 0


def _write(name: str, data: bytes, appends: bool = False, is_text: bool = True) -> None:
    channel = open_channel(name, Mode(False, True, True, not appends, appends, is_text))
    channel.write(data)
    channel.close()


def _read(path: DosPath) -> bytes:
    return disk.open(path, Mode(reads=True)).read()


def _words(rest: str) -> list[str]:
    """Without switches such as /Q."""
    return [word.strip('"') for word in re.findall(r'"[^"]*"|\S+', rest) if word[0] != "/"] or [""]


def _files(pattern: str) -> list[DosPath]:
    return [path for path in matching(pattern) if not disk.is_folder(path)]


def _named_like(path: DosPath, pattern: str) -> str:
    """In a new name, `*` keeps that part of the old one."""
    folder, name = next(re.finditer(r"(.*[\\:]|)(.*)", pattern)).groups()
    pairs = zip(name.partition("."), path.parts[-1].partition("."), strict=True)
    return folder + "".join(old if new == "*" else new for new, old in pairs)


def _cls(rest: str, say: Say) -> None:
    """DOSBox's sets the 80×25 mode afresh, and so ends the graphics too."""
    r = bgi.REGS()
    r.x.ax = bgi.C80
    bgi.int86(0x10, r, r)


def _pause(rest: str, say: Say) -> None:
    say("Press any key to continue.\n")
    bgi.bioskey(0)


def _echo(rest: str, say: Say) -> None:
    if rest.strip().lower() not in ("on", "off"):
        say(rest.removeprefix(".") + "\n")


def _delete(rest: str, say: Say) -> None:
    files = _files(pattern := _words(rest)[0])
    if files and EVERY_NAME.fullmatch(PureWindowsPath(pattern).name) and not _is_sure():
        return
    if not files or -1 in [remove(str(file)) for file in files]:
        say(f"Unable to delete: {pattern}.\n")


def _is_sure() -> bool:
    """Asked on the screen and answered by keys, wherever the program has led its streams."""
    write_screen("All files in directory will be deleted!\nAre you sure (Y/N)?")
    return type_line().strip().lower() in ("y", "yes")


def _rename(rest: str, say: Say) -> None:
    old, new, *_ = *_words(rest), ""
    for path in matching(old) if new else []:
        name = _named_like(path, new)
        rename(str(path), name if set(name) & set("\\:") else f"{path.parent}\\{name}")


def _copy(rest: str, say: Say) -> None:
    sources, target, *_ = *_words(re.sub(r"\s*\+\s*", "+", rest)), "."
    groups = [_files(pattern) for pattern in sources.split("+")]
    if not all(groups):
        say(f"File {sources} not found.\n")
        return
    is_folder = target[-1] in "\\:" or ("*" not in target and disk.is_folder(disk.path(target)))
    copies: dict[str, bytes] = {}  # all is read first, so that a copy on to itself loses nothing
    for path in (path for group in groups for path in group):
        say(f" {path.parts[-1].upper()}\n")
        name = f"{target}\\{path.parts[-1]}" if is_folder else _named_like(path, target)
        copies[name] = copies.get(name, b"") + _read(path)
    for name, data in copies.items():
        if disk.path(name) not in groups[0] or len(groups) > 1:
            _write(name, data, is_text=False)
    say(f"   {sum(map(len, groups))} File(s) copied.\n")


def _type(rest: str, say: Say) -> None:
    files = _files(name := _words(rest)[0])
    data = _read(files[0]) if files else f"File {name} not found.\n".encode()
    say(data.partition(b"\x1a")[0].replace(b"\r\n", b"\n").decode("cp437"))


def _on_folder(action: Callable[[str], int], verb: str) -> Callable[[str, Say], None]:
    def command(rest: str, say: Say) -> None:
        if action(name := _words(rest)[0]):
            say(f"Unable to {verb}: {name}.\n")

    return command


COMMANDS: dict[str, Callable[[str, Say], None]] = {
    "cls": _cls,
    "pause": _pause,
    "echo": _echo,
    "copy": _copy,
    "type": _type,
    **dict.fromkeys(("del", "erase"), _delete),
    **dict.fromkeys(("ren", "rename"), _rename),
    **dict.fromkeys(("md", "mkdir"), _on_folder(mkdir, "make")),
    **dict.fromkeys(("rd", "rmdir"), _on_folder(rmdir, "remove")),
    **dict.fromkeys(("cd", "chdir"), _on_folder(chdir, "change to")),
}
