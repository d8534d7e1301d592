"""Note when a repository left its installation without a webhook to say so."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("repositories", sa.Column("missing_since", sa.DateTime()))
