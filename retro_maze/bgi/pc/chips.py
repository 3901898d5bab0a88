"""What the VGA's colour table and the speaker's timer remember between two bytes on their ports."""


class Chips:
    def __init__(self) -> None:
        self.dac_write = self.dac_read = 0  # three to a colour: red, green, blue
        self.divisor = 0  # of the timer that drives the speaker
        self.is_high_byte_next = False
        self.speaker_gate = 0  # port 0x61
        self.is_in_retrace = False
        self.scan_code = 0  # port 0x60
