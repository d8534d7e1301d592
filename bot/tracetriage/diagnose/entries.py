"""What the gate needs to know of a signature, with the rest read only once it is wanted.

Parsing every built-in signature would be a third of `analyze`'s time, and a report needs a few.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import yaml

from tracetriage.diagnose.files import parse_signatures
from tracetriage.diagnose.signature import Signature
from tracetriage.lazy import pattern

# A key of an entry, with the lines that are indented under it.
_KEYWORDS = pattern(r"\n  keywords:(.*(?:\n    .*)*)")
_WHEN_LOG = pattern(r"\n  when:(?:\n    .*)*?\n    log:")


@dataclass(frozen=True, slots=True)
class Entry:
    """One signature in a library."""

    id: str
    keywords: Sequence[str]
    reads_log: bool
    source: Signature | tuple[str, str]
    """The signature, or its YAML and the name of the file that holds it."""

    def load(self) -> Signature:
        return self.source if isinstance(self.source, Signature) else _parsed(*self.source)


def entry_of(signature: Signature | Entry) -> Entry:
    """The entry of a signature that is parsed already."""
    if isinstance(signature, Entry):
        return signature
    return Entry(signature.id, signature.keywords, bool(signature.when.log), signature)


def skim(text: str, name: str) -> Iterator[Entry]:
    """The entries of a built-in file. A test holds those files to the layout that this expects."""
    sources = f"\n{text}".split("\n- id: ")[1:]
    lists = (found[1] if (found := _KEYWORDS.search(source)) else " []" for source in sources)
    keywords = yaml.load("".join(f"-{each}\n" for each in lists), Loader=yaml.CBaseLoader)
    for source, words in zip(sources, keywords, strict=True):
        id, reads_log = source.partition("\n")[0], bool(_WHEN_LOG.search(source))
        yield Entry(id, words, reads_log, (f"- id: {source}\n", name))


@cache
def _parsed(source: str, name: str) -> Signature:
    return parse_signatures(source, name, trusted=True).signatures[0]
