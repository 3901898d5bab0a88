"""Measure each pair in one run and print the table of docs/speed.md.

python tests/benchmarks/run.py     needs what .ci/run installs, and the `bench` extra
"""

import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))


def main():
    from benchmarks import drawing, files, mazes, pace, page, porting, window, workbench

    print("| work | beside | ours | beside's | ratio | target | holds |\n" + "|---" * 7 + "|")
    all_hold = True
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(RETRO_MAZE_HEADLESS="1", RETRO_MAZE_HOME=folder)
        for rows in (
            mazes.rows(),
            drawing.rows(),
            files.rows(Path(folder)),
            porting.rows(Path(folder)),
            pace.rows(Path(folder)),
            window.rows(Path(folder)),
            page.rows(Path(folder)),
            workbench.rows(Path(folder)),
        ):
            for row in rows:
                print(row, flush=True)
                all_hold &= row.holds
    return 0 if all_hold else 1


if __name__ == "__main__":
    sys.exit(main())
