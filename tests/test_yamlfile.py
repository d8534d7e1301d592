import msgspec
import pytest

from tracetriage import yamlfile
from tracetriage.errors import InputError


class Sample(msgspec.Struct, forbid_unknown_fields=True):
    words: tuple[str, ...] = ()
    loud: bool = False


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("loud: true\nwordz: [a]", "line 2: unknown key `wordz`"),
        ("words:\n  - a\n  - [b]", r"line 3: words\[1\]: expected text, got a list"),
        ("loud: true\n\nloud: false", "line 3: key `loud` is given twice"),
        ("loud: true\nwords: [a\n", "line 3: not valid YAML"),
        ("words: &a [x]\nloud: *a", "line 2: YAML aliases are not supported"),
        ("[" * 30 + "]" * 30, "line 1: nested deeper than 20 levels"),
        ("[" * 100_000, "line 1: .*nest"),
        ("#" * 300_000, "larger than the limit of 256 KB"),
        ("loud: \x00", "not valid YAML"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_file_and_line(text, error):
    with pytest.raises(InputError, match=f"^f.yml.*{error}"):
        yamlfile.parse(text, Sample, "f.yml")


def test_numbers_keep_their_spelling_and_an_empty_value_is_the_default():
    assert yamlfile.parse("words: [0700, 1.10]\nloud:", Sample, "f") == Sample(("0700", "1.10"))


def test_a_file_saved_on_windows_reads_the_same():
    assert yamlfile.parse("\ufeffloud: yes\r\nwords: [a]\r\n", Sample, "f") == Sample(("a",), True)


def test_an_empty_file_gives_the_defaults():
    assert yamlfile.parse("# nothing yet\n", Sample, "f") == Sample()
