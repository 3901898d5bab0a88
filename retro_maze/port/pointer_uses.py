"""This takes a pointer in the tree, and tells where its value ends up. It looks no further.

In `puts(name + 1)` the pointer is moved, so it must be an address. In `puts(name)` it is only read,
so a `str` will do. In `p = name` it goes to a holder, which analyse/texts.py may follow.
"""

from dataclasses import dataclass

from .datatypes import ANY_POINTER, VOID, Array, Pointer, element_of, is_text
from .facts import Facts, Holder, Table
from .library.traits import Form, Trait
from .symbols import Function, Record, Variable
from .tree import (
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
    Node,
    Null,
    Return,
    String,
    Unary,
    Unpack,
    callee_of,
    has_trait,
    row_of,
    variable_of,
)


@dataclass
class Use:
    holder: Holder | None = None
    needs_address: bool = False
    is_moved: bool = False
    writes: bool = False
    is_tested: bool = False
    fills: bool = False  # with a text of any length
    escapes: bool = False  # to where it is not followed


def holder_of(node: Expression, facts: Facts) -> Holder | None:
    """What it is read from, unless that is not followed."""
    if isinstance(node, Assign):
        return holder_of(node.target, facts)
    if isinstance(node, Index):
        table = table_of(node, facts)
        return facts.followed(table.members[0]) if table else None
    if isinstance(node, Member | Call):
        return facts.followed(node.field if isinstance(node, Member) else node.function)
    return facts.followed(variable_of(node))


def table_of(item: Expression, facts: Facts) -> Table | None:
    """Of an item, or a row."""
    if not isinstance(item, Index):
        return None
    if isinstance(item.pointer, Decay) and isinstance(item.pointer.array, Index):
        return table_of(item.pointer.array, facts)
    variable = variable_of(item.pointer)
    return facts.tables.get(variable) if variable else None


def parameter_for(argument: Node, facts: Facts) -> Variable | None:
    """If the argument surely goes to that one."""
    call = facts.parents.get(argument)
    if not isinstance(call, Call | Construct):
        return None
    function = callee_of(call)
    if not function or not function.body or function in facts.called_blindly:
        return None
    pairs = zip(call.arguments, function.parameters, strict=False)
    return next((parameter for each, parameter in pairs if each is argument), None)


def is_str(node: object) -> bool:
    """Whether it is a text that Python has as a `str`, or NULL."""
    if not isinstance(node, Expression):
        return False
    is_made = row_of(node) and isinstance(node.type, Pointer) and node.type.is_read_only
    return is_text(node.type) and bool(isinstance(node, String | Null) or is_made)


def is_origin(node: Node, facts: Facts) -> bool:
    """Whether a pointer's value is made or read here, and not merely passed on."""
    if not (isinstance(node, Expression) and isinstance(node.type, Pointer)):
        return False
    is_table = variable_of(node) in facts.tables or (
        isinstance(node, Decay) and table_of(node.array, facts)
    )
    if is_table and isinstance(element_of(node.type.target), Pointer):
        return False  # it is the items that are followed
    parent = facts.parents.get(node)
    inner = (
        c for c in node.children() if isinstance(c, Expression) and isinstance(c.type, Pointer)
    )
    is_target = isinstance(parent, Assign) and parent.target is node
    return not is_target and not any(_passes_on(node, child) for child in inner)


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
        case Call():
            return has_trait(parent, Trait.FIRST) and node is parent.arguments[0]
    return False


def sets_whole(node: Node | None) -> bool:
    return has_trait(node, Trait.SETS) or has_trait(node, Trait.APPENDS)


def use_of(node: Expression, function: Function | None, facts: Facts) -> Use:
    use = Use()
    while _passes_on(parent := facts.parents.get(node), node):
        assert isinstance(parent, Expression)
        if isinstance(parent, Binary):
            use.needs_address = use.is_moved = True
        elif isinstance(parent, Call):
            use.writes = use.fills = True
            use.needs_address |= not (
                sets_whole(parent) and isinstance(node, Decay) and variable_of(node)
            )
        node = parent
    if isinstance(parent, Index):
        user = facts.parents.get(parent)
        use.is_moved |= parent.index.value != 0
        use.writes |= isinstance(user, Assign | Unpack) and parent in (
            user.targets if isinstance(user, Unpack) else [user.target]
        )
        use.needs_address = True
    elif holder := facts.followed(_receiver(node, parent, function, facts)):
        use.holder = holder
    elif only_looks(parent, node, facts):
        use.is_tested = isinstance(parent, Binary | Logical | Conditional | Unary | If | Loop)
    else:
        use.needs_address = use.escapes = True
        if (
            isinstance(parent, Call)
            and parent.function.row
            and parent.function.row.form is not Form.SEARCH
        ):
            use.writes, use.fills = True, ANY_POINTER not in parent.function.type.parameters
    return use


def _receiver(
    node: Expression, user: Node | None, function: Function | None, facts: Facts
) -> Holder | None:
    match user:
        case Assign():
            return holder_of(user.target, facts)
        case Declare():
            return (
                user.variable
                if isinstance(user.variable.type, Pointer)
                else _first_of_table(user, facts)
            )
        case Braces(type=Record() as record):
            return record.named_fields()[user.items.index(node)]
        case Braces(type=Array()):
            outer = facts.parents[user]
            is_member = isinstance(outer, Braces) and isinstance(outer.type, Record)
            return None if is_member else _receiver(user, outer, function, facts)
        case Return():
            return function
    return parameter_for(node, facts)


def _first_of_table(declared: Declare, facts: Facts) -> Variable | None:
    table = facts.tables.get(declared.variable)
    return table.members[0] if table else None


def only_looks(user: Node | None, node: Expression, facts: Facts) -> bool:
    """Whether the user reads the whole text, or only asks if the pointer is NULL."""
    is_read_only = isinstance(node.type, Pointer) and node.type.is_read_only
    match user:
        case Binary():
            return isinstance(user.left, Null) or isinstance(user.right, Null)
        case Call(function=Function(row=row)) if row:
            outer = facts.parents[user]
            is_searched = row.form is Form.SEARCH and not isinstance(outer, Call | Convert)
            return (
                is_read_only
                or Trait.FREES in row.traits
                or (is_searched and only_looks(outer, user, facts))
            )
        case Call():
            return node in user.arguments[len(user.function.parameters) :]
        case Construct():
            return is_read_only and row_of(user) is not None
        case Braces():
            return user.type is VOID
    return isinstance(user, Evaluate | Comma | Logical | Conditional | Unary | If | Loop | Insert)


def note_literals(facts: Facts) -> None:
    """With no pointer followed, a text that is more than looked at becomes an array for good."""
    for node in facts.parents:
        is_made = isinstance(node, String | Call) and is_str(node) and is_origin(node, facts)
        if (
            isinstance(node, Expression)
            and is_made
            and (use := use_of(node, None, facts)).needs_address
        ):
            facts.as_chars.add(node)
            facts.written.update([node] if isinstance(node, String) else [])
            facts.filled.update([node] if use.fills or use.escapes else [])
