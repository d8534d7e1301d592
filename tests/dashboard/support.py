"""Ways into the dashboard, and every route that it has."""

import re
import tempfile
from functools import cache
from pathlib import Path

import requests

from tracetriage.config import load_config
from tracetriage.history import read_history
from tracetriage.replay import replay
from tracetriage.replay.saving import saved

EXAMPLE = Path(__file__).parents[2] / "examples" / "history.jsonl"

STALE_INDEX = """\
It stops before the first step.

```
Traceback (most recent call last):
  File "train.py", line 14, in <module>
    data = loom.Shards(args.data)
  File "/opt/venv/lib/python3.11/site-packages/loom/shards.py", line 143, in open_index
    raise StaleIndexError(message)
loom.StaleIndexError: shard index lists {} files but the folder holds 92
```
"""


def link_of(server):
    return re.findall(r"http\S+/enter\?key=\S+", server.output)[-1]


def sign_in(page, login, path):
    page.goto(path)
    page.get_by_role("link", name="Sign in with GitHub").click()
    page.get_by_label("Username").fill(login)
    page.get_by_role("button", name="Authorize").click()
    page.get_by_role("button", name="Sign out").wait_for()


def replay_example(engine):
    history = read_history(EXAMPLE)
    return list(saved(engine, history.repository, replay(history)))


@cache
def routes():
    """The method, rule and endpoint of everything that `tracetriage serve` answers."""
    from tracetriage.web.app import create_app
    from tracetriage.web.services import Services

    with tempfile.TemporaryDirectory() as folder:
        services = Services(load_config({"TRACETRIAGE_DATA_DIR": folder}))
        rules = list(create_app(services).url_map.iter_rules())
        services.engine.dispose()
    return [
        (method, rule.rule, rule.endpoint)
        for rule in rules
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"})
    ]


def path_of(rule, **values):
    """A rule with a new kind of argument raises KeyError, so it cannot go untested."""
    return re.sub(r"<(?:[^>]*:)?(\w+)>", lambda found: str(values[found[1]]), rule)


class Visitor:
    """A browser's cookies, without the browser."""

    def __init__(self, server, cookies=()):
        self.server = server
        self.http = requests.Session()
        self.http.cookies.update(dict(cookies))

    @classmethod
    def by_link(cls, server):
        visitor = cls(server)
        visitor.entry = visitor.http.get(link_of(server), allow_redirects=False)
        assert visitor.entry.status_code == 302
        return visitor

    def send(self, method, path, **options):
        return self.http.request(method, self.server.url + path, timeout=60, **options)

    def get(self, path, **query):
        return self.send("GET", path, params=query)

    def json(self, path, **query):
        response = self.get(path, format="json", **query)
        assert response.status_code == 200, response.text
        return response.json()

    def token(self):
        return re.search(r'name="csrf_token" value="([^"]+)"', self.get("/playground").text)[1]

    def post(self, path, **form):
        return self.send("POST", path, data={"csrf_token": self.token(), **form})
