"""The passes, one after another."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from .analysis.bounds import Bounds
from .analysis.effects import Effects
from .analysis.liveness import find_live_variables
from .analysis.loops import simplify_loops
from .analysis.storage import choose_storage
from .dialect import modernize
from .errors import DEEPEST_TREE, Place, SourceError
from .library import CONSTANTS, HEADER, IOS_FLAGS
from .macros import Macro
from .preprocessor import Preprocessor
from .reading.declarations import Reader
from .reading.scopes import Linkage
from .syntax import parse
from .tokens import Token, tokenize
from .tree import DOUBLE, INT, UNSIGNED, Program, Symbol, Type
from .writing.module import Writer
from .writing.names import choose_names

CPP_ENDINGS = ".cpp", ".cc", ".cxx", ".cp"
FRAMES_A_LEVEL = 20  # of Python's stack, for one level of the tree


class Options(NamedTuple):
    is_exact: bool = False
    random: str | None = None  # "remainder" or "scaled"; else by the file's ending
    encoding: str | None = None


class Translation(NamedTuple):
    text: str
    notes: list[str]


def translate(paths: list[Path], options: Options = Options()) -> Translation:  # noqa: B008
    is_scaled = options.random == "scaled" if options.random else _is_cpp(paths[0])
    program = Program(options.is_exact, is_scaled)
    with _deep_stack(Place(paths[0].name, 0)):
        encodings = _read(program, paths, options.encoding)
        choose_storage(program)
        effects = Effects(program)
        find_live_variables(program, effects)
        simplify_loops(program, effects)
        names = choose_names(program)
        writer = Writer(program, effects, Bounds(program), names)
        text = writer.module([path.name for path in paths], encodings)
        _check_nesting(text, paths[0].name)
    return Translation(text, list(program.notes))


def _is_cpp(path: Path) -> bool:
    return path.suffix.lower() in CPP_ENDINGS


def _read(program: Program, paths: list[Path], encoding: str | None) -> set[str]:
    linkage, readers, encodings = Linkage(program), [], set()
    macros: dict[Place, Macro] = {}
    _read_library(linkage)
    for path in paths:
        preprocessor = Preprocessor(macros, _is_cpp(path), encoding)
        preprocessor.include(path)
        encodings |= preprocessor.encodings
        is_cpp = _is_cpp(path) or _uses_streams(preprocessor.output)
        types = {name for name, found in linkage.library.names.items() if isinstance(found, Type)}
        types -= set() if is_cpp else set(linkage.library.tags) - {"FILE", "div_t"}
        tokens = preprocessor.output or [Token("blank", "", Place(path.name, 1))]
        tokens = modernize(tokens, is_cpp, types)
        readers.append(Reader(linkage, tokens, is_cpp))
        readers[-1].read_file(parse(tokens, types))
    for reader in readers:
        reader.read_bodies()
    if program.main is None:
        program.note(Place(paths[0].name, 0), "there is no main: name all the program's sources")
    return encodings


def _uses_streams(tokens: list[Token]) -> bool:
    """Turbo C++ could be told to take a .C file for C++."""
    return any(
        a.text == "cout" and b.text == "<<" for a, b in zip(tokens, tokens[1:], strict=False)
    )


def _read_library(linkage: Linkage) -> None:
    types: set[str] = set()
    tokens = modernize(list(tokenize(HEADER.read_text("utf-8"), HEADER.name)), True, types)
    types -= {"time"}  # both a struct and a function
    Reader(linkage, tokens, True, is_library=True).read_file(parse(tokens, types))
    ios = linkage.library.tags["ios"].record
    for names, constants in (linkage.library.names, CONSTANTS), (ios.members, IOS_FLAGS):
        for name, value in constants.items():
            type = DOUBLE if isinstance(value, float) else INT if value <= INT.highest else UNSIGNED
            symbol = Symbol("constant", name, type, ios.place, True, is_library=True, value=value)
            symbol.owner = ios if names is ios.members else None
            names[name.removesuffix("_")] = symbol


@contextmanager
def _deep_stack(place: Place) -> Iterator[None]:
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(usual + FRAMES_A_LEVEL * DEEPEST_TREE)
    try:
        yield
    except RecursionError:
        raise SourceError(place, "the program nests too deeply") from None
    finally:
        sys.setrecursionlimit(usual)


def _check_nesting(text: str, file: str) -> None:
    """Python allows only 20 loops within each other, 100 indents and 200 brackets."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, file, "exec")
    except (SyntaxError, MemoryError) as error:
        cause = getattr(error, "msg", "it nests too deeply")
        raise SourceError(Place(file, 0), f"Python cannot hold this program: {cause}") from None
