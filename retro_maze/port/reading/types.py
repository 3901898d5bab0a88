"""Types: the words before a declaration, and the stars and brackets around its name."""

from abc import abstractmethod
from typing import NamedTuple

from ..errors import LARGEST_OBJECT
from ..syntax import Syntax
from ..tokens import Token
from ..tree import (
    CONSTRUCTOR,
    DESTRUCTOR,
    DOUBLE,
    FLOAT,
    INT,
    NUMBERS,
    VOID,
    Node,
    Record,
    Symbol,
    Type,
    array_of,
    pointer_to,
)
from .scopes import Scopes, name_of, number

RECORDS = "struct_specifier", "union_specifier", "class_specifier"


class Declared(NamedTuple):
    name: str
    type: Type
    owner: Record | None = None  # the class of `Shape::area`
    value: Syntax | None = None


class Types(Scopes):
    @abstractmethod
    def define_record(self, record: Record, syntax: Syntax) -> None: ...

    @abstractmethod
    def convert(self, node: Node, type: Type) -> Node: ...

    def base_type(self, declaration: Syntax) -> Type:
        syntax = declaration.get("type")
        if syntax is None:
            return INT
        if syntax.kind in RECORDS:
            return self._record_type(syntax)
        if syntax.kind == "enum_specifier":
            self._define_enum(syntax)
            return INT
        found = self.named_type(syntax)
        if found is None:
            raise syntax.error(f"the type {syntax.token.text} is not known")
        return found

    def named_type(self, syntax: Syntax) -> Type | None:
        token = self.tokens[syntax.last]
        if token.kind == "type":
            return _number_type(token.text.split()) if syntax.first == syntax.last else None
        if token.kind != "name" or (syntax.first != syntax.last and not syntax.get("scope")):
            return None
        found = self.find(token.text)
        if isinstance(found, Type):
            return found
        return self.scope.find_tag(token.text) if self.is_cpp else None

    def type_of(self, descriptor: Syntax) -> Type:
        return self.declared(descriptor, descriptor.get("declarator")).type

    def declared(self, whole: Syntax, syntax: Syntax | None, base: Type | None = None) -> Declared:
        type, value = base or self.base_type(whole), None
        is_const = whole.has("const")
        while syntax:
            kind = syntax.kind.removeprefix("abstract_")
            inner = syntax.get("declarator")
            if kind == "init_declarator":
                value = syntax["value"]
            elif kind in ("pointer_declarator", "reference_declarator"):
                is_reference = kind == "reference_declarator"
                if not (is_reference and is_const and type.is_number):  # its value will do
                    type = pointer_to(type)
                    type.is_reference, type.is_read_only, is_const = is_reference, is_const, False
                inner = inner or (syntax.parts[-1] if is_reference and syntax.parts else None)
            elif kind == "array_declarator":
                type = self._array(type, syntax)
            elif kind == "function_declarator":
                type = self._function(type, syntax["parameters"])
            elif kind == "parenthesized_declarator":
                inner = syntax[-1]
            else:
                return self._named(syntax, type, value)
            syntax = inner
        return Declared("", type, None, value)

    def _named(self, syntax: Syntax, type: Type, value: Syntax | None) -> Declared:
        owner = None
        while syntax.kind == "qualified_identifier":
            owner, syntax = self.class_named(syntax["scope"]), syntax["name"]
        name, record = self.member_name(syntax), owner or self.scope.record
        if syntax.kind == "operator_cast":
            type = Type("function", target=self.base_type(syntax))
            name = f"operator {type.target.name}"
        elif record and name == record.name and type.kind == "function":
            name = CONSTRUCTOR
        if name in (CONSTRUCTOR, DESTRUCTOR):
            type.target = VOID
        return Declared(name, type, owner, value)

    def member_name(self, syntax: Syntax) -> str:
        if syntax.kind == "destructor_name":
            return DESTRUCTOR
        if syntax.kind in ("operator_name", "operator_cast"):
            return "".join(token.text for token in self.tokens[syntax.first : syntax.last + 1])
        if syntax.token.kind != "name" or syntax.first != syntax.last:
            raise syntax.error()
        return syntax.token.text

    def class_named(self, syntax: Syntax) -> Record:
        type = self.scope.find_tag(syntax.token.text) or self.named_type(syntax)
        if type is None or type.record is None:
            raise syntax.error(f"{syntax.token.text} is not a class")
        record: Record = type.record
        return record

    def constant(self, syntax: Syntax) -> Node:
        node = self.expression(syntax)
        if node.value is None or not node.type.is_number:
            raise syntax.error("a constant is needed here")
        return node if node.type.kind == "whole" else self.convert(node, INT)

    def _array(self, element: Type, syntax: Syntax) -> Type:
        if element.kind in ("void", "function"):
            raise syntax.error(f"there can be no array of {element.kind}")
        size = syntax.get("size")
        type = array_of(element, self.constant(size) if size else None)
        if not 0 <= type.size <= LARGEST_OBJECT:
            raise syntax.error(f"an array may take from 0 to {LARGEST_OBJECT:,} bytes")
        return type

    def _function(self, result: Type, parameters: Syntax) -> Type:
        type = Type("function", target=result, is_variadic=parameters.has("..."))
        for syntax in parameters.parts:
            if not syntax.kind.endswith("parameter_declaration"):
                raise syntax.error()
            name, declared, *_ = self.declared(syntax, syntax.get("declarator"))
            if declared.kind in ("array", "function"):
                declared = pointer_to(declared.target if declared.kind == "array" else declared)
            if declared is VOID:
                continue
            declared.use.is_library |= self.is_library and declared.kind == "pointer"
            parameter = Symbol("variable", name, declared, syntax.token.place, is_parameter=True)
            if default := syntax.get("default_value"):
                parameter.initial = self.convert(self.expression(default), declared)
            type.parameters.append(parameter)
        return type

    def _record_type(self, syntax: Syntax) -> Type:
        name, body = syntax["name"].token.text if syntax.get("name") else "", syntax.get("body")
        scope = self.file_scope if self.function is None else self.scope
        type = scope.tags.get(name) if body else self.scope.find_tag(name)
        if type is None:
            record = Record(name, syntax.token.place, syntax.kind == "union_specifier")
            type, record.is_library = Type("record", record=record), self.is_library
            if self.function is None and not self.is_library:  # another source may have it too
                words = self.tokens[syntax.first : syntax.last + 1]
                key = name or (record.place, *(word.text for word in words))
                known = self.linkage.definitions.setdefault(("record", key), type)
                type = type if body and self._differs(known.record, words) else known
            if name:
                scope.tags[name] = type
            if name and self.is_cpp:
                scope.names.setdefault(name, type)
        if body:
            self.define_record(type.record, syntax)
        return type

    def _differs(self, record: Record, words: list[Token]) -> bool:
        spelling = [word.text for word in words]
        return bool(self.linkage.definitions.setdefault(record, spelling) != spelling)

    def _define_enum(self, syntax: Syntax) -> None:
        record = self.scope.record
        if syntax.get("name") and self.is_cpp:
            (self.scope if self.function else self.file_scope).names[syntax["name"].token.text] = (
                INT
            )
        last: Symbol | None = None
        for item in syntax["body"].parts if syntax.get("body") else []:
            self.items += self.comments_before(item.first) if self.function is None else []
            place, name = item.token.place, item.token.text
            if value := item.get("value"):
                initial = self.convert(self.constant(value), INT)
            else:
                initial = number(INT.wrapped((last.value or 0) + 1) if last else 0, place)
            made = Symbol("constant", name, INT, place, True, value=initial.value, initial=initial)
            made.is_library = self.is_library
            last = self.linkage.definitions.setdefault(("enum", name, made.value), made)
            if last is made and not self.is_library:
                self.program.globals.append(made)
                self.items.append(Node("variable", place, symbol=made))
            is_member = record and self.is_cpp and self.function is None
            scope = self.scope if self.function else self.file_scope
            (record.members if record and is_member else scope.names)[name] = last

    def this(self, syntax: Syntax) -> Node:
        symbol = self.scope.find("this")
        if symbol is None:
            raise syntax.error(f"{syntax.token.text} needs an object here")
        return name_of(symbol, syntax.token.place)


def _number_type(words: list[str]) -> Type:
    if "void" in words:
        return VOID
    if "double" in words or "float" in words:
        return FLOAT if words == ["float"] else DOUBLE
    name = next((word for word in ("char", "long") if word in words), "int")
    return NUMBERS[f"unsigned_{name}".removesuffix("_int") if "unsigned" in words else name]
