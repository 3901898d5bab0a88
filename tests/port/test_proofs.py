"""Programs that a wrong proof would get wrong. Each must print the same without any one step."""

import pytest
from helpers import DATA
from translating import output_of, recorded_screens, translated

from retro_maze.port.passes import OPTIONAL

pytestmark = pytest.mark.filterwarnings("ignore")

PROGRAMS = {
    "two arrays share a parameter": (
        """int large[9], small[3]; void put(int *to, int at) { to[at] = 7; }
        main() { put(large, 5); put(small, 5); put(small, 1);
        printf("%d%d", large[5], small[1]); }""",
        "77",
    ),
    "a goto makes a loop": (
        """main() { int n = 0, turns = 0; again: n += 20000; if (++turns < 2) goto again;
        printf("%d %d", n / 3, n < 0); }""",
        "-8512 1",
    ),
    "a timer's handler writes": (
        """int ticks; void interrupt count() { ticks = -7; }
        main() { setvect(0x1C, count); ticks = 9; delay(200); printf("%d", ticks / 2); }""",
        "-3",
    ),
    "a timer's handler reads a counter": (
        """int i, seen; void interrupt look() { seen = i; }
        main() { setvect(0x1C, look); for (i = 0; i < 3; i++) seen = 0; delay(200); printf("%d", seen); }""",  # noqa: E501
        "3",
    ),
    "a loop waits for a handler": (
        """int ticks; void interrupt count() { ticks++; }
        main() { setvect(0x1C, count); while (ticks < 3); printf("%d", ticks); }""",
        "3",
    ),
}


@pytest.mark.parametrize(("source", "printed"), PROGRAMS.values(), ids=PROGRAMS)
@pytest.mark.parametrize("without", [frozenset(), OPTIONAL], ids=["plain", "literal"])
def test_what_the_source_does_not_spell_is_allowed_for(source, printed, without):
    assert output_of(source, without=without) == printed


@pytest.mark.parametrize("step", sorted(OPTIONAL))
@pytest.mark.parametrize("name", ["game_blocks.c", "out_params.c", "cpp_references.cpp"])
def test_any_one_step_can_be_left_out(name, step):
    ours, theirs = recorded_screens(DATA / "programs" / name, without=frozenset([step]))
    assert ours == theirs


def test_an_unused_function_changes_no_other():
    source = 'main() { double a = 0.1, b = 2.9; printf("%d", (int)(a + b)); }\n'
    assert translated(source).text.split("def main")[1].split("\n\n")[0] in (
        translated(source + "double pi() { return 4 * atan(1); }").text
    )


def test_calls_that_affect_each_other_are_warned_of_unless_their_order_is_known():
    def warnings_of(value):
        source = f"int n; f() {{ return ++n; }} main() {{ return {value}; }}"
        return len(translated(source).diagnostics.messages())

    assert [
        warnings_of(value) for value in ("f() - f()", "f() + f() * f()", "f() + (f() + 1)")
    ] == [0, 1, 1]


def test_the_literal_form_has_a_line_for_each_statement_and_a_name_for_each_variable():
    source = (
        'int g;\nmain() {\n int i, *p = &i;\n for (i = 0; i < 3; i++)\n  g += *p;\n puts("");\n}'
    )
    translation = translated(source, without=OPTIONAL)
    assert {line.place.line for line in translation.lines if line.place} == {1, 2, 3, 4, 5, 6}
    named = {(each.variable.name, each.python, each.is_boxed) for each in translation.variables}
    assert named == {("g", "g", False), ("i", "i", True), ("p", "p", False)}
    assert "g = short(g + p.value)" in translation.text and "range" not in translation.text
