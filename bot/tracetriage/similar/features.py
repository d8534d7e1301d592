"""What an issue is compared by: weighted terms, in separate fields."""

import re
import struct
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import chain, islice
from zlib import crc32

import msgspec

from tracetriage.model.analysis import Analysis, Report
from tracetriage.model.failure import Failure, Frame
from tracetriage.similar.identity import is_stock, subject
from tracetriage.similar.words import message_words, pairs, spellings, stems


class Field(IntEnum):
    """A term is its field in the top bits, over a hash of its text."""

    MESSAGE = 0
    """The root failure's type and message."""
    FRAMES = 1
    """The stacks, the root's first."""
    ERRORS = 2
    """Every line that reads like an error, since the clue is often above the trace."""
    TITLE = 3
    TEXT = 4
    """The title, the prose and code around the traces, and the words of the errors."""


HASH_BITS = 29
HASH_MASK = (1 << HASH_BITS) - 1
FULL_WEIGHT = 255
_MESSAGE_CHARACTERS = 600
_MESSAGE_WORDS = 60
_FRAMES = 30
_NAMED_FRAMES = 10
_SCRIPT_SHARE = 0.5
_FAILURES = 8
_STACKS = 4
_ERROR_LINES = 12
_PROSE_CHARACTERS = 30_000
_PROSE_WORDS = 400
_CITATIONS = 200

