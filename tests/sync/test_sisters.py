from tests.support.reports import UNEXPLAINED


def test_the_server_links_a_public_sister_and_never_writes_to_it(site):
    sister = site.github.add_repository("upstream/gears", installed=False)
    hidden = site.github.add_repository("upstream/hidden", private=True, installed=False)
    with site.github.undelivered():
        for repo in (sister, hidden):
            repo.open_issue("Sprocket", UNEXPLAINED, by="sam")
    names = "sister_repositories: [upstream/hidden, upstream/missing, upstream/gears]"
    repo = site.add_repository({".github/tracetriage.yml": names})
    site.settle()
    issue = repo.open_issue("Cannot mesh", UNEXPLAINED)
    site.settle()
    assert "upstream/gears/issues/1" in issue.bot_comments[0].body
    assert "hidden" not in issue.bot_comments[0].body
    assert not [write for write in site.github.writes if f"/{sister.id}/" in write.path]
