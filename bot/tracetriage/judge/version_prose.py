"""Versions in a reporter's own sentences, which seldom name the project whose tracker it is."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice

from tracetriage.judge.projects import Project
from tracetriage.judge.version_values import HASH, NUMBER, OTHER_SOFTWARE, commit
from tracetriage.lazy import pattern

MAX_CANDIDATES = 200
CONTEXT_CHARS = 80
BLOCK_CHARS = 150

# A version that the reporter compares with, or that something demands, is not the one they run.
_COMPARED_BEFORE = pattern(
    r"(?:\b(?:(?<!n't )(?<!not )(?<!am )(?<!'m )(?<!longer )work(?:s|ed|ing)?|fine|ok|since|fixed"
    r"|(?<!\()(?<!built )(?<!build )from(?! source)|before|until|than|requires?|needs?|supports?"
    r"|not repro\w*|available|successfully|downgrad\w+|deprecated|removed"
    r"|(?:did|does|do) ?n.t (?:get|got|have|had|see|happen|occur|appear)(?: \w+){0,2}"
    r"|(?:compiled|built) (?:with|against|for|using))\b"
    r"(?: \w+){0,2}|[(\[]e\.g\.,?|需要|支持|要求)[ `]*$"
)
_COMPARED_AFTER = pattern(
    r"""(?x) (?:\ version)? [\ =v]* [\d.]*
    (?: :\ `python  # a form's own "TF 1.0: `python -c ...`"
      | (?: ,?\ (?!but|not|no\b|never|and|which|that)[a-z]+ ){0,4}
        \ (?: works | worked | (?:is|was|runs|ran)\ (?:fine|ok) | solve[sd] | fixe[sd] )\b )"""
)

# A search that starts at a literal is many times faster, so numbers are found by their first dot.
_FIRST_DOT = pattern(
    r"\.(?=\d)(?:(?<=(?<!\d\.)[\sv.r(\[-](\d)\.)|(?<=[\svr](\d\d)\.)|(?<=[ v](\d{4})\.))"
)
_NUMBER = pattern(NUMBER, re.VERBOSE)
_THREE_PARTS = pattern(r"\d\d?\.\d+\.\d+(?!\.\d)")
_TO = r"(?:in|on|with|at|to|using|used?|run|running|install|installed|installing|tried|after|am|is)"
_THE = r"(?:the\ )?(?:(?:latest|current|newest|new)\ )?"
# I am using version 2.1   made in v0.12.1   my branch is release-1.1   upgraded 0.7 to 0.8
_BEFORE_A_RELEASE = pattern(
    rf"""(?x)
    (?: (?: \b{_TO} | \bi\ have(?=\ the\ latest) ) \ {_THE} (?: version:?\ \(?v? | `?v\.?\ ? )
      | (?: \b{_TO} | branch:? | checkout | : ) \ {_THE} release[-\ ]v?
      | \b(?:upgrad|updat)(?:e|ed|ing)\ (?:from\ )?(?:v?\d[\w.]*\ )?to\ v?
      | \bgit\ (?:describe|checkout)\s+v? | \baffected:\  ) $"""
)
# I use 1.0.0-beta7
_BEFORE_THREE_PARTS = pattern(r"\bi(?: am|'m)? (?:use|using|run|running|on) $")
# on the 1.6.0 branch   using the latest 1.9 version
_BEFORE_A_NOUN = pattern(rf"(?x) \b(?:{_TO}|from)\ {_THE} (?:v\.?|r)? $")
_NOUN = pattern(r"[- ](?:branch|release|version|snapshot)\b")
# 0.7.6 breaks saving   Saving fails in 0.7.6   Cannot save [v1.0]
_BEFORE_IN_A_TITLE = pattern(
    rf"(?x) (?: ^(?:\[\w+\]|release)?\W*v? | \b{_TO}\ v?\ ? | [^\w\ ]\ ?v | \ [(\[] ) $"
)
_ANOTHERS_BEFORE = pattern(rf"\b(?:{OTHER_SOFTWARE})[\d.]*\b(?:\W+\w+){{0,4}}\W*v?$")
_ANOTHERS_AFTER = pattern(
    rf"[/\\%]|-\d{{4,}}-g| \(newest of|[-_.]?(?!branch|pre|snap)[a-z]"
    rf"|\)?(?: version| release)? (?:of |for )?(?:{OTHER_SOFTWARE})\b"
    r"|\)?(?: version| release)? of (?P<name>[\w.-]*\w)"
)
_BUILD = pattern(r"b(?<![^\s(\[`/]b)(?P<number>\d{4})\b(?![-.]\w)")

_COMMIT = pattern(HASH)
_COMMIT_WORD = r"commit|hash|revision|rev-parse|version|master|branch|repository|(?:NAMES)[` ]"
# as of commit 1a2b3c4   Git commit: 1a2b3c4   $ git rev-parse HEAD, and the hash below it
_BEFORE_A_COMMIT = r"""(?x)
    (?: (?: (?:^|\n)\W* | \( | :[ ]
           | \b(?:as\ of|at|on|from|using|with|latest|current|git|checkout|main|master|NAMES)\ )
        (?: commit (?:[\ -](?:hash|id))? | hash(?:\ commit)? | revision ) (?:\ \(.{0,20}\))?
      | rev-parse\ head | the\ commit\ hash | \b(?:version|master|branch|repository|NAMES) )
    [^\w>]{1,16} $"""
_BRANCH = pattern(r"(?:master|main|nightly|develop|dev|staging|snapshot)\b(?![/\\_-]|[.:]\w)")
# "master" is also a node of a cluster, and "nightly" a job, so it takes one of these beside it.
_BEFORE_A_BRANCH = r"""(?x) \b(?: (?:current|latest|newest|recent|today'?s)\ (?:git(?:hub)?\ )?
    | (?:on|using|use|(?:buil[dt]|compiled?|compiler|installed)\ (?:from|of))\ (?=master|nightly)
    | as\ of\ | (?:NAMES)-(?=master\ ) ) (?:master|nightly|develop|snapshot)\ ?$"""
_OF = pattern(r"(?: branch| version)? of (?!the |code|today)(\S+)")
_NOT_A_BRANCH = pattern(r" (?:node|process|server|host|machine|pod|port|addr)")

_BEFORE_VERSION = pattern(r" ver(?:sion)?\b")
_NUMERONYM = pattern(r"\b[a-z]{1,2}\d[a-z](?= v?\d)")
_LAST_WORD = pattern(r"(?<![\w.-])[a-z][a-z\d]{1,4}$")
_OTHER = pattern(rf"{OTHER_SOFTWARE}|the|this|that|an?|my|no|old|new|last|any|one|its?|to|of|in|on")
_VERSION_LIKE = (
    r"(?<![\w/\\.-])(?:(?:NAMES)\b[^\n/\\:,\d]{0,25}\d+\.\d+\b(?![/\\]| ?[gm]i?b)"
    r"|(?:NAMES) version\W{1,4}(?:v|release )?\d"
    r"|v\d+\.\d+\b(?![/\\])|(?:master|nightly)(?![\w/\\-])|commit\W{1,4}[0-9a-f]{7})"
)


def without_logs(text: str) -> str:
    """Each code block cut to its start, unless it holds a git command."""
    parts = text.split("```")
    parts[1:-1:2] = (block if "git " in block else block[:BLOCK_CHARS] for block in parts[1:-1:2])
    return "\n```\n".join(parts)


def is_compared(before: str, after: str) -> bool:
    """Whether the words around a version, or around its name, set it against the failing one."""
    return bool(_COMPARED_BEFORE.search(before) or _COMPARED_AFTER.match(after))


def abbreviates(alias: str, project: Project) -> bool:
    """Whether `mx` or `o3d` is the project's name with letters left out."""
    return any(re.match(".*".join(alias), name) for name in project.code)


def other_names(text: str, project: Project) -> tuple[str, ...]:
    """What this report calls the project, beyond its known names: `dl4j`, `turi create`."""
    letters = re.sub(r"[\W_]", "", project.package)
    names = [each[0] for each in _first(re.compile("[ _-]?".join(letters)), text)]
    if not letters.isalpha():
        names += (each[0] for each in _first(_NUMERONYM, text) if abbreviates(each[0], project))
    if not project.numbered:  # or `llama` would find the version of a model
        names += (name for name in project.code if len(name) > 4 and name[0] == letters[0])
    for found in _first(_BEFORE_VERSION, text):
        word = _LAST_WORD.search(text, max(0, found.start() - 5), found.start())
        if word and abbreviates(word[0], project) and not _OTHER.fullmatch(word[0]):
            names.append(word[0])
    return tuple(name for name in dict.fromkeys(names) if name not in project.names)


def unnamed_version(text: str, project: Project) -> str | None:
    """A release, or else a commit, or else a branch. The title is the last line of `text`."""
    for search in (_releases, _commits, _branches):
        if version := next(search(text, project), None):
            return version
    return None


def may_state_version(text: str, project: Project) -> bool:
    """Whether anything looks like the project's version, even if it could not be read as one."""
    return bool(re.search(_naming(_VERSION_LIKE, project), without_logs(text)))


def _releases(text: str, project: Project) -> Iterator[str]:
    if project.numbered:
        builds = _first(_BUILD, text)
        yield from (each["number"] for each in builds if not is_compared(*_around(each)))
        return
    title = text.rfind("\n") + 1
    for dot in chain(_first(_FIRST_DOT, text, title), _first(_FIRST_DOT, text)):
        found = _NUMBER.match(text, dot.start(dot.lastindex or 0))
        assert found
        before, after = _around(found)
        is_whole = bool(_THREE_PARTS.match(found[0]))
        is_titled = found.start() >= title and (is_whole or before.endswith("v"))
        if (
            _BEFORE_A_RELEASE.search(before)
            or (_NOUN.match(after) and _BEFORE_A_NOUN.search(before))
            or (is_whole and _BEFORE_THREE_PARTS.search(before))
            or (is_titled and _BEFORE_IN_A_TITLE.search(before))
        ) and not _is_anothers(before, after, project):
            yield found["number"]


def _is_anothers(before: str, after: str, project: Project) -> bool:
    if is_compared(before.rstrip("v. "), after):
        return True
    if named := _ANOTHERS_AFTER.match(after):
        return (named["name"] or named[0].split(" ")[-1]) not in project.names
    other = _ANOTHERS_BEFORE.search(before)
    return bool(other and not other[0].startswith(project.names))


def _commits(text: str, project: Project) -> Iterator[str]:
    for word in _first(re.compile(_naming(_COMMIT_WORD, project)), text):
        found = _COMMIT.search(text, word.end(), word.end() + CONTEXT_CHARS)
        if not found:
            continue
        before = text[max(0, found.start() - CONTEXT_CHARS) : found.start()]
        if re.search(_naming(_BEFORE_A_COMMIT, project), before) and "bad commit" not in before:
            yield commit(found)


def _branches(text: str, project: Project) -> Iterator[str]:
    for found in _first(_BRANCH, text):
        before, after = _around(found)
        if before[-1:].isalnum() or before[-1:] in ("/", "_") or _NOT_A_BRANCH.match(after):
            continue
        words = before + found[0] + after[:1].strip(".,:\r)")
        is_named = after.lstrip("`'").startswith((" branch", " version"))
        if is_named or re.search(_naming(_BEFORE_A_BRANCH, project), words):
            of = _OF.match(after)
            if not is_compared(before, after) and (not of or of[1].startswith(project.names)):
                yield found[0]


def _first(search: re.Pattern[str], text: str, start: int = 0) -> Iterator[re.Match[str]]:
    return islice(search.finditer(text, start), MAX_CANDIDATES)


def _around(found: re.Match[str]) -> tuple[str, str]:
    """The words before it on its line, and those after it."""
    text, (start, end) = found.string, found.span()
    before = text[max(0, start - CONTEXT_CHARS) : start].rpartition("\n")[2]
    return before.replace("  ", " "), text[end : end + CONTEXT_CHARS]


@lru_cache(maxsize=1024)
def _naming(template: str, project: Project) -> str:
    return template.replace("NAMES", "|".join(map(re.escape, project.names)))
