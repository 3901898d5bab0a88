"""The rules for structs, unions and classes, and their layout."""

from functools import partial

from retro_maze.c.structs import WORD, first_bit

from ..datatypes import (
    CHAR,
    Arithmetic,
    Array,
    Integer,
    Pointer,
    Signature,
    Type,
    element_of,
)
from ..diagnostics import LARGEST_OBJECT, SourceError
from ..symbols import Access, Base, Field, Function, Record, Scope, Variable, alignment_of
from ..tokens import Kind
from ..tree import Block, Declare, Definition, Goto, Loop, Switch
from . import declarations, declarators, expressions, scoping, specifiers, templates
from .declared import Declarator, Specifiers
from .parser import Parser

ACCESSES: dict[str, Access] = {"public": "public", "protected": "protected", "private": "private"}

VIRTUAL_TABLE = "<virtual_table>"
NEVER_INLINED = Loop | Switch | Goto


# record = ( "struct" | "union" | "class" ) [ identifier ] [ [ ":" bases ] "{" { member } "}" ]
def record(p: Parser, given: Specifiers) -> Record:
    keyword = p.advance()
    while specifiers.is_modifier(p, p.token):
        p.advance()
    outer = specifiers.qualifier(p)
    if templates.is_instance_next(p) and isinstance(instance := templates.instance(p), Record):
        return instance
    name = p.advance().text if p.is_name(p.token) else ""
    is_defined = p.token.text == "{" or (p.is_cpp and p.token.text == ":")
    if not (name or is_defined):
        raise p.unexpected("a name or `{`")
    home = next(s for s in p.scope.outward() if not s.record or (p.is_cpp and is_defined))
    known = home.tags.get(name) if is_defined else (outer.scope if outer else p).find_tag(name)
    if not (known or is_defined) and isinstance(named := p.find_type(name), Record):
        known = named if named.is_library else None
    if name and not known and home is p.file_scope:  # another source may know it
        known = p.linkage.externals.tags.get(name)
    made = (
        known if isinstance(known, Record) else Record(name, keyword.place, keyword.text == "union")
    )
    if is_defined:
        made = _defined(p, made, home, "private" if keyword.text == "class" else "public")
    elif not (made.is_library or p.find_tag(name)):
        _enter(p, made, p.file_scope if "friend" in given.words else home)
    return made


def _enter(p: Parser, made: Record, home: Scope) -> None:
    if made.name:
        home.tags[made.name] = made
    if home.record and made.name:  # Turbo C++ let a nested class be named from outside
        p.nested_types.setdefault(made.name, made)
    elif home is p.file_scope and made.name:
        p.linkage.externals.tags.setdefault(made.name, made)


def _defined(p: Parser, made: Record, home: Scope, access: Access) -> Record:
    start = p.index
    while p.token.text != "{" and p.token.kind is not Kind.END:
        p.advance()
    if p.token.text != "{":
        p.go_to(start)
        raise p.unexpected("`{`")
    p.skip_brackets()
    spelling = " ".join(token.text for token in p.tokens[start : p.index])
    if not made.name:
        made = p.linkage.unnamed.setdefault((made.place, spelling), made)
    if made in p.defined_records and home.tags.get(made.name) is made:
        raise SourceError(
            p.tokens[start].place, f"`{made}` is already defined, at line {made.place.line}"
        )
    if made.spelling != spelling:  # else another source has had the same
        made = Record(made.name, made.place, made.is_union) if made.is_complete else made
        made.spelling = spelling
        _enter(p, made, home)
        p.go_to(start)
        with p.nested():
            _body(p, made, access)
    p.defined_records.add(made)
    _enter(p, made, home)
    return made


def _body(p: Parser, made: Record, access: Access) -> None:
    while p.accept("," if made.bases else ":"):
        made.bases.append(_base(p, access))
        made.bases[-1].record.heirs.append(made)
    p.expect("{")
    made.scope.outer, is_outermost = p.scope, not p.scope.record
    with p.inside(made.scope):
        while p.token.text != "}":
            made.members += p.remarks()
            start = p.index
            try:
                if p.is_cpp and p.token.text in ACCESSES:
                    access = ACCESSES[p.advance().text]
                    p.expect(":")
                elif not (p.accept(";") or declarations.alias(p)):
                    _member(p, made, access)
            except SourceError as error:
                p.recover(error, start)
            if p.token.kind is Kind.END:
                break
        made.members += p.remarks()
    p.expect("}")
    _lay_out(p, made)
    p.linkage.program.records.append(made)
    p.linkage.program.items.append(Definition(made.place, made))
    statics = (each for each in made.scope.names.values() if isinstance(each, Variable))
    p.linkage.program.items += [p.linkage.definitions[variable] for variable in statics]
    if is_outermost:  # a method may use members that are declared after it
        end, bodies, p.waiting_bodies = p.index, p.waiting_bodies, []
        for parse_body in bodies:
            parse_body()
        p.go_to(end)
        p.skip_remarks()


