"""What the PC speaker plays."""

Note = tuple[int, int]  # hertz, or 0 for a rest; and ticks of the clock
Tune = tuple[Note, ...]

PITCHES = {"c": 262, "d": 294, "e": 330, "g": 392, "a": 440, "r": 0}
PITCHES |= {name.upper(): 2 * hertz for name, hertz in PITCHES.items()}


def tune(score: str) -> Tune:
    """Notes of the five-tone scale, or r for a rest, each with its ticks. Capitals are higher."""
    return tuple((PITCHES[note[0]], int(note[1:])) for note in score.split())


TITLE = tune("e3 g3 a6 C3 a3 g6 e3 g3 a3 C3 D9 r3 E3 D3 C6 a3 C3 g6 e3 g3 d3 e3 c9")
FINALE = TITLE + tune("r3 g3 a3 C3 D3 E6 G6 E3 D3 C3 D3 E9 r3 G3 E3 D3 C3 a6 g6 a3 D3 C12")
WIN: Tune = ((523, 2), (659, 2), (784, 2), (1047, 3), (784, 1), (1047, 4))
BUMP: Tune = ((110, 2),)
GEM: Tune = ((1319, 1), (1976, 3))
KEY: Tune = ((880, 1), (1175, 1), (880, 1), (1397, 3))
DOOR: Tune = ((147, 2), (196, 2), (262, 3))
LOCKED: Tune = ((165, 1), (0, 1), (131, 3))
HOOF: Tune = ((82, 1),)
CAUGHT: Tune = ((196, 3), (185, 3), (175, 3), (98, 8))
SILENCE: Tune = ()
