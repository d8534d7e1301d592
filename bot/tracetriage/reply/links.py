"""A past issue as an answer: why it matches, how it ended, and whether the reporter has the fix."""

import re
from typing import Literal
from urllib.parse import quote, urlsplit

from tracetriage.lazy import pattern
from tracetriage.model.issue import Ending, Repository
from tracetriage.model.link import Link
from tracetriage.reply import inert
from tracetriage.reply.words import Words

# v2.3.1    release/2.3.1rc1    2.1.0+cu118    b4521
_VERSION = pattern(r"\d{1,9}(?:\.\d{1,9}){0,4}(?:[.-]?(?:a|b|rc|dev|post|alpha|beta)\.?\d{0,14})*")
# What an issue form puts before every title:  [Bug]:    【问题】    Eval bug:
_FORM_TAG = pattern(
    r"""\A(?: \W{0,2} [\[【] \ ? (?: bug(?:\ report)? | usage | installation | misc | question
                                   | 问题 ) \ ? [\]】]
           | (?: [\w.]{1,10}\ )? bug: ) [:：\ ]*""",
    re.IGNORECASE | re.VERBOSE,
)
TITLE_CHARS = 80


def link_line(link: Link, words: Words, home: Repository | None, version: str | None) -> str:
    """One item of the list. `version` is the reporter's version of the `home` repository."""
    is_ours = home is None or link.repository.id == home.id
    # A fix for what merely reads alike is no reason to upgrade, and no sign of a regression.
    is_comparable = is_ours and link.reason != "similar_text"
    return words.link.format(
        link=issue_link(link, home),
        reason=words.reasons[link.reason],
        ending=_ending(link, words, version if is_comparable else None),
    )


def issue_link(link: Link, home: Repository | None) -> str:
    """The issue's number and title, linked."""
    place = "" if home is None or link.repository.id == home.id else link.repository.full_name
    title = inert.prose(_FORM_TAG.sub("", link.title).rstrip(" .。"), TITLE_CHARS)
    text = f"{inert.prose(place)}#{link.number} {title}".rstrip()
    return f"[{text}]({quiet_url(link.repository, f'issues/{link.number}')})"


def quiet_url(repository: Repository, path: str) -> str:
    """An address that leaves no "mentioned this issue" on its target."""
    address = urlsplit(repository.html_url)
    # Other hosts have no redirecting name, but a reference needs the host, so we leave it out.
    host = "https://redirect.github.com" if address.netloc == "github.com" else ""
    return host + quote(f"/{address.path.strip('/')}/{path}", safe="/#")


def fix_status(release: str, version: str) -> Literal["upgrade", "regression"] | None:
    """What a fix first released in `release` means to someone on `version`, if we can tell."""
    from packaging.version import InvalidVersion, Version  # 15 ms, and seldom needed

    found = _VERSION.findall(release.partition("+")[0]), _VERSION.match(version.lstrip("vb"))
    if not (found[0] and found[1]):
        return None
    try:
        fixed, running = Version(found[0][-1]), Version(found[1][0])
    except InvalidVersion:
        return None
    if (len(fixed.release) == 1) != (len(running.release) == 1) or not any(running.release):
        return None  # a build number against a version, or a source build's 0.0.0
    # "2.3" may be any 2.3.x, and a nightly build of 2.3.1 may be from either side of the fix.
    is_vague = len(running.release) < len(fixed.release) or running.is_prerelease
    if is_vague and fixed.release[: len(running.release)] == running.release and fixed != running:
        return None
    if running.is_devrelease and running.release[:2] == fixed.release[:2]:
        return None
    return "upgrade" if running < fixed else "regression"


def _ending(link: Link, words: Words, version: str | None) -> str:
    ending = link.ending or Ending("closed")
    if link.state != "closed":
        return words.endings["open"] if link.state == "open" else ""
    if ending.kind == "fixed":
        return _fix(link.repository, ending, words, version)
    if ending.kind == "answered" and ending.comment_id:
        path = f"issues/{link.number}#issuecomment-{ending.comment_id}"
        return words.endings["answered"].format(url=quiet_url(link.repository, path))
    if ending.kind == "answered":
        return words.endings["answered_there"]
    if ending.kind == "duplicate" and ending.duplicate_of:
        url = quiet_url(link.repository, f"issues/{ending.duplicate_of}")
        return words.endings["duplicate"].format(original=f"[#{ending.duplicate_of}]({url})")
    return words.endings[ending.kind if ending.kind in ("not_planned", "stale") else "closed"]


def _fix(repository: Repository, ending: Ending, words: Words, version: str | None) -> str:
    fix = ""
    if ending.pull_request:
        fix = f"[#{ending.pull_request}]({quiet_url(repository, f'pull/{ending.pull_request}')})"
    elif ending.commit:
        fix = (
            f"[{inert.code(ending.commit[:7])}]({quiet_url(repository, f'commit/{ending.commit}')})"
        )
    by = words.endings["by"].format(fix=fix) if fix else ""
    if not ending.release:
        return words.endings["fixed"].format(by=by)
    status = fix_status(ending.release, version) if version else None
    return words.endings[status or "released"].format(
        by=by, release=_version_text(ending.release), version=_version_text(version or "")
    )


def _version_text(version: str) -> str:
    is_plain = re.fullmatch(r"v?\d{1,4}(\.\d{1,4}){1,3}", version)
    return version.removeprefix("v") if is_plain else inert.code(version, 40)
