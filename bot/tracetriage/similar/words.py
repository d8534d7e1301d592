"""Cuts text into the words that two reporters might share. Words are bytes, ready for hashing."""

import re
from itertools import pairwise

_KEPT = b"abcdefghijklmnopqrstuvwxyz0123456789_" + bytes(range(128, 256))
_SPACED = bytes(c if c in _KEPT else 32 for c in bytes(range(256)).lower())
_UNSPACED_SCRIPT = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]+")
_PUNCTUATION = re.compile(r"[^\w\x00-\x7f]")
_LONGEST_WORD = 60
# /home/ada/site-packages/torch/   C:\Users\ada\
_FOLDERS = re.compile(r"(?<![^\s'\"(\[=`])[^\s'\"(\[=`]*[/\\]")
# error code 137   [Errno 28]   status: 0xC0000005
_CODE = re.compile(
    r"""\b (?P<name>errno|winerror|error|code|status|signal) [ :=(]{1,3}
        -? (?P<code>0x[0-9a-f]{1,8}|\d{1,10}) \b (?![.:]\d)""",
    re.VERBOSE | re.IGNORECASE,
)
# dense_12   h7f3a9c01d2
_SERIAL = re.compile(rb"_\d+\b|\b(?=[a-z]*\d[a-z]*\d[a-z]*\d)h?[0-9a-f]{7,}\b")


def words(text: str) -> list[bytes]:
    """The words in order and in lower case, without numbers. Chinese gives pairs of characters."""
    return _split(_spaced(text))


def distinct_words(text: str) -> list[bytes]:
    """Each word once, in order of first appearance."""
    return _split(b" ".join(dict.fromkeys(_spaced(text).split())))


def message_words(message: str) -> list[bytes]:
    """The words of an error, without what varies between machines and runs. Error codes stay."""
    masked = _CODE.sub(r"\g<name> code\g<code>", _FOLDERS.sub("", message))
    return _split(_SERIAL.sub(b"", _spaced(masked)))


def pairs(sequence: list[bytes]) -> list[bytes]:
    """Each word joined to the next."""
    return list(map(b" ".join, pairwise(sequence)))


def _spaced(text: str) -> bytes:
    if not text.isascii():
        text = _UNSPACED_SCRIPT.sub(_character_pairs, _PUNCTUATION.sub(" ", text.lower()))
    return text.encode(errors="replace").translate(_SPACED)


def _character_pairs(run: re.Match[str]) -> str:
    return f" {' '.join(map(''.join, pairwise(run[0]))) or run[0]} "


def _split(spaced: bytes) -> list[bytes]:
    return [word for word in spaced.split() if word[0] > 57 and len(word) <= _LONGEST_WORD]
