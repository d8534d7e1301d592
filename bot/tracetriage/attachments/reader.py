"""Fetch and read the attachments of one issue."""

from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import unquote

from tracetriage.attachments.files import to_text
from tracetriage.attachments.limits import DEFAULT_LIMITS, Limits, size
from tracetriage.attachments.links import Hosts
from tracetriage.errors import InputError


@dataclass(frozen=True, slots=True)
class Attachment:
    """One attachment's text, not yet redacted, or why there is none."""

    url: str
    text: str = ""
    problem: str | None = None
    """In our own words, such as "the archive is damaged or cut short"."""
    transient: bool = False
    """Whether the problem may be gone on another try."""

    @property
    def name(self) -> str:
        """The file's name, or its id where the address has none. The reporter chose it."""
        return unquote(self.url.rpartition("/")[2])


def read_attachments(
    urls: Iterable[str], hosts: Hosts, limits: Limits = DEFAULT_LIMITS
) -> tuple[Attachment, ...]:
    """One result for each distinct address, in order. A bad file does not stop the others."""
    results = []
    room = limits.text_bytes
    for index, url in enumerate(dict.fromkeys(urls)):
        if index >= limits.files:
            result = Attachment(url, problem=f"only the first {limits.files} attachments are read")
        else:
            result = _read(url, hosts, limits)
        if (length := len(result.text.encode())) > room:
            limit = size(limits.text_bytes)
            result = Attachment(url, problem=f"the attachments hold more than the limit of {limit}")
        else:
            room -= length
        results.append(result)
    return tuple(results)


def _read(url: str, hosts: Hosts, limits: Limits) -> Attachment:
    from tracetriage.attachments.fetch import UnavailableError, fetch  # imports requests

    try:
        return Attachment(url, to_text(fetch(url, hosts, limits), limits))
    except InputError as error:
        return Attachment(url, problem=str(error), transient=isinstance(error, UnavailableError))
