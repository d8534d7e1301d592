"""Whole reports: what counts as a failure, where it stands, copies, the root and the limits."""

import json
from random import Random

import pytest

from bench.damage_kinds import KINDS, LOSSY
from tests.extract.roots import root_of
from tracetriage.analysis import analyse
from tracetriage.errors import InputError
from tracetriage.extract import MAX_REPORT_BYTES, extract
from tracetriage.model.analysis import Report


def trace(error="ValueError: the batch is empty", function="collate", folder="/srv"):
    return (
        "Traceback (most recent call last):\n"
        f'  File "{folder}/train.py", line 30, in <module>\n    main()\n'
        f'  File "{folder}/data.py", line 12, in {function}\n    check(batch)\n{error}'
    )


@pytest.mark.parametrize(
    "text",
    [
        "Could it raise a ValueError when the batch is empty, rather than hang?",
        "```python\ntry:\n    load()\nexcept ImportError:\n    raise RuntimeError('no backend')\n```",
        'def load(path):\n    """Reads it.\n\n    Raises:\n        OSError: the file is missing.\n    """',
        "train.py:12: UserWarning: the loader has no workers\n  warnings.warn(message)",
        "WARNING: retrying after ConnectionError: reset by peer",
        'logger.error("TimeoutError: gauge did not answer")',
        "epoch 3  meanSquaredError: 0.0312",
        "class GaugeError(Exception):\n    pass\n\nclass Quiet(GaugeError): ...",
        "HANDLERS = {\n    KeyError: not_found,\n    ValueError: bad_request,\n}",
        "with pytest.raises(ValueError, match='ValueError: empty'):\n    collate([])",
        "| Error | Meaning |\n|---|---|\n| `KeyError` | no such gauge |",
        "- `ValueError`: if the batch is empty\n- `TypeError`: if it is not a list",
        'Stack (most recent call last):\n  File "a.py", line 1, in <module>\n    f()\n  File "a.py", line 2, in f\n    g()\n  File "a.py", line 3, in g\n    log()',
        "It should raise `ValueError: empty batch` here.",
        ":raises ValueError: the batch is empty",
        "It says ValueError: ![screen](https://example.org/a.png)",
        "<!-- Paste the error, e.g. RuntimeError: CUDA out of memory -->",
    ],
)  # fmt: skip
def test_code_warnings_and_prose_are_not_failures(text):
    assert extract(text).failures == ()


@pytest.mark.parametrize(
    ("text", "type", "message"),
    [
        ("I get `KeyError: 'depth'` on start.", "KeyError", "'depth'"),
        ("x.flip()  # ValueError: no axis\nx.flip(0)", "ValueError", "no axis"),
        ("The class throws ValueError: no batch", "ValueError", "no batch"),
        ("It gives ` OSError: no disk`. Odd.", "OSError", "no disk"),
        ("OSError: no disk\nLocally this works, so I am lost", "OSError", "no disk"),
        ("It says KeyError: 'depth' and then stops.", "KeyError", "'depth'"),
        ("**TypeError: the shape is wrong** is all I see", "TypeError", "the shape is wrong"),
        ("_pickle.UnpicklingError: invalid load key\nHow do I fix it?", "_pickle.UnpicklingError", "invalid load key"),
        ("zipfile.BadZipFile: File is not a zip file", "zipfile.BadZipFile", "File is not a zip file"),
        ("AttributeError: '_Ops' '_C' object has no attribute 'norm'", "AttributeError", "'_Ops' '_C' object has no attribute 'norm'"),
        ("ModuleNotFoundError: No module named 'cv2'\nsame on Windows", "ModuleNotFoundError", "No module named 'cv2'"),
        (trace("OSError: no disk\nCRITICAL 04-03 18:30:13 [core.py:3] shutting down"), "OSError", "no disk"),
        (trace("OSError: two\nlines\n(base) ola@node7:~$ ls"), "OSError", "two\nlines"),
        (f"`{trace('OSError: no disk')}`\nthe volume has 2 TB free", "OSError", "no disk"),
        (f"**{trace('OSError: no disk')}**", "OSError", "no disk"),
        (trace("_OSError: no disk_"), "OSError", "no disk"),
        (trace("ImportError: cannot import name 'Gauge'\nOlder releases had it"), "ImportError", "cannot import name 'Gauge'"),
        (trace("RuntimeError: Worker failed with error 'no disk', please check the stack trace above for the root cause"), "RuntimeError", "no disk"),
        ("It says AttributeError:'Gauge' object has no attribute 'depth' at once", "AttributeError", "'Gauge' object has no attribute 'depth'"),
        ("Loading twice. Throws the error below:\n```\nOSError: no disk\n```", "OSError", "no disk"),
        ('if the port is busy it prints "OSError: address in use"', "OSError", "address in use"),
        ("(node:7) UnhandledPromiseRejectionWarning: TypeError: gauge is not a function", "TypeError", "gauge is not a function"),
        ("OSError: no disk [repeated 4x across cluster]", "OSError", "no disk"),
        (f"```\n{trace('ValueError: could not convert string to float:')}\n\nsent a reply\n```", "ValueError", "could not convert string to float:"),
        ("AssertionError: depth = 0.0", "AssertionError", "depth = 0.0"),
        ("OSError: no such gauge: OSError: no file", "OSError", "no such gauge: OSError: no file"),
    ],
)  # fmt: skip
def test_a_message_ends_where_something_else_begins(text, type, message):
    root = root_of(text)

    assert (root.type, root.message) == (type, message)


