"""The versions that a report states: in forms, environment dumps, package lists, logs and prose."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache
from itertools import islice

from tracetriage.judge.lowered import Lowered
from tracetriage.judge.machine import MACHINE_WORDS
from tracetriage.judge.projects import FRAMEWORKS, Project, by_package
from tracetriage.judge.version_prose import (
    abbreviates,
    is_compared,
    other_names,
    unnamed_version,
    without_logs,
)
from tracetriage.judge.version_values import (
    ANY_NUMBER,
    GIT_DESCRIBE,
    NUMBER,
    buried_version,
    is_release,
    leading_version,
)
from tracetriage.lazy import pattern

MAX_MENTIONS = 60


class _Strength(IntEnum):
    BRANCH = 0
    BURIED = 1
    PROSE = 2
    PATH = 3
    LISTED = 4
    LABELLED = 5


# What follows a name in:   TensorFlow version (use command below): 2.4    ### Paddle 版本\n\n2.6
_LABEL = pattern(
    r"""
    [`*_)\ .,"'-]{0,4} (?: /cudnn\  | (?:library|package|latest)\ (?=version) )?
    (?: (?P<word>versions?|ver|版本号?) (?![a-z]) [*_`]*
        (?: \ you\ [a-z\ ]{1,30}(?=:) | (?:\ and\ other\ \w+)? \ info(?:rmation)?\b )?
      | (?=[:：]|=>) | (?=\(e\.g) )
    (?P<hint> :?\ * (?: \([^()\n]{0,120}\) | \[[^\]\n]{0,40}\] | （[^）\n]{0,40}） )
      (?=[\ *]*[:：]) )?
    (?P<separator> [*\ \t|]* (?: [:：为是] | =>? | is\ )? [*\ \t]* )
    (?P<gap> \s* (?:```\w*\s+)? )
    (?P<value> [^\n]{0,80} )
    """,
    re.VERBOSE,
)
# What follows a name in:   torch==2.1.0   torch      2.1.0   torch-2.1.0-cp310   torch v2.1
_BARE = pattern(
    rf"""[`*]* (?P<joint> \ *==?\ * | -(?=\d) | [@—] | \ ?-\  | \ (?:alpha|beta)\  | [\ \t]* )
    [('"]? (?:v\.?\ ?|r)? {NUMBER}""",
    re.VERBOSE,
)
# What follows a name in:   the version of torch used was 2.1
_IS = pattern(rf"[`*]* (?:\ (?:used|installed))? \ (?:is|was)\ v? {NUMBER}", re.VERBOSE)
_NEXT_FIELD = pattern(r"[-#*]|.*version")
_EXAMPLE = pattern(r"[(\[]e\.?g\b[^)\]]*[)\]]")
# What follows a name in:   built vLLM from the main branch    PyTorch master
_BRANCH = pattern(
    r"[`*]* (?:(?:from|on|at) )?(?:the )?(?:latest |current )?"
    r"(master|nightly|(?:main|develop)(?= branch))\b"
)
# A form that asks for "Version" means the version of the project that it belongs to.
_OWN_FIELD = pattern(r"\n[-*# (']*(?:(?:name and|lib|library|affected) )?(?=version|版本)")
# Unless it stands under another's heading:   ----Python Info----   Client:   - CUDA:
_ANOTHERS = pattern(
    r"\b(?:python|pip|docker|client|server|engine|cuda)\b.*[-:]\s*$|client:|server:|available:"
    # GitHub's stock form asks for the system or the browser, and then for its version.
    r"|^\W*(?:os\W+(?:ubuntu|ios|android)\W*$|browser)"
    # Apple's crash reports give the version of the app.
    r"|^identifier:"
)
# Under "OS: macOS" some forms want the project's version, but 10.14 or 18.04 is the system's.
_SYSTEM_LINE = pattern(r"\W*os\b")
_SYSTEM_RELEASE = pattern(r"[12]\d\b")
# VERSION="18.04.3 LTS"   version : #51~18.04.1-Ubuntu SMP
_OS_RELEASE = pattern(r"version\W{1,12}\d[\d.~]*[- ](?:lts|ubuntu smp)")
# The same project by another name:   mxnet-cu101mkl   tfjs-core   ray[tune]   rustc.exe
_FLAVOUR = r"(?: [-_+] (?:gpu|cpu|cu\d+(?:mkl)?|mkl|core|node) | \[\w+\] | \.exe | 2(?=\ ) ){0,2}"
# >>> tf.__version__ and on the next line '2.4.1'
_PRINTED = pattern(
    rf"(?<!\w) (?P<alias>\w{{2,20}}) \.__version__ \)? \s+ (?:out\[\d+\]:\s+)? '? {NUMBER}",
    re.VERBOSE,
)

_PLATFORM = {
    "python": Project("python", ("python",), (), None, (r"python(\d\.\d\d?)[/\\]",)),
    "cuda": Project(
        "cuda",
        ("cuda",),
        (),
        None,
        (
            r"cuda used to build pytorch *: (\d+\.\d+)",
            r"runtime api version: (\d+\.\d+)",
            r"cuda compilation tools, release (\d+\.\d+)",
        ),
    ),
}
_DRIVER = pattern(r"driver[ _]version\W{1,20}(\d{3}\.\d+(?:\.\d+)?)")
_compiled = lru_cache(maxsize=1024)(re.compile)


@lru_cache(maxsize=1024)
def _lead(banner: str) -> str:
    """The letters that every match of a banner starts with."""
    return re.split(r"[^a-z -]| [*+?]", banner)[0]


_USUAL_PROJECTS = [*map(by_package, FRAMEWORKS), *_PLATFORM.values()]
_USUAL = MACHINE_WORDS.union(
    ["driver", "__version__"],
    *(each.names for each in _USUAL_PROJECTS),
    *(map(_lead, each.banners) for each in _USUAL_PROJECTS),
)


@lru_cache(maxsize=1024)
def _mention(name: str, flavour: str) -> re.Pattern[str]:
    """The name as a word of its own, before something that could start a version.

    Paths and dotted names hold most of the mentions, and none of the versions.
    """
    bounded = rf"(?<! [a-z0-9] .{{{len(name)}}} ) (?<! [a-z0-9][-_.] .{{{len(name)}}} )"
    return re.compile(
        rf"""{re.escape(name)} {flavour and bounded + flavour}
        (?! [/\\a-z] | [._-](?!_*version)[a-z_] | \d\.\d+[/\\] | :: )
        (?= [`*_)\ \t.,"']*+ (?: [:：=(版@—] | -?[vr]?\.?\ ?\d | -?ver | master | nightly | main
            | develop | from | on\  | at\  | the\  | latest | current | alpha | beta | library
            | package | is\  | was\  | used | installed ) )
        {"" if flavour else bounded}
        """,
        re.VERBOSE,
    )


class Versions:
    """Reads a package's version from one report when it is first asked for."""

    def __init__(self, text: str, own: Project | None = None) -> None:
        self.lowered = Lowered(text, _USUAL)
        self.text = self.lowered.text
        self._own = own
        self._read: dict[str, str | None] = {}

    def of(self, package: str) -> str | None:
        """A number without its local part, a branch such as `master`, or `commit 1a2b3c4`."""
        if package not in self._read:
            self._read[package] = self._best(package)
        return self._read[package]

    def _best(self, package: str) -> str | None:
        if package == "driver":
            found = self.lowered.holds("driver") and _DRIVER.search(self.text)
            return found[1] if found else None
        own = self._own if self._own and self._own.package == package else None
        project = own or _PLATFORM.get(package) or by_package(package)
        best = _strongest(self._statements(project, is_own=bool(own)))
        if own and (best is None or best[0] < _Strength.PROSE):
            return self._second_look(own, best)
        return best[1] if best else None

    def _second_look(self, own: Project, best: tuple[_Strength, str] | None) -> str | None:
        """Slower and less sure, so only for the tracker's own project, and for want of better."""
        prose = without_logs(self.text)
        renamed = replace(own, names=other_names(prose, own))
        found = [best, _strongest(self._named(renamed, is_own=True))]
        versions = [each[1] for each in sorted(filter(None, found), key=lambda each: -each[0])]
        versions += filter(None, [unnamed_version(prose, own)])
        return next(filter(is_release, versions), versions[0] if versions else None)

    def _statements(
        self, project: Project, *, is_own: bool
    ) -> Iterator[tuple[_Strength, int, str]]:
        for banner in project.banners:
            if self.lowered.holds(_lead(banner)) and (found := _compiled(banner).search(self.text)):
                # nvidia-smi's "CUDA Version" is only the newest that the driver allows.
                exact = project.package == "cuda"
                yield (
                    (_Strength.LABELLED, 0, found[1]) if exact else (_Strength.LISTED, 0, found[1])
                )
        yield from self._named(project, is_own=is_own)
        if is_own:
            yield from self._own_statements(project)

    def _named(self, project: Project, *, is_own: bool) -> Iterator[tuple[_Strength, int, str]]:
        for name in filter(self.lowered.holds, project.names):
            mention = _mention(name, _FLAVOUR if is_own else "")
            for found in islice(mention.finditer(self.text), MAX_MENTIONS):
                if statement := self._after(found.start(), found.end(), project):
                    yield statement[0], found.start(), statement[1]
                    if statement[0] == _Strength.LABELLED:
                        break
                elif is_own and (version := self._buried(found.start(), found.end(), project)):
                    yield _weighed(_Strength.BURIED, version), found.start(), version

    def _own_statements(self, project: Project) -> Iterator[tuple[_Strength, int, str]]:
        """Those that count only in the project's own tracker, since they do not name it."""
        found = _PRINTED.search(self.text) if self.lowered.holds("__version__") else None
        if found and abbreviates(found["alias"], project):
            yield _Strength.LISTED, found.start(), found["number"]
        for found in islice(_OWN_FIELD.finditer(self.text), MAX_MENTIONS):
            above = self.text[max(0, found.start() - 80) : found.start()].rpartition("\n")[2]
            if _ANOTHERS.search(above) and not any(name in above for name in project.names):
                continue
            if _OS_RELEASE.match(self.text, found.end()):
                continue
            if version := self._labelled(found.end(), project):
                if not (_SYSTEM_LINE.match(above) and _SYSTEM_RELEASE.match(version)):
                    yield _weighed(_Strength.PATH, version), found.start(), version
            elif version := self._buried(found.start() + 1, found.end(), project):
                yield _weighed(_Strength.BURIED, version), found.start(), version

    def _before(self, start: int) -> str:
        return self.text[max(0, start - 40) : start].rpartition("\n")[2]

    def _after(self, start: int, end: int, project: Project) -> tuple[_Strength, str] | None:
        before = self._before(start)
        if is_compared(before, self.text[end : end + 80]):
            return None
        if version := self._labelled(end, project):
            in_sentence = len(re.findall(r"[a-z]+", before)) > 3
            return _weighed(
                _Strength.PROSE if in_sentence else _Strength.LABELLED, version
            ), version
        found = _BARE.match(self.text, end)
        if not found and "version of" in before and (said := _IS.match(self.text, end)):
            return _Strength.PROSE, said["number"]
        if not found:
            branch = _BRANCH.match(self.text, end)
            return (_Strength.BRANCH, branch[1]) if branch else None
        if GIT_DESCRIBE.match(self.text, found.start("number")):
            version = leading_version(self.text[found.start("number") :][:80].partition("\n")[0])
            return (_weighed(_Strength.PROSE, version), version) if version else None
        if found["joint"] == "-":
            return _Strength.PATH, found["number"]
        listed = re.fullmatch(r"\W*(?:(?:pip3?|conda)\] )?", before)
        return _Strength.LISTED if listed else _Strength.PROSE, found["number"]

    def _labelled(self, position: int, project: Project) -> str | None:
        field = _LABEL.match(self.text, position)
        if not field:
            return None
        # Some write the answer over the form's hint: "Version (1.13.1):".
        hint = (field["hint"] or "").strip(": ()[]v")
        version = leading_version(_answer(field, project))
        return version or (hint if ANY_NUMBER.fullmatch(hint) or hint == "master" else None)

    def _buried(self, start: int, end: int, project: Project) -> str | None:
        """The version somewhere in a wordy answer to a form's question."""
        field = _LABEL.match(self.text, end)
        if not (field and field["word"]) or len(self._before(start).split()) > 2:
            return None
        is_asked = bool(field["separator"].strip("* \t|"))
        if "\n" in field["gap"]:
            if _NEXT_FIELD.match(field["value"]) or (is_asked and ":" in field["value"]):
                return None
        elif not is_asked:
            return None
        return buried_version(_answer(field, project), numbered=project.numbered)


def _answer(field: re.Match[str], project: Project) -> str:
    """A field's value without the form's example and the project's name."""
    value = _EXAMPLE.sub(" ", field["value"])
    for name in sorted(project.names, key=len, reverse=True):
        value = value.replace(name, " ")
    return f"{value} nightly" if "-nightly" in field["value"] else value


def _strongest(statements: Iterable[tuple[_Strength, int, str]]) -> tuple[_Strength, str] | None:
    """The first of the most trusted."""
    best = max(statements, key=lambda each: (each[0], -each[1]), default=None)
    return (best[0], best[2]) if best else None


def _weighed(strength: _Strength, version: str) -> _Strength:
    """A commit cannot be compared with a release, so any number is worth more."""
    return _Strength.BRANCH if version.startswith("commit") else strength
