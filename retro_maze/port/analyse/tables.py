"""This takes the arrays, and gives the tables: those that are only ever indexed by name.

Nothing else can reach a table, so the range of its items is known. If every index is proved to
stay inside it too, `int a[9]` is Python's `[0] * 9`.
"""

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
    is_char,
    target_of,
)
from ..facts import Facts, Table
from ..pointer_uses import parameter_for, table_of
from ..symbols import Variable
from ..tree import (
    Braces,
    Decay,
    Declare,
    Expression,
    Index,
    Literals,
    Program,
    Unpack,
    variable_of,
)


def find_tables(program: Program, facts: Facts) -> None:
    declared = [node.variable for node in program.nodes() if isinstance(node, Declare)]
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


def choose_lists(program: Program, facts: Facts) -> None:
    """A list cuts nothing that is stored in it, and forgives no stray index."""
    unfit: set[Table | None] = set()
    for node in program.nodes():
        if isinstance(node, Index) and not isinstance(node.type, Array):
            table = table_of(node, facts)
            unfit.update([table] if table and not _is_inside(node, table, facts) else [])
        elif isinstance(node, Declare) and node.initial and not _fits_list(node.initial):
            unfit.add(facts.tables.get(node.variable))
        elif isinstance(node, Unpack):
            unfit.update(table_of(each, facts) for each in node.targets if is_char(each.type))
    for variable, table in facts.tables.items():
        if table not in unfit and element_of(_item_of(variable)) not in (FLOAT, LONG_DOUBLE):
            facts.lists.add(variable)


def _is_inside(item: Index, table: Table, facts: Facts) -> bool:
    row = item.pointer.array if isinstance(item.pointer, Decay) else None
    length = row.type.length or 0 if row and isinstance(row.type, Array) else table.length
    low, high = facts.bounds_of(item.index)
    return 0 <= low <= high < length and (
        not isinstance(row, Index) or _is_inside(row, table, facts)
    )


def _fits_list(initial: Expression) -> bool:
    """A text, and numbers that are not checked one by one, are converted by an array alone."""
    if isinstance(initial, Literals):
        item, numbers = element_of(initial.type), [number.value for number in initial.numbers]
        return isinstance(item, Integer) and all(
            isinstance(n, int) and item.holds(n, n) for n in numbers
        )
    if isinstance(initial, Braces):
        return all(map(_fits_list, initial.items))
    return not isinstance(initial.type, Array)
