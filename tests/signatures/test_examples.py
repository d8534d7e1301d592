"""Every built-in signature wins on its own examples, however they were pasted."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from bench.damage_kinds import KINDS, LOSSY
from tracetriage.diagnose import builtin_library
from tracetriage.diagnose.signature import Examples
from tracetriage.selftest import example_problems

PYTHON_ERROR_LINE = re.compile(
    r"(?!java\.|System\.)(?:\w+\.)*(?:_?[A-Z][a-z]\w+|[A-Z]+[a-z]\w+): .*"
)
FOLDER = "/srv/projects/recommendations/experiments/2024-05-02-wider-embeddings-and-longer-warm-up"
HEADER = "Traceback (most recent call last):\n"
STACK = f"""{HEADER}\
  File "{FOLDER}/scripts/run_one_experiment.py", line 88, in <module>
    main()
  File "{FOLDER}/scripts/run_one_experiment.py", line 61, in main
    run(options)
"""
# These show only by repeating from line to line, which takes more text than most examples hold.
NEED_A_TRACEBACK = {"full_width", "hard_wrap", "interleave", "json_escape", "stacked_prefixes"}


def problems(signatures, damage=str):
    return "\n".join(
        f"{signature.id}: {problem}"
        for signature in signatures
        for problem in example_problems(signature, builtin_library(), damage)
    )


def in_full(signature, only_python):
    """With only the examples that it must win, each Python one under a stack of real length."""
    match = []
    for example in signature.examples.match:
        if example.startswith(HEADER) or PYTHON_ERROR_LINE.fullmatch(example):
            match.append(STACK + example.removeprefix(HEADER))
        elif not only_python:
            match.append(example)
    return replace(signature, examples=Examples(tuple(match)))


def test_each_signature_wins_its_examples_and_rejects_its_counterexamples():
    assert not (found := problems(builtin_library())), found


@pytest.mark.parametrize("kind", sorted(KINDS.keys() - LOSSY))
def test_each_cause_is_still_found_after_damage(kind):
    causes = (each for each in builtin_library() if each.role == "cause")
    signatures = (in_full(each, only_python=kind in NEED_A_TRACEBACK) for each in causes)

    assert not (found := problems(signatures, lambda text: KINDS[kind](text, Random(text)))), found
