"""Who sees and changes what. The routes come from the app, so a new one is tested too."""

import pytest
from sqlalchemy import func, select, update

from tests.dashboard.support import STALE_INDEX, Visitor, link_of, path_of, routes
from tests.support.reports import OUT_OF_MEMORY
from tracetriage.store import tables

OPEN = {
    *("static", "probes.healthz", "probes.prometheus", "webhook.receive"),
    *("signin.page", "signin.enter", "signin.start", "signin.callback", "signin.signout"),
}
FORMATS = ({}, {"format": "json"}, {"format": "csv"})
SECRET = "nightjar"
SIGNATURE = f"- {{id: own, title: T, when: {{type: StaleIndexError}}, cause: A {SECRET} did it.}}"


def closed_routes():
    return [(method, rule) for method, rule, endpoint in routes() if endpoint not in OPEN]


def path_in(repo, rule):
    owner, name = repo.full_name.split("/")
    return path_of(rule, owner=owner, name=name, number=1, id="own")


def visitor_for(page, site):
    return Visitor(site.server, {c["name"]: c["value"] for c in page.context.cookies()})


def changes(site):
    with site.server.engine.connect() as connection:
        kept = (tables.decisions, tables.learned, tables.failed_jobs)
        return [connection.execute(select(table)).all() for table in kept]


@pytest.fixture
def hidden(set_up, browse):
    """A private repository, with the secret word in all that is stored about it."""
    settings = {".github/tracetriage.yml": f"{SECRET}: 1"}
    repo = set_up.add_repository(private=True)
    issue = repo.open_issue(f"{SECRET} fails", STALE_INDEX.format(SECRET), labels=[SECRET])
    set_up.settle()
    maya = visitor_for(browse("maya"), set_up)
    assert maya.post(f"/r/{repo.full_name}/editor/save", text=SIGNATURE).ok
    repo.files.update(settings)
    set_up.github.fail("POST", f"/{repo.id}/issues/1/comments", 403, times=3, message=SECRET)
    issue.comment("/triage")
    set_up.settle()
    (repo.failed,) = (
        j for j in maya.json("/health")["failed"] if j["repository"] == repo.full_name
    )
    repo.maya = maya
    return repo


def everything(visitor, hidden, home):
    """Every route in every format, on the repository `home`, asking for `hidden` where it can."""
    form = {"csrf_token": visitor.token(), "id": hidden.failed["id"], "number": 1, "label": "data"}
    form |= {"repository": hidden.full_name, "body": STALE_INDEX.format(1), "editing": "own"}
    form |= {"text": SIGNATURE.replace(SECRET, "guess")}
    for method, rule in closed_routes():
        for query in FORMATS:
            data = form if method == "POST" else None
            options = {"params": {"issue": 1, **query}, "data": data}
            yield rule, visitor.send(method, path_in(home, rule), **options)


def test_a_second_user_cannot_see_a_private_repository_by_any_route(set_up, browse, hidden):
    settings = {".github/tracetriage.yml": f"sister_repositories: [{hidden.full_name}]"}
    theirs = set_up.add_repository(settings, private=True)
    theirs.grant("sam", "admin")
    theirs.open_issue("Mine", STALE_INDEX.format(3))
    set_up.settle()
    page = browse("sam")
    assert page.goto(f"/r/{hidden.full_name}/issues/1").status == 404
    sam, before = visitor_for(page, set_up), changes(set_up)

    for rule, response in everything(sam, hidden, hidden):
        assert response.status_code == 404 or "<owner>" not in rule, rule
        assert SECRET not in response.text, rule
    assert changes(set_up) == before
    for rule, response in everything(sam, hidden, theirs):
        assert response.status_code < 500, rule
        assert SECRET not in response.text, rule
        assert f"{hidden.full_name}/" not in response.text, rule
        assert f'{hidden.full_name}"' not in response.text, rule
    assert sam.get(f"/r/{hidden.full_name}/").text == sam.get("/r/acme/never-was/").text

    # The same requests do show it to someone who may read it.
    asked = {"repository": hidden.full_name, "body": STALE_INDEX.format(1)}
    assert SECRET in hidden.maya.post("/playground", **asked).text
    shown = {rule for rule, got in everything(hidden.maya, hidden, hidden) if SECRET in got.text}
    assert {"/health", "/r/<owner>/<name>/issues"} <= shown
    set_up.settle()


