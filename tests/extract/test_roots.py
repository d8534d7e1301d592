"""Which exception of a chain or a log is the root, and which frame it ends in."""

import pytest

from tests.extract.roots import root_of

HANDLING = "\n\nDuring handling of the above exception, another exception occurred:\n\n"
CAUSED = "\n\nThe above exception was the direct cause of the following exception:\n\n"
TASK = (
    "Task exception was never retrieved\n"
    "future: <Task finished coro=<poll() done> exception=OSError('no disk')>\n"
)


def trace(error, *functions, file="/srv/tides.py"):
    frames = (f'  File "{file}", line 7, in {name}\n    step()\n' for name in functions)
    return f"Traceback (most recent call last):\n{''.join(frames)}{error}"


@pytest.mark.parametrize(
    ("handled", "then", "root"),
    [
        ("FileNotFoundError: no copy", ("download", "connect"), "OSError"),
        ("FileNotFoundError: no copy", ("close", "connect"), "FileNotFoundError"),
        ("FileNotFoundError: no copy", (), "FileNotFoundError"),
        ("RuntimeError: out of memory", ("download", "connect"), "RuntimeError"),
    ],
    ids=["another way", "tidying up", "raised again", "not a miss"],
)
def test_a_miss_gives_way_only_to_the_failure_of_what_was_tried_instead(handled, then, root):
    text = trace(handled, "fetch", "read") + HANDLING + trace("OSError: refused", "fetch", *then)

    assert root_of(text).type == root


def test_an_empty_error_gives_way_to_the_same_with_a_message():
    first = trace("ValueError", "load", "check") + HANDLING

    assert root_of(first + trace("ValueError: no delegate", "load")).message == "no delegate"
    assert root_of(first + trace("OSError: no disk", "load")).type == "ValueError"


def test_a_lazy_import_is_explained_by_the_error_that_it_met():
    place = "ImportError: lazy import of 'tides' raised an exception during resolution"
    text = trace(place, "<module>") + CAUSED + trace("OSError: no disk", "fit")

    assert root_of(text).type == "OSError"


@pytest.mark.parametrize("pasted", ["KeyError: 'depth'", ""])
def test_a_task_ends_in_the_exception_that_asyncio_names(pasted):
    root = root_of(TASK + trace(pasted, "poll"))

    assert (root.type, root.message, root.cut) == ("OSError", "no disk", False)


@pytest.mark.parametrize(
    "aside",
    [
        trace("AttributeError: no version", "<module>", file="/srv/collect_env.py"),
        "== tensorflow import ====\n" + trace("ImportError: no such module", "<module>"),
        "WARN: ignoring the exception and continuing\n"
        "java.io.IOException: no such URL\n\tat demo.Scan.run(Scan.java:9)",
    ],
)
def test_a_failure_on_the_side_is_the_root_only_for_want_of_another(aside):
    assert root_of(f"{aside}\n\n{trace('OSError: no disk', 'fit')}").type == "OSError"
    assert root_of(aside)


def test_a_bad_access_beats_what_the_program_printed_under_valgrind():
    text = (
        "thread 'main' panicked at 'no tide', src/main.rs:6\n"
        "==71== Invalid write of size 4\n==71==    at 0x53B78C0: rise (tide.c:9)"
    )

    assert root_of(text).frames[-1].function == "rise"


def test_ascends_own_report_explains_the_inner_error():
    text = (
        "call aclnnAdd failed, detail:EZ1001: [PID: 41] 2026-01-16-11:51:23.123.456 No such type.\n"
    )
    summary = "The Inner error is reported as above. The current working operator name is aclnnAdd."
    text += trace(f"RuntimeError: {summary}", "forward")

    assert root_of(text).type == "EZ1001"


@pytest.mark.parametrize(
    ("caller", "source", "function"),
    [
        ("import tides", "check()", "<module>"),
        ("fit(rows)", "raise OSError(path)", None),
        ("fit(rows)", "return lambda row: check(row)", "<lambda>"),
    ],
)
def test_a_lost_function_name_is_a_module_unless_a_call_led_to_it(caller, source, function):
    text = (
        f'File "a.py", line 1, in main\n{caller}\nFile "b.py", line 2, in \n{source}\nOSError: no'
    )

    assert root_of(text).frames[-1].function == function


@pytest.mark.parametrize(
    "frames",
    [
        'File "a.py", line 1, in main\n  fit()\nFile "b.py", **line 2, in split\n  raise OSError(',
        "a.py:4 fit  *\n    split(rows)\n/env/b.py:59 split\n    check(rows)\n",
    ],
    ids=["emphasis", "autograph"],
)
def test_frames_are_read_past_markup_and_without_their_heading(frames):
    assert root_of(f"{frames}\nOSError: no disk").frames[-1].function == "split"


def test_a_lone_frame_is_a_cut_trace_only_where_it_is_given_as_the_error():
    frame = '\n\n  File "a.py", line 6, in fit\n    rows.items()\n\nIt is None there.'

    assert root_of(f"I get this exception:{frame}").cut
    assert root_of(f"Most of the time goes here:{frame}") is None


def test_a_flattened_group_ends_each_message_at_its_rule():
    text = (
        '+ Exception Group Traceback (most recent call last): | File "a.py", line 1, in main '
        "| ExceptionGroup: many (2 sub-exceptions) +-+---------------- 1 ---------------- "
        "| ValueError: bad row +---------------- 2 ---------------- | OSError: no disk"
    )

    assert root_of(text).message == "bad row"


@pytest.mark.parametrize("escape", ["", "?"])
def test_a_suggestion_keeps_its_question_mark_when_colours_lose_their_escape(escape):
    text = "~[1;35mNameError~[0m: ~[35mname 'x' is not defined. Did you mean: 'y'?~[0m"

    assert root_of(text.replace("~", escape)).message.endswith("mean: 'y'?")
