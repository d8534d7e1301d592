"""Telling a problem report from a feature request, an RFC or a tracking issue."""

import re

from tracetriage.lazy import pattern
from tracetriage.model.analysis import Report

FORM_CHARS = 1500

_KINDS = r"""
    feature(?:[\ _-]?request)? | feat | enhancement | proposal | rfc | roadmap | epic | umbrella
    | tracking(?:\ issue)? | tracker | meta[\ -]?(?:issue|bug) | new[\ -]model | 功能建议 | 新需求
"""
# [Feature]: ...   RFC: ...   Tracking issue for ...
_TITLE = pattern(
    rf"""
    [\[(【] \ * (?:{_KINDS}|fr|meta) \ * [\])】] | ^\W* (?:{_KINDS}) \ * (?:[:：]|-\ )
    | feature\ request | tracking\ issue | \broadmap\b
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LABEL = pattern(rf"(?:\w+[:/-]\ ?)? (?:{_KINDS}|metabug|meta)", re.VERBOSE | re.IGNORECASE)
_BUG = pattern(r"\bbug\b", re.IGNORECASE)
# The headings of feature forms, and the answer to a form's question of which kind this is.
_FORM = pattern(
    r"""
    ^[\#*\ ]* (?: 🚀\ (?:the\ )?feature | (?<=\#\ )feature\ (?:request|description) | 需求描述
      | is\ your\ feature\ request | describe\ the\ feature | issue\ type\s+feature\ request )
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_BUG_FORM = pattern(r"🐛|describe the bug|bug description|to reproduce", re.IGNORECASE)


def is_problem_report(report: Report) -> bool:
    """True unless the title, the labels or the form say otherwise, and none of them says "bug"."""
    if any(map(_BUG.search, report.labels)) or _BUG.search(report.title[:12]):
        return True
    if _TITLE.search(report.title) or any(map(_LABEL.fullmatch, report.labels)):
        return False
    form = report.body[:FORM_CHARS]
    if "feature" not in form.lower() and "需求描述" not in form:
        return True
    return not _FORM.search(form) or bool(_BUG_FORM.search(form))
