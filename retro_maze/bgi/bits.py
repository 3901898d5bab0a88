"""Between packed bits and a byte for each, which is how pixels are kept here."""

DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def bits_to_bytes(bits: bytes) -> bytes:
    """A byte of 0 or 1 for each bit, the top bit first."""
    binary_digits = format(int.from_bytes(bits), "b").zfill(8 * len(bits))
    return binary_digits.encode().translate(DIGIT_VALUES)
