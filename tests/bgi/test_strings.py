"""The expected texts are Turbo C's recorded ones, or else those of C's standard."""

import json

import pytest
from helpers import DATA

from retro_maze import bgi


@pytest.mark.parametrize(
    ("template", "values", "text"),
    [
        ("%#o %#o %#5o", (8, 0, 8), "010 0   010"),
        ("%#x %#X %#06x", (0, 255, 255), "0 0XFF 0x00ff"),
        ("%.*f|%.*s|%.*d", (-1, 1.5, -3, "abc", -2, 0), "1.500000|abc|0"),
        ("%*d|%-*d|", (-3, 1, 3, 2), "1  |2  |"),
        ("%.0d|%05.3d|%+u|%+d|% d|%05d", (0, 7, 7, 7, 7, -7), "|  007|+7|+7| 7|-0007"),
        ("%3c|%.2s|%e|%g", (219, b"abc", 1.5, 0.5), "  █|ab|1.500000e+00|0.5"),
    ],
)
def test_sprintf(template, values, text):
    assert bgi.sprintf(template, *values) == text


@pytest.mark.parametrize(
    ("text", "template", "fields"),
    [
        ("12, -3", "%d,%d", (12, -3)),
        ("12 ,3", "%d,%d", (12, None)),
        ("12345", "%2d%*1d%ld", (12, 45)),
        ("0x1F 017 9 ff 17", "%i %i %i %x %o", (31, 15, 9, 255, 15)),
        ("-1.5e2x .5", "%f%c%lf", (-150.0, ord("x"), 0.5)),
        ("ab-c]9 z", "%[]a-c-]%n%[^z]%c", ("ab-c]", 5, "9 ", ord("z"))),
        ("50 % abcd", "%u %% %3c", (50, "abc")),
        ("", "%d%s%c", (None, None, None)),
        (b"- x", "%d%s", (None, None)),
    ],
)
def test_sscanf(text, template, fields):
    assert bgi.sscanf(text, template) == fields


def test_a_wrong_format_is_named():
    with pytest.raises(ValueError, match="'%q'"):
        bgi.sscanf("1", "%q")


def test_the_new_line_waits_after_scanf():
    bgi.feed_keys("4 2 Enter x Enter")
    assert (bgi.scanf("%d"), bgi.gets(), bgi.gets()) == ((42,), "", "x")


def test_numbers_to_text_and_back():
    texts = bgi.itoa(-5, 10), bgi.itoa(-1, 16), bgi.ltoa(-1, 16), bgi.ultoa(-1, 10), bgi.itoa(5, 2)
    assert texts == ("-5", "ffff", "ffffffff", "4294967295", "101")
    assert (bgi.itoa(0, 36), bgi.itoa(35.9, 36), bgi.itoa(1, 1)) == ("0", "z", "")
    assert (bgi.atoi(" -12x"), bgi.atoi("x"), bgi.atol(b"100000")) == (-12, 0, 100000)
    assert (bgi.atof("2.5e1m"), bgi.atof("3e"), bgi.atof(".")) == (25.0, 3.0, 0.0)


def as_recorded(fields):
    """The recording shows as many fields as sscanf counted, and it counts no empty set."""
    count = sum(field not in (None, "") for field in fields)
    return [*fields[:count], *[None] * (len(fields) - count)]


def test_the_recorded_calls_agree_but_for_a_wrong_format():
    bgi.use_16_bits()
    differing = []
    for line in (DATA / "strings.jsonl").read_text("utf-8").splitlines():
        call, arguments, expected = json.loads(line).values()
        try:
            result = getattr(bgi, call)(*arguments)
        except ValueError:
            result = None
        if (as_recorded(result) if isinstance(result, tuple) else result) != expected:
            differing.append(arguments[call == "sscanf"])
    assert differing == ["%5.2lf"]


def test_numbers_are_endless_until_a_program_asks_for_16_bits():
    def texts():
        return bgi.sprintf("%d %u %ld", 40000, 70000, 2**31), bgi.atoi("70000"), bgi.itoa(40000, 10)

    assert texts() == ("40000 70000 2147483648", 70000, "40000")
    bgi.use_16_bits()
    assert texts() == ("-25536 4464 -2147483648", 4464, "-25536")
