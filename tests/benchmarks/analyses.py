"""What each optional step of the translator changes, and how the translations read.

python tests/benchmarks/analyses.py FOLDER [STEP...]

It takes each large source under the folder that has a `main`, and leaves out each step in turn.
"""

import re
import sys
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

from retro_maze.port.translate import Options, translate

FEWEST_LINES = 300
COUNTED = {
    "lines": r"(?m)^ *[^ #\n]",
    ".value": r"\.value\b",
    'chars("…")': r'[(,] ?chars\("',
    "short(…)": r"\bshort\(",
    "short(… ± n) in a comparison": r"short\([\w.]+ [-+] \d+\) [<>=!]|[<>=!]=? short\([\w.]+ [-+] \d+\)[ :]",  # noqa: E501
    "a bare Array or Address": r"(?:: |-> )(?:Array|Address)\b(?!\[)",
    "long_double(…)": r"\blong_double\(",
}


def measure(source):
    plain = translate([source]).text
    counts = Counter({name: len(re.findall(pattern, plain)) for name, pattern in COUNTED.items()})
    counts["programs"] = bool(plain)
    for name in sys.argv[2:] if plain else ():
        other = translate([source], Options(without=frozenset([name]))).text
        changed = Counter(plain.splitlines()) - Counter(other.splitlines())
        counts[f"lines that `{name}` changes"] = changed.total()
    return counts


def main():
    files = (f for f in Path(sys.argv[1]).rglob("*") if f.suffix.lower() in (".c", ".cpp"))
    texts = {file.read_bytes(): file for file in sorted(files) if file.is_file()}
    sources = [
        f for text, f in texts.items() if b"main" in text and text.count(b"\n") >= FEWEST_LINES
    ]
    with Pool() as pool:
        total = Counter()
        for counts in pool.imap_unordered(measure, sources):
            total.update(counts)
    for name, count in total.items():
        print(f"| {name} | {count:,} |")


if __name__ == "__main__":
    main()
