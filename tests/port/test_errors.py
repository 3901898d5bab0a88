"""What Turbo C stopped at, we stop at: at the same line, and with a cause that teaches."""

import pytest
from translating import messages_of, translated

START = "#include <stdio.h>\n#include <graphics.h>\nstruct p { int x; } at, *to; int n, a[2];\n"
IN_C = {
    "n = 1 n = 2;": "`;` is missing before `n`",
    "setcolour(1);": "`setcolour` is not declared; did you mean `setcolor`?",
    "n = Red;": "`Red` is not declared; did you mean `RED`?",
    "at.y = 1;": "`p` has no member `y`",
    "Int m;": "`Int` is not a type; did you mean `int`?",
    "p other;": "in C, this type is written `struct p`",
    "circle(1, 2);": "too few arguments: `circle` takes 3, not 2",
    "circle(1, 2, 3, 4);": "too many arguments: `circle` takes 3, not 4",
    'setcolor("red");': "argument 1 of `setcolor` must be `int`, not text",
    "outtext(5);": "argument 1 of `outtext` must be text",
    "initgraph(n, &n, 0);": "is an `&` missing?",
    "int m; char m;": "`m` is already declared, at line 5",
    "switch (n) { case 1: case 2 - 1: ; }": "this case is already there",
    "switch (n) { case n: ; }": "a `case` takes a constant",
    "again: goto agian;": "no label `agian`; did you mean `again`?",
    "x: x: ;": "the label `x` is already there",
    "to.x = 1;": "use `->` for `.`",
    "at->x = 1;": "use `.` for `->`",
    "a = 0;": "an array cannot be assigned to",
    "n + 1 = 2;": "only a variable can be assigned to",
    "if (n); n++; else n--;": "this `else` has no `if`",
    "break;": "this `break` is in no loop",
    "n = 2.5 % 2;": "for reals there is `fmod`",
    "n = 'abc';": "single quotes hold one character",
    "n = 09;": "a leading 0 makes it octal",
    'puts("a);': 'the closing " is missing',
    "puts(“a”);": "this is a curly quote",
    "n = 1；": "is a full-width sign: type `;`",
    "n = n – 1;": "this is a dash",
    "static int b[n];": "constant",
    "struct q one = {1, 2};": "`one` has no size: `q` is not defined",
    "void none;": "`none` has no size",
    "int b[];": "the array `b` needs a length",
}
CLASS = "class A { A(int); int x; public: A() {} virtual void f() {} };\n\n\n"
IN_CPP = {
    "A a; a.x = 1;": "`x` is private in `A`",
    "A a; a.f;": "`f` is a function: call it",
    "cin << 1;": "`<<` points the wrong way",
    "A a; cout << a;": "there is no `<<` for `A`",
    "const int k = 1; k = 2;": "`k` is const",
    "int *p = 5;": "must be `int *`, not `int`",
}


@pytest.mark.parametrize("statement", [*IN_C, *IN_CPP])
def test_a_mistake_gives_one_error_at_its_line(statement):
    name, start = ("t.c", START) if statement in IN_C else ("t.cpp", CLASS)
    (message,) = messages_of(f"{start}void main() {{\n{statement}\n}}", name)
    assert message.startswith(f"{name}:5:") and ": error: " in message
    assert (IN_C | IN_CPP)[statement] in message


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("void main() {\n int a = 1\n int b; }", "2:11: error: `;` is missing here"),
        ('\n#include "GONE.H"', "2:2: error: the header GONE.H is missing"),
        ("#include <grahpics.h>", "1:2: error: the header grahpics.h is missing; did you mean"),
        ("\n\n/* never", "3:1: error: this comment never ends"),
        ("#if 1\nint a;", "1:2: error: this #if has no #endif"),
        ("f() {\nint g() {}", "2:5: error: a `}` is missing before this function"),
        ("1. main()\n2. {\n3. }", "1:1: error: the lines are numbered"),
        ("class A { A() {} };\nclass B : A { B() {} };", "2:15: error: the constructor is private"),
        ("class A { A() {} };\nA a;", "2:3: error: the constructor is private"),
    ],
)
def test_an_error_outside_a_statement_names_its_cause(source, message):
    name = "t.cpp" if "class" in source else "t.c"
    assert messages_of(source, name)[0].startswith(f"{name}:{message}")


def test_a_message_shows_its_line_with_a_caret_under_wide_letters_too():
    (message,) = translated('main() { puts("出口"); nn = 1; }').diagnostics.messages()
    assert message.split("\n")[1:] == [
        '    1 | main() { puts("出口"); nn = 1; }',
        "      |                        ^",
    ]


def test_several_errors_come_in_one_run_and_each_once():
    source = "main() {\n a = 1;\n a = 2;\n if (b) c();\n a = b; }\nf() { int x y; }"
    assert [message.split(":")[1] for message in messages_of(source)] == ["2", "4", "6"]


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("if (to = 0) n++;", "did you mean `==`?"),
        ("n == 1;", "did you mean `=`?"),
        ("n = n++ + n++;", "C leaves open when `n` changes"),
        ('printf("%d", 70000);', "the format takes this `long` for another type"),
        ('scanf("%d", n);', "an `&` is missing"),
        ("int m; n = m;", "`m` may be read before it is set"),
        ("n = (int) &at;", "an address is used as a number"),
    ],
)
def test_what_is_doubtful_is_translated_with_a_warning(statement, cause):
    source = f"{START}void main() {{\n{statement}\n}}"
    assert translated(source).lines
    assert messages_of(source)[0].startswith("t.c:5:") and cause in messages_of(source)[0]


@pytest.mark.parametrize(
    "source",
    [
        'main() { circle(1, 2, 3); int late = 1; printf("%d", late); }',
        'main() { int c; do scanf("%d", &c); while (c); }',
    ],
)
def test_where_no_meaning_is_in_doubt_nothing_is_said(source):
    assert messages_of(source) == []


def test_a_function_of_two_headers_has_its_prototype_from_either():
    call = 'main() { float f = -2; printf("%d %f", abs(f), atof("1.5")); }'
    assert messages_of(f"#include <math.h>\n{call}") == []
    assert messages_of(f"#include <stdlib.h>\n{call}") == []
    assert "with no prototype" in messages_of(call)[0]
