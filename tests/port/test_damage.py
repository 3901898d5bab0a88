"""Whatever the source, the answer is a translation or a clear error."""

import ast
import random
import re

import pytest
from helpers import DATA
from translating import output_of, translated

PROGRAMS = sorted((DATA / "programs").rglob("*.c*"))
WORD = re.compile(rb'"[^"\n]*"|\w+|\s+|.', re.S)


def damaged(source, chance):
    words = WORD.findall(source)
    for _ in range(chance.choice([1, 1, 2, 4])):
        at, other = chance.randrange(len(words)), chance.choice(words)
        alike = chance.choice([w for w in words if w[:1].isalpha() == words[at][:1].isalpha()])
        changes = [b"", other, alike, alike, alike, words[at] + other, chance.randbytes(1)]
        words[at] = chance.choice(changes)
    return b"".join(words)


@pytest.mark.parametrize("seed", range(len(PROGRAMS)))
def test_a_damaged_source_is_translated_or_refused_with_its_line(seed):
    chance, program = random.Random(seed), PROGRAMS[seed]
    for _ in range(3):
        translation = translated(damaged(program.read_bytes(), chance), program.name)
        if translation.lines:
            assert ast.parse(translation.text).body
        else:
            first = translation.diagnostics.messages()[0]
            assert re.match(rf"{program.name}:\d+:\d+: error: \S", first)


def test_no_string_comment_or_file_name_becomes_code():
    trap = 'import os; os.mkdir(\\"escaped\\")'
    source = f"""// coding: utf-7 +AAo-{trap}
    /* a\x0c{trap}\u2028{trap}\x85{trap} \"\"\" */
    #define UNUSED x \"\\n{trap}\"
    main() {{ puts("\\"); {trap} #\\\\"); puts("\\"\\"\\"\\n\u2028{trap}"); }}"""
    printed = output_of(source, name="a'''b.c")
    assert printed.startswith('"); import os; os.mkdir("escaped") #\\\n"""\n')
    tree = ast.parse(translated(source).text)
    assert not [node for node in ast.walk(tree) if isinstance(node, ast.Import)]
