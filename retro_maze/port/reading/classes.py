"""Structs and classes: their members and sizes, and what constructors and destructors imply."""

from abc import abstractmethod

from ..errors import LARGEST_OBJECT, Place, SourceError
from ..syntax import Syntax
from ..tree import CONSTRUCTOR, DESTRUCTOR, VOID, Node, Record, Symbol, Type
from .conversions import describe
from .scopes import followed, name_of
from .statements import Statements
from .types import Declared

DEEPEST_INHERITANCE = 30


class Classes(Statements):
    @abstractmethod
    def declare_function(self, declared: Declared, syntax: Syntax, is_friend: bool) -> Symbol: ...

    @abstractmethod
    def define_function(self, syntax: Syntax, is_friend: bool = False) -> None: ...

    @abstractmethod
    def read_body_later(self, function: Symbol, syntax: Syntax | None) -> None: ...

    def define_record(self, record: Record, syntax: Syntax) -> None:
        if record.is_complete:  # from a header that another source has read
            if self.scope.find_tag(record.name) and record in self.defined_here:
                raise syntax.error(f"{record.name} is defined twice")
            for inner in syntax["body"].parts:
                self.base_type(inner)
            return
        self.defined_here.add(record)
        clause = syntax.find("base_class_clause")
        for base in clause.parts if clause else []:
            if base.kind != "access_specifier":
                self._inherit(record, self.class_named(base), base)
        before = [] if self.function is None else self.comments_before(syntax.first)
        with self.inner_scope(record):
            for member in syntax["body"].parts:
                record.items += self.comments_before(member.first)
                self._member(record, member)
                record.items += self.comments_after(member)
            record.items += self.comments_before(syntax.last)
            record.is_complete, record.size = True, _size(record)
            if record.size > LARGEST_OBJECT:
                raise syntax.error(f"a struct may take {LARGEST_OBJECT:,} bytes")
            self._add_implied_methods(record)
        if not self.is_library:
            self.program.records.append(record)
            self.items += [*before, Node("record", record.place, link=record)]

    defined_here: set[Record]

    def _inherit(self, record: Record, base: Record, syntax: Syntax) -> None:
        if not base.is_complete or (base.is_library and not self.is_library):
            raise syntax.error(f"a class cannot be derived from {base.name} here")
        if len(base.lineage()) > DEEPEST_INHERITANCE:
            raise syntax.error(f"a class may have {DEEPEST_INHERITANCE} bases")
        record.bases.append(base)
        base.heirs.append(record)

    def _member(self, record: Record, syntax: Syntax) -> None:
        is_friend = syntax.kind == "friend_declaration"
        syntax = syntax[-1] if is_friend else syntax
        if syntax.kind == "function_definition":
            self.define_function(syntax, is_friend)
        elif syntax.kind == "type_definition":
            self.declaration(syntax)
        elif syntax.kind in ("field_declaration", "declaration"):
            base = self.base_type(syntax)
            if base.record and not base.record.name and not syntax.get("declarator"):
                raise syntax.error("a union without a name is not translated: give it a name")
            for index, child in enumerate(syntax.children):
                if child.role != "declarator":
                    continue
                declared = self.declared(syntax, child, base)
                if declared.type.kind == "function":
                    self.declare_function(declared, syntax, is_friend)
                else:
                    self._field(record, declared, syntax, syntax.children[index + 1])

    def _field(self, record: Record, declared: Declared, syntax: Syntax, after: Syntax) -> None:
        name, type, place = declared.name, declared.type, syntax.token.place
        self.check_complete(type, place)
        symbol = Symbol("field", name, type, place, owner=record, is_library=self.is_library)
        record.members[name] = symbol
        if syntax.has("static"):
            symbol.kind, symbol.is_global = "variable", True
            self.program.globals.append(symbol)
            if value := syntax.get("default_value"):
                symbol.initial = self.convert(self.constant(value), type)
                symbol.value = symbol.initial.value
        else:
            record.fields.append(symbol)
            type.use.is_general |= type.kind == "array"
        if after.kind == "bitfield_clause":
            symbol.bits = int(self.constant(after[0]).value or 0)
            if type.kind != "whole" or not 0 < symbol.bits <= 8 * type.size:
                raise after.error("this cannot be a bit field")
        record.items.append(Node("variable", place, symbol=symbol))

    def check_complete(self, type: Type, place: Place) -> None:
        record = type.element.record
        if type is VOID or (record and not record.is_complete):
            raise SourceError(place, f"the size of a {describe(type.element)} is not known")

    def _add_implied_methods(self, record: Record) -> None:
        parts = [field.type.element.record for field in record.fields if field.type.element.record]
        needs = {
            CONSTRUCTOR: any(other.constructors for other in parts + record.bases),
            DESTRUCTOR: any(other.find(DESTRUCTOR) for other in parts),
        }
        for name, is_needed in needs.items():
            if is_needed and name not in record.members and not self.is_library:
                method = Symbol("function", name, Type("function", target=VOID), record.place)
                method.owner, method.overloads = record, [method]
                record.members[name] = method
                record.items.append(Node("function", record.place, symbol=method))
                self.read_body_later(method, None)

    def constructor_start(self, function: Symbol, syntax: Syntax | None) -> list[Node]:
        """The bases and then the members are made, from the initialiser list or by default."""
        record, place = function.owner, function.place
        assert record
        listed = syntax.find("field_initializer_list") if syntax else None
        given = {item.token.text: item[-1] for item in listed.parts} if listed else {}
        this, steps = self.scope.find("this"), []
        for base in record.bases:
            arguments = self.arguments(given.get(base.name))
            if base.constructors:
                made = self.construct(Type("record", record=base), arguments, place)
                if made.kind == "construct":
                    made.kind, made.type, made.flags = "method", VOID, {"direct"}
                    made.parts.insert(0, name_of(this, place))
                    steps.append(made)
                else:
                    part = Node("deref", place, made.type, [self.address(name_of(this, place))])
                    steps.append(self.assign(part, made))
        for field in record.fields:
            if value := self.initial_value(field.type, given.get(field.name), place):
                target = Node("member", place, field.type, [name_of(this, place)], symbol=field)
                steps.append(Node("assign", place, field.type, [target, value], flags={"fresh"}))
        return [Node("expression", place, parts=[step]) for step in steps]

    def destructor_end(self, function: Symbol) -> list[Node]:
        """The members are destroyed, the last first, and then the bases."""
        record, place = function.owner, function.place
        assert record
        this, steps = self.scope.find("this"), []
        for field in reversed(record.fields):
            if field.type.record and field.type.record.find(DESTRUCTOR):
                part = Node("member", place, field.type, [name_of(this, place)], symbol=field)
                steps.append(self.call_method(followed(part), DESTRUCTOR, []))
        for base in reversed(record.bases):
            if method := base.find(DESTRUCTOR):
                steps.append(self.call_on(name_of(this, place), method, []))
                steps[-1].flags.add("direct")
        return [Node("expression", place, parts=[step]) for step in steps]


def _size(record: Record) -> int:
    """No padding; bit fields share their bytes."""
    if record.is_union:
        return max((field.type.size for field in record.fields), default=1)
    bits = 0
    for field in [field for base in reversed(record.lineage()) for field in base.fields]:
        bits += field.bits or -bits % 8 + 8 * field.type.size
    return max((bits + 7) // 8, 1)
