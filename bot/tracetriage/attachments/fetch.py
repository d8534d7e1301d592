"""Download one attachment, without credentials and from GitHub's attachment hosts alone."""

import time
from urllib.parse import urljoin, urlsplit

import requests
import urllib3

from tracetriage.attachments.limits import Limits, size
from tracetriage.attachments.links import Hosts
from tracetriage.errors import InputError

_PRIVATE = "the file is deleted, or needs a sign-in as those of private repositories do"


class UnavailableError(InputError):
    """The file could not be had just now. Another try may succeed."""


class _AnonymousSession(requests.Session):
    """Keeps the environment's proxy and certificates, but not its credentials."""

    def __init__(self) -> None:
        super().__init__()
        # Without an `auth` of its own, requests would send what ~/.netrc holds for the host.
        self.auth = lambda request: request
        self.headers["Accept-Encoding"] = "identity"

    def get_redirect_target(self, resp: requests.Response) -> None:
        """Leave redirects to `fetch`: requests reads their bodies without a limit."""


def fetch(url: str, hosts: Hosts, limits: Limits) -> bytes:
    """The file's bytes. Raises `InputError`, whose message quotes nothing that a server sent."""
    deadline = time.monotonic() + limits.fetch_seconds
    try:
        for _ in range(limits.redirects + 1):
            _check_address(url, hosts)
            timeout = _time_left(deadline)
            with _AnonymousSession() as http, http.get(url, stream=True, timeout=timeout) as reply:
                if not reply.is_redirect:
                    return _body(reply, deadline, limits)
                url = urljoin(url, reply.headers["Location"])
    except (TimeoutError, requests.Timeout, urllib3.exceptions.ReadTimeoutError) as error:
        raise UnavailableError(
            f"the download took longer than the limit of {limits.fetch_seconds:g} s"
        ) from error
    except ValueError as error:
        raise InputError("the address is malformed") from error
    except (OSError, urllib3.exceptions.HTTPError) as error:
        raise UnavailableError("the connection to GitHub failed") from error
    raise InputError(f"the download was redirected more than the limit of {limits.redirects} times")


def _check_address(url: str, hosts: Hosts) -> None:
    if urlsplit(url).path == "/login":
        raise InputError(_PRIVATE)
    if not hosts.allows(url):
        raise InputError("the address leads outside GitHub's attachment hosts")


def _body(reply: requests.Response, deadline: float, limits: Limits) -> bytes:
    status = reply.status_code
    if status in (401, 403, 404, 410):
        raise InputError(_PRIVATE)
    if status != 200:
        kind = UnavailableError if status == 429 or status >= 500 else InputError
        raise kind(f"GitHub answered with status {status}")
    too_large = InputError(f"the file is larger than the limit of {size(limits.file_bytes)}")
    if (reply.raw.length_remaining or 0) > limits.file_bytes:
        raise too_large
    data = bytearray()
    # read1 returns whatever has arrived, so a trickle cannot outlast the deadline. Nothing is
    # decoded here: `to_text` unpacks gzip, within its own limit.
    while chunk := reply.raw.read1(1 << 16, decode_content=False):
        data += chunk
        if len(data) > limits.file_bytes:
            raise too_large
        _time_left(deadline)
    return bytes(data)


def _time_left(deadline: float) -> float:
    left = deadline - time.monotonic()
    if left <= 0:
        raise TimeoutError
    return left
