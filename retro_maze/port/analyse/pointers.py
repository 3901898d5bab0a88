"""Following pointers from where they are made to where they are used.

A text can be a `str` as long as it is only ever set and read whole. So each use that needs real
chars is passed back to all that flows there, and what flows in is passed on to all that it reaches.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from ..datatypes import ANY_POINTER, VOID, Array, Pointer, Signature, element_of, is_text, target_of
from ..diagnostics import Diagnostics
from ..symbols import Field, Function, Record, Variable
from ..tree import (
    Allocate,
    Assign,
    Binary,
    Braces,
    Call,
    Comma,
    Conditional,
    Construct,
    Convert,
    Decay,
    Declare,
    Evaluate,
    Expression,
    If,
    Index,
    Insert,
    Logical,
    Loop,
    Member,
    Name,
    Node,
    Null,
    Program,
    Return,
    String,
    Unary,
    bare,
    library_name,
    variable_of,
)
from .facts import Facts, Holder
from .storage import parameter_for
from .tables import table_of

Source = Holder | Expression
SET_WHOLE = "strcpy", "strcat"


@dataclass
class Use:
    """Where a pointer's value ends up."""

    holder: Holder | None = None
    needs_address: bool = False
    is_moved: bool = False
    writes: bool = False
    is_tested: bool = False
    fills: bool = False  # with a text of any length


@dataclass
class Flows:
    sinks: dict[Source, set[Holder]] = field(default_factory=lambda: defaultdict(set))
    sources: dict[Source, set[Source]] = field(default_factory=lambda: defaultdict(set))

    def spread(self, start: set[Source], is_forward: bool = False) -> set[Source]:
        found, waiting = set(start), list(start)
        while waiting:
            new = (
                set[Source]((self.sinks if is_forward else self.sources).get(waiting.pop(), ()))
                - found
            )
            found |= new
            waiting += new
        return found


def holder_of(node: Expression, facts: Facts) -> Holder | None:
    """None if it is read from memory that others can reach too."""
    found: Holder | None = None
    if isinstance(node, Assign):
        return holder_of(node.target, facts)
    if isinstance(node, Member):
        found = node.field
    elif isinstance(node, Index):
        table = table_of(node, facts)
        found = table.members[0] if table else None
    elif isinstance(node, Call):
        found = None if node.function in facts.called_blindly else node.function
    elif variable := variable_of(node):
        is_blind = variable.is_parameter and variable.function in facts.called_blindly
        found = None if is_blind else variable
    return None if found is None or found.row or found in facts.boxed else found


def follow_pointers(program: Program, facts: Facts, diagnostics: Diagnostics) -> None:
    flows, uses = Flows(), dict[Source, list[Use]]()
    for function, root in program.roots():
        for node in root.walk():
            if (
                isinstance(node, Expression)
                and isinstance(node.type, Pointer)
                and _is_origin(node, facts)
            ):
                source, use = holder_of(node, facts) or node, _use_of(node, function, facts)
                uses.setdefault(source, []).append(use)
                if use.holder:
                    flows.sinks[source].add(use.holder)
                    flows.sources[use.holder].add(source)

    def sources_of(quality: str) -> set[Source]:
        return flows.spread(
            {s for s, each in uses.items() if any(getattr(use, quality) for use in each)}
        )

    if program.main:
        uses.update({parameter: [Use(needs_address=True)] for parameter in program.main.parameters})
    facts.moved = {
        s
        for s, each in uses.items()
        if not isinstance(s, Expression) and any(u.is_moved for u in each)
    }
    _find_pictures(facts)
    addresses = sources_of("needs_address")
    facts.addressed = {source for source in addresses if not isinstance(source, Expression)}
    for source in uses:
        if isinstance(source, Variable) and is_text(source.type) and isinstance(source.type, Array):
            is_plain = (
                source not in addresses
                and source not in facts.pictures
                and source not in facts.tables
            )
            facts.texts.update([source] if is_plain and not _is_kept(source, flows, facts) else [])
    facts.as_chars = {s for s in addresses if isinstance(s, String | Call) and _is_str(s)}
    facts.written = {s for s in sources_of("writes") if isinstance(s, String)}
    facts.filled = {s for s in sources_of("fills") if isinstance(s, String)}
    arrays = {
        s
        for s in uses
        if s not in facts.texts and (_is_array(s) or (isinstance(s, Expression) and not _is_str(s)))
    }
    reached = flows.spread(arrays | facts.as_chars | facts.addressed, True)
    facts.may_be_address = {source for source in reached if not isinstance(source, Expression)}
    _find_nulls(uses, flows, facts, diagnostics)


