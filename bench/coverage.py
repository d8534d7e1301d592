"""The share of issues with a Python traceback whose comment gives a cause or links a past issue."""

import sys
from collections import Counter
from pathlib import Path
from statistics import mean

from tracetriage.history import read_history
from tracetriage.replay import replay

HISTORIES = {
    "vLLM": "vllm-project__vllm",
    "Paddle": "PaddlePaddle__Paddle",
    "Lightning": "PyTorchLightning__pytorch-lightning",
    "yolov3": "ultralytics__yolov3",
    "datasets": "huggingface__datasets",
    "TensorFlow": "tensorflow__tensorflow",
}
# Chosen by the text rather than by our extractor, so that a traceback we miss counts against us.
TRACEBACK = "Traceback (most recent call last)"
COLUMNS = ("Cause", "Link", "Either")


def count(path: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for outcome in replay(read_history(path)):
        if TRACEBACK in outcome.issue.body:
            # A request for the real error is not a cause.
            cause = any(each in outcome.analysis.diagnoses for each in outcome.diagnoses)
            link = bool(outcome.shown)
            counts.update(Issues=1, Cause=cause, Link=link, Either=cause or link)
    return counts


def main(shared: Path) -> None:
    print(f"| History | Issues | {' | '.join(COLUMNS)} |\n|---|---|---|---|---|")
    rows = []
    for name, file in HISTORIES.items():
        counts = count(shared / "history" / f"{file}.jsonl.gz")
        rows.append([counts[column] / counts["Issues"] for column in COLUMNS])
        shares = " | ".join(f"{share:.1%}" for share in rows[-1])
        print(f"| {name} | {counts['Issues']:,} | {shares} |", flush=True)
    means = " | ".join(f"{mean(column):.1%}" for column in zip(*rows, strict=True))
    print(f"| Mean | | {means} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
