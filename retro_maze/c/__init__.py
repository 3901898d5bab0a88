"""What C has and Python lacks. A translated program imports it, and a hand port may too.

from retro_maze.c import array, strlen

board = array(int, 20, 10)
"""

from typing import TYPE_CHECKING

from retro_maze.bgi.exports import public_names

# fmt: off
# isort: off
from .addresses import MK_FP, link, movedata, normalised, peek, peekb, poke, pokeb, pointer
from .arithmetic import (
    char, div, double, float32, long, quotient, remainder, rotated, short, unsigned, unsigned_char,
    unsigned_long,
)
from .arrays import Address, Array
from .conversions import ecvt, fcvt, gcvt, strtod, strtol, strtoul
from .ctype import (
    isalnum, isalpha, isascii, iscntrl, isdigit, isgraph, islower, isprint, ispunct, isspace,
    isupper, isxdigit, toascii, tolower, toupper,
)
from .dirent import opendir, readdir, rewinddir
from .encoding import use_chinese
from .errors import errno, error_text, perror, strerror
from .extended import long_double
from .extended_maths import (
    acosl, asinl, atan2l, atanl, cosl, expl, log10l, logl, powl, sinl, sqrtl, tanl,
)
from .console_streams import (
    conbuf,
    constream,
    on_console,
    set_attribute,
    setbk,
    setclr,
    setcrsrtype,
    setxy,
)
from .dos_files import dos_close, dos_creat, dos_open, dos_read, dos_write
from .file_streams import fstream, ifstream, istrstream, ofstream, ostrstream, strstream
from .files import (
    FILE, SEEK_CUR, SEEK_END, SEEK_SET, clearerr, fclose, fcloseall, fdopen, feof, ferror, fgetc,
    fgetpos, fgets, fileno, flush_file, fopen, fprintf, fputc, fputs, fread, freopen, fscanf, fseek,
    fsetpos, ftell, fwrite, gets_into, getw, putw, rewind, setvbuf, stderr, stdout, stdprn, tmpfile,
    tmpnam, ungetc,
)
from .folders import (
    access, chdir, findfirst, findnext, fnmerge, fnsplit, getcurdir, getcwd, getdisk, mkdir, remove,
    rename, rmdir, searchpath, stat,
)
from .handles import (
    O_APPEND, O_BINARY, O_CREAT, O_EXCL, O_RDONLY, O_RDWR, O_TEXT, O_TRUNC, O_WRONLY, chsize,
    close_file, creat, dup, eof, filelength, isatty, lseek, open_file, read_file, tell, write_file,
)
from .lists import checked
from .interrupts import bdos, geninterrupt, int86x, intr, outport, segread
from .registers import registers, segments
from .kinds import sizeof
from .long_jumps import landings, lands_at, longjmp, setjmp
from .manipulators import (
    dec, endl, ends, flush, hex, ios, letter, oct, resetiosflags, setbase, setfill, setiosflags,
    setprecision, setw, ws,
)
from .maths import (
    M_E, M_PI, M_PI_2, M_PI_4, M_SQRT2, acos, asin, atan, atan2, ceil, cos, cosh, exp, fabs, floor,
    fmod, frexp, hypot, ldexp, log, log10, modf, poly, pow, pow10, sin, sinh, sqrt, tan, tanh,
)
from .memory import (
    calloc, coreleft, delete, delete_array, free, malloc, memccpy, memchr, memcmp, memcpy, memicmp,
    memmove, memset, realloc, swab, write_bytes,
)
from .null import NULL, NullPointerWarning
from .paths import use_project
from .pointers import array, as_struct, box, cast, chars, member, numbers, single, target
from .process import (
    Missing, abort, allow_deep_recursion, arguments, atexit, exit, getenv, missing, putenv,
    scaled_random, spin, spinning,
)
from .scanning import scanned, store
from .shell import system
from .sorting import bsearch, qsort, with_structs
from .storage import StrayIndexWarning
from .streams import Stream, cin, cout
from .strings import (
    Text, stpcpy, strcat, strchr, strcmp, strcpy, strcspn, strdup, stricmp, strlen, strlwr, strncat,
    strncmp, strncpy, strnicmp, strnset, strpbrk, strrchr, strrev, strset, strspn, strstr, strtok,
    strupr, text,
)
from .structs import Struct, Union, assign, bits, blank, constructor, copy, field
from .times import (
    asctime, ctime, difftime, dos_date, dos_time, dostounix, gmtime, localtime, mktime, strdate,
    strftime, strtime, time, unixtodos,
)
from .varargs import as_format_reads, next_pointer, va_list
from .watching import freed, old_value, unset

# fmt: on

if not TYPE_CHECKING:
    __all__ = public_names(globals())
