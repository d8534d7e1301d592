"""A repository that the real server watches. Each step waits until the bot has dealt with it."""

import time
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import delete, select

from tests.triage.reports import OWN_SIGNATURES, SETTINGS, SIGNATURES
from tracetriage.store import tables
from tracetriage.store.columns import now
from tracetriage.store.repositories import update_repository


class Project:
    """`maya` is its admin, `tom` has triage permission, and `rita` reports."""

    def __init__(self, site, settings=None, files=(), **options):
        self.site, self.github, self.engine = site, site.github, site.server.engine
        written = {OWN_SIGNATURES: SIGNATURES, SETTINGS: settings, **dict(files)}
        self.repo = site.add_repository({k: v for k, v in written.items() if v}, **options)
        self.repo.grant("tom", "triage")

    def open(self, body, title="It crashes", **options):
        issue = self.repo.open_issue(title, body, **options)
        self.site.settle()
        return issue

    def say(self, issue, body, by="tom"):
        comment = issue.comment(body, by=by)
        self.site.settle()
        return comment

    def edit(self, issue, body):
        issue.edit(body=body)
        self.site.settle()

    def change_file(self, path, text):
        """Commit it, and let the cached copy run out."""
        self.site.settle()
        self.repo.write_file(path, text)
        with self.engine.begin() as connection:
            long_ago = now() - timedelta(hours=1)
            update_repository(connection, self.repo.id, settings_checked_at=long_ago)

    def lose_record(self):
        self.site.settle()
        # GitHub's times are whole seconds, so an edit in an issue's first would not show as one.
        time.sleep(1 - time.time() % 1)
        with self.engine.begin() as connection:
            for table in (tables.threads, tables.actions, tables.decisions, tables.learned):
                connection.execute(delete(table).where(table.c.repository_id == self.repo.id))

    def rows(self, table, *columns):
        query = select(*(table.c[name] for name in columns))
        with self.engine.connect() as connection:
            rows = connection.execute(query.where(table.c.repository_id == self.repo.id))
            return [tuple(row) for row in rows]

    def feedback(self):
        return self.rows(tables.decisions, "kind", "subject", "signature")

    @contextmanager
    def requests(self):
        """Yields a list that afterwards holds the bot's calls, settings and tokens aside."""
        self.site.settle()
        start, made = len(self.github.requests), []
        yield made
        self.site.settle()
        made += (
            request
            for request in self.github.requests[start:]
            if request.path.startswith("/repos") and "/contents/" not in request.path
        )

    @contextmanager
    def no_writes(self):
        with self.requests() as made:
            yield
        assert [request for request in made if request.method != "GET"] == []


def said(issue):
    """The text of the bot's one comment."""
    (comment,) = issue.bot_comments
    return comment.body


def reactions(comment):
    return [content for _, content in comment.reactions]
