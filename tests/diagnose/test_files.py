import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tracetriage.analysis import Context, analyse
from tracetriage.diagnose import Library, draft_signature, dump_signatures, parse_signatures
from tracetriage.diagnose.files import file_schema
from tracetriage.errors import InputError
from tracetriage.model.analysis import Report

GOOD = """\
- id: disk-full
  title: The disk is full
  when:
    message: 'no space left on (?<disk>\\w+)'
  cause: Nothing more fits on {disk}.
  zh: {title: 磁盘已满, cause: 磁盘空间不足。}
"""
BUILTIN = Library(parse_signatures(GOOD, "builtin.yml").signatures)


def trace(error, function="save"):
    return f'Traceback (most recent call last):\n  File "a.py", line 1, in {function}\n    go()\n{error}\n'


def diagnose(library, error, function="save"):
    return analyse(Report(trace(error, function)), Context(library)).diagnoses


@pytest.mark.parametrize(
    ("pattern", "error"),
    [
        ("(unclosed", "not a valid pattern"),
        ("a" * 1001, "longer than 1000 characters"),
        ("(?:a{1000}){1000}", "repeat counts are too large"),
        ("(?:" * 30 + "a" + ")+" * 30, "repeat counts are too large"),
        ("a{99999999}", "repeat counts are too large"),
        ("(?x)(?:a{1 000}) {1 000}", "verbose mode"),
        ("(a(?1))", "recursion"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_or_costly_pattern_is_refused_with_its_line(pattern, error):
    text = (
        f"- id: a\n  title: T\n  cause: C\n  when:\n    message:\n      - fine\n      - '{pattern}'"
    )
    with pytest.raises(InputError, match=f"^f.yml, line 7: a: .*{error}"):
        parse_signatures(text, "f.yml")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("id: a", "line 1: expected a list of entries"),
        (GOOD + GOOD, "line 7: id `disk-full` is given twice"),
        (GOOD.replace("{disk}.", "{dsk}."), "{dsk} is not captured"),
        (GOOD.replace("on {disk}", "` on {disk}"), "backticks in pairs"),
        (
            GOOD.replace("  when:", "  confidence: sure\n  when:"),
            "line 3: confidence: unknown value",
        ),
        (GOOD.replace("message", "mesage"), "line 4: when: unknown key `mesage`"),
        ("- {id: a, title: T, cause: C, when: {}}", "`when` needs one of"),
        ("- {id: a, title: T, when: {type: A}}", "missing key `cause`"),
        ("- {id: a, title: T, cause: C, when: {type: A, version: '>2'}}", "looks like torch>=2.6"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_mistake_in_an_entry_is_named(text, error):
    with pytest.raises(InputError, match=error):
        parse_signatures(text, "f.yml")


def test_a_bad_file_is_left_out_and_the_others_work():
    own = "- {id: ours, title: T, cause: C, when: {message: space}}"
    library, errors = BUILTIN.extended({"bad.yml": "\n- {id: typo, enabled: false}", "ok.yml": own})
    assert errors == [
        "bad.yml, line 2: no built-in signature is called `typo`; a new one needs `when`"
    ]
    found = diagnose(library, "OSError: no space left on sda")
    assert [diagnosis.signature for diagnosis in found] == ["ours", "disk-full"]


def test_a_repository_can_switch_off_a_built_in_signature():
    library, _ = BUILTIN.extended({"f.yml": "- {id: disk-full, enabled: false}"})
    assert not diagnose(library, "OSError: no space left on sda")
    assert diagnose(BUILTIN, "OSError: no space left on sda")


def test_a_reworded_signature_drops_the_translation_of_the_old_words():
    library, _ = BUILTIN.extended({"f.yml": "- {id: disk-full, cause: 'Clear {disk}.'}"})
    [diagnosis] = diagnose(library, "OSError: no space left on sda")
    assert diagnosis.advice("zh").cause == "Clear `sda`."


def test_a_draft_matches_the_same_failure_from_another_machine_and_no_other():
    failure = analyse(
        Report(trace("ValueError: shard 3 of /data/a.bin (v2) is short"))
    ).root_failure
    library = Library([draft_signature(failure, "draft", "Use {shard} here.")])
    [diagnosis] = diagnose(library, "ValueError: shard 12 of C:\\sets\\b.bin (v2) is short")
    assert diagnosis.en.cause == "Use {shard} here."
    assert not diagnose(library, "ValueError: shard 12 of /b.bin (v2) is locked")
    assert not diagnose(library, "ValueError: shard 12 of /b.bin (v2) is short", "elsewhere")


def test_a_draft_leaves_out_ids():
    error = "TimeoutError: object {} was not ready"
    failure = analyse(Report(trace(error.format("00fc911a7833d5d0")))).root_failure
    library = Library([draft_signature(failure, "draft")])
    assert diagnose(library, error.format("e48581a5404469f4"))


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.text("ab {}[]()\\/$.*+?'\":#19é", max_size=60),
    st.text("ab{}$`_ ", min_size=1).filter(str.strip),
)
def test_any_draft_survives_yaml_matches_its_own_failure_and_keeps_its_words(message, cause):
    failure = analyse(Report(trace(f"ValueError: {message}"))).root_failure
    draft = draft_signature(failure, "draft", cause)
    assert parse_signatures(dump_signatures([draft]), "f.yml").signatures == (draft,)
    assert diagnose(Library([draft]), f"ValueError: {message}")[0].en.cause == cause.strip()


def test_the_published_schema_is_current_and_tells_good_from_bad():
    schema = json.loads((Path(__file__).parents[2] / "signatures/schema.json").read_text())
    assert schema == json.loads(json.dumps(file_schema())), "run `make generated`"
    validator = jsonschema.Draft202012Validator(schema)
    assert validator.is_valid(yaml.safe_load(GOOD))
    assert not validator.is_valid(yaml.safe_load(GOOD.replace("message", "mesage")))
