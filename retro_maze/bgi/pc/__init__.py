"""The parts of the imitated PC: its two kinds of screen, its monitor, mouse and timer."""
