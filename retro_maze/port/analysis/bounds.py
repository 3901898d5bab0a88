"""The least and the greatest value of each whole number.

They tell where `//` rounds as C does, and where 16 bits cannot overflow. A variable's bounds cover
all that is assigned to it anywhere; if they keep growing, they jump to its type's ends.
"""

from collections import Counter, defaultdict

from ..arithmetic import COMPARISONS
from ..tree import INT, Node, Program, Symbol

Span = tuple[int, int]
SMALL_FACTOR = 100  # without --exact, a variable times a constant up to this is left alone
PATIENCE = 3  # times that a variable's bounds may grow


class Bounds:
    def __init__(self, program: Program) -> None:
        self.is_exact = program.is_exact
        self.variables: dict[Symbol, Span] = {}
        self._known: dict[Node, Span] = {}
        self._settle(*_assignments(program))

    def _settle(self, assignments: list[tuple[Symbol, Node]], unknown: set[Symbol]) -> None:
        self.variables = {symbol: (0, 0) for symbol, _ in assignments if symbol not in unknown}
        readers: defaultdict[Symbol, list[int]] = defaultdict(list)
        for index, (_, value) in enumerate(assignments):
            for symbol in _symbols_in(value):
                readers[symbol].append(index)
        growth: Counter[Symbol] = Counter()
        waiting = dict.fromkeys(reversed(range(len(assignments))))
        while waiting:
            symbol, value = assignments[waiting.popitem()[0]]
            if symbol in unknown:
                continue
            self._known.clear()
            (low, high), (least, most) = self.variables[symbol], self.of(value)
            if least < low or most > high:
                growth[symbol] += 1
                if growth[symbol] > PATIENCE:
                    least = value.type.lowest if least < low else low
                    most = value.type.highest if most > high else high
                self.variables[symbol] = min(low, least), max(high, most)
                waiting |= dict.fromkeys(readers[symbol])
        self._known.clear()

    def of(self, node: Node) -> Span:
        """Of a whole number, as the translation has it."""
        if node not in self._known:
            type, (low, high) = node.type, self.unwrapped(node)
            is_wrapped = self.wraps(node) or low > type.highest or high < type.lowest
            ends = type.lowest, type.highest
            self._known[node] = ends if is_wrapped else (max(low, ends[0]), min(high, ends[1]))
            if node.value is not None:
                self._known[node] = int(node.value), int(node.value)
        return self._known[node]

    def wraps(self, node: Node) -> bool:
        """Whether the translation must cut this result down to its type."""
        if node.type.kind != "whole" or node.type.holds(*self.unwrapped(node)):
            return False
        is_constant = node.value is not None
        if self.is_exact or is_constant or node.type.lowest == 0 or node.type.is_char:
            return True
        if node.kind == "convert":
            return node.parts[0].type.kind == "whole"
        if node.text == "*":
            return not any(abs(part.value or 1e9) <= SMALL_FACTOR for part in node.parts)
        return node.text == "<<"

    def unwrapped(self, node: Node) -> Span:
        kind, parts, type = node.kind, node.parts, node.type
        if kind == "logic" or (kind == "binary" and node.text in COMPARISONS):
            return 0, 1
        if kind == "convert" and parts[0].type.kind == "real":
            value = parts[0].value
            return (-(1 << 31), 1 << 31) if value is None else (int(value), int(value))
        if all(part.type.kind == "whole" for part in parts):
            if kind == "binary":
                return _binary(node.text, self.of(parts[0]), self.of(parts[1]))
            if kind == "unary":
                low, high = self.of(parts[0])
                return (-high, -low) if node.text == "-" else (~high, ~low)
            if kind == "convert":
                return self.of(parts[0])
        if node.value is not None:
            return int(node.value), int(node.value)
        if kind == "choice":
            (a, b), (c, d) = self.of(parts[1]), self.of(parts[2])
            return min(a, c), max(b, d)
        if kind == "comma":
            return self.of(parts[-1])
        if kind == "assign":
            is_stored_whole = "after" not in node.flags and parts[0].kind == "name"
            return self.of(parts[is_stored_whole])
        if kind == "name" and node.link:
            return self._counter(node.link)
        if "natural" in node.flags:
            return 0, 255 if node.symbol.name.startswith("getch") else INT.highest
        is_variable = kind in ("name", "call")
        return is_variable and self.variables.get(node.symbol) or (type.lowest, type.highest)

    def _counter(self, loop: Node) -> Span:
        start, limit, slack = self.of(loop.parts[0]), self.of(loop.parts[1]), "=" not in loop.text
        if (loop.value or 0) > 0:
            return start[0], max(limit[1] - slack, start[0])
        return min(limit[0] + slack, start[1]), start[1]


