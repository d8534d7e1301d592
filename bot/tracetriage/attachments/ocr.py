"""Read a screenshot. The engine takes seconds and most of a gigabyte, so it runs in a child."""

import json
import os
import subprocess
import sys
import threading
from importlib.util import find_spec

from tracetriage.attachments.layout import Piece, lay_out
from tracetriage.attachments.limits import Limits, size
from tracetriage.errors import InputError

# The child decodes a stranger's bytes, so it is given none of the server's secrets.
_INHERITED = ("PATH", "PYTHONPATH", "LD_LIBRARY_PATH", "SYSTEMROOT", "TMPDIR", "TEMP")
_ONE_AT_A_TIME = threading.Lock()


def is_installed() -> bool:
    """Whether the `ocr` extra is there."""
    return all(find_spec(name) for name in ("rapidocr", "onnxruntime", "PIL"))


def read_screenshot(data: bytes, limits: Limits) -> str:
    """The lines of text in a PNG, JPEG, GIF or WebP image."""
    return lay_out(recognise(data, limits))


def recognise(data: bytes, limits: Limits) -> list[Piece]:
    """Every run of text that the engine finds."""
    if len(data) > limits.image_bytes:
        raise InputError(f"the image is larger than the limit of {size(limits.image_bytes)}")
    if not is_installed():
        raise InputError("reading screenshots needs the optional extra tracetriage[ocr]")
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    try:
        with _ONE_AT_A_TIME:
            child = subprocess.run(
                [sys.executable, "-P", "-m", f"{__package__}.ocr_engine", str(limits.pixels)],
                input=data,
                capture_output=True,
                env=environment | {"ORT_DISABLE_TELEMETRY": "1"},
                timeout=limits.ocr_seconds,
                check=True,
            )
    except subprocess.TimeoutExpired as error:
        raise InputError(
            f"reading the image took longer than the limit of {limits.ocr_seconds:g} s"
        ) from error
    except subprocess.CalledProcessError as error:
        raise InputError(f"the OCR engine stopped with exit code {error.returncode}") from error
    answer = json.loads(child.stdout.splitlines()[-1])
    if "problem" in answer:
        raise InputError(answer["problem"])
    return [Piece(*piece) for piece in answer["pieces"]]
