"""One-line errors: of known tools, of any tool, and what only looks like one."""

import pytest

from tests.extract.roots import root_of
from tracetriage.analysis import analyse
from tracetriage.model.analysis import Report

LOGGED = "ERROR: Unrecognized option: --tides"


@pytest.mark.parametrize(
    ("text", "type", "message"),
    [
        ("tide.rs:4:9: 4:14 error: unresolved name `depth`\ntide.rs:4   depth", "CompileError", "unresolved name `depth`"),
        ("<anon>:2:1: 2:9 error: mismatched types:\n expected `u8`\n<anon>:2 f(x)", "CompileError", "mismatched types:\n expected `u8`"),
        ("npm ERR! code ERESOLVE\nnpm ERR! ERESOLVE unable to resolve dependency tree\nnpm ERR!", "NpmError", "ERESOLVE: unable to resolve dependency tree"),
        ("npm error code ENOENT npm error syscall open npm error enoent Could not read package.json npm error", "NpmError", "ENOENT: enoent Could not read package.json"),
        ("[  FAILED  ] 1 test, listed below:\n[  FAILED  ] Tides.Rise (3 ms)", "TestFailure", "Tides.Rise"),
        ("tide_test.cc:31: Failure\nValue of: ok()\n  Actual: false\n[  FAILED  ] Tides.Rise", "TestFailure", "Value of: ok()\n  Actual: false"),
        ("C:\\src\\tide_test.cc(31): error: Expected: (a) < (b), actual: 2 vs 1\n\nWhy?", "TestFailure", "Expected: (a) < (b), actual: 2 vs 1"),
        ('tide.cpp:41: error: in "rise": check size() == 25 has failed', "TestFailure", "check size() == 25 has failed"),
        (f"{LOGGED}\nERROR: Build did not start", "Error", "Unrecognized option: --tides"),
        ("usage: fit.py [-h]\nfit.py: error: unrecognized arguments: --fast", "Error", "unrecognized arguments: --fast"),
        ("$ git pull\nfatal: not a git repository", "Error", "not a git repository"),
        ('The page shows "Error: no gauge is selected" and stays blank.', "Error", "no gauge is selected"),
        ("I get this error:\n```\nloading tides\nCannot open the gauge\n```", "Error", "Cannot open the gauge"),
        ("It stops with the error: `gauge not found`. Odd.", "Error", "gauge not found"),
        ("Value Error: the batch is empty", "ValueError", "the batch is empty"),
        ("fatal runtime error: the pool is gone\nAborted (core dumped)", "FatalError", "fatal runtime error: the pool is gone"),
        ("thread '<main>' panicked at 'no tide', <anon>:6", "panic", "no tide"),
        ("lld-link: error: undefined symbol: rise", "LinkError", "undefined symbol: rise"),
        ("tide.cc:4:2: error: \n      'depth' is a private member", "CompileError", "'depth' is a private member"),
        ("==71== Process terminating with default action of signal 11 (SIGSEGV)", "SIGSEGV", "signal 11 (SIGSEGV)"),
        ("[1]    4021 abort (core dumped)  python fit.py", "SIGABRT", "abort (core dumped)"),
        ("make: *** [Makefile:9: run] Segmentation fault", "SIGSEGV", "Segmentation fault"),
        ("Uncaught TypeError: gauge is null\n    at draw ((index):31)", "TypeError", "gauge is null"),
    ],
)  # fmt: skip
def test_the_line_is_read(text, type, message):
    root = root_of(text)

    assert (root.type, root.message) == (type, message)


@pytest.mark.parametrize(
    "text",
    [
        'fprintf(stderr, "ERROR: the gauge is closed\\n");',
        'console.log("Error: the gauge is closed")',
        "Validation error: 12.5%\nTest error: 0.031, loss: 0.2",
        "I get this error: it hangs for an hour",
        "It gives the following error:\n![screen](https://example.org/a.png)",
        "It should print error: the gauge is closed",
        "WARNING: fetch error: connection was reset",
        "Error: connection was reset, retrying in 2 s",
        "ERROR:root:the cache is cold today",
        "ERROR: tides 1.0 has requirement six>=1.11, but you'll have six 1.10 which is incompatible.",
        "collect2: error: ld returned 1 exit status",
        f"It trains well. Can I ignore this?\n```\n{LOGGED}\n```",
        "type Reply = { error: string | undefined }",
    ],
)
def test_code_measurements_prose_and_harmless_lines_are_no_failure(text):
    assert root_of(text) is None


def test_a_logged_line_never_competes_with_another_failure():
    failures = analyse(Report(f"{LOGGED}\nSegmentation fault (core dumped)")).failures

    assert [failure.type for failure in failures] == ["SIGSEGV"]


@pytest.mark.parametrize(
    "report",
    [
        Report(LOGGED, "OSError: no disk"),
        Report(LOGGED, follow_ups=("OSError: no disk",)),
        Report("OSError: no disk", follow_ups=(LOGGED,)),
    ],
)
def test_a_logged_line_gives_way_to_a_failure_in_any_part_of_the_report(report):
    assert analyse(report).root_failure.type == "OSError"


def test_a_logged_line_does_not_complete_a_cut_trace():
    cut = 'Traceback (most recent call last):\n  File "fit.py", line 3, in main\n    fit()'

    assert analyse(Report(cut, follow_ups=(LOGGED,))).request


def test_a_failed_expectation_says_more_than_the_runner_that_reports_it():
    text = (
        "tide_test.cc:31: Failure\nValue of: ok()\n\n"
        "subprocess.CalledProcessError: Command '['ctest']' returned non-zero exit status 8."
    )

    assert root_of(text).frames[-1].line == 31
