"""From the bytes of a user's file to its text."""

from typing import NamedTuple

# Those of our users: Unicode, Chinese Windows, and DOS. UTF-16 counts only with its mark, for
# without one it would be found in some plain ASCII too.
ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp437"]
ANY_MESS = 10  # a drawing of blocks or frames looks like no language at all


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def remark(self) -> str:
        """Some bytes are both a frame and a Chinese word, so the user must be able to see."""
        is_sure = self.encoding in ("utf_8", "ascii") or self.text.isascii()
        return "" if is_sure else f"the text is taken for {self.encoding}; --encoding names another"


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Raises UnicodeError, with a message that is fit to show."""
    if encoding:
        try:
            return Decoded(data.decode(encoding).removeprefix("\ufeff"), encoding)
        except UnicodeError:
            raise UnicodeError(f"the file is not text in {encoding}: check --encoding") from None
    from charset_normalizer import from_bytes  # only now: playing does not need it

    match = from_bytes(data, cp_isolation=ENCODINGS, threshold=ANY_MESS, preemptive_behaviour=False)
    if (best := match.best()) is None:
        raise UnicodeError("the file is not text in an encoding that is known: give --encoding")
    return Decoded(str(best), best.encoding)
