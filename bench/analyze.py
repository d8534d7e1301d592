"""`tracetriage analyze` as a whole process, on one report and on many, beside pra-effect.

Both read the same files, a random sample of real issues. Times are the median wall time.
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.corpus import bodies

SIZES = (2_000, 20_000)
ONE_REPORT = str(Path(__file__).parent.parent / "examples" / "ranks-out-of-memory.md")
ANALYZE = (sys.executable, "-m", "tracetriage", "analyze")
PEER = (
    sys.executable,
    "-c",
    "import pathlib, sys, pra_effect\n"
    "here = pathlib.Path.cwd()\n"
    "for name in sys.argv[1:]:\n"
    "    pra_effect.stream_analyze(pathlib.Path(name).read_text().splitlines(), here)",
)


def main(shared: Path) -> None:
    print("| Input | `analyze` | pra-effect, parsing only | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _row("One report, terminal view", folder, [ONE_REPORT], (), runs=11)
        _row("One report, `--json`", folder, [ONE_REPORT], ("--json",), runs=11)
        for number, body in enumerate(random.Random(0).sample(list(bodies(shared)), max(SIZES))):
            (folder / str(number)).write_text(body)
        for size in SIZES:
            files = list(map(str, range(size)))
            megabytes = sum((folder / file).stat().st_size for file in files) / 1e6
            _row(f"{size:,} issues, {megabytes:.0f} MB", folder, files, ("--json",), runs=3)


def _row(title: str, folder: Path, files: list[str], options: tuple[str, ...], runs: int) -> None:
    commands = [*ANALYZE, *options, *files], [*PEER, *files]
    rounds = [[_seconds(command, folder) for command in commands] for _ in range(runs)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(f"| {title} | {ours:.2f} s | {theirs:.2f} s | {ours / theirs:.1f} |")


def _seconds(command: list[str], folder: Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    main(Path(sys.argv[1]))
