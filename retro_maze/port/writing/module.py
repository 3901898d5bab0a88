"""The whole file: its imports, and its items in the author's order wherever Python allows that."""

from functools import cached_property

from retro_maze import bgi
from retro_maze.bgi.fonts.bitmap import is_chinese

from ..analysis.effects import fields_of
from ..arithmetic import parse_number
from ..errors import SourceError
from ..macros import Macro
from ..tokens import literal_text, spelled
from ..tree import CONSTRUCTOR, DESTRUCTOR, VOID, Node, Record, Symbol
from .calls import has_plain_defaults
from .jumps import Jumps
from .layout import lay_out
from .lines import Line, called, code, falls_through, quoted, real
from .names import fresh
from .statements import Statements, comment_lines

BLANK = Line("comment", name="blank")
ENCODING_NAMES = {"gbk": "GBK", "cp437": "code page 437", "utf-8": "UTF-8"}


class Writer(Statements):
    def module(self, sources: list[str], encodings: set[str]) -> str:
        self.written: set[object] = set()
        self.postponed_variables: list[Symbol] = []
        self.sections: list[list[Line]] = [[]]
        for item in self.program.items:
            for inner in item.parts if item.kind == "block" else [item]:
                self._item(inner)
        self.sections.append([])
        for symbol in self.postponed_variables:
            self._variable(symbol)
        self.sections.append(self._start())
        library = [self._class(record) for record in list(self.library_records)]
        sections = [self._head(sources, encodings), *library, *self.sections]
        texts = ("\n".join(lay_out(section)).strip("\n") for section in sections)
        return "\n\n\n".join(filter(None, texts)) + "\n"

    def _head(self, sources: list[str], encodings: set[str]) -> list[Line]:
        texts = (node.text for node in self.program.walk() if node.kind == "text")
        is_hanzi = any(is_chinese(char) for text in texts if not text.isascii() for char in text)
        setting = [BLANK, code(self.helper("use_chinese").text)] if is_hanzi else []
        read_as = "".join(f", read as {ENCODING_NAMES[name]}" for name in sorted(encodings))
        title = quoted(f"Translated from {', '.join(sources)}{read_as}.")
        lines = [code(f'""{title}""'), BLANK, code("from __future__ import annotations"), BLANK]
        lines.append(code("from retro_maze.bgi import *"))
        for module in "bgi", "c":
            names = [
                name if name == alias else f"{name} as {alias}"
                for name, alias in sorted(self.imports.items())
                if (name in bgi.__all__) == (module == "bgi") and (module == "c" or name != alias)
            ]
            listed = ", ".join(names)
            listed = f"({listed})" if len(listed) > 70 else listed
            lines += [code(f"from retro_maze.{module} import {listed}")] if names else []
        return lines + setting

    def _start(self) -> list[Line]:
        main = self.program.main
        if main is None:
            return []
        self.function, self.nearby_names = None, self.names
        with self.apart() as body:
            if any(
                f in self.effects.callees(n)
                for f in self.program.functions
                if f.body
                for n in f.body.walk()
            ):
                self.add(self.helper("allow_deep_recursion").text)
            count = len(main.type.parameters)
            argv = self.held(self.helper("arguments"), "argv").text if count else ""
            arguments = [f"{argv}.length - 1", argv, "None"][:count]
            call = called(main.python, *arguments)
            self.add((self.helper("exit", call) if self._has_result(main) else call).text)
        records = [(s.python, s.type.record) for s in self.program.globals if s.type.record]
        ending = [code(f"{name}.destroy()") for name, r in reversed(records) if r.find(DESTRUCTOR)]
        if ending:
            body = [Line("def", "try", body=body), Line("def", "finally", body=ending)]
        return [Line("def", 'if __name__ == "__main__"', body=body)]

    def _item(self, item: Node) -> None:
        section = self.sections[-1]
        if item.kind == "comment":
            section += comment_lines(item)
        elif item.kind == "define":
            self._define(item.link)
        elif item.kind == "variable" and self._must_wait(item.symbol):
            self.postponed_variables.append(item.symbol)
        elif item.kind == "variable":
            self._variable(item.symbol)
        elif item.kind == "record":
            methods = [inner.symbol for inner in item.link.items if inner.symbol]
            self._write_macros_of(*methods)
            self._add_section(self._class(item.link))
            self.written |= {item.link, *methods}
        else:
            self._write_function(item.symbol)

    def _add_section(self, lines: list[Line]) -> None:
        """The comments just above it go with it."""
        last, above = self.sections[-1], list[Line]()
        while last and last[-1].kind == "comment" and last[-1].name != "blank":
            above.insert(0, last.pop())
        self.sections += [above + lines, []]

    @cached_property
    def _from_macros(self) -> set[Symbol]:
        items = (inner for item in self.program.items for inner in (item, *item.parts))
        return {made for item in items if item.kind == "define" for made in item.link.kept.values()}

    def _needs(self, symbol: Symbol) -> list[object]:
        """The globals, functions and classes that its definition names."""
        types = [symbol.type, *(parameter.type for parameter in symbol.type.parameters)]
        roots = [symbol.initial, symbol.body, *(p.initial for p in symbol.type.parameters)]
        nodes = [node for root in roots if root for node in root.walk()]
        types += [node.link if node.kind == "size" else node.type for node in nodes]
        types += [node.symbol.type for node in nodes if node.kind == "declare"]
        found: list[object] = [node.link.record for node in nodes if node.kind == "size"]
        for type in dict.fromkeys(types):
            while type:
                nodes += type.length.walk() if type.length else []
                type = type.target
        found += [node.symbol for node in nodes if node.symbol and node.symbol.is_global]
        return [x for x in dict.fromkeys(found) if x and x is not symbol and not x.is_library]  # type: ignore[attr-defined]

    def _write_macros_of(self, *symbols: Symbol) -> None:
        """A macro may name what is defined after it. Then it goes just before its first use."""
        for needed in (needed for symbol in symbols for needed in self._needs(symbol)):
            if isinstance(needed, Symbol) and needed in self._from_macros:
                (self._write_function if needed.body else self._variable)(needed)

    def _must_wait(self, symbol: Symbol) -> bool:
        """Until every function is defined, if making its value runs or names one that is not."""
        nodes = list(symbol.initial.walk()) if symbol.initial else []
        callees = {callee for node in nodes for callee in self.effects.callees(node)}
        later = set(self._needs(symbol)) - self.written - self._from_macros
        return symbol.value is None and bool(later or callees - self._from_macros)

    def _define(self, macro: Macro) -> None:
        if macro in self.written:
            return
        self.written.add(macro)
        for symbol in macro.kept.values():
            if symbol.body:
                self._write_function(symbol)
            elif set(self._needs(symbol)) <= self.written:
                self._variable(symbol)
        if macro.kept or not macro.body:
            return
        value = _literal(macro)
        if value and fresh(macro.name, self.names, bgi.__all__, self.imports) == macro.name:
            self.sections[-1].append(code(f"{macro.name} = {value}"))
        else:
            head = macro.name + (
                "" if macro.parameters is None else f"({', '.join(macro.parameters)})"
            )
            text = f"//#define {head} {spelled(macro.body)}"
            self.sections[-1] += comment_lines(Node("comment", macro.place, text=text))

    def _variable(self, symbol: Symbol) -> None:
        if symbol in self.written and not symbol.owner:
            return
        self.written.add(symbol)
        self._write_macros_of(symbol)
        self.function, self.nearby_names = None, self.names
        with self.apart() as lines:
            is_text = symbol.kind == "constant" and symbol.initial and symbol.initial.kind == "text"
            value = self.literal(symbol.initial) if is_text and symbol.initial else None
            value = value or self.first_value(symbol, symbol.initial)
            self.add(f"{self.variable(symbol)} = {value.text}")
        self.sections[-1] += lines

    def _write_function(self, function: Symbol) -> None:
        if function not in self.written:
            self.written.add(function)
            self._write_macros_of(function)
            self._add_section(self._function(function))

    def _class(self, record: Record) -> list[Line]:
        bases = [self.class_name(base) for base in record.bases]
        bases = bases or [self.library_name("Union" if record.is_union else "Struct")]
        body: list[Line] = []
        for item in record.items:
            if item.kind == "comment":
                body += [] if record.is_library else comment_lines(item)
            elif item.kind == "variable":
                body.append(self._member(item.symbol))
            elif item.symbol.body or item.symbol.is_virtual:
                at = len(body)
                while at and body[at - 1].kind == "comment" and body[at - 1].name != "blank":
                    at -= 1
                body[at:] = [BLANK, *body[at:], *self._function(item.symbol), BLANK]
        return [Line("def", f"class {record.python}({', '.join(bases)})", body=body)]

    def _member(self, symbol: Symbol) -> Line:
        name, type = symbol.python or symbol.name, symbol.type
        self.function = None
        if symbol.kind == "variable":  # static; its definition gives it its value
            return code(f"{name} = {symbol.value or (0 if type.is_number else None)}")
        annotation = self.kind(type)[0] if type.is_number else self.annotation(type)
        if symbol.bits:
            value = self.helper("bits", annotation, str(symbol.bits))
        elif type.kind == "array" or type.record:
            value = self.helper("field", *self.kind(type))
        elif self.leads_nowhere(type):
            value = self.helper("field", self.library_name("char"), "80")
        else:
            value = self.blank(type)
        return code(f"{name}: {annotation} = {value.text}")

    def _has_result(self, function: Symbol) -> bool:
        """A function with no type was an int, whether or not it returned one."""
        nodes = function.body.walk() if function.body else ()
        returns = any(node.kind == "return" and node.parts for node in nodes)
        return function.type.target is not VOID and (returns or function in self._wanted_results)

    @cached_property
    def _wanted_results(self) -> set[Symbol]:
        nodes = list(self.program.walk())
        unwanted = {node.parts[0] for node in nodes if node.kind == "expression"}
        wanted = {node.symbol for node in nodes if node.symbol and node not in unwanted}
        return wanted | {function for function in self.program.functions if function.is_virtual}

    def _function(self, function: Symbol) -> list[Line]:
        self.function, self.rebound, self.spare_names = function, {}, set()
        self.has_result = self._has_result(function)
        parameters = ["self"] if function.owner and not function.is_static else []
        for index, parameter in enumerate(function.type.parameters):
            name = parameter.python or fresh(parameter.name or f"unused_{index}")
            parameters.append(f"{name}: {self.annotation(parameter.type)}")
            if parameter.initial and has_plain_defaults(function):
                parameters[-1] += f" = {self.value(parameter.initial).text}"
        parameters += ["*more: object"] if function.type.is_variadic else []
        result = self.annotation(function.type.target) if self.has_result else "None"
        head = f"def {function.python}({', '.join(parameters)}) -> {result}"
        body = (
            self._function_body(function) if function.body else [code("raise NotImplementedError")]
        )
        lines = [code("@staticmethod")] if function.owner and function.is_static else []
        if function.name == CONSTRUCTOR and function.python != "__init__":
            lines = [code(f"@{self.library_name('constructor')}")]
        return [*lines, Line("def", head, body=body)]

    def _function_body(self, function: Symbol) -> list[Line]:
        assert function.body
        named = [node.symbol for node in function.body.walk() if node.symbol]
        self.nearby_names = {s.python for s in named + function.type.parameters if not s.owner}
        self.nearby_names |= self._class_names
        label = self.spare_name("label")
        with self.apart() as start:
            self._prepare_variables(function)
        body = self.block(function.body)
        if self.has_result:
            body.append(code(f"return {self.blank(function.type.target).text}"))
        ending = body.pop() if self.has_result else None
        body += [ending] if ending and falls_through(body) else []
        body = Jumps(label).resolve(body)
        if real(body) and real(body)[-1].text == "return":
            body.remove(real(body)[-1])
        shared = [symbol.python for symbol in self.rebound if symbol.is_global]
        for at in reversed(range(0, len(shared), 8)):
            start.insert(0, code(f"global {', '.join(shared[at : at + 8])}"))
        lead = next((at for at, line in enumerate(body) if line.kind != "beside"), len(body))
        return body[:lead] + start + body[lead:]

    @cached_property
    def _class_names(self) -> set[str]:
        return {record.python for record in self.program.records}

    def _prepare_variables(self, function: Symbol) -> None:
        changes = self.effects.of_function[function].writes
        for parameter in function.type.parameters:
            name, record = parameter.python, parameter.type.record
            if parameter.is_boxed:
                self.add(f"{name} = {self.helper('box', *self.kind(parameter.type), name).text}")
            elif record and not record.find("fail") and changes & fields_of(record):
                self.add(f"{name} = {self.helper('copy', name).text}")
        firsts: dict[str, list[str]] = {}
        for symbol in function.unset:
            value = self.first_value(symbol, None).text
            if "(" in value:
                self.add(f"{symbol.python} = {value}")
            elif symbol.python not in firsts.setdefault(value, []):
                firsts[value].append(symbol.python)
        for value, names in firsts.items():
            for at in range(0, len(names), 8):
                self.add(" = ".join([*names[at : at + 8], value]))


def _literal(macro: Macro) -> str | None:
    """The value of a macro that the program never uses, if it is one number or string."""
    if macro.parameters is not None or len(macro.body) != 1:
        return None
    token = macro.body[0]
    try:
        return parse_number(token)[2] if token.kind != "string" else quoted(literal_text(token))
    except SourceError:
        return None
