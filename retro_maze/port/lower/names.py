"""Python's names for C's. The author's are kept, unless Python or the library needs one."""

import keyword
import re

from retro_maze.c.structs import PADDING

from ..check.calls import takes
from ..datatypes import Array, Pointer, element_of
from ..python import tree as py
from ..symbols import CONSTRUCTOR, DESTRUCTOR, Container, Field, Function, Record, Symbol, Variable
from ..tree import Program

OPERATORS = {
    "+": "add", "-": "sub", "*": "mul", "/": "truediv", "%": "mod", "&": "and", "|": "or",
    "^": "xor", "<<": "lshift", ">>": "rshift", "==": "eq", "!=": "ne", "<": "lt", ">": "gt",
    "<=": "le", ">=": "ge",
}  # fmt: skip
OTHER_OPERATORS = {
    "=": "assign", "[]": "at", "()": "call", "++": "increment", "--": "decrement", "!": "is_false",
    "~": "inverted", "->": "pointed_at", "&&": "both", "||": "either",
}  # fmt: skip
MAKERS = "vector", "queue", "set_of", "mapping", "str"  # of the kinds of containers
SIGNS = {f"__{word}__": sign for sign, word in OPERATORS.items()}


def spelt(name: str) -> str:
    """Python keeps names with two underscores at the start for itself."""
    name = re.sub(r"\W+", "_", re.sub("^__+", "_", name)) or "unused"
    return name + "_" if keyword.iskeyword(name) or name in ("_", "self") else name


def function_name(function: Function, is_overloaded: bool) -> str:
    sign = function.name.removeprefix("operator")
    types = [_word_for(parameter) for parameter in function.type.parameters]
    if function.name.startswith("operator "):
        return spelt("as" + sign.replace("*", "pointer").rstrip())
    if sign in ("<<", ">>") and not function.owner and len(types) == 2:
        return spelt(f"{'write' if sign == '<<' else 'read'}_{types[1]}")
    if sign in OPERATORS and function.owner and len(types) == 1 and not is_overloaded:
        return f"__{OPERATORS[sign]}__"
    word = (
        OTHER_OPERATORS.get(sign)
        or OPERATORS.get(sign)
        or OPERATORS.get(sign[:-1], "") + "_in_place"
    )
    name = (
        word
        if function.name.startswith("operator") and not sign.isidentifier() and sign
        else function.name
    )
    return spelt("_".join([name, *types]) if is_overloaded else name)


def _word_for(type: object) -> str:
    while isinstance(type, Pointer | Array):
        type = type.target if isinstance(type, Pointer) else type.item
        if str(type) == "char":
            return "text"
    return str(type).partition(" (")[0]


def name_members(program: Program) -> dict[Symbol, str]:
    """Python has one attribute of a name, where C++ lets a class hide its base's."""
    names: dict[Symbol, str] = {}
    for record in program.records:
        family = {other for heir in (record, *record.descendants()) for other in heir.lineage()}
        taken = {names[m]: m for other in family for m in _members(other) if m in names}
        reserved = {"destroy", "staticmethod", "constructor", *_names_in_class_body(record)}
        for member in _members(record):
            alike = (name for name, other in taken.items() if _overrides(member, other))
            name = (
                next(alike, "")
                if not (isinstance(member, Function) and member.name == CONSTRUCTOR)
                else ""
            )
            wanted = _member_name(record, member)
            is_special = isinstance(member, Function) and member.name in (CONSTRUCTOR, DESTRUCTOR)
            names[member] = name or (
                wanted
                if is_special and wanted in ("__init__", "destroy")
                else unique(wanted, {*taken, *reserved})
            )
            taken[names[member]] = member
    return names


def _members(record: Record) -> list[Symbol]:
    statics = [symbol for symbol in record.scope.names.values() if isinstance(symbol, Variable)]
    return [*record.fields, *statics, *(m for m in record.methods if m.body or m.is_pure)]


def _names_in_class_body(record: Record) -> set[str]:
    """`date date;` is fine in Python too, unless a later member needs the class again."""
    compound = [f for f in record.fields if isinstance(f.type, Array | Record)]
    names = {"field"} if compound else set()
    names |= {"bits"} if any(field.width is not None for field in record.fields) else set()
    for index, field in enumerate(record.fields):
        if any(str(element_of(later.type)) == field.name for later in record.fields[index + 1 :]):
            names.add(field.name)
    names |= {
        kind for f in record.fields if isinstance(element_of(f.type), Container) for kind in MAKERS
    }
    return names


def _overrides(one: Symbol, other: Symbol) -> bool:
    if not (isinstance(one, Function) and isinstance(other, Function)):
        return False
    return one.name == other.name and one.type.parameters == other.type.parameters


def _member_name(record: Record, member: Symbol) -> str:
    if isinstance(member, Field) and (member.is_filler or not member.name):
        return PADDING
    if not isinstance(member, Function):
        return spelt(member.name)
    siblings = [
        function for function in record.own(member.name) if function.body or function.is_pure
    ]
    if member.name == DESTRUCTOR:
        return "destroy"
    if member.name != CONSTRUCTOR:
        return function_name(member, is_overloaded=siblings[0] is not member)
    if member is next((function for function in siblings if takes(function, 0)), siblings[0]):
        return "__init__"
    return spelt("_".join(["from", *(parameter.name for parameter in member.parameters)]))


def unique(name: str, taken: set[str]) -> str:
    stem = name.strip("_") if name.startswith("__") else name.rstrip("_")
    candidates = (f"{stem}_{number}" for number in range(2, len(taken) + 3))
    return (
        next(candidate for candidate in candidates if candidate not in taken)
        if name in taken
        else name
    )


def settle_names(module: list[py.Statement], globals: list[py.Binding]) -> None:
    """And give each function its `global` line."""
    taken = {binding.text for binding in globals if binding.module is not None}
    own = [binding for binding in globals if binding.module is None]
    _respell(own, taken)
    for statement in module:
        inner = statement.body if isinstance(statement, py.Class) else [statement]
        for function in (each for each in inner if isinstance(each, py.Def)):
            _settle_function(function)


def _respell(bindings: list[py.Binding], taken: set[str]) -> None:
    """Those that can keep their names go first, so that no other is respelt as one of them."""
    clashing = []
    for binding in bindings:
        clashing += [binding] if binding.text in taken else []
        taken.add(binding.text)
    for binding in clashing:
        binding.text = unique(binding.text, taken)
        taken.add(binding.text)


def _settle_function(function: py.Def) -> None:
    parameters = [
        node
        for each in function.parameters
        if isinstance(each, py.Parameter)
        for node in each.name.walk()
    ]
    nodes = [*parameters, *(node for statement in function.body for node in statement.walk())]
    used = list(dict.fromkeys(node.binding for node in nodes if isinstance(node, py.Name)))
    own = sorted(
        (binding for binding in used if not binding.is_global),
        key=lambda binding: binding.is_temporary,
    )
    _respell(own, {binding.text for binding in used if binding.is_global})
    targets = [node.target for node in nodes if isinstance(node, py.Assign | py.Walrus | py.For)]
    targets = [
        each
        for target in targets
        for each in (target.items if isinstance(target, py.Tuple) else [target])
    ]
    rebound = dict.fromkeys(
        t.binding for t in targets if isinstance(t, py.Name) and t.binding.is_global
    )
    if rebound:
        at = next(
            at
            for at, each in enumerate(function.body)
            if not (isinstance(each, py.Comment) and each.is_trailing)
        )
        function.body.insert(at, py.Simple("global", list(map(py.Name, rebound))))
