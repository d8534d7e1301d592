from tests.support.reports import OUT_OF_MEMORY


def test_a_failed_job_is_shown_and_retried(site, owner):
    repo = site.add_repository()
    site.github.fail("POST", f"/{repo.id}/issues/1/comments", 403, times=3, message="Not today")
    issue = repo.open_issue("Out of memory", OUT_OF_MEMORY)
    site.settle()
    (job,) = (j for j in owner.json("/health")["failed"] if j["repository"] == repo.full_name)
    assert "Not today" in owner.get("/health").text
    assert "Not today" in owner.get("/health", format="csv").text

    assert "Queued 1 job again" in owner.post("/health/retry", id=job["id"]).text
    site.settle()
    assert len(issue.bot_comments) == 1
    assert "no such failed job" in owner.post("/health/retry", id=job["id"]).text


def test_errors_in_settings_the_history_and_the_rate_limit_are_shown(site, owner):
    repo = site.add_repository({".github/tracetriage.yml": "mode: loudly"})
    site.settle()
    health = owner.json("/health")
    (state,) = (r["state"] for r in health["repositories"] if r["repository"]["id"] == repo.id)
    assert state["backfilled_at"]
    assert state["settings_error"].startswith(".github/tracetriage.yml")
    assert any(0 < quota["remaining"] < quota["limit"] for quota in health["rate_limits"])
    assert ".github/tracetriage.yml" in owner.get("/health").text
