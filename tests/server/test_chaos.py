"""The short version of `bench.chaos`."""

import pytest

from bench import chaos
from tests.support.postgres import Postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def own_postgres(request):
    """One that may crash, or None for SQLite."""
    if request.param == "sqlite":
        yield None
    else:
        with Postgres(request.getfixturevalue("postgres").programs) as postgres:
            yield postgres


def test_every_acknowledged_issue_ends_with_exactly_one_comment(own_postgres, tmp_path):
    result = chaos.run(48, tmp_path, own_postgres, quick=True)

    assert result.comments == {1: 48}
    assert (result.unlabelled, result.failed_jobs) == (0, 0)
    for trouble in ("takeovers", "5xx after a write", "hang-ups", "rate-limited answers"):
        assert result.struck[trouble], result.struck
