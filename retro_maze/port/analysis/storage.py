"""How each thing is kept: a `str` or a char array, a struct or an address, a variable or a box.

Every assignment and argument lets one pointer flow into another. If a pointer is indexed or moved,
it needs the general form, and so does all that flows into it. The rest can be plain.
"""

from collections.abc import Callable, Iterable

from ..tree import VOID, Node, Program, Record, Symbol, Type, Use, is_same

FILLING = "strcpy", "strcat", "fgets", "store"
ORDERING = "+", "-", "<", ">", "<=", ">="


class Flows:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.uses: set[Use] = set()
        self.through_void: dict[object, Type] = {}
        self.whole_writes: list[Node] = []

    def flow(self, source: Use, sink: Use) -> None:
        source.sinks.append(sink)
        sink.sources.append(source)
        self.uses |= {source, sink}

    def tie(self, one: Type, other: Type) -> None:
        """What two pointers lead to must be kept in the same way."""
        if one.kind == other.kind and one is not other and one.target:
            self.flow(one.use, other.use)
            self.flow(other.use, one.use)
            self.tie(one.target, other.target)
            for a, b in zip(one.parameters, other.parameters, strict=False):
                self.tie(a.type, b.type)

    def general(self, node: Node) -> None:
        node.type.use.is_general = True
        self.uses.add(node.type.use)

    def visit(self, node: Node) -> None:
        kind, parts = node.kind, node.parts
        if node.type.kind in ("pointer", "array"):
            self.uses.add(node.type.use)
        if kind == "convert" and node.type.kind == parts[0].type.kind == "pointer":
            self._convert(parts[0], node.type)
        elif kind == "convert" and node.type.kind == "pointer" and node.type.target.record:
            point_at(None if "indexed" in node.flags else node.type.target.record)
        elif kind == "index" or (kind == "deref" and node.type.is_char and _is_string(parts[0])):
            self.general(parts[0])
            parts[0].flags.add("indexed")
        elif kind == "binary" and parts[0].type.kind == "pointer":
            is_compared_whole = parts[0].type.is_text and parts[1].kind != "null"
            for part in parts if node.text in ORDERING or is_compared_whole else ():
                self.general(part) if part.type.kind == "pointer" else None
        elif kind == "address":
            self._address(parts[0])
        elif (
            kind == "allocate"
            and (parts[0].value != 1 or not node.type.target.record)
            or kind == "braces"
            and node.type.kind == "array"
        ):
            self.general(node)
        elif kind in ("call", "method") and node.symbol.is_library:
            self._library_call(node)
        if kind in ("assign", "declare", "return", "braces"):
            for value in parts[kind == "assign" :]:
                value.type.use.is_kept |= value.type.kind == "pointer"
        if kind in ("assign", "unpack"):
            for part in parts[kind == "unpack"].walk():
                if part.kind == "member" and part.symbol.is_library:  # no named tuple will do
                    point_at(part.symbol.owner)

    def _convert(self, source: Node, type: Type) -> None:
        have, want = source.type.target, type.target
        self.flow(source.type.use, type.use)
        self.tie(have, want)
        if VOID in (have, want):
            typed = want if have is VOID else have
            if typed.kind == "pointer":
                key = typed.target.kind, typed.target.name, typed.target.record
                self.tie(typed, self.through_void.setdefault(key, typed))
        if not (is_alike(have, want) or (type.is_read_only and want is VOID)):
            self.general(source)
            if want.record and have is not VOID:
                self.program.note(source.place, "memory is read as a struct here, but not written")

    def _address(self, place: Node) -> None:
        if place.type.record:
            point_at(place.type.record)
        elif place.kind in ("name", "member") and place.symbol.kind != "function":
            place.symbol.is_boxed = True
        while place.kind == "member":
            point_at(place.symbol.owner)
            place = place.parts[0]

    def _library_call(self, node: Node) -> None:
        name = node.symbol.name
        arguments = node.parts[node.kind == "method" :]
        if name == "write_bytes" or (name in ("strcpy", "strcat") and _array_named(arguments[0])):
            self.whole_writes.append(node)
            return
        for argument in arguments if name not in ("scanned", "scan_word", "free") else ():
            is_written = (
                argument.kind != "null" and argument.type.is_text and not argument.type.is_read_only
            )
            if is_written and (name == "store" or argument.type.use.is_library):
                inner = argument.parts[0] if argument.type.use.is_library else argument
                self.general(inner)
                inner.type.use.is_filled |= name in FILLING

    def spread(self, flag: str, to: Callable[[Use], Iterable[Use]]) -> None:
        waiting = [use for use in self.uses if getattr(use, flag)]
        while waiting:
            for other in to(waiting.pop()):
                if not getattr(other, flag) and not other.is_library:
                    setattr(other, flag, True)
                    waiting.append(other)


