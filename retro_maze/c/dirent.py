"""dirent.h: the names in a folder, one by one."""

from .arithmetic import char
from .arrays import Array
from .disk import disk
from .errors import EBADF, ENOENT, fail
from .paths import DosPath
from .strings import Text, strcpy
from .structs import Struct, field


class dirent(Struct):
    d_name: Array = field(char, 13)


class DIR:
    def __init__(self, path: DosPath) -> None:
        self.path, self.entry = path, dirent()
        self.left: list[str] = []
        rewinddir(self)


def opendir(name: Text) -> DIR | None:
    try:
        path = disk.path(name or ".")
        if disk.is_folder(path):
            return DIR(path)
    except OSError:
        pass
    fail(ENOENT)
    return None


def rewinddir(folder: DIR | None) -> None:
    """Folders come before files, as DOSBox lists them."""
    if folder:
        drive, parts = folder.path.drive, folder.path.parts
        names = disk.names(folder.path)
        names.sort(key=lambda name: not disk.is_folder(DosPath(drive, (*parts, name))))
        folder.left = [".", ".."] * bool(parts) + names


def readdir(folder: DIR | None) -> dirent | None:
    if not (folder and folder.left):
        fail(ENOENT if folder else EBADF)
        return None
    strcpy(folder.entry.d_name, folder.left.pop(0))
    return folder.entry
