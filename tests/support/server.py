"""The real `tracetriage serve` or `worker`, as a process of its own on loopback."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import requests
from sqlalchemy import text

from tests.support.postgres import free_port
from tracetriage.store.engine import connect

# Quick retries, and no catch-up to add requests of its own. A test may override any.
DEFAULTS = {
    "TRACETRIAGE_RETRY_SECONDS": "0.05",
    "TRACETRIAGE_TAKEOVER_SECONDS": "1",
    "TRACETRIAGE_CATCH_UP_SECONDS": "0",
}
_OURS = ("GITHUB_", "TRACETRIAGE_", "DATABASE_URL", "PORT")
_READY = ("tracetriage is listening", "tracetriage is taking jobs")


def clean_environment(**more):
    """This process's environment, less any real credentials, and with GitHub a closed port."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(_OURS)}
    return {**kept, "GITHUB_API_URL": f"http://127.0.0.1:{free_port()}", **more}


def wait_for(condition, timeout=30, explain=str):
    """Wait until `condition()` is true, and return what it gave."""
    started = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - started
        assert waited < timeout, f"gave up waiting\n{explain()}"
        time.sleep(min(0.02 + waited / 50, 0.5))
    return result


class Server:
    """Use it in a `with` block. A restart keeps its port, its data folder and its database."""

    def __init__(self, data_dir, env=(), arguments=("serve",), program=None, **popen):
        self.data_dir = Path(data_dir)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.webhook_url = f"{self.url}/webhook"
        own = {"TRACETRIAGE_DATA_DIR": str(data_dir), "PORT": str(self.port)}
        self.env = clean_environment(**DEFAULTS | own | dict(env))
        self.database_url = self.env.get("DATABASE_URL", f"sqlite:///{data_dir}/tracetriage.db")
        self.process = None
        self._command = [*(program or (sys.executable, "-m", "tracetriage")), *arguments]
        self._popen = popen
        self._log = tempfile.NamedTemporaryFile(prefix="tracetriage-log-")  # noqa: SIM115
        self._started_at = 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
        if "engine" in vars(self):
            self.engine.dispose()
        self._log.close()

    @property
    def output(self):
        """Everything that it has printed and logged, across restarts."""
        return Path(self._log.name).read_text(errors="replace")

    @cached_property
    def engine(self):
        return connect(self.database_url)

    @property
    def pids(self):
        """The supervisor's and its child's, on Linux."""
        pid = self.process.pid
        return [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]

    def start(self, wait=True):
        self._started_at = len(self.output)
        self.process = subprocess.Popen(
            self._command,
            env=self.env,
            stdout=self._log,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            **self._popen,
        )
        try:
            return self.wait_until_ready() if wait else self
        except BaseException:
            self.kill()
            raise

    def is_ready(self):
        assert self.process.poll() is None, f"it exited:\n{self.output}"
        return any(line in self.output[self._started_at :] for line in _READY)

    def wait_until_ready(self):
        self.wait_for(self.is_ready, timeout=120)
        return self

    def kill(self):
        """`kill -9` of the supervisor and its child."""
        if self.process and self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def stop(self):
        """Ask it to stop, and return its exit status."""
        self.process.terminate()
        return self.process.wait(timeout=60)

    def get(self, path, **options):
        return requests.get(self.url + path, timeout=30, **options)

    def wait_for(self, condition, timeout=30):
        return wait_for(condition, timeout, lambda: self.output[-4000:])

    def jobs_waiting(self):
        """Less those that a rate limit has put off for longer than any test runs."""
        schema = "dbos." if self.engine.dialect.name == "postgresql" else ""
        query = f"""SELECT count(*) FROM {schema}workflow_status
            WHERE status IN ('ENQUEUED', 'PENDING', 'ERROR')
            OR status = 'DELAYED' AND delay_until_epoch_ms < {1000 * int(time.time() + 1800)}"""
        with self.engine.connect() as connection:
            return connection.scalar(text(query))

    def settle(self, timeout=60):
        """Wait until no job is queued, delayed or running, as a test of silence must."""
        self.wait_for(lambda: not self.jobs_waiting(), timeout)
