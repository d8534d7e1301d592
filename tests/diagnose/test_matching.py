import itertools

import pytest
from cmarkgfm import github_flavored_markdown_to_html
from hypothesis import given, settings
from hypothesis import strategies as st

from tracetriage.analysis import Context, analyse
from tracetriage.diagnose import Library, matcher, parse_signatures, templates
from tracetriage.model.analysis import Report


def trace(error, function="load", source="data = read(path)"):
    return f'Traceback (most recent call last):\n  File "/srv/app/io.py", line 3, in {function}\n    {source}\n{error}\n'


def signature(id, when, extra=""):
    return f"- {{id: {id}, title: T, cause: C, when: {{{when}}}, {extra}}}\n"


def library(*entries):
    return Library(parse_signatures("".join(entries), "f.yml").signatures)


def run(text, signatures):
    return analyse(Report(text), Context(signatures))


def winners(text, signatures):
    return [diagnosis.signature for diagnosis in run(text, signatures).diagnoses]


@pytest.mark.parametrize(
    ("when", "matches"),
    [
        ("type: OSError", True),
        ("type: Error", False),
        ("message: [elsewhere, 'disk is  full', disk is full]", True),
        ("frame: 'app/io\\.py:load$'", True),
        ("frame: ':save$'", False),
        ("source: 'read\\('", True),
        ("log: quota exceeded", True),
        ("type: OSError, message: quota", False),
        ("type: OSError, version: 'numpy>=2'", True),
        ("type: OSError, version: 'numpy<2'", False),
        ("type: OSError, version: 'scipy>=1'", False),
    ],
)
def test_every_key_of_when_must_hold(when, matches):
    text = "numpy==2.1.0rc1\nquota\n   exceeded\n" + trace("OSError: disk is full")
    assert winners(text, library(signature("a", when))) == (["a"] if matches else [])


def test_unless_rules_a_signature_out_and_says_so():
    signatures = library(signature("a", "message: full", "unless: {frame: load}"))
    analysis = run(trace("OSError: disk is full"), signatures)
    assert not analysis.diagnoses
    assert analysis.verdicts[0].reason == "`unless.frame` rules it out"


def test_a_signature_is_tried_only_where_a_keyword_occurs():
    gated = [signature(id, "type: OSError", f"keywords: [{id}]") for id in ("disk", "socket")]
    assert winners(trace("OSError: Disk is full"), library(*gated)) == ["disk"]


def test_the_more_specific_signature_wins_wherever_it_stands():
    entries = [
        signature("wildcard", "message: 'disk.*'", "confidence: high"),
        signature("spelled-out", "message: disk is full"),
        signature("guess", "message: disk is full today", "confidence: low"),
    ]
    for order in itertools.permutations(entries):
        found = winners(trace("OSError: disk is full today"), library(*order))
        assert found == ["spelled-out", "wildcard", "guess"]


def test_supersedes_beats_specificity():
    long, short = (
        signature("a", "message: disk is full"),
        signature("b", "message: disk", "supersedes: [a]"),
    )
    assert winners(trace("OSError: disk is full"), library(long, short)) == ["b"]


def test_a_wrapper_alone_gives_a_request_unless_a_cause_supersedes_it():
    wrapper = signature("w", "message: worker died", "role: wrapper")
    text = trace("RuntimeError: worker died with code -9")
    analysis = run(text, library(wrapper, signature("any", "message: code")))
    assert (analysis.request.signature, analysis.diagnoses) == ("w", ())
    analysis = run(
        text, library(wrapper, signature("killed", "message: code -9", "supersedes: [w]"))
    )
    assert (analysis.request, analysis.diagnoses[0].signature) == (None, "killed")


def test_an_error_raised_from_the_root_can_explain_it_but_an_unrelated_one_cannot():
    first, second = trace("OSError: no route"), trace("ValueError: hub is unreachable", "fetch")
    signatures = library(signature("hub", "message: hub is unreachable"))
    joint = "\nThe above exception was the direct cause of the following exception:\n\n"
    assert winners(first + joint + second, signatures) == ["hub"]
    assert winners(first + "\nOn another day:\n" + second, signatures) == []


def test_captures_and_versions_are_quoted_as_code():
    entry = """
- id: a
  title: T
  when: {message: 'named (?<name>\\S+)', version: numpy}
  cause: '{name} is missing beside NumPy {numpy_version}; run `pip install {name}` in ${HOME} {{name}}'
"""
    analysis = run("numpy==1.26.4\n" + trace("ImportError: nothing named yaml"), library(entry))
    assert analysis.diagnoses[0].en.cause == (
        "`yaml` is missing beside NumPy `1.26.4`; run `pip install yaml` in ${HOME} {name}"
    )


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from(["`", "``", "\\", "\n\n", "<b>", "[a](//b)", "@x", " ", "{a}"])).map(
        "".join
    )
)
def test_no_capture_leaves_its_code_span(capture):
    markdown = templates.render("See {a}{a} and `run {a}` then {a}.", {"a": capture})
    outside = [
        piece.rpartition("</code>")[2]
        for piece in github_flavored_markdown_to_html(markdown).split("<code>")
    ]
    assert "".join(outside).split() == ["<p>See", "and", "then", ".</p>"]


def test_a_repositorys_slow_pattern_runs_out_of_time_and_costs_no_built_in_answer(monkeypatch):
    monkeypatch.setattr(matcher, "DEADLINE_SECONDS", 0.1)
    slow = signature("slow", "message: '^(a|aa|a.)*\\1\\1b.$'")
    signatures, errors = library(signature("z", "type: OSError")).extended({"own.yml": slow})
    analysis = run(trace("OSError: " + "a" * 90 + "b"), signatures)
    assert (errors, [diagnosis.signature for diagnosis in analysis.diagnoses]) == ([], ["z"])
    assert analysis.verdicts[-1].reason == "matching ran out of time"
