"""Reads a repository's history from a file: JSON Lines, or the output of `gh issue list --json`."""

import gzip
import io
import re
import tempfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path
from typing import IO, Annotated, Literal

import msgspec

from tracetriage.errors import InputError
from tracetriage.model.issue import Author, Comment, Issue, Repository

_GZIP_MAGIC = b"\x1f\x8b"
# https://github.com/acme/widgets/issues/12
_ISSUE_URL = re.compile(
    r"(?P<url> https?://[^/\s]+/ (?P<name>[\w.-]+/[\w.-]+) ) /(?:issues|pull)/", re.VERBOSE
)
# https://github.com/acme/widgets/issues/12#issuecomment-345
_COMMENT_URL = re.compile(r"#issuecomment-(?P<id>\d{1,18})$")


@dataclass(frozen=True, slots=True)
class History:
    """A repository's issues, in order of number. They can be iterated once."""

    repository: Repository
    issues: Iterator[Issue]
    count: int | None = None


class _Person(msgspec.Struct):
    login: str = ""
    is_bot: bool = False


class _Label(msgspec.Struct):
    name: str


class _Post(msgspec.Struct, kw_only=True):
    """What issues and comments share, under our names and under those of `gh`."""

    body: str | None = None
    author: _Person | str | None = None
    author_association: str | None = None
    html_url: str | None = None
    created_at: datetime | None = None
    updated_at: datetime | None = None
    gh_association: str | None = msgspec.field(default=None, name="authorAssociation")
    gh_url: str | None = msgspec.field(default=None, name="url")
    gh_created_at: datetime | None = msgspec.field(default=None, name="createdAt")
    gh_updated_at: datetime | None = msgspec.field(default=None, name="updatedAt")

    @property
    def url(self) -> str:
        return self.html_url or self.gh_url or ""

    def writer(self) -> Author:
        person = _Person(self.author) if isinstance(self.author, str) else self.author or _Person()
        return Author(
            person.login,
            self.author_association or self.gh_association or "NONE",
            person.is_bot or person.login.endswith("[bot]"),
        )


class _Record(_Post, kw_only=True):
    number: Annotated[int, msgspec.Meta(gt=0, lt=2**31)]
    body: str | None
    title: str | None = None
    state: Literal["open", "closed", "OPEN", "CLOSED"] | None = None
    state_reason: str | None = None
    closed_at: datetime | None = None
    labels: list[_Label | str] | None = None
    comments: list[_Post] | None = None
    gh_state_reason: str | None = msgspec.field(default=None, name="stateReason")
    gh_closed_at: datetime | None = msgspec.field(default=None, name="closedAt")


_DECODER = msgspec.json.Decoder(_Record, strict=False)


def read_history(path: Path | str) -> History:
    """Check the whole file, gzipped or not, and then stream its issues.

    The records wait in a temporary file, so that memory does not grow with the text and the file
    may be in any order (`gh` lists the newest first). Of two records with one number, the later
    wins. The issues are as their authors wrote them: not redacted, and with no `ending`.
    """
    path = Path(path)
    spool = tempfile.TemporaryFile()  # noqa: SIM115 (the iterator closes it)
    places: dict[int, tuple[int, int]] = {}
    url = ""
    try:
        for place, raw in _records(path):
            try:
                record = _DECODER.decode(raw.decode())
            except (ValueError, RecursionError) as error:
                raise InputError(f"{path}, {place}: {error}") from error
            url = url or record.url
            places[record.number] = (spool.tell(), spool.write(raw))
    except BaseException:
        spool.close()
        raise
    return History(_repository(url, path), _issues(spool, places), len(places))


def _records(path: Path) -> Iterator[tuple[str, bytes]]:
    """Each issue's JSON, with its place in the file."""
    try:
        with path.open("rb") as file:
            stream = gzip.open(file) if file.peek(2).startswith(_GZIP_MAGIC) else file  # noqa: SIM115
            # Bytes that are not UTF-8 pass here, to be reported with their line.
            text = io.TextIOWrapper(stream, "utf-8-sig", "surrogateescape")
            lines = (
                (n, line.encode(errors="surrogateescape"))
                for n, line in enumerate(text, 1)
                if not line.isspace()
            )
            first = next(lines, None)
            if first is None:
                return
            if first[1].lstrip().startswith(b"["):
                rest = text.read().encode(errors="surrogateescape")
                yield from _items(b"\n" * (first[0] - 1) + first[1] + rest, path)
            else:
                yield from ((f"line {n}", line) for n, line in chain([first], lines))
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read {path}: {reason}") from error


def _items(array: bytes, path: Path) -> Iterator[tuple[str, bytes]]:
    try:
        items = msgspec.json.decode(array, type=list[msgspec.Raw])
    except (ValueError, RecursionError) as error:
        byte = re.search(r"\(byte (\d+)\)", str(error))
        line = array.count(b"\n", 0, int(byte[1]) if byte else len(array.rstrip())) + 1
        raise InputError(f"{path}, line {line}: {error}") from error
    return ((f"item {n}", bytes(item)) for n, item in enumerate(items, 1))


def _repository(issue_url: str, path: Path) -> Repository:
    """The repository in an issue's address, or else one named after the file.

    A file tells neither its id nor who may read it. So the id is negative, which GitHub's never
    are, and it counts as private.
    """
    if found := _ISSUE_URL.match(issue_url):
        name, url = found["name"], found["url"]
    else:
        name = "local/" + re.sub(r"[^\w-]", "-", path.name.partition(".")[0] or "history")
        url = f"https://github.com/{name}"
    return Repository(-1 - zlib.crc32(name.lower().encode()) // 2, name, url, private=True)


def _issues(spool: IO[bytes], places: dict[int, tuple[int, int]]) -> Iterator[Issue]:
    with spool:
        for _, (offset, size) in sorted(places.items()):
            spool.seek(offset)
            yield _issue(_DECODER.decode(spool.read(size)))


def _issue(record: _Record) -> Issue:
    closed_at = _utc(record.closed_at or record.gh_closed_at)
    closed = record.state.lower() == "closed" if record.state else closed_at is not None
    return Issue(
        number=record.number,
        title=record.title or "",
        body=record.body or "",
        state="closed" if closed else "open",
        author=record.writer(),
        labels=tuple(x if isinstance(x, str) else x.name for x in record.labels or ()),
        created_at=_utc(record.created_at or record.gh_created_at),
        updated_at=_utc(record.updated_at or record.gh_updated_at),
        closed_at=closed_at,
        state_reason=(record.state_reason or record.gh_state_reason or "").lower() or None,
        comments=tuple(_comment(post, n) for n, post in enumerate(record.comments or (), 1)),
    )


def _comment(post: _Post, position: int) -> Comment:
    """A comment whose address is unknown gets a negative id, distinct within its issue."""
    found = _COMMENT_URL.search(post.url)
    return Comment(
        id=int(found["id"]) if found else -position,
        body=post.body or "",
        author=post.writer(),
        created_at=_utc(post.created_at or post.gh_created_at),
        updated_at=_utc(post.updated_at or post.gh_updated_at),
    )


def _utc(time: datetime | None) -> datetime | None:
    # `gh` prints year 1 for a time that is not set.
    if time is None or not 1970 <= time.year < 9999:
        return None
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
