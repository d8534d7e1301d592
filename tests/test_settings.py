import pytest

from tracetriage.errors import InputError
from tracetriage.reply.labels import OUR_LABELS
from tracetriage.settings import Settings, parse_settings


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "labels:\nfooter:\n"])
def test_every_key_is_optional(text):
    assert parse_settings(text, our_labels=OUR_LABELS) == Settings()


def test_values_are_read_as_written():
    settings = parse_settings(
        "mode: labels-only\nlabels: {out-of-memory: 'module: oom', pytorch: false}\n"
        "max_issues_per_hour: 3\ncomponents: {vllm/lora: lora}\nkeep_quiet: []"
    )
    assert settings == Settings(
        mode="labels-only",
        labels={"out-of-memory": "module: oom", "pytorch": False},
        max_issues_per_hour=3,
        components={"vllm/lora": "lora"},
        keep_quiet=(),
    )


def test_spaces_copied_from_a_web_page_are_spaces():
    copied = "labels:\n\xa0\xa0data:\xa0'area:\xa0data'"
    assert parse_settings(copied) == Settings(labels={"data": "area: data"})


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("create-labels: false", "unknown key `create-labels`; did you mean `create_labels`?"),
        ("colour: red", "use one of mode, language"),
        ("mode: loud", "unknown value `loud`; use one of comment, labels-only, dry-run"),
        ("ignore_authors: ada", "expected a list"),
        ("sister_repositories: [paddle]", "OWNER/REPO"),
        ("labels: {out-of-memroy: oom}", "did you mean `out-of-memory`?"),
        ("max_issues_per_hour: 0", ">= 1"),
        ("ignore_authors: [@ada]", "quote a value that starts with @"),
        ("footer: See: the FAQ", "quote a value that holds a colon"),
        ("language: zh", "given twice"),
    ],
)
def test_a_mistake_names_its_line(line, problem):
    with pytest.raises(InputError) as raised:
        parse_settings(f"# ours\nlanguage: en\n{line}\n", our_labels=OUR_LABELS)
    assert str(raised.value).startswith(".github/tracetriage.yml, line 3: ")
    assert problem in str(raised.value)
