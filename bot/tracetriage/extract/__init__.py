"""Text to every failure in it: normalise, scan, assemble."""

from tracetriage.extract.fingerprint import fingerprint, mask
from tracetriage.extract.pipeline import MAX_REPORT_BYTES, check_size, extract

__all__ = ["MAX_REPORT_BYTES", "check_size", "extract", "fingerprint", "mask"]
