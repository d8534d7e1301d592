"""A set of signatures, gated by keyword so that its size hardly affects the time to match."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib import resources

import msgspec
from ahocorasick_rs import BytesAhoCorasick

from tracetriage.diagnose.entries import Entry, entry_of, skim
from tracetriage.diagnose.files import check_texts, parse_signatures
from tracetriage.diagnose.signature import Override, Signature
from tracetriage.errors import InputError

MAX_OWN_FILES = 30


class Gate:
    """Finds the signatures whose keywords occur in a text. One with no keywords always passes."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        by_keyword: dict[str, list[Entry]] = {}
        for entry in entries:
            for keyword in entry.keywords or ("",):
                by_keyword.setdefault(" ".join(keyword.lower().split()), []).append(entry)
        self._always = by_keyword.pop("", [])
        self._gated = list(by_keyword.values())
        # On text, the library spends longer on turning offsets into characters than on searching.
        self._search = BytesAhoCorasick([keyword.encode() for keyword in by_keyword])

    def passing(self, text: str) -> dict[str, Signature]:
        """By id."""
        hits: set[int] = set()
        # In overlapping pieces, so that a keyword repeated a million times costs no memory.
        for start in range(0, len(text) if self._gated else 0, 100_000):
            piece = text[start : start + 101_000].lower().encode(errors="replace")
            hits.update(hit[0] for hit in self._search.find_matches_as_indexes(piece, True))
        groups = [self._always, *map(self._gated.__getitem__, hits)]
        return {entry.id: entry.load() for group in groups for entry in group}


class Tier:
    """Signatures of one origin. Those with a `log` condition are gated on the whole report."""

    def __init__(self, signatures: Iterable[Signature | Entry]) -> None:
        self.entries = {signature.id: entry_of(signature) for signature in signatures}
        self.by_failure = Gate(each for each in self.entries.values() if not each.reads_log)
        self.by_log = Gate(each for each in self.entries.values() if each.reads_log)


class Library:
    """The built-in signatures, and a repository's own, which win over them."""

    def __init__(
        self, builtin: Iterable[Signature | Entry], own: Iterable[Signature | Entry] = ()
    ) -> None:
        self.builtin = Tier(builtin)
        self.own = Tier(own)

    def __reduce__(self) -> tuple[object, ...]:
        # The gates are compiled, and cannot be sent to another process.
        return Library, (list(self.builtin.entries.values()), list(self.own.entries.values()))

    def __iter__(self) -> Iterator[Signature]:
        return (entry.load() for entry in (self.builtin.entries | self.own.entries).values())

    def get(self, id: str) -> Signature | None:
        """The signature of that id."""
        entry = self.own.entries.get(id) or self.builtin.entries.get(id)
        return entry.load() if entry else None

    def adding(self, signatures: Iterable[Signature]) -> Library:
        """This library with more of a repository's own signatures, which replace any of that id."""
        own = self.own.entries | {signature.id: signature for signature in signatures}
        builtin = (each for each in self.builtin.entries.values() if each.id not in own)
        return Library(builtin, own.values())

    def extended(self, files: Mapping[str, str]) -> tuple[Library, list[str]]:
        """This library with a repository's untrusted files, and an error for each one left out."""
        if not files:
            return self, []
        builtin: dict[str, Signature | Entry | None] = dict(self.builtin.entries)
        own: dict[str, Signature] = {}
        errors = [
            f"{name}: a repository can have {MAX_OWN_FILES} signature files"
            for name in sorted(files)[MAX_OWN_FILES:]
        ]
        for name in sorted(files)[:MAX_OWN_FILES]:
            try:
                file = parse_signatures(files[name], name)
                where = {id: f"{name}, line {line}" for id, line in file.lines.items()}
                if taken := next((s.id for s in file.signatures if s.id in own), None):
                    raise InputError(f"{where[taken]}: id `{taken}` is used in another file")
                builtin |= {o.id: self._overridden(o, where[o.id]) for o in file.overrides}
                own |= {signature.id: signature for signature in file.signatures}
            except InputError as error:
                errors.append(str(error))
        kept = (each for each in builtin.values() if each and each.id not in own)
        return Library(kept, [*self.own.entries.values(), *own.values()]), errors

    def _overridden(self, override: Override, where: str) -> Signature | None:
        if override.id not in self.builtin.entries:
            raise InputError(
                f"{where}: no built-in signature is called `{override.id}`; a new one needs `when`"
            )
        changes = {k: v for k, v in msgspec.structs.asdict(override).items() if v is not None}
        if not changes.pop("enabled"):
            return None
        if changes.keys() & {"cause", "fix"}:
            # The built-in translation would go on giving the advice that they replaced.
            changes.setdefault("zh", None)
        reworded = msgspec.structs.replace(self.builtin.entries[override.id].load(), **changes)
        try:
            check_texts(reworded)
        except ValueError as error:
            raise InputError(f"{where}: {override.id}: {error}") from error
        return reworded


def builtin_files() -> dict[str, str]:
    """The text of each file that ships in the package, by name."""
    folder = resources.files("tracetriage") / "signatures"
    files = sorted(folder.iterdir(), key=lambda file: file.name)
    return {file.name: file.read_text("utf-8") for file in files if file.name.endswith(".yml")}


@cache
def builtin_library() -> Library:
    """The signatures that ship in the package."""
    return Library(entry for name, text in builtin_files().items() for entry in skim(text, name))
