"""Each limit that the manual states, from both sides."""

from pathlib import Path

import pytest
from translating import messages_of, output_of, translated

from retro_maze.port import diagnostics, macros
from retro_maze.port.check import sizes


def headers(depth):
    for level in range(1, depth + 1):
        Path(f"h{level}.h").write_text(f'#include "h{level + 1}.h"' * (level < depth))
    return '#include "h1.h"\nmain() { printf("7"); }'


def macro_chain(depth):
    names = "".join(f"#define M{n} M{n + 1}\n" for n in range(1, depth))
    return f'{names}#define M{depth} 7\nmain() {{ printf("%d", M1); }}'


def else_ifs(count):
    chain = "".join(f" else if (n == {n + 1}) m = {n % 8};" for n in range(count))
    return f'main() {{ int n = getch() + 903, m; if (!n) m = 0;{chain} printf("%d", m); }}'


def sums(count):
    return f'main() {{ int n = getch() - 97; printf("%d", 7{" + n" * count}); }}'


def brackets(depth):
    return f'int n = {"(" * depth}7{")" * depth}; main() {{ printf("%d", n); }}'


def blocks(depth):
    return f'int n; main() {{ {"if (!n) { " * depth} n = 7; {"}" * depth} printf("%d", n); }}'


def loops(depth):
    return f'int n; main() {{ {"while (!n) " * depth} n = 7; printf("%d", n); }}'


def cases(count):
    labels = "".join(f"case {n}: m++; " for n in range(count))
    return f'main() {{ int m = 0; switch (getch() + 896) {{ {labels} }} printf("%d", m); }}'


def variables(count):
    return f'main() {{ {"".join(f"int v{n} = {n};" for n in range(count))} printf("%d", v7); }}'


def padded(size):
    return 'main() { printf("7"); }'.ljust(size)


def big_array(size):
    return f'char huge a[{size}]; main() {{ a[{size - 1}] = 7; printf("%d", a[{size - 1}]); }}'


@pytest.mark.parametrize(
    ("make", "limit", "cause"),
    [
        (headers, 30, "more than 30 deep"),
        (macro_chain, 50, "more than 50 deep"),
        (else_ifs, 1000, "more than 1,000 links"),
        (sums, 1000, "more than 1,000 links"),
        (cases, 1000, "at most 1,000 cases"),
        (variables, 400, "at most 400 variables"),
        (brackets, 50, "more than 50 deep"),
        (blocks, 49, "more than 50 deep"),
        (loops, 20, "Python cannot hold this"),
        (padded, 2_000_000, "limit of 2,000,000 bytes"),
        (big_array, 1 << 24, "at most 16 MB"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_program_at_the_limit_runs_and_one_past_it_is_refused(make, limit, cause):
    assert output_of(make(limit), keys="a") == "7"
    assert cause in messages_of(make(limit + 1))[0]


def test_the_tokens_are_counted(monkeypatch):
    assert diagnostics.MOST_TOKENS == 500_000
    monkeypatch.setattr(macros, "MOST_TOKENS", 1000)
    assert translated(";" * 1000).lines and not translated(";" * 1001).lines


def test_functions_and_globals_are_counted_together(monkeypatch):
    assert diagnostics.MOST_PAIRS == 4_000_000
    monkeypatch.setattr(sizes, "MOST_PAIRS", 6)
    assert translated("int a, b, c; f() {} main() {}").lines
    assert "times the global" in messages_of("int a, b, c; f() {} g() {} main() {}")[0]


def test_macros_that_multiply_are_stopped():
    doubling = "".join(f"#define M{n} M{n + 1} M{n + 1}\n" for n in range(40))
    assert messages_of(doubling + "M0") == [
        "t.c:41:1: error: the program grows past the limit of 500,000 tokens"
    ]
