from dataclasses import replace

import pytest

from tests.reply.samples import (
    DIAGNOSIS,
    FAILURE,
    FRAME,
    HOME,
    KNOWN,
    SUSPECT,
    UNKNOWN,
    at_confidence,
    link,
)
from tracetriage.analysis import Context, analyse
from tracetriage.model.analysis import Advice, Analysis, Judgement, Report
from tracetriage.model.failure import Frame
from tracetriage.model.issue import Ending
from tracetriage.reply import Occasion, comment_for, diagnoses_for, labels_for, links_for
from tracetriage.reply.words import EN, ZH
from tracetriage.settings import Settings

ASKED = Occasion(asked=True)


def test_the_cause_comes_first_and_the_evidence_is_folded_away():
    said, folded = comment_for(KNOWN).split("<details>")
    assert (
        said
        == "**Likely cause: The tank is empty**\n\nNothing is left.\n\n- Fill it.\n- Use less.\n\n"
    )
    assert "RuntimeError: the tank is empty\n  at spin (widgets/core.py:12)" in folded


@pytest.mark.parametrize(
    "analysis",
    [
        Analysis("no error"),
        UNKNOWN,
        at_confidence("low"),
        replace(UNKNOWN, similar=(link(shown=False),)),
        replace(UNKNOWN, judgement=Judgement(version_command="pip show widgets")),
        replace(KNOWN, judgement=Judgement(is_problem_report=False, components=("core",))),
    ],
)
def test_it_is_silent_with_nothing_to_add_unless_it_is_asked(analysis):
    unread = Occasion(unread=(("a.zip", "it is damaged"),))
    assert comment_for(analysis, occasion=unread) is None
    assert diagnoses_for(analysis) == labels_for(analysis) == ()
    assert comment_for(analysis, occasion=ASKED)


def test_a_guess_is_given_on_request_as_a_guess_and_earns_no_label():
    assert comment_for(at_confidence("low"), occasion=ASKED).startswith("**One possible cause")
    assert labels_for(at_confidence("low"), occasion=ASKED) == ()


def test_the_lowest_confidence_can_be_set():
    assert comment_for(at_confidence("medium"), Settings(min_confidence="high")) is None
    assert labels_for(at_confidence("low"), Settings(min_confidence="low")) == ("out-of-memory",)


def test_a_possible_bug_holds_back_advice_that_does_not_settle_it():
    analysis = at_confidence("medium", judgement=SUSPECT)
    assert comment_for(analysis).startswith("**Possibly a bug here, in `spin`**")
    assert "Fill it" not in comment_for(analysis)
    assert (diagnoses_for(analysis), labels_for(analysis)) == ((), ("possible-bug",))


def test_a_cause_that_is_held_back_is_named_unless_it_is_a_guess():
    named = "It also fits a known pattern: The tank is empty."
    assert named in comment_for(at_confidence("medium", judgement=SUSPECT))
    assert named not in comment_for(at_confidence("low", judgement=SUSPECT), occasion=ASKED)


def bug_in(suspect, *frames):
    failures = (replace(FAILURE, frames=frames),)
    return comment_for(replace(UNKNOWN, failures=failures, judgement=Judgement(suspect=suspect)))


@pytest.mark.parametrize(
    ("frame", "name"),
    [
        (replace(FRAME, function="<listcomp>"), "spin"),
        (replace(FRAME, function="<lambda>"), "core.py"),
        (Frame(None, "widgets/pool.cc", 7), "pool.cc"),
        (replace(FRAME, function="__init__"), "core.__init__"),
        (Frame("forward", "widgets/nn/__init__.py", 7), "nn.forward"),
        (Frame("org.acme.widgets.pool.Pool.take", "Pool.java", 7), "Pool.take"),
    ],
)
def test_a_possible_bug_is_named_as_a_person_would_look_for_it(frame, name):
    assert bug_in(frame, FRAME, frame).startswith(f"**Possibly a bug here, in `{name}`**")


@pytest.mark.parametrize(
    "frame", [Frame("Zq.a", "static/widgets.min.js", 1), replace(FRAME, source="raise kind(why)")]
)
def test_a_place_that_would_tell_nobody_anything_is_left_out(frame):
    assert bug_in(frame, frame).startswith(
        "**Possibly a bug here**\n\nThis failed in the project's own code, so"
    )


def test_a_compilers_internal_error_is_a_bug_only_in_its_own_tracker():
    report = Report(
        "error: internal compiler error: unexpected panic\n"
        "thread 'rustc' panicked at 'no entry found for key', src/libcore/option.rs:330"
    )
    own = comment_for(analyse(report, Context(repository="rust-lang/rust")))
    assert own.startswith("**A bug in the compiler**\n\nThe compiler reports an internal error.")
    assert not analyse(report, Context(repository="acme/widgets")).judgement.suspect


