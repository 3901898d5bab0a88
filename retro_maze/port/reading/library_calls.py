"""The library's calls that take another form in Python, where out-parameters are results."""

from collections.abc import Callable

from retro_maze.bgi.formats.printing import CONVERSION
from retro_maze.bgi.formats.scanning import DIRECTIVE

from ..errors import Place, SourceError
from ..library import MANY_COLORS, NEVER_NEGATIVE
from ..tree import (
    CHAR,
    DOUBLE,
    INT,
    LONG,
    UNSIGNED,
    UNSIGNED_LONG,
    VOID,
    Node,
    Symbol,
    pointer_to,
)
from .calls import Calls
from .conversions import common_type, decayed, first_missing, is_null
from .scopes import address_of, copied, has_side_effects, name_of, number

# Where C's buffer stands among the arguments of a call that returns a `str` here.
TEXT_RESULTS = {
    "sprintf": 0,
    "gets": 0,
    "strdate": 0,
    "strtime": 0,
    "itoa": 1,
    "ltoa": 1,
    "ultoa": 1,
}
BYTES_RESULTS = "getimage", "gettext", "getfillpattern"
STRUCT_RESULTS = {"getarccoords", "getfillsettings", "getlinesettings", "getpalette", "gettime"}
STRUCT_RESULTS |= {"gettextsettings", "getviewsettings", "gettextinfo", "getdate"}
PAIR_RESULTS = "detectgraph", "getaspectratio", "getmoderange"
RETURN_THEIR_FIRST = "strcpy", "strcat", "strncpy", "strncat", "strupr", "strlwr", "strrev"
FORMAT_AT = {"printf": 0, "cprintf": 0, "sprintf": 0, "fprintf": 1}
SCAN_FORMAT_AT = {"scanf": 0, "cscanf": 0, "sscanf": 1, "fscanf": 1}
NO_WORK = "segread", "ctrlbrk", "setcbrk", "fcloseall", "setbuf"
WITHOUT_PROTOTYPE: tuple[str, ...] = (
    "min",
    "max",
    "flushall",
    "perror",
    "setmem",
    "movmem",
    "coreleft",
    *NO_WORK,
)
WITHOUT_PROTOTYPE += ("va_start", "vsprintf", "vprintf", "vfprintf")
FREE_MEMORY = 500_000
WIDE_COLOR_MODE = 0x13


