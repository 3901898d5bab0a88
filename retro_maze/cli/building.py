"""The command build."""

import argparse
import sys
import tempfile
from pathlib import Path, PureWindowsPath

from retro_maze.bgi.filenames import short_name
from retro_maze.build.executable import build_executable, check_icon
from retro_maze.build.page import page_text
from retro_maze.build.program import (
    ICON,
    BuildError,
    Program,
    check_script,
    data_files,
    fingerprint_of,
)
from retro_maze.build.workbench import workbench_text
from retro_maze.c.faults import fault_message
from retro_maze.port.debug_info import debug_info
from retro_maze.port.project import DEVICE, is_c
from retro_maze.port.translate import Options, translate

from .outputs import CommandError, require, write_file
from .streams import print_output, tell
from .translating import project_of, translation_of

FOLDER = Path("dist")
CRASH = "the calls go too deep, or the memory has run out"
LAUNCHER = "from retro_maze.c.playing import launch\n\nlaunch({!r}, {!r}, {!r}, {!r})\n"


def run_build(options: argparse.Namespace) -> None:
    check_options(options)
    try:
        with tempfile.TemporaryDirectory() as work:
            if options.workbench:
                file = build_workbench(options)
            else:
                file = build(chosen_program(options, Path(work)), options)
    except BuildError as error:
        raise CommandError(error) from None
    except OSError as error:
        raise CommandError(f"{error.filename}: {error.strerror}") from None
    print_output(f"{file}: {file.stat().st_size / 1e6:.1f} MB")


def check_options(options: argparse.Namespace) -> None:
    if hasattr(sys, "frozen"):
        raise CommandError("an executable cannot build; install Retro Maze with pip for that")
    for path in filter(None, [*options.program, options.icon, options.pyodide, *options.data]):
        if not path.exists():
            raise CommandError(f"{path}: there is no such file")
    if options.name is not None and Path(options.name).name != (options.name or None):
        raise CommandError(f"--name {options.name!r} is not a plain file name")
    if options.pyodide and not (options.web or options.workbench):
        raise CommandError("--pyodide goes with --web or --workbench")
    if not (options.web or options.workbench):
        require("exe", "PyInstaller", "PIL")


def chosen_program(options: argparse.Namespace, work: Path) -> Program:
    """A C program is translated into the work folder."""
    sources: list[Path] = options.program
    script, name, opened = None, "retro-maze", list[str]()
    crashes: dict[int, str] = {}
    folder = sources[0].resolve().parent if sources else work
    if sources and is_c(sources[0]):
        project = project_of(sources)
        translation = translation_of(project, options, None)
        name, folder, opened = project.name, project.folder.resolve(), translation.opened
        name += "_port" if DEVICE.fullmatch(name) else ""
        script, sources = work / "launcher.py", project.sources
        # Where the sources lay is nobody else's business.
        origins, variables = debug_info(translation, hides_folders=True)
        script.write_text(LAUNCHER.format(translation.text, origins, variables, name), "utf-8")
        crashes = {n: fault_message(at, "error", CRASH, name) for n, at in origins.items()}
    elif len(sources) > 1:
        raise CommandError("give one Python program; the modules that it imports go along")
    elif sources:
        check_script(sources[0])
        script, name = sources[0].resolve(), sources[0].stem
    name = (options.name or name).removesuffix(".html" if options.web else ".exe")
    data = data_files(options.data, folder)
    packed = {short_name(place.name).upper() for place in data} | {"CON", "PRN", "NUL", "HZK16"}
    for file in opened:
        if short_name(PureWindowsPath(file).name).upper() not in packed:
            tell(f"retro-maze: the program opens {file}, which is not packed; --data adds it")
    return Program(
        name, script, data, (options.icon or ICON).resolve(), fingerprint_of(sources), crashes
    )


def build_workbench(options: argparse.Namespace) -> Path:
    name, files = "", dict[str, str]()
    if options.program:
        if not is_c(options.program[0]):
            raise CommandError(f"{options.program[0]}: the workbench takes C or C++")
        project = project_of(options.program)
        name, folder = project.name, project.folder.resolve()
        folders = *options.include, *project.header_folders
        read = translate(project.sources, Options(encoding=options.encoding, folders=folders))
        if not read.diagnostics.lines:  # any other error is for the workbench to show
            raise CommandError("\n".join(read.diagnostics.messages()))
        for source, lines in read.diagnostics.lines.items():
            (place,) = data_files([Path(source)], folder)
            files[place.as_posix()] = "\n".join(lines)
        for place, data in data_files(options.data, folder).items():
            files.setdefault(place.as_posix(), data.read_bytes().decode("latin-1"))
    file = FOLDER / f"{(options.name or 'workbench').removesuffix('.html')}.html"
    text = workbench_text(name, files, options.pyodide)
    FOLDER.mkdir(exist_ok=True)
    write_file(file, text.encode(), is_forced=True)
    return file


def build(program: Program, options: argparse.Namespace) -> Path:
    if options.web:
        file, text = FOLDER / f"{program.name}.html", page_text(program, options.pyodide)
        FOLDER.mkdir(exist_ok=True)
        write_file(file, text.encode(), is_forced=True)
        return file
    if options.icon:
        check_icon(options.icon)
        if sys.platform != "win32":
            tell("retro-maze: only a Windows executable has an icon")
    FOLDER.mkdir(exist_ok=True)
    return build_executable(program, FOLDER)
