"""How much we are willing to spend on what a stranger attached."""

from dataclasses import dataclass

MB = 1024 * 1024


@dataclass(frozen=True, slots=True)
class Limits:
    """The two file sizes are GitHub's own, so that no real upload is refused for its size."""

    file_bytes: int = 25 * MB
    image_bytes: int = 10 * MB
    text_bytes: int = 25 * MB
    """Of one file once unpacked, and of all the attachments of one issue together."""
    members: int = 1000
    """Entries in one archive."""
    pixels: int = 25_000_000
    files: int = 6
    """Attachments read for one issue."""
    redirects: int = 4
    fetch_seconds: float = 20
    ocr_seconds: float = 60


DEFAULT_LIMITS = Limits()


def size(count: int) -> str:
    """A limit in bytes, as a message names it."""
    return f"{count / MB:.3g} MB" if count >= MB else f"{count} bytes"
