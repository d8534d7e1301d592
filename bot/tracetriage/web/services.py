"""What the routes work with."""

from tracetriage.config import Config
from tracetriage.jobs.queue import JobQueue, migrate_jobs
from tracetriage.runtime import Runtime
from tracetriage.store.commits import Commits


class Services(Runtime):
    """A process's parts, and the queue of jobs."""

    def __init__(self, config: Config) -> None:
        super().__init__(config)
        migrate_jobs(self.engine)
        self.jobs = JobQueue(self.engine)
        self.commits = Commits(self.engine)
