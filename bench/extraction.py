"""The whole analysis of real issues, beside parsers: `python -m bench.extraction ../shared`.

Times are CPU time on one core. The tools take turns on each batch of issues, so that a busy machine
slows them alike. Start-up is a fresh interpreter that imports the tool and handles one traceback.
"""

import argparse
import re
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from bench.corpus import bodies
from tracetriage.analysis import analyse
from tracetriage.model.analysis import Report

_BATCH = 200
_TRACE = (
    'Traceback (most recent call last):\n  File "a.py", line 1, in f\n    g()\nValueError: no\n'
)
_ERROR_LINE = re.compile(r"(?m)^\W*[\w.]*(?:Error|Exception): ")


class Tool(NamedTuple):
    """A tool, as source code that defines `run(text)`, to be run here and in a new process."""

    name: str
    source: str
    one_batch_in: int = 1
    """More than one for a tool that is too slow to read everything."""


TOOLS = (
    Tool(
        "tracetriage (whole analysis)",
        "from tracetriage.analysis import analyse\n"
        "from tracetriage.model.analysis import Report\n"
        "def run(text): return analyse(Report(text))",
    ),
    Tool(
        "pra-effect",
        "import pathlib, pra_effect\n"
        "here = pathlib.Path.cwd()\n"
        "def run(text): return pra_effect.stream_analyze(text.splitlines(), here)",
    ),
    Tool(
        "tbgrep",
        "import tbgrep\n"
        "def run(text): return list(tbgrep.tracebacks_from_lines(text.splitlines(True)))",
    ),
    Tool(
        "buildlog-consultant",
        "from buildlog_consultant.common import find_build_failure_description as find\n"
        "def run(text):\n"
        "    try: return find(text.splitlines(True))\n"
        "    except BaseException: pass  # Its Rust part panics on some issues.",
        one_batch_in=100,
    ),
)


def _loaded(tool: Tool) -> Callable[[str], object]:
    names: dict[str, Callable[[str], object]] = {}
    exec(tool.source, names)
    return names["run"]


def _start_up(tool: Tool) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    times = []
    for _ in range(3):
        before = spent()
        subprocess.run([sys.executable, "-c", f"{tool.source}\nrun({_TRACE!r})"], check=True)
        times.append(spent() - before)
    return min(times)


def speed(texts: Sequence[str]) -> None:
    """Prints each tool's rate, and its time for all the texts against pra-effect's."""
    runs = {tool: _loaded(tool) for tool in TOOLS}
    seconds, sizes = dict.fromkeys(TOOLS, 0.0), dict.fromkeys(TOOLS, 0)
    for n, at in enumerate(range(0, len(texts), _BATCH)):
        batch = texts[at : at + _BATCH]
        for tool in (tool for tool in TOOLS if n % tool.one_batch_in == 0):
            before = time.process_time()
            for text in batch:
                runs[tool](text)
            seconds[tool] += time.process_time() - before
            sizes[tool] += sum(len(text.encode()) for text in batch)
    size = max(sizes.values())
    start_up = {tool: _start_up(tool) for tool in TOOLS}
    total = {tool: start_up[tool] + seconds[tool] * size / sizes[tool] for tool in TOOLS}
    print(f"{len(texts):,} issues, {size / 1e6:.0f} MB\n")
    print("| Tool | MB/s | Start-up | Time with start-up, against pra-effect |\n|---|---|---|---|")
    for tool in TOOLS:
        name = tool.name + (f" (1 in {tool.one_batch_in})" if tool.one_batch_in > 1 else "")
        rate, ratio = sizes[tool] / 1e6 / seconds[tool], total[tool] / total[TOOLS[1]]
        print(f"| {name} | {rate:.2f} | {start_up[tool]:.2f} s | {ratio:.2f}× |")


def recall(texts: Sequence[str]) -> None:
    """Prints how many of the texts that plainly hold a traceback give a failure."""
    plain = [t for t in texts if "Traceback (most recent call last)" in t and _ERROR_LINE.search(t)]
    found = sum(bool(analyse(Report(text)).failures) for text in plain)
    print(
        f"\nWith a traceback's header and an error line: {found:,} of {len(plain):,} give a failure"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take one issue in this many")
    options = parser.parse_args()
    texts = list(bodies(options.shared))[:: options.every]
    speed(texts)
    recall(texts)


if __name__ == "__main__":
    main()
