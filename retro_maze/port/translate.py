"""This takes the paths of a program's sources, and gives its Python, by running every pass."""

import gc
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from .check.checker import Checker
from .check.program import check_program, fold
from .check.sizes import check_sizes
from .compilers import COMPILERS, MINGW, TURBO, Compiler
from .diagnostics import LONGEST_CHAIN, Diagnostics, FatalError, Place, SourceError
from .library.loader import Library
from .lower.module import Heading, Named, lower_program
from .namespaces import flatten
from .opened_files import files_read
from .parse import expressions
from .parse.declarations import translation_unit
from .parse.parser import Linkage, Parser
from .passes import analyse, left_out, rewrite
from .preprocessor import Sources, Unit, preprocess
from .python.printer import Line, print_module
from .tokens import Kind, Token
from .tree import Program

CPP_ENDINGS = ".cpp", ".cc", ".cxx", ".cp"
FRAMES_A_LINK = 40  # of Python's stack, for each link of a chain


class Options(NamedTuple):
    is_exact: bool = True
    random: str | None = None  # "remainder" or "scaled"; else by the file's ending
    encoding: str | None = None
    speed: float | str = 1  # see use_period_clock
    folders: tuple[Path, ...] = ()  # where headers may lie
    without: frozenset[str] = frozenset()  # of passes.OPTIONAL; without them all it is literal
    defines: tuple[str, ...] = ()  # each as NAME or NAME=VALUE
    compiler: str | None = None  # else the source chooses
    project: tuple[str, str] | None = None  # see use_project


class Translation(NamedTuple):
    lines: list[Line]  # none after an error
    diagnostics: Diagnostics
    opened: list[str]  # the files that it opens to read, as far as literals name them
    variables: tuple[Named, ...] = ()
    compiler: str = TURBO.name

    @property
    def text(self) -> str:
        return "".join(line.text + "\n" for line in self.lines)


def translate(paths: list[Path], options: Options = Options()) -> Translation:  # noqa: B008
    diagnostics = Diagnostics()
    try:
        with _room_to_work():
            diagnostics, (checker, is_chinese) = read_by_its_compiler(paths, options)
            compiler = checker.program.compiler.name
            if diagnostics.error_count:
                return Translation([], diagnostics, [], compiler=compiler)
            is_cpp, program = paths[0].suffix.lower() in CPP_ENDINGS, checker.program
            scales_random = options.random == "scaled" if options.random else is_cpp
            without = left_out(program, options.without)
            for _ in rewrite(checker, scales_random, without):
                if diagnostics.error_count:
                    return Translation([], diagnostics, [])
            facts, effects = analyse(program, options.is_exact, without)
            names = ", ".join(path.name for path in paths)
            title = f"Translated from {names}, as {program.compiler.title} took it."
            heading = Heading(title, is_chinese, options.speed, options.project)
            module, variables = lower_program(program, facts, effects, heading)
            lines = print_module(module)
        translation = Translation(lines, diagnostics, files_read(program), variables, compiler)
        _check_python_limits(translation, Place(str(paths[0])))
        return translation
    except SourceError as error:
        diagnostics.error(error.place, error.text)
    except RecursionError:
        diagnostics.error(Place(str(paths[0])), "the program nests too deeply")
    return Translation([], diagnostics, [])


class Reading(NamedTuple):
    diagnostics: Diagnostics
    program: tuple[Checker, bool]  # see read_program


