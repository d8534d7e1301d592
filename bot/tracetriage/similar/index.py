"""One repository's issues, searchable by the terms that they share with a new one."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import tantivy
from tantivy import Occur, Query

from tracetriage.similar.counts import Counts, terms_of
from tracetriage.similar.damage import Checksums, noticing_damage
from tracetriage.similar.features import Features
from tracetriage.similar.likeness import importance
from tracetriage.similar.postings import Postings
from tracetriage.similar.scoring import Match, compare

_CANDIDATES = 60
_QUERY_TERMS = 60
_POSTINGS = 30_000
"""How many postings a query may read. This keeps a look-up's cost flat as a repository grows."""
_MOST_PENDING = 2000
_WRITER_BYTES = 15_000_000


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_unsigned_field("number", stored=True, indexed=True, fast=True)
    builder.add_integer_field("revision", stored=True)
    builder.add_unsigned_field("terms", indexed=True)
    builder.add_bytes_field("features", stored=True)
    return builder.build()


_SCHEMA = _schema()


class Index:
    """Kept in a folder, or else in memory alone. Not thread-safe.

    A commit costs far more than a search, so new issues wait in memory, where they are searched by
    the same arithmetic. What is found never depends on when a commit happened. A damaged folder
    raises `DamagedIndex`, when it is opened or later.
    """

    @noticing_damage()
    def __init__(self, folder: Path | None = None) -> None:
        self._checksums = Checksums(folder) if folder else None
        self._index = tantivy.Index(_SCHEMA, str(folder) if folder else None)
        self._index.config_reader("manual")
        self._searcher = self._index.searcher()
        self._pending = Postings()
        self._outdated: set[int] = set()
        """Committed issues that have since been replaced or removed."""
        self.revisions: dict[int, int] = {}
        """What the caller said each issue's revision was, by number."""
        self._counts = self._count()
        if self._checksums:
            self._checksums.record()

    @noticing_damage()
    def put(self, number: int, features: Features, revision: int = 0) -> None:
        """Add an issue, or replace it."""
        self.remove(number)
        self._pending.add(number, features)
        self.revisions[number] = revision
        self._counts.add(features)
        if self._counts.outgrown:
            self.commit()
            self._counts = self._count()
        elif self._pending.places >= _MOST_PENDING:
            self.commit()

    @noticing_damage()
    def remove(self, number: int) -> None:
        """Forget an issue, if it is here."""
        if self.revisions.pop(number, None) is None:
            return
        if number in self._pending.features:
            features = self._pending.remove(number)
        else:
            [(_, address)] = self._searcher.search(_numbered(number), 1, count=False).hits
            features = self._stored(address)
            self._outdated.add(number)
        self._counts.add(features, -1)

    @noticing_damage()
    def commit(self) -> None:
        """Write what waits in memory."""
        if not self._checksums or not (self._pending.places or self._outdated):
            return
        writer = self._index.writer(_WRITER_BYTES, num_threads=1)
        for number in self._outdated:
            writer.delete_documents_by_query(_numbered(number))
        for number, features in self._pending.features.items():
            revision = self.revisions[number]
            values = {"number": number, "revision": revision, "terms": terms_of(features).tolist()}
            document = tantivy.Document.from_dict(values, _SCHEMA)
            document.add_bytes("features", features.encode())
            writer.add_document(document)
        writer.commit()
        writer.wait_merging_threads()
        self._index.reload()
        self._searcher = self._index.searcher()
        self._pending, self._outdated = Postings(), set()
        self._checksums.record()

    def matches(self, features: Features, without: int | None = None) -> list[Match]:
        """The issues most like this one, best first, leaving out the one numbered `without`."""
        return compare(features, self.candidates(features, without), self._counts)

    @noticing_damage()
    def candidates(self, features: Features, without: int | None = None) -> dict[int, Features]:
        """The issues that share the most telling terms with this one. A tie goes to the newer."""
        query = self._query(features)
        found: list[tuple[float, int, tantivy.DocAddress | None]] = [*self._committed(query)]
        found += ((*hit, None) for hit in self._pending.search(query, _CANDIDATES + 1))
        best = sorted((hit for hit in found if hit[1] != without), reverse=True)[:_CANDIDATES]
        return {
            number: self._pending.features[number] if address is None else self._stored(address)
            for _, number, address in best
        }

    def _query(self, features: Features) -> dict[int, int]:
        """The terms worth reading, each with a whole number of points so that sums are exact."""
        terms = terms_of(features)
        counts, points = self._counts.of(terms), importance(features, self._counts)
        order = np.argsort(-points, kind="stable")
        query: dict[int, int] = {}
        budget = _POSTINGS
        for term, count, worth in zip(
            terms[order].tolist(), counts[order].tolist(), points[order].tolist(), strict=True
        ):
            if count and (count <= budget or not query):
                query[term] = 1 + int(10_000 * worth)
                budget -= count
                if len(query) == _QUERY_TERMS:
                    break
        return query

    def _committed(self, query: dict[int, int]) -> list[tuple[float, int, tantivy.DocAddress]]:
        """At least the best candidates, with all that tie for the last place."""
        if not self._searcher.num_docs:
            return []
        any_term = Query.boolean_query(
            [
                (Occur.Should, Query.const_score_query(_holding(term), points))
                for term, points in query.items()
            ]
        )
        needed = _CANDIDATES + 1 + len(self._outdated)
        limit = 2 * needed
        while True:
            hits = self._searcher.search(any_term, limit, count=False).hits
            if len(hits) < limit or hits[-1][0] < hits[needed - 1][0]:
                break
            limit *= 8
        numbers = self._searcher.fast_field_values("number", [address for _, address in hits])
        return [
            (score, int(number), address)
            for (score, address), number in zip(hits, numbers, strict=True)
            if number is not None and number not in self._outdated
        ]

    def _stored(self, address: tantivy.DocAddress) -> Features:
        return Features.decode(self._searcher.doc(address)["features"][0])

    def _count(self) -> Counts:
        """Read every committed issue, which also proves that they can be read."""
        counts = Counts(self._searcher.num_docs + len(self._pending.features))
        for features in self._pending.features.values():
            counts.add(features)
        for document in self._documents():
            self.revisions[document["number"][0]] = document["revision"][0]
            counts.add(Features.decode(document["features"][0]))
        return counts

    def _documents(self) -> Iterator[tantivy.Document]:
        hits = self._searcher.search(Query.all_query(), self._searcher.num_docs + 1).hits
        return (self._searcher.doc(address) for _, address in hits)


def _numbered(number: int) -> Query:
    return Query.term_query(_SCHEMA, "number", number)


def _holding(term: int) -> Query:
    return Query.term_query(_SCHEMA, "terms", term, "basic")
