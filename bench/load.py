"""Sends webhooks as GitHub does, a connection each, and reads what a server has used on Linux."""

import asyncio
import hmac
import json
import os
import re
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tests.fake_github.webhooks import Delivery
from tests.support.server import Server

_CONNECTIONS = 16


@dataclass(frozen=True, slots=True)
class Load:
    """How a server answered."""

    per_second: float
    milliseconds: list[float]
    cpu_milliseconds: float
    """The server's, for each webhook, whatever else it did meanwhile included."""


def percentile(values: Sequence[float], share: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[share - 1]


def send(server: Server, deliveries: Sequence[Delivery], rate: float | None = None) -> Load:
    """At `rate` a second, timed from when each was due, or else as fast as they are answered."""
    secret = server.env["GITHUB_WEBHOOK_SECRET"].encode()
    requests = [_request(delivery, secret) for delivery in deliveries]
    cpu, started = cpu_seconds(server), time.perf_counter()
    times = asyncio.run(_send_all(server.port, requests, rate))
    seconds, cpu = time.perf_counter() - started, cpu_seconds(server) - cpu
    return Load(len(times) / seconds, times, 1000 * cpu / len(times))


def cpu_seconds(server: Server) -> float:
    stats = (_proc(pid, "stat").rpartition(")")[2].split() for pid in server.pids)
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(server: Server) -> float:
    """The child's peak, mapped files included, and what the supervisor does not share with it."""
    supervisor, child = server.pids
    own = _megabytes(supervisor, "smaps_rollup", r"Private_\w+")
    return _megabytes(child, "status", "VmHWM") + own


def mapped_megabytes(server: Server) -> float:
    """What is resident now of libraries and index files, which the kernel can take back."""
    return _megabytes(server.pids[1], "status", "RssFile")


def _megabytes(pid: int, file: str, field: str) -> float:
    return sum(map(int, re.findall(rf"{field}:\s+(\d+)", _proc(pid, file)))) * 1024 / 1e6


def _proc(pid: int, name: str) -> str:
    return Path(f"/proc/{pid}/{name}").read_text()


def _request(delivery: Delivery, secret: bytes) -> bytes:
    body = json.dumps(delivery.payload).encode()
    lines = [
        "POST /webhook HTTP/1.1",
        "Host: 127.0.0.1",
        "Connection: close",
        "Content-Type: application/json",
        f"Content-Length: {len(body)}",
        f"X-GitHub-Event: {delivery.event}",
        f"X-GitHub-Delivery: {delivery.guid}",
        f"X-Hub-Signature-256: sha256={hmac.new(secret, body, 'sha256').hexdigest()}",
    ]
    return "\r\n".join([*lines, "", ""]).encode() + body


async def _send_all(port: int, requests: list[bytes], rate: float | None) -> list[float]:
    slots = asyncio.Semaphore(500 if rate else _CONNECTIONS)

    async def one(request: bytes, due: float | None) -> float:
        async with slots:
            started = due or time.perf_counter()
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(request)
            status = await reader.readline()
            waited = time.perf_counter() - started
            await reader.read()
            writer.close()
        if b" 202 " not in status:
            raise SystemExit(f"a webhook was answered with {status!r}")
        return 1000 * waited

    first, tasks = time.perf_counter(), []
    for count, request in enumerate(requests):
        due = first + count / rate if rate else None
        if due:
            await asyncio.sleep(due - time.perf_counter())
        tasks.append(asyncio.create_task(one(request, due)))
    return await asyncio.gather(*tasks)
