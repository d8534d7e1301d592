"""Matching with the built-in signatures, and with ten times as many.

The added ones are drafted from TensorFlow's distinct failures, so their keywords are real error
text and pass the gate as often as a larger library's would. They are matched on other projects.
"""

import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from tracetriage.diagnose import Library, builtin_library, draft_signature
from tracetriage.diagnose.matcher import match
from tracetriage.extract import extract
from tracetriage.history import read_history
from tracetriage.model.failure import Extraction

DRAFTED_FROM = "tensorflow__tensorflow.jsonl.gz"
ROUNDS = 5


def main(shared: Path) -> None:
    builtin = list(builtin_library())
    files = sorted((shared / "history").glob("*.jsonl.gz"))
    reports = [each for file in files if file.name != DRAFTED_FROM for each in _extractions(file)]
    distinct = {
        failure.fingerprint: failure
        for extraction in _extractions(shared / "history" / DRAFTED_FROM)
        for failure in extraction.failures
        if failure.message
    }
    drafts = (draft_signature(failure, f"draft-{key}") for key, failure in distinct.items())
    libraries = [builtin_library(), Library([*builtin, *islice(drafts, 9 * len(builtin))])]
    # Rounds alternate, and the best counts, so that the machine's other work cancels out.
    rounds = [[_seconds(library, reports) for library in libraries] for _ in range(ROUNDS)]
    best = [min(seconds) for seconds in zip(*rounds, strict=True)]
    print(f"| Signatures | Matching, per report ({len(reports):,}) | Ratio |\n|---|---|---|")
    for library, seconds in zip(libraries, best, strict=True):
        size, each = len(list(library)), seconds / len(reports) * 1e6
        print(f"| {size:,} | {each:.0f} µs | {seconds / best[0]:.2f} |")


def _extractions(file: Path) -> Iterator[Extraction]:
    return (found for issue in read_history(file).issues if (found := extract(issue.body)).failures)


def _seconds(library: Library, reports: list[Extraction]) -> float:
    start = time.process_time()
    for report in reports:
        match(library, report.failures, report.text, lambda package: None)
    return time.process_time() - start


if __name__ == "__main__":
    main(Path(sys.argv[1]))
