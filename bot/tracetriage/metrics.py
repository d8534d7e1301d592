"""What this process counts for Prometheus. No label names a repository or a person."""

from prometheus_client import Counter, Gauge, Histogram

WEBHOOKS = Counter("tracetriage_webhooks", "Webhooks answered, by HTTP status.", ["status"])
WEBHOOK_SECONDS = Histogram("tracetriage_webhook_seconds", "Time to answer a webhook.")
JOBS = Counter("tracetriage_jobs", "Attempts at jobs, by how they ended.", ["kind", "outcome"])
JOB_SECONDS = Histogram("tracetriage_job_seconds", "Time that an attempt ran.", ["kind"])
JOBS_WAITING = Gauge("tracetriage_jobs_waiting", "Jobs queued, delayed or running, in any process.")
JOBS_FAILED = Gauge("tracetriage_jobs_failed", "Jobs that were given up, and can be retried.")
