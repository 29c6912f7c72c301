import pytest
from hypothesis import given
from hypothesis import strategies as st

from linters.model.tokens import estimate_tokens, may_exceed


@given(st.text("ab 1.-\n中é😀", max_size=300), st.integers(0, 200))
def test_the_quick_bound_never_hides_a_file_over_the_limit(text, limit):
    assert may_exceed(text.encode(), limit) or estimate_tokens(text) <= limit


@pytest.mark.parametrize(
    ("line", "o200k"),
    [
        ("Read the notes once more, and list what is still open.\n", 650),
        ("先列结论，再列待办。每条待办写明负责人和日期。\n", 950),
    ],
)
def test_the_estimate_is_near_a_real_count(line, o200k):
    assert estimate_tokens(line * 50) == pytest.approx(o200k, rel=0.05)
