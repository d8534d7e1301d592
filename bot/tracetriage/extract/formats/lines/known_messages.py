"""Messages that were pasted without their type, and that only one kind of error has."""

import re
from collections.abc import Callable

from tracetriage.extract.formats.lines.any_tool import is_harmless, message_from
from tracetriage.extract.formats.scanning import Reader, before, closing_mark
from tracetriage.lazy import pattern
from tracetriage.model.failure import Evidence, Failure

_NAME = r"""['"][\w.]{1,200}+['"]"""
_MODULE = rf"{_NAME}|[\w.]++(?=[ `]*+(?:\n|\Z))"
_IMPORTED = rf"{_NAME}(?: from {_NAME}(?: \([^()\n]{{1,400}}\))?)?"
_OWNER = rf"{_NAME} object|(?:module|type object) {_NAME}"
_CUDA_CALL = r"(?:Internal: )?(?:cuda\w+\(\)|CUDA runtime [\w :]{1,60})"
_INVALID = r"(?:(?:[\w ]{1,60}: )?Invalid argument: )?"
# In mid-sentence these are as often a warning's reason or someone's recollection.
_OPENS_LINE = r"(?<![^\n])[ \t>*]{0,8}+(?P<mark>[`\"]?)`{0,2}+"
_WARNED = pattern(r"(?:WARN|Warning|warning:)(?:[^\n]++\n){1,2}[^\n]*+\Z")
_DIRECTIVE = pattern(r"#\s*(?:if|el|endif|define|include)")


def _reader(name: str, lead: str) -> Callable[[str, re.Match[str]], Failure | None]:
    opening = pattern(rf"{_OPENS_LINE}(?P<lead>{lead})\Z")

    def read(text: str, match: re.Match[str]) -> Failure | None:
        found = before(opening, text, match.start())
        if not found:
            return None
        start = found.start("lead")
        if _WARNED.search(text, max(start - 400, 0), start):
            return None
        if name == "CompileError" and _DIRECTIVE.search(text, max(start - 300, 0), start + 600):
            return None
        message = text[start : match.end()] if "whole" in match.re.groupindex else ""
        message = message or message_from(text, start)
        if found["mark"] and (closing := closing_mark(message, found["mark"])) > 0:
            message = message[:closing]
        end = start + len(message)
        failure = Failure(name, message, start=start, end=end, evidence=Evidence.LOGGED)
        return None if is_harmless(text, failure) else failure

    return read


def _message(name: str, lead: str, literal: str, rest: str | None = None) -> Reader:
    """`lead` stands before the literal. The message ends with `rest`, or else with its line."""
    ending = "" if rest is None else f"(?P<whole>{rest})"
    return literal, pattern(re.escape(literal) + ending), _reader(name, lead)


READERS = (
    _message("ModuleNotFoundError", "", "No module named ", _MODULE),
    _message("ImportError", "", "cannot import name ", _IMPORTED),
    _message("ImportError", "", "DLL load failed"),
    _message("AttributeError", _OWNER, " has no attribute ", _NAME),
    _message("TypeError", r"[\w.]{1,200}\(\)", " got an unexpected keyword argument ", _NAME),
    _message("TypeError", r"[\w.]{1,200}\(\) missing \d+", " required positional argument"),
    _message("TypeError", r"[\w.]{1,200}\(\)", " got multiple values for argument ", _NAME),
    _message("InvalidArgumentError", _INVALID, "No OpKernel was registered to support Op '"),
    _message("InvalidArgumentError", _INVALID, "You must feed a value for placeholder tensor '"),
    _message("RuntimeError", "", "CUDA out of memory. Tried"),
    _message("ResourceExhaustedError", r"(?:Resource exhausted: +)?", "OOM when allocating tensor"),
    _message("InternalError", _CUDA_CALL, " failed. Status: "),
    _message("ConverterError", "", "Some of the operators in the model are not supported"),
    _message("ConverterError", "", "Here is a list of operators for which you will need custom"),
    _message("CompileError", "", "#error "),
)  # fmt: skip
