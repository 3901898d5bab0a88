"""ctype.h. As in Turbo C, a test gives the bits of its table, not 1."""

import string

from retro_maze.bgi import EOF

SPACE, DIGIT, UPPER, LOWER, HEX, CONTROL, PUNCTUATION = (1 << bit for bit in range(7))
CLASSES = {
    SPACE: string.whitespace,
    DIGIT: string.digits,
    UPPER: string.ascii_uppercase,
    LOWER: string.ascii_lowercase,
    HEX: "abcdefABCDEF",
    CONTROL: "".join(map(chr, (*range(32), 127))),
    PUNCTUATION: string.punctuation,
}
TABLE = {
    code: sum(bit for bit, members in CLASSES.items() if chr(code) in members)
    for code in range(128)
}


def isspace(code: int) -> int:
    return TABLE.get(code, 0) & SPACE


def isdigit(code: int) -> int:
    return TABLE.get(code, 0) & DIGIT


def isupper(code: int) -> int:
    return TABLE.get(code, 0) & UPPER


def islower(code: int) -> int:
    return TABLE.get(code, 0) & LOWER


def isalpha(code: int) -> int:
    return TABLE.get(code, 0) & (UPPER | LOWER)


def isalnum(code: int) -> int:
    return TABLE.get(code, 0) & (DIGIT | UPPER | LOWER)


def isxdigit(code: int) -> int:
    return TABLE.get(code, 0) & (DIGIT | HEX)


def iscntrl(code: int) -> int:
    return TABLE.get(code, 0) & CONTROL


def ispunct(code: int) -> int:
    return TABLE.get(code, 0) & PUNCTUATION


def isprint(code: int) -> int:
    return int(32 <= code < 127)


def isgraph(code: int) -> int:
    return int(32 < code < 127)


def isascii(code: int) -> int:
    return int(0 <= code < 128)


def toascii(code: int) -> int:
    return code & 0x7F


def toupper(code: int) -> int:
    return code if code == EOF else (code & 0xFF) - 32 * bool(islower(code & 0xFF))


def tolower(code: int) -> int:
    return code if code == EOF else (code & 0xFF) + 32 * bool(isupper(code & 0xFF))
