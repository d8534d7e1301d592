"""Every other test trusts the fake. These hold it, and what we send it, to GitHub's own word."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

import graphql
import pytest

from tests.fake_github import FakeGitHub, graphql_api
from tests.fake_github.accounts import Caller
from tests.fake_github.routing import ROUTES
from tests.support import schemas
from tracetriage.github import queries, signin
from tracetriage.github.client import GitHub
from tracetriage.github.errors import GitHubError
from tracetriage.model.github import Label

pytestmark = pytest.mark.skipif(
    not schemas.ARE_FETCHED, reason="GitHub's schemas are not here: run .ci/github-schemas"
)
LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)


@pytest.fixture(scope="module")
def github():
    """A fake after every call that we can make, and everything that people can do."""
    with FakeGitHub() as github:
        repo = github.add_repository()
        fill(repo)
        gh = GitHub(github.app_credentials())
        read_and_write(repo, gh.on(repo.model))
        use_the_app(github, gh, repo)
        meet_errors(github, repo, gh.on(repo.model))
        take_apart(github, repo)
        yield github


def fill(repo):
    repo.grant("maya", "maintain")
    repo.write_file(".github/tracetriage/ours.yml", "[]")
    first, second, third = (
        repo.open_issue("Crash", body, labels=["bug"]) for body in ("a", None, "c")
    )
    first.edit("It crashes.", title="A crash")
    first.comment("Which version?").edit("Which release?")
    first.comment("Spam", by="sam").delete()
    first.close(fixed_by=repo.merge_pull_request())
    second.close(duplicate_of=first)
    third.close(reason="not_planned")
    third.reopen()
    repo.open_pull_request().comment("Looks good")
    repo.add_release("v1.0", ["widgets/core.py"])


def read_and_write(repo, client):
    client.details(), client.access(), client.permission("maya"), client.issue(1)
    list(client.issues_since(LONG_AGO)), list(client.comments_since(LONG_AGO))
    comment = client.post_comment(3, "Hello")
    client.edit_comment(comment.id, "Hello again")
    for _ in range(2):
        client.react(comment.id, "+1")
        client.create_label(Label("out-of-memory", "d93f0b", "It ran out"))
        client.files.folder(".github/tracetriage")
    client.reactions(comment.id), client.comments(3), client.delete_comment(comment.id)
    client.labels(), client.add_labels(3, ["out-of-memory"]), client.remove_label(3, "bug")
    client.label_events(3), client.label_events(2), client.label_events(1)
    client.releases.source_url("1.0", "widgets/core.py")
    for commit in (client.merge_commit(4), repo.commit(LONG_AGO).sha):
        client.releases.first_holding(commit, client.releases.published())
    client.history.page(), client.history.issue(1), client.history.numbers()
    client.history.deleted_authors(1)
    repo.github.old_graphql_schema = True
    client.history.page(), client.history.issue(1)


def use_the_app(github, gh, repo):
    github.deliveries[-1].status = 202
    gh.app(), gh.installations(), gh.installation(repo.installation.id), gh.last_delivery_status()
    gh.repositories(repo.installation.id), gh.find_repository(repo.full_name)
    github.codes["code"] = "manifest"
    signin.convert_manifest(gh.credentials, "code")
    visitor = signin.Visitor(gh.credentials, github.issue_token("ghu", Caller("user", "maya")))
    visitor.login(), visitor.repositories()
    GitHub(github.token_credentials()).find_repository(repo.full_name)
    GitHub(github.actions_credentials(repo)).identity()
    github.uses_app = True


def meet_errors(github, repo, client):
    repo.issues[1].lock()
    repo.issues[2].delete()
    repo.issues[3].transfer(github.add_repository("acme/gears"))
    for number in (1, 2, 3, 99):
        with suppress(GitHubError):
            client.issue(number)
        with suppress(GitHubError):
            client.post_comment(number, "Hello")


def take_apart(github, repo):
    repo.rename("acme/gadgets"), repo.make_private(), repo.archive()
    github.suspend(repo.installation), github.suspend(repo.installation, suspended=False)
    for each in github.repositories_of(repo.installation):
        each.uninstall()


def faults_in(requests, check):
    found = {f"{r.method} {r.path} {r.status}: {fault}" for r in requests for fault in check(r)}
    return "\n".join(sorted(found))


def test_the_scenario_reaches_every_route_of_the_fake_and_every_query_of_ours(github):
    def was_served(method, pattern):
        return any(
            r.method == method and pattern.fullmatch(r.path) and r.status < 300
            for r in github.requests
        )

    assert [(m, p.pattern) for m, on_api, p, _ in ROUTES if on_api and not was_served(m, p)] == []
    public = [value for name, value in vars(queries).items() if name.isupper() and name[0] != "_"]
    ours = {query for value in public for query in (value if isinstance(value, tuple) else [value])}
    sent = {request.body["query"] for request in github.requests if request.path == "/graphql"}
    assert ours == sent


@pytest.mark.parametrize("host", ["rest", "rest-enterprise"])
def test_our_requests_and_queries_are_valid(github, host):
    assert faults_in(github.requests, lambda r: schemas.request_faults(r, host)) == ""


def test_the_fakes_replies_are_valid(github):
    assert faults_in(github.requests, schemas.reply_faults) == ""


def test_the_fakes_webhooks_are_valid(github):
    found = {
        f"{delivery.event} {delivery.action}: {fault}"
        for delivery in github.deliveries
        for fault in schemas.webhook_faults(delivery.event, delivery.payload)
    }
    assert found == set()
    assert len({(delivery.event, delivery.action) for delivery in github.deliveries}) >= 21


def test_the_fakes_graphql_schema_is_a_part_of_the_official_one():
    def unofficial(text):
        changes = graphql.find_breaking_changes(
            graphql.build_schema(text), schemas.graphql_schema()
        )
        return [change.description for change in changes]

    assert unofficial(graphql_api.SCHEMA) == []
    assert unofficial(graphql_api.SCHEMA.replace("locked:", "isLocked:")) != []


def test_the_checks_can_fail(github):
    def first(method, ending):
        return next(r for r in github.requests if r.method == method and r.path.endswith(ending))

    post, listing, page = (
        first("POST", "/comments"),
        first("GET", "/issues"),
        first("POST", "/graphql"),
    )
    wrong_requests = [
        replace(post, body={"text": "Hello"}),
        replace(post, path=post.path.replace("comments", "remarks")),
        replace(listing, query={"state": "any"}),
        replace(listing, query={"order": "asc"}),
        replace(page, body={**page.body, "query": page.body["query"].replace("locked", "shut")}),
        replace(page, body={**page.body, "variables": {"owner": "acme"}}),
    ]
    wrong_replies = [
        replace(post, status=200),
        replace(post, reply={**post.reply, "id": None}),
        replace(post, reply={**post.reply, "user": {"login": "rita"}}),
    ]
    assert all(map(schemas.request_faults, wrong_requests))
    assert all(map(schemas.reply_faults, wrong_replies))
    opened = next(delivery.payload for delivery in github.deliveries if delivery.action == "opened")
    assert schemas.webhook_faults(
        "issues", {**opened, "issue": {**opened["issue"], "state": "ajar"}}
    )
    assert schemas.webhook_faults("issues", {**opened, "action": "ajar"})
