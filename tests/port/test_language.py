"""Small programs, one for each thing that the recordings lack or that real programs tripped on."""

import re

import pytest
from translating import messages_of, output_of, run_python, translated

from retro_maze import bgi, c

C_CASES = {
    "a label before a brace": ('main() { goto end; puts("no"); end: }', ""),
    "not of a step": ('main() { int n = 0; if (!n--) printf("%d", -n++); }', "1"),
    "a pointer to nowhere": ('main() { char *s; strcpy(s, "abc"); s[0]++; puts(s); }', "bbc\n"),
    "a pointer that is only ever NULL": ('int *p; main() { printf("%d", p ? *p : 7); }', "7"),
    "a flag that is only ever cleared": (
        'main() { int on, n = 0; do if (++n == 3) on = 0; while (on); printf("%d", n); }',
        "3",
    ),
    "a result that is only passed on": (
        'main() { int d, m, n; sscanf("4", "%d", &n); detectgraph(&d, &m); initgraph(&d, &m, "");'
        'm = getmaxy(); closegraph(); printf("%d", m + n); }',
        "483",
    ),
    "a literal as a buffer": (
        'main() { char *s = ""; sprintf(s, "%d", 1234); puts(s); }',
        "1234\n",
    ),
    "a limit that a call changes": (
        "int n = 5; less() { n--; }"
        'main() { int i; for (i = 0; i < n; i++) { less(); printf("%d", i); } }',
        "012",
    ),
    "a global counter that another reads": (
        'int i; show() { printf("%d", i); } main() { for (i = 0; i < 3; i++); show(); }',
        "3",
    ),
    "a string that a pointer watches": (
        'main() { char s[9] = "a", *p = s; strcpy(s, "bc"); puts(p); }',
        "bc\n",
    ),
    "a struct that a pointer watches": (
        'struct p { int x; } a, b = {4}; main() { int *x = &a.x; a = b; printf("%d", *x); }',
        "4",
    ),
    "bytes of an int": ('main() { int n = 0x4142; printf("%c", ((char *) &n)[1]); }', "A"),
    "memory from a wrapper": (
        "void *get(int n) { return malloc(n); } struct p { int x, y; };"
        'main() { struct p *a = get(8); a[1].y = 7; printf("%d", a[1].y); }',
        "7",
    ),
    "a case inside a block": (
        'main() { switch (2) { case 1: { puts("a"); case 2: puts("b"); } puts("c"); } }',
        "b\nc\n",
    ),
    "further arguments": (
        "say(char *f, ...) { va_list a; char s[40]; va_start(a, f); vsprintf(s, f, a); puts(s); }"
        'main() { say("%d %s", 3, "up"); }',
        "3 up\n",
    ),
    "deep recursion": (
        'f(n) { return n ? f(n - 1) + 1 : 0; } main() { printf("%d", f(5000)); }',
        "5000",
    ),
    "a macro before its parts": (
        '#define B (A + 1)\n#define A 2\nmain() { printf("%d", B); }',
        "3",
    ),
    "a variable that scanf has read": (
        'main() { int n = 1; sscanf("-7", "%d", &n); printf("%d %d", n / 2, n * 9000 < 0); }',
        "-3 0",
    ),
    "an unsigned countdown": (
        "main() { unsigned u; int turns = 0;"
        'for (u = 2; u >= 0; u--) if (++turns == 5) break; printf("%d", turns); }',
        "5",
    ),
    "a shift by a long": (
        'main() { long by = 15; int one = 1; printf("%ld", (long) (one << by)); }',
        "-32768",
    ),
    "the types of constants": (
        'main() { printf("%d %d %d", -1 < 40000, -1 < 0x9C40, sizeof 40000); }',
        "1 0 4",
    ),
    "a struct whose array is pointed into": (
        "struct r { int a[2]; } one, other = {{5, 6}};"
        'main() { int *p = one.a; one = other; printf("%d", p[1]); }',
        "6",
    ),
    "a member after a bit field": (
        "struct b { unsigned low : 3; char c; unsigned high : 2; } b = {5, 7, 1};"
        'main() { char *p = (char *) &b; printf("%d %d%d%d", sizeof b, p[0], p[1], p[2]); }',
        "3 571",
    ),
    "calls that look like declarations": (
        "typedef int T; int cheer() { putchar(33); return 1; } int (*table[1])() = {cheer};"
        "main() { int i = 0, won = 1, T = 2; table[i](); won && cheer(); ~cheer(); T * cheer(); }",
        "!!!!",
    ),
    "a jump into a switch": (
        'main() { int n = 0; goto in; switch (n) { case 0: puts("a"); in: puts("b"); case 1:'
        'puts("c"); break; default: puts("d"); } }',
        "b\nc\n",
    ),
    "assembly that calls an interrupt": (
        'main() { int at; puts("a\\n"); printf("  ");'
        "asm mov ah, 3\n asm { xor bx, bx; int 10h; mov at, dx }\n"
        'printf("%x", at); }',
        "a\n\n  202",
    ),
    "a name that the translation needs": (
        'int array[2], box, copy; main() { int *p = &box; *p = 3; printf("%d", box + array[1]); }',
        "3",
    ),
}
CPP_CASES = {
    "a copy constructor": (
        "struct A { int n; A() { n = 1; } A(A &o) { n = o.n + 1; } };"
        "void f(A a) { cout << a.n; } void main() { A a; A b = a; f(b); }",
        "3",
    ),
    "an array of pointers": (
        "void main() { int **p = new int *[2]; p[1] = new int(4); cout << *p[1]; }",
        "4",
    ),
    "a friend that prints": (
        "struct P { int x; friend ostream &operator<<(ostream &o, P &p) { return o << p.x; } };"
        'void main() { P p; p.x = 5; cout << p << "!"; }',
        "5!",
    ),
    "an overload of the library's": (
        "struct P { int x; }; int abs(P p) { return 9; }"
        "void main() { P p; cout << abs(p) << abs(-2); }",
        "92",
    ),
    "pointers to members": (
        "struct A { int x, y; void f(int n) { cout << x + n; } };"
        "void main() { A a, *p = &a; int A::*m = &A::x; void (A::*g)(int) = &A::f;"
        "a.*m = 3; (p->*g)(2); cout << p->*m; }",
        "53",
    ),
    "the destructor of a temporary": (
        "struct A { int n; A(int m) { n = m; } ~A() { cout << n; } };"
        "void main() { cout << A(1).n + 1; cout << 3; }",
        "213",
    ),
    "a variable named as its class": (
        "class a { public: int n; }; void main() { a a; a.n = 2; cout << a.n; }",
        "2",
    ),
}


