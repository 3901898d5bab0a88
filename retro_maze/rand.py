"""Turbo C's random numbers."""

RAND_MAX = 0x7FFF


class Rand:
    """One stream of Turbo C's linear congruential generator."""

    def __init__(self, seed: int = 1) -> None:
        self.srand(seed)

    def srand(self, seed: int) -> None:
        self.state = seed & 0xFFFF

    def rand(self) -> int:
        self.state = state = (self.state * 0x015A4E35 + 1) & 0xFFFFFFFF
        return state >> 16 & RAND_MAX

    def random(self, count: int) -> int:
        """0 to count - 1, as in Turbo C 2.0. It draws a number even when count is 1."""
        return self.rand() % count
