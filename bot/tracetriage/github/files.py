"""Files on a repository's default branch. Asking again costs no quota while they are unchanged."""

import base64
from typing import Any
from urllib.parse import quote

from tracetriage.github.errors import Gone, Rejected
from tracetriage.github.session import Session
from tracetriage.github.transport import Reply, Request
from tracetriage.model.issue import Repository

MOST_FILES = 50


class Files:
    """A missing file is None; one that we may not read raises `Forbidden`."""

    def __init__(self, session: Session, repository: Repository) -> None:
        self._session = session
        self._own = f"/repositories/{repository.id}/contents"
        self._shared = f"/repos/{repository.full_name.partition('/')[0]}/.github/contents"
        self._replies: dict[str, Reply] = {}

    def text(self, path: str) -> str | None:
        return _text(self._read(f"{self._own}/{quote(path)}"))

    def organisation_text(self, path: str) -> str | None:
        """A file in the owner's `.github` repository."""
        return _text(self._read(f"{self._shared}/{quote(path)}"))

    def folder(self, path: str) -> dict[str, str]:
        """The YAML files directly in a folder, by their paths."""
        listing = self._read(f"{self._own}/{quote(path)}")
        entries = [
            entry
            for entry in (listing if isinstance(listing, list) else ())
            if entry["type"] == "file" and entry["name"].endswith((".yml", ".yaml"))
        ]
        if len(entries) > MOST_FILES:
            raise Rejected(f"{path} holds {len(entries)} YAML files; the limit is {MOST_FILES}")
        texts = {
            entry["path"]: _text(self._read(f"{self._own}/{quote(entry['path'])}", entry["sha"]))
            for entry in entries
        }
        return {name: text for name, text in texts.items() if text is not None}

    def _read(self, url: str, sha: str | None = None) -> Any:
        known = self._replies.get(url)
        if known and isinstance(known.data, dict) and sha and known.data.get("sha") == sha:
            return known.data
        request = Request("GET", url, etag=known.headers.get("etag") if known else None)
        try:
            reply = self._session.send(request, follow=True)
        except Gone:
            self._replies.pop(url, None)
            return None
        if known and reply.status == 304:
            return known.data
        self._replies[url] = reply
        return reply.data


def _text(content: Any) -> str | None:
    if not isinstance(content, dict) or "content" not in content:
        return None
    if content.get("encoding") == "none":
        raise Rejected(f"{content['path']} is larger than 1 MB")
    return base64.b64decode(content["content"]).decode("utf-8-sig", errors="replace")
