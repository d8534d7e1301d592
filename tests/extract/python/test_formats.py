"""Every way of printing a Python failure gives the right root, however it was pasted."""

import re
from itertools import product
from random import Random

import pytest

from bench.damage_kinds import KINDS, LOSSY
from tests.extract.python import framework_samples, samples
from tests.extract.roots import root_of

SAMPLES = samples.SAMPLES | framework_samples.FRAMEWORK_SAMPLES


def letters(text):
    return re.sub(r"[\W_]+", "", text or "")


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
@pytest.mark.parametrize("around", ["{}", "It stops here:\n\n```\n{}\n```\n\nAny ideas?"])
def test_the_root_of_a_clean_paste(sample, around):
    root = root_of(around.format(sample.text))

    assert root.type == sample.type
    assert root.message.startswith(sample.message)
    assert "ideas" not in root.message
    assert (root.frames[-1].function if root.frames else None) == sample.function


@pytest.mark.parametrize("name", SAMPLES)
def test_the_root_survives_damage(name):
    sample, kinds = SAMPLES[name], KINDS.keys() - LOSSY | {"markdown_eaten"}
    if name in ("message first", "pybind11"):  # These are one dialog or one record of a log.
        kinds -= {"log_prefix", "stacked_prefixes", "interleave"}
    for kind, seed in product(sorted(kinds), range(4)):
        root = root_of(KINDS[kind](sample.text, Random(seed)))

        assert root.type == sample.type, kind
        assert letters(root.message).startswith(letters(sample.message)), kind
        function = root.frames[-1].function if root.frames else None
        assert letters(function) == letters(sample.function), kind
