"""This takes a program, and gives the files that it needs to find, as far as literals name them."""

from retro_maze.c import O_CREAT, ios

from .datatypes import target_of
from .library.traits import Trait
from .tree import Call, Construct, Program, String, bare, row_of


def files_read(program: Program) -> list[str]:
    """Less those that the program makes itself."""
    read, made = dict[str, None](), set[str]()
    for node in program.nodes():
        if not ((row := row_of(node)) and Trait.OPENS in row.traits):
            continue
        assert isinstance(node, Call | Construct)
        name = bare(node.arguments[0]) if node.arguments else None
        if isinstance(name, String) and _may_create(node):
            made.add(name.text.lower())
        elif isinstance(name, String):
            read[name.text] = None
    return [name for name in read if name.lower() not in made]


def _may_create(opening: Call | Construct) -> bool:
    mode = bare(opening.arguments[1]) if len(opening.arguments) > 1 else None
    if isinstance(mode, String):
        return not mode.text.startswith("r")
    flags = int(mode.value or 0) if mode else 0
    receiver = opening.receiver if isinstance(opening, Call) else None
    if isinstance(opening, Call) and not receiver:
        return bool(flags & O_CREAT)
    stream = target_of(receiver.type) if receiver else opening.type
    return str(stream) == "ofstream" or bool(flags & (ios.out | ios.app))
