"""Calls: choosing among overloads, and fitting the arguments to the parameters."""

from ..errors import Place, SourceError
from ..library import advice_for
from ..tree import VOID, Node, Symbol, Type, is_same
from .conversions import Conversions, decayed, first_missing, is_heir, is_null, promoted
from .scopes import followed, is_place, number

EXACT, PROMOTION, CONVERSION, CONSTRUCTION, NO_FIT = 0, 1, 2, 4, 1000


def misfit(argument: Node, type: Type) -> int:
    """How far an argument is from a parameter's type."""
    source, type = decayed(argument).type, type.target if type.is_reference else type
    if is_same(source, type) or source.kind == "missing":
        return EXACT
    if source.is_number and type.is_number:
        return PROMOTION if promoted(source) is type else CONVERSION
    if type.kind == "pointer":
        if source.kind != "pointer":
            return CONVERSION if is_null(argument) else NO_FIT
        is_alike = source.is_text and type.is_text
        is_related = is_alike or is_heir(source.target.record, type.target.record)
        return CONVERSION if is_related or VOID in (source.target, type.target) else NO_FIT
    if is_heir(source.record, type.record):
        return PROMOTION
    makers = type.record.constructors if type.record else []
    is_made = any(accepts(maker, 1) and maker.type.parameters[0].type.is_number for maker in makers)
    return CONSTRUCTION if is_made and source.is_number else NO_FIT


def accepts(function: Symbol, count: int) -> bool:
    parameters = function.type.parameters
    needed = sum(parameter.initial is None for parameter in parameters)
    return needed <= count and (count <= len(parameters) or function.type.is_variadic)


def total_misfit(function: Symbol, arguments: list[Node]) -> int:
    if not accepts(function, len(arguments)):
        return NO_FIT * (len(arguments) + 1)
    pairs = zip(arguments, function.type.parameters, strict=False)
    return sum(misfit(argument, parameter.type) for argument, parameter in pairs)


def best_overload(functions: list[Symbol], arguments: list[Node]) -> Symbol:
    return min(functions, key=lambda function: total_misfit(function, arguments))


class Calls(Conversions):
    def call(self, function: Symbol, arguments: list[Node], place: Place) -> Node:
        return self._called("call", function, [], arguments, place)

    def is_defined(self, function: Symbol) -> bool:
        """Outside functions it is too soon to say, and `check_initial_values` looks later."""
        return function.body is not None or (self.function is None and not function.is_library)

    def call_method(self, owner: Node, name: str, arguments: list[Node]) -> Node:
        record = owner.type.record
        found = record.find(name)
        if not isinstance(found, Symbol) or found.kind != "function":
            if any(base.is_library for base in record.lineage()):
                return self.missing(owner.place, advice_for(name))
            raise SourceError(owner.place, f"{record.name} has no function {name}")
        return self.call_on(owner, best_overload(found.overloads, arguments), arguments)

    def call_on(self, owner: Node, method: Symbol, arguments: list[Node]) -> Node:
        if method.is_static:
            return self.call(method, arguments, owner.place)
        return self._called("method", method, [owner], arguments, owner.place)

    def construct(self, type: Type, arguments: list[Node], place: Place) -> Node:
        makers = type.record.constructors
        maker = best_overload(makers, arguments) if makers else None
        is_copy = len(arguments) == 1 and is_heir(arguments[0].type.record, type.record)
        if is_copy and (maker is None or total_misfit(maker, arguments) >= CONVERSION):
            return Node("convert", place, type, arguments)  # the copy that every class has
        if maker is None and not arguments:
            return Node("construct", place, type)
        if maker is None or total_misfit(maker, arguments) >= NO_FIT:
            raise SourceError(place, f"no constructor of {type.record.name} takes these arguments")
        node = self._called("construct", maker, [], arguments, place)
        node.type = type if node.kind == "construct" else node.type
        return node

    def passed(self, node: Node, type: Type) -> Node:
        """A value for a new variable or a parameter: a copy constructor has its turn."""
        node = self.convert(node, type)
        makers = type.record.constructors if type.record and is_place(node) else []
        if makers and total_misfit(best_overload(makers, [node]), [node]) == EXACT:
            return self.construct(type, [node], node.place)
        return node

    def call_pointer(self, pointer: Node, arguments: list[Node]) -> Node:
        pointer = decayed(pointer)
        if gap := first_missing(pointer, *arguments):
            return gap
        if pointer.type.kind != "pointer" or pointer.type.target.kind != "function":
            raise SourceError(pointer.place, "this is called, but it is no function")
        type = pointer.type.target
        if not type.parameters and not self.is_cpp:  # declared in the old style
            type.parameters += [Symbol("variable", "", decayed(a).type, a.place) for a in arguments]
        values = self.fitted(type, arguments, pointer.place, "the function")
        return followed(Node("indirect", pointer.place, type.target, [pointer, *values]))

    def _called(
        self, kind: str, function: Symbol, owner: list[Node], arguments: list[Node], place: Place
    ) -> Node:
        if not (self.is_defined(function) or function.is_library or function.is_virtual):
            return self.missing(place, advice_for(function.name))
        values = self.fitted(function.type, arguments, place, function.name)
        node = Node(kind, place, function.type.target, owner + values, symbol=function)
        return first_missing(*values) or followed(node)

    def fitted(self, type: Type, arguments: list[Node], place: Place, name: str) -> list[Node]:
        values = []
        for index, parameter in enumerate(type.parameters):
            if index < len(arguments):
                values.append(self._argument(arguments[index], parameter.type))
            elif parameter.initial is None:
                self.program.note(place, f"{name} gets too few arguments; 0 stands in")
                values.append(self.convert(number(0, place), parameter.type))
        extra = [decayed(argument) for argument in arguments[len(type.parameters) :]]
        if extra and not type.is_variadic:
            self.program.note(place, f"{name} gets too many arguments; the last are left out")
        return values + (extra if type.is_variadic else [])

    def _argument(self, node: Node, type: Type) -> Node:
        if type is not self.library("memory"):
            return self.passed(node, type)
        while node.kind == "convert" and node.parts[0].type.kind == "pointer":
            node = node.parts[0]  # its bytes are wanted, whatever it was cast to
        node = decayed(node)
        if node.type.kind != "pointer":
            return self.convert(node, type)
        node.type.use.is_general |= node.type.is_text
        return node
