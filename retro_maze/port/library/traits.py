"""The words that a row of table.txt may use. Any other is refused when the table is read."""

from enum import StrEnum, auto


class Trait(StrEnum):
    # What it depends on, and what it changes
    PURE = auto()  # it depends on its arguments alone, and on what they point to
    LOOKS = auto()  # it reads the state of the PC, and changes nothing
    POLLS = auto()  # it reads a state that changes by itself, so a loop on it waits
    RANDOM = auto()  # it changes nothing but the next random number
    WIDTH = auto()  # it sets the width of a stream's next item
    OPENS = auto()  # it opens the file that its first argument names
    POKES = auto()  # it may read and write any memory whose address the program has taken
    ABSENT = auto()  # it is not here, but a program can do without it
    # Control
    CALLS = auto()  # it may call functions of the program through pointers
    HANDLER = auto()  # its last argument is a handler, which may then run at any later call
    DESTROYS = auto()  # it calls the destructor of what its argument points to
    ENDS = auto()  # it never returns
    MARKS = auto()  # it may return again, from the middle of any later call
    # Its arguments
    CUTS = auto()  # it takes a Python number of any size, or a float, and cuts it as C did
    KEEPS = auto()  # it may give an argument back, so an int will not do for a real
    OFFERED = auto()  # it is given the old value of what it fills in, and seldom uses that
    SETS = auto()  # it replaces the whole text that its first argument points to
    APPENDS = auto()  # it adds to that text
    PAINTS = auto()  # it puts the bytes of a picture where its first argument points
    SHOWS = auto()  # it takes the bytes of a picture from there
    FREES = auto()
    OBJECT = auto()  # it takes a pointer to any struct as the struct itself
    STORES = auto()  # it writes through each pointer as that pointer's own type
    # What a template of the library does to a container, and asks of its items
    COUNTS = auto()  # it looks only at how many there are
    CHANGES = auto()  # it changes items
    RESIZES = auto()  # it adds or removes some
    REBINDS = auto()  # its result is the string's new value
    POINTS = auto()  # it needs the string's address
    ITEM = auto()  # it names the item of its argument's index or key, or else the one `at`
    CHECKS = auto()  # that item must be there already
    ORDERS = auto()  # it needs `<`, which may be the program's own
    EQUATES = auto()  # it compares them in Python's way, so they must be numbers, strings or pairs
    # Its result
    DECAYS = auto()  # it is a pointer, though the row says an iterator
    SPELLS = auto()  # it is its argument, as a str
    NULL = auto()  # it may be NULL
    EITHER = auto()  # it may be a char array as well as a str
    FIRST = auto()  # it is the first argument
    ALLOCATES = auto()  # it is a new block, as large as the product of the arguments
    LETTER = auto()  # it is one character for a stream, and so takes no width
    POWER = auto()  # it is the first argument to the power of the second
    ROOT = auto()  # it is whole if it comes near to being whole, as a square root is


class Gives(StrEnum):
    """How the range of the result follows from those of the arguments."""

    MAGNITUDE = auto()
    LARGER = auto()
    SMALLER = auto()
    BELOW = auto()  # from 0 to just below the argument's magnitude
    TOWARD = auto()  # from 0 toward the argument, of either sign
    COLUMN = auto()  # of the widest screen
    ROW = auto()
    COLOR = auto()


class Form(StrEnum):
    """The call is not simply passed on. rewrite/library.py has a function for most of these."""

    ASSERT = auto()
    BOX = auto()
    BRACES = auto()
    BYTES = auto()
    CGETS = auto()
    DELAY = auto()
    EXTREME = auto()
    FLUSH = auto()
    FURTHER = auto()
    GET = auto()
    GETLINE = auto()
    GETS = auto()
    INITGRAPH = auto()
    INTERRUPT = auto()
    LINE = auto()
    PAIR = auto()
    PALETTE = auto()
    PATTERN = auto()
    PICTURE = auto()
    POINTS = auto()
    PRINT = auto()
    RANDOM = auto()
    SCAN = auto()
    SCANNED = auto()
    SEARCH = auto()
    SETTING = auto()
    SIZED = auto()  # it is the function without `_s`, but may be told its buffer's size
    SNPRINTF = auto()
    SORT = auto()
    SPLIT = auto()
    SPREAD = auto()
    SPRINTF = auto()
    STRUCT = auto()
    SWAP = auto()
    TEXT = auto()
    TIME = auto()
    VALUE = auto()
    VSPRINTF = auto()
