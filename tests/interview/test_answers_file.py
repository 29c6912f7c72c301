import json
from pathlib import Path

import pytest

from setup_wizard.interview.files.answers_file import parse_answers

CLEAN = """\
lead: main
agents:
  writer:
    role: 撰写文案
    skills: [docx, pdf]
mode: wait
widen_visibility: true
"""
MEANING = {
    "lead": "main",
    "agents": {"writer": {"role": "撰写文案", "skills": ["docx", "pdf"]}},
    "mode": "wait",
    "widen_visibility": True,
}
SAVED = {
    "clean.yaml": CLEAN.encode(),
    "bom.yaml": CLEAN.encode("utf-8-sig"),
    "utf16.yaml": CLEAN.encode("utf-16"),
    "crlf.yml": CLEAN.replace("\n", "\r\n").encode(),
    "comments.txt": f"# 答案\n---\n\n{CLEAN}\n\n# end".encode(),
    "capitals.yaml": CLEAN.replace("mode: wait", "Mode: WAIT").replace("true", "Yes").encode(),
    "full width.yaml": CLEAN.replace("mode: wait", "ｍｏｄｅ: ｗａｉｔ").encode(),
    "hyphens.yaml": CLEAN.replace("widen_", "widen-").encode(),
    "commas.yaml": CLEAN.replace("[docx, pdf]", "docx，pdf、docx").encode(),
    "blank keys.yaml": f"{CLEAN}results:\nrules:\n".encode(),
    "full-width blanks.yaml": f"{CLEAN}team: \u3000\nresults: ' '\n".encode(),
    "tags.yaml": CLEAN.replace("wait", "!!timestamp wait").replace("main", "!!bool main").encode(),
    "plain.json": json.dumps(MEANING).encode(),
    "notepad.JSON": json.dumps(MEANING, indent="\t", ensure_ascii=False).encode("utf-8-sig"),
    "json.yaml": json.dumps(MEANING).encode(),
    "commented.json": f"// mine\n{json.dumps(MEANING)[:-1]},}}".encode(),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_means_the_same(name):
    assert parse_answers(Path(name), SAVED[name]) == MEANING


def test_an_id_keeps_its_spelling():
    assert list(parse_answers(Path("a.yaml"), b"agents: [no, 007, 1e3]")["agents"]) == ["no", "007", "1e3"]


@pytest.mark.parametrize("written", ["文案：广告", "model：a", "\n    'role：a'", "|\n    role：a", "a\n    注意：b"])
def test_a_colon_in_a_text_stays_text(written):
    answers = parse_answers(
        Path("a.yaml"), f"agents:\n  writer: {written}\nrules:\n  notes:\n  - language：中文".encode()
    )
    assert "：" in answers["agents"]["writer"]["role"]
    assert answers["rules"]["notes"] == ["language：中文"]


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))
REFUSED = {
    "tab": ("agents:\n\twriter: x\n", "answers.syntax", "line 2"),
    "GBK": (CLEAN.encode("gbk"), "file.not_utf8", "UTF-8"),
    "fence": (f"```yaml\n{CLEAN}```\n", "file.fenced", "```"),
    "full-width colon": (CLEAN.replace("lead: ", "lead："), "answers.syntax", "plain colon"),
    "full-width colons throughout": (CLEAN.replace(": ", "：").replace(":", "："), "file.swallowed_key", "yaml:1:"),
    "in a member": ("agents:\n  writer:\n    role：文案\n    model：a/b\n", "file.swallowed_key", "yaml:3:"),
    "with a Chinese key": ("agents:\r\n  writer:\r\n    职责：文案\r\n", "file.swallowed_key", "yaml:3:"),
    "with an agent": ("agents:\n  writer：文案\n".encode("utf-16"), "file.swallowed_key", "yaml:2:"),
    "indented too far": ("agents:\n  writer:\n    role: 文案\n      Model：a/b\n", "file.swallowed_key", "yaml:4:"),
    "in braces": ("agents: {writer: {role: 文案，model：a/b}}", "file.swallowed_key", "yaml:1:"),
    "no space": ("agents:\n  writer:\n    role:copy\n", "file.swallowed_key", "yaml:3:"),
    "full-width space": ("agents:\n  writer:\n    role:\u3000文案\n", "file.swallowed_key", "yaml:3:"),
    "misspelt key": ("agent: [writer]\n", "answers.unknown_key", "agents"),
    "repeated key": ("agents: [writer]\nagents: [coder]\n", "answers.duplicate", "agents"),
    "one agent twice": ("agents: [writer, 小作家]\n", "answers.duplicate", "writer"),
    "no such choice": ("agents: [writer]\nmode: fast\n", "answers.wrong_type", "poll, wait"),
    "a list": ("- writer\n", "answers.wrong_type", "whole file"),
    "empty": ("", "answers.empty", "agents"),
    "no such agent": ("agents: [writter]\n", "answers.unknown_agent", "writer"),
    "the lead": ("agents: [Ｍａｉｎ]\n", "answers.lead_is_member", "main"),
    "route to an outsider": ("agents: [writer]\nrules: {unmatched: coder}\n", "answers.not_in_team", "coder"),
    "route with no agent": ("agents: [writer]\nrules: {routes: [{task: x}]}\n", "answers.missing", "routes[0].agent"),
    "blank group": ("agents: {writer: {chats: [{channel: a, group: \u3000}]}}", "answers.missing", "chats[0].group"),
    "code": ("agents: !!python/object/apply:os.getcwd []\n", "answers.syntax", "line 1"),
    "aliases": (BOMB, "answers.too_many_aliases", "100"),
    "nesting": ("[" * 100_000, "file.too_deep", "128"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_answers_that_cannot_be_used_are_refused_with_the_cause(listed, name):
    content, error, named = REFUSED[name]
    before = listed.files(with_state=True)
    result = listed.set_up(content)
    assert (result.code, result.error) == (2, error)
    assert named in result.json["error"]["message"]
    assert listed.files(with_state=True) == before


def test_stored_answers_that_accept_one_way_delegation_still_open(listed):
    assert listed.set_up("agents: [writer]\none_way: true\n", "--dry-run").code == 0
    refused = listed.set_up("agents: [writer]\none_way: false\n", "--dry-run")
    assert (refused.code, refused.error) == (2, "answers.unknown_key")
