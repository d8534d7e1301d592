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
    UNNAMED = 1
    PROSE = 2
    PATH = 3
    LISTED = 4
    LABELLED = 5


# 2.1.0+cu121   0.6.3.post1   1.0.0-rc4   2.5.0-dev20210101
_NUMBER = r"""
    (?P<number> \d{1,4} (?:\.\d+){1,3}
      (?: [-.]? (?:rc|a|b|dev|post|alpha|beta) \.? \d* (?![a-z]) )* )
"""
_ANY_NUMBER = pattern(rf"(?<![\d.]) {_NUMBER}", re.VERBOSE)
# What follows a name in:   TensorFlow version (use command below): 2.4    ### Paddle 版本\n\n2.6
_LABEL = pattern(
    r"""
    [`*_)\ .,"'-]{0,4} (?: /cudnn\  | (?:library|package|latest)\ (?=version) )?
    (?: (?:versions?|版本号?) (?![a-z]) [*_`]* (?:\ you\ [a-z\ ]{1,30}(?=:))?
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
    rf"""[`*]* (?P<joint> \ *==?\ * | -(?=\d) | [@—] | \ (?:alpha|beta)\  | [\ \t]* )
    [('"]? (?:v\ ?)? {_NUMBER}""",
    re.VERBOSE,
)
# What follows a name in:   the version of torch used was 2.1
_IS = pattern(rf"[`*]* (?:\ (?:used|installed))? \ (?:is|was)\ v? {_NUMBER}", re.VERBOSE)
# v2.0.0-rc2-26-g64c3d382ca names the last tag before the build, and the version follows it.
_GIT_DESCRIBE = pattern(r"v?\d[\w.-]{0,30}-(?P<since>\d+)-g(?P<hash>[0-9a-f]{6,})")
_HASH = r"\W{0,4}(?:commit\W{1,3})?(?=[a-f]*\d)(?=\d*[a-f])(?P<hash>[0-9a-f]{7,40})\b(?!\.\d)"
_COMMIT = pattern(_HASH)
_EXAMPLE = pattern(r"[(\[]e\.?g\b[^)\]]*[)\]]")
_UNRELEASED = pattern(r"\W*(?:latest |current |tf-)?(?:git )?(master|main|nightly|develop)\b")
# What follows a name in:   built vLLM from the main branch    PyTorch master
_BRANCH = pattern(
    r"[`*]* (?:(?:from|on|at) )?(?:the )?(?:latest |current )?"
    r"(master|nightly|(?:main|develop)(?= branch))\b"
)
# What may stand before the number in a field's value; anything else is another subject.
_LEAD_IN = pattern(
    r"(?:[\W_]|\b(?:[bv]|tf|unknown|version|gpu|cpu|nightly|release|tag|latest|both|on|tested|tried"
    r"|with|using|is|build|cuda_|stable|pip|alpha|beta|git)(?![a-z]))*"
)
# A version that the reporter compares with, or that something demands, is not the one they run.
_NOT_THEIRS = pattern(
    r"(?:\b(?:(?<!n't )(?<!not )(?<!am )(?<!'m )work(?:s|ed|ing)?|fine|ok|since"
    r"|(?<!\()from(?! source)|before|until|than|requires?|needs?|supports?"
    r"|downgrad\w+|(?:compiled|built) (?:with|against|for|using)|deprecated|removed)\b"
    r"(?: \w+){0,2}|[(\[]e\.g\.,?|需要|支持|要求)[ `]*$"
)
# A form that asks for "Version" means the version of the project that it belongs to.
_OWN_FIELD = pattern(r"\n[-*# (']*(?=version|版本)")
# Unless it stands under another's heading:   ----Python Info----   Client:   - CUDA:
_ANOTHERS = pattern(
    r"\b(?:python|pip|docker|client|server|engine|cuda)\b.*[-:]\s*$|client:|server:|available:"
    # GitHub's stock form asks for the system or the browser, and then for its version.
    r"|^\W*(?:os\W+(?:ubuntu|ios|android)\W*$|browser)"
)
_OWN_COMMIT = pattern(
    r"\n\W{0,4}(?:git hash(?: commit)?|git commit|commit[ -]hash)(?: \(.{0,20}\))? *:\s*" + _HASH
)
# I am using version 2.1      Running v0.8.1 I get      and a title such as: 0.7.6 breaks saving
_UNNAMED = pattern(
    rf"""(?: (?:i\ am|i'm|i|\n) \ ? (?:running|am\ on|use|run) | (?:i\ am|i'm)\ (?:using|on)
           | i\ have(?=\ the\ latest) )
    \ (?:the\ )? (?:latest\ )? (?: version:?\ \(?v? | v ) (?>{_NUMBER}) (?!\)?\ of\ )""",
    re.VERBOSE,
)
_VERSION_WORD = pattern(r" v(?:ersion:? \(?v?)?\d")
# >>> tf.__version__ and on the next line '2.4.1'
_PRINTED = pattern(
    rf"(?<!\w) (?P<alias>\w{{2,20}}) \.__version__ \)? \s+ (?:out\[\d+\]:\s+)? '? {_NUMBER}",
    re.VERBOSE,
)
_TITLE = pattern(r"v?(?P<number>\d+\.\d+\.\d+) [a-z]")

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
def _mention(name: str) -> re.Pattern[str]:
    """The name as a word of its own, before something that could start a version.

    Paths and dotted names hold most of the mentions, and none of the versions.
    """
    return re.compile(
        rf"""{re.escape(name)}
        (?! [/\\a-z] | [._-](?!_*version)[a-z_] | \d\.\d+[/\\] | :: )
        (?= [`*_)\ \t.,"']*+ (?: [:：=(版@—] | -?v?\ ?\d | -?version | master | nightly | main
            | develop | from | on\  | at\  | the\  | latest | current | alpha | beta | library
            | package | is\  | was\  | used | installed ) )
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
        best: tuple[_Strength, int, str] | None = None
        for strength, position, version in self._statements(project, is_own=bool(own)):
            if best is None or (strength, -position) > best[:2]:
                best = (strength, -position, version)
        if own and (best is None or best[0] < _Strength.UNNAMED):
            return self._unnamed() or (best[2] if best else self._commit())
        return best[2] if best else None

    def _unnamed(self) -> str | None:
        """A version of nothing in particular is that of the project in whose tracker it stands."""
        title = self.text[self.text.rfind("\n") + 1 :]
        found = _TITLE.match(title)
        for mention in () if found else islice(_VERSION_WORD.finditer(self.text), MAX_MENTIONS):
            start = mention.start()
            if found := _UNNAMED.search(self.text, max(0, start - 30), start + 60):
                break
        return found["number"] if found else None

    def _commit(self) -> str | None:
        is_there = "commit" in self.text or "git hash" in self.text
        found = _OWN_COMMIT.search(self.text) if is_there else None
        return _commit(found) if found else None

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
            yield from self._own_statements(project)

    def _own_statements(self, project: Project) -> Iterator[tuple[_Strength, int, str]]:
        """Those that count only in the project's own tracker, since they do not name it."""
        found = _PRINTED.search(self.text) if self.lowered.holds("__version__") else None
        if found and _abbreviates(found["alias"], project):
            yield _Strength.LISTED, found.start(), found["number"]
        for found in islice(_OWN_FIELD.finditer(self.text), MAX_MENTIONS):
            above = self.text[max(0, found.start() - 80) : found.start()].rpartition("\n")[2]
            if _ANOTHERS.search(above) and not any(name in above for name in project.names):
                continue
            if version := self._labelled(found.end(), project):
                yield _weighed(_Strength.PATH, version), found.start(), version

    def _after(self, start: int, end: int, project: Project) -> tuple[_Strength, str] | None:
        before = self.text[max(0, start - 40) : start].rpartition("\n")[2]
        if _NOT_THEIRS.search(before):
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
        if _GIT_DESCRIBE.match(self.text, found.start("number")):
            version = _value(self.text[found.start("number") :][:80].partition("\n")[0])
            return (_weighed(_Strength.PROSE, version), version) if version else None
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
        # Some write the answer over the form's hint: "Version (1.13.1):".
        hint = (field["hint"] or "").strip(": ()[]v")
        return _value(value) or (hint if _ANY_NUMBER.fullmatch(hint) else None)


def _abbreviates(alias: str, project: Project) -> bool:
    """Whether `mx` or `o3d` is the project's name with letters left out."""
    return any(re.match(".*".join(alias), name) for name in project.code)


def _value(value: str) -> str | None:
    """The version that a field's value starts with."""
    if branch := _UNRELEASED.match(value):
        number = _ANY_NUMBER.match(value[branch.end() :].lstrip(" (=v-,:"))
        return number["number"] if number else branch[1]
    if version := _leading(_GIT_DESCRIBE.sub(" ", value)):
        return version
    if tag := _leading(value):
        # Thousands of commits on, the last tag says nothing: TensorFlow 2's nightlies give v1.12.1.
        described = _GIT_DESCRIBE.search(value)
        return _commit(described) if described and len(described["since"]) > 3 else tag
    found = _COMMIT.match(value)
    return _commit(found) if found else None


def _leading(value: str) -> str | None:
    number = _ANY_NUMBER.search(value)
    return number["number"] if number and _LEAD_IN.fullmatch(value, 0, number.start()) else None


def _commit(found: re.Match[str]) -> str:
    return f"commit {found['hash'][:7]}"


def _weighed(strength: _Strength, version: str) -> _Strength:
    """A commit cannot be compared with a release, so any number is worth more."""
    return _Strength.BRANCH if version.startswith("commit") else strength
