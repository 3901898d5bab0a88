"""The two searches that a maze teaches, a step at a time. Both try left, up, right, down."""

from collections import deque
from collections.abc import Iterator
from typing import Literal, NamedTuple

from .array import Cell, Maze


class SearchStep(NamedTuple):
    move: Literal["start", "push", "pop", "spread", "dead end", "found"]
    here: Cell
    waiting: tuple[Cell, ...]  # the stack from its bottom, or the queue from its front
    visited: tuple[Cell, ...]  # in their order
    path: tuple[Cell, ...]  # from the start to here
    added: int = 0  # how many cells this step put in


def depth_first(maze: Maze, start: Cell, goal: Cell) -> Iterator[SearchStep]:
    """The stack is the path: a step forward pushes a cell, and a step back pops one."""
    stack, visited = [start], {start: None}
    yield SearchStep("start", start, (start,), (start,), (start,), 1)
    while stack[-1] != goal:
        if untried := [cell for cell in maze.ways_from(stack[-1]) if cell not in visited]:
            stack.append(untried[0])
            visited[untried[0]] = None
        elif stack.pop() == start:
            return
        path = tuple(stack)
        move: Literal["push", "pop", "found"] = "push" if untried else "pop"
        move = "found" if stack[-1] == goal else move
        yield SearchStep(move, stack[-1], path, tuple(visited), path, min(len(untried), 1))


def breadth_first(maze: Maze, start: Cell, goal: Cell) -> Iterator[SearchStep]:
    """A cell is visited when it leaves the queue, and its untried neighbours then join it."""
    queue, visited = deque([start]), list[Cell]()
    paths: dict[Cell, tuple[Cell, ...]] = {start: (start,)}
    yield SearchStep("start", start, (start,), (), (start,), 1)
    while queue:
        visited.append(here := queue.popleft())
        if here == goal:
            yield SearchStep("found", here, tuple(queue), tuple(visited), paths[here])
            return
        untried = [cell for cell in maze.ways_from(here) if cell not in paths]
        paths |= {cell: (*paths[here], cell) for cell in untried}
        queue += untried
        state = tuple(queue), tuple(visited), paths[here], len(untried)
        yield SearchStep("spread" if untried else "dead end", here, *state)


SEARCHES = {"stack": depth_first, "queue": breadth_first}
