"""Files, variables and functions. Bodies are read last, when every source's names are known."""

from collections import Counter

from ..errors import SourceError
from ..library import advice_for
from ..syntax import Syntax
from ..tokens import Token
from ..tree import (
    CONSTRUCTOR,
    DESTRUCTOR,
    Node,
    Symbol,
    Type,
    is_same,
)
from .classes import Classes
from .scopes import Linkage, Scope
from .statements import DECLARATIONS
from .types import Declared


class Reader(Classes):
    def __init__(
        self, linkage: Linkage, tokens: list[Token], is_cpp: bool, is_library: bool = False
    ) -> None:
        super().__init__(linkage, tokens, is_cpp, is_library)
        self.defined_here = set()
        self.bodies: list[tuple[Symbol, Syntax | None, Scope, Node]] = []

    def read_file(self, root: Syntax) -> None:
        for syntax in root.parts:
            self.comments_before(syntax.first)
            if syntax.kind == "function_definition":
                self.define_function(syntax)
            elif syntax.kind in DECLARATIONS:
                self.declaration(syntax)
            elif syntax.kind == "linkage_specification":
                self.read_file(syntax["body"] if syntax.find("declaration_list") else syntax)
            elif syntax.kind != "string_literal" and syntax.token.text != ";":
                raise syntax.error(f"{syntax.token.text!r} stands outside any function")
            self.comments_after(syntax)
        if root.kind == "translation_unit":
            self.comments_before(len(self.tokens) - 1)
            self.program.items += [] if self.is_library else self.items

    def declaration(self, syntax: Syntax) -> list[Node]:
        if syntax.kind.endswith("specifier"):
            self.base_type(Syntax("declaration", 0, 0, syntax.token, "", [_as_type(syntax)]))
            return []
        base, nodes = self.base_type(syntax), []
        for declarator in syntax.all("declarator"):
            declared = self.declared(syntax, declarator, base)
            if base.record and not base.record.name:
                is_typedef = syntax.kind == "type_definition"
                base.record.name = declared.name + ("" if is_typedef else "_struct")
            if syntax.kind == "type_definition":
                record = self.scope.record
                (record.members if record else self.scope.names)[declared.name] = declared.type
            elif declared.type.kind == "function":
                self.declare_function(declared, syntax, False)
            elif self.function and not syntax.has("static") and not syntax.has("extern"):
                nodes.append(self._local(declared, syntax))
            else:
                self._global(declared, syntax)
        return nodes

    def _local(self, declared: Declared, syntax: Syntax) -> Node:
        symbol = Symbol("variable", declared.name, declared.type, syntax.token.place)
        outer = self.scope.outer and self.scope.outer.find(symbol.name)
        if isinstance(outer, Symbol) and outer.kind == "variable" and not outer.is_global:
            symbol.shadows = outer
        self.scope.names[symbol.name] = symbol
        value = self._initial(symbol, declared, syntax)
        return Node("declare", symbol.place, parts=[value] if value else [], symbol=symbol)

    def _initial(self, symbol: Symbol, declared: Declared, syntax: Syntax) -> Node | None:
        self.check_complete(symbol.type, symbol.place)
        value = self.initial_value(symbol.type, declared.value, symbol.place)
        if value and syntax.has("const") and symbol.type.is_number:
            symbol.value = value.value
        return value

    def _global(self, declared: Declared, syntax: Syntax) -> None:
        name, place, definitions = declared.name, syntax.token.place, self.linkage.definitions
        is_extern = syntax.has("extern") and declared.value is None
        is_private = syntax.has("static") or (self.is_cpp and syntax.has("const") and not is_extern)
        if declared.owner:
            symbol = declared.owner.members.get(name)
        elif is_private:
            symbol = self.scope.names.get(name) if self.function is None else None
            symbol = symbol or definitions.get(("const", place, name))
        else:
            symbol = self.linkage.externals.names.get(name)
        if not isinstance(symbol, Symbol) or symbol.kind != "variable":
            symbol = Symbol(
                "variable", name, declared.type, place, True, is_library=self.is_library
            )
            symbol.home, definitions[symbol] = self.function, ["extern"]
            if syntax.has("const") and self.function is None:
                definitions["const", place, name] = symbol
            if not (is_private or self.is_library):
                self.linkage.externals.names[name] = symbol
        if not declared.owner:
            self.scope.names[name] = symbol
        if is_extern:
            return
        is_first = definitions.pop(symbol, None)
        if is_first:
            symbol.type = declared.type
        if declared.value or symbol.initial is None:
            with self.inner_scope(declared.owner):
                symbol.initial = self._initial(symbol, declared, syntax)
        if is_first and not self.is_library:
            self.program.globals.append(symbol)
        if (is_first or declared.owner) and not self.is_library:
            self.items.append(Node("variable", place, symbol=symbol))

    def declare_function(self, declared: Declared, syntax: Syntax, is_friend: bool) -> Symbol:
        name, type, place = declared.name, declared.type, syntax.token.place
        owner = declared.owner or (None if is_friend or self.function else self.scope.record)
        if owner:
            names = owner.members
        elif self.is_library or syntax.has("static") or name in self.file_scope.names:
            names = self.file_scope.names
        else:
            names = self.linkage.externals.names
        first = names.get(name)
        overloads = first.overloads if isinstance(first, Symbol) else []
        is_overloadable = self.is_cpp and name != "main"
        twins = [f for f in overloads if not is_overloadable or _has_same_parameters(f.type, type)]
        if twins:
            symbol = twins[0]
        else:
            if declared.owner and not is_friend:
                raise syntax.error(f"{declared.owner.name} declares no such function {name}")
            symbol = Symbol("function", name, type, place, owner is None, owner=owner)
            symbol.is_library, symbol.is_static = self.is_library, syntax.has("static")
            inherited = [base.find(name) for base in owner.bases] if owner else []
            symbol.is_virtual = syntax.has("virtual") or any(
                isinstance(method, Symbol) and method.is_virtual for method in inherited
            )
            symbol.overloads = overloads
            overloads.append(symbol)
            names[name] = overloads[0]
            if owner:
                owner.items.append(Node("function", place, symbol=symbol))
            if syntax.get("type") and syntax["type"].token.text == "natural":
                self.linkage.definitions.setdefault("natural", set()).add(symbol)
        if owner is None:
            (self.scope if self.function else self.file_scope).names[name] = overloads[0]
        for old, new in zip(symbol.type.parameters, type.parameters, strict=False):
            old.initial = new.initial = new.initial or old.initial
        return symbol

    def define_function(self, syntax: Syntax, is_friend: bool = False) -> None:
        declared = self.declared(syntax, syntax["declarator"])
        if declared.type.kind != "function":
            raise syntax.error()
        function = self.declare_function(declared, syntax, is_friend)
        if syntax.get("body") is None:  # a pure virtual function
            return
        if function.body and function.body.place != syntax.token.place:
            raise syntax.error(f"{function.name} is also defined at {function.body.place}")
        if function.body is None:
            pairs = zip(function.type.parameters, declared.type.parameters, strict=False)
            for old, new in pairs:  # a global's initial value may have called it already
                new.type.use = old.type.use if new.type.kind == "pointer" else new.type.use
            function.type, function.place = declared.type, syntax.token.place
            if declared.owner:  # it moves into its class, with the comments above it
                self._move_comments(function)
            self.read_body_later(function, syntax)
        self.unread_token = syntax.last + 1

    def _move_comments(self, method: Symbol) -> None:
        assert method.owner
        comments: list[Node] = []
        while self.items and self.items[-1].kind == "comment" and not self.items[-1].flags:
            comments.insert(0, self.items.pop())
        at = next(at for at, item in enumerate(method.owner.items) if item.symbol is method)
        method.owner.items[at:at] = comments

    def read_body_later(self, function: Symbol, syntax: Syntax | None) -> None:
        function.body = Node("block", function.place)
        self.program.functions.append(function)
        # Its static variables and its own types will stand before it.
        hoisted = Node("block", function.place)
        at = len(self.items)
        while at and self.items[at - 1].kind == "comment" and not self.items[at - 1].flags:
            at -= 1
        self.items.insert(at, hoisted)
        if function.owner is None:
            self.items.append(Node("function", function.place, symbol=function))
        self.bodies.append((function, syntax, self.scope, hoisted))
        if function.name == "main" and function.owner is None:
            self.program.main = function

    def check_initial_values(self) -> None:
        for node in (n for s in self.program.globals if s.initial for n in s.initial.walk()):
            symbol = node.symbol
            if symbol and symbol.kind == "function" and not (symbol.body or symbol.is_library):
                node.become(self.missing(node.place, advice_for(symbol.name)))

    def read_bodies(self) -> None:
        self.check_initial_values()
        for function, syntax, scope, hoisted in self.bodies:  # a local class adds to the list
            assert function.body
            self.function, self.items = function, hoisted.parts
            self.scope = Scope(Scope(scope, function.owner))
            if function.owner and not function.is_static:
                type = Type("record", record=function.owner)
                self.scope.names["this"] = Symbol("variable", "self", type, function.place)
                self.scope.names["this"].is_parameter = True
            self.scope.names |= {p.name: p for p in function.type.parameters}
            for parameter in function.type.parameters:
                self.check_complete(parameter.type, parameter.place)
            parts = self.constructor_start(function, syntax) if function.name == CONSTRUCTOR else []
            if syntax:
                self.unread_token = syntax.first + 1
                body = self.block(syntax["body"], syntax).parts
                lead = next((at for at, node in enumerate(body) if node.kind != "comment"), 0)
                parts = body[:lead] + parts + body[lead:]
            if function.name == DESTRUCTOR:
                parts += self.destructor_end(function)
            function.body.parts = parts
            _check_labels(function.body)


def _as_type(syntax: Syntax) -> Syntax:
    syntax.role = "type"
    return syntax


def _has_same_parameters(one: Type, other: Type) -> bool:
    pairs = zip(one.parameters, other.parameters, strict=False)
    is_alike = all(is_same(a.type, b.type) for a, b in pairs)
    return is_alike and len(one.parameters) == len(other.parameters)


def _check_labels(body: Node) -> None:
    labels = Counter(node.text for node in body.walk() if node.kind == "label")
    for node in body.walk():
        if node.kind in ("goto", "label") and labels[node.text] != 1:
            count = "no" if labels[node.text] == 0 else "more than one"
            raise SourceError(node.place, f"this function has {count} label {node.text}")
