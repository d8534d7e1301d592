"""Notices that an index's folder is damaged."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zlib import crc32

import msgspec

_MANIFEST = "checksums.json"


class DamagedIndex(Exception):
    """The index cannot be trusted, and must be built again."""


@contextmanager
def noticing_damage() -> Iterator[None]:
    """Turn the search library's complaints into `DamagedIndex`."""
    try:
        yield
    except (ValueError, OSError) as error:
        raise DamagedIndex(str(error)) from error
    except BaseException as error:
        # A panic in Rust arrives as a BaseException whose class cannot be imported.
        if type(error).__name__ == "PanicException":
            raise DamagedIndex(str(error)) from error
        raise


class Checksums:
    """Of an index's files. The library reads them unchecked, so a bad byte could lose issues."""

    def __init__(self, folder: Path) -> None:
        """Verify the folder, which may be empty."""
        self._folder = folder
        self._known: dict[str, int] = {}
        if found := self._current():
            if found != msgspec.json.decode((folder / _MANIFEST).read_bytes()):
                raise DamagedIndex("its files do not match their checksums")
            self._known = found

    def record(self) -> None:
        """Call after each commit."""
        self._known.pop("meta.json", None)  # the only file that is ever rewritten
        self._known = self._current()
        (self._folder / _MANIFEST).write_bytes(msgspec.json.encode(self._known))

    def _current(self) -> dict[str, int]:
        return {
            file.name: self._known.get(file.name) or _checksum(file)
            for file in self._folder.iterdir()
            if file.name != _MANIFEST and not file.name.startswith(".")
        }


def _checksum(file: Path) -> int:
    value = 0
    with file.open("rb") as stream:
        while block := stream.read(1 << 20):
            value = crc32(block, value)
    return value
