import contextlib
import gzip
import io
import subprocess
import sys
import tarfile
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tracetriage.attachments import Limits, to_text
from tracetriage.errors import InputError


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, content in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


def test_a_log_is_read_whatever_its_bytes():
    assert to_text(b"\xef\xbb\xbfKeyError: \xff\r\n") == "KeyError: \ufffd\r\n"
    assert to_text(b"") == ""


def test_a_log_that_powershell_wrote_is_read():
    assert to_text("KeyError: '显存'".encode("utf-16")) == "KeyError: '显存'"


def test_a_gzipped_log_is_unpacked():
    assert to_text(gzip.compress("显存不足".encode())) == "显存不足"


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_only_the_logs_in_an_archive_are_read(pack):
    members = {
        "run/workerlog.0": b"one",
        "run/train.py": b"raise ValueError",
        "__MACOSX/run/._a.log": b"\0\5",
        "run/weights.bin": b"\0",
        "run/err.TXT": b"two",
    }
    assert to_text(pack(members)) == "one\n\ntwo"


def encrypted():
    data = bytearray(zipped({"a.log": b"x"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


REFUSED = {
    "larger than the limit of 5000 bytes": [b"x" * 5001],
    "unpacks to more than the limit of 20000 bytes": [
        gzip.compress(b"x" * 20_001),
        zipped({"a.log": b"x" * 15_000, "b.log": b"x" * 15_000}),
    ],
    "more entries than the limit of 3": [
        pack({f"{n}.log": b"" for n in range(4)}) for pack in (zipped, tarred)
    ],
    "damaged": [gzip.compress(b"x" * 100)[:-9], zipped({"a.log": b"x"})[:-30]],
    "holds no log": [zipped({}), zipped({"inner.zip": zipped({"a.log": b"x"})})],
    "password": [encrypted()],
    "compression method": [zipped({"a.log": b"x"}, zipfile.ZIP_BZIP2)],
    "video": [b"\0\0\0\x20ftypisom"],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    for data in REFUSED[cause]:
        with pytest.raises(InputError, match=cause):
            to_text(data, Limits(file_bytes=5000, text_bytes=20_000, members=3))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(4, 130), st.integers(0, 255))
def test_a_corrupted_zip_gives_the_right_text_or_a_refusal(place, byte):
    data = bytearray(zipped({"a.log": b"Segmentation fault"}))
    data[min(place, len(data) - 1)] = byte
    with contextlib.suppress(InputError):
        assert to_text(bytes(data)) == "Segmentation fault"


def test_reading_a_file_imports_no_http_client_or_ocr_engine():
    code = "import sys, tracetriage.attachments as a; a.to_text(b'x'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "tracetriage.attachments" in loaded
    assert not {"requests", "urllib3", "PIL", "rapidocr"} & set(loaded)
