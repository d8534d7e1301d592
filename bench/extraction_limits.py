"""Time and memory on the largest inputs: `python -m bench.extraction_limits`.

Every literal that extraction looks for is repeated to fill a report, as one endless line and as
short lines, and so is each line of the example reports. The slowest are run again at the limit.
"""

import argparse
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from tracetriage.analysis import analyse
from tracetriage.extract import MAX_REPORT_BYTES
from tracetriage.extract.gate import all_formats
from tracetriage.model.analysis import Report

_TRACE = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n    g()\nValueError: '
_FILLERS = (
    "a",
    "A",
    "1",
    " ",
    "\n",
    "\r",
    "-",
    ".",
    "a.",
    ":",
    "(",
    "[",
    '"',
    "\\",
    "`",
    "> ",
    "：",
)
_SCREEN_BYTES = 100_000

Shape = tuple[str, str]
"""How a report starts, and what it then repeats."""


def shapes() -> list[Shape]:
    """Inputs that would show a pattern's backtracking or a loop's rescanning."""
    triggers = sorted({trigger for each in all_formats() for trigger in each.triggers})
    examples = sorted((Path(__file__).parent.parent / "examples").glob("*.md"))
    lines = {line for file in examples for line in file.read_text("utf-8").splitlines() if line}
    return [
        *(("", token + glue) for token in triggers for glue in ("", " ", "\n")),
        *((_TRACE, line + glue) for line in sorted(lines) for glue in (" ", "\n")),
        *((start, filler) for start in (_TRACE, " ".join(triggers)) for filler in _FILLERS),
        ("", f"{_TRACE}no\n"),
    ]


def seconds(shape: Shape, size: int) -> float:
    """The CPU time to analyse a report of this shape and `size` bytes."""
    start, token = shape
    text = start + token * ((size - len(start.encode())) // len(token.encode()))
    before = time.process_time()
    analyse(Report(text))
    return time.process_time() - before


def _at_the_limit(shape: Shape) -> tuple[float, float, int]:
    fifth, whole = seconds(shape, MAX_REPORT_BYTES // 5), seconds(shape, MAX_REPORT_BYTES)
    return fifth, whole, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", nargs="?", help="not needed")
    parser.add_argument("--slowest", type=int, default=5, help="how many to run at the limit")
    options = parser.parse_args()
    every = shapes()
    every.sort(key=lambda shape: -seconds(shape, _SCREEN_BYTES))
    print(f"The slowest of {len(every):,} shapes, at {_SCREEN_BYTES:,} bytes\n")
    print("| Repeated | 5 MB | 25 MB | Peak memory |\n|---|---|---|---|")
    for shape in every[: options.slowest]:
        # A fresh process, so that its peak is its own. Linux counts that in KiB.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            fifth, whole, peak = pool.submit(_at_the_limit, shape).result()
        print(f"| `{shape[1][:40]!r}` | {fifth:.1f} s | {whole:.1f} s | {peak} MiB |")


if __name__ == "__main__":
    main()
