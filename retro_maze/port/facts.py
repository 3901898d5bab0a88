"""What the lowering knows of a program.

`general_facts` takes a tree and gives facts that need no proof: every sum may overflow, every real
is worked out in 80 bits, and every array has C's storage. Those make the literal translation. Each
analysis then replaces some of them by better ones.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from .datatypes import DOUBLE, FLOAT, LONG_DOUBLE, Array, Integer, Real
from .flow.calls import Calls
from .library.traits import Form, Gives, Trait
from .symbols import Field, Function, Record, Variable
from .tree import (
    AddressOf,
    Assign,
    Binary,
    Braces,
    Call,
    Construct,
    Convert,
    Declare,
    Expression,
    FieldName,
    IndirectCall,
    Insert,
    Loop,
    Member,
    Name,
    Node,
    Program,
    Unary,
    variable_of,
)

Interval = tuple[int, int]
Holder = Variable | Field | Function  # what can hold a pointer; a function holds its result


@dataclass(eq=False)
class Table:
    """Arrays that are only ever indexed by name, with the parameters that they are passed to."""

    members: list[Variable]
    length: int


class Counting(NamedTuple):
    """`for (counter = start; counter <test> limit; counter += step)`"""

    counter: Variable
    start: Expression
    test: str
    limit: Expression
    step: int

    @property
    def overshoot(self) -> int:
        """What to add to the limit, to have the stop of a `range`."""
        return {"<=": 1, ">=": -1}.get(self.test, 0)


@dataclass
class Facts:
    is_exact: bool
    has_80_bits: bool
    # These can be read off the tree.
    calls: Calls
    parents: dict[Node, Node] = field(default_factory=dict)
    boxed: set[Variable | Field] = field(default_factory=set)  # its address is taken
    called_blindly: set[Function] = field(default_factory=set)  # through a pointer, or virtual
    is_watched: bool = False  # a read of memory that is unset or freed is told as the program runs
    # structs
    unpinned: set[Variable] = field(default_factory=set)  # no pointer leads into it for long
    # tables, and lists
    tables: dict[Variable, Table] = field(default_factory=dict)
    lists: set[Variable] = field(default_factory=set)  # tables that are Python's own lists
    # texts
    follows_pointers: bool = False
    texts: set[Variable] = field(default_factory=set)  # a char array that is a `str`
    pictures: set[Variable] = field(default_factory=set)  # the `bytes` of getimage or gettext
    moved: set[Holder] = field(default_factory=set)  # indexed or moved, so it holds an address
    addressed: set[Holder] = field(default_factory=set)  # its chars are needed, so it is no `str`
    converted: set[Variable] = field(default_factory=set)  # a parameter that makes its own chars
    may_be_address: set[Holder] = field(default_factory=set)  # of chars, and not only a `str`
    may_be_null: set[Holder] = field(default_factory=set)
    as_chars: set[Expression] = field(default_factory=set)  # a `str` that must become an array
    written: set[Expression] = field(default_factory=set)  # a literal that may be written to
    filled: set[Expression] = field(default_factory=set)  # one that takes a text of any length
    # liveness, and loops
    set_first: set[Variable] = field(default_factory=set)  # never read before it is set
    live_after: dict[Node, frozenset[Variable]] = field(default_factory=dict)
    counted: dict[Loop, Counting] = field(default_factory=dict)
    idle: dict[Loop, int] = field(default_factory=dict)  # it only passes time, in so many steps
    # ranges, and wraps
    bounds: dict[Expression, Interval] = field(default_factory=dict)
    overflows: set[Expression] = field(default_factory=set)  # the true result may not fit the type
    cut: set[Expression] = field(default_factory=set)  # to its own type
    # doubles
    rounded: dict[Expression, Real] = field(default_factory=dict)  # as it is stored or passed
    in_doubles: set[Expression] = field(default_factory=set)  # it needs no more bits than those

    def followed(self, holder: Holder | None) -> Holder | None:
        """The holder, if all that is stored in it and all its uses are known."""
        is_blind = holder in self.called_blindly or (
            isinstance(holder, Variable)
            and holder.is_parameter
            and holder.function in self.called_blindly
        )
        is_open = holder is None or holder.row or is_blind or holder in self.boxed
        return holder if self.follows_pointers and not is_open else None

    def needs_address(self, holder: Holder | None) -> bool:
        return self.followed(holder) is None or holder in self.addressed

    def bounds_of(self, node: Expression) -> Interval:
        if isinstance(node.value, int):
            return node.value, node.value
        assert isinstance(node.type, Integer)
        return self.bounds.get(node) or (node.type.lowest, node.type.highest)


def general_facts(program: Program, is_exact: bool = True) -> Facts:
    facts = Facts(is_exact, program.compiler.has_80_bits, Calls(program))
    facts.called_blindly = {
        *facts.calls.pointed_to,
        *(f for f in program.functions if f.is_virtual),
    }
    facts.boxed = {
        field for record in program.records if record.is_union for field in record.fields
    }
    for node in program.nodes():
        facts.parents |= dict.fromkeys(node.children(), node)
        facts.boxed.update(filter(None, [_pointed_to(node)]))
    in_constants = (n for each in program.constants if each.written for n in each.written.walk())
    for node in (*facts.parents, *in_constants):
        if isinstance(node, Expression) and isinstance(node.type, Integer):
            facts.overflows.update([node] if _may_overflow(node, node.type) else [])
            facts.cut.update([node] if node in facts.overflows or is_truncation(node) else [])
        elif isinstance(node, Expression) and (type := _stored_as(node, facts)):
            facts.rounded[node] = type
    if not facts.has_80_bits:
        reals = {
            n for n in facts.parents if isinstance(n, Expression) and n.type in (FLOAT, DOUBLE)
        }
        facts.in_doubles, facts.rounded = reals, {n: FLOAT for n in reals if _makes_float(n)}
        facts.rounded |= {n: DOUBLE for n in reals if _narrows(n)}
    return facts


def _makes_float(node: Expression) -> bool:
    """Where every operation is rounded to its own type."""
    if isinstance(node, Convert) and node.operand.value is not None:
        return node.type is FLOAT and node.value != node.operand.value
    is_small = isinstance(node, Convert) and node.operand.type.size <= 2
    return node.type is FLOAT and isinstance(node, Binary | Convert) and not is_small


def _narrows(node: Expression) -> bool:
    return isinstance(node, Convert) and (node.operand.type, node.type) == (LONG_DOUBLE, DOUBLE)


def _pointed_to(node: Node) -> Variable | Field | None:
    """A number or a pointer whose address is taken here."""
    if isinstance(node, AddressOf) and not isinstance(node.lvalue.type, Record | Array):
        return node.lvalue.field if isinstance(node.lvalue, Member) else variable_of(node.lvalue)
    if isinstance(node, Name) and node.symbol.row and node.symbol.row.form is Form.BOX:
        return variable_of(node)
    return node.field if isinstance(node, FieldName) else None


def is_truncation(node: Node) -> bool:
    return (
        isinstance(node, Convert)
        and isinstance(node.type, Integer)
        and isinstance(node.operand.type, Real)
    )


def _may_overflow(node: Expression, type: Integer) -> bool:
    match node:
        case Convert(operand=Expression(type=Integer() as source) as operand):
            ends = (
                (source.lowest, source.highest) if operand.value is None else (operand.value,) * 2
            )
            return not type.holds(*ends)
        case Binary():
            return node.operator in ("+", "-", "*", "/", "<<")
        case Unary():
            return node.operator != "!" and not (
                node.operator == "-" and (node.value or 0) < 0 < (node.operand.value or 0)
            )
        case Call(function=Function(row=row)) if row:
            return (
                not type.holds(*row.gives)
                if isinstance(row.gives, tuple)
                else row.gives is Gives.MAGNITUDE
            )
    return False


def _stored_as(value: Expression, facts: Facts) -> Real | None:
    """The type to which a real must be rounded here. Members and boxes round for themselves."""
    user, type = facts.parents.get(value), value.type
    if not isinstance(type, Real) or type is LONG_DOUBLE:
        return None
    match user:
        case Assign() if value is user.source:
            is_plain = isinstance(user.target, Name) and user.target.symbol not in facts.boxed
            return (
                type
                if is_plain or (type is DOUBLE and not isinstance(user.target, Member | Name))
                else None
            )
        case Declare():
            return None if user.variable in facts.boxed else type
        case Braces():
            return DOUBLE if type is DOUBLE or not isinstance(user.type, Array | Record) else None
        case Call(function=Function(row=row)) if row:
            is_for_maths = Trait.PURE in row.traits and not user.function.type.is_variadic
            return None if is_for_maths or Trait.KEEPS in row.traits else DOUBLE
        case Call():
            is_further = value in user.arguments[len(user.function.parameters) :]
            return None if user.function.macro else DOUBLE if is_further else type
    return type if isinstance(user, Construct | IndirectCall | Insert) else None
