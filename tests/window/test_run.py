"""`retro-maze run`, in a window."""

from pathlib import Path

from desktop import GAME, wait_until

from retro_maze.bgi.host.frames import Monitor
from retro_maze.bgi.machine import machine

SOURCE = """main() { int d = DETECT, m; initgraph(&d, &m, ""); bar(0, 0, 9, 9);
    printf("%d", getch()); setfillstyle(1, RED); bar(0, 0, 9, 9); closegraph(); }"""


def test_the_hotkeys_are_not_the_programs_and_the_last_screen_stays(desktop):
    Path("a.c").write_text(SOURCE)
    program = desktop.start(*GAME, "run", "a.c")
    wait_until(lambda: desktop.pixels()[0] == 15)
    desktop.focus()
    desktop.press("ctrl+F12", "ctrl+F12")
    wait_until(lambda: "(speed 2)" in desktop.title())
    desktop.press("ctrl+F5")
    wait_until(Path("a-1.png").exists)
    assert desktop.pixels()[0] == 15
    desktop.press("x")
    wait_until(lambda: "has ended" in desktop.title())
    desktop.xdotool("sleep", "1")
    assert desktop.pixels()[0] == 4 and program.poll() is None
    desktop.press("x")
    assert (program.communicate(timeout=30)[1], program.returncode) == ("wrote a-1.png\n", 0)


def test_a_beep_of_no_length_lasts_long_enough_to_be_heard():
    class Speaker(Monitor):
        time, tones = 0.0, []

        def now(self):
            return self.time

        def sleep(self, seconds):
            self.time += seconds + 1e-9

        def exchange(self, picture):
            pass

        def play_tone(self, hertz):
            self.tones.append((hertz, self.time))

    speaker = Speaker(machine)
    speaker.set_tone(700)
    speaker.set_tone(0)
    speaker.pause(0.1)
    assert [hertz for hertz, _ in speaker.tones] == [700, 0] and 0.03 <= speaker.tones[1][1] < 0.05
