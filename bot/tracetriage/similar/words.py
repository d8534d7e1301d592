"""Cuts text into the words that two reporters might share. Words are bytes, ready for hashing."""

import re
import string
from collections.abc import Iterable
from itertools import pairwise

from tantivy import Filter, TextAnalyzerBuilder, Tokenizer

_KEPT = (string.ascii_letters + string.digits + "_").encode() + bytes(range(128, 256))
_SPACED = bytes(c if c in _KEPT else 32 for c in range(256))
_JOINT = re.compile(r"_+|(?<=[a-z\d])(?=[A-Z][a-z])")
_STEMMER = TextAnalyzerBuilder(Tokenizer.whitespace()).filter(Filter.stemmer("english")).build()
_UNSPACED_SCRIPT = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]+")
_PUNCTUATION = re.compile(r"[^\w\x00-\x7f]")
_LONGEST_WORD = 60
# /home/ada/site-packages/torch/   C:\Users\ada\
_FOLDERS = re.compile(r"(?<![^\s'\"(\[=`])[^\s'\"(\[=`]*[/\\]")
# error code 137   [Errno 28]   status: 0xC0000005
_CODE = re.compile(
    r"""\b (?P<name>errno|winerror|error|code|status|signal) [ :=(]{1,3}
        -? (?P<code>0x[0-9a-f]{1,8}|\d{1,10}) \b (?![.:]\d)""",
    re.VERBOSE,
)
# dense_12   h7f3a9c01d2
_SERIAL = re.compile(rb"_\d+\b|\b(?=[a-z]*\d[a-z]*\d[a-z]*\d)h?[0-9a-f]{7,}\b")


def spellings(text: str) -> list[bytes]:
    """Each word once, as it was written, in order. Chinese gives pairs of characters."""
    return _words(dict.fromkeys(_spaced(text).split()))


def stems(word: bytes) -> list[bytes]:
    """What a word is found by: `sparse_to_dense` and `SparseToDense` also by "sparse tensors"."""
    parts = _JOINT.sub(" ", word.decode()).lower().split()
    whole = ["".join(parts)] if len(parts) > 1 else []
    return [stem.encode() for stem in _STEMMER.analyze(" ".join(whole + parts))]


def message_words(message: str) -> list[bytes]:
    """The words of an error, without what varies between machines and runs. Error codes stay."""
    if "/" in message or "\\" in message:
        message = _FOLDERS.sub("", message)
    masked = _CODE.sub(r"\g<name> code\g<code>", message.lower())
    return _words(_SERIAL.sub(b"", _spaced(masked)).split())


def pairs(sequence: list[bytes]) -> list[bytes]:
    """Each word joined to the next."""
    return list(map(b" ".join, pairwise(sequence)))


def _spaced(text: str) -> bytes:
    if not text.isascii():
        text = _UNSPACED_SCRIPT.sub(_character_pairs, _PUNCTUATION.sub(" ", text))
    return text.encode(errors="replace").translate(_SPACED)


def _character_pairs(run: re.Match[str]) -> str:
    return f" {' '.join(map(''.join, pairwise(run[0]))) or run[0]} "


def _words(tokens: Iterable[bytes]) -> list[bytes]:
    return [token for token in tokens if token[0] > ord("9") and len(token) <= _LONGEST_WORD]
