"""Expressions: one method for each kind that the parser has."""

from retro_maze.c.encoding import encode

from ..arithmetic import parse_number
from ..errors import Place
from ..library import SYNONYMS, advice_for
from ..syntax import Syntax
from ..tokens import literal_text
from ..tree import (
    CHAR,
    DESTRUCTOR,
    INT,
    NUMBERS,
    UNSIGNED,
    VOID,
    Node,
    Symbol,
    Type,
    array_of,
    pointer_to,
)
from .calls import NO_FIT, best_overload, total_misfit
from .conversions import common_type, decayed, describe, first_missing, is_heir, is_null
from .kept_macros import KeptMacros
from .library_calls import WITHOUT_PROTOTYPE
from .scopes import address_of, followed, is_place, name_of, number


class Expressions(KeptMacros):
    def expression(self, syntax: Syntax) -> Node:
        is_leaf = syntax.first == syntax.last
        read = self._leaf if is_leaf else getattr(self, f"_{syntax.kind}", None)
        if read is None:
            raise syntax.error()
        return self.with_macro_names(read(syntax), syntax)

    def arguments(self, syntax: Syntax | None) -> list[Node]:
        return [self.expression(part) for part in syntax.parts] if syntax else []

    def _leaf(self, syntax: Syntax) -> Node:
        token, place = syntax.token, syntax.token.place
        if token.kind == "number":
            value, type_name, spelling = parse_number(token)
            return Node("number", place, NUMBERS[type_name], text=spelling, value=value)
        if token.kind == "char":
            return self._character(literal_text(token), place)
        if token.kind == "string":
            return self._concatenated_string(syntax)
        if token.kind == "keyword" and token.text == "this":
            return address_of(self.this(syntax))
        if token.kind != "name":
            raise syntax.error()
        return self._named_value(self.find(token.text), syntax)

    def _character(self, text: str, place: Place) -> Node:
        data = encode(text)[:2] or b"\0"
        value = int.from_bytes(data, "little", signed=True)
        node = number(value, place, CHAR if self.is_cpp and len(data) == 1 else INT)
        if len(data) == 1 and (32 <= value < 127 or text in "\n\r\t\b"):
            node.text = "ord(" + ("'\"'" if text == '"' else f'"{repr(text)[1:-1]}"') + ")"
        return node

    def _concatenated_string(self, syntax: Syntax) -> Node:
        tokens = self.tokens[syntax.first : syntax.last + 1]
        if any(token.kind != "string" for token in tokens):
            raise syntax.error("a comma or a bracket is missing beside this string")
        text = "".join(map(literal_text, tokens))
        length = number(len(encode(text)) + 1, syntax.token.place)
        return Node("text", syntax.token.place, array_of(CHAR, length), text=text)

    def _named_value(self, found: object, syntax: Syntax) -> Node:
        name, place = self.tokens[syntax.last].text, syntax.token.place
        if found is None and name in ("true", "false") and self.is_cpp:
            return Node("number", place, INT, text=name.title(), value=int(name == "true"))
        if not isinstance(found, Symbol):
            return self.missing(place, advice_for(name))
        if found.kind == "field":
            return followed(Node("member", place, found.type, [self.this(syntax)], symbol=found))
        if found.kind == "function":
            found = next(iter(self._candidates(found, name)), None)
            if found is None or (found.owner and not found.is_static):
                return self.missing(place, advice_for(name))
        elif self.function and "extern" in self.linkage.definitions.get(found, ()):
            return self.missing(place, advice_for(name))
        return name_of(found, place)

    def _qualified_identifier(self, syntax: Syntax) -> Node:
        return self._named_value(self._qualified(syntax), syntax)

    def _qualified(self, syntax: Syntax) -> object:
        name = self.member_name(syntax["name"])
        if scope := syntax.get("scope"):
            record = self.class_named(scope)
            return (self.library("ios").record if record.is_library else record).find(name)
        return self.file_scope.find(name) or self.library(name)

    def _parenthesized_expression(self, syntax: Syntax) -> Node:
        node = self.expression(syntax[0])
        node.flags.add("bracketed")
        return node

    _condition_clause = _parenthesized_expression

    def _comma_expression(self, syntax: Syntax) -> Node:
        left, right = self.unused(self.expression(syntax["left"])), self.expression(syntax["right"])
        parts = right.parts if right.kind == "comma" else [decayed(right)]
        return Node("comma", left.place, parts[-1].type, [left, *parts])

    def unused(self, node: Node) -> Node:
        """The plainer form that some calls have when nothing wants their result."""
        inner = node.bare()
        if inner.kind == "comma":
            inner.parts[-1] = self.unused(inner.parts[-1])
        return inner.link if inner.kind == "call" and inner.link else node

    def _binary_expression(self, syntax: Syntax) -> Node:
        sign = syntax["operator"].token.text
        left, right = self.expression(syntax["left"]), self.expression(syntax["right"])
        if overloaded := self._overloaded(sign, [left, right]):
            return overloaded
        if sign in ("<<", ">>") and self.is_stream(left):
            return (self.stream_out if sign == "<<" else self.stream_in)(left, right)
        return self.binary(sign, left, right)

    def _overloaded(self, sign: str, operands: list[Node]) -> Node | None:
        if not any(operand.type.record for operand in operands):
            return None
        record, name = operands[0].type.record, f"operator{sign}"
        if record and (found := record.find(name)):
            method = best_overload(found.overloads, operands[1:])
            if total_misfit(method, operands[1:]) < NO_FIT:
                return self.call_on(operands[0], method, operands[1:])
        if found := self.file_scope.find(name):
            function = best_overload(found.overloads, operands)
            if total_misfit(function, operands) < NO_FIT:
                return self.call(function, operands, operands[0].place)
        return None

    def _unary_expression(self, syntax: Syntax) -> Node:
        sign, operand = syntax["operator"].token.text, self.expression(syntax["argument"])
        return self._overloaded(sign, [operand]) or self.unary(sign, operand)

    def _pointer_expression(self, syntax: Syntax) -> Node:
        operand = self.expression(syntax["argument"])
        if syntax.token.text == "*":
            return self.deref(operand)
        if not (is_place(operand) or operand.type.kind in ("function", "array", "missing")):
            raise syntax.error("this has no address")
        return self.address(operand)

    def _update_expression(self, syntax: Syntax) -> Node:
        sign, target = syntax["operator"].token.text, self.expression(syntax["argument"])
        one, is_after = number(1, target.place), syntax["operator"].first > syntax.first
        found = self._overloaded(sign, [target, one]) if is_after else None
        if found := found or self._overloaded(sign, [target]):
            return found
        node = self.assign(target, one, sign[0])
        node.flags |= {"after"} if is_after else set()
        return node

    def _assignment_expression(self, syntax: Syntax) -> Node:
        sign = syntax["operator"].token.text
        target, value = self.expression(syntax["left"]), self.expression(syntax["right"])
        return self._overloaded(sign, [target, value]) or self.assign(target, value, sign[:-1])

    def _conditional_expression(self, syntax: Syntax) -> Node:
        test = self.condition(self.expression(syntax["condition"]))
        sides = [decayed(self.expression(syntax[role])) for role in ("consequence", "alternative")]
        types = [side.type for side in sides if side.kind != "missing"] or [INT]
        if VOID in types:
            type = VOID
        elif all(type.is_number for type in types):
            type = types[0] if types[0] is types[-1] else common_type(types[0], types[-1])
        else:
            type = next(side.type for side in sides if side.type in types and not is_null(side))
            type = pointer_to(type.target) if type.kind == "pointer" else type
        sides = [self.convert(side, type) for side in sides]
        value = None if test.value is None else sides[0 if test.value else 1].value
        return Node("choice", test.place, type, [test, *sides], value=value)

    def _subscript_expression(self, syntax: Syntax) -> Node:
        array, *indexes = self.expression(syntax["argument"]), *self.arguments(syntax["indices"])
        if not indexes:
            raise syntax.error("an index is missing")
        index = indexes[0]
        if len(indexes) > 1:
            index = Node("comma", index.place, indexes[-1].type, indexes)
        return self._overloaded("[]", [array, index]) or self.deref(array, index)

    def _owner(self, syntax: Syntax) -> Node:
        owner = self.expression(syntax["argument"])
        owner = self.deref(owner) if syntax["operator"].token.text == "->" else owner
        if owner.kind != "missing" and owner.type.record is None:
            raise syntax.error(f"a {describe(owner.type)} has no members")
        return owner

    def _field_expression(self, syntax: Syntax, owner: Node | None = None) -> Node:
        owner, name = owner or self._owner(syntax), self.tokens[syntax.last].text
        if owner.kind == "missing":
            return owner
        found = owner.type.record.find(name)
        if found is None and not owner.type.record.is_complete:
            return self.missing(owner.place, advice_for(describe(owner.type)))
        if not isinstance(found, Symbol) or found.kind == "function":
            raise syntax.error(f"{describe(owner.type)} has no member {name}")
        if found.kind != "field":
            return name_of(found, owner.place)
        return followed(Node("member", owner.place, found.type, [owner], symbol=found))

    def _cast_expression(self, syntax: Syntax) -> Node:
        return self._cast(self.expression(syntax["value"]), self.type_of(syntax["type"]))

    def _cast(self, node: Node, type: Type) -> Node:
        made = self.convert(node, type)
        made.flags |= {"cast"} if made is not node else set()
        return followed(made) if type.is_reference else made

    def _sizeof_expression(self, syntax: Syntax) -> Node:
        inner = syntax.get("value") or syntax["type"]
        while inner.kind == "parenthesized_expression":
            inner = inner[0]
        found = self.find(inner.token.text) if inner.first == inner.last else None
        if isinstance(found, Symbol):
            type = name_of(found, syntax.token.place).type
        elif inner.kind == "type_descriptor":
            type = self.type_of(inner)
        else:
            type = self.named_type(inner) or self.expression(inner).type
        return Node("size", syntax.token.place, UNSIGNED, value=type.size & 0xFFFF, link=type)

    def _call_expression(self, syntax: Syntax) -> Node:
        callee, place = syntax["function"], syntax.token.place
        while callee.kind == "parenthesized_expression":
            callee = callee[0]
        arguments = self.arguments(syntax["arguments"])
        if callee.kind == "field_expression":
            return self._member_call(callee, arguments)
        name, is_qualified = self.tokens[callee.last].text, callee.kind == "qualified_identifier"
        if not is_qualified and (callee.first != callee.last or callee.token.kind == "string"):
            return self.call_pointer(self.expression(callee), arguments)
        found = self._qualified(callee) if is_qualified else self.find(name)
        if isinstance(found, Type) or callee.token.kind == "type":
            type = self.named_type(callee) or INT
            if type.record:
                return self.construct(type, arguments, place)
            return self._cast(arguments[-1] if arguments else number(0, place), type)
        if isinstance(found, Symbol) and found.kind != "function":
            value = self._named_value(found, callee)
            return self._overloaded("()", [value, *arguments]) or self.call_pointer(
                value, arguments
            )
        if isinstance(found, Symbol) and found.owner:
            method = best_overload(found.overloads, arguments)
            if method.is_static:
                return self.call(method, arguments, place)
            return self._bound(self.call_on(self.this(callee), method, arguments), is_qualified)
        candidates = self._candidates(found, name) if isinstance(found, Symbol) else []
        own = [function for function in candidates if not function.is_library]
        function = best_overload(own, arguments) if own else None
        is_library = len(own) < len(candidates) or name in WITHOUT_PROTOTYPE
        if function and not (
            is_library and self.is_cpp and total_misfit(function, arguments) >= NO_FIT
        ):
            return self.call(function, arguments, place)
        if is_library:
            return self.c_call(SYNONYMS.get(name, name), arguments, place)
        return self.missing(place, advice_for(name))

    def _candidates(self, found: Symbol, name: str) -> list[Symbol]:
        """A prototype with no definition stands for the library's function, if there is one."""
        ours = self.library(name)
        own = [function for function in found.overloads if self.is_defined(function)]
        return own + ([ours] if isinstance(ours, Symbol) and ours.kind == "function" else [])

    def _member_call(self, callee: Syntax, arguments: list[Node]) -> Node:
        owner, field = self._owner(callee), callee["field"]
        if gap := first_missing(owner, *arguments):
            return gap
        if field.kind == "qualified_identifier":
            found = self._qualified(field)
            if not isinstance(found, Symbol) or not is_heir(owner.type.record, found.owner):
                raise field.error("the class has no such function")
            method = best_overload(found.overloads or [found], arguments)
            return self._bound(self.call_on(owner, method, arguments), True)
        name = self.member_name(field)
        found = owner.type.record.find(name)
        if isinstance(found, Symbol) and found.kind != "function":
            return self.call_pointer(self._field_expression(callee, owner), arguments)
        if self.is_stream(owner):
            return self.stream_method(owner, name, arguments)
        return self.call_method(owner, name, arguments)

    def _bound(self, node: Node, is_qualified: bool) -> Node:
        """`Base::f()` is never virtual, nor is a call from a constructor or a destructor."""
        call = node.parts[0] if node.kind == "deref" else node
        if is_qualified or (self.function and self.function.name.startswith("<")):
            call.flags.add("direct")
        return node

    def _new_expression(self, syntax: Syntax) -> Node:
        type, place = self.base_type(syntax), syntax.token.place
        for _ in range(syntax.token.text.count("*")):
            type = pointer_to(type)
        arguments, lengths = self.arguments(syntax.get("arguments")), []
        declarator = syntax.get("declarator")
        while declarator:
            lengths.append(declarator["length"])
            declarator = declarator.find("new_declarator")
        for length in reversed(lengths[1:]):
            type = array_of(type, self.constant(length))
        if lengths:
            count = self.whole(self.expression(lengths[0]))
            return Node("allocate", place, pointer_to(type), [count], flags={"new"})
        if type.record:
            return self.address(self.construct(type, arguments, place))
        if type.is_char:  # old programs kept whole strings there, and played on
            return Node("allocate", place, pointer_to(type), [number(1, place)], flags={"new"})
        value = self.convert(arguments[0] if arguments else number(0, place), type)
        return address_of(Node("comma", place, type, [value]))

    def _delete_expression(self, syntax: Syntax) -> Node:
        pointer = decayed(self.expression(syntax[-1]))
        record = pointer.type.target.record if pointer.type.kind == "pointer" else None
        destructor = record and record.find(DESTRUCTOR)
        if not destructor:
            return self.c_call("free", [pointer], pointer.place)
        flags = {"each"} if syntax.has("[") else set()
        pointer.type.use.is_general |= bool(flags)
        return Node("delete", pointer.place, VOID, [pointer], symbol=destructor, flags=flags)
