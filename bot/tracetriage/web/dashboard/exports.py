"""A page's data as JSON, and as CSV in which no cell can become a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import fields
from datetime import datetime
from itertools import batched
from typing import Any

import msgspec
from flask import Response, request, stream_with_context

from tracetriage.errors import InputError

# Where a spreadsheet may see a formula begin: at the start of a cell, and after whatever it may
# take for a separator in place of the comma, which depends on the reader's locale.
_FORMULA_START = re.compile(
    r"(?:^|(?<=[;\t\r\n]))(?=(?:[^\S\t\r\n]|\")*+[=+\-@＝＋－＠])|^(?=[\t\r\n])"
)
_ROWS_A_CHUNK = 1000


def wanted_format(*offered: str) -> str | None:
    """The format asked for with `?format=`, or None for the page itself."""
    wanted = request.args.get("format")
    if wanted is not None and wanted not in offered:
        raise InputError(f"format must be {' or '.join(offered)}")
    return wanted


def json_response(value: object, status: int = 200) -> Response:
    """Dataclasses become objects, and times ISO 8601."""
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def csv_response(name: str, kind: type[Any], rows: Iterable[object]) -> Response:
    """A download with a column for each field of the dataclass `kind`."""
    columns = [field.name for field in fields(kind)]
    table = ([getattr(row, column) for column in columns] for row in rows)
    response = Response(stream_with_context(csv_text(columns, table)), mimetype="text/csv")
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.csv")
    return response


def csv_text(columns: list[str], rows: Iterable[list[object]]) -> Iterator[str]:
    """The file in chunks. Without the byte order mark, Excel garbles Chinese."""
    yield "\ufeff" + ",".join(columns) + "\r\n"
    for chunk in batched(rows, _ROWS_A_CHUNK, strict=False):
        text = io.StringIO()
        csv.writer(text).writerows(map(_cell, row) for row in chunk)
        yield text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, dict):
        value = ", ".join(f"{key}: {count}" for key, count in value.items())
    if isinstance(value, list | tuple):
        value = " ".join(map(str, value))
    return _FORMULA_START.sub("'", value) if isinstance(value, str) else value
