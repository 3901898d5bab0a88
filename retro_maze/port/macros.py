"""Expanding macros. Each token remembers the uses that made it, so their names can come back."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace

from .diagnostics import DEEPEST_NESTING, MOST_TOKENS, FatalError, Place
from .tokens import Kind, Origin, Token, spelled, tokenize

PLACE_MACROS = "__LINE__", "__FILE__"


@dataclass(eq=False)
class Macro:
    name: str
    parameters: list[str] | None
    body: list[Token]
    place: Place  # with no file, if it is the compiler's own


@dataclass(eq=False)
class MacroUse(Origin):
    macro: Macro
    argument_count: int = 0  # of the places where one was put


@dataclass(eq=False)
class ArgumentUse(Origin):
    call: MacroUse
    parameter: str


class Budget:
    """Shared by a program's sources, so that no input can grow without end."""

    def __init__(self) -> None:
        self.tokens = 0

    def spend(self, tokens: int, place: Place) -> None:
        self.tokens += tokens
        if self.tokens > MOST_TOKENS:
            raise FatalError(place, f"the program grows past the limit of {MOST_TOKENS:,} tokens")


def expand(
    tokens: Iterable[Token], macros: dict[str, Macro], budget: Budget, depth: int = 0
) -> list[Token]:
    done: list[Token] = []
    waiting = deque(tokens)
    while waiting:
        token = waiting.popleft()
        macro = macros.get(token.text)
        if token.text in PLACE_MACROS:
            text = str(token.place.line) if "LINE" in token.text else _quoted(token.place.file)
            done.append(replace(tokenize(text, "")[0], place=token.place))
        elif macro is None or macro.name in token.hidden or not _is_call(macro, waiting):
            done.append(token)
        elif depth + len(token.hidden) >= DEEPEST_NESTING:
            raise FatalError(token.place, f"macros nest more than {DEEPEST_NESTING} deep")
        else:
            arguments = _take_arguments(macro, token, waiting, done)
            expanded = {
                name: expand(words, macros, budget, depth + 1) for name, words in arguments.items()
            }
            waiting.extendleft(reversed(_substitute(macro, token, arguments, expanded, budget)))
    return done


def _substitute(
    macro: Macro,
    call: Token,
    arguments: dict[str, list[Token]],
    expanded: dict[str, list[Token]],
    budget: Budget,
) -> list[Token]:
    use, result, body = MacroUse(macro), list[Token](), macro.body
    origins, hidden = (*call.origins, use), call.hidden | {macro.name}

    def copied(token: Token, inner: tuple[Origin, ...] = ()) -> Token:
        names = hidden | token.hidden if token.hidden else hidden
        return Token(
            token.kind, token.text, call.place, False, token.follows_space, origins + inner, names
        )

    for index, token in enumerate(body):
        before = body[index - 1].text if index else ""
        is_pasted = "##" in (before, *(later.text for later in body[index + 1 : index + 2]))
        if token.text in ("#", "##"):
            continue
        if token.text not in arguments:
            piece = [copied(token)]
        elif before == "#":
            piece = [
                copied(Token(Kind.STRING, _quoted(spelled(arguments[token.text])), call.place))
            ]
        elif is_pasted:
            piece = list(map(copied, arguments[token.text]))
        else:
            slot = ArgumentUse(use, token.text)
            use.argument_count += 1
            parts = expanded[token.text]
            piece = [copied(part, (slot, *part.origins[len(call.origins) :])) for part in parts]
        if before == "##" and result and piece:
            piece[:1] = map(copied, tokenize(result.pop().text + piece[0].text, call.place.file))
        budget.spend(len(piece), call.place)
        result += piece
    if result:
        result[0].starts_line = call.starts_line
    return result


def _is_call(macro: Macro, waiting: deque[Token]) -> bool:
    following = (token.text for token in waiting if not token.is_remark)
    return macro.parameters is None or next(following, "") == "("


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
            if macro.parameters[-1:] == ["..."]:
                *named, _ = macro.parameters
                comma = Token(Kind.PUNCTUATOR, ",", call.place)
                rest = [word for each in arguments[len(named) :] for word in (comma, *each)][1:]
                return dict(zip(named, arguments, strict=False)) | {"__VA_ARGS__": rest}
            if len(arguments) != max(len(macro.parameters), 1):
                wanted = f"{len(macro.parameters)} arguments, not {len(arguments)}"
                raise FatalError(call.place, f"the macro `{macro.name}` takes {wanted}")
            return dict(zip(macro.parameters, arguments, strict=False))
        elif depth == 1 and token.text == ",":
            arguments.append([])
        elif depth > 1 or token.text != "(":
            arguments[-1].append(token)
    raise FatalError(call.place, f"the arguments of the macro `{macro.name}` never end")


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
