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
        ("It stops:\nNo module named 'tides'\nWhy?", "ModuleNotFoundError", "No module named 'tides'"),
        ("'Gauge' object has no attribute 'depth' after the upgrade", "AttributeError", "'Gauge' object has no attribute 'depth'"),
        ("> fit() missing 1 required positional argument: 'rows'", "TypeError", "fit() missing 1 required positional argument: 'rows'"),
        ("`DLL load failed: no such module` on start", "ImportError", "DLL load failed: no such module"),
        ("cudaGetDevice() failed. Status: no driver", "InternalError", "cudaGetDevice() failed. Status: no driver"),
        ("Resource exhausted: OOM when allocating tensor with shape[8,8]", "ResourceExhaustedError", "Resource exhausted: OOM when allocating tensor with shape[8,8]"),
        ("The build ends in\n#error This compiler is too old.", "CompileError", "#error This compiler is too old."),
        ("识别失败：(Unimplemented) No such kernel. (at ../op.cc:118) 求助", "NotImplementedError", "(Unimplemented) No such kernel. (at ../op.cc:118)"),
        ("Log:\nError:{{function_node Pad}} Encountered overflow", "Error", "{{function_node Pad}} Encountered overflow"),
        ("Log:\nERROR:tides:The gauge could not be opened", "Error", "The gauge could not be opened"),
        ("Loading gives an exception:\n\n> Unknown layer: Tide", "Error", "Unknown layer: Tide"),
        ("**This is the error I was shown**:\nThe gauge is not calibrated", "Error", "The gauge is not calibrated"),
        ("Failed tests:\n  TideTest.testRise:88 expected:<3> but was:<4>", "TestFailure", "expected:<3> but was:<4>"),
        ("* What went wrong:\nExecution failed for task ':dex'.\n> No such file\n\n* Try:", "GradleError", "Execution failed for task ':dex'.\nNo such file"),
        ("I get this error:\n```\nNo such op, did you forget to define it?\n```", "Error", "No such op, did you forget to define it?"),
        ("I get this error:\n\n\nCannot open the gauge", "Error", "Cannot open the gauge"),
        ("Log:\nError:<class 'Gauge'> returned a result with an error set", "Error", "<class 'Gauge'> returned a result with an error set"),
        ("Invalid argument: No OpKernel was registered to support Op 'Tide'", "InvalidArgumentError", "Invalid argument: No OpKernel was registered to support Op 'Tide'"),
        ("assertion failed: ok in function void rise() at tide.h:4\nAborted", "CheckFailed", "assertion failed: ok in function void rise() at tide.h:4"),
        ("tide.cc:76] Check failed: n == 2 (1 vs. 2) Aborted\n", "CheckFailed", "Check failed: n == 2 (1 vs. 2)"),
        ("Makefile:46: *** missing separator.  Stop.", "MakeError", "missing separator"),
        ("Saving ends in this exception :\n\n  Cannot assign a device", "Error", "Cannot assign a device"),
        ("The cell fails with `Exception: the file is damaged`.", "Exception", "the file is damaged"),
        ("Exception has occurred: OSError\nno disk", "OSError", "no disk"),
        ("  × No solution found when resolving dependencies:\n  ╰─▶ Because tides has\n      no wheels", "NoSolutionError", "Because tides has no wheels"),
        ('It prints "LLVM ERROR: out of registers" on ARM', "FatalError", "LLVM ERROR: out of registers"),
        ("libt.so: undefined reference to rise_' libt.so: undefined reference to fall_'", "LinkError", "undefined reference to rise_'"),
        ("Exception:\n\nFirst start the server, then:\n\nOSError: no disk", "OSError", "no disk"),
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
        "Error: tides with two gauges",
        "Error: Not Found Tides Tutorial",
        "All went well, with one exception: the gauge is not fast.",
        "It used to say No module named 'tides', which is fixed.",
        "WARNING: cannot convert the graph.\nIt runs as it is.\n'dict' object has no attribute 'name'",
        "#ifndef TIDES\n#error Define TIDES first.\n#endif",
        "It runs as it is. Cause: converting <function fit>: ValueError: Unable to locate the source",
        "Tests run: 12, Failures: 0, Errors: 0",
        "Would a check for an Invalid read of size 8 help?",
        "The docs should explain `!!!!!!! Segfault encountered !!!!!!!`.",
    ],
)
def test_code_measurements_prose_and_harmless_lines_are_no_failure(text):
    assert root_of(text) is None


def test_of_an_old_compilers_errors_the_one_that_is_quoted_above_them_is_the_root():
    text = (
        "This is unclear:\nerror: mismatched types: expected `u8`\n\nIn full:\n"
        "tide.rs:4:9: 4:14 error: cannot infer a lifetime\n"
        "tide.rs:5:9: 5:14 error: mismatched types: expected `u8`, found `i8`"
    )

    assert root_of(text).frames[-1].line == 5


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
