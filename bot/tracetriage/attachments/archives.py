"""Take the logs out of a .gz, .tar.gz or .zip file, in memory and within limits."""

import gzip
import io
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from itertools import islice
from typing import IO

from tracetriage.attachments.limits import Limits, size
from tracetriage.errors import InputError

# Archives also hold source code, weights and data, which say nothing of the failure.
# train.log, worker.log.3, workerlog.0, stderr, trainer.ERROR
_LOG_NAME = re.compile(
    r"(?:\.(?:log|txt|out|err|error|fatal|crash|ips)|log|std(?:out|err)|output)(?:\.\d+)?$", re.I
)
_DAMAGE = (OSError, EOFError, ValueError, zlib.error, zipfile.BadZipFile, tarfile.TarError)


def unpack(data: bytes, limits: Limits) -> list[bytes]:
    """The content of each log in the archive."""
    try:
        logs = _unzip(data, limits) if data.startswith(b"PK") else _gunzip(data, limits)
    except (*_DAMAGE, NotImplementedError) as error:
        raise InputError("the archive is damaged or cut short") from error
    if not logs:
        raise InputError("the archive holds no log (.log, .txt, .out or .err)")
    return logs


def _gunzip(data: bytes, limits: Limits) -> list[bytes]:
    with gzip.GzipFile(fileobj=io.BytesIO(data)) as packed:
        content = packed.read(limits.text_bytes + 1)
    _check_size(len(content), limits)
    if content[257:262] != b"ustar":
        return [content]
    with tarfile.open(fileobj=io.BytesIO(content), mode="r:") as archive:
        members = list(islice(archive, limits.members + 1))
        _check_count(len(members), limits)
        logs = (archive.extractfile(m) for m in members if m.isfile() and _is_log(m.name))
        return _read_all(filter(None, logs), limits)


def _unzip(data: bytes, limits: Limits) -> list[bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _check_count(len(archive.infolist()), limits)
        logs = [member for member in archive.infolist() if _is_log(member.filename)]
        if any(member.flag_bits & 1 for member in logs):
            raise InputError("the archive is protected by a password")
        # zipfile bounds what one read unpacks for these two methods only.
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in logs):
            raise InputError("the archive uses a compression method other than Deflate")
        return _read_all(map(archive.open, logs), limits)


def _read_all(members: Iterator[IO[bytes]], limits: Limits) -> list[bytes]:
    """Count what really comes out, since the sizes that an archive states can be false."""
    logs, total = [], 0
    for member in members:
        with member:
            logs.append(member.read(limits.text_bytes - total + 1))
        total += len(logs[-1])
        _check_size(total, limits)
    return logs


def _is_log(path: str) -> bool:
    name = path.rpartition("/")[2]
    return bool(_LOG_NAME.search(name[-40:])) and not name.startswith(("._", "CMakeLists"))


def _check_size(count: int, limits: Limits) -> None:
    if count > limits.text_bytes:
        raise InputError(f"the archive unpacks to more than the limit of {size(limits.text_bytes)}")


def _check_count(count: int, limits: Limits) -> None:
    if count > limits.members:
        raise InputError(f"the archive has more entries than the limit of {limits.members}")
