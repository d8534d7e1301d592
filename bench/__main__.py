"""Every benchmark, each in a process of its own: `python -m bench DATA [NAME...]`."""

import os
import platform
import subprocess
import sys
from pathlib import Path

DATA = "DATA"
# By module, the arguments of each run.
BENCHMARKS = {
    "analyze": [[DATA]],
    "extraction": [[DATA]],
    "extraction_limits": [[]],
    "damage": [[DATA]],
    "screenshots": [[DATA]],
    "signatures": [[DATA]],
    "coverage": [[DATA]],
    "components": [[DATA]],
    "similar": [[DATA, "recall"], [DATA, "replay"], [DATA, "lookup"]],
    "webhook": [[DATA], [DATA, "--postgres"]],
    "dashboard": [[DATA]],
    "backfill": [[DATA]],
    "action": [[DATA]],
    "chaos": [[]],
}


def main(data: str, *names: str) -> None:
    if not Path(data, "history").is_dir():
        raise SystemExit(f"{data} holds no history/ folder; see docs/benchmarks.md")
    if unknown := set(names) - set(BENCHMARKS):
        raise SystemExit(f"no benchmark is called {min(unknown)}; choose from {list(BENCHMARKS)}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    failed = []
    for name in names or BENCHMARKS:
        print(f"\n## {name}\n", flush=True)
        for run in BENCHMARKS[name]:
            arguments = [data if each == DATA else each for each in run]
            if subprocess.run([sys.executable, "-m", f"bench.{name}", *arguments]).returncode:
                failed.append(name)
    if failed:
        raise SystemExit(f"failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