# base = { "virtual" | access } class-name
def _base(p: Parser, access: Access) -> Base:
    words = []
    while p.token.text == "virtual" or p.token.text in ACCESSES:
        words.append(p.advance().text)
    name = p.token
    if templates.is_instance_next(p):
        found: Type | None = templates.instance(p)
    else:
        found = p.find_tag(p.advance().text) or p.find_type(name.text)
    if not (isinstance(found, Record) and found.is_complete):
        raise specifiers.unknown_type(p, name)
    return Base(
        found, next((ACCESSES[w] for w in words if w in ACCESSES), access), "virtual" in words
    )


# member = specifiers [ member-declarator { "," member-declarator } ] ";" | function-definition
def _member(p: Parser, owner: Record, access: Access) -> None:
    if p.token.text == "friend" and p.peek(2).text == ";":
        owner.friends.add(p.peek().text)
        p.go_to(p.index + 2)
        return
    if p.token.text == "friend" and p.peek().text == "class" and p.peek(3).text == "<":
        owner.friends.add(p.peek(2).text)  # an instance of it may well need this class whole
        while p.token.text != ";" and p.token.kind is not Kind.END:
            p.advance()
        return
    given = specifiers.specifiers(p)
    if not given.given and p.is_name(p.token) and (p.is_name(p.peek()) or p.peek().text == "*"):
        raise specifiers.unknown_type(p)
    if "friend" in given.words and p.token.text == ";":
        owner.friends.add(str(given.given))
    elif declarations.is_anonymous_union(p, given):
        union = Field("union", p.token.place, given.type, owner=owner, access=access)
        owner.fields.append(union)
        owner.members.append(union)
        scoping.declare_members_of(p, union)
    while p.token.text != ";":
        found = declarators.declarator(p, given)
        if "typedef" in given.words:
            declarations.typedef(p, found)
        elif not isinstance(found.type, Signature):
            _data_member(p, owner, access, given, found)
        elif _method(p, owner, access, given, found):
            return
        if not p.accept(","):
            break
    p.expect(";")


# member-declarator = declarator | [ declarator ] ":" constant
def _data_member(
    p: Parser, owner: Record, access: Access, given: Specifiers, found: Declarator
) -> None:
    if p.token.text == "=" and not p.is_modern_cpp:
        raise SourceError(p.token.place, "a member cannot be given its value here")
    is_given = p.is_modern_cpp and (p.accept("=") or p.token.text == "{")
    initial = declarators.initializer(p, found.type) if is_given else None
    found.type = declarators.completed(found.type, initial)
    if "static" in given.words:
        shared = Variable(found.name, found.place, found.type, is_global=True, access=access)
        scoping.declare(p, shared, owner.scope)
        p.linkage.definitions[shared] = Declare(found.place, shared, initial)
        if initial and "const" in given.words and isinstance(shared.type, Arithmetic):
            shared.value = declarations.constant_value(p, shared, initial)
        return
    field = Field(found.name, found.place, found.type, initial=initial, owner=owner, access=access)
    if p.accept(":"):
        field.width = int(expressions.constant(p).value or 0)
        if not (isinstance(field.type, Integer) and 0 <= field.width <= WORD):
            raise SourceError(found.place, f"a bit field is an integer of at most {WORD} bits")
    elif not found.name:
        raise p.unexpected("a name")
    item = element_of(field.type)
    if isinstance(item, Pointer) and item.reach == "near":
        cause = "a near pointer takes 4 bytes here, so the struct is not laid out as it was"
        p.linkage.diagnostics.warn(found.place, cause)
    if isinstance(item, Record) and not item.is_complete:
        raise SourceError(found.place, f"`{found.name}` has no size: `{item}` is not defined yet")
    if found.name:
        scoping.declare(p, field, owner.scope)
    owner.fields.append(field)
    owner.members.append(field)