def test_a_reader_sees_but_changes_nothing_and_loses_sight_with_their_role(set_up, browse, hidden):
    hidden.grant("rene", "triage")
    rene, home = visitor_for(browse("rene"), set_up), f"/r/{hidden.full_name}"
    hidden.grant("rene", "read")
    before = changes(set_up)
    refused = {rule for rule, got in everything(rene, hidden, hidden) if got.status_code == 403}
    assert {rule.rpartition("/")[2] for rule in refused} == {"review", "save", "delete"}
    assert changes(set_up) == before
    assert "needs triage permission" in rene.get(f"{home}/issues/1").text

    del hidden.roles["rene"]
    with set_up.server.engine.begin() as connection:
        hers = tables.sessions.c.login == "rene"
        data = connection.scalar(select(tables.sessions.c.data).where(hers))
        older = data | {"asked_at": data["asked_at"] - 301}
        connection.execute(update(tables.sessions).where(hers).values(data=older))
    assert rene.get(f"{home}/issues/1").status_code == 404


def test_every_route_is_closed_to_a_stranger_even_on_loopback(site):
    repo, stranger = site.add_repository(), Visitor(site.server)
    for method, rule in closed_routes():
        response = stranger.send(method, path_in(repo, rule), allow_redirects=False)
        if method == "GET":
            assert response.headers["Location"].startswith("/signin"), rule
            assert stranger.get(path_in(repo, rule), format="json").status_code == 401, rule
        else:
            assert response.status_code == 400, rule


def test_a_form_outlives_no_session(site, owner):
    token, cookies = owner.token(), owner.http.cookies.get_dict()
    owner.post("/signout")
    repo, late = site.add_repository(), Visitor(site.server, cookies)
    for rule in (rule for method, rule in closed_routes() if method == "POST"):
        response = late.send("POST", path_in(repo, rule), data={"csrf_token": token})
        assert response.url.endswith("/signin"), rule


def test_every_form_needs_its_own_sessions_token(site, owner):
    repo = site.add_repository()
    repo.open_issue("Out of memory", OUT_OF_MEMORY)
    site.settle()
    owner.token()
    posts = [rule for method, rule, _ in routes() if method == "POST" and rule != "/webhook"]
    for token in (None, Visitor.by_link(site.server).token()):
        for rule in posts:
            form = {"csrf_token": token, "number": 1, "verdict": "confirm"}
            response = owner.send("POST", path_in(repo, rule), data=form)
            assert (response.status_code, "form has expired" in response.text) == (400, True), rule
    with site.server.engine.connect() as connection:
        mine = tables.decisions.c.repository_id == repo.id
        assert connection.scalar(select(func.count()).where(mine)) == 0


def test_a_wrong_link_or_callback_lets_nobody_in(site):
    stranger = Visitor(site.server)
    assert stranger.http.get(link_of(site.server) + "x").status_code == 403
    assert stranger.get("/enter").status_code == 403
    assert stranger.get("/signin/callback", code="c", state="").status_code == 400
    assert stranger.get("/health", format="json").status_code == 401


def test_the_set_up_link_works_once(example):
    assert Visitor(example.server).http.get(link_of(example.server)).status_code == 403
    assert example.http.get(link_of(example.server)).ok


def test_the_cookie_is_out_of_reach_of_scripts_and_other_sites(site, owner):
    cookie = owner.entry.headers["Set-Cookie"]
    assert ("HttpOnly" in cookie, "SameSite=Lax" in cookie, "Secure" in cookie) == (1, 1, 0)
    behind_tls = {"headers": {"X-Forwarded-Proto": "https"}, "allow_redirects": False}
    entry = Visitor(site.server).http.get(link_of(site.server), **behind_tls)
    assert "; Secure" in entry.headers["Set-Cookie"]


def test_every_page_has_a_strict_policy_and_is_not_cached(site, owner):
    repo = site.add_repository()
    for rule in (rule for method, rule in closed_routes() if method == "GET"):
        headers = owner.get(path_in(repo, rule)).headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'none'; script-src 'self';" in policy, rule
        assert "frame-ancestors 'none'" in policy, rule
        assert "unsafe" not in policy, rule
        assert (headers["Cache-Control"], headers["X-Content-Type-Options"]) == (
            "no-store",
            "nosniff",
        )


@pytest.mark.parametrize(
    "next", ["//other.test/", "/\\other.test", "/\t/other.test", "http://other.test"]
)
def test_a_form_never_leads_to_another_site(site, owner, next):
    repo = site.add_repository()
    form = {"csrf_token": owner.token(), "number": 1, "next": next}
    response = owner.send("POST", f"/r/{repo.full_name}/review", data=form, allow_redirects=False)
    assert response.headers["Location"] == "/"
