"""What the VGA and the speaker's timer remember between two bytes on their ports."""


class Chips:
    def __init__(self) -> None:
        self.dac_write = self.dac_read = 0  # three to a colour: red, green, blue
        self.divisor = self.speaker_divisor = 0  # the one being written, and the speaker's
        self.is_high_byte_next = False
        self.speaker_gate = 0  # port 0x61
        self.is_in_retrace = False
        self.scan_code = 0  # port 0x60
        self.reset_planes()

    def reset_planes(self) -> None:
        """As setting a mode leaves them: a write goes to all planes, and to all eight pixels."""
        self.sequencer_index = self.graphics_index = 0
        self.sequencer_registers = [3, 1, 0x0F, 0, 0x0E, 0, 0, 0]
        self.graphics_registers = [0, 0, 0, 0, 0, 0, 5, 0x0F, 0xFF, *[0] * 7]