@pytest.mark.parametrize("name", [*C_CASES, *CPP_CASES])
def test_it_prints_what_turbo_c_would(name):
    source, printed = (C_CASES | CPP_CASES)[name]
    assert output_of(source, "t.c" if name in C_CASES else "t.cpp") == printed


@pytest.mark.parametrize("encoding", ["gbk", "utf-8", "utf-8-sig"])
def test_chinese_comments_stay_and_chinese_strings_show(encoding):
    source = (
        '/* 走出迷宫 */\r\nmain()\t{ char s[9] = "出口"; s[4] = 33; puts(s); }\r\n\x1aleft over'
    )
    assert "# 走出迷宫\n" in translated(source.encode(encoding)).text
    assert output_of(source.encode(encoding)) == "出口!\n"


def test_in_a_chinese_program_a_sign_takes_two_cells():
    assert output_of('main() { puts("墙■|"); putch(254); }'.encode("gbk")) == "墙■|\n"
    assert bgi.gettext(3, 1, 5, 1)[::2] == b"\xa1\xf6|" and bgi.gettext(1, 2, 1, 2)[0] == 254


def test_box_drawing_that_looks_chinese_is_read_by_the_flag():
    assert output_of('main() { puts("╔════╗"); }'.encode("cp437"), encoding="cp437") == "╔════╗\n"