# member-declarator = declarator [ "=" "0" ], for a function
def _method(p: Parser, owner: Record, access: Access, given: Specifiers, found: Declarator) -> bool:
    """Whether the member has ended, by a body or by a line's end that stands for its `;`."""
    if not p.is_cpp:
        raise SourceError(found.place, "in C a struct has no functions: name the file .CPP")
    if "friend" in given.words and found.owner:
        owner.friends.add(found.owner.name)
        return False
    if "friend" in given.words:
        function = scoping.function_named(p, found, p.file_scope, is_static=False)
        owner.friends.add(function.name)
    else:
        function = scoping.function_named(p, found, owner.scope, is_static=False)
        function.access, function.is_static = access, "static" in given.words
        function.is_virtual = "virtual" in given.words or _overrides_virtual(function, owner)
        if p.is_modern_cpp and p.token.text == "=" and p.peek().text in ("default", "delete"):
            _as_usual(p, owner, function)
            return False
        function.is_pure = p.accept("=") and p.accept("0")
        owner.members += [] if function in owner.members else [function]
    if p.token.text not in ("{", ":"):
        return p.token.text not in (";", ",") and p.token.starts_line
    p.waiting_bodies.append(partial(_method_body, p, owner, function, found, p.index))
    has_initializers = p.token.text == ":"
    while p.token.kind is not Kind.END:
        is_body = not has_initializers or p.tokens[p.index - 1].text in (")", "}")
        if p.token.text == "{" and is_body:
            break
        p.skip_brackets() if p.token.text in ("(", "{") else p.advance()
    p.skip_brackets()
    p.skip_remarks()
    return True


def _as_usual(p: Parser, owner: Record, function: Function) -> None:
    """`= default`. Of a copy it says nothing new, and no right program minds `= delete`."""
    is_wanted = p.advance() and p.advance().text == "default" and not function.parameters
    if not is_wanted:
        owner.own(function.name).remove(function)
        return
    function.body = Block(function.place, [])
    function.this = Variable("this", function.place, Pointer(owner), is_parameter=True)
    function.this.function = function
    owner.members.append(function)
    p.linkage.program.functions.append(function)


def _method_body(
    p: Parser, owner: Record, function: Function, found: Declarator, start: int
) -> None:
    p.go_to(start)
    p.skip_remarks()
    with p.inside(owner.scope):
        declarations.function_body(p, function, found)
    nodes = function.body.walk() if function.body and not p.compiler.is_modern else ()
    function.is_put_off = any(isinstance(node, NEVER_INLINED) for node in nodes)
    if not function.owner:
        p.linkage.program.items.append(Definition(found.place, function))


def _overrides_virtual(function: Function, owner: Record) -> bool:
    inherited = (method for base in owner.lineage()[1:] for method in base.own(function.name))
    return any(m.is_virtual and m.type.parameters == function.type.parameters for m in inherited)


def _lay_out(p: Parser, made: Record) -> None:
    """The first class with a virtual function gets a pointer to their table."""
    has_table = any(field.name == VIRTUAL_TABLE for field in made.all_fields())
    if not has_table and any(method.is_virtual for method in made.methods):
        table = Field(VIRTUAL_TABLE, made.place, p.compiler.unsigned, owner=made, is_filler=True)
        made.fields.insert(0, table)
        made.members.insert(0, table)
    inherited = [field for base in made.bases for field in base.record.all_fields()]
    repeated = sum(f.type.size for f in inherited) - sum(f.type.size for f in set(inherited))
    size = sum(base.record.size for base in made.bases) - repeated
    bit, most = 8 * size, p.unit.pragmas.alignment_at(p.index, p.compiler.alignment)
    made.alignment = max([1, *(base.record.alignment for base in made.bases)])
    for field in list(made.fields):
        made.alignment = max(made.alignment, alignment_of(field.type))
        alignment = min(alignment_of(field.type), most) or 1
        bit = first_bit(0 if made.is_union else bit, field.width)
        if field.width is None and (gap := -(bit // 8) % alignment):
            _pad(made, gap, field)
            bit += 8 * gap
        field.offset = bit // 8
        bit += 8 * field.type.size if field.width is None else field.width
        size = max(size, (bit + 7) // 8)
    if gap := -size % min(made.alignment, most):
        _pad(made, size + gap if made.is_union else gap, None)
    if size > LARGEST_OBJECT:
        raise SourceError(made.place, f"a struct may take at most {LARGEST_OBJECT >> 20} MB")
    made.bytes, made.is_complete = size + gap or 1, True


def _pad(made: Record, size: int, before: Field | None) -> None:
    padding = Field("", made.place, Array(CHAR, size), owner=made, is_filler=True)
    made.fields.insert(made.fields.index(before) if before else len(made.fields), padding)
    made.members.insert(made.members.index(before) if before else len(made.members), padding)
