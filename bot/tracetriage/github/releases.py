"""Tags and releases: where a file was in a version, and which release first held a commit."""

import time
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from itertools import islice, takewhile
from urllib.parse import quote

from tracetriage.github.errors import Gone
from tracetriage.github.session import Session
from tracetriage.model.github import Release
from tracetriage.model.issue import Repository

# A tag that was missing may be pushed later, so answers are kept this long.
_CACHE_SECONDS = 3600
_MOST_RELEASES = 1000
# Patch releases of older branches can come out between a fix and the release that holds it.
_MOST_COMPARISONS = 12


class Releases:
    """Claims only what GitHub confirms: where that is not possible, the answer is None."""

    def __init__(self, session: Session, repository: Repository) -> None:
        self._session = session
        self._root = f"/repositories/{repository.id}"
        self._html_url = repository.html_url

    def tag_for(self, version: str) -> str | None:
        """The tag of a version as a package prints it, such as `v2.1.0` for `2.1.0+cu118`."""
        public = version.partition("+")[0].removeprefix("v")
        period = int(time.time() // _CACHE_SECONDS)
        tags = (f"v{public}", public) if public[:1].isalnum() and ".." not in public else ()
        return next((tag for tag in tags if _has_tag(self._session, self._root, tag, period)), None)

    def source_url(self, version: str, file: str, line: int | None = None) -> str | None:
        """The address of a frame's file, as the trace prints it, in the source of that version."""
        tag = self.tag_for(version)
        path = tag and _locate(file, _paths_by_name(self._session, self._root, tag))
        if not (tag and path):
            return None
        return f"{self._html_url}/blob/{quote(tag)}/{quote(path)}" + (f"#L{line}" if line else "")

    def published(self) -> list[Release]:
        """Final releases, oldest first; none if there are too many to be sure of the oldest."""
        found = list(islice(self._session.pages(f"{self._root}/releases"), _MOST_RELEASES))
        if len(found) == _MOST_RELEASES:
            return []
        releases = [
            Release(data["tag_name"], datetime.fromisoformat(data["published_at"]))
            for data in found
            if data["published_at"] and not data["draft"] and not data["prerelease"]
        ]
        return sorted(releases, key=lambda release: release.published_at)

    def first_holding(self, commit: str, releases: Sequence[Release]) -> str | None:
        """The tag of the earliest of `releases` whose history includes a commit."""
        try:
            data = self._session.get(f"{self._root}/git/commits/{quote(commit, safe='')}")
            committed = datetime.fromisoformat(data["committer"]["date"])
            later = (release.tag for release in releases if release.published_at >= committed)
            tags = islice(later, _MOST_COMPARISONS)
            return next((tag for tag in tags if self._holds(tag, commit)), None)
        except Gone:
            return None

    def _holds(self, tag: str, commit: str) -> bool:
        data = self._session.get(f"{self._root}/compare/{quote(tag)}...{commit}", per_page=1)
        return data["status"] in ("behind", "identical")


@lru_cache(maxsize=1024)
def _has_tag(session: Session, root: str, tag: str, _period: int) -> bool:
    try:
        session.get(f"{root}/git/ref/tags/{quote(tag, safe='')}")
    except Gone:
        return False
    return True


# A large project's tree takes a few megabytes, so this cache is for the whole process.
@lru_cache(maxsize=8)
def _paths_by_name(session: Session, root: str, tag: str) -> dict[str, list[str]]:
    tree = session.get(f"{root}/git/trees/{quote(tag, safe='')}", recursive=1)
    paths = defaultdict(list)
    # In a tree that GitHub cut short, the right file may be missing and a namesake present.
    for entry in () if tree["truncated"] else tree["tree"]:
        if entry["type"] == "blob":
            paths[entry["path"].rpartition("/")[2]].append(entry["path"])
    return dict(paths)


def _locate(file: str, paths_by_name: dict[str, list[str]]) -> str | None:
    """The one path that ends most like `file`: `python/paddle/nn/a.py` for `…/paddle/nn/a.py`."""
    parts = file.replace("\\", "/").split("/")
    for installed in ("site-packages", "dist-packages"):
        if installed in parts:
            parts = parts[parts.index(installed) + 1 :]
    parts = [part for part in parts if part not in ("", ".", "..")]
    by_overlap = defaultdict(list)
    for path in paths_by_name.get(parts[-1], ()) if parts else ():
        theirs = path.split("/")
        pairs = zip(reversed(parts), reversed(theirs), strict=False)
        overlap = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        # One must end the other, and a bare name proves nothing about a file deep in a folder.
        if overlap == len(parts) or overlap == len(theirs) > 1:
            by_overlap[overlap, overlap == len(theirs)].append(path)
    best = by_overlap[max(by_overlap)] if by_overlap else []
    return best[0] if len(best) == 1 else None
