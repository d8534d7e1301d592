"""Things going wrong on purpose, and rate limits."""

import math
import re
import time
from dataclasses import dataclass

from tests.fake_github.accounts import Quota
from tests.fake_github.routing import Reply, error


@dataclass
class Fault:
    method: str
    pattern: str
    times: float
    after_write: bool
    status: int | None = None
    message: str | None = None
    seconds: float = 0.0
    every: int = 1
    seen: int = 0
    hits: int = 0
    """How many requests it has struck."""


class Faults:
    def __init__(self):
        self.faults = []
        self.hourly_limit = 1_000_000
        """For each credential first seen from now on. A workflow's token gets 1,000 at most."""
        self._quotas = {}
        self._exhausted = self._slowed = (0.0, None)

    def fail(
        self, method, pattern, status=502, *, after_write=False, times=1, every=1, message=None
    ):
        """Answer requests whose path holds `pattern` with an error; a status of 0 hangs up.

        `method` may be "*", and `times` may be `math.inf`. `after_write` lets the request take
        effect first, and `every` strikes only each nth.
        """
        self.faults.append(Fault(method, pattern, times, after_write, status, message, every=every))
        return self.faults[-1]

    def stall(self, method, pattern, seconds, *, after_write=False, times=1, every=1):
        """Hold requests, before or after they take effect, for `seconds` or until `heal()`."""
        self.faults.append(Fault(method, pattern, times, after_write, seconds=seconds, every=every))
        return self.faults[-1]

    def exhaust_rate_limit(self, seconds, only=None):
        """Use up the hourly quota until `seconds` from now, for all or `only` one installation."""
        self._exhausted = (math.ceil(time.time() + seconds), only)

    def secondary_rate_limit(self, seconds, only=None):
        """Refuse requests with Retry-After for `seconds`, for all or `only` one installation."""
        self._slowed = (time.time() + seconds, only)

    def spend_rate_limit(self, spender, resource, used):
        """As if an installation, or a repository's workflows, had used that much this hour."""
        self._quotas[spender, resource] = Quota(self.hourly_limit, used, int(time.time()) + 3600)

    def renew_rate_limits(self):
        """As if the hour were over."""
        self._quotas.clear()

    def heal(self):
        """End every fault and injected rate limit, and let held requests go on."""
        self.faults = []
        self._exhausted = self._slowed = (0.0, None)

    def fault_for(self, request):
        for fault in self.faults:
            if fault.method in ("*", request.method) and re.search(fault.pattern, request.path):
                fault.seen += 1
                if fault.hits < fault.times and fault.seen % fault.every == 0:
                    fault.hits += 1
                    return fault
        return None

    def metered(self, request, serve):
        """Serve a request within its caller's limits, and say in the headers what is left."""
        caller, now = request.caller, time.time()
        if caller.kind == "app" or not request.on_api:
            return serve()
        resource = "graphql" if request.path == "/graphql" else "core"
        limit = min(self.hourly_limit, 1000) if caller.kind == "actions" else self.hourly_limit
        quota = self._quotas.setdefault((caller.quota_key, resource), Quota(limit))
        if quota.reset <= now:
            quota.used, quota.reset = 0, int(now) + 3600
        if now < self._exhausted[0] and self._exhausted[1] in (None, caller.installation):
            quota = Quota(quota.limit, quota.limit, self._exhausted[0])
        if quota.used >= quota.limit:
            spent = {"type": "RATE_LIMITED", "message": "API rate limit exceeded"}
            is_graphql = resource == "graphql"
            reply = Reply(200, {"errors": [spent]}) if is_graphql else error(403, spent["message"])
        elif now < self._slowed[0] and self._slowed[1] in (None, caller.installation):
            reply = error(429, "You have exceeded a secondary rate limit.")
            reply.headers["Retry-After"] = math.ceil(self._slowed[0] - now)
        else:
            reply = serve()
            quota.used += 0 if reply.status == 304 else _cost(request)
        reply.headers |= {
            "X-RateLimit-Limit": quota.limit,
            "X-RateLimit-Used": quota.used,
            "X-RateLimit-Remaining": max(quota.limit - quota.used, 0),
            "X-RateLimit-Reset": quota.reset,
            "X-RateLimit-Resource": resource,
        }
        return reply


def _cost(request):
    """A page of issues costs a point for each hundred connections nested in it."""
    if request.path != "/graphql":
        return 1
    nested = request.body["query"].count("nodes") - 1
    return max(1, round((request.body.get("variables") or {}).get("size", 1) * nested / 100))
