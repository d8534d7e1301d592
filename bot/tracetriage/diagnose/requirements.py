"""A signature's `version` condition, such as `torch>=2.6,<2.8`."""

import re
from collections.abc import Callable

from tracetriage.lazy import pattern

VersionOf = Callable[[str], str | None]
"""The reporter's version of a package, if they state it."""

_PACKAGE = pattern(r"[\w.-]*")


def package(requirement: str) -> str:
    """The name that the requirement starts with."""
    found = _PACKAGE.match(requirement)
    return found[0] if found else ""


def capture_name(requirement: str) -> str:
    """What a signature's text calls this package's version."""
    return re.sub(r"\W", "_", package(requirement).lower()) + "_version"


def check(requirement: str) -> None:
    """Raise ValueError, saying why, unless it is a name and an optional range."""
    try:
        _allows(requirement, "0")
    except ValueError as error:
        raise ValueError("a version condition looks like torch>=2.6") from error


def satisfying(requirement: str, version_of: VersionOf) -> str | None:
    """The reporter's version, if it is known and within the range."""
    version = version_of(package(requirement).lower().replace("_", "-"))
    try:
        return version if version and _allows(requirement, version) else None
    except ValueError:
        return None


def _allows(requirement: str, version: str) -> bool:
    # Imported here because few reports need it, and it is slow to load.
    from packaging.specifiers import SpecifierSet
    from packaging.version import Version

    name = package(requirement)
    if not name:
        raise ValueError(requirement)
    allowed = SpecifierSet(requirement.removeprefix(name))
    return allowed.contains(Version(version).base_version)
