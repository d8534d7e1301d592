import gzip
import json
from datetime import UTC, datetime

import pytest

from tracetriage.errors import InputError
from tracetriage.history import read_history


def record(number, **fields):
    url = f"https://github.com/acme/widgets/issues/{number}"
    return {"number": number, "title": f"Issue {number}", "body": "text", "html_url": url} | fields


def lines(*records):
    return "".join(json.dumps(r) + "\n" for r in records).encode()


def read(tmp_path, content, name="history.jsonl"):
    (tmp_path / name).write_bytes(content)
    history = read_history(tmp_path / name)
    return history.repository, list(history.issues)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_issues_come_in_order_of_number_whether_gzipped_or_not(tmp_path, pack):
    repository, issues = read(
        tmp_path, pack(lines(record(7), record(2)) + b"\n" + lines(record(5)))
    )
    assert [issue.number for issue in issues] == [2, 5, 7]
    assert (repository.full_name, repository.html_url) == (
        "acme/widgets",
        "https://github.com/acme/widgets",
    )


def test_a_file_cannot_pass_for_a_public_repository_on_github(tmp_path):
    repository, _ = read(tmp_path, lines(record(1)))
    assert repository.id < 0
    assert repository.private


def test_the_later_record_of_an_issue_wins(tmp_path):
    _, issues = read(tmp_path, lines(record(1), record(1, body="edited")))
    assert [issue.body for issue in issues] == ["edited"]


def test_null_fields_are_empty(tmp_path):
    nulls = dict.fromkeys(["title", "body", "state", "created_at", "labels", "comments"])
    _, [issue] = read(tmp_path, lines(record(1, **nulls)))
    assert (issue.title, issue.body, issue.state, issue.created_at) == ("", "", "open", None)


@pytest.mark.parametrize("indent", [None, 2])
def test_the_output_of_gh_is_read(tmp_path, indent):
    url = "https://git.example.com/acme/widgets/issues/9"
    comment = {
        "id": "IC_kwDO",
        "author": {"login": "ada"},
        "authorAssociation": "MEMBER",
        "body": "Try a smaller batch.",
        "createdAt": "2024-03-02T10:00:00+02:00",
        "url": f"{url}#issuecomment-345",
    }
    listed = [
        {
            "number": 9,
            "body": "b",
            "url": url,
            "state": "CLOSED",
            "stateReason": "NOT_PLANNED",
            "labels": [{"id": "LA_1", "name": "bug"}],
            "closedAt": "2024-03-03T00:00:00Z",
            "comments": [comment],
        },
        {"number": 3, "body": "", "state": "OPEN", "closedAt": "0001-01-01T00:00:00Z"},
    ]
    repository, [first, second] = read(tmp_path, json.dumps(listed, indent=indent).encode())
    assert repository.html_url == "https://git.example.com/acme/widgets"
    assert (first.state, first.closed_at) == ("open", None)
    assert (second.state, second.state_reason, second.labels) == ("closed", "not_planned", ("bug",))
    [answer] = second.comments
    assert (answer.id, answer.author.is_maintainer) == (345, True)
    assert answer.created_at == datetime(2024, 3, 2, 8, tzinfo=UTC)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (lines(record(1)) + b"\n{oops\n", "line 3: JSON is malformed"),
        (lines(record(1), {"number": 2}), "line 2: .*missing required field `body`"),
        (lines(record("one")), "line 1: Expected `int`.*number"),
        (lines(record(1, created_at="May")), "line 1: .*created_at"),
        (b'{"number": 1, "body": "\xff"}', "line 1: 'utf-8' codec"),
        (lines(record(1)).decode().encode("utf-16"), "line 1: 'utf-8' codec"),
        (b'[\n{"number": 1, "body": ""},\n{oops}\n]', "line 3: JSON is malformed"),
        (b'[{"number": 1, "body": ""}, {"body": ""}]', "item 2: .*`number`"),
        (gzip.compress(lines(record(1)))[:-9], "cannot read .*ended before"),
    ],
)
def test_a_malformed_file_is_refused_with_the_place(tmp_path, content, complaint):
    with pytest.raises(InputError, match=complaint):
        read(tmp_path, content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"cannot read .*gone\.jsonl: No such file"):
        read_history(tmp_path / "gone.jsonl")


def test_a_history_without_addresses_is_named_after_its_file(tmp_path):
    repository, _ = read(tmp_path, lines({"number": 1, "body": ""}), "my issues.jsonl")
    assert repository.full_name == "local/my-issues"


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + lines(record(1), record(2)),
        lines(record(1), record(2)).replace(b"\n", b"\r"),
        lines(record(1) | {"number": 1.0}, record(2) | {"number": "2"}),
    ],
    ids=["byte order mark", "carriage returns", "numbers from a spreadsheet"],
)
def test_a_file_that_another_program_saved_is_read(tmp_path, content):
    path = tmp_path / "history.jsonl"
    path.write_bytes(content)
    assert [issue.number for issue in read_history(path).issues] == [1, 2]
