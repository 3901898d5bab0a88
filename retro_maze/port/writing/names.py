"""The author's names, changed only where Python would misread them."""

import keyword
from collections.abc import Container

from ..library import CLASSES
from ..tree import CONSTRUCTOR, DESTRUCTOR, Node, Program, Record, Symbol, Type, is_same

# The builtins that translations use.
RESERVED = {*keyword.kwlist, "range", "int", "float", "bool", "bytes", "ord", "self", "super"}
RESERVED |= {"staticmethod", "NotImplementedError"}
LIBRARY_NAMES = {"labs": "abs"}
OPERATORS = {"+": "add", "-": "sub", "*": "mul", "/": "truediv", "%": "mod", "==": "eq", "!=": "ne"}
OPERATORS |= {"<": "lt", ">": "gt", "<=": "le", ">=": "ge"}
OTHER_OPERATORS = {"++": "increment", "--": "decrement", "[]": "at", "()": "call", "!": "not"}
OTHER_OPERATORS |= {"=": "assign", "<<": "out", ">>": "in"}


def fresh(name: str, *taken: Container[str]) -> str:
    name = "_" + name.lstrip("_") if name.startswith("__") or not name else name
    candidate, number = name, 1
    while candidate in RESERVED or any(candidate in names for names in taken):
        candidate, number = f"{name}_{number if number > 1 else ''}", number + 1
    return candidate


def choose_names(program: Program) -> set[str]:
    """Sets `python` on every symbol and record. Returns all the names that the author's take."""
    symbols = dict.fromkeys(node.symbol for node in program.walk() if node.symbol)
    module: set[str] = set()
    for symbol in symbols:
        if symbol.is_library:
            symbol.python = LIBRARY_NAMES.get(symbol.name, symbol.name)
            module |= set() if symbol.owner else {symbol.python}
    library = set(module)
    own = [symbol for symbol in program.functions + program.globals if not symbol.owner]
    for symbol in sorted(
        own, key=lambda symbol: (symbol.home is not None, symbol.kind == "constant")
    ):
        name = _function_name(symbol, module) if symbol.kind == "function" else symbol.name
        prefix = _plain(symbol.home.name) + "_" if symbol.home else ""
        symbol.python = fresh(prefix + name, module)
        module.add(symbol.python)
    inner = {name for function in program.functions for name in _name_locals(function)}
    members = {name for record in program.records for name in _name_members(record)}
    for record in program.records:
        holders = [
            r for r in program.records if any(f.type.element.record is record for f in r.fields)
        ]
        hiding = {name for holder in holders for name in holder.members}
        name = record.name or "unnamed"
        if any(name in names for names in (module, inner, hiding)):
            name = name[0].upper() + name[1:]
        record.python = fresh(name, module, inner, hiding)
        module.add(record.python)
    return module - library | inner | members


def library_class_name(record: Record, taken: Container[str]) -> str:
    is_function_too = record.name in ("time", "date")
    return (
        record.name
        if record.name in CLASSES
        else fresh(record.name + "_struct" if is_function_too else record.name, taken)
    )


def _plain(name: str) -> str:
    if name.startswith("operator"):
        sign = name.removeprefix("operator")
        word = OPERATORS.get(sign) or OTHER_OPERATORS.get(sign) or sign.strip()
        compound = sign.endswith("=") and OPERATORS.get(sign[:-1])
        return "operator_" + (
            word if word.isidentifier() else f"i{compound}" if compound else "sign"
        )
    return name.strip("<>")


def _type_word(type: Type) -> str:
    if type.is_text and not type.is_reference:
        return "text"
    if type.target:
        return _type_word(type.target)
    return type.record.name if type.record else type.name or "void"


def _function_name(function: Symbol, taken: Container[str]) -> str:
    """An overload after the first is named by its parameters' types."""
    name = _plain(function.name)
    if name not in taken:
        return name
    return "_".join([name, *dict.fromkeys(_type_word(p.type) for p in function.type.parameters)])


def _name_locals(function: Symbol) -> set[str]:
    """Python has one scope to a function, so a local must not hide anything that is used in it."""
    assert function.body
    nodes = list(function.body.walk())
    named = dict.fromkeys(node.symbol for node in nodes if node.symbol)
    outer = {s.python for s in named if (s.is_global or s.is_library) and not s.owner}
    outer |= {node.symbol.python for node in _length_names(nodes)}
    declared = [
        *function.type.parameters,
        *(n.symbol for n in nodes if n.kind in ("declare", "range")),
    ]
    declared = [symbol for symbol in dict.fromkeys(declared) if not symbol.is_global]
    spelled = {symbol.name for symbol in declared}
    used: set[str] = set()
    for symbol in declared:
        hidden, other = set(), symbol.shadows
        while other:
            hidden.add(other.python)
            other = other.shadows
        others = used if symbol.is_parameter else hidden
        symbol.python = fresh(symbol.name, outer, others)
        if symbol.python != symbol.name:
            symbol.python = fresh(symbol.name, outer, used, spelled)
        used.add(symbol.python)
    for symbol in named:  # `self`, and what the reader made up
        if symbol.kind == "variable" and not symbol.python and not symbol.is_global:
            is_self = symbol.is_parameter and symbol.name == "self"
            symbol.python = "self" if is_self else fresh(symbol.name, outer, used)
            used.add(symbol.python)
    return used


def _length_names(nodes: list[Node]) -> list[Node]:
    lengths = [n.symbol.type.length for n in nodes if n.kind == "declare" and n.symbol.type.length]
    return [part for length in lengths for part in length.walk() if part.kind == "name"]


def _name_members(record: Record) -> set[str]:
    inherited = [item.symbol for base in record.lineage()[1:] for item in base.items if item.symbol]
    taken = {"destroy", *(symbol.python for symbol in inherited)}
    own = [item.symbol for item in record.items if item.symbol]
    makers = sorted(
        record.constructors, key=lambda f: sum(not p.initial for p in f.type.parameters)
    )
    for symbol in own:
        twins = [other for other in inherited if _overrides(symbol, other)]
        sign = symbol.name.removeprefix("operator")
        if symbol.name == CONSTRUCTOR:
            name = "_".join(
                ["from", *(p.name or _type_word(p.type) for p in symbol.type.parameters)]
            )
            symbol.python = "__init__" if symbol is makers[0] else fresh(name, taken)
        elif symbol.name == DESTRUCTOR:
            symbol.python = "destroy"
        elif twins:
            symbol.python = twins[0].python
        elif sign in OPERATORS and symbol.type.parameters and f"__{OPERATORS[sign]}__" not in taken:
            symbol.python = f"__{OPERATORS[sign]}__"
        else:
            is_function = symbol.kind == "function"
            symbol.python = fresh(
                _function_name(symbol, taken) if is_function else symbol.name, taken
            )
        taken.add(symbol.python)
    return {symbol.python for symbol in own}


def _overrides(method: Symbol, other: Symbol) -> bool:
    one, two = method.type.parameters, other.type.parameters
    is_alike = len(one) == len(two) and all(
        is_same(a.type, b.type) for a, b in zip(one, two, strict=True)
    )
    return method.kind == other.kind == "function" and method.name == other.name and is_alike
