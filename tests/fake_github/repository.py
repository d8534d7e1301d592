"""A repository: its people, labels, files, commits and releases."""

import hashlib
import itertools
from dataclasses import dataclass, field
from urllib.parse import quote

from tests.fake_github import render
from tests.fake_github.accounts import ROLES, new_id, now
from tests.fake_github.issues import MAINTAINER, Issue
from tests.fake_github.webhooks import action
from tracetriage.model.issue import Repository as Model


@dataclass
class Label:
    name: str
    color: str
    description: str | None
    id: int = field(default_factory=new_id)


@dataclass(eq=False)
class Commit:
    repo: object = field(repr=False)
    at: object
    sha: str = field(default_factory=lambda: hashlib.sha1(b"%d" % new_id()).hexdigest())


@dataclass
class Release:
    tag: str
    files: list
    commits: list
    published_at: object
    prerelease: bool
    id: int = field(default_factory=new_id)


class Repository:
    def __init__(self, github, full_name, private):
        self.github = github
        self.id = new_id()
        self.full_name = full_name
        self.private = private
        self.archived = False
        self.has_issues = True
        self.installation = None
        self.roles = {}
        self.issues = {}
        self.departed = {}
        """By number: where an issue was transferred to, or None if it was deleted."""
        self.comments = {}
        self.labels = {}
        self.files = {}
        self.commits = []
        self.releases = {}
        self.next_number = itertools.count(1).__next__

    def __repr__(self):
        return f"<Repository {self.full_name}>"

    @property
    def owner(self):
        return self.full_name.partition("/")[0]

    @property
    def html_url(self):
        return f"{self.github.web_url}/{self.full_name}"

    @property
    def model(self):
        """This repository as tracetriage holds it."""
        installed = self.installation and self.github.uses_app
        installation_id = self.installation.id if installed else None
        return Model(self.id, self.full_name, self.html_url, self.private, installation_id)

    def grant(self, login, role):
        """Make someone a collaborator: read, triage, write, maintain or admin."""
        assert role in ROLES
        self.roles[login] = role

    def granted(self, login):
        if login == self.owner:
            return "admin"
        return self.roles.get(login) or self.github.user(login).role_everywhere

    def role(self, login):
        """What someone may do here, counting that anyone may read a public repository."""
        return max(self.granted(login), "none" if self.private else "read", key=ROLES.index)

    def association(self, login):
        if login == self.owner:
            return "OWNER"
        return "NONE" if self.granted(login) == "none" else "COLLABORATOR"

    @action
    def open_issue(self, title, body, by="rita", labels=(), at=None):
        issue = Issue(self, title, body, by, at or now())
        self.issues[issue.number] = issue
        issue.emit("opened", by)
        for name in labels:
            issue.add_label(name, by, at)
        return issue

    @action
    def open_pull_request(self, title="A change", body="", by=MAINTAINER, at=None):
        pull = Issue(self, title, body, by, at or now(), is_pull_request=True)
        self.issues[pull.number] = pull
        return pull

    @action
    def merge_pull_request(self, title="Fix the crash", by=MAINTAINER, at=None):
        pull = self.open_pull_request(title, by=by, at=at)
        pull.merge_commit = self.commit(at)
        pull.record("merged", by, pull.merge_commit, at)
        pull.close(by, at=at)
        return pull

    def commit(self, at=None):
        self.commits.append(commit := Commit(self, at or now()))
        return commit

    def add_release(self, tag, files=(), *, without=(), prerelease=False, at=None):
        """A tag and its release, holding the paths `files` and every commit so far but `without`."""
        commits = [commit for commit in self.commits if commit not in without]
        self.releases[tag] = Release(tag, list(files), commits, at or now(), prerelease)

    def find_label(self, name):
        return next((v for k, v in self.labels.items() if k.lower() == name.lower()), None)

    @action
    def add_label(self, name, color="ededed", description=None):
        self.labels[name] = Label(name, color, description)
        return self.labels[name]

    @action
    def write_file(self, path, text):
        """Put a file on the default branch; None deletes it."""
        self.files[path] = text
        if text is None:
            del self.files[path]

    def attach(self, name, content, *, redirect_to=None):
        """Upload a file, and return the address that an issue would link."""
        key = str(new_id())
        self.github.attachments[key] = (self, content, redirect_to)
        is_image = name.lower().endswith((".png", ".jpg", ".jpeg", ".gif", ".webp"))
        path = f"assets/{key}" if is_image else f"files/{key}/{quote(name)}"
        return f"{self.github.web_url}/user-attachments/{path}"

    @action
    def rename(self, full_name, by=MAINTAINER):
        changes = {"repository": {"name": {"from": self.full_name.partition("/")[2]}}}
        self.github.former_names[self.full_name.lower()] = self
        self.full_name = full_name
        self.emit("repository", "renamed", by, changes=changes)

    @action
    def archive(self, by=MAINTAINER):
        self.archived = True
        self.emit("repository", "archived", by)

    @action
    def make_private(self, by=MAINTAINER):
        self.private = True
        self.emit("repository", "privatized", by)

    def install(self):
        self.github.install([self])

    def uninstall(self):
        self.github.uninstall(self)

    def emit(self, event, what, by, **fields):
        payload = {
            "action": what,
            **fields,
            "repository": render.repository(self),
            "sender": render.user(self.github, by),
        }
        if self.installation and self.github.uses_app:
            payload["installation"] = render.node(self.installation.id)
        self.github.emit(event, payload)
