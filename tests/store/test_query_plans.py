"""What one triage asks of the database must not grow with the repository."""

from sqlalchemy import event

from tests.support.reports import OUT_OF_MEMORY
from tracetriage.github.client import GitHub
from tracetriage.model.issue import Issue
from tracetriage.store.findings import never_analysed
from tracetriage.store.issues import save_issues
from tracetriage.store.search import Search
from tracetriage.sync import events
from tracetriage.triage import Triager

OLD_ISSUES = 2000


def test_a_new_issue_is_stored_and_triaged_without_reading_the_old_ones(
    sqlite_engine, github, tmp_path
):
    repo = github.add_repository()
    search = Search(sqlite_engine, tmp_path / "index")
    triager = Triager(sqlite_engine, GitHub(github.app_credentials()), search, github.web_url)
    steps = []

    @event.listens_for(sqlite_engine, "checkout")
    def count_steps(connection, *_):
        connection.set_progress_handler(lambda: steps.append(1), 1)

    def cost_of_issue(number):
        steps.clear()
        repo.next_number = lambda: number
        issue = repo.open_issue("Out of memory", OUT_OF_MEMORY, by=f"reporter{number}")
        with sqlite_engine.begin() as connection:
            events.apply(connection, "issues", github.deliveries[-1].payload)
            never_analysed(connection, repo.id, number, 10)
        triager.triage(repo.id, number)
        assert issue.bot_comments
        return len(steps)

    alone = cost_of_issue(1)
    with sqlite_engine.begin() as connection:
        save_issues(connection, repo.id, [Issue(n, "Old", "") for n in range(2, OLD_ISSUES)])
    assert cost_of_issue(OLD_ISSUES) < alone + OLD_ISSUES
    search.close()
