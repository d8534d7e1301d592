"""Every table. A change here needs a new migration in `migrations/versions/`.

Whatever belongs to a repository or an issue is deleted with it, by foreign key. Long columns come
last, since SQLite reads a row from the left.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    UniqueConstraint,
)
from sqlalchemy.schema import SchemaItem

from tracetriage.store.columns import AnyText, Serial, Time, now

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(referred_table_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    }
)
Json = JSON(none_as_null=True)


def _repository(*, key: bool = True, nullable: bool = False) -> Column[int]:
    owner = ForeignKey("repositories.id", ondelete="CASCADE")
    return Column("repository_id", BigInteger, owner, primary_key=key, nullable=nullable)


def _issue(*, key: bool = True) -> tuple[SchemaItem, ...]:
    return (
        Column("repository_id", BigInteger, primary_key=key, nullable=False),
        Column("number", Integer, primary_key=key, nullable=False),
        ForeignKeyConstraint(
            ["repository_id", "number"],
            ["issues.repository_id", "issues.number"],
            ondelete="CASCADE",
        ),
    )


def _required(name: str, type_: Any, default: Any = None) -> Column[Any]:
    return Column(name, type_, nullable=False, default=default)


def _author() -> tuple[SchemaItem, ...]:
    return (
        _required("author", AnyText),
        _required("author_association", AnyText),
        _required("author_is_bot", Boolean),
    )


# What GitHub told us.

installations = Table(
    "installations",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    _required("account", AnyText),
    _required("suspended", Boolean, False),
    _required("created_at", Time, now),
    Column("removed_at", Time),  # kept, so that a late webhook cannot bring its data back
)

repositories = Table(
    "repositories",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    _required("full_name", AnyText),
    _required("html_url", AnyText),
    _required("private", Boolean),
    _required("archived", Boolean, False),
    _required("offline", Boolean, False),  # known only from `replay --save`: never sent to GitHub
    Column("installation_id", BigInteger),
    _required("installed_at", Time, now),
    Column("missing_since", Time),  # when its installation was first seen without it
    Column("caught_up_at", Time),
    Column("backfill_cursor", AnyText),
    _required("backfill_done", Integer, 0),
    Column("backfill_total", Integer),
    Column("backfilled_at", Time),  # when it finished
    Column("settings_checked_at", Time),
    Column("settings_error", AnyText),
    Column("settings_text", AnyText),  # the last that was good
    _required("signature_files", Json, dict),  # {path: text}
    _required("signature_errors", Json, list),
    _required("known_labels", Json, list),
    _required("releases", Json, list),
    _required("extra", Json, dict),
)

issues = Table(
    "issues",
    metadata,
    _repository(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    _required("edition", Integer, 1),  # counts changes to it, its comments and its attachments
    _required("state", AnyText),
    Column("state_reason", AnyText),
    _required("locked", Boolean),
    *_author(),
    Column("created_at", Time),
    Column("updated_at", Time),
    Column("closed_at", Time),
    _required("labels", Json),
    Column("ending", Json),
    _required("title", AnyText),
    _required("body", AnyText),
    Index("ix_issues_edition", "repository_id", "number", "edition"),
    Index("ix_issues_author", "repository_id", "author", "created_at"),
)

# `issues.labels` again, a row each, to filter and count by.
issue_labels = Table(
    "issue_labels",
    metadata,
    *_issue(),
    Column("name", AnyText, primary_key=True),
    Index("ix_issue_labels_name", "repository_id", "name", "number"),
)

comments = Table(
    "comments",
    metadata,
    *_issue(),
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    *_author(),
    Column("created_at", Time),
    Column("updated_at", Time),
    _required("thumbs_up", Integer),
    _required("thumbs_down", Integer),
    _required("body", AnyText),
)

attachments = Table(
    "attachments",
    metadata,
    *_issue(),
    Column("url", AnyText, primary_key=True),
    Column("comment_id", BigInteger),  # null for the issue's body
    _required("fetched_at", Time, now),
    Column("error", AnyText),  # why it could not be read
    Column("text", AnyText),
)

# What was deleted or transferred, so that a late webhook cannot bring it back.
tombstones = Table(
    "tombstones",
    metadata,
    _repository(),
    Column("number", Integer, primary_key=True),
    Column("comment_id", BigInteger, primary_key=True),  # 0 for the issue itself
)

# The ids of repositories that the App was taken off or that were deleted, for the same reason.
departures = Table(
    "departures",
    metadata,
    Column("id", BigInteger, primary_key=True),
    Column("installation_id", BigInteger, primary_key=True),  # 0 for a token
    _required("left_at", Time),
)

# What is derived from that, and can be rebuilt.

# A row for each issue, with or without a failure. It is narrow and repeats the issue's title,
# state and date, so that the dashboard's lists and charts need no join.
findings = Table(
    "findings",
    metadata,
    *_issue(),
    _required("edition", Integer),  # of the issue that was analysed
    _required("analysis_version", AnyText),
    _required("state", AnyText),
    Column("created_at", Time),
    Column("fingerprint", AnyText),  # null where there is no failure
    Column("signature", AnyText),
    Column("confidence", AnyText),
    Column("cause_label", AnyText),
    Column("framework", AnyText),
    _required("linked", Boolean, False),
    _required("own_bug", Boolean, False),
    Column("root_type", AnyText),
    Column("root_function", AnyText),
    _required("title", AnyText),
    Column("signature_title", AnyText),
    Column("root_message", AnyText),
    _required("extra", Json, dict),
    Index("ix_findings_created", "repository_id", "created_at"),
    # It holds all that the dashboard counts by, so that a count reads no rows.
    Index(
        "ix_findings_failures",
        *("repository_id", "fingerprint", "created_at", "number"),
        *("signature", "cause_label", "own_bug", "linked", "state"),
    ),
)

# A repository's last revision. A writer holds this row's lock until it commits, so revisions
# become visible in order, which a sequence would not promise.
revisions = Table(
    "revisions",
    metadata,
    _repository(),
    _required("epoch", AnyText),  # random: an index that was built under another is void
    _required("revision", BigInteger),
)

# What a search index follows. A row outlives its issue, with null features, to tell of the loss.
search_entries = Table(
    "search_entries",
    metadata,
    _repository(),
    Column("number", Integer, primary_key=True),
    _required("revision", BigInteger),
    Column("features", LargeBinary),
    Index("ix_search_entries_revision", "repository_id", "revision"),
)

# What the bot did, and what people decided.

threads = Table(
    "threads",
    metadata,
    *_issue(),
    Column("comment_id", BigInteger),  # ours
    Column("signature", AnyText),  # of the diagnosis that it shows
    Column("answered_at", Time),
    _required("state", Json, dict),
)

actions = Table(
    "actions",
    metadata,
    Column("id", Serial, primary_key=True),
    *_issue(key=False),
    _required("key", AnyText),
    _required("kind", AnyText),
    _required("status", AnyText),
    _required("created_at", Time, now),
    Column("done_at", Time),
    _required("detail", Json, dict),
    UniqueConstraint("repository_id", "number", "key"),
    Index("ix_actions_kind", "repository_id", "kind", "created_at"),
)

decisions = Table(
    "decisions",
    metadata,
    Column("id", Serial, primary_key=True),
    *_issue(key=False),
    _required("key", AnyText),
    _required("kind", AnyText),
    Column("subject", AnyText),  # the label, comment or command that it is about
    Column("signature", AnyText),  # that it counts for or against
    _required("actor", AnyText, ""),
    _required("created_at", Time, now),
    _required("detail", Json, dict),
    UniqueConstraint("repository_id", "number", "key"),
    Index("ix_decisions_kind", "repository_id", "kind", "signature"),
)

# Answers taught by command, and signatures saved in the dashboard. They outlive their issue.
learned = Table(
    "learned",
    metadata,
    _repository(),
    Column("id", AnyText, primary_key=True),
    _required("kind", AnyText),
    Column("fingerprint", AnyText),
    Column("number", Integer),  # the issue that it was taught on
    Column("target", Integer),  # the issue that tracks this failure
    _required("actor", AnyText, ""),
    _required("created_at", Time, now),
    _required("detail", Json, dict),
    Column("text", AnyText),  # the answer, or the signature's YAML
    Column("example", AnyText),  # to work out the fingerprint again after an upgrade
    Index("ix_learned_fingerprint", "repository_id", "fingerprint"),
)

# The server's own records.

deliveries = Table(
    "deliveries",
    metadata,
    Column("id", AnyText, primary_key=True),
    _required("event", AnyText),
    _required("received_at", Time, now),
    Index("ix_deliveries_received", "received_at"),
)

failed_jobs = Table(
    "failed_jobs",
    metadata,
    Column("id", AnyText, primary_key=True),
    _repository(key=False, nullable=True),
    Column("number", Integer),
    _required("kind", AnyText),
    _required("attempts", Integer),
    _required("failed_at", Time, now),
    _required("error", AnyText),
    _required("job", Json),
    Index("ix_failed_jobs_repository", "repository_id", "number"),
)

rate_limits = Table(
    "rate_limits",
    metadata,
    Column("installation_id", BigInteger, primary_key=True, autoincrement=False),  # 0 for a token
    Column("resource", AnyText, primary_key=True),
    Column("limit", Integer),
    Column("remaining", Integer),
    Column("resets_at", Time),
    Column("blocked_until", Time),
    _required("updated_at", Time, now),
)

sessions = Table(
    "sessions",
    metadata,
    Column("id", AnyText, primary_key=True),  # a hash of the cookie
    _required("login", AnyText),
    _required("created_at", Time, now),
    _required("expires_at", Time),
    _required("data", Json, dict),
)

# Single values that every process shares, such as the key that signs cookies.
shared_values = Table(
    "shared_values",
    metadata,
    Column("name", AnyText, primary_key=True),
    _required("value", Json),
)
