import pytest

from tracetriage.analysis import Context, analyse
from tracetriage.diagnose import Library, parse_signatures
from tracetriage.judge.components import Suggestion, suggest
from tracetriage.judge.kind import is_problem_report
from tracetriage.judge.ownership import owner
from tracetriage.judge.projects import own_project
from tracetriage.judge.suspect import suspect
from tracetriage.model.analysis import Report
from tracetriage.model.failure import Failure, Frame

PROJECT = own_project("acme/widgets", ())
SITE = "/opt/lib/python3.11/site-packages"
NONE = "AttributeError: 'NoneType' object has no attribute 'size'"


def judged(
    error, file=f"{SITE}/widgets/lora/merge.py", source="n = rank.size", signatures="", **context
):
    text = (
        'Traceback (most recent call last):\n  File "run.py", line 2, in <module>\n    main()\n'
        f'  File "{SITE}/widgets/api.py", line 5, in load\n    merge(x)\n'
        f'  File "{file}", line 40, in merge\n    {source}\n{error}\n'
    )
    library = Library(parse_signatures(signatures, "f").signatures)
    return analyse(Report(text), Context(library, "acme/widgets", **context)).judgement


@pytest.mark.parametrize(
    ("frame", "whose"),
    [
        (Frame("f", f"{SITE}/widgets/a.py"), "own"),
        (Frame("f", "C:\\Python311\\Lib\\site-packages\\widgets\\a.py"), "own"),
        (Frame("f", "/src/widgets/widgets/a.py"), "own"),
        (Frame("f", "/home/me/widgets/src/widgets/a.py"), "own"),
        (Frame("f", "/home/me/widgets/widgets_cli/train.py"), "own"),
        (Frame("a", "https://example.org/static/widgets-ui.min.js"), "own"),
        (Frame("a", "https://example.org/static/react.min.js"), "dependency"),
        (Frame("f", "/home/me/src/widgets/train.py"), "reporter"),
        (Frame("widgets::Pool::Take(int)", native=True), "own"),
        (Frame("f", "/envs/widgets/lib/python3.9/site-packages/numpy/core/a.py"), "dependency"),
        (Frame("f", "/envs/widgets/lib/python3.9/json/decoder.py"), "dependency"),
        (Frame("f", "D:\\conda\\envs\\widgets\\lib\\json\\decoder.py"), "dependency"),
        (Frame("memcpy", native=True), "dependency"),
        (Frame("f", "/home/me/widgets/train.py"), "reporter"),
        (Frame("f", "/src/widgets/examples/chat/run.py"), "reporter"),
        (Frame("f", "<ipython-input-3-ab12>"), "reporter"),
    ],
)
def test_a_frame_is_the_repositorys_a_dependencys_or_the_reporters(frame, whose):
    assert owner(frame, PROJECT) == whose


def test_an_unguarded_error_in_own_code_is_possibly_a_bug():
    judgement = judged(NONE)
    assert (judgement.suspect.function, judgement.source_path) == ("merge", "widgets/lora/merge.py")
    assert judged("AssertionError", source="assert rank > 0").suspect


@pytest.mark.parametrize(
    "case",
    [
        {"error": "ValueError: rank must be positive", "source": "raise ValueError(why)"},
        {"error": "KeyError: 'rank'", "source": "raise KeyError(name)"},
        {"error": "AssertionError: rank must be positive", "source": "assert rank > 0, why"},
        {
            "error": "TypeError: f() got an unexpected keyword argument 'x'",
            "source": "f(rank, **kwargs)",
        },
        {"error": NONE, "file": f"{SITE}/numpy/a.py"},
        {"error": NONE, "file": "callback.py"},
        {
            "error": NONE,
            "signatures": "- {id: a, title: T, cause: C, confidence: high, when: {message: size}}",
        },
    ],
)
def test_a_deliberate_foreign_or_settled_error_is_not(case):
    assert judged(**case).suspect is None


def test_a_crash_is_laid_at_the_nearest_own_function_unless_the_machine_is_at_fault():
    frames = (Frame("widgets::Pool::Take", native=True), Frame("memcpy", native=True))
    assert suspect(Failure("SIGSEGV", "", frames), PROJECT) == frames[0]
    assert suspect(Failure("CheckFailed", "status == 0: out of memory", frames), PROJECT) is None
    assert suspect(Failure("SIGILL", "", frames), PROJECT) is None


