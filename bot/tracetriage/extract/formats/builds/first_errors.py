"""The first errors of a build, without what each tool above the one that failed then says."""

from collections.abc import Iterator

from tracetriage.extract.format import Format
from tracetriage.extract.formats.builds import compilers, installers, linkers, systems
from tracetriage.extract.formats.scanning import read_each
from tracetriage.extract.literals import watch
from tracetriage.model.failure import Evidence, Failure

_TOOLS = (compilers, linkers, systems, installers)
_READERS = tuple(reader for tool in _TOOLS for reader in tool.READERS)
watch(*(clue for clue, _, _ in _READERS))
_ERRORS_KEPT = 3
"""One mistake often brings hundreds of errors after it."""


def scan(text: str) -> Iterator[Failure]:
    """The first few errors; or, if none was pasted, the first notice that a step failed."""
    errors: dict[tuple[str, str], Failure] = {}
    notice = None
    for failure in read_each(text, _READERS):
        if failure.evidence == Evidence.EXIT:
            notice = notice or failure
            continue
        # A reporter may quote the line before pasting the log.
        key = failure.type, failure.message.partition(" (from ")[0]
        if key not in errors or errors[key].evidence < failure.evidence:
            errors[key] = failure
        if sum(each.evidence == Evidence.TRACE for each in errors.values()) == _ERRORS_KEPT:
            break
        if len(errors) == 3 * _ERRORS_KEPT:
            break
    yield from errors.values() or filter(None, [notice])


FORMAT = Format("build", tuple(word for tool in _TOOLS for word in tool.TRIGGERS), scan)
