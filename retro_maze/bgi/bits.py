"""Numbers of so many bits, and packed bits as a byte for each, which is how pixels are kept."""

DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def wrapped(value: float, bits: int, is_signed: bool = True) -> int:
    """What is left of a number in a variable of so many bits."""
    lowest = -(1 << bits - 1) if is_signed else 0
    return (int(value) - lowest) % (1 << bits) + lowest


def short(value: float) -> int:
    """Turbo C's int. Most values fit, and translations call this often."""
    return value if type(value) is int and -0x8000 <= value < 0x8000 else wrapped(value, 16)


def int32(value: float) -> int:
    """Today's int. The processor makes its least value of any real that does not fit."""
    if -0x80000000 <= value < 0x80000000:
        return value if type(value) is int else int(value)
    return wrapped(value, 32) if isinstance(value, int) else -0x80000000


def bits_to_bytes(bits: bytes) -> bytes:
    """A byte of 0 or 1 for each bit, the top bit first."""
    binary_digits = format(int.from_bytes(bits), "b").zfill(8 * len(bits))
    return binary_digits.encode().translate(DIGIT_VALUES)
