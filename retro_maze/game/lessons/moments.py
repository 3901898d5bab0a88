"""The real builder, watched: the moments of its three steps, and what is said at each."""

from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from retro_maze.maze import DOWN, LEFT, OPEN_DOWN, OPEN_RIGHT, RIGHT, UP, Builder, Cell, Maze
from retro_maze.maze.notation import cell_text

from ..language import keyed, tr
from ..view import ahead, way_between

CASES = LEFT, UP, RIGHT, DOWN  # where the new cell lies


class Event(Enum):
    ANY_CELL = auto()
    FIRST_CELL = auto()
    MARK = auto()
    EXTENDABLE = auto()
    OPENING = auto()
    QUESTION = auto()
    ANSWER = auto()
    DEAD_END = auto()
    JUMP = auto()
    DONE = auto()
    ONE_PATH = auto()
    FREE_ENDS = auto()


class Moment(NamedTuple):
    """The builder's arrays as they stand, and what has just happened."""

    event: Event
    step: int  # 1 to 3, or 0 when building is over
    maze: Maze
    marked: frozenset[Cell] = frozenset()
    extendable: tuple[Cell, ...] = ()
    current: Cell | None = None
    candidates: tuple[Cell, ...] = ()  # of the pick that comes next
    new: Cell | None = None  # what has just been picked

    @property
    def case(self) -> int:
        """Which of the four applies, from 1; or 0."""
        if self.current and self.new and self.event != Event.JUMP:
            return 1 + CASES.index(way_between(self.current, self.new))
        return 0


def moments_of(width: int, height: int, number: int) -> list[Moment]:
    marks = _markings(Builder(width, height, number))
    first = marks[0]
    moments = [
        Moment(Event.ANY_CELL, 1, first.maze, candidates=tuple(first.maze.all_cells())),
        Moment(Event.FIRST_CELL, 1, first.maze, current=first.current),
    ]
    has_asked = False
    for mark, next_mark in pairwise(marks):
        moments.append(mark)
        choice = mark._replace(step=3)
        pick = choice._replace(maze=next_mark.maze, new=next_mark.current)
        if unmarked := _unmarked_neighbours(mark):
            moments.append(choice._replace(event=Event.EXTENDABLE, candidates=unmarked))
            if not has_asked and _state_of(pick, pick.current) == OPEN_DOWN | OPEN_RIGHT:
                moments += [pick._replace(event=Event.QUESTION), pick._replace(event=Event.ANSWER)]
                has_asked = True
            else:
                moments.append(pick._replace(event=Event.OPENING))
        else:
            moments.append(choice._replace(event=Event.DEAD_END, candidates=mark.extendable))
            moments.append(pick._replace(event=Event.JUMP))
    done = marks[-1]._replace(event=Event.DONE, step=3, current=None)
    ending = [done._replace(event=event, step=0) for event in (Event.ONE_PATH, Event.FREE_ENDS)]
    return [*moments, marks[-1], done, *ending]


def _markings(builder: Builder) -> list[Moment]:
    moments, marked = [], frozenset[Cell]()
    for _, current in builder.steps():
        maze, marked = Maze([row.copy() for row in builder.maze.cells]), marked | {current}
        moments.append(Moment(Event.MARK, 2, maze, marked, tuple(builder.extendable), current))
    return moments


def _unmarked_neighbours(moment: Moment) -> tuple[Cell, ...]:
    unmarked = set(moment.maze.all_cells()) - moment.marked
    around = [ahead(moment.current, way) for way in CASES] if moment.current else []
    return tuple(cell for cell in around if cell in unmarked)


def _state_of(moment: Moment, cell: Cell | None) -> int:
    return moment.maze.cells[cell[1]][cell[0]] if cell else 0


