"""The operating system and the accelerator that a report names."""

import re

from tracetriage.judge.lowered import Lowered

# os platform and distribution (e.g., linux ubuntu 16.04): windows 10
_OS_FIELD = re.compile(
    r"""
    (?: os | platform | system | 系统环境 | 操作系统 ) (?<![a-z]os)
    (?:\ platform|\ and\ distribution|\ version)*
    (?:\ ?\([^)\n]{0,60}\))? [*\ ]* (?: [:：\n] | => ) [\s*]* (?P<value>[^\n]{1,60})
    """,
    re.VERBOSE,
)
_SYSTEM = re.compile(
    r"""
    (?P<name> ubuntu | debian | centos | fedora | red\ hat | rhel | openeuler | windows | win(?=\d)
      | mac\ ?os(?:\ ?x)? | osx | darwin | android | linux(?!\W+(?:ubuntu|debian|centos|fedora)) )
    (?: (?<!linux)(?<!darwin) [\ -]? (?P<release> \d{1,2}(?:\.\d+)?\b ) )?
    """,
    re.VERBOSE,
)
_SPELLING = {"win": "Windows", "cen": "CentOS", "rhe": "Red Hat", "ope": "openEuler"}
_SPELLING |= dict.fromkeys(("mac", "osx", "dar"), "macOS")
# Where no field says, the paths in the trace do.
_PATHS = (("\\lib\\site-packages\\", "Windows"), ("/opt/homebrew/", "macOS"), ("/usr/lib", "Linux"))

# nvidia a100-sxm4-80gb   geforce rtx 3090 ti   ascend 910b3   apple m2 max
# Each pattern is listed under the words that it may start with.
_DEVICES = {
    ("rtx", "gtx"): r"\b[rg]tx ?a?\d{3,4}(?: ?ti| super)?\b",
    tuple(f"{series}{size}00" for series in "ahvpb" for size in "128"): r"\b[ahvpb][128]00\b",
    ("tesla ",): r"tesla [a-z]\d{1,2}\b",
    ("nvidia ",): r"nvidia [ahlt]\d{1,2}[gs]?\b",
    ("ascend",): r"ascend ?\d{3}[a-z]?\d?\b",
    ("instinct mi",): r"instinct mi\d{2,3}x?\b",
    ("apple m",): r"apple m\d(?: pro| max| ultra)?\b",
}
MACHINE_WORDS = frozenset(path for path, _ in _PATHS).union(*_DEVICES)


def operating_system(report: Lowered) -> str | None:
    """Such as `Ubuntu 22.04`."""
    for field in _OS_FIELD.finditer(report.text):
        if found := _SYSTEM.search(field["value"]):
            name = _SPELLING.get(found["name"][:3]) or found["name"].title()
            return f"{name} {found['release']}" if found["release"] else name
    return next((system for path, system in _PATHS if report.holds(path)), None)


def device(report: Lowered) -> str | None:
    """Such as `RTX 3090`."""
    for words, pattern in _DEVICES.items():
        if any(map(report.holds, words)) and (found := re.search(pattern, report.text)):
            return found[0].upper()
    return None
