"""Normalise, scan, assemble."""

from tracetriage.errors import InputError
from tracetriage.extract.assemble import assemble
from tracetriage.extract.gate import triggered
from tracetriage.extract.normalise import Repaired
from tracetriage.model.failure import Extraction

MAX_REPORT_BYTES = 25 * 1024 * 1024


def check_size(size: int) -> None:
    """Refuses a report of `size` bytes if that is over the limit."""
    if size > MAX_REPORT_BYTES:
        raise InputError(f"the report is larger than the limit of {MAX_REPORT_BYTES >> 20} MB")


def extract(text: str) -> Extraction:
    """Every failure in `text`, however it was pasted."""
    # A character is at least a byte, and whoever read the bytes could not have counted fewer.
    check_size(len(text))
    # The first repair gives this same text, so the search of it is not made twice.
    formats = triggered(text.replace("\r\n", "\n") if "\r" in text else text)
    if not formats and "：" in text:
        formats = triggered(text.replace("：", ": ").replace("（", "(").replace("）", ")"))
    # A colour may change in the middle of a trigger.
    if not formats and "\x1b" not in text:
        return Extraction(text, ())
    clean = Repaired(text)
    if clean.text != text:
        formats = triggered(clean.text)
    failures = assemble(clean, [each for each in formats if not each.last_resort])
    if not failures:
        failures = assemble(clean, [each for each in formats if each.last_resort])
    return Extraction(clean.text, failures)
