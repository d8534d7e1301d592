"""What every built-in signature promises its readers."""

import re
from collections import Counter

import pytest

from tracetriage.diagnose import builtin_library, parse_signatures, templates
from tracetriage.diagnose.entries import skim
from tracetriage.diagnose.labels import CAUSE_LABELS, FRAMEWORK_LABELS
from tracetriage.diagnose.library import builtin_files

ALL = list(builtin_library())
CAUSES = [each for each in ALL if each.role == "cause"]
SPOKEN = [each for each in ALL if each.cause]
CHINESE = re.compile(r"[\u4e00-\u9fff]")
UNSAFE = re.compile(
    r"verify=False|weights_only=False|allow_pickle=True|trust_remote_code=True|--trusted-host"
    r"|--insecure|--break-system-packages|_create_unverified|KMP_DUPLICATE_LIB_OK|chmod 777"
)


def breaking(rule, signatures):
    return [each.id for each in signatures if not rule(each)]


def english(signature):
    return (signature.title, signature.cause, *signature.fix)


def chinese(signature):
    return (signature.zh.title, signature.zh.cause, *signature.zh.fix)


@pytest.mark.parametrize("name", builtin_files())
def test_a_file_passes_the_checks_that_start_up_skips_and_skims_to_the_same(name):
    text = builtin_files()[name]
    skimmed = [(e.id, tuple(e.keywords), e.reads_log, e.load()) for e in skim(text, name)]
    parsed = parse_signatures(text, name).signatures
    assert skimmed == [(s.id, s.keywords, bool(s.when.log), s) for s in parsed]


def test_ids_are_unique_across_files():
    ids = Counter(
        id for text in builtin_files().values() for id in re.findall(r"(?m)^- id: (\S+)", text)
    )

    assert [id for id, count in ids.items() if count > 1] == []


def test_supersedes_names_other_signatures():
    ids = {each.id for each in ALL}

    assert breaking(lambda each: set(each.supersedes) <= ids - {each.id}, ALL) == []


def test_every_signature_is_gated_by_keywords():
    assert breaking(lambda each: each.keywords, ALL) == []


def test_every_signature_has_examples_of_both_kinds():
    assert breaking(lambda each: each.examples.match and each.examples.no_match, ALL) == []


def test_a_cause_comes_with_something_to_do():
    assert breaking(lambda each: each.cause and each.fix, CAUSES) == []


def test_labels_are_one_cause_and_perhaps_a_framework():
    def rule(each):
        cause, *rest = each.labels or [None]
        return cause in CAUSE_LABELS and len(rest) <= 1 and set(rest) <= FRAMEWORK_LABELS.keys()

    assert breaking(rule, CAUSES) == []


def test_every_label_is_used():
    used = {label for each in ALL for label in each.labels}

    assert (CAUSE_LABELS | FRAMEWORK_LABELS).keys() - used == set()


def test_every_text_has_a_chinese_one_with_as_many_steps():
    def rule(each):
        return (
            each.zh
            and len(each.zh.fix) == len(each.fix)
            and all(map(CHINESE.search, chinese(each)))
        )

    assert breaking(rule, SPOKEN) == []


def test_both_languages_quote_the_same_captures():
    def rule(each):
        return templates.names(" ".join(english(each))) == templates.names(" ".join(chinese(each)))

    assert breaking(rule, SPOKEN) == []


def test_an_optional_quote_cannot_swallow_the_first_letter_of_a_capture():
    assert [name for name, text in builtin_files().items() if ".?(?<" in text] == []


def test_a_cause_that_the_message_does_not_settle_says_usually():
    def rule(each):
        return "usually" in each.cause.lower() and "通常" in each.zh.cause

    assert breaking(rule, [each for each in CAUSES if each.confidence != "high"]) == []


def test_the_first_step_is_never_an_unsafe_one():
    assert breaking(lambda each: not UNSAFE.search(each.fix[0]), CAUSES) == []


def test_a_comment_can_be_read_at_a_glance():
    assert breaking(lambda each: len(" ".join(english(each)).split()) <= 110, SPOKEN) == []
