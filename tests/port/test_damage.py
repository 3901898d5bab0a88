"""Whatever the source, the answer is a translation or a clear error."""

import ast
import random
import re

import pytest
from helpers import DATA
from translating import output_of, translated

from retro_maze.port.errors import SourceError

PROGRAMS = sorted((DATA / "programs").glob("*.c*"))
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
    for _ in range(5):
        try:
            text = translated(damaged(program.read_bytes(), chance), program.name).text
        except SourceError as error:
            assert re.match(rf"{program.name}:\d+: \S", str(error))
        else:
            assert ast.parse(text).body


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("void main() {\n int a = 1\n int b; }", "t.c:2: ';' is missing after '1'"),
        ('\n#include "GONE.H"', "t.c:2: the header GONE.H is missing"),
        ("void main() {\n f(1;\n}", r"t.c:3: the \( of line 2 is not closed"),
        ("void main() { goto x; }", "t.c:1: this function has no label x"),
        ("\n\n/* never", "t.c:3: this comment never ends"),
        ("#if 1\nint a;", "t.c:1: this #if has no #endif"),
        ('#include "t.c"', "include each other more than 30 deep"),
        ("int a = " + "(" * 101 + "1" + ")" * 101 + ";", "brackets nest more than 100 deep"),
        ("int a = 1" + "+1" * 1100 + ";", "nests more than 1000 deep"),
        (" " * 2_000_001, "larger than the limit"),
        ("int a[30000][30000];", "an array may take"),
        ("main() {" + "while (getch()) " * 25 + "puts(0);}", "Python cannot hold this program"),
        (
            "".join(f"#define M{n} M{n + 1} M{n + 1} M{n + 1} M{n + 1}\n" for n in range(40))
            + "M0",
            "t.c:41: macros and headers grow past",
        ),
    ],
    ids=lambda value: value[:24],
)
def test_an_error_names_its_line_and_cause(source, message):
    with pytest.raises(SourceError, match=message):
        translated(source)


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
