"""Errors of pip, and of the setuptools builds that it runs. Types are pip's own names for them."""

import re
from collections.abc import Callable

from tracetriage.extract.formats.scanning import (
    Reader,
    before,
    is_raised,
    message_at,
    message_between,
)
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure

_Read = Callable[[str, re.Match[str]], Failure | None]

_REQUIREMENT = r"[A-Za-z][\w.\[\],+!<>=~*-]{0,200}(?<![.,*])"
# ERROR: Could not find a version that satisfies the requirement torch==1.4 (from versions: 2.0.0)
# ERROR: No matching distribution found for torch==1.4
_NO_VERSION = pattern(
    rf"""(?x) Could\ not\ find\ a\ version\ that\ satisfies\ the\ requirement\s
    (?P<name>{_REQUIREMENT})
    (?P<offered>(?:\ \(from\ [^\n]{{0,3000}}?\)+(?![^\s`]))*)"""
)
_NO_DISTRIBUTION = pattern(rf"No matching distribution found for (?P<name>{_REQUIREMENT})")
_WHEEL = pattern(r"is not a supported wheel on this platform")
_WHEEL_NAME = pattern(r"(?<![\w.+-])[\w.+-]{1,200}\.whl \Z")
# ERROR: Cannot install a==1 and b because these package versions have conflicting dependencies.
_CONFLICT = pattern(
    r"Cannot install [^\n]{1,1500}? because these package versions have conflicting dependencies\."
)
_CONFLICT_CAUSE = pattern(r"\s*(?=The conflict is caused by:)")
_IMPOSSIBLE = pattern(r"ResolutionImpossible: for help visit")
_NEXT = pattern(
    r"\s(?:ERROR: |WARNING: |To fix this you|Consider using|\[end of output|[×╰]|note: )"
)
_OTHERS = (
    "Could not install packages due to an ",
    "Cannot uninstall '",
    "Could not open requirements file: ",
    "THESE PACKAGES DO NOT MATCH THE HASHES",
)
# ERROR: Package 'net' requires a different Python: 3.8.10 not in '>=3.9'
_PYTHON = pattern(r"Package '[\w.-]{1,100}' requires a different Python: ")
_MANAGED = pattern(r"externally-managed-environment(?<=error: externally-managed-environment)")
_SETUP_ERRORS = (
    "Microsoft Visual C++ ",
    "can't find Rust compiler",
    "invalid command '",
    "Unable to find vcvarsall",
    "Multiple top-level packages",
    "could not create '",
    "can't copy '",
)
# These follow the build's own error.
_BUILD_FAILED = (
    pattern(r"Failed building (?:wheel|editable) for [\w.-]{0,100}\w"),
    pattern(r"Could not build wheels for [\w.-]{0,100}\w"),
    pattern(r"error: (?:subprocess-exited-with-error|metadata-generation-failed)"),
    pattern(r"error: command '[^'\n]{1,300}' failed(?: with exit (?:status|code) \d+)?"),
)


def _not_found(text: str, match: re.Match[str]) -> Failure:
    """Both of pip's lines read alike, so that they fold and either may be the one pasted."""
    offered = match.groupdict().get("offered") or ""
    message = f"No matching distribution found for {match['name']}.{offered}"
    return _failure("DistributionNotFound", message, *match.span())


def _wheel(text: str, match: re.Match[str]) -> Failure | None:
    name = before(_WHEEL_NAME, text, match.start(), 220)
    return name and _failure("UnsupportedWheel", name[0] + match[0], name.start(), match.end())


def _conflict(text: str, match: re.Match[str]) -> Failure:
    more = _CONFLICT_CAUSE.match(text, match.end(), match.end() + 100)
    cause, end = ("", match.end())
    if more:
        cause, end = message_between(text, more.end(), min(len(text), more.end() + 1500), _NEXT)
    if closing := _IMPOSSIBLE.search(text, end, end + 600):
        end = closing.end()
    return _failure("ResolutionImpossible", f"{match[0]}\n{cause}".strip(), match.start(), end)


def _impossible(text: str, match: re.Match[str]) -> Failure:
    return _failure("ResolutionImpossible", "conflicting dependencies", *match.span())


def _line(name: str) -> _Read:
    def read(text: str, match: re.Match[str]) -> Failure | None:
        if is_raised(text, match.start()):
            return None
        message, end = message_at(text, match.start(), _NEXT)
        return _failure(name, message.removeprefix("error: "), match.start(), end)

    return read


def _build_failed(text: str, match: re.Match[str]) -> Failure:
    message = match[0].removeprefix("error: ")
    return Failure("BuildFailed", message, (), "", *match.span(), evidence=Evidence.EXIT)


def _failure(name: str, message: str, start: int, end: int) -> Failure:
    # Beside a traceback, a failed install is usually what the reporter tried next.
    return Failure(name, message, start=start, end=end, evidence=Evidence.LINE)


def _literal(words: str, name: str) -> Reader:
    return words, pattern(re.escape(words)), _line(name)


READERS: tuple[Reader, ...] = (
    ("Could not find a version that", _NO_VERSION, _not_found),
    ("No matching distribution found", _NO_DISTRIBUTION, _not_found),
    ("is not a supported wheel", _WHEEL, _wheel),
    ("have conflicting dependencies", _CONFLICT, _conflict),
    ("ResolutionImpossible: for", _IMPOSSIBLE, _impossible),
    ("requires a different Python", _PYTHON, _line("UnsupportedPythonVersion")),
    ("externally-managed-environment", _MANAGED, _line("InstallationError")),
    *(_literal(words, "InstallationError") for words in _OTHERS),
    *(_literal(f"error: {words}", "SetupError") for words in _SETUP_ERRORS),
    ("Failed building ", _BUILD_FAILED[0], _build_failed),
    ("Could not build wheels", _BUILD_FAILED[1], _build_failed),
    ("subprocess-exited-with-error", _BUILD_FAILED[2], _build_failed),
    ("metadata-generation-failed", _BUILD_FAILED[2], _build_failed),
    ("error: command '", _BUILD_FAILED[3], _build_failed),
)
TRIGGERS = tuple(clue for clue, _, _ in READERS)
