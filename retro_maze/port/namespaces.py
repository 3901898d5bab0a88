"""This takes a source's tokens, and gives them without namespaces.

`std::vector` is the library's `vector`, and `shapes::area` is `area`. Where a name is also used
outside its namespace or its `enum class`, it becomes `shapes_area`.
"""

from collections import defaultdict
from dataclasses import replace

from .preprocessor import Unit
from .tokens import Kind, Token

OF_LIBRARY = "std", "chrono", "this_thread"
OF_STRING = {"npos": "npos", "size_type": "size_t", "iterator": "__letter_iterator"}


def flatten(unit: Unit) -> None:
    tokens, words = unit.tokens, [token.text for token in unit.tokens] + [""] * 4
    dropped: set[int] = set()
    homes: dict[int, str] = {}  # of each token that stands in a namespace, or is named through one
    spaces, opened = set(OF_LIBRARY), set[str]()
    for at, word in enumerate(words[: len(tokens)]):
        if word == "using" and words[at + 2] != "=":
            dropped.update(range(at, _end(words, at, ";") + 1))
            opened.add(words[at + 1 + (words[at + 1] == "namespace")])
        elif at not in dropped and (space := _space_at(words, at, dropped)):
            name, body = space
            spaces.add(name)
            homes |= dict.fromkeys(body, name)
    qualified = defaultdict(set)
    for at, token in enumerate(tokens):
        if at not in dropped and words[at + 1] == "::" and token.text in spaces:
            dropped.update((at, at + 1))
            homes[at + 2] = token.text
            qualified[token.text].add(words[at + 2])
        elif token.text == "string" and words[at + 1] == "::" and words[at + 2] in OF_STRING:
            dropped.update((at, at + 1))
            tokens[at + 2] = replace(tokens[at + 2], text=OF_STRING[words[at + 2]])
    users = defaultdict(set)
    for at in (
        at for at in range(len(tokens)) if at not in dropped and words[at - 1] not in (".", "->")
    ):
        users[words[at]].add(homes.get(at))
    for at, home in homes.items():
        if home in OF_LIBRARY and at < len(tokens):
            tokens[at] = replace(tokens[at], is_of_library=True)
        elif words[at] in qualified[home] and home not in opened and users[words[at]] != {home}:
            tokens[at] = _renamed(tokens[at], home, words[at - 1])
    unit.drop(dropped)


def _renamed(token: Token, home: str, before: str) -> Token:
    is_own = token.kind is Kind.NAME and before not in (".", "->")
    return replace(token, text=f"{home}_{token.text}") if is_own else token


def _space_at(words: list[str], at: int, dropped: set[int]) -> tuple[str, range] | None:
    """The name and the body of one that starts here. What then means nothing is dropped."""
    if words[at] == "namespace" and "{" in words[at + 1 : at + 3]:
        start = _end(words, at, "{")
        stop = _closing(words, start)
        dropped.update([*range(at, start + 1), stop])
        return words[at + 1], range(start + 1, stop)
    if words[at] != "enum":
        return None
    if words[at + 1] in ("class", "struct"):
        dropped.add(at := at + 1)
    if words[at + 2] not in ("{", ":"):
        return None
    start = _end(words, at, "{")
    dropped.update(range(at + 2, start))
    return words[at + 1], range(start + 1, _closing(words, start))


def _end(words: list[str], start: int, word: str) -> int:
    return next(at for at in range(start, len(words)) if words[at] in (word, ""))


def _closing(words: list[str], start: int) -> int:
    depth = 0
    for at in range(start, len(words)):
        depth += (words[at] == "{") - (words[at] == "}")
        if not (depth and words[at]):
            break
    return at
