"""From Turbo C's tokens to those of the C++ that the parser knows.

Memory models go, `unsigned long int` becomes one token, a missing `int` is put in, old-style
parameters move into their brackets, and inline assembly becomes a call that we lack.
"""

from dataclasses import replace

from .errors import DEEPEST_BRACKETS, SourceError
from .tokens import Token

TYPE_WORDS = {"void", "char", "short", "int", "long", "float", "double", "signed", "unsigned"}
DROPPED = {"far", "near", "huge", "interrupt", "cdecl", "pascal", "_far", "_near", "_cdecl"}
DROPPED |= {"_interrupt", "volatile", "register", "auto", "inline", "_Cdecl"}
QUALIFIERS = DROPPED | {"static", "extern", "const", "typedef", "virtual", "friend"}
TAGS = {"struct", "union", "enum", "class"}
C_KEYWORDS = {"break", "case", "const", "continue", "default", "do", "else", "enum", "extern"}
C_KEYWORDS |= {"for", "goto", "if", "return", "sizeof", "static", "struct", "switch", "typedef"}
C_KEYWORDS |= {"union", "while", "asm", "_asm"} | DROPPED
CPP_KEYWORDS = C_KEYWORDS | {"class", "delete", "friend", "new", "operator", "private", "this"}
CPP_KEYWORDS |= {"protected", "public", "template", "virtual"}
CLOSERS = {"(": ")", "[": "]", "{": "}"}
ASSEMBLY = "__assembly"


def modernize(tokens: list[Token], is_cpp: bool, type_names: set[str]) -> list[Token]:
    """Adds the types that the source names to `type_names`. The last token is an empty one."""
    tokens = _without_assembly(_with_remarks_attached(tokens, is_cpp))
    _check_brackets(tokens)
    type_names |= _declared_types(tokens, is_cpp)
    return _simplified(_with_types_put_in(tokens, is_cpp, type_names), is_cpp)


def _with_remarks_attached(tokens: list[Token], is_cpp: bool) -> list[Token]:
    result: list[Token] = []
    remarks: list[Token] = []
    for token in [*tokens, replace(tokens[-1], kind="end", text="", marks=())]:
        if token.is_remark:
            remarks.append(token)
            continue
        if token.kind == "name" and token.text in TYPE_WORDS:
            token.kind = "type"
        elif token.kind == "name" and token.text in (CPP_KEYWORDS if is_cpp else C_KEYWORDS):
            token.kind = "keyword"
        token.remarks, remarks = remarks, []
        result.append(token)
    return result


def _without_assembly(tokens: list[Token]) -> list[Token]:
    result, index = [], 0
    while index < len(tokens):
        token = tokens[index]
        index += 1
        if token.kind == "stray" or token.text in ("#", "##"):
            cause = "has no end" if token.text in "\"'" else "has no meaning in C"
            raise SourceError(token.place, f"this {token.text!r} {cause}")
        if token.kind == "keyword" and token.text == "template":
            raise SourceError(token.place, "templates are not translated: write the types out")
        if token.text not in ("asm", "_asm"):
            result.append(token)
            continue
        is_block = tokens[index].text == "{"
        while tokens[index].kind != "end" and (is_block or not tokens[index].starts_line):
            if tokens[index].text == "}" and not is_block:
                break
            index += 1
            if tokens[index - 1].text == ("}" if is_block else ";"):
                break
        result += [replace(token, kind="name", text=ASSEMBLY), _made(";", token)]
    return result


def _check_brackets(tokens: list[Token]) -> None:
    opened: list[Token] = []
    for token in tokens:
        if token.text in CLOSERS:
            opened.append(token)
            if len(opened) > DEEPEST_BRACKETS:
                raise SourceError(token.place, f"brackets nest more than {DEEPEST_BRACKETS} deep")
        elif token.text in CLOSERS.values():
            if not opened:
                raise SourceError(token.place, f"this {token.text} closes nothing")
            if CLOSERS[(last := opened.pop()).text] != token.text:
                cause = f"the {last.text} of line {last.place.line} is not closed"
                raise SourceError(token.place, f"{cause} before this {token.text}")
    if opened:
        raise SourceError(opened[-1].place, f"this {opened[-1].text} is never closed")


def _declared_types(tokens: list[Token], is_cpp: bool) -> set[str]:
    names, depth = set(), 0
    typedef_depths: list[int] = []
    for index, token in enumerate(tokens[:-1]):
        before, after = tokens[index - 1], tokens[index + 1].text
        depth += (token.text in CLOSERS) - (token.text in CLOSERS.values())
        inside = depth - typedef_depths[-1] if typedef_depths else -1
        if token.text == "typedef":
            typedef_depths.append(depth)
        elif token.text == ";" and inside == 0:
            typedef_depths.pop()
        elif token.kind == "name":
            is_tag = is_cpp and before.text in TAGS
            is_pointer_to_function = inside == 1 and before.text == "*" and after == ")"
            if is_tag or is_pointer_to_function or (inside == 0 and after in ",;["):
                names.add(token.text)
    return names


