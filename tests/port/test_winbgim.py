"""Today's programs: against the real WinBGIm's recordings, and what those cannot show."""

import contextlib
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import DATA
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from translating import messages_of, output_of, run_python, translated

from retro_maze import bgi
from retro_maze import winbgim as win
from retro_maze.bgi.host.piped import PipedInput
from retro_maze.bgi.machine import machine
from retro_maze.port.passes import OPTIONAL
from retro_maze.port.translate import Options, translate

PROGRAMS = sorted((DATA / "winbgim").glob("*.cpp"))
HEAD = "#include <bits/stdc++.h>\n#include <graphics.h>\nusing namespace std;\n"
MOST_STRAYS = 6


def shown():
    width, pixels, colors = machine.still()
    image = Image.frombytes("P", (width, len(pixels) // width), pixels)
    image.putpalette(colors)
    return image.convert("RGB")


def mask_of(image, color):
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, color)).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda v: 255 * (not v))


def strays(one, other, judged):
    """How many pixels of one picture have none of their colour within two pixels in the other."""
    count = 0
    for _, color in one.getcolors(1 << 24):
        near = mask_of(other, color).filter(ImageFilter.BoxBlur(2)).point(lambda v: 255 * bool(v))
        lonely = ImageChops.subtract(ImageChops.darker(mask_of(one, color), judged), near)
        count += lonely.histogram()[255]
    return count


def type_in(text):
    source, sink = os.pipe()
    os.write(sink, text.encode())
    os.close(sink)
    machine.piped = PipedInput(source)


@pytest.mark.parametrize("source", PROGRAMS, ids=lambda path: path.name)
@pytest.mark.parametrize("without", [frozenset(), OPTIONAL], ids=["plain", "literal"])
def test_a_recorded_program_shows_winbgims_picture(source, without):
    recording = json.loads(source.with_suffix(".json").read_text("utf-8"))
    text = translate([source], Options(without=without)).text
    type_in(recording["typed"])
    bgi.feed_keys(recording["keys"])
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.suppress(bgi.OutOfKeysError):
        run_python(text)
    assert out.getvalue().splitlines() == recording["output"].splitlines()
    ours, theirs = shown(), Image.open(source.with_suffix(".png")).convert("RGB")
    assert ours.size == theirs.size
    judged = Image.new("L", ours.size, 255)
    for each in recording["texts"]:
        ImageDraw.Draw(judged).rectangle(each["box"], 0)
        if each["ink"]:
            assert mask_of(ours.crop(each["box"]), tuple(each["ink"])).getbbox(), each
    assert max(strays(ours, theirs, judged), strays(theirs, ours, judged)) <= MOST_STRAYS


@pytest.mark.parametrize(
    ("start", "compiler", "size"),
    [
        ("#include <stdio.h>\n", None, "2"),
        ("#include <iostream.h>\n", None, "2"),
        ("#include <iostream>\n", None, "4"),
        ("#include <windows.h>\n", None, "4"),
        ("namespace mine { int n; }\n", None, "4"),
        ("#include <graphics.h>\nvoid f() { initwindow(9, 9); }\n", None, "4"),
        ("#include <iostream>\nusing namespace std;\n", "turbo", "2"),
        ("#include <stdio.h>\n", "mingw", "4"),
    ],
)
def test_the_source_chooses_its_compiler_and_the_first_line_names_it(start, compiler, size):
    source = start + '#include <stdio.h>\nint main() { printf("%d", (int) sizeof(int)); }'
    assert output_of(source, "t.cpp", compiler=compiler) == size
    title = translated(source, "t.cpp", compiler=compiler).lines[0].text
    assert ("MinGW" in title, "Turbo C" in title) == (size == "4", size == "2")


