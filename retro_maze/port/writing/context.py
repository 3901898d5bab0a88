"""What the writer keeps while it works: the lines so far, spare names, and what to import."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from retro_maze import bgi, c

from ..analysis.bounds import Bounds
from ..analysis.effects import Effects
from ..tree import Node, Program, Record, Symbol
from .lines import Code, Line, called, code
from .names import fresh


class Context(ABC):
    def __init__(self, program: Program, effects: Effects, bounds: Bounds, names: set[str]) -> None:
        self.program, self.effects, self.bounds, self.names = program, effects, bounds, names
        self.imports: dict[str, str] = {}  # a name of the library, and what it is called here
        self.library_records: dict[Record, None] = {}
        self.lines: list[Line] = []
        self.function: Symbol | None = None
        self.rebound: dict[Symbol, None] = {}  # the variables that the function assigns
        self.spare_names: set[str] = set()
        self.nearby_names: set[str] = names  # those that a spare name must not hide

    @abstractmethod
    def value(self, node: Node) -> Code:
        """Its Python. What cannot be said inside an expression is added to the lines before."""

    def library_name(self, name: str) -> str:
        """Under another name if the author has taken this one."""
        if name not in self.imports and (name in c.__all__ or name in bgi.__all__):
            self.imports[name] = fresh(f"c_{name}", self.names) if name in self.names else name
        return self.imports.get(name, name)

    def helper(self, name: str, *arguments: Code | str) -> Code:
        return called(self.library_name(name), *arguments)

    def add(self, text: str) -> None:
        self.lines.append(code(text))

    @contextmanager
    def apart(self) -> Iterator[list[Line]]:
        outer, self.lines = self.lines, []
        yield self.lines
        self.lines = outer

    def spare_name(self, name: str) -> str:
        name = fresh(name, self.nearby_names, self.spare_names, c.__all__, bgi.__all__)
        self.spare_names.add(name)
        return name

    def held(self, value: Code, name: str = "value") -> Code:
        name = self.spare_name(name)
        self.add(f"{name} = {value.text}")
        return Code(name)

    def in_order(
        self,
        nodes: list[Node],
        order: list[int],
        write: Callable[[Node], Code] | None = None,
        names: list[str] | None = None,
    ) -> list[Code]:
        """Python works from left to right. Where C's `order` differs and that matters, a value is
        put in a variable beforehand."""
        codes, before = {}, {}
        for index in order:
            with self.apart() as before[index]:
                codes[index] = (write or self.value)(nodes[index])
        effects = {index: self.effects.of(nodes[index]) for index in order}
        changing = [index for index in order if effects[index].writes]
        for position, index in reversed(list(enumerate(order)) if changing else []):
            sooner = [later for later in order[position + 1 :] if later < index or before[later]]
            is_at_risk = any(effects[index].conflicts_with(effects[later]) for later in sooner)
            if is_at_risk and codes[index].text not in self.spare_names:
                with self.apart() as holding:
                    codes[index] = self.held(codes[index], names and names[index] or "value")
                before[index] += holding
        for index in order:
            self.lines += before[index]
        return [codes[index] for index in range(len(nodes))]
