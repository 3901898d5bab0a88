"""This pass takes variables that are read before they are set, and gives them first values.

In Turbo C they held whatever lay on the stack. Here a number is 0, but a flag that is only ever
cleared is 1, for that garbage was seldom 0. In `char *name; gets(name);` the pointer gets memory of
its own, even if it is set elsewhere. Each gets a warning.
"""

from collections import defaultdict

from ..analyse.effects import Effects
from ..analyse.liveness import read_before_set
from ..check.checker import integer
from ..datatypes import VOID, Arithmetic, Pointer, Signature, element_of, target_of
from ..diagnostics import Diagnostics
from ..facts import Facts
from ..pointer_uses import use_of
from ..symbols import CONSTRUCTOR, Field, Function, Record, Variable
from ..tree import (
    Allocate,
    Assign,
    Braces,
    Construct,
    Convert,
    Declare,
    Expression,
    Member,
    Name,
    Node,
    Null,
    Program,
    Unpack,
    bare,
    variable_of,
)

ROOM = 256  # items, for a pointer that was never given any

Mentions = dict[Variable | Field | None, list[Expression]]


def give_first_values(program: Program, facts: Facts, diagnostics: Diagnostics) -> None:
    mentions: Mentions = defaultdict(list)
    for node in facts.parents:
        if isinstance(node, Name | Member):
            mentions[node.field if isinstance(node, Member) else variable_of(node)].append(node)
    nodes = list(program.nodes())
    declared = {n.variable: n for n in nodes if isinstance(n, Declare)}
    blank = {variable: n for variable, n in declared.items() if not n.initial}
    nulls = [variable for variable, n in declared.items() if _starts_as_null(n)]
    in_braces = {
        f
        for n in nodes
        if isinstance(n, Braces) and isinstance(n.type, Record)
        for f in n.type.all_fields()
    }
    fields = [f for record in program.records for f in record.fields if f not in in_braces]
    garbage = dict.fromkeys(variable for variable in blank if not variable.is_global)
    holders: list[Variable | Field] = [*garbage, *fields]
    for holder in holders + (nulls if program.compiler.is_of_the_period else []):
        is_ever_set = any(_is_store(each, facts.parents[each]) for each in mentions[holder])
        if not is_ever_set and _needs_memory(holder, holder in garbage, mentions[holder], facts):
            cause = f"`{holder.name}` is never given anything to point to"
            diagnostics.warn(holder.place, f"{cause}; here it has memory of its own")
            if isinstance(holder, Field):
                holder.has_own_memory = True
            else:
                declared[holder].initial = _room(holder)
                blank.pop(holder, None)
    by_function: dict[Function | None, list[Variable]] = defaultdict(list)
    for variable in blank:
        is_scalar = isinstance(variable.type, Arithmetic | Pointer) and variable not in facts.boxed
        by_function[variable.function] += [variable] if is_scalar and not variable.is_global else []
    for function, graph in facts.calls.graphs.items():
        for variable in read_before_set(graph, by_function[function], skips_offers=True):
            _note_garbage(blank[variable], mentions[variable], facts, diagnostics)


def _starts_as_null(declared: Declare) -> bool:
    if declared.initial is None:
        return declared.variable.is_global
    is_link = isinstance(target_of(declared.variable.type), Record)  # it finds spare memory
    return isinstance(bare(declared.initial), Null) and not is_link


def _is_store(mention: Expression, user: Node) -> bool:
    return (isinstance(user, Assign) and user.target is mention) or isinstance(user, Unpack)


def _needs_memory(
    holder: Variable | Field, is_garbage: bool, mentions: list[Expression], facts: Facts
) -> bool:
    """What is not garbage starts as NULL, which may be meant. Passing that on proves nothing."""
    target = target_of(holder.type)
    if target is VOID or isinstance(target, Signature) or not target.size or holder in facts.boxed:
        return False
    if isinstance(target, Record) and (_is_opaque(target) or isinstance(holder, Field)):
        return False
    reads = [mention for mention in mentions if not _is_store(mention, facts.parents[mention])]
    uses = [use_of(mention, None, facts) for mention in reads]
    is_relied_on = any(
        use.needs_address and (is_garbage or not use.escapes or use.writes) for use in uses
    )
    return is_relied_on and not any(use.is_tested for use in uses)


def _is_opaque(record: Record) -> bool:
    """A file or a stream, which only the library can make."""
    return record.is_library and any(field.name == "state" for field in record.all_fields())


def _note_garbage(
    declared: Declare, mentions: list[Expression], facts: Facts, diagnostics: Diagnostics
) -> None:
    variable = declared.variable
    stores = [
        facts.parents[mention] for mention in mentions if _is_store(mention, facts.parents[mention])
    ]
    place, type, outcome = variable.place, variable.type, "is 0"
    is_flag = bool(stores) and all(isinstance(s, Assign) and s.source.value == 0 for s in stores)
    is_link = isinstance(target_of(type), Record)  # whose null leads to spare memory already
    if is_flag and isinstance(type, Arithmetic):
        declared.initial, outcome = Convert(place, integer(1, place), type=type, value=1), "is 1"
    elif not is_link and _needs_memory(variable, True, mentions, facts):
        declared.initial, outcome = _room(variable), "has memory of its own"
    cause = "may be read before it is set: Turbo C gave it any value, and here it"
    diagnostics.warn(place, f"`{variable.name}` {cause} {outcome}")


def _room(pointer: Variable) -> Allocate:
    return Allocate(pointer.place, integer(ROOM, pointer.place), type=pointer.type)


def warn_of_forgotten_members(
    program: Program, facts: Facts, effects: Effects, diagnostics: Diagnostics
) -> None:
    """Only a global object starts as zeros."""
    made = {
        part
        for function, root in program.roots()
        for node in root.walk()
        if function
        and isinstance(node, Construct)
        and isinstance(item := element_of(node.type), Record)
        for part in item.lineage()
    }
    read = {
        node.field
        for node, user in facts.parents.items()
        if isinstance(node, Member) and not _is_store(node, user)
    }
    for record in (record for record in program.records if record in made):
        family = (record, *record.descendants())
        constructors = [f for each in family for f in each.own(CONSTRUCTOR) if f.body]
        written = {place for each in constructors for place in effects.of_function[each].writes}
        for field in record.fields if constructors else ():
            is_plain = isinstance(field.type, Arithmetic | Pointer) and field not in facts.boxed
            if is_plain and field in read and field not in written and not field.has_own_memory:
                cause = "until it is set, Turbo C gave it any value, and here it is 0"
                diagnostics.warn(field.place, f"no constructor sets `{field.name}`: {cause}")