def _binary(sign: str, left: Span, right: Span) -> Span:
    (a, b), (c, d) = left, right
    largest = max(abs(a), abs(b))
    if sign in ("+", "-"):
        return (a + c, b + d) if sign == "+" else (a - d, b - c)
    if sign in ("*", "<<"):
        factors = right if sign == "*" else (1 << c, 1 << d) if c >= 0 and d < 32 else (1, 1 << 31)
        products = [x * y for x in left for y in factors]
        return min(products), max(products)
    if sign == "/":
        most = largest // max(c, 1)
        return (0, most) if a >= 0 and c >= 0 else (-most, most if c < 0 else min(most, max(b, 0)))
    if sign == "%":
        most = min(max(abs(c), abs(d), 1) - 1, largest)
        return -most if a < 0 else 0, most
    if sign == ">>":
        return (a >> c, b >> c) if 0 <= c == d < 32 else (min(a, 0), max(b, 0))
    if sign == "&" and (a >= 0 or c >= 0):
        return 0, min(high for low, high in (left, right) if low >= 0)
    top = 1 << max((~end if end < 0 else end).bit_length() for end in (a, b, c, d))
    return -top if min(a, c) < 0 else 0, top - 1


def _symbols_in(value: Node) -> set[Symbol]:
    found = set()
    for node in value.walk():
        found.add(node.symbol)
        if node.kind == "name" and node.link:
            found |= _symbols_in(node.link.parts[0]) | _symbols_in(node.link.parts[1])
    return found


def _assignments(program: Program) -> tuple[list[tuple[Symbol, Node]], set[Symbol]]:
    """What each variable, parameter and result is given; and those given who knows what."""
    pairs = [(symbol, symbol.initial) for symbol in program.globals if symbol.initial]
    unknown: set[Symbol] = set(program.main.type.parameters if program.main else ())
    for function in program.functions:
        assert function.body
        parameters = function.type.parameters
        pairs += [(p, p.initial) for p in parameters if p.initial]
        pairs += [
            (function, n.parts[0]) for n in function.body.walk() if n.kind == "return" and n.parts
        ]
        unknown |= set(parameters if function.is_virtual else ())
    for node in program.walk():
        if node.kind == "assign" and node.parts[0].kind == "name":
            pairs.append((node.parts[0].symbol, node.parts[1]))
        elif node.kind == "declare" and node.parts:
            pairs.append((node.symbol, node.parts[0]))
        elif node.kind == "unpack":
            unknown |= {part.symbol for part in node.parts[1:]}
        elif node.kind in ("call", "method", "construct") and node.symbol and node.symbol.body:
            arguments = node.parts[node.kind == "method" :]
            pairs += zip(node.symbol.type.parameters, arguments, strict=False)
        elif node.kind == "name" and (node.symbol.is_boxed or node.symbol.kind == "function"):
            unknown |= {*node.symbol.type.parameters} if node.symbol.body else {node.symbol}
    return [(symbol, value) for symbol, value in pairs if value.type.kind == "whole"], unknown
