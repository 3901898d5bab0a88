"""errno.h. C's `errno` is `errno.value`."""

import errno as host

from retro_maze import bgi

from .pointers import box
from .strings import Text

errno = box(int)

EZERO, EINVFNC, ENOENT, ENOPATH, EMFILE, EACCES, EBADF, ECONTR, ENOMEM = range(9)
EINVAL, EDOM, ERANGE, EEXIST = 19, 33, 34, 35
MESSAGES = dict(
    enumerate(
        """Error 0,Invalid function number,No such file or directory,Path not found,\
Too many open files,Permission denied,Bad file number,Memory arena trashed,Not enough memory,\
Invalid memory block address,Invalid environment,Invalid format,Invalid access code,Invalid data,\
(null),No such device,Attempted to remove current directory,Not same device,No more files,\
Invalid argument,Arg list too big,Exec format error,Cross-device link""".split(",")  # noqa: SIM905
    )
) | {EDOM: "Math argument", ERANGE: "Result too large", EEXIST: "File already exists"}
FROM_HOST = {
    host.ENOENT: ENOENT,
    host.ENOTDIR: ENOENT,
    host.EMFILE: EMFILE,
    host.EBADF: EBADF,
    host.EEXIST: EEXIST,
    host.EINVAL: ENOENT,  # DOS found no file by a name that none could have
}


def fail(cause: int | OSError) -> int:
    """Sets errno, and gives the -1 by which a call says so."""
    errno.value = cause if isinstance(cause, int) else FROM_HOST.get(cause.errno or 0, EACCES)
    return -1


def strerror(number: int) -> str:
    return MESSAGES.get(number, "Unknown error") + "\n"


def error_text(prefix: Text | None) -> str:
    """`_strerror`"""
    return bgi.sprintf("%s: ", prefix) + strerror(errno.value)


def perror(prefix: Text | None) -> None:
    bgi.stdio.write_screen(error_text(prefix))
