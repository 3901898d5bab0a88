"""Run the game or a bare pyxel loop in a window, and report on it through pyxel.flip.

probe.py game|bare first-frame|idle|latency
"""

import os
import sys
import time

import pyxel

program, question = sys.argv[1:]
real_flip = pyxel.flip
marks = {}


def answer(*values):
    print(*values, flush=True)
    os._exit(0)


def first_frame():
    real_flip()
    answer(time.time())


def idle():
    real_flip()
    now = time.perf_counter()
    if now > marks.setdefault("start", now) + 1:
        since, cpu = marks.setdefault("settled", (now, time.process_time()))
        if now > since + 4:
            with open("/proc/self/status") as status:
                kilobytes = next(line.split()[1] for line in status if line.startswith("VmHWM"))
            answer(100 * (time.process_time() - cpu) / (now - since), int(kilobytes) / 1000)


def latency():
    """Frames from the one that reports a key to the first whose board has changed."""
    screen = bytes(pyxel.screen.data_ptr())
    board = [screen[y * 640 : y * 640 + 494] for y in range(24, 456)]
    real_flip()
    counts = marks.setdefault("counts", [])
    if "frames" in marks:
        marks["frames"] += 1
        if board != marks["board"]:
            counts.append(marks.pop("frames"))
    if pyxel.KEY_ESCAPE in pyxel.input_keys:
        answer(max(counts), len(counts))
    if pyxel.input_keys:
        marks.update(frames=0, board=board)


pyxel.flip = {"first-frame": first_frame, "idle": idle, "latency": latency}[question]
if program == "bare":
    pyxel.init(640, 480, fps=60, capture_sec=0)
    while True:
        pyxel.flip()
else:
    from retro_maze.cli import main

    main([] if question == "first-frame" else ["play", "--size", "30x26", "--number", "7"])