def _is_array(source: Source) -> bool:
    return isinstance(source, Variable) and isinstance(source.type, Array)


def _is_str(node: Expression) -> bool:
    is_library = isinstance(node, Call) and bool(node.function.row)
    is_made = is_library and isinstance(node.type, Pointer) and node.type.is_read_only
    return is_text(node.type) and (isinstance(node, String | Null) or is_made)


def _passes_on(parent: Node | None, node: Expression) -> bool:
    """Whether the parent's value is this very pointer, or one a little further on."""
    match parent:
        case Convert():
            return is_text(parent.type) and is_text(node.type)
        case Conditional():
            return node is not parent.condition
        case Comma():
            return node is parent.operands[-1]
        case Binary():
            return isinstance(parent.type, Pointer)
        case Call(function=Function(row=row)) if row:
            return "first" in row.traits and node is parent.arguments[0]
    return False


def _is_table_of_pointers(node: Expression, facts: Facts) -> bool:
    """Or a row of one. It is its items that are followed."""
    is_row = isinstance(node, Decay) and table_of(node.array, facts)
    is_table = is_row or variable_of(node) in facts.tables
    return bool(is_table) and isinstance(element_of(target_of(node.type)), Pointer)


def _is_origin(node: Expression, facts: Facts) -> bool:
    parent = facts.parents.get(node)
    if _is_table_of_pointers(node, facts):
        return False
    is_target = isinstance(parent, Assign) and parent.target is node
    inner = (
        child
        for child in node.children()
        if isinstance(child, Expression) and isinstance(child.type, Pointer)
    )
    return not is_target and not any(_passes_on(node, child) for child in inner)


def _use_of(node: Expression, function: Function | None, facts: Facts) -> Use:
    use = Use()
    while _passes_on(parent := facts.parents.get(node), node):
        assert isinstance(parent, Expression)
        if isinstance(parent, Binary):
            use.needs_address = use.is_moved = True
        elif isinstance(parent, Call):
            is_whole = (
                parent.function.name in SET_WHOLE and isinstance(node, Decay) and variable_of(node)
            )
            use.writes = use.fills = True
            use.needs_address |= not is_whole
        node = parent
    match parent:
        case Assign():
            use.holder = holder_of(parent.target, facts)
        case Declare():
            use.holder = None if parent.variable in facts.boxed else parent.variable
        case Braces() if parent.type is not VOID:
            use.holder = _holder_in_braces(parent, node, facts)
        case Return():
            use.holder = None if function in facts.called_blindly else function
        case Index():
            user = facts.parents.get(parent)
            use.is_moved |= parent.index.value != 0
            use.writes |= isinstance(user, Assign) and user.target is parent
        case _ if (parameter := parameter_for(node, facts)) and parameter not in facts.boxed:
            use.holder = parameter
        case _ if _only_looks(parent, node, facts):
            use.is_tested = isinstance(parent, Binary | Logical | Conditional | Unary | If | Loop)
            return use
        case Call(function=Function(row=row)) if row and "search" not in row.traits.values():
            use.writes = use.fills = ANY_POINTER not in parent.function.type.parameters
    use.needs_address |= use.holder is None
    return use


def _holder_in_braces(braces: Braces, item: Expression, facts: Facts) -> Holder | None:
    if isinstance(braces.type, Record):
        member = braces.type.named_fields()[braces.items.index(item)]
        return None if member in facts.boxed else member
    user = facts.parents[braces]
    if isinstance(user, Braces):
        return _holder_in_braces(user, braces, facts) if isinstance(user.type, Array) else None
    table = facts.tables.get(user.variable) if isinstance(user, Declare) else None
    return table.members[0] if table else None


