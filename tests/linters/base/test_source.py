from hypothesis import given
from hypothesis import strategies as st

from linters.base.source import Source, Span, TextEdit, apply_edits, clean


@given(st.sampled_from(["", "\ufeff"]), st.text("a中\r\n", max_size=30), st.lists(st.integers(0, 30), max_size=6))
def test_edits_to_clean_text_land_in_the_raw_text(bom, raw, offsets):
    text = clean(raw)
    cuts = sorted({min(offset, len(text)) for offset in offsets})
    edited = apply_edits(bom + raw, [TextEdit(Span(cut, cut), "!") for cut in cuts])
    assert edited.replace("!", "") == bom + raw
    assert [at - count for count, at in enumerate(at for at, char in enumerate(clean(edited)) if char == "!")] == cuts


def test_a_large_file_is_not_decoded_again_for_each_finding_in_it():
    source = Source("bundle.js", b"x\r\n" * 1_000_000)
    assert source.text is source.text
