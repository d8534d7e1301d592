import pytest

from tracetriage.analysis import Context, analyse
from tracetriage.judge.requests import GIT_DESCRIBE, backtrace_command
from tracetriage.model.analysis import Report

ERROR = "AttributeError: 'NoneType' object has no attribute 'size'"
JAVA = "java.lang.NullPointerException\n\tat org.example.App.run(App.java:12)"
CHECK = "F tensorflow/core/pool.cc:12] Check failed: size > 0"
CRASH = "Segmentation fault (core dumped)"


@pytest.mark.parametrize(
    ("text", "command"),
    [
        (ERROR, "pip show tensorflow"),
        (f"{ERROR}\n\nThe tensorflow package that we keep is 1.4", None),
        (f"{ERROR}\n\nTensorFlow version: v15", None),
        (f"{ERROR}\n\nTensorFlow version:\nPython version: 3.12", "pip show tensorflow"),
        (JAVA, None),
        (CHECK, None),
        (f"```\nimport tensorflow\n```\n{CHECK}", "pip show tensorflow"),
        ("tensorflow/core/pool.cc:12:5: error: 'take' was not declared", GIT_DESCRIBE),
        ("app.cc:12:5: error: 'take' was not declared", None),
    ],
)
def test_a_version_is_asked_for_if_nothing_hints_at_it_and_a_command_prints_it(text, command):
    analysis = analyse(Report(text), Context(repository="tensorflow/tensorflow"))

    assert analysis.root_failure
    assert analysis.judgement.version_command == command


@pytest.mark.parametrize(
    ("text", "command"),
    [
        (CRASH, "gdb -ex run -ex bt --args ./program"),
        (f"$ python train.py\n{CRASH}", "gdb -ex run -ex bt --args python script.py"),
        (f"```\nimport widgets\nwidgets.spin()\n```\n{CRASH}", None),
        (f"{CRASH}\n\nThe backtrace is in the attached file.", None),
        (ERROR, None),
    ],
)
def test_a_backtrace_is_asked_for_if_maintainers_cannot_get_one_themselves(text, command):
    assert backtrace_command(analyse(Report(text))) == command
