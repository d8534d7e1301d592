"""Made-up reports, and what the bot makes of them."""

import random

from tracetriage.analysis import analyse
from tracetriage.model.analysis import Report
from tracetriage.model.issue import Repository
from tracetriage.similar import features_of

HOME = Repository(1, "acme/widgets", "https://github.com/acme/widgets")
SHARD = "RuntimeError: shard manifest lists more tensors than the checkpoint archive holds"
LOADING = ("load_model", "restore", "read_shards")


def trace(error=SHARD, functions=LOADING, home="/home/ada", script="train.py"):
    """A Python traceback through the library `widgets`, from a reporter's script."""
    lines = ["Traceback (most recent call last):", f'  File "{home}/{script}", line 9, in <module>']
    lines += [
        f'  File "{home}/venv/lib/python3.11/site-packages/widgets/{name}.py", line {len(home)}, in {name}'
        for name in functions
    ]
    return "```\n" + "\n".join([*lines, error]) + "\n```\n"


def unrelated(seed):
    """A failure that shares no more than common words with any other."""
    pick = random.Random(seed)

    def names(count):
        return ["".join(pick.choices("ghijklmnopqrstuvw", k=7)) for _ in range(count)]

    error = f"ValueError: the {' '.join(names(5))} is not valid"
    return f"I ran {' '.join(names(8))} and got this.\n" + trace(error, names(3))


def features(body, title=""):
    report = Report(body, title)
    return features_of(report, analyse(report))
