"""Let the dashboard count failures from one index, without reading their rows."""

from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for name in ("fingerprint", "signature", "cause"):
        op.drop_index(f"ix_findings_{name}", "findings")
    key = ["repository_id", "fingerprint", "created_at", "number"]
    counted = ["signature", "cause_label", "own_bug", "linked", "state"]
    op.create_index("ix_findings_failures", "findings", key + counted)