def test_a_crash_with_no_stack_gets_a_request_for_one_unless_a_maintainer_reports_it():
    crash = replace(UNKNOWN, failures=(replace(FAILURE, type="SIGSEGV", frames=()),))
    assert "`gdb -ex run -ex bt --args ./program`" in comment_for(crash)
    assert comment_for(crash, occasion=Occasion(by_maintainer=True)) is None


def test_a_failure_further_in_is_not_said_to_be_in_the_projects_code():
    assert "This failed in the project's own code" in bug_in(FRAME, FRAME)
    assert "made the call that failed" in bug_in(FRAME, FRAME, Frame("memcpy"))


def test_an_unexplained_crash_gets_a_label_and_no_comment():
    crash = replace(UNKNOWN, failures=(replace(FAILURE, type="SIGSEGV"),))
    assert (comment_for(crash), labels_for(crash)) == (None, ("native-crash",))
    assert labels_for(replace(crash, diagnoses=(DIAGNOSIS,))) == ("out-of-memory",)
    assert labels_for(crash, Settings(labels={"native-crash": False})) == ()
    assert labels_for(crash, occasion=Occasion(withdrawn=True)) == ()
    assert labels_for(replace(crash, judgement=Judgement(is_problem_report=False))) == ()


def test_a_high_confidence_signature_settles_a_possible_bug():
    analysis = at_confidence("high", judgement=SUSPECT)
    assert "bug" not in comment_for(analysis)
    assert labels_for(analysis) == ("out-of-memory",)


def test_a_missing_version_is_asked_for_only_where_it_could_matter():
    judgement = Judgement(version_command="pip show widgets")
    assert "`pip show widgets`" in comment_for(at_confidence("medium", judgement=judgement))
    assert "pip show" not in comment_for(at_confidence("high", judgement=judgement))


def test_a_wrapper_or_a_cut_trace_gets_a_request():
    request = replace(DIAGNOSIS, en=Advice("This is only the launcher", "Look above it.", ()))
    assert comment_for(replace(UNKNOWN, request=request)).startswith(
        "**This is only the launcher**"
    )
    assert comment_for(replace(UNKNOWN, failures=(replace(FAILURE, cut=True),))).startswith(EN.cut)


def test_a_maintainers_own_issue_gets_labels_and_links_but_no_advice_or_request():
    occasion = Occasion(by_maintainer=True)
    analysis = at_confidence("medium", judgement=Judgement(version_command="pip show widgets"))
    assert comment_for(analysis, occasion=occasion) is None
    assert labels_for(analysis, occasion=occasion) == ("out-of-memory",)
    linked = comment_for(replace(analysis, similar=(link(),)), occasion=occasion)
    assert linked.startswith("**Similar issues**")
    assert "pip show" not in linked
    assert "Fill it" in comment_for(analysis, Settings(keep_quiet=()), occasion)


def test_it_answers_in_the_reporters_language_unless_one_is_set():
    chinese = replace(KNOWN, language="zh")
    assert comment_for(chinese).startswith("**可能的原因：油箱空了**")
    assert comment_for(chinese, Settings(language="en")).startswith("**Likely cause")


@pytest.mark.parametrize("group", ["reasons", "endings", "hints"])
def test_both_languages_can_say_the_same_things(group):
    assert getattr(EN, group).keys() == getattr(ZH, group).keys()


def test_an_issue_that_nobody_answered_is_linked_only_for_want_of_a_cause():
    stale = (link(ending=Ending("stale")),)
    assert links_for(replace(UNKNOWN, similar=stale)) == stale
    assert links_for(replace(KNOWN, similar=stale)) == ()


def test_the_evidence_shows_the_line_that_failed():
    frames = (replace(FAILURE.frames[-1], source="assert tank.level"),)
    analysis = replace(KNOWN, failures=(replace(FAILURE, frames=frames),))
    assert "(widgets/core.py:12)\n     assert tank.level\n" in comment_for(analysis)


def test_a_leaked_key_is_worth_a_comment_by_itself():
    assert "Revoke it" in comment_for(Analysis("HF_TOKEN=REDACTED_CREDENTIAL"))


def test_labels_take_the_repositorys_names_and_skip_its_own_framework():
    diagnosis = replace(DIAGNOSIS, labels=("out-of-memory", "pytorch"))
    analysis = replace(UNKNOWN, diagnoses=(diagnosis,), judgement=Judgement(components=("core",)))
    mapped = Settings(labels={"out-of-memory": "module: oom", "pytorch": False})
    assert labels_for(analysis, mapped) == ("module: oom", "core")
    pytorch = Occasion(replace(HOME, full_name="pytorch/vision"))
    assert labels_for(analysis, occasion=pytorch) == ("out-of-memory", "core")


def test_no_signature_or_report_makes_a_comment_too_long_for_github():
    advice = Advice("t" * 4000, "c" * 9000, ("f" * 4000,) * 50)
    failure = replace(FAILURE, type="E" * 10**5, message="m" * 10**6)
    analysis = replace(UNKNOWN, failures=(failure,), diagnoses=(replace(DIAGNOSIS, en=advice),))
    assert len(comment_for(analysis)) < 65_536
