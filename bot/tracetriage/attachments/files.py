"""Turn a log, an archive of logs or a screenshot into text."""

import re

import webencodings

from tracetriage.attachments.limits import DEFAULT_LIMITS, Limits, size
from tracetriage.errors import InputError

# GitHub's addresses for uploads often have no extension, so the first bytes tell the kind.
_IMAGE = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", re.DOTALL)
_ARCHIVE = re.compile(rb"\x1f\x8b\x08|PK\x03\x04|PK\x05\x06")
_OTHER = re.compile(rb"%PDF-|\x00\x00..ftyp|\x1a\x45\xdf\xa3", re.DOTALL)


def to_text(data: bytes, limits: Limits = DEFAULT_LIMITS) -> str:
    """The text in a file. Raises `InputError` with the cause; the caller adds the file's name."""
    if len(data) > limits.file_bytes:
        raise InputError(f"the file is larger than the limit of {size(limits.file_bytes)}")
    if _OTHER.match(data):
        raise InputError("the file is a video or a PDF, not a log or a screenshot")
    # Most files are plain text, and should not pay for importing either reader.
    if _IMAGE.match(data):
        from tracetriage.attachments.ocr import read_screenshot

        return read_screenshot(data, limits)
    if _ARCHIVE.match(data):
        from tracetriage.attachments.archives import unpack

        return "\n\n".join(map(_decode, unpack(data, limits)))
    return _decode(data)


def _decode(data: bytes) -> str:
    """UTF-8, unless a byte order mark says UTF-16, as in what Windows PowerShell's `>` writes."""
    return str(webencodings.decode(data, "utf-8", errors="replace")[0])
