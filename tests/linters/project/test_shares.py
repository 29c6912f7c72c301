from hypothesis import given
from hypothesis import strategies as st

from linters.project.shares import Part, divide


@given(st.lists(st.integers(0, 3000), max_size=40), st.integers(1, 16))
def test_every_skill_is_in_one_share(sizes, processes):
    shares = divide(sizes, processes)
    assert 1 <= len(shares) <= processes
    for collection, size in enumerate(sizes):
        parts = [part for share in shares for part in share if part.collection == collection]
        assert sorted(skill for part in parts for skill in range(size)[part.pieces]) == list(range(size))
        assert parts, "a collection with no skill may still have a folder that cannot be read"


def test_small_collections_stay_whole_and_a_large_one_is_split():
    assert divide([100] * 4, 2) == [[Part(0), Part(2)], [Part(1), Part(3)]]
    assert divide([3000, 10], 2) == [[Part(0, 0, 2), Part(1)], [Part(0, 1, 2)]]