def _with_types_put_in(tokens: list[Token], is_cpp: bool, type_names: set[str]) -> list[Token]:
    result: list[Token] = []
    braces = ["file"]  # what each open brace holds: a record, a list or a block
    start, index = 0, 0  # `start` is where in `result` the declaration or statement began
    while index < len(tokens) - 1:
        token, after = tokens[index], tokens[index + 1].text
        is_plain_name = token.kind == "name" and token.text not in type_names
        if (is_plain_name and after in "(;=,[") or token.text == "*":
            lead = result[start : start + len(QUALIFIERS)]
            may_declare = braces[-1] in ("file", "record") or lead
            if may_declare and all(word.text in QUALIFIERS for word in lead):
                result.append(_made("int", token, "type"))
        result.append(token)
        index += 1
        if braces[-1] == "file" and token.kind == "name" and after == "(":
            index = _move_parameters(tokens, index, result, is_cpp, type_names)
        elif token.text == "{":
            braces.append(_brace_kind(result[start:-1], braces[-1]))
            start = start if braces[-1] == "list" else len(result)
        elif token.text == "}":
            start = len(result) if braces.pop() == "block" else len(result) - 1
        elif token.text == ";" or (token.text == ":" and _is_access(result[-2:][0])):
            start = len(result)
    return [*result, tokens[-1]]


def _is_access(token: Token) -> bool:
    return token.kind == "keyword" and token.text in ("public", "private", "protected")


def _brace_kind(lead: list[Token], outer: str) -> str:
    if outer == "list" or (lead and lead[-1].text == "="):
        return "list"
    tags = [word.text for word in lead if word.kind == "keyword" and word.text in TAGS]
    if not tags or any(word.text == "(" for word in lead):
        return "block"
    return "list" if tags[-1] == "enum" else "record"


def _move_parameters(
    tokens: list[Token], index: int, result: list[Token], is_cpp: bool, type_names: set[str]
) -> int:
    """`f(a, b) char *b; {` becomes `f(int a, char *b) {`. Returns where to go on."""
    end = index + 1
    while tokens[end].kind == "name" and tokens[end].text not in type_names:
        if tokens[end + 1].text != ",":
            break
        end += 2
    names, following = tokens[index + 1 : end + 1 : 2], tokens[min(end + 2, len(tokens) - 1)]
    is_list = names[-1].kind == "name" and names[-1].text not in type_names
    if not is_list or tokens[end + 1].text != ")" or (following.text in ";,)" and is_cpp):
        return index
    declared = {name.text: [_made("int", name, "type"), name] for name in names}
    position = end + 2
    while following.text not in ";,)" and tokens[position].text not in ("{", ""):
        stop = position
        while tokens[stop].text not in (";", ""):
            stop += 1
        _share_type(tokens[position:stop], declared)
        position = min(stop + 1, len(tokens) - 1)
    result.append(tokens[index])
    for parameter in declared.values():
        result += [*parameter, _made(",", parameter[-1])]
    result[-1] = tokens[end + 1]
    return position


def _share_type(declaration: list[Token], declared: dict[str, list[Token]]) -> None:
    """Gives each name of `int a, *b` the declaration's type and its own declarator."""
    first = next(
        (at for at, word in enumerate(declaration) if word.text in ("*", "(", *declared)), 0
    )
    base = [word for word in declaration[:first] if word.text not in DROPPED]
    declarators: list[list[Token]] = [[]]
    depth = 0
    for word in declaration[first:]:
        depth += {"(": 1, ")": -1}.get(word.text, 0)
        if word.text == "," and depth == 0:
            declarators.append([])
        else:
            declarators[-1].append(word)
    for declarator in declarators:
        for name in [word for word in declarator if word.text in declared][:1]:
            words = [replace(word, remarks=[]) for word in base] or [_made("int", name, "type")]
            declared[name.text] = words + declarator


def _simplified(tokens: list[Token], is_cpp: bool) -> list[Token]:
    result: list[Token] = []
    remarks: list[Token] = []
    skipped = 0
    for index, token in enumerate(tokens):
        remarks += token.remarks
        last = result[-1] if result else tokens[-1]
        ahead = [word.text for word in tokens[index : index + 4]]
        if is_cpp and (ahead == ["using", "namespace", "std", ";"] or ahead[:2] == ["std", "::"]):
            skipped = 4 if token.text == "using" else 2
        if skipped or token.text in DROPPED or (token.text == "const" and last.text in (")", "*")):
            skipped = max(skipped - 1, 0)
        elif token.kind == last.kind == "type":
            last.text += " " + token.text
        elif token.text == "*" and len(result) > 1 and is_new(result[-2]):
            result[-2].text += "*"  # the parser would take `new int *[3]` for a product
        elif token.text != "virtual" or not (_is_access(last) or _is_access(tokens[index + 1])):
            token.remarks, remarks = remarks, []
            if token.text == "=" and last.text in ("*", "&"):  # a parameter with only a default
                result.append(_made("_", token, "name"))
            elif token.text == "}" and last.text == ":" and not _is_access(result[-2]):
                result.append(_made(";", token))  # a label needs a statement
            result.append(token)
    return result


def is_new(token: Token) -> bool:
    return token.kind == "keyword" and token.text.startswith("new")


def _made(text: str, near: Token, kind: str = "sign") -> Token:
    return Token(kind, text, near.place)
