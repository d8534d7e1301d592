import pytest

from tracetriage.analysis import analyse
from tracetriage.judge.symptom import symptom
from tracetriage.model.analysis import Report


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Segmentation fault (core dumped)", "native-crash"),
        ("src/pool.cc:12:5: error: 'take' was not declared in this scope", "build"),
        ("main.cpp:9:7: error: 'class Pool' has no member named 'take'", None),
        ("src/pool.cc:9:7: error: 'class Pool' has no member named 'take'", "build"),
        ("pool.cc:(.text+0x1f): undefined reference to `take()'", "build"),
        ("java.lang.OutOfMemoryError: Requested array size exceeds VM limit", "out-of-memory"),
        ("ValueError: Shapes (4,) and (9,) are incompatible", "shape-or-dtype"),
        ("ValueError: Buffer dtype mismatch, expected 'int' but got 'long'", "shape-or-dtype"),
        ("ValueError: unknown shape 'star'", None),
        ("ValueError: the dimensions of the window do not match the screen", None),
        ("ValueError: cannot load fc1: expected shape (4, 2)", None),
        ("AssertionError: Not equal to tolerance. Mismatch: 50%, dtype=float32", None),
        ("AttributeError: 'int' object has no attribute 'shape'", None),
        ("./run: symbol lookup error: ./run: undefined symbol: take", None),
    ],
)
def test_an_error_is_labelled_only_for_what_it_says_itself(text, label):
    assert symptom(analyse(Report(text)).root_failure) == label
