from dataclasses import replace

import pytest

from tests.similar.reports import HOME, features, trace
from tracetriage.model.issue import Ending, Repository
from tracetriage.similar.links import Source, Standing, links_for
from tracetriage.similar.scoring import Match

SISTER = Repository(2, "acme/core", "https://github.com/acme/core")
OPEN = Standing("", "open")


def ended(kind, **details):
    return Standing("", "closed", Ending(kind, **details))


def source(scores, standings, repository=HOME, reason="same_error"):
    matches = [Match(number, score, reason) for number, score in scores.items()]
    return Source(repository, matches, lambda ns: {n: standings[n] for n in ns if n in standings})


def links(*sources, prose="", home=HOME):
    return links_for(home, 99, features(f"{prose}\n{trace()}"), sources)


def shown(*sources, **options):
    return [link.number for link in links(*sources, **options) if link.shown]


def test_five_are_listed_and_three_shown():
    found = links(source({n: 1 - n / 10 for n in range(1, 9)}, dict.fromkeys(range(9), OPEN)))
    assert [(link.number, link.shown) for link in found] == [
        (1, True),
        (2, True),
        (3, True),
        (4, False),
        (5, False),
    ]


def test_similar_text_alone_is_listed_but_not_shown():
    [link] = links(source({1: 0.9}, {1: OPEN}, reason="similar_text"))
    assert not link.shown


def test_among_equals_solved_comes_before_abandoned():
    standings = {1: ended("fixed"), 2: ended("closed"), 3: ended("stale")}
    assert shown(source(dict.fromkeys(standings, 0.8), standings)) == [1, 2, 3]


def test_an_open_and_a_solved_issue_each_keep_a_place():
    scores = {1: 0.9, 2: 0.8, 3: 0.7, 4: 0.5, 5: 0.4}
    standings = dict.fromkeys([1, 2, 3], ended("stale")) | {4: OPEN, 5: ended("fixed")}
    assert shown(source(scores, standings)) == [1, 4, 5]


def test_among_equals_the_recent_comes_first():
    assert shown(source({1: 0.52, 98: 0.5}, {1: OPEN, 98: OPEN})) == [98, 1]


CHAIN = {
    7: ended("duplicate", duplicate_of=5),
    5: ended("duplicate", duplicate_of=2),
    2: ended("fixed", pull_request=3),
}


def test_a_chain_of_duplicates_gives_one_link_to_its_original():
    [link] = links(source({7: 0.8, 5: 0.6}, CHAIN))
    assert (link.number, link.ending.pull_request, link.shown) == (2, 3, True)
    assert link.score > links(source({7: 0.8}, CHAIN))[0].score


def test_a_chain_ends_where_it_breaks_or_runs_in_a_circle():
    assert shown(source({7: 0.8}, {7: CHAIN[7]})) == [7]
    assert shown(source({7: 0.8}, CHAIN | {2: ended("duplicate", duplicate_of=7)})) == [2]


def test_an_issue_is_not_led_back_to_itself():
    assert links(source({7: 0.8}, {7: ended("duplicate", duplicate_of=99), 99: OPEN})) == ()


@pytest.mark.parametrize(
    "prose",
    [
        "Like #2.",
        "和#2一样",
        "See GH-2",
        "as in issue 2",
        "Acme/Widgets#2",
        "https://github.com/acme/widgets/issues/2#issuecomment-1",
        "Like #7, which was closed as a duplicate.",
    ],
)
def test_an_issue_that_the_reporter_cites_is_not_offered_back(prose):
    assert shown(source({2: 0.8}, CHAIN), prose=prose) == []


@pytest.mark.parametrize(
    "prose", ["Like #22", "other/widgets#2", "https://github.com/a/b/issues/2", "it&#2;s"]
)
def test_another_number_or_repository_is_no_citation(prose):
    assert shown(source({2: 0.8}, CHAIN), prose=prose) == [2]


def test_a_bare_number_cites_nothing_in_a_sister():
    sister = source({2: 0.8}, CHAIN, SISTER)
    assert (shown(sister, prose="#2"), shown(sister, prose="acme/core#2")) == ([2], [])


def test_a_private_repository_is_listed_only_in_itself():
    private = replace(SISTER, private=True)
    found = source({2: 0.8}, CHAIN, private)
    assert links(found) == links(found, home=replace(HOME, private=True)) == ()
    assert shown(found, home=private) == [2]
