import gzip
import io
import json
import subprocess
import sys
import zipfile

from click.testing import CliRunner

from tracetriage.cli import main

REPORT = """\
torch==2.3.0
Traceback (most recent call last):
  File "train.py", line 12, in main
    model(batch)
torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB
"""
OWN = """\
- id: ours
  title: Our cache is stale
  when: {message: stale cache}
  cause: The cache was written by an older release.
  examples:
    match: ['ValueError: stale cache at step 3']
"""


def run(*arguments, input=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=input)


def test_json_gives_the_failure_its_cause_and_the_comment():
    result = json.loads(
        run("analyze", "--json", "--repo", "pytorch/pytorch", "-", input=REPORT).stdout
    )
    root = result["failures"][result["root"]]
    assert root["type"] == "torch.OutOfMemoryError"
    assert root["frames"] == [{"function": "main", "file": "train.py", "line": 12}]
    assert result["labels"] == ["out-of-memory"]
    assert result["diagnoses"][0]["cause"] in result["comment"]
    assert result["judgement"]["version"] == "2.3.0"


def test_an_unreadable_file_is_named_and_the_others_keep_their_lines(tmp_path):
    (tmp_path / "log.gz").write_bytes(gzip.compress(b"\xfd\xfe\xff\n" + REPORT.encode()))
    result = run("analyze", "--json", tmp_path / "gone.md", tmp_path / "log.gz")
    missing, read = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, missing["error"], read["root"]) == (1, "No such file or directory", 0)
    assert result.stderr == f"Error: {tmp_path / 'gone.md'}: No such file or directory\n"


def test_an_archive_gives_what_its_log_gives():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("logs/train.log", REPORT)
    plain, zipped = (run("analyze", "--json", "-", input=x) for x in (REPORT, packed.getvalue()))
    assert json.loads(zipped.stdout) == json.loads(plain.stdout)


def test_the_terminal_view_shows_report_text_as_text():
    output = run("analyze", "-", input="ValueError: bad [bold]tag[/bold] \x9b2J here").stdout
    assert "bad [bold]tag[/bold]" in output
    assert "\x9b" not in output
    assert "the bot would stay silent" in output


def test_explain_says_why_a_signature_of_ones_own_matched(tmp_path):
    (tmp_path / "own.yml").write_text(OWN)
    output = run(
        "analyze", "--explain", "--signatures", tmp_path, "-", input="ValueError: stale cache"
    ).stdout
    assert "ours on ValueError: the most specific match" in output
    assert "The cache was written by an older release." in output


def test_analyze_loads_none_of_the_servers_libraries():
    command = [sys.executable, "-X", "importtime", "-m", "tracetriage", "analyze", "-"]
    log = subprocess.run(command, input=REPORT, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "regex" in loaded
    assert not loaded & {"flask", "github", "sqlalchemy", "dbos", "tantivy", "numpy", "requests"}


def test_signatures_test_points_at_the_example_that_fails(tmp_path):
    (file := tmp_path / "own.yml").write_text(OWN)
    assert run("signatures", "test", file).stdout == "1 of 1 signatures pass their examples\n"
    file.write_text(OWN.replace("cache at", "file at"))
    result = run("signatures", "test", file)
    assert result.exit_code == 1
    assert f"{file}, line 1: ours: match example 1: `when.message` does not match" in result.stdout


def test_a_listed_signature_can_be_shown():
    id = run("signatures", "list", "cuda", "out of memory").stdout.split()[0]
    assert run("signatures", "show", id).stdout.startswith(f"- id: {id}\n")
    assert "no signature is called 'nope'" in run("signatures", "show", "nope").stderr


def test_many_files_are_shared_between_processes_and_keep_their_order(tmp_path):
    files = [tmp_path / str(number) for number in range(2000)]
    for number, file in enumerate(files[:-1]):
        file.write_text(f"ValueError: report number {number} is wrong")
    result = CliRunner().invoke(main, ["analyze", "--json", *map(str, files)])
    *lines, missing = map(json.loads, result.stdout.splitlines())
    assert [line["failures"][0]["message"].split()[2] for line in lines] == [
        file.name for file in files[:-1]
    ]
    assert (result.exit_code, missing["error"]) == (1, "No such file or directory")