def test_a_check_that_explains_itself_to_the_user_rejects_input_on_purpose():
    frames = (Frame("widgets::Net::Layer", native=True),)
    bare = "Check failed: it != layers_.end()"
    assert suspect(Failure("CheckFailed", bare, frames), PROJECT) == frames[0]
    assert suspect(Failure("CheckFailed", f"{bare} Unknown layer fc1", frames), PROJECT) is None
    told = f"{bare} No layer of this network goes by the name that you gave. This should not happen"
    assert suspect(Failure("CheckFailed", told, frames), PROJECT) is None
    internal = f"{bare} This should never happen, so please tell us how you got this far"
    assert suspect(Failure("CheckFailed", internal, frames), PROJECT) == frames[0]


def test_a_dependencys_request_for_a_bug_report_is_not_ours():
    error = 'RuntimeError: i < n INTERNAL ASSERT FAILED at "a.cpp":4, please report a bug to {}.'
    assert judged(error.format("Widgets")).suspect
    assert judged(error.format("PyTorch")).suspect is None
    assert judged("RuntimeError: this should not happen").suspect
    assert judged("RuntimeError: this should not happen", f"{SITE}/numpy/a.py").suspect is None


def test_an_operator_or_a_wrapper_fails_for_its_caller():
    ours = Frame("load", f"{SITE}/widgets/api.py", 5, "merge(rows[2])")
    theirs = Frame("main", "run.py", 2, "merge(rows[2])")
    item = Frame("__getitem__", f"{SITE}/tables/rows.py", 9, "return self._rows[key]")
    wrapper = Frame("inner", f"{SITE}/widgets/wrap.py", 9, "return fn(*args, **kwargs)")
    index = "IndexError", "list index out of range"
    arguments = "TypeError", "merge() missing 1 required positional argument: 'rank'"
    assert suspect(Failure(*index, (theirs, ours, item)), PROJECT) == ours
    assert suspect(Failure(*index, (ours, theirs, item)), PROJECT) is None
    assert suspect(Failure(*arguments, (theirs, ours, wrapper)), PROJECT) == ours
    assert suspect(Failure(*arguments, (ours, theirs, wrapper)), PROJECT) is None


def test_a_compiler_that_crashes_on_our_file_is_not_our_bug():
    report = Report("/src/widgets/core/pool.cc:9:1: internal compiler error: in fold, at fold.c:12")
    analysis = analyse(report, Context(repository="acme/widgets"))
    assert analysis.root_failure.frames
    assert analysis.judgement.suspect is None


def test_a_failing_test_is_not_news_to_whoever_reports_it():
    test = Frame("test_merge", "/src/widgets/tests/test_lora.py", 8, "assert merge(a) == b")
    assert suspect(Failure("AssertionError", "", (test,)), PROJECT) is None


def test_a_call_that_a_dependency_rejects_is_the_bug_of_whoever_made_it():
    def failure(*files):
        frames = tuple(Frame(file, f"{file}/a.py", 1, "y = layer(x)") for file in files)
        return Failure("RuntimeError", "mat1 and mat2 shapes cannot be multiplied", frames)

    own, torch, misuse = f"{SITE}/widgets", f"{SITE}/torch", ["shape-or-dtype"]
    assert suspect(failure("app", own, torch), PROJECT, misuse).function == own
    assert suspect(failure("app", own, torch), PROJECT, ["out-of-memory"]) is None
    assert suspect(failure(own, "app", torch), PROJECT, misuse) is None
    assert suspect(failure("app", torch), own_project("pytorch/pytorch", ()), misuse) is None


@pytest.mark.parametrize(
    ("error", "in_a_tensor_library"),
    [
        (("AttributeError", "'list' object has no attribute 'shape'"), False),
        (("AttributeError", "'Tensor' object has no attribute 'get'"), False),
        (("KeyError", "'input_1'"), False),
        (("AssertionError", ""), False),
        (("AttributeError", "'Model' object has no attribute '_losses'"), True),
        (("OverflowError", "cannot convert float infinity to integer"), True),
        (("struct.error", "byte format requires -128 <= number <= 127"), True),
    ],
)
def test_a_tensor_library_needs_stronger_evidence(error, in_a_tensor_library):
    def suspected(name):
        failure = Failure(*error, (Frame("merge", f"{SITE}/{name}/a.py"),))
        return bool(suspect(failure, own_project(f"acme/{name}", ())))

    assert suspected("widgets")
    assert suspected("keras") is in_a_tensor_library


