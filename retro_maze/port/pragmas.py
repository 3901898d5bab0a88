"""This takes the words of a #pragma, and follows those that change the program."""

from dataclasses import dataclass, field

from .diagnostics import Diagnostics, Place
from .tokens import Token, spelled

USUAL_PRIORITY = 100
UNFOLLOWED = {"-b-": "small enums", "-p": "Pascal's order of arguments for all functions"}


@dataclass
class Pragmas:
    """What those of one source have asked for."""

    has_unsigned_char: bool = False
    alignments: dict[int, int] = field(default_factory=dict)  # from the token of that index on
    at_start: list[tuple[int, Token]] = field(default_factory=list)  # by priority, the functions
    at_exit: list[tuple[int, Token]] = field(default_factory=list)
    read_once: set[str] = field(default_factory=set)

    def obey(
        self, words: list[Token], index: int, usual: int, place: Place, diagnostics: Diagnostics
    ) -> None:
        """`usual` is the compiler's own alignment."""
        match [word.text for word in words]:
            case ["startup" | "exit" as when, _, *rest]:
                priority = int(rest[0]) if rest and rest[0].isdigit() else USUAL_PRIORITY
                (self.at_start if when == "startup" else self.at_exit).append((priority, words[1]))
            case ["pack", *rest] if usual > 1:  # a compiler that packs anyway knew nothing of it
                self.alignments[index] = next((int(w) for w in rest if w.isdigit()), usual) or usual
            case ["once"]:
                self.read_once.add(place.file)
            case ["option", *_]:
                for option in spelled(words[1:]).split():
                    self._option(option, index, place, diagnostics)

    def _option(self, option: str, index: int, place: Place, diagnostics: Diagnostics) -> None:
        if option in ("-K", "-K-"):
            self.has_unsigned_char = option == "-K"
        elif option in ("-a", "-a-", "-a.", "-a1", "-a2"):
            self.alignments[index] = 2 if option in ("-a", "-a2") else 1
        elif option in UNFOLLOWED:
            diagnostics.warn(place, f"{option} asks for {UNFOLLOWED[option]}, and is not followed")
        elif option.startswith("-m") and option != "-ml":
            diagnostics.warn(place, f"{option} is not followed: the memory model is the large one")

    def alignment_at(self, index: int, usual: int) -> int:
        return [usual, *(value for start, value in self.alignments.items() if start <= index)][-1]
