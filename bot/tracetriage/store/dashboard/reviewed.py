"""Findings as maintainers left them: the last verdict on an issue overrides the bot's diagnosis.

A verdict is laid over the findings and never written into them, since they are rebuilt.
"""

from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Select, Subquery, case, func, null, select, type_coerce

from tracetriage.reply.labels import POSSIBLE_BUG
from tracetriage.store.columns import AnyText
from tracetriage.store.decisions import VERDICTS
from tracetriage.store.tables import decisions, findings

# As in a comment, a suspected bug takes the place of the signature.
BOT_SIGNATURE = case((findings.c.own_bug, POSSIBLE_BUG), else_=findings.c.signature)
_BOT_LABEL = case((findings.c.own_bug, POSSIBLE_BUG), else_=findings.c.cause_label)
HAS_FAILURE = findings.c.fingerprint.is_not(None)


def reviewed(repository_id: int, *where: ColumnElement[bool], **more: Any) -> Subquery:
    """The findings that meet `where`, with the further columns `more`."""
    further = (column.label(name) for name, column in more.items())
    return _all_reviewed(repository_id).add_columns(*further).where(*where).subquery()


def is_diagnosed(rows: Subquery) -> ColumnElement[bool]:
    """Whether a signature explains it. A suspected bug is not an explanation."""
    return func.coalesce(rows.c.signature, POSSIBLE_BUG) != POSSIBLE_BUG


@lru_cache(maxsize=256)
def _all_reviewed(repository_id: int) -> Select[*tuple[Any, ...]]:
    """Building it takes milliseconds, and a page needs it many times."""
    verdict, f = decisions.c, findings.c
    right_signature = verdict.detail["right_signature"].as_string()
    right_label = case((verdict.kind != "wrong", verdict.subject))
    is_overruled = (verdict.signature == BOT_SIGNATURE) | right_signature.is_not(None)
    signature = case((is_overruled, right_signature), else_=BOT_SIGNATURE)
    label = func.coalesce(right_label, case((is_overruled, null()), else_=_BOT_LABEL))
    return (
        select(
            *(f.number, f.title, f.state, f.created_at, f.fingerprint, f.linked),
            f.root_type.label("type"),
            f.root_message.label("message"),
            f.root_function.label("function"),
            type_coerce(signature, AnyText).label("signature"),
            type_coerce(label, AnyText).label("label"),
            BOT_SIGNATURE.label("bot_signature"),
            verdict.kind.label("review"),
        )
        .select_from(findings.outerjoin(decisions, _is_last_verdict(repository_id)))
        .where(f.repository_id == repository_id)
    )


def _is_last_verdict(repository_id: int) -> ColumnElement[bool]:
    """Joins a finding to its verdict by the table's own index, which a subquery would lack."""
    d, earlier = decisions.c, decisions.alias().c
    newest_first = (earlier.created_at.desc(), earlier.id.desc())
    age = func.row_number().over(partition_by=earlier.number, order_by=newest_first)
    ranked = select(earlier.id, age.label("age")).where(
        earlier.repository_id == repository_id, earlier.kind.in_(VERDICTS)
    )
    verdicts = ranked.subquery()
    # Adding 0 keeps SQLite from trying each of the ids in turn.
    is_last = (d.id + 0).in_(select(verdicts.c.id).where(verdicts.c.age == 1))
    return (d.repository_id == repository_id) & (d.number == findings.c.number) & is_last
