"""Where it is proved to mean the same, a translation says it as a Python programmer would."""

import pytest
from translating import run_python, translated

from retro_maze import bgi, c
from retro_maze.port.library.table import ROWS

FORMS = {
    "int x; main() { while (getch()) if (x < 600) x += 5; return x / 2; }": "x += 5\n",
    "int x; main() { while (getch()) x += 5; return x / 2; }": "x = short(x + 5)\n",
    'int x; main() { while (getch()) x += 5; printf("%d", x); }': "x += 5\n",
    "f(int a, int b) { return a * b + a - 1 < 0; }": "short(a * b + a - 1) < 0",
    "f(int a, int b) { line(a * b, a + b, 0, 0); }": "line(a * b, a + b, 0, 0)",
    "struct p { int x; } p; f(int a) { p.x += a * a; }": "p.x += a * a\n",
    "f(int x) { int n = x + 1; if (n >= 0 && n < 9) return n; return 0; }": "n = x + 1",
    "f(int x) { int n = x + x; if (n >= 0 && n < 9) return n; return 0; }": "n = short(x + x)",
    "f(int x) { int n = x + 1; if (n >= 0 && n < 9) x = 0; return n; }": "n = short(x + 1)",
    "int a[2][3]; f(int x) { a[0][x] = 1; return a[1][0] + a[0][1]; }": "checked(a)[0][x] = 1",
    "f(int k) { int i, n = 0; for (i = 0; i < 9; i++) n++; return n / 2; }": "n // 2",
    "f(int k) { return k == 3 || k == 5 || k == 8; }": "k in (3, 5, 8)",
    "struct p { int x; } q; f(struct p *p) { p->x++; } main() { f(&q); }": "def f(p: p) ->",
    "f(int a, int b) { return a >> 15 - b & 1; }": "(15 - b)",
    "main() { switch (getch()) { case 1: puts(0); case 2: ; } }": "key = getch()",
    'main() { char s[9]; sprintf(s, "%d", 1); puts(s); }': 's = sprintf("%d", 1)',
    "int a[9]; main() { int i; for (i = 0; i < 9; i++) a[i] = i; }": "a = [0] * 9",
    'char *why[] = {"a", "b"}; main() { puts(why[getch() & 1]); }': 'why = ["a", "b"]',
}


@pytest.mark.parametrize("source", FORMS, ids=FORMS.values())
def test_the_plain_form_is_taken(source):
    assert FORMS[source] in translated(source).text


def test_a_char_array_is_text_to_its_owners_python():
    name = run_python(translated('char name[9] = "Ann Lex"; main() { name[6] = 101; }').text)[
        "name"
    ]
    assert isinstance(name, c.Array) and name == "Ann Lee" and name != "Ann"
    assert "Lee" in name and f"{name:9}|" == "Ann Lee  |"


def test_each_function_of_the_table_is_there_at_run_time():
    in_python = {*bgi.__all__, *c.__all__, "abs", "max", "min", "next", "bytes"}
    called = [row for row in ROWS.values() if "(" in row.declaration and not row.body]
    missing = {row.python_name for row in called if "lacks" not in row.traits} - in_python
    assert missing == {"assert", "__further_arguments"}  # which become other code
