"""Testing signatures against the failures of one report."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import regex

from tracetriage.diagnose import patterns, requirements
from tracetriage.diagnose.library import Library
from tracetriage.diagnose.signature import Signature
from tracetriage.model.analysis import Verdict
from tracetriage.model.failure import Failure

# CPU time for one report, so that a busy machine gives the same answer as an idle one.
DEADLINE_SECONDS = 1.0
DEADLINE_SECONDS_PER_MB = 0.2
MESSAGE_CHARS = 8000

_WORD = re.compile(r"[^\W_]{2,}")


@dataclass(frozen=True, slots=True)
class Match:
    """A signature whose conditions hold for a failure."""

    signature: Signature
    failure: int
    captures: dict[str, str]
    specificity: int
    """How many characters of the report its patterns spell out. Wildcards count for nothing."""
    own: bool


def match(
    library: Library, failures: Sequence[Failure], log: str, version_of: requirements.VersionOf
) -> tuple[list[Match], list[Verdict]]:
    """The signatures that match, and why each of the others that passed the gate did not."""
    matcher = _Matcher(log, version_of)
    subjects = [_Subject(failure) for failure in failures]
    matches: list[Match] = []
    rejections: list[Verdict] = []
    # Built-in ones go first, so that a repository's slow pattern cannot use up their time.
    for tier in (library.builtin, library.own):
        if not tier.entries:
            continue
        by_log = tier.by_log.passing(log)
        for index, subject in enumerate(subjects):
            for id, signature in sorted((by_log | tier.by_failure.passing(subject.all)).items()):
                try:
                    result = matcher.test(signature, subject)
                except TimeoutError:
                    rejections.append(Verdict(id, index, False, "matching ran out of time"))
                    return matches, rejections
                if isinstance(result, str):
                    rejections.append(Verdict(id, index, False, result))
                else:
                    matches.append(Match(signature, index, *result, own=tier is library.own))
    return matches, rejections


def _single_spaced(text: str) -> str:
    pieces = (text[start : start + 1_000_000] for start in range(0, len(text), 1_000_000))
    return " ".join(" ".join(piece.split()) for piece in pieces)


class _Subject:
    """The texts of one failure that each key of a condition looks at."""

    def __init__(self, failure: Failure) -> None:
        source = next((f.source for f in reversed(failure.frames) if not f.native), None)
        frames = (f"{frame.file or ''}:{frame.function or ''}" for frame in failure.frames)
        self.texts = {
            "type": [failure.short_type, failure.type],
            "message": [_single_spaced(failure.message[:MESSAGE_CHARS])],
            "frame": [frame.replace("\\", "/") for frame in dict.fromkeys(frames)][::-1],
            "source": [_single_spaced(source)] if source else [],
        }

    @cached_property
    def all(self) -> str:
        texts = self.texts
        headline = f"{texts['type'][1]}: {texts['message'][0]}"
        return "\n".join([headline, *texts["frame"], *texts["source"]])


_Found = tuple[dict[str, str], int]


class _Matcher:
    def __init__(self, log: str, version_of: requirements.VersionOf) -> None:
        self._log = log
        self._version_of = version_of
        self._in_log: dict[str, _Found | None] = {}
        self._seconds = DEADLINE_SECONDS + DEADLINE_SECONDS_PER_MB * len(log) / 1e6
        self._wall_start, self._cpu_start = time.perf_counter(), time.thread_time()

    @cached_property
    def _spaced_log(self) -> str:
        return _single_spaced(self._log)

    def test(self, signature: Signature, subject: _Subject) -> _Found | str:
        """The captures and the specificity, or the reason why it does not match."""
        captures: dict[str, str] = {}
        specificity = 0
        for key, alternatives in signature.when.items():
            found = self._any(key, alternatives, subject)
            if found is None:
                return f"`when.{key}` does not match"
            captures |= found[0]
            specificity += found[1]
        for key, alternatives in signature.unless.items():
            if self._any(key, alternatives, subject):
                return f"`unless.{key}` rules it out"
        return captures, specificity

    def _any(self, key: str, alternatives: tuple[str, ...], subject: _Subject) -> _Found | None:
        for pattern in alternatives:
            if key == "version":
                version = requirements.satisfying(pattern, self._version_of)
                found = ({requirements.capture_name(pattern): version}, 10) if version else None
            elif key == "type" and pattern.replace("|", "").isalnum():  # mere names, as most are
                found = None if set(subject.texts[key]).isdisjoint(pattern.split("|")) else ({}, 1)
            elif key == "log":
                if pattern not in self._in_log:
                    self._in_log[pattern] = self._search(pattern, [self._spaced_log], whole=False)
                found = self._in_log[pattern]
            else:
                found = self._search(pattern, subject.texts[key], whole=key == "type")
            if found:
                return found
        return None

    def _search(self, pattern: str, texts: list[str], *, whole: bool) -> _Found | None:
        compiled = patterns.compiled(pattern)
        search = compiled.fullmatch if whole else compiled.search
        for text in texts:
            if found := search(text, timeout=self._seconds_left()):
                captures = {name: value for name, value in found.groupdict().items() if value}
                return captures, 1 if whole else _spelled_out(found, pattern)
        return None

    def _seconds_left(self) -> float:
        # The CPU clock takes a system call to read, and cannot run ahead of the wall clock.
        left = self._seconds - (time.perf_counter() - self._wall_start)
        if left < self._seconds / 2:
            left = self._seconds - (time.thread_time() - self._cpu_start)
        if left <= 0:
            raise TimeoutError
        return left


@lru_cache(maxsize=4096)
def _words_of(pattern: str) -> frozenset[str]:
    return frozenset(_WORD.findall(re.sub(r"\\.|\(\?P?<\w+>", " ", pattern).lower()))


def _spelled_out(found: regex.Match[str], pattern: str) -> int:
    words = _WORD.findall(found[0][:MESSAGE_CHARS].lower())
    return sum(map(len, _words_of(pattern).intersection(words)))
