import json

import pytest
from click.testing import CliRunner

from tests.dashboard.support import replay_example
from tracetriage.cli import main
from tracetriage.store.engine import open_database


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('mine') / 'test.db'}"
    replay_example(engine := open_database(url))
    engine.dispose()
    runner = CliRunner(env={"DATABASE_URL": url, "COLUMNS": "200"})
    return lambda *arguments: runner.invoke(main, ["mine", *map(str, arguments)])


def lines(result):
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_largest_group_comes_first_with_how_it_ended(mine):
    _, first, *rest = mine("acme/kestrel", "--limit", 2).output.splitlines()
    assert first.split()[:3] == ["10", "#702", "kestrel.data.StaleIndexError:"]
    assert "1 open, 9 answered" in first
    assert "--draft 702" in rest[-1]


def test_each_groups_draft_answers_its_whole_group_and_nothing_else(mine, tmp_path):
    groups = lines(mine("acme/kestrel", "--json"))
    assert len(groups) > 3
    for group in groups:
        file = tmp_path / "signature.yml"
        file.write_text(mine("acme/kestrel", "--draft", group["latest"]).stdout)
        result = mine("acme/kestrel", "--preview", file, "--json")
        hits = [(hit["issue"]["fingerprint"], hit["wins"]) for hit in lines(result)]
        assert hits == [(group["fingerprint"], True)] * group["count"]
        assert "write the `cause`" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["acme/other"], "knows no repository"),
        (["acme/kestrel", "--draft", 404], "no issue 404 with a failure"),
        (["acme/kestrel", "--preview", "absent.yml"], "absent.yml"),
    ],
)
def test_a_mistake_is_named(mine, arguments, message):
    result = mine(*arguments)
    assert (result.exit_code, message in result.output) == (1, True)
