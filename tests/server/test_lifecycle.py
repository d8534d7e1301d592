"""Issues and repositories that come, go and close their doors while the server runs."""

import math

import pytest
from sqlalchemy import select

from tests.support.reports import MISSING_CUDNN, OUT_OF_MEMORY
from tracetriage.jobs.queue import JobQueue
from tracetriage.store import tables


def rows(site, table, repo):
    with site.server.engine.connect() as connection:
        return connection.execute(select(table).where(table.c.repository_id == repo.id)).all()


def tables_holding(site, repo):
    owned = (table for table in tables.metadata.sorted_tables if "repository_id" in table.c)
    return {table.name for table in owned if rows(site, table, repo)}


def test_installing_loads_the_history_in_silence_and_new_issues_are_linked_to_it(site):
    github = site.github
    repo = github.add_repository("oldtimers/loom", installed=False)
    with github.undelivered():
        long_ago = repo.commit().at.replace(year=2020)
        fixed = repo.open_issue("Import fails", MISSING_CUDNN, by="olga", at=long_ago)
        fixed.close(at=long_ago)
        still_open = repo.open_issue("Out of memory", OUT_OF_MEMORY, at=long_ago)
    repo.install()
    site.settle()
    assert len(rows(site, tables.findings, repo)) == 2

    issue = repo.open_issue("Import fails for me", MISSING_CUDNN)
    still_open.edit(title="Out of memory, still")
    site.settle()
    assert f"/issues/{fixed.number}" in issue.bot_comments[0].body
    assert not (fixed.comments or still_open.comments or still_open.labels)


def test_a_backfill_that_hangs_holds_up_no_new_issue(site):
    repo = site.add_repository()
    site.settle()
    hung = site.github.stall("POST", "/graphql", seconds=60, times=math.inf)
    for owner in ("archive-one", "archive-two"):
        site.add_repository(owner=owner)
    site.server.wait_for(lambda: hung.hits)

    issue = repo.open_issue("Out of memory", OUT_OF_MEMORY)
    site.server.wait_for(lambda: issue.bot_comments)
    histories = JobQueue(site.server.engine).records(["PENDING"], queue_name="history")
    assert len(histories) == 1


@pytest.mark.parametrize("trouble", ["slow", "rate-limited"])
def test_one_installations_trouble_delays_no_other(site, trouble):
    troubled, other = (site.add_repository(owner=owner) for owner in (trouble, "bystander"))
    site.settle()
    if trouble == "slow":
        site.github.stall("*", f"/{troubled.id}/issues/", seconds=60, times=math.inf)
    else:
        site.github.secondary_rate_limit(3600, only=troubled.installation)
    crowd = [troubled.open_issue("It fails", OUT_OF_MEMORY, by=f"fan{n}") for n in range(12)]

    issue = other.open_issue("It fails", OUT_OF_MEMORY)
    site.server.wait_for(lambda: issue.bot_comments, timeout=14)  # within one request's timeout
    assert not any(each.comments for each in crowd)
    troubled.uninstall()


@pytest.mark.parametrize("fate", ["locked", "deleted", "transferred", "archived"])
def test_an_issue_that_went_out_of_reach_ends_its_job_quietly(site, fate):
    repo, elsewhere = site.add_repository(), site.add_repository()
    site.settle()
    with site.github.undelivered() as missed:
        issue = repo.open_issue("Out of memory", OUT_OF_MEMORY)
        {
            "locked": issue.lock,
            "deleted": issue.delete,
            "transferred": lambda: issue.transfer(elsewhere),
            "archived": repo.archive,
        }[fate]()
    logged = len(site.server.output)
    assert site.github.deliver(missed[0]) == 202
    site.settle()

    assert not (repo.comments or elsewhere.comments)
    assert not rows(site, tables.failed_jobs, repo)
    log = site.server.output[logged:]
    assert "nothing left to do" in log
    assert "ERROR" not in log


def test_a_repositorys_data_goes_when_the_app_is_removed_and_no_late_webhook_restores_it(site):
    first, second = (site.add_repository(owner="leavers") for _ in range(2))
    for repo in (first, second):
        repo.open_issue("Out of memory", OUT_OF_MEMORY).comment("It is a new card.", by="rita")
    site.settle()
    indexes = [f"index/*/{repo.id}" for repo in (first, second)]
    assert {"issues", "comments", "actions", "findings"} <= tables_holding(site, first)
    assert all(list(site.server.data_dir.glob(index)) for index in indexes)

    for repo in (first, second):
        with site.github.undelivered() as late:
            repo.open_issue("Sent before, heard after", OUT_OF_MEMORY)
        repo.uninstall()
        assert site.github.deliver(late[0]) == 202
        site.settle()
        assert not tables_holding(site, repo)
        assert bool(tables_holding(site, second)) == (repo is first)
    site.server.wait_for(lambda: not any(list(site.server.data_dir.glob(i)) for i in indexes))

    first.install()
    second.install()
    second.uninstall()
    second.install()
    issues = [repo.open_issue("We are back", OUT_OF_MEMORY) for repo in (first, second)]
    site.settle()
    assert all(issue.bot_comments for issue in issues)


def test_a_job_that_keeps_failing_fails_alone_is_listed_and_can_be_retried(site):
    repo = site.add_repository()
    site.settle()
    site.github.fail("*", f"/{repo.id}/issues/1/", 403, times=math.inf, message="Not for you")
    # The first and the last share a lane.
    issues = [repo.open_issue("It fails", OUT_OF_MEMORY, by=f"fan{n}") for n in range(5)]
    site.settle()
    assert [len(issue.bot_comments) for issue in issues] == [0, 1, 1, 1, 1]
    [failed] = rows(site, tables.failed_jobs, repo)
    assert (failed.number, failed.attempts) == (1, 3)
    assert "Not for you" in failed.error

    site.github.heal()
    assert JobQueue(site.server.engine).retry(failed.id)
    site.settle()
    assert len(issues[0].bot_comments) == 1
    assert not rows(site, tables.failed_jobs, repo)
