"""Which of a report's failures a maintainer would look at."""

from collections.abc import Sequence

from tracetriage.model.analysis import Role
from tracetriage.model.failure import Failure

_ROLE_RANK: dict[Role, int] = {"cause": 0, "probe": 0, "wrapper": 1, "noise": 2}


def choose_root(failures: Sequence[Failure], roles: Sequence[Role]) -> int | None:
    """The index of the root failure, given one role for each failure."""
    handled = {failure.cause for failure in failures}

    def rank(i: int) -> tuple[bool, int, int, int]:
        passed_over = roles[i] == "probe" and i in handled
        return passed_over, _ROLE_RANK[roles[i]], -failures[i].evidence, i

    return min(range(len(failures)), key=rank, default=None)
