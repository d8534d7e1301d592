"""A signature as its author writes it. The JSON Schema for editors is generated from this."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from tracetriage.model.analysis import Confidence, Role

Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9._-]*$", max_length=80)]
Text = Annotated[str, Meta(min_length=1, max_length=4000)]
Url = Annotated[str, Meta(pattern=r"^https?://[^\s<>]+$")]
Label = Annotated[str, Meta(min_length=1, max_length=50)]
Patterns = str | tuple[str, ...]


class _Written(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Conditions(_Written, frozen=True):
    """Patterns over one failure. A list means any of them."""

    type: Patterns = ()
    message: Patterns = ()
    frame: Patterns = ()
    source: Patterns = ()
    log: Patterns = ()
    version: Patterns = ()

    def items(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        """The keys that are set, cheapest to test first, each with its alternatives."""
        for key in self.__struct_fields__:
            if value := getattr(self, key):
                yield key, (value,) if isinstance(value, str) else value


class Translation(_Written, frozen=True):
    """A signature's words in another language."""

    title: Text
    cause: Text
    fix: tuple[Text, ...] = ()


class Examples(_Written, frozen=True):
    """Small reports on which the signature must win, and ones that it must not match."""

    match: tuple[str, ...] = ()
    no_match: tuple[str, ...] = ()


class Signature(_Written, frozen=True, kw_only=True):
    """A known failure: how to recognise it, and what to say."""

    id: Id
    title: Text
    role: Role = "cause"
    keywords: tuple[Text, ...] = ()
    when: Conditions
    unless: Conditions = Conditions()
    supersedes: tuple[Id, ...] = ()
    cause: str = ""
    fix: tuple[Text, ...] = ()
    labels: tuple[Label, ...] = ()
    confidence: Confidence = "medium"
    references: tuple[Url, ...] = ()
    zh: Translation | None = None
    examples: Examples = Examples()

    def texts(self) -> tuple[str, ...]:
        """Every string that may substitute captures."""
        translated = (self.zh.title, self.zh.cause, *self.zh.fix) if self.zh else ()
        return (self.title, self.cause, *self.fix, *translated)


class Override(_Written, frozen=True):
    """An entry with no `when`: it switches off or rewords the built-in signature of that id."""

    id: Id
    enabled: bool = True
    title: Text | None = None
    cause: Text | None = None
    fix: tuple[Text, ...] | None = None
    labels: tuple[Label, ...] | None = None
    confidence: Confidence | None = None
    references: tuple[Url, ...] | None = None
    zh: Translation | None = None
