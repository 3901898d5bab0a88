"""This takes the uses of pointers, and gives the texts that can be a `str`.

`char line[80]` can be one as long as it is only ever set and read whole. So each use that needs
real chars, such as `p[i]`, is passed back to all that flows into `p`. What flows in, such as NULL,
is passed on to all that it reaches.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from ..datatypes import Array, Pointer, is_text
from ..facts import Facts, Holder
from ..library.traits import Trait
from ..pointer_uses import Use, holder_of, is_origin, is_str, only_looks, sets_whole, use_of
from ..symbols import Field, Variable
from ..tree import (
    Allocate,
    Assign,
    Call,
    Construct,
    Convert,
    Decay,
    Declare,
    Evaluate,
    Expression,
    Index,
    IndirectCall,
    Insert,
    Member,
    Name,
    Node,
    Null,
    Program,
    String,
    bare,
    has_trait,
    row_of,
    variable_of,
)

Source = Holder | Expression


@dataclass
class Flows:
    uses: dict[Source, list[Use]] = field(default_factory=lambda: defaultdict(list))
    sinks: dict[Source, set[Source]] = field(default_factory=lambda: defaultdict(set))
    sources: dict[Source, set[Source]] = field(default_factory=lambda: defaultdict(set))

    def used(self, test: Callable[[Use], bool]) -> set[Source]:
        return {source for source, uses in self.uses.items() if any(map(test, uses))}

    def behind(self, start: set[Source], stops: Collection[Source] = ()) -> set[Source]:
        """These, and all that flows into them, though not through the stops."""
        return _spread(start, self.sources, stops)

    def ahead(self, start: set[Source]) -> set[Source]:
        return _spread(start, self.sinks, ())


def _spread(
    start: set[Source], edges: dict[Source, set[Source]], stops: Collection[Source]
) -> set[Source]:
    found, waiting = set(start), list(start)
    while waiting:
        new = set() if (source := waiting.pop()) in stops else edges[source] - found
        found |= new
        waiting += new
    return found


def follow_pointers(program: Program, facts: Facts) -> None:
    facts.follows_pointers = True
    flows = _flows_of(program, facts)
    facts.moved = _holders(flows.used(lambda use: use.is_moved))
    facts.pictures = _pictures(facts)
    addresses = flows.behind(flows.used(lambda use: use.needs_address))
    facts.texts = _texts(flows, addresses, facts)
    _choose_literals(flows, addresses, facts)
    arrays = {s for s in flows.uses if s not in facts.texts and _is_address(s)}
    facts.may_be_address = _holders(flows.ahead(arrays | facts.as_chars | facts.addressed))
    facts.may_be_null = _holders(flows.ahead({s for s in flows.uses if _may_start_null(s, facts)}))


def _holders(sources: set[Source]) -> set[Holder]:
    return {source for source in sources if not isinstance(source, Expression)}


def _flows_of(program: Program, facts: Facts) -> Flows:
    flows = Flows()
    for function, root in program.roots():
        for node in root.walk():
            if isinstance(node, Expression) and is_origin(node, facts):
                source, use = holder_of(node, facts) or node, use_of(node, function, facts)
                flows.uses[source].append(use)
                if use.holder:
                    flows.sinks[source].add(use.holder)
                    flows.sources[use.holder].add(source)
    for parameter in program.main.parameters if program.main else ():
        flows.uses[parameter].append(Use(needs_address=True))
    return flows


def _choose_literals(flows: Flows, addresses: set[Source], facts: Facts) -> None:
    """A parameter that only reads its chars makes them itself, so its callers can pass a `str`."""
    literals = {
        source for source in flows.uses if isinstance(source, String | Call) and is_str(source)
    }
    changed = flows.behind(flows.used(lambda use: use.writes or use.escapes))
    reading = flows.used(lambda use: use.needs_address) & flows.ahead(set(literals)) - changed
    facts.converted = {
        s for s in reading if isinstance(s, Variable) and s.is_parameter and is_text(s.type)
    }
    addresses = flows.behind(flows.used(lambda use: use.needs_address), stops=facts.converted)
    facts.addressed = _holders(addresses)
    has_nul = {s for s in literals if isinstance(s, String) and "\0" in s.text and flows.sinks[s]}
    facts.as_chars = {s for s in literals if s in addresses or s in has_nul}
    written = flows.behind(flows.used(lambda use: use.writes))
    if any(isinstance(s, Name | Member | Index) and is_text(s.type) for s in written):
        written = changed  # a pointer that is not followed is written through, and may be any
    facts.written = {s for s in written if isinstance(s, String)}
    facts.filled = {
        s for s in flows.behind(flows.used(lambda use: use.fills)) if isinstance(s, String)
    }


def _texts(flows: Flows, addresses: set[Source], facts: Facts) -> set[Variable]:
    arrays = {s for s in flows.uses if isinstance(s, Variable) and isinstance(s.type, Array)}
    plain = {v for v in arrays - addresses if is_text(v.type) and v not in facts.tables}
    stale = {v for node in facts.parents for v in _changed_while_passed(node)}
    return {v for v in plain - facts.pictures - stale if not _is_kept(v, flows)}


def _is_kept(array: Variable, flows: Flows) -> bool:
    """A `str` is a snapshot. It will not do for a pointer that might see the array change."""
    holders = flows.ahead({array}) - {array}
    is_lent = all(isinstance(holder, Variable) and holder.is_parameter for holder in holders)
    return bool(holders) and (array.is_global or not is_lent)


def _changed_while_passed(call: Node) -> set[Variable]:
    """The arrays that are passed to this call, and that another of its arguments may change."""
    if not isinstance(call, Call | IndirectCall | Construct | Insert):
        return set()
    found, parts = set[Variable](), [list(operand.walk()) for operand in call.children()]
    arrays = [{v for n in part if isinstance(n, Decay) and (v := variable_of(n))} for part in parts]
    for at, part in enumerate(parts if any(arrays) else []):
        calls = [node for node in part if isinstance(node, Call | IndirectCall | Construct)]
        if calls:
            others = set[Variable]().union(*arrays[:at], *arrays[at + 1 :])
            set_here = {variable_of(each.arguments[0]) for each in calls if sets_whole(each)}
            runs_own_code = not all(map(row_of, calls))
            found |= {v for v in others if v in set_here or (v.is_global and runs_own_code)}
    return found


def _is_address(source: Source) -> bool:
    if isinstance(source, Expression):
        return not is_str(source)
    return isinstance(source, Variable) and isinstance(source.type, Array)


def _may_start_null(source: Source, facts: Facts) -> bool:
    if isinstance(source, Variable):
        is_global = isinstance(source.type, Pointer) and source.is_global
        return not source.is_parameter and (is_global or source in facts.tables)
    if isinstance(source, Call):
        return not source.function.row or has_trait(source, Trait.NULL)
    return isinstance(source, Field | Null | Index | Member | Name | Convert | Assign)


def _pictures(facts: Facts) -> set[Variable]:
    """The blocks that are only ever filled by `getimage` and shown by `putimage`, or their like."""
    filled, unfit = set[Variable](), set[Variable]()
    for node, user in facts.parents.items():
        if isinstance(user, Declare) and not _is_new_block(node):
            unfit.add(user.variable)
        elif isinstance(node, Expression) and (variable := variable_of(node)):
            if has_trait(user, Trait.PAINTS):
                filled.add(variable)
            elif not _suits_picture(node, user, facts):
                unfit.add(variable)
    return {v for v in filled - unfit if v not in facts.boxed and not v.is_parameter}


def _suits_picture(node: Expression, user: Node, facts: Facts) -> bool:
    if isinstance(user, Assign):
        is_renewed = user.target is node and _is_new_block(user.source)
        return is_renewed and isinstance(facts.parents[user], Evaluate)
    if isinstance(user, Call | Insert):
        return has_trait(user, Trait.SHOWS) or has_trait(user, Trait.FREES)
    return isinstance(user, Decay) or only_looks(user, node, facts)


def _is_new_block(node: Node) -> bool:
    made = bare(node) if isinstance(node, Expression) else node
    is_malloc = (
        isinstance(made, Call) and has_trait(made, Trait.ALLOCATES) and len(made.arguments) == 1
    )
    return isinstance(made, Null | Allocate) or is_malloc
