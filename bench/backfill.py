"""What a backfill costs against the fake: `python -m bench.backfill SHARED [SIZE...]`."""

import tempfile
from pathlib import Path

from bench.fake_history import Cost, arguments, fill, megabytes_in, run
from tests.fake_github import FakeGitHub


def main() -> None:
    shared, sizes = arguments()
    print(f"| Issues | {Cost.HEADING} | On disk MB |\n|{'---|' * 7}")
    for size in sizes:
        with FakeGitHub() as github, tempfile.TemporaryDirectory() as folder:
            repo = fill(github, shared, size)
            env = github.app_env() | {"TRACETRIAGE_DATA_DIR": folder}
            cost = run(github, env, "backfill", repo.full_name)
            assert not github.writes
            print(
                f"| {len(repo.issues):,} | {cost} | {megabytes_in(Path(folder)):.0f} |", flush=True
            )


if __name__ == "__main__":
    main()
