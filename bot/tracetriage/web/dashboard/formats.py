"""What templates use to write addresses, numbers and times."""

from datetime import datetime
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from flask import Flask, g, request, url_for
from jinja2 import StrictUndefined

from tracetriage.diagnose import Signature, templates
from tracetriage.model.failure import Failure
from tracetriage.model.issue import Repository
from tracetriage.reply.labels import POSSIBLE_BUG
from tracetriage.store.columns import now
from tracetriage.web.dashboard.current import profile, repository, services
from tracetriage.web.dashboard.markdown import plain_title, render_markdown, render_title

_UNITS = (("y", 365 * 86_400), ("d", 86_400), ("h", 3600), ("min", 60), ("s", 1))


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.globals.update(to=to, here=here, signature_title=signature_title)
    app.jinja_env.globals["needs_set_up"] = lambda: not services().config.has_credentials
    app.jinja_env.filters.update(
        count="{:,}".format,
        percent=percent,
        duration=duration,
        ago=ago,
        day=day,
        short_type=short_type,
        markdown=render_markdown,
        code_spans=render_title,
    )


def to(endpoint: str, of: Repository | None = None, **values: Any) -> str:
    """The address of a page of a repository, by default the one that is being shown."""
    owner, _, name = (of or repository()).full_name.partition("/")
    return url_for(endpoint, owner=owner, name=name, **values)


def here(**changes: object) -> str:
    """This page with some of its query changed. None removes a key, and paging starts again."""
    query = {**request.args.to_dict(), "page": None, **changes}
    return "?" + urlencode({key: value for key, value in query.items() if value})


def signature_title(id: str) -> str:
    """As plain text. A signature that no longer exists has only its id."""
    if id == POSSIBLE_BUG:
        return "Possibly a bug in this project"
    signature = profile().context.library.get(id) if "repository" in g else None
    return title_of(signature) if signature else id


def title_of(signature: Signature) -> str:
    """As plain text, with … for whatever it would quote from a report."""
    return _plain(signature.title)


def short_type(type: str) -> str:
    """For a list. A name like `cv2.error` or `std::bad_alloc` says little without its namespace."""
    short = Failure(type, "").short_type
    return short if short[:1].isupper() else type


def percent(part: float, whole: float = 1) -> str:
    return f"{part / whole:.0%}" if whole else "–"


def duration(seconds: float) -> str:
    """In the largest unit of which there are two."""
    unit, size = next((each for each in _UNITS if seconds >= 2 * each[1]), _UNITS[-1])
    return f"{seconds / size:.0f} {unit}"


def ago(time: datetime) -> str:
    """How long ago or ahead, or the date if that is over a month."""
    seconds = (now() - time).total_seconds()
    if abs(seconds) > 30 * 86_400:
        return day(time)
    return f"{duration(seconds)} ago" if seconds >= 0 else f"in {duration(-seconds)}"


def day(time: datetime, year: bool = True) -> str:
    return f"{time.day} {time:%b} {time.year}" if year else f"{time.day} {time:%b}"


@lru_cache(maxsize=4096)
def _plain(title: str) -> str:
    return plain_title(templates.render(title, {}))
