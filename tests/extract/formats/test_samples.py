"""The formats of compiled code, builds and other languages, on the reports in `samples/`.

A sample gives its root's `type`, a part of its `message`, and if it has one the `function` where
it failed. `ends` is how the message must end, where what follows could be taken for more of it.
`not_under` lists the damage after which the report is not expected to be read in full.
"""

import re
from pathlib import Path
from random import Random

import pytest
import yaml

from bench.damage_kinds import KINDS
from tracetriage.analysis import analyse
from tracetriage.extract import extract
from tracetriage.model.analysis import Report

SAMPLES = {
    name: sample
    for file in sorted(Path(__file__).with_name("samples").glob("*.yml"))
    for name, sample in yaml.safe_load(file.read_text("utf-8")).items()
}
# These may remove or misspell the very line that names the failure.
DESTRUCTIVE = {"cut_head", "cut_tail", "ocr", "tear"}
LONG_LINES = f"reading {'data/part-a/' * 14}\nwriting {'out/checkpoint_b/' * 10}\n"


def root_of(text):
    return analyse(Report(text)).root_failure


def damaged(name, kind):
    """A terminal's width shows only where several lines reach it, so those samples get more."""
    above = LONG_LINES if kind == "hard_wrap" else ""
    return KINDS[kind](above + SAMPLES[name]["text"], Random(name))


def letters(text):
    return re.sub(r"<\w+>|[\W_]", "", text or "")


def summary(root, sample, spelling=lambda text: text):
    """What is compared: the type, whether the message has the sample's, and the function."""
    function = root.frames[-1].function if root and root.frames else None
    return root and (
        root.type,
        spelling(sample["message"]) in spelling(root.message),
        spelling(function),
    )


@pytest.mark.parametrize("name", SAMPLES)
def test_the_root_is_read_with_its_message_and_function(name):
    sample = SAMPLES[name]
    root = root_of(f"It stops like this:\n\n```\n{sample['text']}```\n\nAny idea why?")
    assert summary(root, sample) == (sample["type"], True, sample.get("function"))
    assert root.message.endswith(sample.get("ends", ""))
    assert "Any idea" not in root.message


@pytest.mark.parametrize("kind", sorted(KINDS.keys() - DESTRUCTIVE))
def test_every_format_survives_damage(kind):
    wrong = {}
    for name, sample in SAMPLES.items():
        if kind in sample.get("not_under", ()):
            continue
        got = summary(root_of(damaged(name, kind)), sample, letters)
        if got != (sample["type"], True, letters(sample.get("function"))):
            wrong[name] = got
    assert wrong == {}


@pytest.mark.parametrize(
    "text",
    [
        'LOG(FATAL) << "Check failed: " << condition;',
        "Health Check failed: the probe got no answer, and then it recovered.",
        'fprintf(stderr, "%s:%d: error: %s\\n", file, line, what);',
        'printf("CUDA error at %s:%d\\n", file, line);',
        "GGML_ASSERT(n_tokens > 0);",
        "net.cc:12:3: warning: unused variable 'n' [-Werror=unused-variable]\nnet.cc:9:1: note: declared here",
        "CMake Warning at CMakeLists.txt:4 (message):\n  Building without tests.",
        "WARNING: /src/core/BUILD:16:11: target '//core:ops' is deprecated",
        "ERROR: pip's dependency resolver does not currently take into account all the packages that are installed.",
        "Would an undefined reference to the old API be better than a deprecation warning?",
        "The docs should say what to do about a segmentation fault. Killed jobs should be retried.",
        "Process finished with exit code 0\nThe tool exits with exit code 2 on bad options.",
        "signal.signal(signal.SIGSEGV, handler)\nos.kill(pid, signal.SIGKILL)",
        "(gdb) bt\n#0  0x00007f26924c5839 in syscall () from /lib/libc.so.6\n#1  0x00007f264b30e53b in Queue::wait() ()",
        "Thread 1 received signal SIGINT, Interrupt.\n0x00007f26924c5839 in poll () from /lib/libc.so.6",
        '"main" #1 prio=5\n   java.lang.Thread.State: WAITING\n\tat java.lang.Object.wait(Native Method)\n\tat demo.Pool.take(Pool.java:9)',
        'if err != nil {\n\tpanic("unreachable")\n}\n// start a goroutine 4 times',
        'fn main() { panic!("no vocabulary"); }',
        'throw new Error("not ready"); // see app.js:31',
        "E0401: Unable to import 'net' (import-error)\nE1101: Module has no member",
        "I0821 03:29:06.000100  5791 init.cc:67] Init done.\nW0821 03:29:06.000200  5791 gpu.cc:119] Please NOTE: device: 0",
        "The model is an F1024 variant: F 0.93 on the test set.",
    ],
)
def test_source_code_warnings_and_prose_are_no_failure(text):
    assert analyse(Report(text)).failures == ()


@pytest.mark.parametrize("kind", sorted(DESTRUCTIVE))
def test_what_is_left_of_a_report_is_found_where_it_stands(kind):
    for name in SAMPLES:
        text = damaged(name, kind)
        assert all(0 <= f.start <= f.end <= len(text) for f in extract(text).failures), name


@pytest.mark.parametrize("name", [name for name in SAMPLES if name.startswith(("paddle", "mind"))])
def test_sections_are_read_without_the_rules_that_markdown_draws(name):
    sample = SAMPLES[name]
    root = root_of(re.sub(r"(?m)^(?:-{10,}\n|- )", "", sample["text"]))
    assert summary(root, sample) == (sample["type"], True, sample.get("function"))


def test_lines_that_are_padded_but_not_wrapped_are_read():
    sample = SAMPLES["paddle 2.0 signal with its handler in the stack"]
    padded = "".join(f"{line:200}\n" for line in sample["text"].splitlines())
    assert root_of(padded).frames[-1].function == sample["function"]


def test_only_the_first_errors_of_a_build_are_kept():
    log = "".join(f"net.cc:{n}:1: error: '{'x' * n}' was not declared\n" for n in range(8, 99))
    assert [f.frames[0].line for f in analyse(Report(log)).failures] == [8, 9, 10]


def test_both_of_pips_lines_are_one_failure():
    [failure] = analyse(Report(SAMPLES["pip with no such version"]["text"])).failures
    assert failure.count == 1


def test_a_failed_wheel_build_with_no_output_asks_for_it():
    assert analyse(Report(SAMPLES["pip notice alone"]["text"])).request
