"""Signatures: their model, their files, and matching them against failures."""

from tracetriage.diagnose.draft import draft_signature
from tracetriage.diagnose.files import SignatureFile, dump_signatures, parse_signatures
from tracetriage.diagnose.library import Library, builtin_library
from tracetriage.diagnose.signature import Signature

__all__ = [
    "Library",
    "Signature",
    "SignatureFile",
    "builtin_library",
    "draft_signature",
    "dump_signatures",
    "parse_signatures",
]
