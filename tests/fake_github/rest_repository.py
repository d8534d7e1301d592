"""REST: a repository, its collaborators, files, tags and releases."""

import base64
import hashlib

from tests.fake_github import render
from tests.fake_github.routing import REPOSITORY, Reply, not_found, paged, require, route

_FOLDED_ROLES = {"triage": "read", "maintain": "write"}


def _sha(text):
    return hashlib.sha1(text.encode()).hexdigest()


def _reading_code(request, repo):
    require(request, repo, role="read", scope="contents")


def _release(repo, tag):
    if tag not in repo.releases:
        raise not_found()
    return repo.releases[tag]


def _commit(repo, sha):
    for commit in repo.commits:
        if commit.sha == sha:
            return commit
    raise not_found()


@route("GET", REPOSITORY)
def get_repository(request, repo):
    data = render.repository(repo)
    if request.caller.kind == "user":
        data["permissions"] = render.permissions(repo.role(request.login))
    scopes = request.caller.scopes
    return Reply(200, data, {} if scopes is None else {"X-OAuth-Scopes": scopes})


@route("GET", rf"{REPOSITORY}/collaborators/(?P<login>[^/]+)/permission")
def get_permission(request, repo, login):
    require(request, repo, role="write", scope="metadata")
    role = repo.role(login)
    extra = {"role_name": role, "permissions": render.permissions(role)}
    user = render.user(request.github, login) | extra
    return Reply(
        200, {"permission": _FOLDED_ROLES.get(role, role), "role_name": role, "user": user}
    )


def _entry(repo, path):
    url = f"{render.url_of(repo)}/contents/{path}"
    text = repo.files.get(path)
    return {
        **render.links(url, "git html download"),
        "_links": {"self": url, "git": None, "html": None},
        "url": url,
        "type": "dir" if text is None else "file",
        "name": path.rpartition("/")[2],
        "path": path,
        "sha": _sha(text or path),
        "size": len((text or "").encode()),
    }


@route("GET", rf"{REPOSITORY}/contents/(?P<path>.+)")
def get_contents(request, repo, path):
    _reading_code(request, repo)
    if path in repo.files:
        data = _entry(repo, path)
        if data["size"] > 2**20:
            data |= {"encoding": "none", "content": ""}
        else:
            content = base64.encodebytes(repo.files[path].encode()).decode()
            data |= {"encoding": "base64", "content": content}
    else:
        inside = (
            name.removeprefix(f"{path}/") for name in repo.files if name.startswith(f"{path}/")
        )
        data = [
            _entry(repo, f"{path}/{n}") for n in sorted({name.split("/")[0] for name in inside})
        ]
        if not data:
            raise not_found()
    etag = f'W/"{_sha(repr(data))}"'
    if request.headers.get("if-none-match") == etag:
        return Reply(304, None, {"ETag": etag})
    return Reply(200, data, {"ETag": etag})


@route("GET", rf"{REPOSITORY}/git/ref/tags/(?P<tag>.+)")
def get_tag(request, repo, tag):
    _reading_code(request, repo)
    url = f"{render.url_of(repo)}/git/refs/tags/{tag}"
    target = {"type": "commit", "sha": _sha(_release(repo, tag).tag), "url": url}
    return Reply(200, {"ref": f"refs/tags/{tag}", "node_id": tag, "url": url, "object": target})


@route("GET", rf"{REPOSITORY}/git/trees/(?P<tag>.+)")
def get_tree(request, repo, tag):
    _reading_code(request, repo)
    paths = [p for p in _release(repo, tag).files if "recursive" in request.query or "/" not in p]
    tree = [{"path": path, "mode": "100644", "type": "blob", "sha": _sha(path)} for path in paths]
    return Reply(200, {"sha": _sha(tag), "truncated": False, "tree": tree})


def _git_commit(repo, sha, at):
    url = f"{render.url_of(repo)}/git/commits/{sha}"
    person = {"name": "Maya", "email": "maya@example.com", "date": render.time(at)}
    unsigned = dict.fromkeys(("signature", "payload", "verified_at"))
    return {
        "sha": sha,
        "node_id": sha,
        "url": url,
        "html_url": url,
        "author": person,
        "committer": person,
        "message": "A change",
        "comment_count": 0,
        "tree": {"sha": sha, "url": url},
        "parents": [],
        "verification": {"verified": False, "reason": "unsigned", **unsigned},
    }


@route("GET", rf"{REPOSITORY}/git/commits/(?P<sha>\w+)")
def get_commit(request, repo, sha):
    _reading_code(request, repo)
    return Reply(200, _git_commit(repo, sha, _commit(repo, sha).at))


@route("GET", rf"{REPOSITORY}/compare/(?P<tag>.+)\.\.\.(?P<sha>\w+)")
def compare(request, repo, tag, sha):
    _reading_code(request, repo)
    release, commit = _release(repo, tag), _commit(repo, sha)
    held = commit in release.commits
    status = "diverged" if not held else "identical" if release.commits[-1] is commit else "behind"
    inner = _git_commit(repo, sha, commit.at)
    outer = {key: inner[key] for key in ("sha", "node_id", "url", "html_url", "parents")}
    outer |= {"commit": inner, "comments_url": inner["url"], "author": None, "committer": None}
    body = {
        **render.links(repo.html_url, "html permalink diff patch"),
        "url": inner["url"],
        "status": status,
        "ahead_by": int(not held),
        "behind_by": int(status != "identical"),
        "total_commits": int(not held),
        "commits": [] if held else [outer],
        "base_commit": outer,
        "merge_base_commit": outer,
    }
    return Reply(200, body)


@route("GET", rf"{REPOSITORY}/releases")
def list_releases(request, repo):
    def show(release):
        url = f"{render.url_of(repo)}/releases/{release.id}"
        return {
            **render.node(release.id),
            **render.links(url, "assets upload tarball zipball html"),
            "url": url,
            "name": release.tag,
            "tag_name": release.tag,
            "target_commitish": "main",
            "draft": False,
            "prerelease": release.prerelease,
            "created_at": render.time(release.published_at),
            "published_at": render.time(release.published_at),
            "author": render.user(request.github, repo.owner),
            "assets": [],
        }

    _reading_code(request, repo)
    return paged(request, list(reversed(repo.releases.values())), show)