@pytest.mark.parametrize(
    ("source", "ticks"),
    [
        ("main() { int i, j; for (i = 0; i < 1000; i++) for (j = 0; j < 9000; j++); }", 22),
        ("int t; void interrupt h() { t++; } main() { setvect(0x1c, h); while (t < 9); }", 9),
        ("main() { long t = clock(); while (clock() - t < 500); }", 500),
    ],
)
def test_a_loop_that_only_spins_waits(source, ticks):
    start = bgi.clock()
    output_of(source, keys="a")
    assert ticks <= bgi.clock() - start < ticks + 30


@pytest.mark.parametrize(
    ("statement", "advice"),
    [
        ("asm rep stosb\n", "inline assembly"),
        ('spawnl(0, "a.exe");', "another program"),
        ('installuserdriver("SVGA256", 0);', "SVGA and VESA"),
    ],
)
def test_what_we_lack_is_named_and_raises_only_when_reached(statement, advice):
    source = f'\nmain() {{ puts("a"); if (getch() == 121) {statement} }}'
    text, (message,) = translated(source).text, messages_of(source)
    assert re.match(rf"t.c:2:\d+: warning: .*{advice}", message)
    bgi.feed_keys("n y")
    run_python(text)
    with pytest.raises(NotImplementedError, match=f"t.c:2: .*{advice}"):
        run_python(text)


def test_a_stray_index_warns_with_its_line_and_goes_on():
    source = 'int a[2] = {5, 6}; main() { int i = -1; a[i] = 9; printf("%d %d", a[i], a[1]); }'
    with pytest.warns(c.StrayIndexWarning) as caught:
        assert output_of(source) == "9 6"
    assert {warning.filename for warning in caught} == {"port.py"}


@pytest.mark.parametrize(
    ("name", "flag", "value"), [("t.c", None, 46), ("t.cpp", None, 1), ("t.c", "scaled", 1)]
)
def test_random_is_that_of_the_compiler(name, flag, value):
    assert output_of('main() { printf("%d", random(100)); }', name, random=flag) == str(value)


def test_a_float_has_32_bits():
    source = 'main() { float f; int n = 0; for (f = 0; f < 1; f += 0.1) n++; printf("%d", n); }'
    assert (output_of(source), output_of(source, is_exact=False)) == ("10", "11")


@pytest.mark.filterwarnings("ignore::retro_maze.c.StrayIndexWarning")
def test_what_overflows_a_variable_or_a_block_is_read_back_and_harms_no_other():
    source = """char name[4], next[4] = "abc";
    main() { int *p = malloc(2), i; strcpy(name, "Alexander");
        for (i = 0; i < 9; i++) p[i] = i * i;
        printf("%s %s %d %d", name, next, p[8], p[30]); }"""
    assert output_of(source) == "Alexander abc 64 0"


def test_the_segment_and_stack_registers_keep_what_is_put_in_them():
    source = (
        'main() { unsigned old = _SS; _SP = -2; _ES = _DS + 3; printf("%u %u", _SP, _ES - old); }'
    )
    assert output_of(source) == "65534 3"


def test_a_long_fall_through_is_entered_at_any_case():
    labels = [f"case {n}" for n in range(12)]
    labels[5] = "default"
    body = "".join(f'{label}: printf("%x", {n}); ' for n, label in enumerate(labels))
    source = f"""main() {{ int n; for (n = 13; n >= 0; n -= 2) {{
        switch (n) {{ case 13: break; {body} }} printf("."); }} }}"""
    assert output_of(source) == ".b.9ab.789ab.56789ab.3456789ab.123456789ab."
