from click.testing import CliRunner

from tracetriage.cli import main


def check(tmp_path, files, target=""):
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return CliRunner().invoke(main, ["config", "check", str(tmp_path / target)])


def test_a_valid_checkout_passes(tmp_path):
    signature = "- {id: mine, title: Mine, when: {type: MyError}, cause: Because.}"
    result = check(
        tmp_path,
        {".github/tracetriage.yml": "mode: dry-run", ".github/tracetriage/a.yml": signature},
    )
    assert result.exit_code == 0
    assert "valid (mode: dry-run)" in result.output
    assert "valid (1 signature)" in result.output


def test_a_mistake_in_a_named_file_is_one_line(tmp_path):
    result = check(tmp_path, {"draft.yml": "\nmod: dry-run"}, "draft.yml")
    assert result.exit_code == 1
    assert result.output.endswith("draft.yml, line 2: unknown key `mod`; did you mean `mode`?\n")


def test_a_broken_signature_file_fails_the_check(tmp_path):
    result = check(
        tmp_path, {".github/tracetriage/a.yml": "- id: no-such-signature\n  enabled: false"}
    )
    assert result.exit_code == 1
    assert "a.yml, line 1" in result.output


def test_a_missing_file_is_an_error(tmp_path):
    result = check(tmp_path, {})
    assert result.exit_code == 1
    assert "tracetriage.yml: No such file" in result.output
