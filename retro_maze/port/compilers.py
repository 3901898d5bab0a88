"""What a compiler is. No pass asks which one it has: each asks for the property that it needs."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module

from . import datatypes as types
from .datatypes import Arithmetic, Integer
from .library.table import REGISTERS, SEGMENTS, Table, read_table

SHARED_MACROS = """
#define NULL 0
#define va_start(list, last) ((list) = __further_arguments())
#define va_end(list)
"""
# In the large model, `_fstrcmp` and its like are these very functions.
FAR_TWINS = """memccpy memchr memcmp memcpy memicmp memmove memset strcat strchr strcmp strcpy
strcspn strdup stricmp strlen strlwr strncat strncmp strncpy strnicmp strnset strpbrk strrchr strrev
strset strspn strstr strtok strupr"""
TURBO_MACROS = """
#define __int__ geninterrupt
#define __TURBOC__ 0x0410
#define __MSDOS__ 1
#define __LARGE__ 1
#define __DATE__ "Feb 18 1992"
#define __TIME__ "03:00:00"
""" + "".join(f"#define _{name.upper()} __registers.{part}.{name}\n" for part, name in REGISTERS)
TURBO_MACROS += "".join(f"#define _{name.upper()} __segments.{name}\n" for name in SEGMENTS)
TURBO_MACROS += "".join(f"#define _f{name} {name}\n" for name in FAR_TWINS.split())
MINGW_MACROS = """
#define __GNUC__ 12
#define __MINGW32__ 1
#define _WIN32 1
#define WIN32 1
#define __DATE__ "Aug 19 2022"
#define __TIME__ "12:00:00"
#define INFINITY __infinity()
#define _T(text) text
#define TEXT(text) text
#define __attribute__(list)
#define restrict
#define _Bool bool
#define nullptr 0
#define constexpr const
#define noexcept
#define override
#define explicit
#define mutable
#define and &&
#define or ||
#define not !
"""


@dataclass(frozen=True)
class Compiler:
    name: str  # as --compiler takes it
    title: str
    # Its types
    integers: Mapping[str, tuple[Integer, Integer]]  # by their words: with a sign, and without
    truth: Integer  # what a comparison gives
    alignment: int  # the most that a member of a struct is aligned to
    has_80_bits: bool  # every real is worked out in them, and a division by zero stops the program
    # Its language
    is_modern: bool  # it takes C99 and C++17, and has the templates of the library
    macros: str
    is_chain_backward: bool  # the items of `cout << a << b` are worked out from right to left
    # Its library, with `rand`, printf's numbers and the streams
    table_file: str
    types_file: str
    modules: tuple[str, ...]  # a later one hides an earlier one's names
    library: str  # the one of them that a translation imports whole
    settings: tuple[str, ...]  # the calls that a translation starts with
    is_of_the_period: bool  # calls take a DOS PC's time, and a null pointer can be followed

    @property
    def table(self) -> Table:
        return read_table(self.table_file, import_module(self.library))

    @property
    def int(self) -> Integer:
        return self.integers["int"][0]

    @property
    def unsigned(self) -> Integer:
        return self.integers["int"][1]

    def common_type(self, *operands: Arithmetic) -> Arithmetic:
        """The usual arithmetic conversions; for one operand, the integer promotions."""
        return max(self.int, *operands, key=lambda type: type.rank)


TURBO = Compiler(
    "turbo",
    "Turbo C",
    integers={
        "short": (types.SHORT, types.UNSIGNED),
        "int": (types.INT, types.UNSIGNED),
        "long": (types.LONG, types.UNSIGNED_LONG),
        "long long": (types.LONG, types.UNSIGNED_LONG),
    },
    truth=types.INT,
    alignment=1,
    has_80_bits=True,
    is_modern=False,
    macros=SHARED_MACROS + TURBO_MACROS,
    is_chain_backward=True,
    table_file="table.txt",
    types_file="turbo.h",
    modules=("retro_maze.bgi", "retro_maze.c"),
    library="retro_maze.bgi",
    settings=(),
    is_of_the_period=True,
)
MINGW = Compiler(
    "mingw",
    "MinGW with WinBGIm",
    integers={
        "short": (types.SHORT, types.UNSIGNED_SHORT),
        "int": (types.INT32, types.UNSIGNED32),
        "long": (types.INT32, types.UNSIGNED32),
        "long long": (types.LONG_LONG, types.UNSIGNED_LONG_LONG),
    },
    truth=types.BOOL,
    alignment=8,
    has_80_bits=False,
    is_modern=True,
    macros=SHARED_MACROS + MINGW_MACROS,
    is_chain_backward=False,
    table_file="mingw.txt",
    types_file="mingw.h",
    modules=("retro_maze.bgi", "retro_maze.c", "retro_maze.winbgim", "retro_maze.c.std"),
    library="retro_maze.winbgim",
    settings=("use_mingw", "use_console"),
    is_of_the_period=False,
)
COMPILERS = {compiler.name: compiler for compiler in (TURBO, MINGW)}
