"""What large programs need: forgiving pointers, projects, macros, modes and their own pace."""

import warnings
from pathlib import Path

import pytest
from PIL import Image
from translating import messages_of, output_of, translated

from retro_maze import bgi
from retro_maze.bgi.machine import machine
from retro_maze.cli import main
from retro_maze.port.passes import OPTIONAL

NODE = "#include <stdlib.h>\n#include <stdio.h>\nstruct node { int n; struct node *next; };\n"


def warned(source, name="t.c", **options):
    """The output, and each warning's first words with its line of the Python."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        output = output_of(source, name, **options)
    lines = Path("port.py").read_text().splitlines()
    return output, [(str(w.message).partition(":")[0], lines[w.lineno - 1].strip()) for w in caught]


def test_a_null_pointer_leads_to_spare_memory_with_one_warning():
    source = (
        NODE
        + """main() { struct node *p = 0; int i; for (i = 0; i < 3; i++) p->n += 2;
        printf("%d %d", p->n, p->next->next == NULL); }"""
    )
    output, found = warned(source)
    assert output == "6 1" and len(found) == 2
    assert found[0] == ("a null pointer is followed", "p.n += 2")


def test_a_struct_can_be_stored_through_a_null_pointer():
    source = """struct point { int x, y; } *all = 0, one = {1, 2};
        main() { all[3] = one; one.y = 5; printf("%d", all ? 0 : all[3].y); }"""
    output, found = warned(source)
    assert output == "2" and found[0] == ("a null pointer is followed", "all[3] = one")


def test_a_size_that_dos_could_not_give_is_named_but_today_has_memory():
    source = '#include <stdlib.h>\nmain() { printf("%d", calloc(1000, 1000) != 0); }'
    assert output_of(source) == "0" and "`calloc` gives a null pointer" in messages_of(source)[0]
    assert output_of(source.replace("main", "int main"), compiler="mingw") == "1"


def test_a_size_with_an_effect_is_still_worked_out():
    assert output_of('main() { int n = 0; malloc((n++, 0)); printf("%d", n); }') == "1"


def test_closing_a_file_that_never_opened_leaves_nothing_for_the_next():
    source = """#include <stdio.h>
        main() { FILE *f; fclose(fopen("none", "r")); f = fopen("new", "w+"); getc(f); }"""
    assert warned(source) == ("", [])


@pytest.mark.parametrize("compiler", ["turbo", "mingw"])
@pytest.mark.parametrize(("type", "first"), [("struct node", "&one"), ("FILE", "stdout")])
def test_a_further_argument_is_the_null_of_its_type(compiler, type, first):
    source = f"""#include <stdarg.h>
        struct node one; void show(int n, ...) {{ va_list rest; va_start(rest, n);
        while (n--) {{ {type} *p = va_arg(rest, {type} *); printf("%d", p == NULL); }} }}
        int main() {{ show(2, {first}, NULL); }}"""
    assert output_of(NODE + source, compiler=compiler) == "01"


def test_a_vector_must_be_set_to_a_function():
    source = "#include <dos.h>\nmain() { _AX = 0x251C; _DX = 7; geninterrupt(0x21); }"
    with pytest.raises(bgi.UnsupportedInterruptError, match="DS:DX"):
        output_of(source)


def test_a_member_of_null_may_have_a_name_that_the_librarys_arrays_have_too():
    source = """struct list { int length; char name[4]; } *p = 0;
        main() { p->length = 3; strcpy(p->name, "a"); p->name[1] = 0; printf("%d", p->length); }"""
    assert warned(source)[0] == "3" and " Array," in Path("port.py").read_text()


@pytest.mark.parametrize("start", ["int *n = 0; main() {", "main() { int *n = NULL;"])
def test_a_pointer_to_numbers_that_is_only_ever_null_has_memory_of_its_own(start):
    source = "void add(int *n) { *n += 2; }" + start + 'add(n); add(n); printf("%d", *n); }'
    assert output_of(source) == "4" and "`n` is never given anything" in messages_of(source)[0]
    assert not messages_of(source, compiler="mingw")


@pytest.mark.parametrize("use", ["if (n) *n = 1;", "show(n);"])
def test_a_null_that_is_tested_or_only_passed_on_stays_null(use):
    source = "void show(int *n) { if (n) *n = 1; } main() { int *n = 0; " + use + "}"
    assert not messages_of(source)


def test_a_method_on_null_is_that_of_the_pointers_class():
    source = "struct A { f() { return 1; } } *a = 0; struct B { f() { return 2; } } *b = 0, c;"
    assert output_of(source + 'main() { printf("%d", 10 * a->f() + b->f()); }', "t.cpp") == "12"
    assert "c.f()" in translated(source + "main() { return c.f(); }", "t.cpp").text


def test_the_class_is_named_only_where_null_could_not_find_its_method():
    source = """struct A { f() { return 1; } operator+(int n) { return n; } };
        struct B { f() { return 2; } g() { return f(); } operator+(int n) { return -n; } } *b = 0;
        main() { b = new B; return b->f() + b->g() + (*b + 3); }"""
    text = translated(source, "t.cpp").text
    assert "self.f()" in text and all(call in text for call in ("B.f(b)", "b.g()", "b + 3"))
    modern = source.replace(" f() {", " int f() {").replace(" g() {", " int g() {")
    assert "b.f()" in translated(modern, "t.cpp", compiler="mingw").text


def test_an_unset_pointer_to_a_struct_is_null():
    body = "struct node a, *p; if (n > 5) p = &a; p[1].n = 4;"
    assert "here it is 0" in str(messages_of(NODE + "main(int n) {" + body + "}"))


def test_a_folder_that_is_missing_or_read_to_its_end_sets_errno():
    body = """DIR *d = opendir("none"); printf("%d ", errno); errno = 0; d = opendir("C:\\\\");
        while ((e = readdir(d)) != 0) printf("%d ", e->d_name[0] == '.'); printf("%d", errno);"""
    Path("drive-C").mkdir()
    Path("drive-C/A").touch()
    start = "#include <dirent.h>\n#include <errno.h>\nstruct dirent *e; main() {"
    first, *dots, last = output_of(start + body + "}").split()
    assert (first, set(dots), last) == ("2", {"0"}, "2")


def test_a_member_of_null_that_two_classes_have_in_two_sorts_is_a_fault_and_no_guess():
    source = "struct A { int m; } *a = 0; struct B { char m[3]; } *b = 0;"
    with pytest.raises(NotImplementedError, match="null pointer"):
        output_of(source + "main() { return b->m[1] + a->m; }")


def test_a_comparison_that_is_stored_in_a_pointer_by_mistake_gives_null():
    body = 'struct node *p; if (p = malloc(6) == NULL) return; p->n = 7; printf("%d", p->n);'
    assert warned(NODE + "main() {" + body + "}")[0] == "7"


@pytest.mark.parametrize(
    ("call", "shown"),
    [('strcpy(p, "ab")', "ab"), ('*b = 0, memset(p, 0, 9), strcat(p, "x"), strcat(p, "y")', "xy"),
     ('memcpy(p, "cd", 3)', "cd")],
)  # fmt: skip
def test_the_library_follows_a_null_pointer_to_spare_memory(call, shown):
    start = "char *f(int n) { return n ? malloc(9) : 0; } main() { char b[9], *p = f(0);\n"
    output, found = warned(NODE + start + call + ';\nstrcpy(b, p);\nprintf("%s", b); }')
    assert output == shown and {said for said, _ in found} == {"a null pointer is followed"}
    assert found[-1][1] in ("b = text(p)", "strcpy(b, p)")


def test_a_pointer_that_is_set_on_one_way_only_has_memory_on_the_other():
    source = 'main(int n) { int a[2], *p; if (n > 5) p = a; p[1] = 4; printf("%d", p[1]); }'
    assert output_of(source) == "4" and "has memory of its own" in str(messages_of(source))


def test_a_number_that_points_into_dos_finds_spare_memory():
    body = 'poke(0x2000, 16, 513); printf("%d %d", peekb(0x2001, 1), peek(0x3000, 0));'
    output, found = warned("main() {" + body + "}")
    assert output == "2 0" and found[0][0] == "a pointer leads into DOS's memory"


def test_a_manipulator_can_be_called_with_its_stream():
    body = 'int n; istrstream in(" 1f"); hex(in) >> n; endl(cout << n); flush(cout);'
    assert output_of("#include <strstrea.h>\nmain() {" + body + "}", "t.cpp") == "31\n"


def test_a_program_can_type_a_key_for_itself():
    body = "union REGS r; r.x.ax = 0x5FF; r.x.cx = 0x1E61; int86(0x16, &r, &r);"
    assert output_of("main() {" + body + 'printf("%x %d", bioskey(0), r.h.al); }') == "1e61 0"


JUMPS = "#include <setjmp.h>\njmp_buf b; struct T { ~T() {} };\n"


def test_what_was_stored_before_a_longjmp_stays():
    source = """void fill(int *p, int n) { *p = 5; if (n) longjmp(b, 1); }
        main() { int i = 0, got = 0; if (setjmp(b)) { printf("%d %d", i, got); return 0; }
        for (i = 0; i < 9; i++) { got = 0; fill(&got, i == 3); } }"""
    assert output_of(JUMPS + "#include <stdio.h>\n" + source, "t.cpp") == "3 5"


@pytest.mark.parametrize(
    "body",
    ["T t; setjmp(b);", "do {} while (setjmp(b));", "for (int i = 0; setjmp(b);) {}",
     "for (;; setjmp(b)) {}", "int a[2] = {}; for (int n : a) setjmp(b);"],
)  # fmt: skip
def test_a_setjmp_that_cannot_be_come_back_to_is_refused(body):
    assert "cannot come back" in str(messages_of(JUMPS + "main() {" + body + "}", "t.cpp"))


@pytest.mark.parametrize("first", ["", "f();"])
def test_a_longjmp_needs_a_setjmp_that_is_under_way(first):
    source = JUMPS + "void f() { setjmp(b); } main() {" + first + "longjmp(b, 1); }"
    with pytest.raises(RuntimeError, match="has not yet returned"):
        output_of(source, "t.cpp")


@pytest.mark.parametrize(
    ("body", "cause", "line"),
    [
        ("struct node a; a.next = 0; n = a.n;", "never set", "n = a.n"),
        ("int a[3]; a[0] = 1; n = a[0]; n = a[1];", "never set", "n = a[1]"),
        ("int m; n = m < 2;", "never set", "n = m < 2"),
        ("int m; n = m & 2;", "never set", "n = m & 2"),
        ("char s[4]; s[0] = 'a'; puts(s);", "never set", "puts(s)"),
        ("struct node *p = malloc(sizeof *p); n = p->n;", "never set", "n = p.n"),
        ("struct node *p = calloc(1, sizeof *p); n = p->n; free(p); p = p->next;", "freed", "p = p.next"),  # noqa: E501
        ("int *p = calloc(2, 2); free(p); n = p[1];", "freed", "n = p[1]"),
    ],
)  # fmt: skip
def test_the_literal_form_names_the_line_that_reads_unset_or_freed_memory(body, cause, line):
    source = NODE + "int n; main() { " + body + " }"
    ((said, at),) = warned(source, without=OPTIONAL)[1]
    assert cause in said and at == line
    assert warned(source)[1] == []


def test_copying_a_struct_or_filling_an_array_is_no_read_of_unset_memory():
    body = (
        'struct node a, b; char s[4]; a.n = 1; b = a; sprintf(s, "ab"); printf("%d", b.n + s[1]);'
    )
    assert warned(NODE + "main() {" + body + "}", without=OPTIONAL) == ("99", [])


def test_typing_into_unset_memory_is_no_read_of_it():
    body = """node a; int b[2], *c = new int; cin >> a.n >> b[1] >> *c; scanf("%d", &b[0]);
        cout << a.n + b[0] + b[1] + *c;"""
    source = "#include <iostream.h>\n" + NODE + "main() {" + body + "}"
    keys = "1 Space 2 Space 3 Enter 4 Enter"
    assert warned(source, "t.cpp", keys=keys, without=OPTIONAL) == ("10", [])


@pytest.mark.parametrize("read", ["fread(b, 2, 1, f)", "fgets(b, 9, f)", "getc(f)"])
def test_a_read_of_a_file_that_was_not_opened_is_named(read):
    _, found = warned(NODE + 'char b[9]; main() { FILE *f = fopen("no", "r"); ' + read + "; }")
    assert [cause for cause, _ in found] == ["this file could not be opened"]


def test_null_has_a_member_that_is_whole_in_one_struct_and_real_in_another():
    source = """struct a { int x; }; struct b { float x; } *p;
    main() { p->x = 1.5; printf("%g", p->x); }"""
    assert warned(source)[0] == "1.5"


def test_an_unset_pointer_to_a_struct_of_the_library_gets_memory():
    source = '#include <graphics.h>\nmain() { struct viewporttype *v; getviewsettings(v); printf("%d", v->clip); }'  # noqa: E501
    assert output_of(source) == "0" and "memory of its own" in messages_of(source)[0]


@pytest.mark.parametrize(
    ("method", "call", "said"),
    [
        ("void f() { while (no); }", "", "warning: `f` has mistakes"),
        ("void f() { while (no); }", "s.f();", "error: `no` is not declared"),
        ("void f() { no; }", "", "error: `no` is not declared"),
        ("virtual void f() { while (no); }", "", "error: `no` is not declared"),
        ("S() { while (no); }", "", "error: `no` is not declared"),
        ("~S() { while (no); }", "", "error: `no` is not declared"),
    ],
)
def test_only_an_uncalled_method_with_a_loop_may_have_mistakes(method, call, said):
    assert said in messages_of(f"struct S {{ {method} }} s; main() {{ {call} }}", "t.cpp")[0]


def test_a_method_with_no_loop_does_not_see_a_later_global():
    source = "struct S { int f() { return late; } } s; int late; main() { s.f(); }"
    assert "error: `late`" in messages_of(source, "t.cpp")[0]


def test_what_is_typed_for_a_missing_ampersand_is_lost_and_the_program_goes_on():
    source = 'main() { int a = 1, b; scanf("%d%d", a, &b); printf("%d %d", a, b); }'
    assert output_of(source, keys="5 Space 6 Enter") == "1 6"
    assert "an `&` is missing" in messages_of(source)[0]


def test_the_far_twins_of_string_h_are_known():
    source = """#include <string.h>
    main() { char b[9]; _fmemset(b, 0, 9); _fstrncat(b, "abc", 2); printf("%d", _fstrcmp(b, "aa")); }"""  # noqa: E501
    assert output_of(source) == "1"


def test_a_program_goes_on_without_letters_of_its_own():
    output, found = warned('#include <dos.h>\nmain() { _AX = 0x1100; __int__(16); puts("on"); }')
    assert output == "on\n" and "its own letters" in found[0][0]


def test_only_a_member_that_is_read_and_that_no_constructor_sets_gets_a_warning():
    source = """struct D { int set, late, forgotten, unread; D() { set = 1; init(); }
        void init() { late = 2; } int sum() { return set + late + forgotten; } };"""
    (message,) = messages_of(source + "main() { D d; return d.sum(); }", "t.cpp")
    assert "no constructor sets `forgotten`" in message
    assert messages_of(source + "D d; main() { return d.sum(); }", "t.cpp") == []


def test_a_macro_is_defined_by_a_flag_and_borlands_is_named(capsys):
    source = '#ifdef __BORLANDC__\nmain() { printf("%d", SIDE + ON); }\n#else\nwrong wrong;\n#endif'
    assert "give -D__BORLANDC__" in messages_of(source)[0]
    assert main(["run", "t.c", "-D__BORLANDC__", "-D", "SIDE=2*20", "-DON"]) == 0
    assert capsys.readouterr() == ("41", "")
    assert main(["run", "t.c", "-D", "A B"]) == 2


@pytest.mark.parametrize(
    "line", ["#pragma option -p", "#pragma option -ms", "struct s { char near *p; };"]
)
def test_what_is_not_followed_gets_a_warning(line):
    assert messages_of(line + "\nmain() {}")[0].startswith("t.c:1:")


def test_sources_share_a_struct_and_keep_their_static_functions(capsys):
    Path("p.h").write_text("int fare(struct p a); struct p { int n; };")
    Path("a.c").write_text("""#include "p.h"\nint fare(struct p a) { return a.n; }
        main() { struct p a = {6}; printf("%d %d", fare(a), half(a)); }""")
    Path("b.c").write_text("""#include "p.h"\nstatic int fare(struct p a) { return a.n / 2; }
        half(struct p a) { return fare(a); }""")
    assert main(["run", "a.c", "b.c"]) == 0 and capsys.readouterr().out == "6 3"


@pytest.fixture
def project():
    for folder in "game/SRC", "game/DATA", "elsewhere":
        Path(folder).mkdir(parents=True)
    Path("game/DATA/BEST.TXT").write_text("42"), Path("SECRET.TXT").write_text("7")
    Path("game/SRC/main.c").write_text(r"""#include <stdio.h>
        int number(char *name) { int n = -1; FILE *f = fopen(name, "r"); if (f) fscanf(f, "%d", &n);
            return n; }
        main() { int best = number("..\\data\\best.txt");
            printf("%d %d ", best, number("..\\..\\SECRET.TXT"));
            fprintf(fopen("..\\DATA\\BEST.TXT", "w"), "%d", best + 1); }""")


def test_paths_reach_all_of_a_named_project_and_nothing_outside_it(project, capsys, monkeypatch):
    monkeypatch.chdir("game/SRC")
    assert main(["run", "main.c"]) == 0 and capsys.readouterr().out == "-1 -1 "
    monkeypatch.chdir("../../elsewhere")
    assert main(["run", "../game"]) == 0 and main(["port", "../game", "-o../g.py", "--run"]) == 0
    assert capsys.readouterr().out == "42 -1 43 -1 " and list(Path().iterdir()) == []
    assert Path("../game/DATA/BEST.TXT").read_text() == "44"


@pytest.mark.parametrize("ax", [0x4F02, 0x5C])
def test_svga_is_refused_by_name_at_its_line(ax, capsys):
    Path("t.c").write_text(f"#include <dos.h>\nmain() {{\n_AX = {ax};\ngeninterrupt(16); }}")
    assert main(["run", "t.c"]) == 1
    assert "t.c:4: error" in (said := capsys.readouterr().err) and "SVGA and VESA" in said


def test_a_screenshot_of_mode_13h_has_its_size_and_its_colours():
    Path("t.c").write_text("""#include <dos.h>\nmain() { _AX = 0x13; geninterrupt(16);
        pokeb(0xA000, 199 * 320 + 319, 200); pokeb(0xA000, 0, 40);
        outp(0x3C8, 200); outp(0x3C9, 63); outp(0x3C9, 0); outp(0x3C9, 32); }""")
    assert main(["run", "t.c", "--screenshot", "s.png"]) == 0
    picture = Image.open("s.png").convert("RGB")
    assert picture.size == (320, 200) and picture.getpixel((319, 199)) == (255, 0, 130)
    assert picture.getpixel((0, 0)) == (255, 0, 0)
    shown = machine.picture()
    assert (shown.width, shown.height, shown.pixels[-3:]) == (640, 480, bytes([0, 200, 200]))


def test_the_cgas_colours_are_those_that_were_recorded():
    bgi.initgraph(bgi.CGA, bgi.CGAC2)
    bgi.setbkcolor(bgi.LIGHTRED), bgi.setpalette(1, 6)
    assert bgi.snapshot().palette[:4] == ((63, 21, 21), (0, 42, 0), (42, 0, 0), (42, 21, 0))
    r = bgi.REGS()
    r.h.ah, r.x.bx = 11, 0x101
    bgi.int86(0x10, r, r)
    assert bgi.snapshot().palette[:2] == ((63, 21, 21), (0, 42, 42))
    bgi.outportb(0x3D9, 0x11)
    assert bgi.snapshot().palette[:2] == ((0, 0, 42), (21, 63, 21))


@pytest.mark.parametrize(
    ("loop", "instructions"),  # as DOSBox counted them for a turn
    [
        ("for (j = 0; j < 10000; j++) k = 0;", 4.0),
        ("for (j = 0; j < 10000; j++) k++;", 4.0),
        ("for (j = 0; j < 10000; j++) g = j;", 4.0),
        ("for (j = 0; j < 10000; j++) k = (i * j + 3) / 7;", 9.9),
        ("for (j = 0; j < 10000; j++) l = l * j;", 24.9),
        ("for (j = 0; j < 10000; j++) f = j * 1.5;", 11.0),
        ("for (j = 0; j < 10000; j++) f = sqrt(j);", 29.3),
        ("{ j = 10000; while (j--); }", 4.0),
        ("for (f = 0; f < 10000; f++);", 18.3),
    ],
)
def test_a_loop_that_only_passes_time_is_charged_what_it_cost(loop, instructions, monkeypatch):
    spent = []
    monkeypatch.setattr("retro_maze.bgi.pace.spend", spent.append)
    start = "#include <math.h>\nint g; main() { int i, j, k = 1; long l = 1; float f;"
    output_of(start + f"for (i = 0; i < 2; i++) {loop} }}")
    assert 1 / 1.5 <= sum(spent) / 20000 / 0.05 / instructions <= 1.5


def test_a_loop_whose_result_is_read_is_no_pause():
    source = 'int g; main() { int j, k = 0; for (j = 0; j < 9; j++) k += j; for (j = 0; j < 5; j++) g = j; printf("%d %d", k, g); }'  # noqa: E501
    assert output_of(source) == "36 4" and "spin" not in translated(source).text


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("template <class T> T f(T a, T b) { return a; } main() { f(1, 2.0); }", "fit (int, double)"),  # noqa: E501
        ("template <class T> struct B { T t; }; B<int, int> b;", "takes 1 arguments"),
        ("template <class T> struct B { B<B<T> > b; }; B<int> b;", "more than"),
        ("template <class T> void f(T a) { f(&a); } main() { f(1); }", "more than 200 ways"),
        ("struct S { template <class T> void f(T t) {} };", "write this one out"),
    ],
)  # fmt: skip
def test_a_template_that_cannot_be_made_says_why(source, cause):
    assert cause in messages_of(source, "t.cpp")[0]


def test_interrupt_8_beats_as_fast_as_port_40_says_and_passes_ticks_on():
    source = """#include <dos.h>
    int beats, ticks; void interrupt (*old)();
    void interrupt tick() { ticks++; }
    void interrupt beat() { asm cli; if (++beats % 4 == 0) old(); asm { mov al, 20h; out 20h, al; sti } }
    main() { old = getvect(8); setvect(0x1C, tick); setvect(8, beat);
        asm { mov al, 00110110b; out 43h, al; xor al, al; out 40h, al; or al, 40h; out 40h, al }
        delay(1000); setvect(8, old); printf("%d %d", beats, ticks); }"""  # noqa: E501
    beats, ticks = map(int, output_of(source).split())
    assert 70 <= beats <= 73 and ticks == beats // 4


def test_each_constream_has_its_own_shape_of_cursor():
    start = '#include <constrea.h>\nmain() { constream a, b; a << setcrsrtype(_NOCURSOR); b << "b";'
    for last, shape in ("", bgi._NORMALCURSOR), ('a << "a";', bgi._NOCURSOR):
        machine.power_on()
        output_of(start + last + "}", "t.cpp")
        assert machine.text.cursor_type == shape


def test_a_manipulator_of_the_programs_own_may_be_named_like_one_of_constream():
    source = 'ostream &delline(ostream &to) { return to << "own"; } main() { cout << delline; }'
    assert output_of("#include <iostream.h>\n" + source, "t.cpp") == "own"


@pytest.mark.parametrize(
    "body, cause",
    [
        ("long a[2], *p = a; (int) *p++ = 1;", "put this address into a variable first"),
        ("long n = 1; (unsigned) (n >> 16) = 1;", "only a variable can be assigned to"),
        ('cout << 1 < "a";', "did you mean `<<` or `>>`?"),
    ],
)
def test_a_slip_in_a_cast_or_a_chain_is_named(body, cause):
    assert cause in messages_of("#include <iostream.h>\nmain() {" + body + "}", "t.cpp")[0]


def test_a_stepped_part_gives_its_old_value_when_it_wraps():
    source = 'main() { int n = 0x12FF; printf("%d ", ((unsigned char) n)++); printf("%x", n); }'
    assert output_of(source) == "255 1200"


def test_a_cast_of_the_same_size_is_the_whole_variable():
    assert "n = 5\n" in translated("int n; main() { (unsigned) n = 5; return n; }").text


def test_a_program_cannot_hold_shift_down_by_writing_its_bit():
    assert output_of('main() { pokeb(0x40, 0x17, 0x43); printf("%x", bioskey(2)); }') == "40"


def test_only_turbo_c_shows_a_pointers_segment():
    source = '#include <stdio.h>\nint main() { printf("%p", (char *) 0x12345678L); }'
    assert output_of(source) == "1234:5678" and output_of(source, compiler="mingw") == "12345678"
