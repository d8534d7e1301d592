"""Every benchmark, each in a process of its own: `python -m bench DATA [NAME...]`."""

import os
import platform
import subprocess
import sys
from pathlib import Path

# By name, with whether it reads the cases and histories.
BENCHMARKS = {
    "analyze": True,
    "extraction": True,
    "extraction_limits": False,
    "damage": True,
    "screenshots": True,
    "signatures": True,
    "coverage": True,
    "components": True,
    "similar": True,
    "webhook": True,
    "dashboard": True,
    "backfill": True,
    "action": True,
    "chaos": False,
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
        arguments = [data] if BENCHMARKS[name] else []
        if subprocess.run([sys.executable, "-m", f"bench.{name}", *arguments]).returncode:
            failed.append(name)
    if failed:
        raise SystemExit(f"failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
