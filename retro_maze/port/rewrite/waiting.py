"""This pass takes loops that only watch, and gives loops that let time pass meanwhile.

Keys arrive and handlers run only inside calls of the library. So `while (ticks < 18);` becomes
`while (ticks < 18) delay(1);`, and so does an empty loop that polls the keys or the clock.
"""

from ..analyse.effects import Effects
from ..check.checker import Checker, integer
from ..library.traits import Trait
from ..tree import Block, Call, Comment, Evaluate, Loop, has_trait


def let_time_pass(c: Checker, effects: Effects) -> None:
    handled = {
        place for handler in effects.calls.handlers for place in effects.of_function[handler].writes
    }
    for loop in [node for node in c.program.nodes() if isinstance(node, Loop)]:
        is_empty = all(isinstance(node, Block | Comment) for node in loop.body.walk())
        if not (is_empty or handled):
            continue
        calls = [node for node in loop.walk() if isinstance(node, Call)]
        polls = is_empty and any(has_trait(call, Trait.POLLS) for call in calls)
        if polls or (not calls and not handled.isdisjoint(effects.of(loop.condition).reads)):
            wait = Evaluate(loop.place, c.library_call("delay", loop.place, integer(1, loop.place)))
            loop.body = Block(loop.body.place, [loop.body, wait] if is_empty else [wait, loop.body])