_ERROR_WORDS = "error|fail|fatal|could not|cannot|exception|assert|panic|错误|失败".encode().split(
    b"|"
)
# assertAllClose   assert_almost_equal
_COMPARISON = re.compile(r"(?i)assert\w*(?:equal|close|near|compare|true|false)")
# What frameworks append to any error. It is often longer than the error, and the same for all.
_APPENDIX = re.compile(
    r"""\s(?: (?:CUDA|HIP)\ kernel\ errors | Compile\ with\ `TORCH_USE | Search\ for\ `cudaError
            | Set\ TORCH(?:_LOGS|DYNAMO) | This\ could\ be\ because\ the\ operator | \[Advise:
            | [Pp]lease\ report\ | For\ more\ (?:information|details) | \(are\ you\ missing
            | =\ \w{1,80}\[\w{1,40}=  # [[Node: conv1 = Conv2D[T=DT_FLOAT, padding="SAME"
          )""",
    re.VERBOSE,
)
# #12   acme/widgets#12   GH-12   issue 12   https://github.com/acme/widgets/issues/12
_CITATION = re.compile(
    r"""(?: (?<![\w./-]) (?P<short>[\w.-]{1,100}/[\w.-]{1,100}) \#
          | / (?P<long>[\w.-]{1,100}/[\w.-]{1,100}) /(?:issues|pull)/
          | (?<![a-z0-9&]) (?:\#|gh-|issue\ ) )
        (?P<number>\d{1,9}) (?![a-z0-9]|\ +0x)""",
    re.VERBOSE,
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
    subject: int = 0
    """A hash of the name or the code that the root is about, or 0."""
    is_stock: bool = False

    def encode(self) -> bytes:
        """The form in which it is stored."""
        return msgspec.msgpack.encode(self)

    @staticmethod
    def decode(stored: bytes) -> Features:
        """The inverse of `encode`. Raises ValueError for anything else."""
        features = _DECODER.decode(stored)
        if len(features.terms) != 4 * len(features.weights):
            raise ValueError("each term must have one weight")
        return features


_DECODER = msgspec.msgpack.Decoder(Features)


def _term(field: Field, text: bytes) -> int:
    """A text has one hash in every field, so that fields can be compared."""
    return field << HASH_BITS | crc32(text) & HASH_MASK


class _Weighted(dict[int, int]):
    """Weights by term. A term keeps the first weight that it is given."""

    def add(self, field: Field, text: bytes, weight: float) -> None:
        self.setdefault(_term(field, text), round(FULL_WEIGHT * weight))


def features_of(report: Report, analysis: Analysis) -> Features:
    """The features of any issue: an original need not hold a trace."""
    terms = _Weighted()
    roles = zip(analysis.failures, analysis.roles, strict=True)
    # A wrapper or teardown noise reads the same whatever went wrong, so it yields no terms.
    errors = [failure for failure, role in roles if role in ("cause", "probe")]
    root = analysis.root_failure if analysis.root_failure in errors else None
    errors = sorted(errors, key=lambda failure: failure is not root)[:_FAILURES]
    prose = _outside(analysis.text, analysis.failures)

    said = [_said(failure) for failure in errors]
    if root:
        _add_message(terms, said[0])
    for failure in errors[:_STACKS]:
        _add_frames(terms, _stack(failure))
    lines = [report.title, *_error_lines(prose)]
    phrases = {pair for line in (*said, *map(message_words, lines)) for pair in pairs(line)}
    plain = _text_terms(prose) | _text_terms(" ".join([*lines, *map(_gist, errors)]))
    plain.update(Field.TITLE << HASH_BITS | term & HASH_MASK for term in _text_terms(report.title))
    plain.update(_term(Field.ERRORS, phrase) for phrase in phrases)

    # The weighted fields sort first.
    order = sorted(terms)
    return Features(
        terms=struct.pack(f"<{len(order) + len(plain)}I", *order, *sorted(plain)),
        weights=bytes(map(terms.__getitem__, order)) + bytes([FULL_WEIGHT]) * len(plain),
        error=name_hash(root.short_type) if root else 0,
        function=_function(root) if root else 0,
        has_failure=bool(analysis.failures),
        cites=_citations(prose) if analysis.failures else (),
        subject=_subject(root, analysis) if root else 0,
        is_stock=bool(root and is_stock(root)),
    )


def name_hash(name: str) -> int:
    """How `Features` holds a short type or a subject. It is never 0, which stands for none."""
    return crc32(name.encode(errors="replace")) or 1


def _function(failure: Failure) -> int:
    stack = _stack(failure)
    return crc32(_frame_name(stack[-1])) if stack and stack[-1].function else 0


def _subject(root: Failure, analysis: Analysis) -> int:
    """What was raised from the root may name the file that the root does not."""
    name = subject([root, *(each for each in analysis.failures if each.cause == analysis.root)])
    return name_hash(name) if name else 0


def _text_terms(text: str) -> set[int]:
    return set(chain.from_iterable(map(_word_terms, spellings(text)[:_PROSE_WORDS])))


@lru_cache(maxsize=100_000)
def _word_terms(word: bytes) -> tuple[int, ...]:
    return tuple(_term(Field.TEXT, stem) for stem in stems(word))


def _said(failure: Failure) -> list[bytes]:
    """Its type and message. The text of a signal or of a test's comparison is always the same."""
    is_test = failure.type == "TestFailure" or len(_stack(failure)) < len(failure.frames)
    message = (
        "" if is_test or failure.type.startswith("SIG") else failure.message[:_MESSAGE_CHARACTERS]
    )
    message = _APPENDIX.split(message, 1)[0]
    return message_words(f"{failure.short_type} {message}")[:_MESSAGE_WORDS]


def _stack(failure: Failure) -> Sequence[Frame]:
    """A failed test's stack ends in the test, not in the `assert_allclose` that it called."""
    if failure.type == "AssertionError":
        for at, frame in enumerate(failure.frames):
            if _COMPARISON.match(frame.function or ""):
                return failure.frames[:at]
    return failure.frames


def _gist(failure: Failure) -> str:
    functions = (frame.function or "" for frame in failure.frames[-_NAMED_FRAMES:])
    return " ".join([failure.short_type, failure.message[:_MESSAGE_CHARACTERS], *functions])


def _add_message(terms: _Weighted, said: list[bytes]) -> None:
    """A message names the error first, and trails off into values and whatever was pasted next."""
    for texts in (said, pairs(said)):
        for position, text in enumerate(texts):
            terms.add(Field.MESSAGE, text, (1 + position / 10) ** -0.5)


def _add_frames(terms: _Weighted, frames: Sequence[Frame]) -> None:
    """Frames count for less far from the failure, and in the script that called the library."""
    frames = frames[-10 * _FRAMES :]
    script = next((at for at, f in enumerate(frames) if "-packages" in (f.file or "")), 0)
    shares: dict[bytes, float] = {}
    for at in reversed(range(len(frames))):
        if len(shares) < _FRAMES and (name := _frame_name(frames[at])):
            shares.setdefault(name, _SCRIPT_SHARE if at < script else 1.0)
    for distance, (name, share) in enumerate(shares.items()):
        terms.add(Field.FRAMES, name, share * (1 + distance) ** -0.5)


def _frame_name(frame: Frame) -> bytes:
    """Without folders and namespaces, which differ between machines and versions."""
    file = (frame.file or "").replace("\\", "/").rpartition("/")[2]
    function = (frame.function or "").rpartition("::")[2].rpartition(".")[2]
    # `forward` or `<module>` says little without its file. Compiled code seldom prints one.
    name = f"{file} {function}" if file.endswith(".py") or not function else function
    return name.strip().encode(errors="replace")


def _outside(text: str, failures: Sequence[Failure]) -> str:
    """The text around the failures."""
    pieces, at = [], 0
    for start, end in sorted((failure.start, failure.end) for failure in failures):
        pieces.append(text[at:start])
        at = max(at, end)
    return "\n".join([*pieces, text[at:]])[:_PROSE_CHARACTERS]


def _error_lines(prose: str) -> list[str]:
    text = prose.encode(errors="replace")
    lower = text.lower() + b"\n"
    spans = set()
    # A search for each word is many times faster than one pattern for all.
    for word in _ERROR_WORDS:
        end = 0
        while (at := lower.find(word, end)) >= 0:
            end = lower.find(b"\n", at)
            spans.add((lower.rfind(b"\n", 0, at) + 1, end))
    lines = dict.fromkeys(text[start:end][:300] for start, end in sorted(spans))
    return [line.decode(errors="ignore") for line in islice(lines, _ERROR_LINES)]


def _citations(prose: str) -> tuple[str, ...]:
    found = (
        f"{m['short'] or m['long'] or ''}#{int(m['number'])}"
        for line in prose.lower().splitlines()
        if "#" in line or "issue" in line or "/pull/" in line or "gh-" in line
        for m in _CITATION.finditer(line)
    )
    return tuple(dict.fromkeys(found))[:_CITATIONS]
