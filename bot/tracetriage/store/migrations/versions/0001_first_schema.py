"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "deliveries",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("event", sa.Text(), nullable=False),
        sa.Column("received_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_deliveries"),
    )
    op.create_index("ix_deliveries_received", "deliveries", ["received_at"])
    op.create_table(
        "installations",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("suspended", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("removed_at", sa.DateTime()),
        sa.PrimaryKeyConstraint("id", name="pk_installations"),
    )
    op.create_table(
        "rate_limits",
        sa.Column("installation_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("resource", sa.Text(), nullable=False),
        sa.Column("limit", sa.Integer()),
        sa.Column("remaining", sa.Integer()),
        sa.Column("resets_at", sa.DateTime()),
        sa.Column("blocked_until", sa.DateTime()),
        sa.Column("updated_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("installation_id", "resource", name="pk_rate_limits"),
    )
    op.create_table(
        "repositories",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("full_name", sa.Text(), nullable=False),
        sa.Column("html_url", sa.Text(), nullable=False),
        sa.Column("private", sa.Boolean(), nullable=False),
        sa.Column("archived", sa.Boolean(), nullable=False),
        sa.Column("offline", sa.Boolean(), nullable=False),
        sa.Column("installation_id", sa.BigInteger()),
        sa.Column("installed_at", sa.DateTime(), nullable=False),
        sa.Column("caught_up_at", sa.DateTime()),
        sa.Column("backfill_cursor", sa.Text()),
        sa.Column("backfill_done", sa.Integer(), nullable=False),
        sa.Column("backfill_total", sa.Integer()),
        sa.Column("backfilled_at", sa.DateTime()),
        sa.Column("settings_checked_at", sa.DateTime()),
        sa.Column("settings_error", sa.Text()),
        sa.Column("settings_text", sa.Text()),
        sa.Column("signature_files", sa.JSON(), nullable=False),
        sa.Column("signature_errors", sa.JSON(), nullable=False),
        sa.Column("known_labels", sa.JSON(), nullable=False),
        sa.Column("releases", sa.JSON(), nullable=False),
        sa.Column("extra", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_repositories"),
    )
    op.create_table(
        "sessions",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("login", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_sessions"),
    )
    op.create_table(
        "shared_values",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_shared_values"),
    )
    op.create_table(
        "failed_jobs",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("repository_id", sa.BigInteger()),
        sa.Column("number", sa.Integer()),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("failed_at", sa.DateTime(), nullable=False),
        sa.Column("error", sa.Text(), nullable=False),
        sa.Column("job", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["repository_id"],
            ["repositories.id"],
            name="fk_failed_jobs_repositories",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_failed_jobs"),
    )
    op.create_index("ix_failed_jobs_repository", "failed_jobs", ["repository_id", "number"])
    op.create_table(
        "issues",
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("edition", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("state_reason", sa.Text()),
        sa.Column("locked", sa.Boolean(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("author_association", sa.Text(), nullable=False),
        sa.Column("author_is_bot", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.DateTime()),
        sa.Column("updated_at", sa.DateTime()),
        sa.Column("closed_at", sa.DateTime()),
        sa.Column("labels", sa.JSON(), nullable=False),
        sa.Column("ending", sa.JSON()),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["repository_id"],
            ["repositories.id"],
            name="fk_issues_repositories",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("repository_id", "number", name="pk_issues"),
    )
    op.create_index("ix_issues_author", "issues", ["repository_id", "author", "created_at"])
    op.create_index("ix_issues_edition", "issues", ["repository_id", "number", "edition"])
    op.create_table(
        "learned",
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("fingerprint", sa.Text()),
        sa.Column("number", sa.Integer()),
        sa.Column("target", sa.Integer()),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("detail", sa.JSON(), nullable=False),
        sa.Column("text", sa.Text()),
        sa.Column("example", sa.Text()),
        sa.ForeignKeyConstraint(
            ["repository_id"],
            ["repositories.id"],
            name="fk_learned_repositories",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("repository_id", "id", name="pk_learned"),
    )
    op.create_index("ix_learned_fingerprint", "learned", ["repository_id", "fingerprint"])
    op.create_table(
        "revisions",
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        sa.Column("epoch", sa.Text(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["repository_id"],
            ["repositories.id"],
            name="fk_revisions_repositories",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("repository_id", name="pk_revisions"),
    )
    op.create_table(
        "search_entries",
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("features", sa.LargeBinary()),
        sa.ForeignKeyConstraint(
            ["repository_id"],
            ["repositories.id"],
            name="fk_search_entries_repositories",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("repository_id", "number", name="pk_search_entries"),
    )
    op.create_index("ix_search_entries_revision", "search_entries", ["repository_id", "revision"])
    op.create_table(
        "tombstones",
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("comment_id", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["repository_id"],
            ["repositories.id"],
            name="fk_tombstones_repositories",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("repository_id", "number", "comment_id", name="pk_tombstones"),
    )
    op.create_table(
        "actions",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("done_at", sa.DateTime()),
        sa.Column("detail", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["repository_id", "number"],
            ["issues.repository_id", "issues.number"],
            name="fk_actions_issues",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_actions"),
        sa.UniqueConstraint(
            "repository_id", "number", "key", name="uq_actions_repository_id_number_key"
        ),
    )
    op.create_index("ix_actions_kind", "actions", ["repository_id", "kind", "created_at"])
    op.create_table(
        "attachments",
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("comment_id", sa.BigInteger()),
        sa.Column("fetched_at", sa.DateTime(), nullable=False),
        sa.Column("error", sa.Text()),
        sa.Column("text", sa.Text()),
        sa.ForeignKeyConstraint(
            ["repository_id", "number"],
            ["issues.repository_id", "issues.number"],
            name="fk_attachments_issues",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("repository_id", "number", "url", name="pk_attachments"),
    )
    op.create_table(
        "comments",
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("author_association", sa.Text(), nullable=False),
        sa.Column("author_is_bot", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.DateTime()),
        sa.Column("updated_at", sa.DateTime()),
        sa.Column("thumbs_up", sa.Integer(), nullable=False),
        sa.Column("thumbs_down", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["repository_id", "number"],
            ["issues.repository_id", "issues.number"],
            name="fk_comments_issues",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("repository_id", "number", "id", name="pk_comments"),
    )
    op.create_table(
        "decisions",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text()),
        sa.Column("signature", sa.Text()),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("detail", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["repository_id", "number"],
            ["issues.repository_id", "issues.number"],
            name="fk_decisions_issues",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_decisions"),
        sa.UniqueConstraint(
            "repository_id", "number", "key", name="uq_decisions_repository_id_number_key"
        ),
    )
    op.create_index("ix_decisions_kind", "decisions", ["repository_id", "kind", "signature"])
    op.create_table(
        "findings",
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("edition", sa.Integer(), nullable=False),
        sa.Column("analysis_version", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime()),
        sa.Column("fingerprint", sa.Text()),
        sa.Column("signature", sa.Text()),
        sa.Column("confidence", sa.Text()),
        sa.Column("cause_label", sa.Text()),
        sa.Column("framework", sa.Text()),
        sa.Column("linked", sa.Boolean(), nullable=False),
        sa.Column("own_bug", sa.Boolean(), nullable=False),
        sa.Column("root_type", sa.Text()),
        sa.Column("root_function", sa.Text()),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("signature_title", sa.Text()),
        sa.Column("root_message", sa.Text()),
        sa.Column("extra", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["repository_id", "number"],
            ["issues.repository_id", "issues.number"],
            name="fk_findings_issues",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("repository_id", "number", name="pk_findings"),
    )
    op.create_index("ix_findings_cause", "findings", ["repository_id", "cause_label", "created_at"])
    op.create_index("ix_findings_created", "findings", ["repository_id", "created_at"])
    op.create_index(
        "ix_findings_fingerprint", "findings", ["repository_id", "fingerprint", "created_at"]
    )
    op.create_index(
        "ix_findings_signature", "findings", ["repository_id", "signature", "created_at"]
    )
    op.create_table(
        "issue_labels",
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["repository_id", "number"],
            ["issues.repository_id", "issues.number"],
            name="fk_issue_labels_issues",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("repository_id", "number", "name", name="pk_issue_labels"),
    )
    op.create_index("ix_issue_labels_name", "issue_labels", ["repository_id", "name", "number"])
    op.create_table(
        "threads",
        sa.Column("repository_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("comment_id", sa.BigInteger()),
        sa.Column("signature", sa.Text()),
        sa.Column("answered_at", sa.DateTime()),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["repository_id", "number"],
            ["issues.repository_id", "issues.number"],
            name="fk_threads_issues",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("repository_id", "number", name="pk_threads"),
    )
