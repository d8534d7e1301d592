import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from tests.fake_github.accounts import Caller
from tracetriage.errors import InputError
from tracetriage.github.client import GitHub
from tracetriage.github.errors import Forbidden, Gone, RateLimited, Transient, Unauthorized
from tracetriage.model.github import Credentials, Identity


def minted(github):
    return sum(request.path.endswith("/access_tokens") for request in github.requests)


def seconds_to(limited):
    return (limited.value.until - datetime.now(UTC)).total_seconds()


@pytest.mark.parametrize(
    ("api_url", "web_url"),
    [
        ("https://api.github.com", "https://github.com"),
        ("https://api.acme.ghe.com/", "https://acme.ghe.com"),
        ("https://git.example.com/api/v3/", "https://git.example.com"),
        ("https://api.example.com/api/v3", "https://api.example.com"),
    ],
)
def test_the_web_address_follows_from_the_api_address(api_url, web_url):
    assert Credentials(api_url).web_url == web_url


def test_credentials_print_no_secret():
    assert "hush" not in repr(Credentials(token="hush", private_key="hush", client_secret="hush"))


def test_we_know_who_we_are_under_each_kind_of_credentials(github, repo):
    own_app = github.issue_token("ghs", Caller("installation", "helper[bot]", repo.installation))
    for credentials, expected in [
        (github.app_credentials(), Identity("tracetriage[bot]", "app")),
        (github.token_credentials("maya"), Identity("maya", "user")),
        (github.actions_credentials(repo), Identity("github-actions[bot]", "actions")),
        (Credentials(github.api_url, own_app), Identity("helper[bot]", "app")),
    ]:
        assert GitHub(credentials).identity() == expected


def test_an_outage_never_makes_us_guess_who_we_are(github, repo):
    gh = GitHub(github.actions_credentials(repo))
    github.fail("POST", "/graphql")
    with pytest.raises(Transient):
        gh.identity()
    assert gh.identity().kind == "actions"


def test_each_installation_lists_its_own_repositories(github, repo):
    other = github.add_repository("zeta/secret", private=True)
    gh = GitHub(github.app_credentials())
    found = {each.account: gh.repositories(each.id) for each in gh.installations()}
    assert found == {"acme": [repo.model], "zeta": [other.model]}
    with pytest.raises(Gone):
        gh.on(replace(other.model, installation_id=repo.installation.id)).details()


@pytest.mark.parametrize("kind", ["app", "token"])
def test_a_repository_is_found_by_its_former_name(github, repo, kind):
    gh = GitHub(getattr(github, f"{kind}_credentials")())
    repo.rename("acme/gadgets")
    assert gh.find_repository("acme/widgets") == repo.model


@pytest.mark.parametrize("name", ["widgets", "acme/..", "acme/a/b", "acme/a?b", ""])
def test_a_malformed_name_is_refused_without_a_request(github, name):
    with pytest.raises(InputError, match="OWNER/REPO"):
        GitHub(github.token_credentials()).find_repository(name)
    assert github.requests == []


def test_bad_credentials_are_named(github, repo):
    with pytest.raises(InputError, match="GITHUB_APP_PRIVATE_KEY"):
        GitHub(replace(github.app_credentials(), private_key="/keys/app.pem"))
    with pytest.raises(Unauthorized, match="GITHUB_TOKEN"):
        GitHub(Credentials(github.api_url)).identity()
    with pytest.raises(Unauthorized, match="Bad credentials") as refused:
        GitHub(Credentials(github.api_url, "hush")).on(repo.model).details()
    assert "hush" not in str(refused.value)


def test_threads_share_one_token_and_never_mix_up_their_requests(github, repo):
    client = GitHub(github.app_credentials()).on(repo.model)
    issues = [repo.open_issue("Crash", "") for _ in range(120)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda issue: client.post_comment(issue.number, str(issue.number)), issues))
    assert [[c.body for c in issue.comments] for issue in issues] == [
        [str(i.number)] for i in issues
    ]
    assert minted(github) == 1


