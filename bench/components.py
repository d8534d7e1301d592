"""Component labels suggested from the first half of a history, measured on the second.

Maintainers leave many issues without a component, so those that have one are counted apart.
"""

import sys
from pathlib import Path

from tracetriage.history import read_history
from tracetriage.judge.components import component_labels, components
from tracetriage.judge.projects import own_project
from tracetriage.replay.components import labelled_failures, suggestions

HISTORIES = ("vllm-project__vllm", "rust-lang__rust", "tensorflow__tensorflow")


def main(shared: Path) -> None:
    print("| History | Places | Later failures | Right, of those labelled | Of those with any |")
    print("|---|---|---|---|---|")
    for name in HISTORIES:
        history = read_history(shared / "history" / f"{name}.jsonl.gz")
        past = list(labelled_failures(history.issues))
        first, second = past[: len(past) // 2], past[len(past) // 2 :]
        places = {each.place: each.label for each in suggestions(first, history.repository)}
        project = own_project(history.repository.full_name, ())
        assert project
        given = [
            (label, component_labels(labels))
            for root, labels in second
            for label in components(root, places, project)
        ]
        right = sum(label in theirs for label, theirs in given)
        with_any = sum(bool(theirs) for _, theirs in given)
        print(
            f"| {history.repository.full_name} | {len(places)} | {len(second)}"
            f" | {right}/{len(given)} | {right}/{with_any} |"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
