"""For developers: this prints the tree of a program after any pass.

python -m retro_maze.port.dump GAME.C --after order
python -m retro_maze.port.dump GAME.C --after ranges      with the facts about each node
python -m retro_maze.port.dump GAME.C --without wraps     the Python, less one analysis
"""

import argparse
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path

from .facts import Facts
from .passes import ANALYSES, OPTIONAL, analyse, rewrite
from .symbols import Symbol
from .translate import Options, read_by_its_compiler, translate
from .tree import Expression, Node, Program

LEFT_OUT = "place", "type"


def tree_after(paths: list[Path], wanted: str) -> str:
    checker, _ = read_by_its_compiler(paths, Options()).program
    if checker.diagnostics.error_count:
        return "\n".join(checker.diagnostics.messages())
    done, facts = [], None
    for name in rewrite(checker, False, frozenset()):
        done.append(name)
        if name == wanted:
            break
    if wanted in ANALYSES:
        later = list(ANALYSES)[list(ANALYSES).index(wanted) + 1 :]
        facts = analyse(checker.program, True, frozenset(later)).facts
    elif wanted not in done:
        return f"there is no pass {wanted}; these are: {', '.join([*done, *ANALYSES])}"
    return "\n".join(_program_lines(checker.program, facts))


def _program_lines(program: Program, facts: Facts | None) -> Iterator[str]:
    for function, root in program.roots():
        yield from [f"{function.name}: {function.type}"] if function else []
        yield from _lines(root, "  " if function else "", facts)


def _lines(node: Node, indent: str, facts: Facts | None) -> Iterator[str]:
    words = [type(node).__name__]
    for name in (each.name for each in fields(node)):
        value = getattr(node, name)
        if (
            name not in (*LEFT_OUT, *node.child_fields)
            and (value or value == 0)
            and value is not False
        ):
            words.append(
                name
                if value is True
                else value.name
                if isinstance(value, Symbol)
                else f"{value!s:.40}"
            )
    if isinstance(node, Expression):
        words.append(f"<{node.type}>")
    known = vars(facts).items() if facts else ()
    for name, found in known:
        if (
            isinstance(found, set | dict)
            and name not in ("parents", "live_after")
            and node in found
        ):
            words.append(
                f"[{name} {found[node]}]"
                if name == "bounds" and isinstance(found, dict)
                else f"[{name}]"
            )
    yield indent + " ".join(words)
    for child in node.children():
        yield from _lines(child, indent + "  ", facts)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("sources", nargs="+", type=Path)
    parser.add_argument("--after", metavar="PASS")
    parser.add_argument("--without", action="append", default=[], choices=sorted(OPTIONAL))
    options = parser.parse_args()
    if options.after:
        print(tree_after(options.sources, options.after))
    else:
        print(translate(options.sources, Options(without=frozenset(options.without))).text)


if __name__ == "__main__":
    main()
