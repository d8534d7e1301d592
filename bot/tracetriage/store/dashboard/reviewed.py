"""Findings as maintainers left them: the last verdict on an issue overrides the bot's diagnosis.

A verdict is laid over the findings and never written into them, since they are rebuilt.
"""

from typing import Any

from sqlalchemy import ColumnElement, Subquery, case, func, null, select, type_coerce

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
    verdict, f = _last_verdicts(repository_id), findings.c
    is_overruled = (verdict.c.judged == BOT_SIGNATURE) | verdict.c.signature.is_not(None)
    signature = case((is_overruled, verdict.c.signature), else_=BOT_SIGNATURE)
    label = func.coalesce(verdict.c.label, case((is_overruled, null()), else_=_BOT_LABEL))
    return (
        select(
            *(f.number, f.title, f.state, f.created_at, f.fingerprint, f.linked),
            f.root_type.label("type"),
            f.root_message.label("message"),
            f.root_function.label("function"),
            type_coerce(signature, AnyText).label("signature"),
            type_coerce(label, AnyText).label("label"),
            BOT_SIGNATURE.label("bot_signature"),
            verdict.c.kind.label("review"),
            *(column.label(name) for name, column in more.items()),
        )
        .select_from(findings.outerjoin(verdict, verdict.c.number == f.number))
        .where(f.repository_id == repository_id, *where)
        .subquery()
    )


def is_diagnosed(rows: Subquery) -> ColumnElement[bool]:
    """Whether a signature explains it. A suspected bug is not an explanation."""
    return func.coalesce(rows.c.signature, POSSIBLE_BUG) != POSSIBLE_BUG


def _last_verdicts(repository_id: int) -> Subquery:
    d = decisions.c
    newest_first = (d.created_at.desc(), d.id.desc())
    ranked = (
        select(
            d.number,
            d.kind,
            d.signature.label("judged"),
            d.detail["right_signature"].as_string().label("signature"),
            case((d.kind != "wrong", d.subject)).label("label"),
            func.row_number().over(partition_by=d.number, order_by=newest_first).label("age"),
        )
        .where(d.repository_id == repository_id, d.kind.in_(VERDICTS))
        .subquery()
    )
    return select(ranked).where(ranked.c.age == 1).subquery()
