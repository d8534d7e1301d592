"""One credential's rate limits: what GitHub has told us, and the pace that we keep."""

import threading
import time
from collections.abc import Mapping
from datetime import UTC, datetime

from tracetriage.github.errors import RateLimited
from tracetriage.model.github import RateLimit

# With 60 writes a minute, this many at once stays under GitHub's 80 in any minute.
_BURST = 15
# A longer wait would hold a worker that other installations need.
_LONGEST_SLEEP = 2.0
_FIRST_BACK_OFF = 60.0
_LONGEST_BACK_OFF = 3600.0


class Limits:
    """Shared by every thread that uses the credential."""

    def __init__(self, writes_per_minute: float | None) -> None:
        self._interval = 60 / writes_per_minute if writes_per_minute else 0.0
        self._lock = threading.Lock()
        self._seen: dict[str, RateLimit] = {}
        self._blocked_until: dict[str, float] = {}
        self._back_off = _FIRST_BACK_OFF
        self._paid_until = 0.0

    def seen(self) -> dict[str, RateLimit]:
        """The quotas that GitHub last reported, by resource, while their hour lasts."""
        now = datetime.now(UTC)
        with self._lock:
            return {name: quota for name, quota in self._seen.items() if quota.reset > now}

    def admit(self, resource: str, *, write: bool) -> None:
        """Return when a request may go, or raise if that is too far off."""
        with self._lock:
            now = time.time()
            if (until := self._blocked_until.get(resource, 0.0)) > now:
                raise _limited(until)
            if not write:
                return
            paid_until = max(self._paid_until, now) + self._interval
            wait = paid_until - now - _BURST * self._interval
            if wait > _LONGEST_SLEEP:
                raise _limited(now + wait)
            self._paid_until = paid_until
        if wait > 0:
            time.sleep(wait)

    def record(self, resource: str, headers: Mapping[str, str]) -> None:
        """Note the quota from a response that was not refused for its rate."""
        with self._lock:
            self._note(resource, headers)
            self._back_off = _FIRST_BACK_OFF

    def refused(self, resource: str, headers: Mapping[str, str]) -> RateLimited:
        """Remember a refusal, since GitHub may ban a client that keeps on asking."""
        with self._lock:
            now = time.time()
            quota = self._note(resource, headers)
            if headers.get("retry-after", "").isdecimal():
                until = now + int(headers["retry-after"])
            elif quota and quota.remaining == 0:
                # Our clock may be ahead of GitHub's.
                until = max(quota.reset.timestamp(), now + 1)
            else:
                until = now + self._back_off
                self._back_off = min(self._back_off * 2, _LONGEST_BACK_OFF)
            self._blocked_until[resource] = until
            return _limited(until)

    def _note(self, resource: str, headers: Mapping[str, str]) -> RateLimit | None:
        names = [f"x-ratelimit-{part}" for part in ("limit", "remaining", "reset")]
        if not all(name in headers for name in names):
            return None
        limit, remaining, reset = (int(float(headers[name])) for name in names)
        quota = RateLimit(resource, limit, remaining, datetime.fromtimestamp(reset, UTC))
        self._seen[resource] = quota
        return quota


def _limited(until: float) -> RateLimited:
    return RateLimited(datetime.fromtimestamp(until, UTC))
