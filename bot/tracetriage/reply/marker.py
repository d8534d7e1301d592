"""The hidden first line of our comments, which outlives our own record.

Anyone can copy a marker, so it identifies a comment only together with its author.
"""

import hashlib
import re

from tracetriage.lazy import pattern
from tracetriage.model.issue import Comment
from tracetriage.model.thread import Seen

# <!-- tracetriage report=3f9a01c2d4e5 failure=77b0c1d2e3f4 cause=torch-cuda-out-of-memory -->
_MAIN = pattern(
    r"""<!--\ tracetriage\ report=(?P<report>\w+)\ failure=(?P<failure>\w+)
        (?:\ cause=(?P<cause>[\w.-]+))?\ -->""",
    re.VERBOSE,
)


def digest(*values: object) -> str:
    """A short name for these values."""
    return hashlib.sha256(repr(values).encode()).hexdigest()[:12]


def marked(body: str, seen: Seen) -> str:
    """Our one comment, with what it was written about."""
    cause = f" cause={seen.cause}" if seen.cause else ""
    return f"<!-- tracetriage report={seen.report} failure={seen.failure}{cause} -->\n{body}"


def seen_in(comment: Comment) -> Seen | None:
    """What the comment was written about, if it looks like our one comment."""
    found = _MAIN.match(comment.body)
    return Seen(**found.groupdict()) if found else None


def reply_marker(key: str) -> str:
    """The first line of the answer to one command."""
    return f"<!-- tracetriage-reply {key} -->"


def is_marked(comment: Comment) -> bool:
    """Whether it looks like any comment of ours. Those are never a report, reply or command."""
    return comment.body.startswith("<!-- tracetriage")