class LibraryCalls(Calls):
    def library_call(self, name: str, arguments: list[Node], place: Place) -> Node:
        """The call as Python has it."""
        function: Symbol = self.library(name)
        if name in FORMAT_AT and len(arguments) > FORMAT_AT[name]:
            split = FORMAT_AT[name] + 1
            arguments = arguments[:split] + self._printed(arguments[split - 1], arguments[split:])
        node = self.call(function, arguments, place)
        if node.kind == "call" and node.type.kind == "pointer":
            first, result = node.parts[:1], function.type.target
            node.type = pointer_to(result.target)
            node.type.is_read_only = result.is_read_only
            node.type.use.is_general |= result.is_text and not result.is_read_only
            if name in RETURN_THEIR_FIRST and first[0].parts and first[0].parts[0].type.is_text:
                node.type = first[0].parts[0].type
        if name in NEVER_NEGATIVE or function in self.linkage.definitions["natural"]:
            node.flags.add("natural")
        return node

    def c_call(self, name: str, arguments: list[Node], place: Place) -> Node:
        """The call as C has it."""
        if gap := first_missing(*arguments):
            return gap
        try:
            return self._reshaped(name, list(arguments), place)
        except (IndexError, ValueError):
            raise SourceError(place, f"{name} cannot take {len(arguments)} arguments") from None

    def _reshaped(self, name: str, arguments: list[Node], place: Place) -> Node:
        def call(*values: Node) -> Node:
            return self.library_call(name, list(values), place)

        if name in ("vsprintf", "vprintf", "vfprintf"):
            name, values = name[1:], arguments.pop()
            arguments.append(Node("spread", place, INT, [values]))
        if name == "va_start":
            return Node("more", place, self.library("va_list"))
        if name in TEXT_RESULTS:
            node = self.put_text(arguments.pop(TEXT_RESULTS[name]), call(*arguments))
            return self._length_if_used(node) if name == "sprintf" else node
        if name in BYTES_RESULTS:
            *inputs, buffer = arguments
            return self.library_call("write_bytes", [_uncast(buffer), call(*inputs)], place)
        if name in STRUCT_RESULTS:
            return self.assign(self.deref(_uncast(arguments[0])), call())
        if name in PAIR_RESULTS:
            *inputs, one, other = arguments
            return self.unpack(call(*inputs), [self.deref(one), self.deref(other)])
        if name in SCAN_FORMAT_AT:
            split = SCAN_FORMAT_AT[name] + 1
            return self._scan(call(*arguments[:split]), arguments[split - 1], arguments[split:])
        if name in NO_WORK:
            return number(0, place)
        special: Callable[..., Node] | None = getattr(self, f"_call_{name}", None)
        return special(call, arguments, place) if special else call(*arguments)

    def put_text(self, buffer: Node, text: Node) -> Node:
        return self.library_call("strcpy", [buffer, text], buffer.place)

    def unpack(self, call: Node, targets: list[Node]) -> Node:
        node = Node("unpack", call.place, VOID, [call, *targets])
        return first_missing(call, *targets) or node

    def _length_if_used(self, copy: Node) -> Node:
        node = self.library_call("strlen", [copy], copy.place)
        node.link = copy  # which stands alone if the result is not wanted
        return self.convert(node, INT)

    def _printed(self, template: Node, values: list[Node]) -> list[Node]:
        """printf reads each value as its format says, whatever the type."""
        if template.bare().kind != "text" or any(value.kind == "spread" for value in values):
            return values
        wanted = []
        for _, width, precision, length, kind in CONVERSION.findall(template.bare().text):
            wanted += [("", "d")] * [width, precision].count("*")
            if kind != "%":
                wanted.append((length, kind))
        if len(values) < len(wanted):
            self.program.note(template.place, "the format has more conversions than values")
        values = values + [number(0, template.place) for _ in wanted[len(values) :]]
        pairs = zip(values, wanted, strict=False)
        return [self._printable(value, *spec) for value, spec in pairs] + values[len(wanted) :]

    def _printable(self, value: Node, length: str, kind: str) -> Node:
        is_real = kind in "eEfgG"
        if value.type.record or (kind == "s" and value.type.is_number and not is_null(value)):
            return self.missing(value.place, f"%{kind} cannot print this value: mend the format")
        if value.type.is_number and is_real != (value.type.kind == "real"):
            self.program.note(value.place, f"%{kind} printed garbage for this; now it converts")
        if kind == "s":
            return self.convert(value, self.library("puts").type.parameters[0].type)
        if kind == "c" or is_real:
            return value if value.type.is_number else self.convert(value, INT)
        signed, unsigned = (LONG, UNSIGNED_LONG) if length == "l" else (INT, UNSIGNED)
        return self.convert(value, signed if kind in "di" or value.type is signed else unsigned)

    def _scan(self, fields: Node, template: Node, pointers: list[Node]) -> Node:
        pointers = [decayed(_uncast(pointer)) for pointer in pointers]
        if any(pointer.type.kind != "pointer" for pointer in pointers):
            return self.missing(fields.place, "scanf needs an address here: an & is missing")
        directives = DIRECTIVE.findall(template.bare().text)
        if template.bare().kind == "text" and any(sign == "%" for *_, sign in directives):
            return self.missing(fields.place, "scanf has no such conversion: mend the format")
        kinds = [kind for skip, _, _, kind, *_ in directives if kind and not skip]
        node = Node("call", fields.place, INT, [fields, *pointers], symbol=self.library("store"))
        is_one_word = len(kinds) == len(pointers) == 1 and kinds[0][0] in "s["
        if is_one_word and not has_side_effects(pointers[0]) and pointers[0].type.is_text:
            values = [copied(fields), copied(pointers[0])]
            word = Node("call", node.place, pointer_to(CHAR), values)
            word.symbol = self.library("scanned")
            node.link = self.put_text(copied(pointers[0]), word)
        targets = [self.deref(copied(p)) for p in pointers if p.type.target.is_number]
        is_plain = len(kinds) == len(pointers) == len(targets) > 0 and "s" not in kinds
        if is_plain and not any(map(has_side_effects, targets)) and "[" not in "".join(kinds):
            values = [copied(fields), *map(copied, targets)]
            kept = Node("call", node.place, INT, values, symbol=self.library("scanned"))
            node.link = self.unpack(kept, targets)
        return first_missing(fields) or node

    def _call_initgraph(self, call: Callable[..., Node], values: list[Node], place: Place) -> Node:
        driver, mode, path = values
        path = Node("text", place, pointer_to(CHAR)) if is_null(path) else path
        targets = [self.deref(_uncast(driver)), self.deref(_uncast(mode))]
        return self.unpack(call(*map(copied, targets), path), targets)

    def _call_random(self, call: Callable[..., Node], values: list[Node], place: Place) -> Node:
        name = "scaled_random" if self.program.scales_random else "random"
        return self.library_call(name, values, place)

    def _call_min(self, call: object, values: list[Node], place: Place, name: str = "min") -> Node:
        one, other = values
        if not (one.type.is_number and other.type.is_number):
            raise SourceError(place, f"{name} takes two numbers")
        type = common_type(one.type, other.type)
        function = Symbol("function", name, self.library("rand").type, place, is_library=True)
        return Node("call", place, type, [self.convert(v, type) for v in values], symbol=function)

    def _call_max(self, call: object, values: list[Node], place: Place) -> Node:
        return self._call_min(call, values, place, "max")

    def _call_drawpoly(self, call: Callable[..., Node], values: list[Node], place: Place) -> Node:
        count, points = values
        if has_side_effects(count):
            return self.missing(place, "work out the number of points in a statement before this")
        length = self.binary("*", number(2, place), copied(count))
        return call(count, self._numbers(self.convert(points, pointer_to(INT)), length))

    _call_fillpoly = _call_drawpoly

    def _call_setfillpattern(
        self, call: Callable[..., Node], values: list[Node], at: Place
    ) -> Node:
        return call(
            self._numbers(self.convert(values[0], pointer_to(CHAR)), number(8, at)), values[1]
        )

    def _call_setallpalette(self, call: Callable[..., Node], values: list[Node], at: Place) -> Node:
        palette = self.deref(values[0])
        colors = palette.type.record and palette.type.record.find("colors")
        if not colors:
            raise SourceError(at, "setallpalette takes a struct palettetype")
        member = Node("member", at, colors.type, [palette], symbol=colors)
        return call(self._numbers(member, number(16, at)))

    def _numbers(self, pointer: Node, count: Node) -> Node:
        decayed(pointer).type.use.is_general = True
        node = self.library_call("numbers", [pointer, count], pointer.place)
        node.parts[:1] = [decayed(pointer)] if node.parts else []
        return node

    def _call_modf(self, call: Callable[..., Node], values: list[Node], place: Place) -> Node:
        part = Symbol("variable", "fraction", DOUBLE, place)
        both = self.unpack(call(values[0]), [name_of(part, place), self.deref(values[1])])
        return Node("comma", place, DOUBLE, [both, name_of(part, place)])

    _call_frexp = _call_modf

    def _call_cgets(self, call: Callable[..., Node], values: list[Node], place: Place) -> Node:
        """The buffer's first byte is its size, the second gets the length, and the text follows."""
        size, length = (self.deref(copied(values[0]), number(at, place)) for at in (0, 1))
        start = self.binary("+", values[0], number(2, place))
        typed = self.library_call("strlen", [self.put_text(start, call(size))], place)
        return Node("comma", place, start.type, [self.assign(length, typed), copied(start)])

    def _call_ctime(self, call: Callable[..., Node], values: list[Node], place: Place) -> Node:
        return call(self.deref(values[0]))

    _call_localtime = _call_ctime

    def _call_time(self, call: Callable[..., Node], values: list[Node], place: Place) -> Node:
        if not values or is_null(values[0]):
            return call()
        return self.assign(self.deref(values[0]), call())

    def _call_int86(self, call: Callable[..., Node], values: list[Node], place: Place) -> Node:
        return call(*values[:3])  # int86x's segments lead nowhere here

    def _call_free(self, call: Callable[..., Node], values: list[Node], place: Place) -> Node:
        node = call(number(0, place))
        node.parts = [decayed(_uncast(values[0]))]
        return node

    def _call_flushall(self, call: object, values: list[Node], place: Place) -> Node:
        return self.library_call("fflush", [name_of(self.library("stdin"), place)], place)

    def _call_perror(self, call: object, values: list[Node], place: Place) -> Node:
        template = Node("text", place, pointer_to(CHAR), text="%s: No such file or directory\n")
        return self.library_call("printf", [template, values[0]], place)

    def _call_setmem(self, call: object, values: list[Node], place: Place) -> Node:
        return self.library_call("memset", [values[0], values[2], values[1]], place)

    def _call_movmem(self, call: object, values: list[Node], place: Place) -> Node:
        return self.library_call("memmove", [values[1], values[0], values[2]], place)

    def _call_coreleft(self, call: object, values: list[Node], place: Place) -> Node:
        return number(FREE_MEMORY, place, UNSIGNED_LONG)

    def _call_installuserdriver(self, call: object, values: list[Node], place: Place) -> Node:
        return self.missing(place, MANY_COLORS)

    def assign(self, target: Node, value: Node, sign: str = "") -> Node:
        symbol = target.symbol
        if target.kind == "name" and symbol.is_library and symbol.kind == "variable":
            setter = f"set_{symbol.name.lstrip('_')}"
            if not self.library(setter):
                return self.missing(target.place, f"the library's {symbol.name} cannot be changed")
            return self.library_call(setter, [value], target.place)
        is_mode = target.kind == "member" and symbol.is_library and symbol.name in ("ax", "al")
        if is_mode and value.value == WIDE_COLOR_MODE and not sign:
            self.program.note(target.place, f"if this chooses video mode 0x13: {MANY_COLORS}")
        return super().assign(target, value, sign)

    def address(self, node: Node) -> Node:
        """`&name` of an array is written for `name` so often that it must mean that."""
        if node.kind == "missing":
            return node
        return decayed(node) if node.type.kind == "array" else address_of(node)


def _uncast(node: Node) -> Node:
    while node.kind == "convert" and node.parts[0].type.kind == "pointer":
        node = node.parts[0]
    return node
