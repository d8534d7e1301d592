"""What `POST /webhook` accepts, and how it refuses the rest."""

import hmac
import json
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from sqlalchemy import func, select

from tests.support.reports import NO_FAILURE, OUT_OF_MEMORY
from tracetriage.store import tables
from tracetriage.store.issues import load_issue


def post(site, body, event="issues", **headers):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    signature = hmac.new(site.github.webhook_secret.encode(), body, "sha256").hexdigest()
    usual = {
        "Content-Type": "application/json",
        "X-GitHub-Event": event,
        "X-GitHub-Delivery": str(uuid.uuid4()),
        "X-Hub-Signature-256": f"sha256={signature}",
    }
    return requests.post(site.server.webhook_url, body, headers=usual | headers, timeout=30)


def unsent_issue(site, repo, body=OUT_OF_MEMORY):
    with site.github.undelivered():
        issue = repo.open_issue("It fails", body)
    return issue, next(d for d in reversed(site.github.deliveries) if d.action == "opened")


def stored(site, issue):
    with site.server.engine.connect() as connection:
        return load_issue(connection, issue.repo.id, issue.number)


@pytest.fixture
def repo(site):
    repo = site.add_repository()
    site.settle()
    return repo


@pytest.mark.parametrize("signature", [None, "", "sha256=" + "0" * 64, "sha1=abc", "sha256=é"])
def test_a_wrong_signature_gets_401_and_does_nothing(site, repo, signature):
    issue, delivery = unsent_issue(site, repo)
    answer = post(site, delivery.payload, **{"X-Hub-Signature-256": signature})
    assert answer.status_code == 401
    assert "GITHUB_WEBHOOK_SECRET" in answer.text
    assert stored(site, issue) is None


@pytest.mark.parametrize(
    ("body", "headers", "cause"),
    [
        (b'{"action": "ope', {}, "not JSON"),
        (b"", {}, "not JSON"),
        (b"\xff\xfe{}", {}, "not JSON"),
        (b"[" * 100_000, {}, "not JSON"),
        (b"[]", {}, "not a JSON object"),
        (b"{}", {}, "`action`"),
        (b'{"action": "opened"}', {}, "`issue`"),
        (b"other=1", {"Content-Type": "application/x-www-form-urlencoded"}, "`payload`"),
        (b"{}", {"X-GitHub-Event": None}, "X-GitHub-Event"),
        (b"{}", {"X-GitHub-Delivery": "x" * 200}, "X-GitHub-Delivery"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_request_gets_400_and_the_cause(site, body, headers, cause):
    answer = post(site, body, **headers)
    assert answer.status_code == 400
    assert cause in answer.json()["message"]


@pytest.mark.parametrize(
    ("field", "value"), [("number", "7"), ("number", 2**40), ("title", None), ("updated_at", "now")]
)
def test_a_malformed_issue_names_its_field_and_does_not_use_up_the_delivery(
    site, repo, field, value
):
    issue, delivery = unsent_issue(site, repo, NO_FAILURE)
    broken = delivery.payload | {"issue": delivery.payload["issue"] | {field: value}}
    answer = post(site, broken, **{"X-GitHub-Delivery": delivery.guid})
    assert answer.status_code == 400
    assert field in answer.json()["message"]

    assert site.github.deliver(delivery) == 202
    assert stored(site, issue)


def test_malformed_webhooks_do_not_fail_those_that_arrive_with_them(site, repo):
    issues, deliveries = zip(*(unsent_issue(site, repo, NO_FAILURE) for _ in range(8)), strict=True)
    bodies = [body for each in deliveries for body in (each.payload, {"action": "opened"})]
    with ThreadPoolExecutor(16) as pool:
        statuses = list(pool.map(lambda body: post(site, body).status_code, bodies))
    assert statuses == [202, 400] * 8
    assert all(stored(site, issue) for issue in issues)


def test_an_oversized_payload_gets_413_even_if_it_states_no_length(site):
    body = b" " * (25 * 2**20 + 1)
    for data in (body, iter([body])):
        answer = requests.post(site.server.webhook_url, data, timeout=60)
        assert answer.status_code == 413
        assert "25 MB" in answer.text


@pytest.mark.parametrize(
    ("event", "payload"),
    [("ping", {"zen": "Keep it simple."}), ("push", {}), ("star", {"action": "created"})],
)
def test_an_event_that_we_do_not_use_is_fine(site, event, payload):
    assert post(site, payload, event).status_code == 202


def test_an_issue_with_no_body_and_no_author_is_fine(site, repo):
    issue, delivery = unsent_issue(site, repo, None)
    delivery.payload["issue"]["user"] = None
    assert site.github.deliver(delivery) == 202
    site.settle()
    assert stored(site, issue).body == ""
    assert not issue.comments


def test_a_form_encoded_webhook_is_answered_like_json(site, repo):
    issue, delivery = unsent_issue(site, repo, f"显存 a+b=c&d 100%\n{OUT_OF_MEMORY}")
    assert site.github.deliver(delivery, form=True) == 202
    site.settle()
    assert stored(site, issue).body == issue.body
    assert len(issue.bot_comments) == 1


def test_a_comment_on_a_pull_request_is_not_stored(site, repo):
    repo.open_pull_request().comment("/triage")
    site.settle()
    count = select(func.count()).where(tables.issues.c.repository_id == repo.id)
    with site.server.engine.connect() as connection:
        assert connection.scalar(count) == 0
