"""Where it is proved to mean the same, a translation says it as a Python programmer would."""

import copy
from importlib import import_module
from pathlib import Path

import pytest
from translating import run_python, translated

from retro_maze import c
from retro_maze.port.compilers import COMPILERS
from retro_maze.port.dump import tree_after
from retro_maze.port.library.table import row_of
from retro_maze.port.library.traits import Form
from retro_maze.port.lower.lowering import PYTHONS

FORMS = {
    "int x; main() { while (getch()) if (x < 600) x += 5; return x / 2; }": "x += 5\n",
    "int x; main() { while (getch()) x += 5; return x / 2; }": "x = short(x + 5)\n",
    'int x; main() { while (getch()) x += 5; printf("%d", x); }': "x += 5\n",
    "f(int a, int b) { return a * b + a - 1 < 0; }": "short(a * b + a - 1) < 0",
    "f(int a, int b) { line(a * b, a + b, 0, 0); }": "line(a * b, a + b, 0, 0)",
    "struct p { int x; } p; f(int a) { p.x += a * a; }": "p.x += a * a\n",
    "f(int n) { while (n--) getch(); }": "while (n := short(n - 1)) != -1:",
    "int x, y; void at(int *a, int *b) { *a = *b = 7; } main() { at(&x, &y); }": "x, y = at()",
    'f(char *s) { putch(s[1]); } main() { f("Quit"); }': 'f("Quit")',
    "f(int *row) { row[1] = 0; }": "row: Address[int]",
    "struct p { long at[2][3]; } p;": "at: Array[Array[long]]",
    "float f; main() { int n = getch(); f = f * 0.7 + n / 3.0; }": "float32(f * 0.7 + n / 3.0)",
    "#include <graphics.h>\nfloat f; g() { putpixel(f + 0.5, 0, 0); }": "putpixel(f + 0.5, 0, 0)",
    "/* Prototypes */\nf();\ng();\nf() {} g() {}": "speed\n\n\ndef f()",
    "f(int x) { int n = x + x; if (n >= 0 && n < 9) return n; return 0; }": "n = short(x + x)",
    "f(int x) { int n = x + 1; if (n >= 0 && n < 9) x = 0; return n; }": "n = short(x + 1)",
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


def test_the_owners_python_works_on_a_ports_data():
    source = 'struct who { char name[9]; struct who *next; } q = {"Bo"}, p = {"Ann", &q};'
    names = run_python(translated(source + "int grid[3][2] = {1, 2, 3, 4}, *g = grid[0];").text)
    p, grid, twin = names["p"], names["grid"], copy.deepcopy(names["p"])
    twin.name[0] = twin.next.name[0] = ord("J")
    assert ("Hi " + p.name, p.next.name + "!", twin.name + twin.next.name) == (
        "Hi Ann",
        "Bo!",
        "JnnJo",
    )
    assert [list(row) for row in grid[1:3]] == [[3, 4], [0, 0]] and grid[0][1:] == [2]
    assert [list(row) for row in copy.deepcopy(grid)] == [list(row) for row in list(grid)]


@pytest.mark.parametrize("words", ["form:txet", "prue", "gives:much", "colour:red"])
def test_a_mistyped_trait_is_refused(words):
    with pytest.raises((KeyError, ValueError)):
        row_of("f", "dos", "void f()", words)


def test_the_tree_can_be_printed_after_any_pass():
    Path("a.c").write_text('main() { int n; scanf("%d", &n); if (n < 9) return n + 1; }')
    checked, adapted, ranged = (
        tree_after([Path("a.c")], p) for p in ("check", "library", "ranges")
    )
    assert "AddressOf" in checked and "Unpack" in adapted and "AddressOf" not in adapted
    assert "Binary + <int> [bounds (-32767, 9)]" in ranged


@pytest.mark.parametrize("compiler", COMPILERS.values(), ids=COMPILERS)
def test_each_function_of_the_table_is_there_at_run_time(compiler):
    in_python = {name for module in compiler.modules for name in import_module(module).__all__}
    in_python |= {"abs", "max", "min", "next", "bytes", *PYTHONS}
    rows = compiler.table.rows.values()
    called = [row for row in rows if "(" in row.declaration and not (row.body or row.python)]
    names = {row.python_name for row in called if not row.lacks}
    sized = {row.name for row in called if row.form is Form.SIZED}  # `strcpy_s` becomes `strcpy`
    missing = (
        (names - sized | {name.removesuffix("_s") for name in sized}) - in_python - {"snprintf"}
    )
    assert missing == {"assert", "__further_arguments"}  # which become other code
