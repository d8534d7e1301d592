"""What a version looks like, and which one an answer to "Version:" gives."""

import re

from tracetriage.lazy import pattern

# 2.1.0+cu121   0.6.3.post1   1.0.0-rc4   2.5.0-dev20210101
NUMBER = r"""
    (?P<number> \d{1,4} (?:\.\d+){1,3}
      (?: [-.]? (?:rc|a|b|dev|post|alpha|beta) \.? \d* (?![a-z]) )* )
"""
HASH = r"(?=[a-f]*\d)(?=\d*[a-f])(?P<hash>[0-9a-f]{7,40})\b(?!\.\d)"
# Things with versions of their own, which reports name whatever the project is.
OTHER_SOFTWARE = (
    r"python|py|pip|conda|anaconda|cuda|cudnn|driver|gcc|g\+\+|clang|llvm|msvc|vs|studio|xcode"
    r"|cmake|bazel|java|jdk|scala|node|nodejs|npm|docker|kubernetes|k8s|unity|chrome|firefox|safari"
    r"|os|ubuntu|debian|centos|linux|windows|win|mac|macos|osx|ios|android|sdk|ndk|gpu|cpu|api"
    r"|numpy|torch|pytorch|tensorflow|tf|keras|onnx|opset|ollama|darwin|kernel"
)
ANY_NUMBER = pattern(rf"(?<![\d.]) {NUMBER}", re.VERBOSE)
# v2.0.0-rc2-26-g64c3d382ca names the last tag before the build, and the version follows it.
GIT_DESCRIBE = pattern(r"v?\d[\w.-]{0,30}-(?P<since>\d+)-g(?P<hash>[0-9a-f]{6,})")

_LEADING_COMMIT = pattern(rf"\W{{0,4}}(?:commit\W{{1,3}})?{HASH}")
_ANY_COMMIT = pattern(rf"(?<![\w/.-]){HASH}")
_LEADING_BRANCH = pattern(r"\W*(?:latest |current )?(?:git )?(master|main|nightly|develop)\b")
_ANY_BRANCH = pattern(r"\b(master|nightly|develop|head|snapshot|(?:main|dev|staging)(?= branch))\b")
_BUILD = pattern(r"(?:^\W*(?:version\W*)?|\bb|\btag\W+)(\d{4})\b(?![-./])")
# What may stand before the number in a field's value; anything else is another subject.
_LEAD_IN = pattern(
    r"(?:[\W_]|\b(?:[brv]|tf|unknown|version|gpu|cpu|nightly|release|tag|latest|both|on|tested"
    r"|tried|with|using|is|build|cuda_|stable|pip|alpha|beta|git)(?![a-z]))*"
)
_ANOTHER_SUBJECT = pattern(rf"\b(?!pip|[cg]pu|python pack)(?:{OTHER_SOFTWARE})(?![a-z])|[/\\=~]\S")


def leading_version(value: str) -> str | None:
    """The version that a field's value starts with."""
    if branch := _LEADING_BRANCH.match(value):
        number = ANY_NUMBER.match(value[branch.end() :].lstrip(" (=v-:"))
        return number["number"] if number else branch[1]
    if version := _leading_number(GIT_DESCRIBE.sub(" ", value)):
        return version
    if tag := _leading_number(value):
        # Thousands of commits on, the last tag says nothing: TensorFlow 2's nightlies give v1.12.1.
        described = GIT_DESCRIBE.search(value)
        return commit(described) if described and len(described["since"]) > 3 else tag
    found = _LEADING_COMMIT.match(value)
    return commit(found) if found else None


def buried_version(value: str, *, numbered: bool) -> str | None:
    """The version in "the wheel from pip, 0.9.0", up to where other software is named."""
    if numbered and (build := _BUILD.search(value)):
        return build[1]
    value = _ANOTHER_SUBJECT.split(value)[0]
    number = None if numbered else ANY_NUMBER.search(GIT_DESCRIBE.sub(" ", value))
    if number and not re.match(r"\d{3}", number[0]):  # a date
        return number["number"]
    if found := _ANY_COMMIT.search(value):
        return commit(found)
    branch = _ANY_BRANCH.search(value)
    return branch[1] if branch else None


def commit(found: re.Match[str]) -> str:
    """How a match of `HASH` is given as a version."""
    return f"commit {found['hash'][:7]}"


def is_release(version: str) -> bool:
    """False for a branch or a commit."""
    return version[0].isdigit()


def _leading_number(value: str) -> str | None:
    number = ANY_NUMBER.search(value)
    return number["number"] if number and _LEAD_IN.fullmatch(value, 0, number.start()) else None
