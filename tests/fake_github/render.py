"""State as the JSON of REST replies and webhooks, with every field that GitHub's schemas require."""

from functools import cache
from urllib.parse import quote

from tests.fake_github.accounts import ROLES

REACTIONS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "eyes", "rocket")
LONG_AGO = "2020-01-01T00:00:00Z"

_USER_LINKS = """avatar events followers following gists organizations received_events repos starred
    subscriptions"""
_REPOSITORY_LINKS = """archive assignees blobs branches clone collaborators comments commits compare
    contents contributors deployments downloads events forks git git_commits git_refs git_tags hooks
    issue_comment issue_events issues keys labels languages merges milestones notifications pulls
    releases ssh stargazers statuses subscribers subscription svn tags teams trees"""
_REPOSITORY_COUNTS = """forks forks_count open_issues open_issues_count size stargazers_count
    watchers watchers_count network_count subscribers_count"""
_REPOSITORY_FEATURES = "has_downloads has_projects has_wiki has_pages has_discussions"


def time(value):
    return value and f"{value:%Y-%m-%dT%H:%M:%SZ}"


def node(id):
    return {"id": id, "node_id": f"N_{id}"}


def links(url, names):
    return {f"{name}_url": f"{url}/{name}" for name in names.split()}


def url_of(repo):
    return f"{repo.github.api_url}/repos/{repo.full_name}"


def user(github, login):
    """None is an account that was deleted."""
    return login and _user(github.api_url, github.web_url, github.user(login))


@cache
def _user(api_url, web_url, account):
    url = f"{api_url}/users/{quote(account.login)}"
    return {
        **node(account.id),
        **links(url, _USER_LINKS),
        "login": account.login,
        "type": "Bot" if account.is_bot else "User",
        "url": url,
        "html_url": f"{web_url}/{quote(account.login)}",
        "gravatar_id": "",
        "site_admin": False,
    }


def permissions(role):
    flags = ("pull", "triage", "push", "maintain", "admin")
    return {flag: ROLES.index(role) > rank for rank, flag in enumerate(flags)}


def short_repository(repo):
    name = repo.full_name.partition("/")[2]
    return {**node(repo.id), "name": name, "full_name": repo.full_name, "private": repo.private}


def repository(repo):
    return {
        **short_repository(repo),
        **_repository_filler(url_of(repo)),
        "owner": user(repo.github, repo.owner),
        "html_url": repo.html_url,
        "archived": repo.archived,
        "has_issues": repo.has_issues,
        "visibility": "private" if repo.private else "public",
    }


@cache
def _repository_filler(url):
    return {
        **links(url, _REPOSITORY_LINKS),
        **dict.fromkeys(_REPOSITORY_COUNTS.split(), 0),
        **dict.fromkeys(_REPOSITORY_FEATURES.split(), True),
        **dict.fromkeys(("description", "homepage", "language", "license", "mirror_url")),
        **dict.fromkeys(("created_at", "updated_at", "pushed_at"), LONG_AGO),
        "url": url,
        "default_branch": "main",
        "fork": False,
        "disabled": False,
        "topics": [],
    }


def label(repo, label):
    return {
        **node(label.id),
        "url": f"{url_of(repo)}/labels/{quote(label.name, safe='')}",
        "name": label.name,
        "color": label.color,
        "description": label.description,
        "default": False,
        "archived_at": None,
        "archived_by": None,
    }


def _post(repo, post, url, reactions):
    names = [content for _, content in reactions]
    return {
        **node(post.id),
        "url": url,
        "body": post.body,
        "user": user(repo.github, post.author),
        "author_association": repo.association(post.author) if post.author else "NONE",
        "created_at": time(post.created_at),
        "updated_at": time(post.updated_at),
        "performed_via_github_app": None,
        "reactions": {
            "url": f"{url}/reactions",
            "total_count": len(names),
            **{name: names.count(name) for name in REACTIONS},
        },
    }


def _html_url(issue):
    return f"{issue.repo.html_url}/{'pull' if issue.is_pull_request else 'issues'}/{issue.number}"


def issue(issue):
    repo = issue.repo
    url = f"{url_of(repo)}/issues/{issue.number}"
    data = {
        **_post(repo, issue, url, ()),
        **links(url, "comments events labels"),
        "repository_url": url_of(repo),
        "html_url": _html_url(issue),
        "number": issue.number,
        "title": issue.title,
        "state": issue.state,
        "state_reason": issue.state_reason,
        "closed_at": time(issue.closed_at),
        "locked": issue.locked,
        "active_lock_reason": None,
        "labels": [label(repo, repo.labels[name]) for name in issue.labels],
        "comments": len(issue.comments),
        "assignee": None,
        "assignees": [],
        "milestone": None,
    }
    if issue.is_pull_request:
        data["pull_request"] = {**links(_html_url(issue), "diff html patch"), "url": url}
    return data


def comment(comment):
    repo = comment.issue.repo
    return {
        **_post(repo, comment, f"{url_of(repo)}/issues/comments/{comment.id}", comment.reactions),
        "html_url": f"{_html_url(comment.issue)}#issuecomment-{comment.id}",
        "issue_url": f"{url_of(repo)}/issues/{comment.issue.number}",
    }


def app(github):
    return {
        **node(github.app.id),
        "slug": github.app.slug,
        "name": github.app.slug,
        "owner": user(github, github.app.owner),
        "description": None,
        "external_url": github.web_url,
        "html_url": f"{github.web_url}/apps/{github.app.slug}",
        "created_at": LONG_AGO,
        "updated_at": LONG_AGO,
        "permissions": github.app.permissions,
        "events": github.app.events,
    }


def installation(github, installation):
    url = f"{github.api_url}/app/installations/{installation.id}"
    account = user(github, installation.account.login)
    return {
        **links(url, "access_tokens html repositories"),
        "id": installation.id,
        "account": account,
        "app_id": github.app.id,
        "app_slug": github.app.slug,
        "target_id": account["id"],
        "target_type": "User",
        "repository_selection": "selected",
        "permissions": installation.permissions,
        "events": github.app.events,
        "single_file_name": None,
        "created_at": time(installation.created_at),
        "updated_at": time(installation.created_at),
        "suspended_at": time(installation.suspended_at),
        "suspended_by": installation.suspended_at and account,
    }
