import pytest

from tracetriage.analysis import Context, analyse
from tracetriage.diagnose import builtin_library
from tracetriage.model.analysis import Report

OWN, THEIRS = "/venv/lib/site-packages/widgets/layers.py", "/home/kim/train.py"
MISUSE = "RuntimeError: Expected all tensors to be on the same device"


def confidence(caller, error, library=None):
    report = Report(f"""\
Traceback (most recent call last):
  File "{caller}", line 9, in forward
  File "/venv/lib/site-packages/torch/nn/functional.py", line 80, in linear
{error}
""")
    context = Context(library or builtin_library(), "acme/widgets")
    return analyse(report, context).diagnoses[0].confidence


@pytest.mark.parametrize(
    ("caller", "error", "expected"),
    [
        (OWN, MISUSE, "low"),
        (THEIRS, MISUSE, "medium"),
        (OWN, "RuntimeError: No CUDA GPUs are available", "medium"),
        (OWN, "TypeError: can't convert cuda:0 device type tensor to numpy", "low"),
        (THEIRS, "TypeError: can't convert cuda:0 device type tensor to numpy", "high"),
    ],
)
def test_a_guess_at_misuse_is_doubted_where_the_repository_made_the_call(caller, error, expected):
    assert confidence(caller, error) == expected


def test_a_repositorys_own_signature_is_not_doubted():
    library = builtin_library().adding([builtin_library().get("torch-device-mismatch")])

    assert confidence(OWN, MISUSE, library) == "medium"


@pytest.mark.parametrize(
    ("repository", "expected"), [("acme/widgets", "low"), ("pytorch/pytorch", "medium")]
)
def test_with_no_caller_in_sight_only_a_tensor_librarys_users_are_advised(repository, expected):
    analysis = analyse(Report(MISUSE), Context(repository=repository))

    assert analysis.diagnoses[0].confidence == expected
