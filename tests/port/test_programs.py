"""The recorded programs and the twins: their screens, and how their translations read."""

import ast
import io
import re
import tokenize

import pytest
from helpers import DATA, ROOT, screens_of, winning_keys
from translating import recorded_screens, run_python

from retro_maze.port.passes import OPTIONAL
from retro_maze.port.translate import translate

PROGRAMS = sorted((DATA / "programs").rglob("*.c*"))
EXAMPLES = ROOT / "resources" / "examples"
WRAP = re.compile(r"\b(char|short|long|unsigned\w*|float32|long_double)\(")
WAY = winning_keys(30, 26, 1)
SCRIPTS = {
    "maze": ["Up", *WAY[:9], "Space", *WAY[9:], "Esc"],
    "paint": re.split(
        " ",
        "2 A d a Enter 1 click:180,10 move:100,200 press move:300,200 release wait:61500 Esc Esc",
    ),
}


@pytest.mark.parametrize("source", PROGRAMS, ids=lambda path: path.name)
@pytest.mark.parametrize("without", [frozenset(), OPTIONAL], ids=["plain", "literal"])
@pytest.mark.filterwarnings("ignore")
def test_a_recorded_program_shows_turbo_cs_screens(source, without):
    ours, theirs = recorded_screens(source, without=without)
    assert ours == theirs


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_translated_example_shows_its_twins_screens(name, monkeypatch):
    monkeypatch.setattr("sys.argv", [name])
    translation = translate([EXAMPLES / f"{name}.c"])
    text = translation.text.replace("use_period_clock()", "")
    twin = screens_of(lambda: run_python((EXAMPLES / f"{name}.py").read_text()), SCRIPTS[name])
    assert screens_of(lambda: run_python(text), SCRIPTS[name]) == twin
    assert len(set(twin)) > 5 and translation.diagnostics.messages() == []


def test_a_translation_keeps_the_authors_names_comments_and_order():
    source, text = (EXAMPLES / "maze.c").read_text(), translate([EXAMPLES / "maze.c"]).text
    functions = [node.name for node in ast.parse(text).body if isinstance(node, ast.FunctionDef)]
    assert functions == re.findall(r"(?m)^(?:int|void) (\w+)\(", source)
    assert [c for c in re.findall(r"/\* (.*) \*/", source) if f"# {c}\n" not in text] == []
    assert "counts them.\ndef list_unmarked(x: int, y: int) -> int:\n    n = 0\n" in text
    assert not re.search(r"(?m)^\w+ = ", text[text.index("\ndef ") :])  # the globals come first
    assert "    for way in range(4):\n" in text and "way = (way + 1) % 4" in text


def test_a_c_statement_takes_at_most_1_4_lines():
    statements = lines = 0
    for source in (path for path in PROGRAMS if path.stem.startswith("game_")):
        c = re.sub(r"(?s)/\*.*?\*/|//[^\n]*|\"(\\.|[^\"])*\"|'.'", "", source.read_text("cp437"))
        # A `for` holds two semicolons, and is one statement.
        statements += len(re.findall(r";|#define|\b(?:if|while|switch)\b", c))
        statements -= len(re.findall(r"\bfor\b", c))
        tokens = tokenize.generate_tokens(io.StringIO(translate([source]).text).readline)
        lines += len(
            {token.start[0] for token in tokens if token.type in (tokenize.NAME, tokenize.OP)}
        )
    print(f"{lines} lines for {statements} statements")
    assert lines <= 1.4 * statements


def test_few_lines_of_the_games_need_a_wrap():
    games = [path for path in PROGRAMS if path.stem.startswith("game_")]
    lines = [line for path in games for line in translate([path]).text.splitlines() if line]
    assert sum(bool(WRAP.search(line)) for line in lines) <= 0.06 * len(lines)
