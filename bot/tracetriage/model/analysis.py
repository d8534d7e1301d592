"""A report, and what the bot makes of it."""

from dataclasses import dataclass, field
from typing import Literal

from tracetriage.model.failure import Failure, Frame
from tracetriage.model.link import Link

Language = Literal["en", "zh"]
Confidence = Literal["high", "medium", "low"]
CONFIDENCE_RANK: dict[Confidence, int] = {"low": 0, "medium": 1, "high": 2}

Role = Literal["cause", "wrapper", "noise", "probe"]
"""A `wrapper` reports that something else failed, `noise` comes from teardown, and a `probe` is an
internal look-up: never the root once another exception was raised from it."""


@dataclass(frozen=True, slots=True)
class Report:
    """Everything that a reporter wrote or attached, already redacted."""

    body: str
    title: str = ""
    attachments: tuple[str, ...] = ()
    """The text of the files attached to the body."""
    follow_ups: tuple[str, ...] = ()
    """The reporter's later comments, oldest first, each with the text of its attachments."""
    labels: tuple[str, ...] = ()
    number: int | None = None


@dataclass(frozen=True, slots=True)
class Advice:
    """A signature's words in one language.

    Each string is the signature author's markdown. Whatever it quotes from the report is already
    inside a code span that the quoted text cannot leave.
    """

    title: str
    cause: str
    fix: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """A signature that matched the root failure."""

    signature: str
    confidence: Confidence
    labels: tuple[str, ...]
    en: Advice
    zh: Advice | None = None
    references: tuple[str, ...] = ()

    def advice(self, language: Language) -> Advice:
        """The words in `language`, or in English where the signature has no translation."""
        return self.zh if language == "zh" and self.zh else self.en


@dataclass(frozen=True, slots=True)
class Verdict:
    """Why a signature was chosen for a failure, or lost. The reason never quotes the report."""

    signature: str
    failure: int
    matched: bool
    reason: str


@dataclass(frozen=True, slots=True)
class Judgement:
    """What a maintainer would notice beyond the error itself."""

    is_problem_report: bool = True
    """False for a feature request, an RFC or a tracking issue that merely quotes an error."""
    suspect: Frame | None = None
    """Where the repository's own code failed, if this is possibly a bug here."""
    source_path: str | None = None
    """The suspect's file, as a path from the root of the package."""
    components: tuple[str, ...] = ()
    """The repository's own labels for the code that failed."""
    versions: dict[str, str] = field(default_factory=dict)
    """By lower-case package name, and `python`, `cuda`, `driver`, `os` and `device`."""
    package: str | None = None
    """The key in `versions` of the repository's own package."""
    version_command: str | None = None
    """The command that prints that version, if the report does not state it."""

    @property
    def place(self) -> str | None:
        """The suspect's function or file. A compiler may report its own bug with neither."""
        return (self.suspect.function or self.suspect.file) if self.suspect else None

    @property
    def version(self) -> str | None:
        """The version of the repository's own package that the reporter runs."""
        return self.versions.get(self.package or "")


@dataclass(frozen=True, slots=True)
class Analysis:
    """Everything that the bot knows about one report."""

    text: str
    """The report's parts, joined. The failures' offsets point into it."""
    language: Language = "en"
    failures: tuple[Failure, ...] = ()
    roles: tuple[Role, ...] = ()
    """One for each failure."""
    root: int | None = None
    diagnoses: tuple[Diagnosis, ...] = ()
    """Of the root, best first, at every confidence."""
    request: Diagnosis | None = None
    """Where the root is only a wrapper: what is missing, and how to get it."""
    verdicts: tuple[Verdict, ...] = ()
    judgement: Judgement = field(default_factory=Judgement)
    similar: tuple[Link, ...] = ()

    @property
    def root_failure(self) -> Failure | None:
        """The failure that a maintainer would look at."""
        return None if self.root is None else self.failures[self.root]
