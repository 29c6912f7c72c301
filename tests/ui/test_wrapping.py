from hypothesis import given
from hypothesis import strategies as st

from setup_wizard.ui.wrapping import width_of, wrapped

WHOLE = [
    "agent:writer:delegation",
    "C:\\Users\\张三\\.openclaw\\openclaw.json",
    "/home/李四/工作区",
    "tools.sessions.visibility",
]
PARTS = st.sampled_from(["设置保存在", "主，", "好。", " ", "（见细节）", " word", *(f" {token} " for token in WHOLE)])


@given(st.lists(PARTS, max_size=40), st.integers(44, 80))
def test_lines_fit_and_no_id_or_path_is_broken(parts, width):
    text = "".join(parts).strip()
    lines = wrapped(f"  - {text}", width)
    assert "".join("".join(lines).split()) == "-" + "".join(text.split())
    assert [sum(line.count(token) for line in lines) for token in WHOLE] == [text.count(token) for token in WHOLE]
    assert all(width_of(line.rstrip()) <= width for line in lines)


def test_chinese_breaks_between_characters_and_never_before_a_comma():
    assert wrapped("- 一二三四，五六七", 10) == ["- 一二三", "  四，五六", "  七"]