@pytest.mark.parametrize(
    "line",
    [
        "Desktop (please complete the following information):",
        "Additional context",
        "It seems to depend on the batch size.",
        "When running on one card there is no such thing.",
        "See [the loader](https://example.org/loader.py) for the check.",
        "https://user-images.githubusercontent.com/1/2.png",
        "any fix?",
        "Giving it a title ends in the same error.",
        "when calling fit() twice.",
        "Environment",
        "#" * 26,
        "== Status ==",
        "[default] Worker group failed",
        "=" * 70 + "\nERROR: test_rise (tides.TideTest)",
        "(lab) @studio tides %",
        "Makefile:12: recipe for target 'train' failed",
        "Press any key to continue . . .",
        "      0/9     2.10G    0.1104   0.02219   0.04411    0.1767        32       512:   1%|",
        "-" * 70 + "\nRan 3 tests in 0.2s",
    ],
)
def test_the_next_line_is_not_the_messages(line):
    assert root_of(trace(f"OSError: no disk\n{line}")).message == "no disk"


@pytest.mark.parametrize(
    "line",
    [
        "It looks like you are offline.",
        "Did you mean to mount it?",
        "CUDA kernel errors might be asynchronously reported at some other API call.",
        "----------\nvolume: scratch",
    ],
)
def test_the_next_line_is_the_messages(line):
    assert root_of(trace(f"OSError: no disk\n{line}")).message == f"no disk\n{line}"


@pytest.mark.parametrize(
    "carrier",
    [
        "RuntimeError: Error raised in subprocess:\n<frozen runpy>:128: RuntimeWarning: run twice",
        "ImportError: Failed to import test module: test_tides",
    ],
)
def test_an_exception_that_carries_a_traceback_is_seen_through(carrier):
    root = root_of(f"{trace(carrier, 'spawn')}\n{trace()}")

    assert (root.type, root.frames[-1].function) == ("ValueError", "collate")


@pytest.mark.parametrize("gap", ["\n", " "])
def test_the_python_failure_inside_sparks_java_exception_is_the_root(gap):
    text = (
        f"org.apache.spark.api.python.PythonException: {trace()}\n\n"
        "\tat org.apache.spark.api.python.PythonRunner.read(PythonRunner.scala:71)\n"
        "\tat java.lang.Thread.run(Thread.java:750)\n"
    )

    root = root_of(text.replace("\n", gap))

    assert (root.type, root.message) == ("ValueError", "the batch is empty")


def test_a_stack_that_ends_in_a_warning_is_not_a_cut_trace():
    warning = "/srv/data.py:12: UserWarning: Failed to initialize NumPy: _ARRAY_API not found"

    assert extract(trace(warning)).failures == ()


def test_the_title_may_name_the_error_of_a_cut_trace():
    analysis = analyse(Report(trace(""), "OSError: no disk"))

    assert (analysis.root_failure.type, analysis.request) == ("OSError", None)


def test_copies_from_several_ranks_are_one_failure():
    text = "\n".join(trace(f"ValueError: rank {n} got no batch") for n in range(6))

    assert [failure.count for failure in extract(text).failures] == [6]


def test_torn_copies_are_counted_and_untangled():
    for seed in range(20):
        (failure,) = extract(KINDS["tear"](trace(), Random(seed))).failures

        assert (failure.count, failure.message) == (2, "the batch is empty")
        assert failure.frames[-1].function == "collate"