@pytest.mark.parametrize(
    ("statements", "printed"),
    [
        ("cout << rand() << ' '; cout << rand();", "41 18467"),
        ("int n = 0; auto f = [&] { return ++n; }; cout << f() << f();", "12"),
        ("cout << 200 / 3.0 << ' ' << 1e7 << ' ' << abs(-1.5);", "66.6667 1e+07 1.5"),
        ("cout << CLOCKS_PER_SEC << sizeof(long) << sizeof(long long);", "100048"),
        ("struct S { char c; double d; }; cout << sizeof(S);", "16"),
        ("double zero = 0; cout << 1 / zero;", "inf"),
        ('ofstream("long name.txt") << 7; int n; ifstream("long name.txt") >> n; cout << n;', "7"),
        ('char b[4]; snprintf(b, sizeof b, "%d", 123456); cout << b;', "123"),
        ('char b[9]; strcpy_s(b, "a"); strcat_s(b, 9, "b"); cout << b;', "ab"),
        ('char b[9]; sprintf_s(b, "%d%d", 3, 4); sprintf_s(b + 2, 7, "%d", 5); cout << b;', "345"),
        ("colors c = RED; cout << c;", "4"),
        ("int k; function<int(int)> f = [&](int n) { return k * n; }; k = 2; cout << f(4);", "8"),
        ("struct S { int floor() { return std::floor(2.5); } } s; cout << s.floor();", "2"),
        ("struct S { int floor() { return ::floor(1.5); } } s; cout << s.floor();", "1"),
        ("struct P { int x, y; }; struct S { S(P p) { cout << p.y; } }; S s = S({3, 4});", "4"),
        ("std::this_thread::sleep_for(chrono::seconds(9)); cout << clock() / 1000;", "9"),
        ("cout << hex << 'WHITE' << ' ' << 'ab'; system(\"clear\");", "48495445 6162"),
        ("int a[] = {1, 2}; for_each(a, a + 2, [](int n) { cout << n; });", "12"),
        ("\n#ifndef __IOSTREAM_H\ncout << 1;\n#endif\n", "1"),
        ("int n = 3, a[n] = {n, -1}; for (int i = 0; i < n; i++) cout << a[i];", "3-10"),
        ('int n = 2, a[n][n] = {{0}}; char s[n] = ""; cout << a[1][1] << s;', "0"),
        ("int n = 2; int *a[n] = {NULL}; bool b[n] = {false}; cout << !a[1] << b[1];", "10"),
        ("int n = 3, a[n]; for (int i = 0; i < n; i++) a[i] = i; cout << a[2];", "2"),
    ],
)
def test_it_does_as_mingw_does(statements, printed):
    assert output_of(f"{HEAD}int main() {{ {statements} }}", "t.cpp") == printed


def test_containers_come_out_as_pythons_own():
    source = """int main() { vector<int> v; string s = "a"; v.push_back(2); s += "b";
        sort(v.begin(), v.end()); for (int n : v) cout << n << s; }"""
    text = translated(HEAD + source, "t.cpp").text
    for line in "v = []", 's = "a"', "v.append(2)", 's += "b"', "v.sort()", "for n in v:":
        assert f"    {line}\n" in text


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("#include <easyx.h>", "EasyX"),
        ("#include <GL/glut.h>", "OpenGL"),
        ("#include <windows.h>\nvoid f() { CreateThread(0); }", "Windows"),
        ("tuple<int, int> t;", "tuple"),
        ("void f(int n) { int a[n][n] = {{n}}; }", "only a row of numbers"),
        ('void f(int n) { char s[n] = "a"; }', "only a row of numbers"),
    ],
)
def test_what_we_lack_is_named(line, name):
    assert name in messages_of(f"{HEAD}{line}\nint main() {{}}", "t.cpp")[0]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("struct S { void f() { while (no); } }; int main() {}", "error: `no` is not declared"),
        ('int main() { int n = 0; scanf("%d", n); }', "needs an address"),
    ],
)
def test_what_turbo_c_let_pass_does_not_pass(source, said):
    [message] = messages_of(HEAD + source, "t.cpp")
    assert said in message and "what is typed is lost" not in message


def test_a_game_plays_on_without_windowss_sound_and_console():
    source = """#include <windows.h>
    int main() { HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE); SetConsoleTextAttribute(out, 12);
        PlaySound(TEXT("a.wav"), NULL, SND_FILENAME | SND_ASYNC); cout << "on"; }"""
    assert output_of(HEAD + source, "t.cpp") == "on"
    colors, sound = messages_of(HEAD + source, "t.cpp")
    assert "`SetConsoleTextAttribute` is a part of Windows" in colors and "`PlaySound`" in sound


def test_a_pause_leaves_piped_input_to_the_program():
    Path("a.cpp").write_text(HEAD + 'int main() { int n; system("pause"); cin >> n; cout << n; }')
    command = [sys.executable, "-m", "retro_maze", "run", "a.cpp"]
    done = subprocess.run(command, input=b"7\n", capture_output=True)
    assert done.stdout == b"Press any key to continue . . . 7"


@pytest.mark.parametrize("use", ["p->n", "strlen(s)", "!memset(p, 0, 4)"])
def test_a_null_pointer_stops_the_program_at_its_line(use):
    source = f"{HEAD}struct N {{ int n; }} *p; char *s;\nint main() {{\nreturn {use}; }}"
    Path("a.cpp").write_text(source)
    done = subprocess.run([sys.executable, "-m", "retro_maze", "run", "a.cpp"], capture_output=True)
    assert b"a.cpp:6: error: in main: a null pointer is used" in done.stderr