def test_a_token_that_expires_early_is_renewed_and_the_write_made_once(github, repo, client):
    issue = repo.open_issue("Crash", "")
    client.details()
    github.expire_tokens()
    client.post_comment(issue.number, "Hello")
    assert (len(issue.comments), minted(github)) == (1, 2)


def test_a_token_near_its_end_is_renewed_before_it_is_refused(github, client):
    github.token_lifetime = 60
    client.details()
    client.details()
    assert minted(github) == 2
    assert all(request.status < 300 for request in github.requests)


def test_a_suspended_installation_is_forbidden_and_a_removed_one_gone(github, repo, client):
    client.details()
    github.suspend(repo.installation)
    with pytest.raises(Forbidden, match="suspended"):
        client.details()
    repo.uninstall()
    with pytest.raises(Gone):
        client.details()


@pytest.mark.parametrize("fault", ["502", "hang-up", "timeout"])
def test_a_write_whose_answer_is_lost_is_never_sent_again(github, repo, client, fault):
    issue = repo.open_issue("Crash", "")
    if fault == "timeout":
        github.stall("POST", "/comments$", 5, after_write=True)
    else:
        github.fail("POST", "/comments$", 502 if fault == "502" else 0, after_write=True)
    with pytest.raises(Transient):
        client.post_comment(issue.number, "Hello")
    assert len(client.comments(issue.number)) == len(github.writes) == 1


def test_a_page_that_is_not_json_is_a_passing_fault(github, client):
    github.fail("GET", "/repositories", 200)
    with pytest.raises(Transient, match="did not send JSON"):
        client.details()


@pytest.mark.parametrize("limit", ["exhaust_rate_limit", "secondary_rate_limit"])
@pytest.mark.parametrize("api", ["rest", "graphql"])
def test_a_rate_limit_says_when_to_return_and_stops_further_requests(github, client, limit, api):
    call = client.details if api == "rest" else client.history.page
    getattr(github, limit)(300)
    with pytest.raises(RateLimited) as limited:
        call()
    assert 240 < seconds_to(limited) < 302
    sent = len(github.requests)
    with pytest.raises(RateLimited):
        call()
    assert len(github.requests) == sent


def test_a_secondary_limit_without_a_time_means_a_minute(github, client):
    github.fail("GET", "", 403, message="You have exceeded a secondary rate limit.", times=math.inf)
    with pytest.raises(RateLimited) as limited:
        client.details()
    assert 30 < seconds_to(limited) <= 60


def test_one_installations_limit_does_not_hold_up_another(github, repo):
    other = github.add_repository("zeta/tools")
    gh = GitHub(github.app_credentials())
    github.exhaust_rate_limit(300, only=repo.installation)
    with pytest.raises(RateLimited):
        gh.on(repo.model).details()
    assert gh.on(other.model).details() == other.model
    left = {key: quota.remaining for key, (quota,) in gh.rate_limits().items()}
    assert left == {repo.installation.id: 0, other.installation.id: github.hourly_limit - 1}


def test_writes_beyond_a_burst_are_put_off_for_that_credential_alone(github, repo):
    other = github.add_repository("zeta/tools")
    gh = GitHub(replace(github.app_credentials(), writes_per_minute=1))
    issue = repo.open_issue("Crash", "")
    for _ in range(15):
        gh.on(repo.model).post_comment(issue.number, "Hello")
    with pytest.raises(RateLimited) as limited:
        gh.on(repo.model).post_comment(issue.number, "Hello")
    assert limited.value.until < datetime.now(UTC) + timedelta(seconds=61)
    assert len(gh.on(repo.model).comments(issue.number)) == 15
    gh.on(other.model).post_comment(other.open_issue("Crash", "").number, "Hello")
