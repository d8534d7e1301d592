"""Which fixed failures still lack the release that holds their fix."""

from datetime import timedelta

from sqlalchemy import Connection, select

from tracetriage.model.issue import Ending
from tracetriage.store.columns import now
from tracetriage.store.tables import findings, issues

# A fix that no release has taken up in this time is on a branch that none will.
_PATIENCE = timedelta(days=365)


def unreleased_fixes(
    connection: Connection, repository_id: int, newest_release: str | None, limit: int
) -> dict[int, Ending]:
    """By number, newest first, leaving out those already searched for up to `newest_release`."""
    ending = issues.c.ending
    searched_up_to = ending["searched_up_to"].as_string()
    may_be_out_now = (searched_up_to != (newest_release or "")) & (
        issues.c.closed_at > now() - _PATIENCE
    )
    query = (
        select(issues.c.number, ending)
        .join_from(issues, findings)
        .where(
            findings.c.repository_id == repository_id,
            findings.c.fingerprint.is_not(None),
            ending["kind"].as_string() == "fixed",
            ending["release"].as_string().is_(None),
            searched_up_to.is_(None) | may_be_out_now,
        )
        .order_by(issues.c.number.desc())
        .limit(limit)
    )
    return {row.number: Ending(**row.ending) for row in connection.execute(query)}