def test_a_full_palette_gives_the_nearest_colour():
    win.initwindow(300, 2)
    for x in range(300):
        win.putpixel(x, 0, win.COLOR(x % 250 + 1, 7, 7 + x // 250))
    assert [shown().getpixel((x, 0)) for x in (0, 239, 260)] == [(1, 7, 7), (240, 7, 7), (11, 7, 7)]


def test_a_window_may_be_2048_a_side_and_no_more():
    win.initwindow(2048, 10)
    assert shown().size == (2048, 10)
    with pytest.raises(ValueError, match="2048"):
        win.initwindow(2049, 10)


@pytest.mark.parametrize("ending", ["bmp", "gif", "jpg", "png"])
def test_pictures_of_each_kind_are_read(ending):
    picture = Image.new("RGB", (32, 16), (200, 100, 50))
    picture.paste((0, 0, 250), (16, 0, 32, 16))
    picture.save(f"a.{ending}")
    win.initwindow(80, 40)
    win.readimagefile(f"a.{ending}", 0, 0, 63, 31)
    for place, color in ((5, 5), (200, 100, 50)), ((60, 30), (0, 0, 250)), ((64, 30), (0, 0, 0)):
        assert shown().getpixel(place) == pytest.approx(color, abs=8)


def test_clicks_wait_by_their_kind_and_a_held_key_is_down():
    win.initwindow(800, 600)
    bgi.feed_keys("click:700,550 Left a")
    while not win.ismouseclick(win.WM_LBUTTONDOWN):
        win.delay(10)
    assert not win.ismouseclick(win.WM_RBUTTONDOWN)
    assert win.getmouseclick(win.WM_LBUTTONDOWN) == (700, 550) == (win.mousex(), win.mousey())
    assert (win.getch(), win.getch()) == (0, win.KEY_LEFT)


def test_a_second_click_in_the_same_place_is_a_double_one():
    win.initwindow(99, 99)
    bgi.feed_keys("click:5,6 click:5,6 a")
    win.getch()
    assert (
        win.getmouseclick(win.WM_LBUTTONDBLCLK) == (5, 6) == win.getmouseclick(win.WM_LBUTTONDOWN)
    )


def test_a_tap_that_is_already_over_counts_as_down_for_one_turn():
    win.initwindow(99, 99)
    bgi.feed_keys("Left wait:900")
    assert win.GetAsyncKeyState(win.VK_LEFT) & 0x8000 and not win.GetAsyncKeyState(win.VK_UP)
    win.delay(10)
    assert not win.GetAsyncKeyState(win.VK_LEFT)


def test_texts_are_as_wide_as_they_were_recorded():
    win.initwindow(400, 99)
    widths = [win.textwidth("Hello, world")]
    for font, size in (win.TRIPLEX_FONT, 1), (win.SANS_SERIF_FONT, 4), (win.BOLD_FONT, 10):
        win.settextstyle(font, win.HORIZ_DIR, size)
        widths.append(win.textwidth("i0 W"))
    win.setusercharsize(2, 1, 1, 1), win.settextstyle(win.SANS_SERIF_FONT, win.HORIZ_DIR, 0)
    assert [*widths, win.textwidth("i0 W")] == [69, 46, 65, 259, 130]
    assert win.textheight("H") == 32
    win.outtextxy(0, 0, "HH")
    assert shown().getbbox()[2] == pytest.approx(win.textwidth("HH"), abs=6)


def test_a_narrow_letter_keeps_its_shape():
    win.initwindow(99, 99)
    win.outtextxy(0, 0, "t")
    rows = ["".join(" #"[bool(win.getpixel(x, y))] for x in range(4)) for y in (4, 5, 6, 11)]
    assert rows == ["##  ", "### ", "##  ", " ## "]


def test_lines_and_ellipses_take_the_very_pixels_that_were_recorded():
    source = DATA / "winbgim" / "outlines.cpp"
    bgi.feed_keys("a")
    run_python(translate([source]).text)
    assert shown().tobytes() == Image.open(source.with_suffix(".png")).convert("RGB").tobytes()


def test_thick_dots_lie_along_their_line():
    win.initwindow(99, 99)
    win.setlinestyle(win.USERBIT_LINE, 5, 20)
    win.line(30, 30, 70, 70)
    assert shown().getpixel((30, 19)) == (255, 255, 255) != shown().getpixel((22, 22))


def test_a_size_above_ten_is_read_from_the_next_fonts_row():
    win.initwindow(99, 99)
    heights = []
    for font, size in (win.TRIPLEX_FONT, 15), (win.SMALL_FONT, 4), (win.TRIPLEX_FONT, 4):
        win.settextstyle(font, win.HORIZ_DIR, size)
        heights.append(win.textheight("a"))
    assert heights == [9, 9, 31]


def test_floodfill_passes_along_the_windows_sides():
    win.initwindow(40, 40)
    win.line(1, 10, 39, 10), win.line(0, 20, 38, 20)
    win.setfillstyle(win.SOLID_FILL, win.RED)
    win.floodfill(5, 5, win.WHITE)
    assert win.getpixel(5, 15) == win.getpixel(5, 30) == win.RED