def test_ranks_that_were_interleaved_and_then_flattened_keep_their_own_frames():
    streams = trace("OSError: no disk", "save").split("\n"), trace().split("\n")
    text = " ".join(f"[rank0]: {a} [rank1]: {b}" for a, b in zip(*streams, strict=True))

    found = {(f.type, f.frames[-1].function) for f in extract(f"I see:\n{text}").failures}

    assert found == {("OSError", "save"), ("ValueError", "collate")}


def test_a_line_that_quotes_the_trace_is_not_another_failure():
    assert len(extract(f"I get ValueError: the batch is empty\n\n{trace()}").failures) == 1


def test_the_fingerprint_ignores_the_machine_but_not_the_fault():
    def fingerprint(*args, **kwargs):
        return root_of(trace(*args, **kwargs)).fingerprint

    here = fingerprint("OSError: cannot map 512 bytes of /data/a.bin at 0x7f3a10")

    assert here == fingerprint("OSError: cannot map 64 bytes of /b.bin at 0xdead", folder="D:/x")
    assert here != fingerprint("OSError: cannot read 512 bytes of /data/a.bin at 0x7f3a10")
    assert here != fingerprint("OSError: cannot map 512 bytes of /data/a.bin at 0x7f3a10", "load")


def test_the_fingerprint_reads_past_a_count_of_root_errors():
    def fingerprint(error, tally="2 root error(s) found.\n  (0) Internal: "):
        return root_of(trace(f"InternalError: {tally}{error}")).fingerprint

    assert fingerprint("libdevice not found") == fingerprint("libdevice not found", tally="")
    assert fingerprint("libdevice not found") != fingerprint("Blas GEMM launch failed")


@pytest.mark.parametrize("kind", sorted(KINDS.keys() - LOSSY - {"interleave", "hard_wrap"}))
def test_the_span_is_in_the_pasted_text(kind):
    text = f"Before.\n\n{KINDS[kind](trace(), Random(1))}\n\nI tried twice."

    root = root_of(text)

    assert text[root.start : root.end].startswith("Traceback")
    assert text[root.start : root.end].endswith("is empty")


def test_a_log_with_one_json_record_for_each_line():
    records = (json.dumps({"log": f"{line}\n", "stream": "stderr"}) for line in trace().split("\n"))

    root = root_of("\n".join(records))

    assert (root.message, root.frames[-1].source) == ("the batch is empty", "check(batch)")


@pytest.mark.parametrize(
    ("text", "signature"),
    [
        (trace(""), "python-traceback-cut"),
        (trace("torch.distributed.elastic.multiprocessing.errors.ChildFailedError:"), "torchrun-child-failed"),
    ],
)  # fmt: skip
def test_a_cut_trace_or_a_lone_wrapper_asks_for_the_rest(text, signature):
    assert analyse(Report(text)).request.signature == signature


def test_a_cut_trace_whose_last_line_spells_out_the_error_needs_no_more():
    root = root_of(trace("").replace("check(batch)", 'raise ValueError("no batch")'))

    assert (root.type, root.message, root.cut) == ("ValueError", "no batch", False)


@pytest.mark.parametrize("other", ["KeyboardInterrupt", "subprocess.CalledProcessError: status 1"])
def test_noise_and_wrappers_are_not_the_root_wherever_they_stand(other):
    for parts in ([trace(other, "wait"), trace()], [trace(), trace(other, "wait")]):
        assert root_of("\n".join(parts)).type == "ValueError"


def test_an_error_at_the_end_of_a_long_log_is_found():
    log = "step 100 loss 0.25 lr 0.001\r\n" * 100_000

    root = root_of(log + trace())

    assert (root.start, root.type) == (len(log), "ValueError")


def test_a_report_past_the_limit_is_refused():
    with pytest.raises(InputError, match="25 MB"):
        extract("a" * (MAX_REPORT_BYTES + 1))


def test_scraps_of_traces_and_broken_characters_never_crash_it():
    rng = Random(0)
    for _ in range(300):
        text = list(rng.choice(list(KINDS.values()))(trace(), rng))
        for _ in range(rng.randint(1, 12)):
            at = rng.randrange(len(text))
            text[at : at + rng.randint(0, 9)] = rng.choice(
                ["\udcff", "\0", "\ufffd", "\n", "\\", '"', "²"]
            )
        text = "".join(text)

        assert all(0 <= f.start <= f.end <= len(text) for f in extract(text).failures)
