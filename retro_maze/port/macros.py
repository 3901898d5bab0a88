"""Expanding macros. Each token remembers the uses that made it, so their names can come back."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from .errors import DEEPEST_BRACKETS, MOST_TOKENS, Place, SourceError
from .tokens import Token, spelled, tokenize


@dataclass(eq=False)
class Macro:
    name: str
    parameters: list[str] | None
    body: list[Token]
    place: Place
    kept: dict[object, Any] = field(default_factory=dict)  # the constants or functions made of it


@dataclass(eq=False)
class MacroUse:
    macro: Macro
    arguments: list["ArgumentUse"] = field(default_factory=list)


@dataclass(eq=False)
class ArgumentUse:
    """One place in a macro's body where an argument was put."""

    parameter: str


class Expander:
    def __init__(self) -> None:
        self.macros: dict[str, Macro] = {}
        self.token_count = 0

    def count(self, tokens: int, place: Place) -> None:
        self.token_count += tokens
        if self.token_count > MOST_TOKENS:
            raise SourceError(place, f"macros and headers grow past {MOST_TOKENS:,} tokens")

    def expand(self, tokens: Iterable[Token], depth: int = 0) -> list[Token]:
        done: list[Token] = []
        waiting = deque(tokens)
        while waiting:
            token = waiting.popleft()
            macro = self.macros.get(token.text) if token.kind == "name" else None
            if token.text in ("__LINE__", "__FILE__"):
                text = str(token.place.line) if "LINE" in token.text else _quoted(token.place.file)
                done += tokenize(text, token.place.file)
            elif macro is None or macro.name in token.hidden or not _is_call(macro, waiting):
                done.append(token)
            elif depth + len(token.marks) > DEEPEST_BRACKETS:
                raise SourceError(token.place, f"macros nest more than {DEEPEST_BRACKETS} deep")
            else:
                arguments = _take_arguments(macro, token, waiting, done)
                waiting.extendleft(reversed(self._substitute(macro, token, arguments, depth)))
        return done

    def _substitute(
        self, macro: Macro, call: Token, arguments: dict[str, list[Token]], depth: int
    ) -> list[Token]:
        use, result, body = MacroUse(macro), list[Token](), macro.body
        marks, hidden = (*call.marks, use), call.hidden | {macro.name}
        for index, token in enumerate(body):
            before = body[index - 1].text if index else ""
            is_pasted = "##" in (before, *(later.text for later in body[index + 1 : index + 2]))
            if token.text in ("#", "##"):
                continue
            if token.text not in arguments:
                piece = [replace(token, marks=())]
            elif before == "#":
                piece = [Token("string", _quoted(spelled(arguments[token.text])), call.place)]
            elif is_pasted:
                piece = [replace(part, marks=()) for part in arguments[token.text]]
            else:
                use.arguments.append(ArgumentUse(token.text))
                piece = [
                    replace(part, marks=(use.arguments[-1], *part.marks[len(call.marks) :]))
                    for part in self.expand(arguments[token.text], depth + 1)
                ]
            if before == "##" and result and piece:
                piece[:1] = tokenize(result.pop().text + piece[0].text, call.place.file)
            self.count(len(piece) + 1, call.place)
            result += piece
        for token in result:
            token.place, token.remarks, token.starts_line = call.place, [], False
            token.marks, token.hidden = marks + token.marks, hidden | token.hidden
        return result


def _is_call(macro: Macro, waiting: deque[Token]) -> bool:
    following = next((token.text for token in waiting if not token.is_remark), "")
    return macro.parameters is None or following == "("


def _take_arguments(
    macro: Macro, call: Token, waiting: deque[Token], remarks: list[Token]
) -> dict[str, list[Token]]:
    if macro.parameters is None:
        return {}
    arguments: list[list[Token]] = [[]]
    depth = 0
    while waiting:
        token = waiting.popleft()
        depth += {"(": 1, ")": -1}.get(token.text, 0)
        if token.is_remark:
            remarks.append(token)
        elif depth == 0:
            if len(arguments) != max(len(macro.parameters), 1):
                wanted = f"{len(macro.parameters)} arguments, not {len(arguments)}"
                raise SourceError(call.place, f"the macro {macro.name} takes {wanted}")
            return dict(zip(macro.parameters, arguments, strict=False))
        elif depth == 1 and token.text == ",":
            arguments.append([])
        elif depth > 1 or token.text != "(":
            arguments[-1].append(token)
    raise SourceError(call.place, f"the arguments of the macro {macro.name} never end")


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
