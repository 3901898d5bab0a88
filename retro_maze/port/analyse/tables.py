"""Arrays that are only ever indexed, and which of those can be Python's own lists."""

from collections import Counter, defaultdict

from ..datatypes import (
    FLOAT,
    LONG_DOUBLE,
    Arithmetic,
    Array,
    Integer,
    Pointer,
    Signature,
    Type,
    element_of,
    target_of,
)
from ..symbols import Variable
from ..tree import (
    Assign,
    Braces,
    Convert,
    Decay,
    Declare,
    Expression,
    Index,
    Literals,
    Program,
    variable_of,
)
from .facts import Facts, Table
from .storage import parameter_for

MOST_CHECKED = 2  # uses of one list


def find_tables(program: Program, facts: Facts) -> None:
    declared = [
        node.variable
        for _, root in program.roots()
        for node in root.walk()
        if isinstance(node, Declare)
    ]
    tables = {v: Table([v], v.type.length or 0) for v in declared if isinstance(v.type, Array)}
    for function in program.functions:
        if function not in facts.called_blindly and function is not program.main:
            pointers = (p for p in function.parameters if isinstance(p.type, Pointer))
            tables |= {parameter: Table([parameter], 1 << 16) for parameter in pointers}
    escaped = {v for v in tables if not isinstance(element_of(_item_of(v)), Arithmetic | Pointer)}
    fed: set[Variable] = set()
    for node, parent in facts.parents.items():
        if not isinstance(node, Expression) or isinstance(parent, Decay):
            continue
        variable, parameter = (
            variable_of(node),
            parameter_for(node, facts) if isinstance(node.type, Pointer) else None,
        )
        if variable in tables and parameter in tables and variable and parameter:
            _join(tables, tables[variable], tables[parameter])
            fed.add(parameter)
        elif parameter or (variable in tables and not _is_fully_indexed(node, facts)):
            escaped.update(filter(None, [variable, parameter]))
    escaped |= {variable for variable in tables if variable.is_parameter and variable not in fed}
    facts.tables = {v: table for v, table in tables.items() if escaped.isdisjoint(table.members)}


def _item_of(variable: Variable) -> Type:
    return variable.type.item if isinstance(variable.type, Array) else target_of(variable.type)


def _join(tables: dict[Variable, Table], one: Table, other: Table) -> None:
    if one is not other:
        one.members += other.members
        one.length = min(one.length, other.length)
        tables |= dict.fromkeys(other.members, one)


def _is_fully_indexed(pointer: Expression, facts: Facts) -> bool:
    item = facts.parents[pointer]
    if not (isinstance(item, Index) and item.pointer is pointer) or isinstance(
        item.type, Signature
    ):
        return False
    user = facts.parents.get(item)
    return (
        _is_fully_indexed(user, facts)
        if isinstance(user, Decay)
        else not isinstance(item.type, Array)
    )


def table_of(item: Expression, facts: Facts) -> Table | None:
    """Of an item, or a row."""
    if not isinstance(item, Index):
        return None
    if isinstance(item.pointer, Decay) and isinstance(item.pointer.array, Index):
        return table_of(item.pointer.array, facts)
    variable = variable_of(item.pointer)
    return facts.tables.get(variable) if variable else None


def choose_lists(facts: Facts) -> None:
    """A list cuts nothing that is stored, and forgives a stray index only where it is `checked`."""
    unfit: set[Table | None] = set()
    uses, doubtful = Counter[Table](), defaultdict[Table, list[Index]](list)
    for node in facts.parents:
        if isinstance(node, Index) and not isinstance(node.type, Array):
            if table := table_of(node, facts):
                uses[table] += 1
                doubtful[table] += [] if _is_inside(node, table, facts) else [node]
        elif isinstance(node, Assign) and not _is_stored_whole(node.source, facts):
            unfit.add(table_of(node.target, facts))
    for node in set(facts.parents.values()):
        if isinstance(node, Declare) and node.initial and not _is_stored_whole(node.initial, facts):
            unfit.add(facts.tables.get(node.variable))
    for variable, table in facts.tables.items():
        item = element_of(_item_of(variable))
        most = min(uses[table] // 3, MOST_CHECKED) if isinstance(item, Integer) else 0
        if table not in unfit and item not in (FLOAT, LONG_DOUBLE) and len(doubtful[table]) <= most:
            facts.lists.add(variable)
            facts.checked.update(map(_outermost, doubtful[table]))


def _outermost(item: Index) -> Index:
    """Of `a[i][j]`, `a[i]`."""
    row = item.pointer.array if isinstance(item.pointer, Decay) else None
    return _outermost(row) if isinstance(row, Index) else item


def _is_inside(item: Index, table: Table, facts: Facts) -> bool:
    row = item.pointer.array if isinstance(item.pointer, Decay) else None
    length = row.type.length or 0 if row and isinstance(row.type, Array) else table.length
    low, high = facts.bounds_of(item.index)
    return 0 <= low <= high < length and (
        not isinstance(row, Index) or _is_inside(row, table, facts)
    )


def _is_stored_whole(value: Expression, facts: Facts) -> bool:
    if isinstance(value, Literals):
        item = element_of(value.type)
        numbers = [number.value for number in value.numbers]
        return isinstance(item, Integer) and all(
            isinstance(n, int) and item.holds(n, n) for n in numbers
        )
    if isinstance(value, Braces):
        return all(_is_stored_whole(item, facts) for item in value.items)
    is_truncated = (
        isinstance(value, Convert)
        and isinstance(value.type, Integer)
        and not isinstance(value.operand.type, Integer)
    )
    is_text = isinstance(value.type, Array)
    return not (is_truncated or is_text) and facts.overflows.isdisjoint(value.walk())
