"""How often the original of a duplicate is found and shown, beside BM25, and what that costs.

python -m bench.similar ../shared [recall | replay | lookup | sample --seed N]
"""

import argparse
import json
import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import bm25s

from bench.similar_speed import lookup_cost, replay_cost
from tracetriage.history import read_history
from tracetriage.parallel import workers_for
from tracetriage.replay import Outcome, replay

RUST = "rust-lang__rust"


@dataclass(frozen=True)
class Result:
    """What each method made of one duplicate."""

    file: str
    originals: set[int]
    ours: list[int]
    shown: list[int]
    bm25: list[int]


def recall(folder: Path) -> None:
    """A duplicate in which no failure is extracted counts as a miss."""
    results = list(_results(folder))
    print("| Duplicates | n | Ranking | Recall@1 | @3 | @5 | Original shown |")
    print("|---|--:|---|--:|--:|--:|--:|")
    for name, group in (
        ("all", results),
        ("Rust", [r for r in results if r.file == RUST]),
        ("ML", [r for r in results if r.file != RUST]),
    ):
        for method, label in (("ours", "tracetriage"), ("bm25", "BM25")):
            recalls = " | ".join(f"{_share(group, method, k):.3f}" for k in (1, 3, 5))
            shown = f"{_share(group, 'shown', 3):.3f}" if method == "ours" else ""
            print(f"| {name} | {len(group)} | {label} | {recalls} | {shown} |")


def _share(results: list[Result], method: str, k: int) -> float:
    return sum(not r.originals.isdisjoint(getattr(r, method)[:k]) for r in results) / len(results)


def _results(folder: Path) -> Iterator[Result]:
    truth: dict[str, dict[int, set[int]]] = defaultdict(dict)
    for line in (folder / "duplicates.jsonl").read_text().splitlines():
        duplicate = json.loads(line)
        truth[duplicate["file"]][duplicate["number"]] = set(duplicate["same_as"])
    for file, originals in truth.items():
        path = folder / f"{file}.jsonl.gz"
        baseline = _bm25(path, set(originals))
        for outcome in _replayed(path):
            number = outcome.issue.number
            if number in originals:
                ours = [link.number for link in outcome.analysis.similar]
                shown = [link.number for link in outcome.shown]
                yield Result(file, originals[number], ours, shown, baseline[number])
            if number >= max(originals):
                break


def _replayed(path: Path) -> Iterator[Outcome]:
    history = read_history(path)
    return replay(history, workers=workers_for(history.count or 0))


def _bm25(path: Path, queries: set[int]) -> dict[int, list[int]]:
    """The best five earlier issues by title and body, with each query term once."""
    texts = {i.number: f"{i.title}\n{i.body}" for i in read_history(path).issues}
    numbers = list(texts)
    model = bm25s.BM25()
    model.index(bm25s.tokenize(list(texts.values()), show_progress=False), show_progress=False)
    best = {}
    for number in queries:
        [terms] = bm25s.tokenize(texts[number], return_ids=False, show_progress=False)
        earlier = model.get_scores(list(dict.fromkeys(terms)))[: numbers.index(number)]
        best[number] = [numbers[at] for at in (-earlier).argsort(kind="stable")[:5]]
    return best


def sample(folder: Path, seed: int) -> None:
    """Print 100 of the links shown across the ML projects, drawn at random, for reading."""
    links = [
        {"file": path.name.removesuffix(".jsonl.gz"), "number": o.issue.number, "link": link.number}
        for path in sorted(folder.glob("*.jsonl.gz"))
        if not path.name.startswith(RUST)
        for o in _replayed(path)
        for link in o.shown
    ]
    for link in random.Random(seed).sample(links, 100):
        print(json.dumps(link))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument(
        "part", nargs="?", default="recall", choices=["recall", "replay", "lookup", "sample"]
    )
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    folder = options.shared / "history"
    largest = folder / "tensorflow__tensorflow.jsonl.gz"
    match options.part:
        case "recall":
            recall(folder)
        case "replay":
            replay_cost(largest)
        case "lookup":
            lookup_cost(largest)
        case "sample":
            sample(folder, options.seed)


if __name__ == "__main__":
    main()
