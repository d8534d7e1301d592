"""Which of an issue's attachments are worth reading, each once."""

import re
from dataclasses import replace

from tracetriage.attachments import Attachment, Hosts, Limits, find_urls, read_attachments
from tracetriage.model.analysis import Analysis
from tracetriage.model.failure import Evidence
from tracetriage.store.attachments import load_attachments, save_attachments
from tracetriage.triage.reading import reporters_texts
from tracetriage.triage.visit import Visit

MOST_FILES_READ = 18
"""For one issue, however often its reporter swaps them."""

# GitHub gives a picture an id in place of its name.
_SCREENSHOT = re.compile(r"/[0-9a-f-]+\Z|\.(?:png|jpe?g|gif|webp)\Z", re.IGNORECASE)


def is_screenshot(url: str) -> bool:
    """As far as its address shows."""
    return bool(_SCREENSHOT.search(url))


def read_new_attachments(visit: Visit, hosts: Hosts, *, is_asked: bool) -> tuple[Attachment, ...]:
    """Read and store the new ones, and return all those that cannot be read."""
    linked_from: dict[str, int | None] = {}
    for comment_id, text in reporters_texts(visit.issue).items():
        for url in find_urls(text, hosts) if "://" in text else ():
            linked_from.setdefault(url, comment_id)
    with visit.engine.connect() as connection:
        stored = load_attachments(connection, visit.place)
    known = {u: a for u, a in stored.items() if u in linked_from and not (is_asked and a.problem)}

    urls = list(linked_from)
    # OCR takes seconds, and cannot improve on an error that was pasted whole.
    if not is_asked and any(map(is_screenshot, urls)) and _is_whole(visit.analysis):
        urls = [url for url in urls if not is_screenshot(url)]
    limits = Limits()
    new = [url for url in urls[: limits.files] if url not in known]
    room = limits.text_bytes - sum(len(each.text.encode()) for each in known.values())
    allowance = max(0, MOST_FILES_READ - visit.files_read)
    read = read_attachments(new[:allowance], hosts, replace(limits, text_bytes=room))

    settled = [each for each in read if not each.transient]
    if settled or stored.keys() - linked_from.keys():
        visit.files_read += len(settled)
        with visit.engine.begin() as connection:
            save_attachments(connection, visit.place, settled, linked_from)
        visit.forget_analysis()
    too_many = f"only the first {limits.files} attachments are read"
    skipped = [Attachment(url, problem=too_many) for url in urls[limits.files :][:1]]
    return tuple(a for a in (*known.values(), *read, *skipped) if a.problem and a.url in urls)


def _is_whole(analysis: Analysis) -> bool:
    if analysis.root is None or analysis.roles[analysis.root] != "cause":
        return False
    root = analysis.failures[analysis.root]
    return root.evidence == Evidence.TRACE and not root.cut
