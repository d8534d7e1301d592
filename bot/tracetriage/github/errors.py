"""What can go wrong with a call to GitHub, sorted by what the caller should do about it."""

from datetime import datetime


class GitHubError(Exception):
    """A call failed. The message is one line and holds no secret."""


class Transient(GitHubError):
    """A 5xx, a timeout or a lost connection. Try again, but a write may have taken effect."""


class RateLimited(GitHubError):
    """Nothing happened. Try again at `until`."""

    def __init__(self, until: datetime) -> None:
        super().__init__(until)
        self.until = until

    def __str__(self) -> str:
        return f"GitHub's rate limit is reached until {self.until:%H:%M:%S} UTC"


class Gone(GitHubError):
    """Deleted, transferred, never there, or hidden from us: GitHub does not say which."""


class Forbidden(GitHubError):
    """The credentials are good, but may not do this."""


class ReadOnly(Forbidden):
    """The issue is locked or the repository archived, so there is nothing to mend."""


class Unauthorized(GitHubError):
    """The credentials are missing, wrong or expired."""


class Rejected(GitHubError):
    """GitHub will never accept this request."""
