"""The operating system and the accelerator that a report names."""

import re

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
_DEVICES = tuple(
    re.compile(pattern)
    for pattern in (
        r"tx(?<=\b[rg]tx) ?a?\d{3,4}(?: ?ti| super)?\b",
        r"00(?<=\b[ahvpb][128]00)\b",
        r"tesla [a-z]\d{1,2}\b",
        r"nvidia [ahlt]\d{1,2}[gs]?\b",
        r"ascend ?\d{3}[a-z]?\d?\b",
        r"instinct mi\d{2,3}x?\b",
        r"apple m\d(?: pro| max| ultra)?\b",
    )
)


def operating_system(text: str) -> str | None:
    """Such as `Ubuntu 22.04`. The text is in lower case."""
    for field in _OS_FIELD.finditer(text):
        if found := _SYSTEM.search(field["value"]):
            name = _SPELLING.get(found["name"][:3]) or found["name"].title()
            return f"{name} {found['release']}" if found["release"] else name
    return next((system for path, system in _PATHS if path in text), None)


def device(text: str) -> str | None:
    """Such as `RTX 3090`. The text is in lower case."""
    for pattern in _DEVICES:
        if found := pattern.search(text):
            # The patterns start with a literal for speed, which may be the middle of the name.
            start = found.start() - {"tx": 1, "00": 2}.get(found[0][:2], 0)
            return text[start : found.end()].upper()
    return None
