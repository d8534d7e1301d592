"""The text of the public issues that the benchmarks run on."""

from collections.abc import Iterator
from pathlib import Path

from tracetriage.history import read_history


def bodies(shared: Path) -> Iterator[str]:
    """The body of every issue, project by project."""
    for file in sorted((shared / "history").glob("*.jsonl.gz")):
        for issue in read_history(file).issues:
            yield issue.body
