"""Real tracebacks through each kind of damage: `python -m bench.damage ../shared`.

The truth comes from a strict pattern for undamaged tracebacks, which shares nothing with the
product. A trace is kept if the root has its type, its whole message and its last frame.
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from bench.corpus import bodies
from bench.damage_kinds import KINDS
from tracetriage.analysis import analyse
from tracetriage.model.analysis import Report
from tracetriage.model.failure import Failure

_CLEAN = re.compile(
    r"""(?mx)
    ^Traceback\ \(most\ recent\ call\ last\):\n
    (?: \ \ File\ "[^"\n]+",\ line\ (?P<line>\d+),\ in\ (?P<function>\w+|<\w+>)\n
        (?:\ {4}.*\n){0,2} )++
    (?P<type>[\w.]+) (?: :\ (?P<message>.+) )? (?=\n\n|\n```|\n?\Z)
    """
)
_AROUND = "Training stops with this:\n\n{}\n\nIt worked last week."


class Trace(NamedTuple):
    """An undamaged traceback, and what it says."""

    text: str
    type: str
    message: str
    function: str
    line: int


def traces(shared: Path) -> Iterator[Trace]:
    """The first undamaged traceback of each issue, whose message is one line."""
    for body in bodies(shared):
        clean = _CLEAN.search(body.replace("\r\n", "\n"))
        # After a colon, the message goes on below.
        if clean and not (message := clean["message"] or "").rstrip().endswith(":"):
            yield Trace(clean[0], clean["type"], message, clean["function"], int(clean["line"]))


def root_of(text: str) -> Failure | None:
    """The root failure of an issue that holds `text`."""
    analysis = analyse(Report(_AROUND.format(text)))
    return None if analysis.root is None else analysis.failures[analysis.root]


def is_kept(root: Failure | None, trace: Trace, kind: str, damaged: str) -> bool:
    """Whether `root` is the trace's, as far as `damaged` still holds it."""
    if root is None or not root.frames:
        return False
    said, message = _letters(root.message, kind), _letters(trace.message, kind)
    if kind in ("cut_tail", "markdown_eaten"):
        last_line = damaged.rpartition("\n")[2]
        message = _letters(last_line.partition(": ")[2], kind)
    return (
        _letters(root.type, kind) == _letters(trace.type, kind)
        and said == message
        and _letters(root.frames[-1].function or "", kind) == _letters(trace.function, kind)
        and root.frames[-1].line == trace.line
    )


def _letters(text: str, kind: str) -> str:
    letters = re.sub(r"[\W_]+", "", text)
    return letters.translate(str.maketrans("1IO", "ll0")) if kind == "ocr" else letters


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--traces", type=int, default=1000, help="how many to draw")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng, everything = Random(options.seed), list(traces(options.shared))
    drawn = rng.sample(everything, min(options.traces, len(everything)))
    clean = [root_of(trace.text) for trace in drawn]
    print(f"{len(drawn):,} of {len(everything):,} tracebacks\n")
    print("| Damage | Type, message and last frame | Fingerprint |\n|---|---|---|")
    all_kept = all_same = 0
    for kind, damage in KINDS.items():
        kept = same = 0
        for trace, before in zip(drawn, clean, strict=True):
            damaged = damage(trace.text, rng)
            root = root_of(damaged)
            kept += is_kept(root, trace, kind, damaged)
            same += bool(root and before and root.fingerprint == before.fingerprint)
        print(f"| {kind.replace('_', ' ')} | {kept / len(drawn):.1%} | {same / len(drawn):.1%} |")
        all_kept, all_same = all_kept + kept, all_same + same
    total = len(drawn) * len(KINDS)
    print(f"| **overall** | {all_kept / total:.1%} | {all_same / total:.1%} |")


if __name__ == "__main__":
    main()