def read_by_its_compiler(paths: list[Path], options: Options) -> Reading:
    """It is Turbo C's, unless that could not have built it and MinGW comes nearer."""
    first = _read(paths, options, COMPILERS[options.compiler or TURBO.name])
    old, names = first.diagnostics, first.program[0].library.scope.names
    is_foreign = old.foreign_words or old.foreign_calls
    has_bool = any(word in names for word in ("true", "false"))  # which Turbo C is allowed here
    if options.compiler or not (is_foreign or has_bool or old.error_count):
        return first
    second = _read(paths, options, MINGW)
    new = second.diagnostics
    if not new.error_count and (new.foreign_calls < old.foreign_calls or not new.foreign_calls):
        return second
    if is_foreign and (old.error_count or (old.foreign_calls and new.error_count)):
        return second
    if old.foreign_words:
        cause = "this is taken for Turbo C, with a 16-bit int; --compiler mingw shows why"
        old.warn(Place(str(paths[0])), f"though it has words of later C++, {cause}")
    return first


def _read(paths: list[Path], options: Options, compiler: Compiler) -> Reading:
    checker = Checker(Program(compiler=compiler), diagnostics := Diagnostics())
    try:
        return Reading(diagnostics, (checker, read_program(paths, options, checker)))
    except SourceError as error:
        diagnostics.error(error.place, error.text)
        return Reading(diagnostics, (checker, False))


def read_program(paths: list[Path], options: Options, checker: Checker) -> bool:
    """This leaves the checked program in the checker, and tells whether that has Chinese."""
    program, diagnostics = checker.program, checker.diagnostics
    is_cpp = paths[0].suffix.lower() in CPP_ENDINGS
    checker.library = library = Library(program, partial(fold, checker))
    linkage = Linkage(
        program, diagnostics, library.scope, library.find, partial(fold, checker), checker.externals
    )
    library.read_types(linkage)
    checker.templates = linkage.templates
    sources = Sources(
        diagnostics, partial(_evaluate, linkage), options.encoding, list(options.folders)
    )
    sources.defines, sources.compiler = options.defines, program.compiler
    for path in paths:
        unit = preprocess(path, path.suffix.lower() in CPP_ENDINGS, sources)
        unit.is_cpp |= unit.has_streams  # as it could be told to
        is_cpp |= unit.is_cpp
        if program.compiler.is_modern and unit.is_cpp:
            flatten(unit)
        translation_unit(Parser(unit, linkage))
    checker.is_whole, syntax_errors = linkage.lost_at is None, set(diagnostics.found)
    check_program(checker, is_cpp, linkage.startup)
    check_sizes(program, diagnostics)
    if linkage.lost_at:
        diagnostics.forget_after(linkage.lost_at, but=syntax_errors)
    if program.main is None and not diagnostics.error_count:
        diagnostics.warn(Place(str(paths[0])), "there is no `main`: name all the program's sources")
    return sources.has_chinese


def _evaluate(linkage: Linkage, tokens: list[Token]) -> int:
    """In an #if, a name that is no macro counts as 0, and numbers are long."""
    zeroed = [
        replace(t, kind=Kind.NUMBER, text="0") if t.kind is Kind.NAME and t.text != "sizeof" else t
        for t in tokens
    ]
    words = tokens if any(token.text == "sizeof" for token in tokens) else zeroed
    parser = Parser(
        Unit(False, [replace(t, text=t.text + "L") if t.text.isdigit() else t for t in words]),
        linkage,
    )
    value = expressions.constant(parser).value
    if parser.token.kind is not Kind.END:
        raise parser.unexpected("the line's end")
    return int(value or 0)


@contextmanager
def _room_to_work() -> Iterator[None]:
    """The trees are deep, and hardly any garbage is made, so looking for it only costs time."""
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(usual + FRAMES_A_LINK * LONGEST_CHAIN)
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        sys.setrecursionlimit(usual)


def _check_python_limits(translation: Translation, file: Place) -> None:
    """Python allows only 20 loops within each other, 100 indents and 200 brackets."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(translation.text, file.file, "exec")
    except (SyntaxError, MemoryError, RecursionError) as error:
        line = translation.lines[
            min(getattr(error, "lineno", None) or 1, len(translation.lines)) - 1
        ]
        cause = getattr(error, "msg", None) or "it nests too deeply"
        raise FatalError(line.place or file, f"Python cannot hold this: {cause}") from None
