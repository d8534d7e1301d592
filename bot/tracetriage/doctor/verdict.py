"""The result of one check."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Verdict:
    """With a fault the bot cannot do its work; with a warning it does less than it could."""

    level: Literal["ok", "warning", "fault"]
    subject: str
    text: str
    remedy: str = ""


def ok(subject: str, text: str) -> Verdict:
    return Verdict("ok", subject, text)


def warning(subject: str, text: str, remedy: str) -> Verdict:
    return Verdict("warning", subject, text, remedy)


def fault(subject: str, text: str, remedy: str) -> Verdict:
    return Verdict("fault", subject, text, remedy)
