"""This optional pass takes functions that fill in their callers' variables, and gives functions
that return the values. Those variables then need no box.

    void where(int *x, int *y);   where(&mx, &my);       mx, my = where()
    void swap(int &a, int &b);    swap(i, j);            i, j = swap(i, j)

Copying in and out is the same as pointing if, during the call, the parameter is the only way to the
variable. So the function must not name the variable, and no other pointer may ever lead to it.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial

from ..analyse.effects import Effects
from ..analyse.liveness import read_before_set
from ..check.checker import has_effects, name_of
from ..datatypes import VOID, Arithmetic, StdString, is_text, target_of
from ..facts import Facts
from ..flow.graph import graph_of
from ..symbols import CONSTRUCTOR, DESTRUCTOR, Field, Function, Variable
from ..tree import (
    AddressOf,
    Assign,
    Braces,
    Call,
    Current,
    Declare,
    Expression,
    FieldName,
    Index,
    Member,
    Name,
    Node,
    Program,
    Return,
    Unpack,
    cloned,
    discarded_in,
    transform,
    variable_of,
)

Filled = Variable | Field
Plans = dict[Function, list[int]]  # the places of the parameters that become results


def return_out_parameters(program: Program, facts: Facts, effects: Effects) -> None:
    calls: dict[Function, list[Call]] = defaultdict(list)
    for node in program.nodes():
        if isinstance(node, Call):
            calls[node.function].append(node)
    discarded = {node for _, root in program.roots() for node in discarded_in(root)}
    plans = {
        function: places
        for function in program.functions
        if calls[function] and discarded.issuperset(calls[function]) and _is_plain(function, facts)
        if (places := _pointed_parameters(function))
    }
    plans = _safe(plans, calls, _addresses_taken(program), effects)
    inputs = {function: _return_them(function, places) for function, places in plans.items()}
    for _, root in program.roots() if plans else ():
        transform(root, partial(_unpacked, plans, inputs))


def _is_plain(function: Function, facts: Facts) -> bool:
    assert function.body
    gives = any(isinstance(node, Return) and node.result for node in function.body.walk())
    is_special = function.name in (CONSTRUCTOR, DESTRUCTOR) or function.name.startswith("operator")
    is_open = function in facts.called_blindly or function.defaults or function.type.is_variadic
    return not (gives or is_special or is_open or _destroys(function))


def _destroys(function: Function) -> bool:
    """A destructor could call for the variable after the results have been worked out."""
    return any(step.calls for step in graph_of(function, []).steps)


def _pointed_parameters(function: Function) -> list[int]:
    """Those that point to a number, and are only ever used as `*p`."""
    assert function.body
    nodes = list(function.body.walk())
    named = Counter(node.symbol for node in nodes if isinstance(node, Name))
    pointed = Counter(filter(None, map(_pointer_of, nodes)))
    return [
        place
        for place, parameter in enumerate(function.parameters)
        if isinstance(target_of(parameter.type), Arithmetic | StdString) and named[parameter]
        if named[parameter] == pointed[parameter]
        if not is_text(parameter.type) or getattr(parameter.type, "is_reference", False)
    ]


def _pointer_of(node: Node) -> Variable | None:
    is_first = isinstance(node, Index) and node.index.value == 0 and isinstance(node.pointer, Name)
    return variable_of(node.pointer) if isinstance(node, Index) and is_first else None


def _filled_by(argument: Node) -> Filled | None:
    """A member counts if its struct is a variable, or is `*this`."""
    lvalue = argument.lvalue if isinstance(argument, AddressOf) else None
    if isinstance(lvalue, Member):
        pointer = _pointer_of(lvalue.record)
        is_this = pointer and pointer.function and pointer is pointer.function.this
        is_steady = isinstance(lvalue.record, Name) or is_this
        return (
            lvalue.field
            if is_steady and not (lvalue.field.owner and lvalue.field.owner.is_union)
            else None
        )
    variable = lvalue and variable_of(lvalue)
    return variable if variable and not variable.row else None


def _addresses_taken(program: Program) -> Counter[object]:
    taken = Counter[object]()
    for node in program.nodes():
        if isinstance(node, AddressOf | FieldName):
            part = node.lvalue if isinstance(node, AddressOf) else node
            taken[part.field if isinstance(part, Member | FieldName) else variable_of(part)] += 1
    return taken


def _safe(
    plans: Plans, calls: dict[Function, list[Call]], taken: Counter[object], effects: Effects
) -> Plans:
    """A function that drops out leaves a pointer to its variables, so others may follow it."""
    while True:
        given = {
            f: [[_filled_by(call.arguments[at]) for at in plans[f]] for call in calls[f]]
            for f in plans
        }
        lent = Counter(filled for lists in given.values() for each in lists for filled in each)
        kept = {
            function: plans[function]
            for function, lists in given.items()
            if all(len(set(each)) == len(each) for each in lists)
            if not any(
                map(has_effects, (value for call in calls[function] for value in call.arguments))
            )
            if all(
                v and lent[v] == taken[v] and not effects.may_touch(function, v)
                for each in lists
                for v in each
            )
        }
        if len(kept) == len(plans):
            return kept
        plans = kept


def _return_them(function: Function, places: list[int]) -> list[int]:
    """This gives the places of the parameters that must still be passed."""
    assert function.body
    body, outs = function.body, [function.parameters[place] for place in places]
    for parameter in outs:
        parameter.type = target_of(parameter.type)
    transform(body, partial(_named, outs))
    if graph_of(function, []).falls_off_end:
        body.statements.append(Return(body.place, None))
    for node in body.walk():
        if isinstance(node, Return):
            values: list[Expression] = [name_of(parameter, node.place) for parameter in outs]
            node.result = values[0] if len(values) == 1 else Braces(node.place, values)
    unused = set(outs) - read_before_set(graph_of(function, []), outs)
    inputs = [at for at, parameter in enumerate(function.parameters) if parameter not in unused]
    for parameter in (parameter for parameter in outs if parameter in unused):
        parameter.is_parameter = False
        body.statements.insert(0, Declare(parameter.place, parameter, None))
    function.parameters = [function.parameters[at] for at in inputs]
    function.results = [parameter.type for parameter in outs]
    result = outs[0].type if len(outs) == 1 else VOID
    function.type = replace(
        function.type, result=result, parameters=tuple(p.type for p in function.parameters)
    )
    return inputs


def _named(outs: list[Variable], node: Expression) -> Expression:
    """`*p` becomes `p`, also where `*p += 1` reads it."""
    if isinstance(node, Assign) and (target := variable_of(node.target)) and target in outs:
        node.source = _with_current(node.source, target)
    return (
        name_of(pointer, node.place) if (pointer := _pointer_of(node)) and pointer in outs else node
    )


def _with_current(node: Expression, variable: Variable) -> Expression:
    if not isinstance(node, Assign):  # which has a target of its own
        node.replace_operands(lambda operand: _with_current(operand, variable))
    return name_of(variable, node.place) if isinstance(node, Current) else node


def _unpacked(plans: Plans, inputs: Plans, node: Expression) -> Expression:
    if not (isinstance(node, Call) and node.function in plans):
        return node
    pairs = enumerate(node.arguments)
    filled = {
        at: a.lvalue for at, a in pairs if at in plans[node.function] and isinstance(a, AddressOf)
    }
    node.arguments = [
        cloned(filled[at]) if at in filled else node.arguments[at] for at in inputs[node.function]
    ]
    node.type = node.function.type.result
    return Unpack(node.place, node, list(filled.values()))