def choose_storage(program: Program) -> None:
    flows = Flows(program)
    for symbol in program.globals:
        if symbol.initial and symbol.type.kind == "pointer":
            symbol.initial.type.use.is_kept = True
    for node in program.walk():
        flows.visit(node)
    for record in program.records:
        for method in (item.symbol for item in record.items if item.kind == "function"):
            for base in record.lineage()[1:]:
                inherited = base.members.get(method.name)
                for other in inherited.overloads if isinstance(inherited, Symbol) else ():
                    flows.tie(method.type, other.type)
    flows.spread("is_kept", lambda use: use.sources)
    flows.spread("is_filled", lambda use: use.sources)
    _make_buffers(program, flows)
    flows.spread("is_general", lambda use: use.sources)
    for use in flows.uses:
        use.holds_arrays = use.is_general
    flows.spread("holds_arrays", lambda use: use.sinks)
    for node in flows.whole_writes:
        _as_assignment(node)


def _make_buffers(program: Program, flows: Flows) -> None:
    """A char array stays a `str`, or `bytes`, only while no pointer can see it change."""
    for node in program.walk():
        if node.kind == "name" and node.type.kind == "array" and node.type.use.is_kept:
            flows.general(node)
    for node in flows.whole_writes:
        target = _written(node)
        use = target.type.use
        if node.symbol.name == "write_bytes":
            use.holds_picture = _is_only_a_picture(target)
            use.is_general |= not use.holds_picture
        elif target.symbol.is_global and not all(sink.is_library for sink in use.sinks):
            use.is_general = True
    flows.spread("is_general", lambda use: use.sources)
    for use in flows.uses:
        use.holds_picture &= not use.is_general


def _is_only_a_picture(target: Node) -> bool:
    is_own = target.kind in ("member", "index") or (
        target.kind == "name" and not target.symbol.is_parameter
    )
    use = target.type.use
    is_from_malloc = not any(source.sources or len(source.sinks) > 1 for source in use.sources)
    is_passed_on = any(sink.is_kept and not sink.is_library for sink in use.sinks)
    return is_own and is_from_malloc and not is_passed_on and not use.is_general


def _written(call: Node) -> Node:
    """The variable that strcpy, strcat or getimage fills."""
    node = call.parts[0]
    while node.kind == "convert":
        node = node.parts[0]
    return node


def _array_named(node: Node) -> bool:
    inner = node.bare()
    return inner.kind == "name" and inner.type.kind == "array" and inner.type.is_text


def _as_assignment(call: Node) -> None:
    target, value = _written(call), call.parts[1]
    if target.type.use.is_general:
        return
    if call.symbol.name != "write_bytes":
        value = Node(
            "string",
            value.place,
            value.type,
            [value.parts[0] if value.kind == "convert" else value],
        )
    sign = "+" if call.symbol.name == "strcat" else ""
    if sign:
        old = Node("name", target.place, target.type, symbol=target.symbol)
        value = Node("join", value.place, value.type, [old, value])
    call.become(Node("assign", call.place, call.type, [target, value], sign))


def _is_string(pointer: Node) -> bool:
    """Or it is a reference to one char."""
    return not pointer.type.is_reference


def is_alike(one: Type, other: Type) -> bool:
    """Whether a pointer to one can serve as a pointer to the other, as it is."""
    if one.record and other.record:
        return one.record in other.record.lineage() or other.record in one.record.lineage()
    is_function = "function" in (one.kind, other.kind)
    return is_same(one, other) or is_function or (one.is_char and other.is_char)


def point_at(record: Record | None) -> None:
    if record and not record.is_pointed_at:
        record.is_pointed_at = True
        for other in record.heirs:
            point_at(other)


def is_assigned_in_place(record: Record) -> bool:
    """A pointer may lead to it, to a struct within it, or into one of its arrays."""
    fields = [field.type for base in record.lineage() for field in base.fields]
    inner = (type.element.record for type in fields if type.element.record)
    is_shared = any(type.kind == "array" and type.use.is_kept for type in fields)
    return record.is_pointed_at or is_shared or any(map(is_assigned_in_place, inner))


def is_rebound(target: Node) -> bool:
    """Whether assigning to it binds a Python variable."""
    if target.kind != "name" or target.symbol.is_boxed or target.symbol.owner:
        return False
    record = target.type.record
    return not record or not (target.symbol.name == "self" or is_assigned_in_place(record))
