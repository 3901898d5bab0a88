"""Where a file puts the entrance and the exit."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..array import Cell, Maze, MazeError, check_cell
from ..notation import cell_text
from ..puzzle import Puzzle
from ..solver import spread
from .lines import Line

START_MARKS, GOAL_MARKS = "SsAaPp2", "EeGgBb3"
MARKS = START_MARKS + GOAL_MARKS
ROLES = dict.fromkeys(("entrance", "入口", "start", "起点"), "entrance")
ROLES |= dict.fromkeys(("exit", "出口", "goal", "end", "finish", "终点"), "exit")
WORD = rf"(?i)(?<![a-z])({'|'.join(ROLES)})(?![a-z])"
SIGNS = r"[^\w\n-]{0,9}"
NOTE = re.compile(
    rf"{WORD}{SIGNS}(?:(?:at|is|在){SIGNS})?(?:x{SIGNS})?(-?\d{{1,9}})"
    rf"[^\w\n.-]{{1,9}}(?:y{SIGNS})?(-?\d{{1,9}})(?![\d.]\d|\d)"
)
OWN_WORDS = "entrance", "exit", "入口", "出口"
MOST_NOTES = 100


class Reading(NamedTuple):
    maze: Maze
    starts: Sequence[Cell] = ()
    goals: Sequence[Cell] = ()
    gaps: Sequence[Cell] = ()  # cells behind a gap in the outer wall, top and left first
    corners: tuple[Cell, Cell] | None = None  # if the maze's own are not open


def take_notes(lines: list[Line], remarks: list[str]) -> tuple[list[Line], dict[str, list[Cell]]]:
    """The lines less those that name an end, and the cells that they name for each role."""
    kept, notes = [], dict[str, list[Cell]](entrance=[], exit=[])
    word, count = re.compile(WORD), 0
    for line in lines:
        text = line.text[:300] + line.text[300:][-300:]
        first = word.search(text)
        if first is None:
            kept.append(line)
            continue
        if (count := count + 1) > MOST_NOTES:
            raise MazeError(f"over {MOST_NOTES} lines speak of an entrance or an exit")
        found = NOTE.findall(text)
        for name, x, y in found:
            notes[ROLES[name.lower()]].append((int(x), int(y)))
            if name.lower() not in OWN_WORDS and x != y:
                remarks.append(f"line {line.number}: {x},{y} is read as column and row, from 0")
        is_only_note = re.fullmatch(r"[\s\"']*(#|//|/\*|[-*])?[\s\"']*", text[: first.start()])
        if is_only_note and not found and first[1].lower() in OWN_WORDS:
            doubt = f"line {line.number} speaks of the {ROLES[first[1].lower()]}"
            if re.search(r"\d", text):
                raise MazeError(f"{doubt}, but names no cell; write it like # {first[1]} 2,0")
            remarks.append(f"{doubt}, but names no cell")
        elif not found and re.match(r"\W{0,9}\d", text[first.end() :]):
            remarks.append(f"line {line.number} could name an end, but not as X,Y")
        if not is_only_note:  # a row may stand before the note
            kept.append(line)
    return kept, notes


def settle_ends(reading: Reading, entrance: Cell | None, exits: Sequence[Cell]) -> Puzzle:
    """The ends given come first, then marks, then gaps in the outer wall, then the corners."""
    maze = reading.maze
    first_corner, last_corner = reading.corners or maze.corners
    entrance = entrance or only_one(reading.starts, "entrance")
    exits = exits or reading.goals
    gaps = [cell for cell in reading.gaps if cell != entrance and cell not in exits]
    if entrance is None and gaps:
        if len(gaps) > 2 - bool(exits):
            raise MazeError(f"the outer wall has gaps at {_listed(gaps)}; --entrance X,Y decides")
        is_exit = len(gaps) == 1 and not exits and sum(gaps[0]) > sum(last_corner) // 2
        entrance = None if is_exit else gaps.pop(0)
    entrance = entrance or first_corner
    exits = exits or gaps or [last_corner if entrance != last_corner else first_corner]
    if len(exits) > 1:
        check_cell("entrance", entrance, maze.width, maze.height)
        goals = set(exits) - {entrance}
        exits = [cell for cell in spread(maze, entrance) if cell in goals] or exits
    return Puzzle(maze, entrance, exits[0])


def only_one(cells: Sequence[Cell], role: str) -> Cell | None:
    cells = list(dict.fromkeys(cells))
    if len(cells) > 1:
        raise MazeError(f"the file puts the {role} at {_listed(cells)}; --{role} X,Y decides")
    return cells[0] if cells else None


def _listed(cells: Sequence[Cell]) -> str:
    return " and ".join(map(cell_text, cells[:4])) + " and more" * (len(cells) > 4)