def _only_looks(user: Node | None, node: Expression, facts: Facts) -> bool:
    """It reads the whole text, or only asks whether the pointer is NULL."""
    if isinstance(user, Binary):
        return isinstance(user.left, Null) or isinstance(user.right, Null)
    if isinstance(user, Construct) and isinstance(node.type, Pointer):
        return node.type.is_read_only and bool(user.constructor and user.constructor.row)
    if isinstance(user, Call) and user.function.row:
        is_searched = user.function.row.traits.get("form") == "search"
        is_tested = is_searched and not isinstance(facts.parents[user], Call | Convert)
        is_read = isinstance(node.type, Pointer) and node.type.is_read_only
        return (
            is_read
            or user.function.row.python_name == "free"
            or (is_tested and _only_looks(facts.parents[user], user, facts))
        )
    is_further = isinstance(user, Call) and node in user.arguments[len(user.function.parameters) :]
    return is_further or isinstance(
        user, Evaluate | Comma | Logical | Conditional | Unary | If | Loop | Insert | Braces
    )


def _is_kept(array: Variable, flows: Flows, facts: Facts) -> bool:
    """A `str` is a snapshot. It will not do for a pointer that might see the array change."""
    holders = flows.spread({array}, is_forward=True) - {array}
    is_lent = all(isinstance(holder, Variable) and holder.is_parameter for holder in holders)
    return bool(holders) and (array.is_global or not is_lent)


def _find_pictures(facts: Facts) -> None:
    filled, unfit = set[Variable](), set[Variable]()
    for node, user in facts.parents.items():
        variable = (
            variable_of(node)
            if isinstance(node, Expression) and not isinstance(user, Decay)
            else None
        )
        if isinstance(user, Declare) and not _is_new_block(node):
            unfit.add(user.variable)
        elif variable and isinstance(node, Expression):
            is_renewed = (
                isinstance(user, Assign) and user.target is node and _is_new_block(user.source)
            )
            is_renewed = is_renewed and isinstance(facts.parents[user], Evaluate)
            is_tested = not isinstance(user, Call | Insert) and _only_looks(user, node, facts)
            if library_name(user) == "__write_bytes":
                filled.add(variable)
            elif not (
                is_renewed or is_tested or library_name(user) in ("__bytes", "free", "farfree")
            ):
                unfit.add(variable)
    facts.pictures = {
        v for v in filled - unfit - facts.boxed if isinstance(v, Variable) and not v.is_parameter
    }


def _is_new_block(node: Node) -> bool:
    made = bare(node) if isinstance(node, Expression) else node
    return isinstance(made, Null | Allocate) or library_name(made) in ("malloc", "farmalloc")


def _find_nulls(
    uses: dict[Source, list[Use]], flows: Flows, facts: Facts, diagnostics: Diagnostics
) -> None:
    for source, each in uses.items():
        is_relied_on = any(u.needs_address for u in each) and not any(u.is_tested for u in each)
        is_stray = is_relied_on and source not in flows.sources
        if is_stray and isinstance(source, Variable | Field) and _can_be_given_memory(source):
            facts.never_set.add(source)
            cause = f"`{source.name}` is never given anything to point to"
            diagnostics.warn(source.place, f"{cause}; here it has memory of its own")
    nulls = {source for source in uses if _may_start_null(source, facts)}
    facts.may_be_null = {
        source for source in flows.spread(nulls, True) if not isinstance(source, Expression)
    }


def _can_be_given_memory(holder: Variable | Field) -> bool:
    target = target_of(holder.type)
    if isinstance(target, Record) and (target.is_library or isinstance(holder, Field)):
        return False
    is_parameter = isinstance(holder, Variable) and holder.is_parameter
    return not (is_parameter or target is VOID or isinstance(target, Signature)) and target.size > 0


def _may_start_null(source: Source, facts: Facts) -> bool:
    if isinstance(source, Variable):
        is_pointer = isinstance(source.type, Pointer) or source in facts.tables
        return (
            is_pointer and not source.is_parameter and (source.is_global or source in facts.tables)
        )
    if isinstance(source, Call):
        return not source.function.row or "null" in source.function.row.traits
    return isinstance(source, Field | Null | Index | Member | Name | Convert | Assign)
