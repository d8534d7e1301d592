"""Tells findings that this code derived from those that other code did."""

import hashlib
from pathlib import Path

_DERIVED_FROM = (
    "analysis.py",
    "extract/**/*.py",
    "diagnose/*.py",
    "judge/*.py",
    "similar/*.py",
    "signatures/*.yml",
)


def _analysis_version() -> str:
    """A digest of the code and data that findings derive from, so no one need bump it."""
    package, digest = Path(__file__).parent, hashlib.sha256()
    for pattern in _DERIVED_FROM:
        for file in sorted(package.glob(pattern)):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


ANALYSIS_VERSION = _analysis_version()
"""What was derived under another version is rebuilt."""
