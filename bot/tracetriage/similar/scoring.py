"""Scores a new issue's candidates, and decides which of them are the same failure."""

from collections.abc import Mapping
from typing import NamedTuple

from tracetriage.model.link import Reason
from tracetriage.similar.counts import Counts
from tracetriage.similar.features import Features, name_hash
from tracetriage.similar.likeness import Likeness, likenesses

# Shares.
_SAME, _CLOSE, _RELATED, _SOME = 0.85, 0.5, 0.4, 0.25
_SAME_SUBJECT, _SAME_CALLER = 0.6, 0.3
_RELEVANT = 0.25
_CORROBORATED = 0.3
"""The score at which the rest of two reports speaks for the match."""
_FEW = 3
# Masses.
_MUTE = 1.2
"""Below this a message is a bare type or a signal, or says no more than "explicit panic"."""
_GENERIC = 2.0
_SPECIFIC = 3.5
_TELLING = 5.0
_TELLING_WORDS = 10
"""A message this rare and this long names its failure. In a small repository all are rare."""
_STACK = 0.7
"""More than a single frame, or the frames that every trace has."""

_CHECK = name_hash("CheckFailed")
_ABORTS = {name_hash("panic"), _CHECK}
"""Where these failed identifies them. In an exception, another name is mostly another failure."""


class Match(NamedTuple):
    """A candidate, and how alike it is."""

    number: int
    score: float
    reason: Reason
    """Anything but `similar_text` says that this is the same failure."""


def compare(new: Features, candidates: Mapping[int, Features], counts: Counts) -> list[Match]:
    """The candidates, best first."""
    if not candidates:
        return []
    table = likenesses(new, list(candidates.values()), counts)
    matches = []
    for (number, other), alike in zip(candidates.items(), table, strict=True):
        score = _score(alike)
        matches.append(Match(number, score, _reason(new, other, alike, score)))
    return sorted(matches, key=lambda match: (-match.score, -match.number))


def _score(alike: Likeness) -> float:
    """One error often has several causes, so what people wrote around it counts for most."""
    message = max(alike.message, alike.quoted)
    return (10 * alike.text + 9 * alike.titles + 2 * alike.frames + 2 * message) / 23


def _reason(new: Features, other: Features, alike: Likeness, score: float) -> Reason:
    same_place = bool(new.function) and (new.error, new.function) == (other.error, other.function)
    if not new.error or _differ(new, other, alike) or (new.is_stock and not same_place):
        return "similar_text"
    if _same_error(alike, score, new.error):
        return "same_error_same_function" if same_place else "same_error"
    if same_place and alike.lesser_message < _MUTE and _same_stack(alike, score):
        return "same_stack"
    return "similar_text"


def _differ(new: Features, other: Features, alike: Likeness) -> bool:
    """Whether something outweighs any likeness of their messages."""
    if new.subject and other.subject and new.subject != other.subject:
        return True
    # Many callers reach one check. With no stack, only the titles say which did.
    return new.error == _CHECK and not new.function and alike.titles < _SAME_CALLER


def _same_error(alike: Likeness, score: float, error: int) -> bool:
    """The less that a message says, or the more of it differs, the more else must agree."""
    share, mass = alike.message, alike.message_mass
    # A line in the log of an issue that is about another error says nothing.
    if alike.lesser_message < _MUTE or share >= _SOME:
        share = max(share, 0.95 * alike.quoted)
    if mass >= _TELLING and alike.message_words >= _TELLING_WORDS:
        if share >= _SAME and score >= _RELEVANT:
            return True
        if share >= _CLOSE and score >= _CORROBORATED:
            return True
    if score < _CORROBORATED:
        return False
    if share >= _SAME:
        # Where many issues have one failure, its terms weigh little, so they are counted too.
        is_deep = alike.frames_mass >= _STACK or alike.frames_shared >= _FEW
        if alike.frames >= _SAME and is_deep and alike.message_words >= _FEW:
            return True
        is_elsewhere = alike.lesser_stack >= _STACK and alike.frames < _SOME
        return mass >= _MUTE and alike.titles >= _SOME and not is_elsewhere
    if share < _RELATED or mass < _GENERIC:
        return False
    if alike.titles >= _SAME_SUBJECT and mass >= _SPECIFIC:
        return True
    return error in _ABORTS and _same_stack(alike, score)


def _same_stack(alike: Likeness, score: float) -> bool:
    return alike.frames >= _CLOSE and alike.frames_mass >= _STACK and score >= _CORROBORATED
