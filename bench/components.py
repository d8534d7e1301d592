"""Component labels suggested from the first half of a history, measured on the second."""

import sys
from pathlib import Path

from tracetriage.history import read_history
from tracetriage.judge.components import components
from tracetriage.judge.projects import own_project
from tracetriage.replay.components import labelled_failures, suggestions

HISTORIES = ("vllm-project__vllm", "rust-lang__rust", "tensorflow__tensorflow")


def main(shared: Path) -> None:
    for name in HISTORIES:
        history = read_history(shared / "history" / f"{name}.jsonl.gz")
        past = list(labelled_failures(history.issues))
        first, second = past[: len(past) // 2], past[len(past) // 2 :]
        places = {each.place: each.label for each in suggestions(first, history.repository)}
        project = own_project(history.repository.full_name, ())
        assert project
        given = [
            label in labels
            for root, labels in second
            for label in components(root, places, project)
        ]
        print(
            f"{name}: {len(places)} places suggested from {len(first)} failures;"
            f" of {len(second)} later ones {len(given)} got a label, and {sum(given)} had it"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
