"""Which variables may still be read after each statement.

That tells which counters a `range` may stand for, which variables need a first value, and which
results nobody wants. It is worked out backward, again and again until nothing changes.
"""

from collections import defaultdict

from ..tree import Node, Program, Symbol
from .effects import Effects
from .storage import is_rebound

Live = frozenset[Symbol]
NONE: Live = frozenset()


def find_live_variables(program: Program, effects: Effects) -> None:
    """Sets each function's `unset`, and `link` of for, unpack and declare to what lives on."""
    shared: set[Symbol] = set()
    marked: list[tuple[Node, Live]] = []
    for function in program.functions:
        assert function.body
        flow = Flow(effects, function.body)
        live = flow.settle()
        shared |= flow.changed_by_calls | {symbol for symbol in live if symbol.is_global}
        own = (symbol for symbol in live if not (symbol.is_global or symbol.is_parameter))
        function.unset = sorted(own, key=lambda symbol: (symbol.place, symbol.name))
        marked += flow.after.items()
    # A global that carries no value from one function to another is as good as a local.
    for node, live in marked:
        named = {node.symbol, *(part.symbol for part in node.parts)}
        if node.kind == "for":
            named = {part.symbol for part in node.parts[0].walk()}
        node.link = {symbol for symbol in named if symbol in live or symbol in shared}


class Flow:
    def __init__(self, effects: Effects, body: Node) -> None:
        self.effects, self.body = effects, body
        self.at: defaultdict[object, Live] = defaultdict(frozenset)  # labels, loops and switches
        self.after: dict[Node, Live] = {}
        self.changed_by_calls: set[Symbol] = set()
        self.has_changed = True
        self.on_break = self.on_continue = NONE
        self.switch: Node | None = None

    def settle(self) -> Live:
        while self.has_changed:
            self.has_changed = False
            live = self.statement(self.body, NONE)
        return live

    def reach(self, key: object, live: Live) -> Live:
        if not live <= self.at[key]:
            self.at[key], self.has_changed = self.at[key] | live, True
        return self.at[key]

    def statement(self, node: Node, live: Live) -> Live:
        """What is live before it, given what is live after it."""
        kind, parts = node.kind, node.parts
        if kind == "block":
            for part in reversed(parts):
                live = self.statement(part, live)
        elif kind in ("expression", "return"):
            live = NONE if kind == "return" else live
            for part in parts:
                live = self.expression(part, live)
        elif kind == "declare":
            self.after[node] = live
            if parts or needs_making(node.symbol):
                live -= {node.symbol}
            for part in parts:
                live = self.expression(part, live)
        elif kind == "if":
            branches = self.statement(parts[1], live) | self.statement(parts[2], live)
            live = self.expression(parts[0], branches)
        elif kind in ("while", "do", "for"):
            live = self._loop(node, live)
        elif kind == "switch":
            outer = self.on_break, self.switch
            self.on_break, self.switch = live, node
            self.statement(parts[1], live)
            self.on_break, self.switch = outer
            live = self.expression(parts[0], self.at[node] | live)
        elif kind in ("label", "case"):
            self.reach(node.text or self.switch, live)
        elif kind == "goto":
            live = self.at[node.text]
        elif kind in ("break", "continue"):
            live = self.on_break if kind == "break" else self.on_continue
        return live

    def _loop(self, node: Node, live: Live) -> Live:
        test = node.parts[node.kind == "for"]
        # What a `break` or a `goto` finds is as a `range` would leave it, so only the end counts.
        self.after[node] = live
        leaving = NONE if test.value else live
        head = self.expression(test, self.at[node] | leaving)
        outer = self.on_break, self.on_continue
        self.on_break = live
        self.on_continue = self.statement(node.parts[2], head) if node.kind == "for" else head
        body = self.reach(node, self.statement(node.parts[-1], self.on_continue))
        self.on_break, self.on_continue = outer
        head = body if node.kind == "do" else self.expression(test, body | leaving)
        return self.statement(node.parts[0], head) if node.kind == "for" else head

    def expression(self, node: Node, live: Live) -> Live:
        read, set_ = _reads_and_sets(node)
        if node.kind == "unpack":
            self.after[node] = live
        if touched := [symbol for symbol in live | read if symbol.is_global]:
            self.changed_by_calls |= self.effects.of_calls(node).writes.intersection(touched)  # type: ignore[arg-type]
        return live - set_ | read


def needs_making(symbol: Symbol) -> bool:
    """Whether its declaration makes an object, even with no value given."""
    is_buffer = symbol.type.kind == "array" and symbol.type.use.is_general
    return is_buffer or symbol.is_boxed or symbol.type.record is not None


def _reads_and_sets(node: Node) -> tuple[Live, Live]:
    """The variables that it may read before it sets them, and those that it is sure to set."""
    if node.kind == "name":
        return frozenset([node.symbol] if node.symbol.kind == "variable" else []), NONE
    targets = {"assign": node.parts[:1], "unpack": node.parts[1:]}.get(node.kind, [])
    rebound = [target for target in targets if is_rebound(target)]
    read, set_ = NONE, NONE
    for index, part in enumerate(part for part in node.parts if part not in rebound):
        part_read, part_set = _reads_and_sets(part)
        is_in_order = node.kind in ("comma", "logic", "choice")
        read |= part_read - set_ if is_in_order else part_read
        if index == 0 or node.kind not in ("logic", "choice"):
            set_ |= part_set
    return read, set_ | {target.symbol for target in rebound}
