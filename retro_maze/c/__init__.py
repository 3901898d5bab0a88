"""What C has and Python lacks. A translated program imports it, and a hand port may too.

from retro_maze.c import array, strlen

board = array(int, 20, 10)
"""

from .arithmetic import (
    char,
    div,
    double,
    float32,
    long,
    quotient,
    remainder,
    short,
    unsigned,
    unsigned_char,
    unsigned_long,
)
from .arrays import Address, Array, StrayIndexWarning, sizeof
from .ctype import (
    isalnum,
    isalpha,
    isascii,
    iscntrl,
    isdigit,
    isgraph,
    islower,
    isprint,
    ispunct,
    isspace,
    isupper,
    isxdigit,
    toascii,
    tolower,
    toupper,
)
from .encoding import use_chinese
from .files import (
    FILE,
    SEEK_CUR,
    SEEK_END,
    SEEK_SET,
    clearerr,
    fclose,
    feof,
    ferror,
    fgetc,
    fgets,
    fopen,
    fprintf,
    fputc,
    fputs,
    fread,
    fscanf,
    fseek,
    ftell,
    fwrite,
    getw,
    putw,
    rewind,
    stderr,
    stdout,
    ungetc,
)
from .handles import (
    O_APPEND,
    O_BINARY,
    O_CREAT,
    O_RDONLY,
    O_RDWR,
    O_TEXT,
    O_TRUNC,
    O_WRONLY,
    close_file,
    filelength,
    lseek,
    open_file,
    read_file,
    write_file,
)
from .interrupts import geninterrupt, registers
from .kinds import pointer
from .manipulators import (
    dec,
    endl,
    ends,
    flush,
    hex,
    ios,
    letter,
    oct,
    resetiosflags,
    setfill,
    setiosflags,
    setprecision,
    setw,
)
from .maths import (
    M_E,
    M_PI,
    M_PI_2,
    M_PI_4,
    M_SQRT2,
    acos,
    asin,
    atan,
    atan2,
    ceil,
    cos,
    cosh,
    exp,
    fabs,
    floor,
    fmod,
    frexp,
    hypot,
    ldexp,
    log,
    log10,
    modf,
    pow,
    sin,
    sinh,
    sqrt,
    tan,
    tanh,
)
from .memory import (
    calloc,
    cast,
    delete,
    free,
    malloc,
    memcmp,
    memcpy,
    memmove,
    memset,
    numbers,
    realloc,
    write_bytes,
)
from .paths import access, remove, rename
from .pointers import array, box, chars, member, single, target
from .process import (
    Missing,
    abort,
    allow_deep_recursion,
    arguments,
    atexit,
    exit,
    missing,
    scaled_random,
    spin,
    system,
)
from .scanning import scanned, store
from .sorting import bsearch, qsort
from .streams import Stream, cin, cout, fstream, ifstream, ofstream
from .strings import (
    Text,
    strcat,
    strchr,
    strcmp,
    strcpy,
    strcspn,
    strdup,
    stricmp,
    strlen,
    strlwr,
    strncat,
    strncmp,
    strncpy,
    strnicmp,
    strnset,
    strpbrk,
    strrchr,
    strrev,
    strset,
    strspn,
    strstr,
    strtok,
    strupr,
    text,
)
from .structs import Struct, Union, assign, bits, blank, constructor, copy, field
from .times import asctime, ctime, difftime, localtime, strdate, strtime, time

# fmt: off
__all__ = [
    # arithmetic
    "char", "div", "double", "float32", "long", "quotient", "remainder", "short", "unsigned",
    "unsigned_char", "unsigned_long",
    # arrays
    "Address", "Array", "StrayIndexWarning", "sizeof",
    # ctype
    "isalnum", "isalpha", "isascii", "iscntrl", "isdigit", "isgraph", "islower", "isprint",
    "ispunct", "isspace", "isupper", "isxdigit", "toascii", "tolower", "toupper",
    # encoding
    "use_chinese",
    # files
    "FILE", "SEEK_CUR", "SEEK_END", "SEEK_SET", "clearerr", "fclose", "feof", "ferror", "fgetc",
    "fgets", "fopen", "fprintf", "fputc", "fputs", "fread", "fscanf", "fseek", "ftell", "fwrite",
    "getw", "putw", "rewind", "stderr", "stdout", "ungetc",
    # handles
    "O_APPEND", "O_BINARY", "O_CREAT", "O_RDONLY", "O_RDWR", "O_TEXT", "O_TRUNC", "O_WRONLY",
    "close_file", "filelength", "lseek", "open_file", "read_file", "write_file",
    # interrupts
    "geninterrupt", "registers",
    # kinds
    "pointer",
    # manipulators
    "dec", "endl", "ends", "flush", "hex", "ios", "letter", "oct", "resetiosflags", "setfill",
    "setiosflags", "setprecision", "setw",
    # maths
    "M_E", "M_PI", "M_PI_2", "M_PI_4", "M_SQRT2", "acos", "asin", "atan", "atan2", "ceil", "cos",
    "cosh", "exp", "fabs", "floor", "fmod", "frexp", "hypot", "ldexp", "log", "log10", "modf",
    "pow", "sin", "sinh", "sqrt", "tan", "tanh",
    # memory
    "calloc", "cast", "delete", "free", "malloc", "memcmp", "memcpy", "memmove", "memset",
    "numbers", "realloc", "write_bytes",
    # paths
    "access", "remove", "rename",
    # pointers
    "array", "box", "chars", "member", "single", "target",
    # process
    "Missing", "abort", "allow_deep_recursion", "arguments", "atexit", "exit",
    "missing", "scaled_random", "spin", "system",
    # scanning
    "scanned", "store",
    # sorting
    "bsearch", "qsort",
    # streams
    "Stream", "cin", "cout", "fstream", "ifstream", "ofstream",
    # strings
    "Text", "strcat", "strchr", "strcmp", "strcpy", "strcspn", "strdup", "stricmp", "strlen",
    "strlwr", "strncat", "strncmp", "strncpy", "strnicmp", "strnset", "strpbrk", "strrchr",
    "strrev", "strset", "strspn", "strstr", "strtok", "strupr", "text",
    # structs
    "Struct", "Union", "assign", "bits", "blank", "constructor", "copy", "field",
    # times
    "asctime", "ctime", "difftime", "localtime", "strdate", "strtime", "time",
]
# fmt: on
