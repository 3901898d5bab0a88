"""The passes between the checked tree and the lowering, in their order."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from .analyse import doubles, idling, liveness, loops, ranges, structs, tables, texts, wraps
from .analyse.effects import Effects
from .check.checker import Checker
from .facts import Facts, general_facts, is_truncation
from .pointer_uses import note_literals
from .rewrite import landings, library, out_parameters, sharing, waiting
from .tree import Convert, Program
from .undefined import order, results, steps, unset

Analysis = Callable[[Program, Facts, Effects], object]
ANALYSES: dict[str, Analysis] = {
    "structs": lambda _, facts, __: structs.find_unpinned(facts),
    "tables": lambda program, facts, _: tables.find_tables(program, facts),
    "texts": lambda program, facts, _: texts.follow_pointers(program, facts),
    "effects": lambda _, __, effects: effects.summarise(),
    "liveness": lambda program, facts, _: liveness.find_live_variables(program, facts),
    "loops": lambda _, facts, effects: loops.find_counting_loops(facts, effects),
    "ranges": ranges.find_ranges,
    "idling": lambda _, facts, __: idling.find_idle_loops(facts),
    "lists": lambda program, facts, _: tables.choose_lists(program, facts),
    "wraps": lambda program, facts, _: wraps.place_wraps(program, facts),
    "doubles": lambda _, facts, __: doubles.choose_doubles(facts),
}
OPTIONAL = frozenset({"out_parameters", *ANALYSES})  # without them all, a translation is literal


def rewrite(c: Checker, scales_random: bool, without: frozenset[str]) -> Iterator[str]:
    """This runs the passes that change the tree, and gives each one's name when it is done."""
    program, diagnostics = c.program, c.diagnostics
    yield "check"
    sharing.unshare(program)
    library.adapt_calls(c, scales_random)
    sharing.unshare(program)
    yield "library"
    results.supply_results(program, diagnostics)
    yield "results"
    facts = general_facts(program)
    effects = Effects(program, facts).summarise()
    unset.give_first_values(program, facts, diagnostics)
    unset.warn_of_forgotten_members(program, facts, effects, diagnostics)
    yield "unset"
    steps.separate_steps(program, facts, diagnostics)
    yield "steps"
    waiting.let_time_pass(c, effects)
    yield "waiting"
    order.settle_order(c, effects)
    yield "order"
    if "out_parameters" not in without:
        out_parameters.return_out_parameters(program, facts, effects)
    yield "out_parameters"
    landings.label_landings(c)
    yield "landings"


def left_out(program: Program, without: frozenset[str]) -> frozenset[str]:
    """No proof allows for a `longjmp`, so a program that has `setjmp` is translated literally."""
    return OPTIONAL if any(landings.marks_in(root) for _, root in program.roots()) else without


class Findings(NamedTuple):
    facts: Facts
    effects: Effects


def analyse(program: Program, is_exact: bool, without: frozenset[str]) -> Findings:
    facts = general_facts(program, is_exact)
    effects = Effects(program, facts)
    note_literals(facts)
    facts.is_watched = without >= OPTIONAL
    for name, analysis in ANALYSES.items():
        if name not in without:
            analysis(program, facts, effects)
        if name == "ranges":
            loops.drop_overflowing_loops(facts)
    if not is_exact:  # only what the source asks for, and what a real cannot be left as
        casts = {node for node in facts.overflows if isinstance(node, Convert) and node.is_cast}
        facts.cut, facts.rounded = casts | set(filter(is_truncation, facts.cut)), {}
    return Findings(facts, effects)
