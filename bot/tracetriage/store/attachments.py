"""The redacted text of attachments, kept so that each is fetched once."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, delete, select

from tracetriage.attachments import Attachment
from tracetriage.redact import redact
from tracetriage.store.engine import upsert
from tracetriage.store.issues import touch
from tracetriage.store.tables import attachments
from tracetriage.store.threads import Place, at_place

_ATTACHED = select(attachments).where(at_place(attachments))


def load_attachments(connection: Connection, place: Place) -> dict[str, Attachment]:
    """By address."""
    rows = connection.execute(_ATTACHED, place.columns)
    return {row.url: Attachment(row.url, row.text or "", row.error) for row in rows}


def save_attachments(
    connection: Connection,
    place: Place,
    read: Collection[Attachment],
    linked_from: Mapping[str, int | None],
) -> None:
    """Store these, each with the comment that links it, and drop any that nothing links now."""
    if not touch(connection, place.repository_id, [place.number]):
        return
    unlinked = attachments.c.url.not_in(list(linked_from))
    connection.execute(delete(attachments).where(place.within(attachments), unlinked))
    for each in read:
        values = {"comment_id": linked_from[each.url], "error": each.problem}
        upsert(
            connection, attachments, **place.columns, url=each.url, text=redact(each.text), **values
        )
