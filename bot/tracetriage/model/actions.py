"""The writes that the bot can make. It has no others."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class PostComment:
    """Start our one comment."""

    body: str


@dataclass(frozen=True, slots=True)
class EditComment:
    """Change our comment in place."""

    comment_id: int
    body: str


@dataclass(frozen=True, slots=True)
class AddLabels:
    """Add labels, leaving the others as they are."""

    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RemoveLabel:
    """Take back a label that we added."""

    name: str


@dataclass(frozen=True, slots=True)
class Reply:
    """Answer a command in a comment of its own."""

    body: str


@dataclass(frozen=True, slots=True)
class React:
    """Acknowledge the commands in a comment."""

    comment_id: int
    content: str


Action = PostComment | EditComment | AddLabels | RemoveLabel | Reply | React
