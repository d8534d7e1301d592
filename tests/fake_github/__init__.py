"""One stateful GitHub for every test: a real HTTP server on loopback.

    with FakeGitHub() as github:
        repo = github.add_repository("acme/widgets")
        github.webhook_url = ...  # a server started with github.app_env()
        issue = repo.open_issue("Crash on start", trace, by="rita")
        (comment,) = github.wait_for(lambda: issue.bot_comments)

`github`, `repository` and `issues` hold the state and what people do to it. `rest_*`,
`graphql_api` and `pages` serve it, laid out like an Enterprise Server.
"""

from tests.fake_github.github import FakeGitHub

__all__ = ["FakeGitHub"]
