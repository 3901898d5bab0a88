"""Turbo C's random numbers."""

RAND_MAX = 0x7FFF


class Rand:
    """One stream of a linear congruential generator, which is Turbo C's unless it is told."""

    def __init__(
        self, seed: int = 1, factor: int = 0x015A4E35, step: int = 1, seed_mask: int = 0xFFFF
    ) -> None:
        self._factor, self._step, self._seed_mask = factor, step, seed_mask
        self.srand(seed)

    def srand(self, seed: int) -> None:
        self.state = seed & self._seed_mask

    def rand(self) -> int:
        self.state = state = (self.state * self._factor + self._step) & 0xFFFFFFFF
        return state >> 16 & RAND_MAX

    def random(self, count: int) -> int:
        """0 to count - 1, as in Turbo C 2.0. It draws a number even when count is 1."""
        return self.rand() % count
