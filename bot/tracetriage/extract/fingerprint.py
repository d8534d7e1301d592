"""What stays the same between two pastes of one failure."""

import hashlib

from tracetriage.extract.format import pattern
from tracetriage.model.failure import Failure

_MESSAGE_LETTERS = 40
_VARYING = pattern(r"\S*[/\\]\S*|0x[0-9a-fA-F]+|\d+")
_NOT_A_LETTER = pattern(r"[\W_]+")


def mask(message: str) -> str:
    """The message without what differs between machines and runs: paths, addresses, numbers."""
    return _VARYING.sub("#", message)


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", text).lower()


def fingerprint(failure: Failure) -> str:
    """A digest of the short type, the masked start of the message and the innermost function."""
    function = failure.frames[-1].function if failure.frames else None
    message = _letters(mask(failure.message[:300]))[:_MESSAGE_LETTERS]
    key = "\n".join((_letters(failure.short_type), message, _letters(function or "")))
    return hashlib.blake2b(key.encode(errors="replace"), digest_size=8).hexdigest()
