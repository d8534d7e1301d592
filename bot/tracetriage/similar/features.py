"""What an issue is compared by: weighted terms, in separate fields."""

import re
import struct
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from zlib import crc32

import msgspec

from tracetriage.model.analysis import Analysis, Report
from tracetriage.model.failure import Failure, Frame
from tracetriage.similar.words import distinct_words, message_words, pairs, words


class Field(IntEnum):
    """A term is its field in the top bits, over a hash of its text."""

    MESSAGE = 0
    """The root failure's type and message."""
    FRAMES = 1
    """The root failure's stack."""
    ERRORS = 2
    """Every line that reads like an error, since the clue is often above the trace."""
    TITLE = 3
    PROSE = 4
    """Whatever stands outside the traces, the reporter's code included."""


HASH_BITS = 29
FULL_WEIGHT = 255
_MESSAGE_CHARACTERS = 600
_MESSAGE_WORDS = 60
_FRAMES = 30
_FAILURES = 8
_ERROR_LINES = 12
_PROSE_CHARACTERS = 30_000
_PROSE_WORDS = 400
_CITATIONS = 200

_ERROR_WORD = re.compile(r"error|fail|fatal|could not|cannot|exception|assert|panic|错误|失败")
# #12   acme/widgets#12   GH-12   issue 12   https://github.com/acme/widgets/issues/12
_CITATION = re.compile(
    r"""(?: (?<![\w./-]) (?P<short>[\w.-]{1,100}/[\w.-]{1,100}) \#
          | / (?P<long>[\w.-]{1,100}/[\w.-]{1,100}) /(?:issues|pull)/
          | (?<![a-z0-9&]) (?:\#|gh-|issue\ ) )
        (?P<number>\d{1,9}) (?![a-z0-9]|\ +0x)""",
    re.VERBOSE | re.IGNORECASE,
)


class Features(msgspec.Struct, frozen=True, array_like=True):
    """An issue, reduced to what ranking needs. It holds no text that a person could read."""

    terms: bytes
    """Sorted, as little-endian 32-bit numbers."""
    weights: bytes
    """One byte for each term."""
    error: int = 0
    """A hash of the root's short type, or 0 unless the root is an error in its own right."""
    function: int = 0
    """A hash of the function that failed, or 0 where it is unknown."""
    has_failure: bool = False
    cites: tuple[str, ...] = ()
    """The issues that its reporter names, as `#12` or as `owner/name#12` in lower case."""

    def encode(self) -> bytes:
        """The form in which it is stored."""
        return msgspec.msgpack.encode(self)

    @staticmethod
    def decode(stored: bytes) -> "Features":
        """The inverse of `encode`. Raises ValueError for anything else."""
        features = _DECODER.decode(stored)
        if len(features.terms) != 4 * len(features.weights):
            raise ValueError("each term must have one weight")
        return features


_DECODER = msgspec.msgpack.Decoder(Features)


class _Terms(dict[int, int]):
    """Weights by term. A term keeps the first weight that it is given."""

    def add(self, field: Field, texts: Iterable[bytes], weight: float = 1.0) -> None:
        top, mask, byte = field << HASH_BITS, (1 << HASH_BITS) - 1, round(FULL_WEIGHT * weight)
        for text in texts:
            self.setdefault(top | crc32(text, top) & mask, byte)


def features_of(report: Report, analysis: Analysis) -> Features:
    """The features of any issue: an original need not hold a trace."""
    terms = _Terms()
    roles = list(zip(analysis.failures, analysis.roles, strict=True))
    # A wrapper or teardown noise reads the same whatever went wrong, so it yields no terms.
    errors = [failure for failure, role in roles if role in ("cause", "probe")]
    root = analysis.root_failure if analysis.root_failure in errors else None
    prose = _outside(analysis.text, analysis.failures)

    if root:
        said = _said(root)
        terms.add(Field.MESSAGE, said + pairs(said))
        _add_frames(terms, root.frames)
    lines = [_said(failure) for failure in errors[:_FAILURES]]
    lines += (message_words(line) for line in [report.title, *_error_lines(prose)])
    for line in lines:
        terms.add(Field.ERRORS, pairs(line))
    terms.add(Field.TITLE, words(report.title))
    terms.add(Field.PROSE, words(report.title) + distinct_words(prose)[:_PROSE_WORDS])
    terms.add(Field.PROSE, (word for line in lines for word in line))

    order = sorted(terms)
    function = root.frames[-1].function if root and root.frames else None
    return Features(
        terms=struct.pack(f"<{len(order)}I", *order),
        weights=bytes(map(terms.__getitem__, order)),
        error=_hash(root.short_type) if root else 0,
        function=_hash(function) if function else 0,
        has_failure=bool(analysis.failures),
        cites=_citations(prose) if analysis.failures else (),
    )


def _hash(name: str) -> int:
    return crc32(b" ".join(words(name))) or 1


def _said(failure: Failure) -> list[bytes]:
    text = f"{failure.short_type} {failure.message[:_MESSAGE_CHARACTERS]}"
    return message_words(text)[:_MESSAGE_WORDS]


def _add_frames(terms: _Terms, frames: Sequence[Frame]) -> None:
    """Frames count for less the further they are from the failure."""
    names = dict.fromkeys(_frame_name(frame) for frame in reversed(frames[-10 * _FRAMES :]))
    for distance, name in enumerate(list(names)[:_FRAMES]):
        terms.add(Field.FRAMES, [name], (1 + distance) ** -0.5)


def _frame_name(frame: Frame) -> bytes:
    file = "" if frame.native else re.split(r"[/\\]", frame.file or "")[-1]
    return b" ".join(message_words(f"{file} {frame.function or ''}"[:200]))


def _outside(text: str, failures: Sequence[Failure]) -> str:
    """The text around the failures."""
    pieces, at = [], 0
    for start, end in sorted((failure.start, failure.end) for failure in failures):
        pieces.append(text[at:start])
        at = max(at, end)
    return "\n".join([*pieces, text[at:]])[:_PROSE_CHARACTERS]


def _error_lines(prose: str) -> Iterator[str]:
    lines = dict.fromkeys(
        line[:300] for line in prose.lower().splitlines() if _ERROR_WORD.search(line)
    )
    yield from list(lines)[:_ERROR_LINES]


def _citations(prose: str) -> tuple[str, ...]:
    found = (
        f"{m['short'] or m['long'] or ''}#{int(m['number'])}".lower()
        for m in _CITATION.finditer(prose)
    )
    return tuple(dict.fromkeys(found))[:_CITATIONS]
