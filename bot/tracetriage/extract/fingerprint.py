"""What stays the same between two pastes of one failure."""

import hashlib
import string
import unicodedata
from functools import lru_cache

from tracetriage.lazy import pattern
from tracetriage.model.failure import Failure

_MESSAGE_READ = 400
_MESSAGE_LETTERS = 64
_FEWEST_LETTERS = 8
_MOST_SENTENCES = 4

_VARYING = pattern(
    r"""(?x)
      (?<![^\s'"(\[=]) [^\s'"(\[=/\\]*+ [/\\] [^\s'",)\]]*+
    | 0x[0-9a-fA-F]++ | \b(?=[a-f]*\d)[0-9a-f]{8,}+\b | \d++
    """
)
# Where a sentence ends, or another begins as it would on a new line if line breaks had survived.
_SENTENCE_END = pattern(
    r"""(?x)
    \n | [.!?]\s | \s(?: \[\[ | \[Hint | \(at\ | CUDA\ kernel\ errors | Original\ Traceback
       | (?: The|This|Please|See|You|If|For|To|Try|Set|Use|Make|Did|Hint|Note|It|Check|Missing
           | Unexpected\ key )\s )
    """
)
# TensorFlow puts this before any error that several devices met.
_TALLY = pattern(r"(?:\d++ root error\(s\) found\.\s*+\(0\) [A-Za-z_ ]{1,30}:\s*+)*+")
_MAY_VARY = pattern(r"[/\\]|\d[a-fx]|[a-f]\d")
_TAG = pattern(r"<[^<>]{0,80}>")
# Markdown eats underscores and stars, and OCR confuses l, I and 1, and O and 0.
_UNRELIABLE = f"\0lio{string.digits}{string.punctuation}{string.whitespace}".encode()
_FOREIGN_MARKS = pattern(r"\W+")


def mask(message: str) -> str:
    """The message without what differs between machines and runs: paths, addresses, numbers."""
    return _VARYING.sub("#", message)


@lru_cache(maxsize=1024)
def _letters(text: str) -> str:
    text = (_TAG.sub("", text) if "<" in text else text).lower()
    text = text if text.isascii() else _FOREIGN_MARKS.sub("", unicodedata.normalize("NFC", text))
    return text.encode().translate(None, _UNRELIABLE).decode()


def gist(message: str) -> str:
    """The letters of the message's first sentence that no machine and no damage would change."""
    return _gist(message[:_MESSAGE_READ])


@lru_cache(maxsize=256)
def _gist(message: str) -> str:
    letters, message = "", _TALLY.sub("", message, 1)
    for sentence in _SENTENCE_END.split(message, _MOST_SENTENCES):
        # Numbers go anyway, and most sentences hold nothing else to mask.
        letters += _letters(mask(sentence) if _MAY_VARY.search(sentence) else sentence)
        # A colon announces that what matters comes next.
        if len(letters) >= _FEWEST_LETTERS and not sentence.rstrip().endswith(":"):
            break
        if sentence.startswith("'") and sentence.rstrip().endswith("'"):
            break
    return letters[:_MESSAGE_LETTERS]


def fingerprint(failure: Failure) -> str:
    """A digest of the short type, the masked start of the message and the innermost function."""
    function = failure.frames[-1].function or "" if failure.frames else ""
    name = function.partition("(")[0].partition("<")[0]
    key = "\n".join((_letters(failure.short_type), gist(failure.message), _letters(name)))
    return hashlib.blake2b(key.encode(errors="replace"), digest_size=8).hexdigest()