@pytest.mark.parametrize(
    ("type", "check", "is_suspected"),
    [
        ("widgets.WidgetsError", "!is_view", True),
        ("widgets.WidgetsError", "ndim <= 6 (7 vs. 6) Unsupported rank", False),
        ("widgets.WidgetsError", "e == BLAS_SUCCESS (7 vs. 0)", False),
        ("gears.GearsError", "!is_view", False),
    ],
)
def test_a_bare_check_counts_inside_the_repositorys_own_exception(type, check, is_suspected):
    failure = Failure(type, f"[10:40:15] src/./pool.cc:23: Check failed: {check}")
    place = Frame(None, "src/pool.cc", 23, native=True)
    assert suspect(failure, PROJECT) == (place if is_suspected else None)


def test_a_main_function_or_a_finaliser_is_not_suspected():
    main = Frame("main", "/home/me/widgets/detector/src/try.cpp", 7, native=True)
    finaliser = Frame("__del__", f"{SITE}/widgets/pool.py")
    assert suspect(Failure("CheckFailed", "Assertion `pool' failed", (main,)), PROJECT) is None
    assert suspect(Failure("NameError", "name 'os' is not defined", (finaliser,)), PROJECT) is None


def test_the_settings_can_name_the_repositorys_packages():
    assert judged(NONE, file=f"{SITE}/gears/a.py", packages=("gears",)).suspect


def test_the_innermost_mapped_place_gives_the_component():
    places = {"widgets/api.py": "api", "widgets/lora/": "lora", "widgets/lo": "other"}
    assert judged(NONE, components=places).components == ("lora",)
    assert judged(NONE, file=f"{SITE}/peft/widgets/lora/a.py", components=places).components == (
        "api",
    )


def test_a_place_is_suggested_for_the_label_that_sets_its_issues_apart():
    def issues(count, path, *labels):
        return [(Failure("E", "", (Frame("f", f"{SITE}/widgets/{path}"),)), labels)] * count

    past = (
        issues(4, "lora/a.py", "bug", "lora")
        + issues(20, "api.py", "bug")
        + issues(2, "kernels/a.py", "tpu")
    )
    assert suggest(past, PROJECT) == [Suggestion("widgets/lora", "lora", 4, 4)]


def test_a_missing_version_is_asked_for_only_with_a_command_known_to_work():
    def command(repository, extra=""):
        return analyse(
            Report(f"{NONE}\n\n{extra}"), Context(repository=repository)
        ).judgement.version_command

    assert command("pytorch/pytorch") == "pip show torch"
    assert command("pytorch/pytorch", "torch==2.1.0") is None
    assert command("acme/widgets") is None
    assert judged(NONE).version_command == "pip show widgets"
    trace = f'Traceback (most recent call last):\n  File "{SITE}/gears/a.py", line 1, in f\n{NONE}'
    judgement = analyse(Report(trace), Context(repository="acme/pygears")).judgement
    assert judgement.version_command == "pip show pygears gears"
    assert judged(NONE + "\n\nwidgets==1.2").version_command is None


@pytest.mark.parametrize(
    ("report", "is_problem"),
    [
        (Report("", "[Feature]: support ranks above 64"), False),
        (Report("", "RFC: a new scheduler"), False),
        (Report("", "Tracking issue for Python 3.13"), False),
        (Report("", "Support int4", labels=("type:feature",)), False),
        (
            Report("### 🚀 The feature, motivation and pitch\nToday it raises", "Support int4"),
            False,
        ),
        (Report("", "[Bug]: roadmap page crashes"), True),
        (Report("", "Feature extraction crashes"), True),
        (Report("Is this a bug or feature request?", "Crash"), True),
    ],
)
def test_a_request_that_quotes_an_error_is_no_problem_report(report, is_problem):
    assert is_problem_report(report) is is_problem


def test_a_place_that_is_named_like_a_label_needs_fewer_issues():
    def issue(folder, *labels):
        return Failure("E", "", (Frame("f", f"{SITE}/widgets/{folder}/a.py"),)), labels

    past = [issue("spec_decode", "speculative-decoding"), issue("loader", "new-model")] * 2
    past += [issue("spec_decode", "bug"), issue("loader", "bug")] * 3
    assert suggest(past, PROJECT) == [
        Suggestion("widgets/spec_decode", "speculative-decoding", 2, 5)
    ]


def test_one_issue_is_enough_for_a_place_that_holds_the_labels_very_word():
    def issue(file, label):
        return Failure("E", "", (Frame("f", f"{SITE}/widgets/{file}"),)), [label]

    past = [issue("tpu_worker.py", "area: tpu"), issue("special.py", "speculative-decoding")]
    assert suggest(past, PROJECT) == [Suggestion("widgets/tpu_worker.py", "area: tpu", 1, 1)]
