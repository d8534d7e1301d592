from hypothesis import given, settings
from hypothesis import strategies as st

from tests.similar.reports import features, trace, unrelated
from tracetriage.similar.index import Index

KINDS = [features(""), features(trace()), *(features(unrelated(seed)) for seed in range(4))]
STEPS = st.tuples(st.integers(1, 8), st.none() | st.sampled_from(KINDS), st.booleans())


@settings(derandomize=True, max_examples=15, deadline=None, database=None)
@given(steps=st.lists(STEPS, max_size=12))
def test_what_is_found_depends_only_on_what_is_held(tmp_path_factory, steps):
    on_disk, held = Index(tmp_path_factory.mktemp("index")), {}
    for number, kind, commit in steps:
        held[number] = kind
        if kind:
            on_disk.put(number, kind)
        else:
            on_disk.remove(number)
        if commit:
            on_disk.commit()
    fresh = Index()
    for number, kind in held.items():
        if kind:
            fresh.put(number, kind)
    assert [on_disk.matches(kind) for kind in KINDS] == [fresh.matches(kind) for kind in KINDS]


def test_of_many_equal_issues_the_newest_are_candidates(tmp_path):
    for index in (Index(), Index(tmp_path)):
        for number in range(1, 301):
            index.put(number, KINDS[1])
        index.commit()
        assert [match.number for match in index.matches(KINDS[1], without=300)[:2]] == [299, 298]
