"""What a run of the Action costs against the fake: `python -m bench.action SHARED [SIZE...]`.

It times `tracetriage action`, and so leaves out the runner's start, the installation and the
transfer of the cache. Scheduled runs get the limits of a workflow's token, renewed between them.
"""

import json
import shutil
import tempfile
from pathlib import Path

from bench.fake_history import Cost, arguments, fill, megabytes_in, run
from tests.fake_github import FakeGitHub
from tests.fake_github.repository import Repository
from tests.support.reports import OUT_OF_MEMORY


class Workflow:
    """Only a scheduled run saves the cache."""

    def __init__(self, github: FakeGitHub, repo: Repository, folder: Path) -> None:
        self._github, self._repo, self._size = github, repo, len(repo.issues)
        self._cache, self._data = folder / "cache", folder / "data"
        self._event, self._summary = folder / "event.json", folder / "summary.md"
        self._cache.mkdir()

    def new_issue(self, title: str) -> None:
        shutil.rmtree(self._data, ignore_errors=True)
        shutil.copytree(self._cache, self._data)
        issue = self._repo.open_issue("Training stops", OUT_OF_MEMORY)
        self._run(title, "issues", self._github.deliveries[-1].payload, self._data)
        assert len(issue.bot_comments) == 1

    def schedule(self, title: str) -> bool:
        """Says whether the history is complete."""
        self._run(title, "schedule", {}, self._cache)
        return "is complete" in self._summary.read_text()

    def _run(self, title: str, event: str, payload: object, folder: Path) -> None:
        self._event.write_text(json.dumps(payload))
        self._github.renew_rate_limits()
        env = self._github.actions_env(self._repo) | {
            "GITHUB_EVENT_NAME": event,
            "GITHUB_EVENT_PATH": str(self._event),
            "GITHUB_STEP_SUMMARY": str(self._summary),
            "TRACETRIAGE_DATA_DIR": str(folder),
            "TRACETRIAGE_WORKFLOW_TOKEN": "true",
        }
        cost = run(self._github, env, "action")
        print(
            f"| {self._size:,} | {title} | {cost} | {megabytes_in(self._cache):.0f} |", flush=True
        )


def main() -> None:
    shared, sizes = arguments()
    print(f"| Issues | Run | {Cost.HEADING} | Cache MB |\n|{'---|' * 8}")
    for size in sizes:
        with FakeGitHub() as github, tempfile.TemporaryDirectory() as folder:
            workflow = Workflow(github, fill(github, shared, size), Path(folder))
            workflow.new_issue("New issue, no cache")
            while not workflow.schedule("Scheduled, loading"):
                pass
            workflow.schedule("Scheduled, loaded")
            workflow.new_issue("New issue, warm cache")


if __name__ == "__main__":
    main()
