"""What people think of our answers: a maintainer's verdict, and reactions to our comment."""

import time
from datetime import timedelta

from sqlalchemy import Connection, Engine

from tracetriage.github.errors import Gone
from tracetriage.github.repository import RepositoryClient
from tracetriage.store.columns import now
from tracetriage.store.decisions import count_reactions, decide, save_reactions
from tracetriage.store.threads import Place, answered_since
from tracetriage.triage.visit import Visit

REACTIONS_WINDOW = timedelta(days=14)
REACTIONS_PER_ROUND = 20


def record_verdict(
    connection: Connection,
    place: Place,
    by: str,
    *,
    judged: str | None,
    signature: str | None,
    label: str | None,
) -> None:
    """Record that the diagnosis `judged` should be `signature`, with the cause label `label`.

    The same signature confirms it, and None withdraws it. The issue's next triage carries this to
    GitHub: it edits our comment if there is one, and swaps our label, on a closed issue too.
    """
    kind = "confirmed" if judged and signature == judged else "corrected"
    decide(
        connection, place, f"verdict:{judged}", kind, by, label, judged, right_signature=signature
    )


def sync_reactions(visit: Visit) -> None:
    """Find out who reacted, if the thumbs on our comment are not those that we know of."""
    if comment := visit.comment:
        with visit.engine.connect() as connection:
            known = count_reactions(connection, visit.place)
        if known != (comment.thumbs_up, comment.thumbs_down):
            _fetch(visit.engine, visit.client, visit.place, comment.id)


def collect_reactions(engine: Engine, client: RepositoryClient, period_seconds: float) -> None:
    """No webhook tells of reactions. Called once a period, this goes round our recent comments."""
    repository_id = client.repository.id
    with engine.connect() as connection:
        answered = answered_since(connection, repository_id, now() - REACTIONS_WINDOW)
    rounds = max(1, -(-len(answered) // REACTIONS_PER_ROUND))
    turn = int(time.time() / period_seconds) % rounds
    for number, comment_id in answered[turn::rounds]:
        _fetch(engine, client, Place(repository_id, number), comment_id)


def _fetch(engine: Engine, client: RepositoryClient, place: Place, comment_id: int) -> None:
    try:
        reactions = client.reactions(comment_id)
    except Gone:
        return
    with engine.begin() as connection:
        save_reactions(connection, place, reactions)
