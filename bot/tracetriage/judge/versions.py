"""The versions that a report states: in forms, environment dumps, package lists, logs and prose."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import islice

from tracetriage.judge.lowered import Lowered
from tracetriage.judge.machine import MACHINE_WORDS
from tracetriage.judge.projects import FRAMEWORKS, Project, by_package
from tracetriage.lazy import pattern

MAX_MENTIONS = 60


class _Strength(IntEnum):
    BRANCH = 0
    PROSE = 1
    PATH = 2
    LISTED = 3
    LABELLED = 4


# 2.1.0+cu121   0.6.3.post1   1.0.0-rc4   2.5.0-dev20210101
_NUMBER = r"""
    (?P<number> \d{1,4} (?:\.\d+){1,3}
      (?: [-.]? (?:rc|a|b|dev|post|alpha|beta) \.? \d* (?![a-z]) )* )
"""
_ANY_NUMBER = pattern(rf"(?<![\d.]) {_NUMBER}", re.VERBOSE)
# What follows a name in:   TensorFlow version (use command below): 2.4    ### Paddle 版本\n\n2.6
_LABEL = pattern(
    r"""
    [`*_)\ .]{0,4} (?:/cudnn\ )?
    (?: (?:version|版本号?) (?![a-z]) [*_`]* (?:\ you\ [a-z\ ]{1,30}(?=:))?
      | (?=[:：]|=>) | (?=\(e\.g) )
    (?: \ * (?: \([^()\n]{0,80}\) | \[[^\]\n]{0,40}\] | （[^）\n]{0,40}） ) (?=[\ *]*[:：]) )?
    (?P<separator> [*\ \t|]* (?: [:：为是] | =>? | is\ )? [*\ \t]* )
    (?P<gap> \s* (?:```\w*\s+)? )
    (?P<value> [^\n]{0,80} )
    """,
    re.VERBOSE,
)
# What follows a name in:   torch==2.1.0   torch      2.1.0   torch-2.1.0-cp310   torch v2.1
_BARE = pattern(
    rf"[`*]* (?P<joint> \ *==?\ * | -(?=\d) | \ +\( | [\ \t]* ) v? {_NUMBER}", re.VERBOSE
)
# v2.0.0-rc2-26-g64c3d382ca names the last tag before the build, and the version follows it.
_GIT_DESCRIBE = pattern(r"v?\d[\w.-]{0,30}-\d+-g[0-9a-f]{6,}")
_EXAMPLE = pattern(r"[(\[]e\.?g\b[^)\]]*[)\]]")
_UNRELEASED = pattern(r"\W*(?:latest |current |tf-)?(master|main|nightly|develop)\b")
# What follows a name in:   built vLLM from the main branch    PyTorch master
_BRANCH = pattern(
    r"[`*]* (?:(?:from|on|at) )?(?:the )?(?:latest |current )?"
    r"(master|nightly|(?:main|develop)(?= branch))\b"
)
# What may stand before the number in a field's value; anything else is another subject.
_LEAD_IN = pattern(
    r"(?:[\W_]|\b(?:[bv]|tf|unknown|version|gpu|cpu|nightly|release|tag|latest|both|on|tested|tried"
    r"|with|using|is|build|cuda_|stable|pip)(?![a-z]))*"
)
# A version that the reporter compares with, or that something demands, is not the one they run.
_NOT_THEIRS = pattern(
    r"(?:\b(?:work(?:s|ed|ing)?|fine|ok|from|since|before|until|than|requires?|needs?|supports?"
    r"|downgrad\w+|(?:compiled|built) (?:with|against|for|using)|deprecated|removed)\b"
    r"(?: \w+){0,2}|需要|支持|要求)[ `]*$"
)
# A form that asks for "Version" means the version of the project that it belongs to.
_OWN_FIELD = pattern(r"\n[-*# ]*(?=version|版本)")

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
    ["driver"],
    *(each.names for each in _USUAL_PROJECTS),
    *(map(_lead, each.banners) for each in _USUAL_PROJECTS),
)


@lru_cache(maxsize=1024)
def _mention(name: str) -> re.Pattern[str]:
    """The name as a word of its own, before something that could start a version.

    Paths and dotted names hold most of the mentions, and none of the versions.
    """
    return re.compile(
        rf"""{re.escape(name)}
        (?! [/\\a-z] | [._-](?!_*version)[a-z_] | \d\.\d+[/\\] )
        (?= [`*_)\ \t.]*+ (?: [:：=(版] | -?v?\d | version | master | nightly | main | develop
                           | from | on\  | at\  | the\  | latest | current ) )
        (?<! [a-z0-9] .{{{len(name)}}} ) (?<! [a-z0-9][-_.] .{{{len(name)}}} )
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
        """A number without its local part, or a branch such as `master`."""
        if package not in self._read:
            self._read[package] = self._best(package)
        return self._read[package]

    def _best(self, package: str) -> str | None:
        if package == "driver":
            found = self.lowered.holds("driver") and _DRIVER.search(self.text)
            return found[1] if found else None
        own = self._own if self._own and self._own.package == package else None
        project = own or _PLATFORM.get(package) or by_package(package)
        best: tuple[_Strength, int, str] | None = None
        for strength, position, version in self._statements(project, is_own=bool(own)):
            if best is None or (strength, -position) > best[:2]:
                best = (strength, -position, version)
        return best[2] if best else None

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
        for name in filter(self.lowered.holds, project.names):
            for found in islice(_mention(name).finditer(self.text), MAX_MENTIONS):
                if statement := self._after(found.start(), found.end(), project):
                    yield statement[0], found.start(), statement[1]
                    if statement[0] == _Strength.LABELLED:
                        break
        if is_own:
            for found in islice(_OWN_FIELD.finditer(self.text), MAX_MENTIONS):
                if version := self._labelled(found.end(), project):
                    yield _Strength.PATH, found.start(), version

    def _after(self, start: int, end: int, project: Project) -> tuple[_Strength, str] | None:
        before = self.text[max(0, start - 40) : start].rpartition("\n")[2]
        if _NOT_THEIRS.search(before):
            return None
        if version := self._labelled(end, project):
            in_sentence = len(re.findall(r"[a-z]+", before)) > 3
            return _Strength.PROSE if in_sentence else _Strength.LABELLED, version
        found = _BARE.match(self.text, end)
        if not found:
            branch = _BRANCH.match(self.text, end)
            return (_Strength.BRANCH, branch[1]) if branch else None
        if found["joint"] == "-":
            return _Strength.PATH, found["number"]
        listed = re.fullmatch(r"\W*(?:(?:pip3?|conda)\] )?", before)
        return _Strength.LISTED if listed else _Strength.PROSE, found["number"]

    def _labelled(self, position: int, project: Project) -> str | None:
        field = _LABEL.match(self.text, position)
        if not field:
            return None
        value = _EXAMPLE.sub(" ", field["value"])
        for name in sorted(project.names, key=len, reverse=True):
            value = value.replace(name, " ")
        if branch := _UNRELEASED.match(value):
            number = _ANY_NUMBER.match(value[branch.end() :].lstrip(" (=v-,:"))
            return number["number"] if number else branch[1]
        for candidate in (_GIT_DESCRIBE.sub(" ", value), value):
            number = _ANY_NUMBER.search(candidate)
            if number and _LEAD_IN.fullmatch(candidate, 0, number.start()):
                return number["number"]
        return None
