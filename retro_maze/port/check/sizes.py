"""The limits on what the analyses would take quadratic time over."""

from ..diagnostics import LONGEST_CHAIN, MOST_LOCALS, MOST_PAIRS, Diagnostics
from ..tree import Declare, Program, Switch, cases_of


def check_sizes(program: Program, diagnostics: Diagnostics) -> None:
    for function in program.functions:
        nodes = list(function.body.walk()) if function.body else []
        if sum(isinstance(node, Declare) for node in nodes) > MOST_LOCALS:
            diagnostics.error(function.place, f"a function has at most {MOST_LOCALS:,} variables")
        for node in nodes:
            if isinstance(node, Switch) and len(list(cases_of(node.body))) > LONGEST_CHAIN:
                diagnostics.error(node.place, f"a `switch` has at most {LONGEST_CHAIN:,} cases")
    if len(program.functions) * len(program.globals) > MOST_PAIRS:
        cause = f"the functions times the global variables pass the limit of {MOST_PAIRS:,}"
        diagnostics.error(program.functions[-1].place, cause)