def caption(moment: Moment) -> tuple[str, ...]:
    """A headline, and one or two lines under it."""
    count, cell = len(moment.candidates), cell_text(moment.new or moment.current or (0, 0))
    if moment.event == Event.OPENING:
        return _opening(moment)
    if moment.event in (Event.QUESTION, Event.ANSWER):
        return _question(moment)
    return {
        Event.ANY_CELL: tr(
            ("Pick any cell", f"Both arrays are all 0. Any of the {count} cells will do."),
            ("任选一个格子", f"两个数组起初全是 0。{count} 个格子，选哪个都行。"),
        ),
        Event.FIRST_CELL: tr(
            ("The current cell", f"The pick fell on column and row {cell}."),
            ("当前格子", f"选中了 {cell}，前一个数是列，后一个数是行。"),
        ),
        Event.MARK: tr(
            ("Mark the current cell", f"In the mark array, cell {cell} is now 1."),
            ("标记当前格子", f"在标记数组里，格子 {cell} 记为 1。"),
        ),
        Event.EXTENDABLE: tr(
            (
                "It is extendable",
                "That is, it is marked and has an unmarked neighbour.",
                f"Pick the new cell from its unmarked neighbours: there {_are(count)}.",
            ),
            (
                "当前格子可延伸",
                "已标记、且左上右下还有未标记格子的，就是可延伸格子。",
                f"从它的 {count} 个未标记的邻格中，任选一个作为新格子。",
            ),
        ),
        Event.DEAD_END: tr(
            (
                "It is not extendable",
                "All its neighbours are marked.",
                f"Pick from all the extendable cells: there {_are(count)}.",
            ),
            ("当前格子不可延伸", "它的邻格都已标记。", f"从全部 {count} 个可延伸格子中任选一个。"),
        ),
        Event.JUMP: tr(
            ("Go on from another cell", f"Cell {cell} becomes the current cell. Go to step 2."),
            ("另选一格", f"格子 {cell} 成为当前格子，回到第 2 步。"),
        ),
        Event.DONE: tr(
            ("The maze is finished", "No cell is extendable. The marks can be thrown away."),
            ("迷宫完成", "已经没有可延伸格子，标记数组不再需要。"),
        ),
        Event.ONE_PATH: tr(
            ("Why there is exactly one path", "The openings form a tree."),
            ("为什么路径恰好只有一条", "打通的地方连成了一棵树。"),
        ),
        Event.FREE_ENDS: tr(
            ("The ends may stand anywhere", "One path joins any two cells, such as these two."),
            ("入口和出口可以随意放", "任意两格之间都恰有一条路径，比如这两格。"),
        ),
    }[moment.event]


def _are(count: int) -> str:
    return "is 1" if count == 1 else f"are {count}"


def _opening(moment: Moment) -> tuple[str, ...]:
    place = tr(("to the left", "above", "to the right", "below"), ("左", "上", "右", "下"))
    is_new_cells = moment.case <= 2
    owner = tr("new", "新") if is_new_cells else tr("current", "当前")
    state = _state_of(moment, moment.new if is_new_cells else moment.current)
    return tr(
        (
            f"Case {moment.case}: the new cell is {place[moment.case - 1]}",
            f"The wall between them is the {owner} cell's, so that cell becomes {state}.",
            "The new cell is then the current cell. Go to step 2.",
        ),
        (
            f"情况{moment.case}：新格子在{place[moment.case - 1]}边",
            f"两格之间的墙属于{owner}格子，它的状态变为 {state}。",
            "然后新格子成为当前格子，回到第 2 步。",
        ),
    )


def _question(moment: Moment) -> tuple[str, ...]:
    ways = tr(("right", "down"), ("右", "下"))
    opened, other = ways if moment.case == 3 else ways[::-1]
    alone = OPEN_RIGHT if moment.case == 3 else OPEN_DOWN
    if moment.event == Event.QUESTION:
        return tr(
            (
                "Think: why does it become 3?",
                f"The current cell opens {opened}, yet its state becomes 3, not {alone}.",
                keyed("Press Space for the answer.", "Tap for the answer."),
            ),
            (
                "想一想，为什么？",
                f"当前格子向{opened}打通，状态却变为 3，而不是 {alone}。",
                keyed("按空格键看答案。", "轻点看答案。"),
            ),
        )
    return tr(
        (
            "It was open the other way already",
            f"Its state was not 0, and the way {opened} was still shut, so it was {3 - alone}:",
            f"open {other}. Now it is open both ways, and that is state 3.",
        ),
        (
            "因为另一面早已打通",
            f"它原来不是 0，而向{opened}还没通，所以只能是 {3 - alone}，即向{other}通。",
            "现在两面都通了，这就是状态 3。",
        ),
    )
