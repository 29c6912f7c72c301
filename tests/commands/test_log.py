import os
import stat
from datetime import datetime, timedelta
from html.parser import HTMLParser

import pytest

from linters.base.files import MAX_BYTES
from setup_wizard.commands.log import period_of
from tests.support.histories import Histories
from tests.support.home import TEAM, WRITER_ONLY

LEAD, WRITER, CODER = "agent:main:main", "agent:writer:work", "agent:coder:work"
HOSTILE = '</p><script>alert(1)</script><img src="//x"> {{ 7*7 }} [red]\x1b[2J\ud800'


@pytest.fixture
def busy(stand_in):
    """Three tasks in the last day, and one before it."""
    stand_in.histories = histories = Histories(stand_in.release)
    histories.send(LEAD, WRITER, 90_000, "Old", status="ok", reply="Done")
    histories.send(LEAD, WRITER, 900, "A slogan\nin detail", status="ok", reply="Done")
    histories.send(LEAD, CODER, 800, "A script", status="error", error="No API key found for provider x")
    histories.send(LEAD, WRITER, 700, "A poem")
    stand_in.gateway.methods |= histories.methods
    return stand_in


def tasks(home, *arguments):
    return [row["task"] for row in home.wizard("log", "--json", *arguments).json["delegations"]]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    @property
    def arrows(self):
        return sorted(found["class"].split()[1] for _, found in self.elements if "marker-end" in found)


def test_the_rows_as_json_and_as_text(busy):
    result = busy.wizard("log", "--json")
    rows = result.json["delegations"]
    assert [[row[key] for key in ("from", "to", "via", "task", "outcome", "test")] for row in rows] == [
        ["main", "writer", "send", "A slogan", "answered", False],
        ["main", "coder", "send", "A script", "failed", False],
        ["main", "writer", "send", "A poem", "lost", False],
    ]
    assert datetime.fromisoformat(rows[0]["at"]).timestamp() == busy.histories.now / 1000 - 900
    assert (result.code, result.json["schema"], rows[1]["cause"]["code"]) == (0, 1, "model_auth")
    assert "answered: 1, failed: 1, lost: 1" in busy.wizard("log").out
    assert f"它的对话 {WRITER} 里" in busy.wizard("log", "--lang", "zh").out


def test_the_options_choose_rows(busy):
    assert tasks(busy, "--since", "2d") == ["Old", "A slogan", "A script", "A poem"]
    assert tasks(busy, "--failed") == ["A script", "A poem"]
    assert tasks(busy, "--agent", "WRITER", "--failed") == ["A poem"]
    assert "No agent handed a task" in busy.wizard("log", "--since", "1m").out
    assert busy.wizard("log", "--agent", "writr").code == 2


def test_it_only_reads_and_keeps_nothing_but_its_device_key(busy):
    before = busy.files()
    assert "registered" in busy.wizard("log").err
    assert "registered" not in busy.wizard("log").err
    reads = {"connect", "agents.list", "sessions.list", "sessions.get", "chat.history", "tasks.list"}
    reads.add("config.get")
    assert ({method for method, _ in busy.gateway.calls} <= reads, busy.model.turns) == (True, [])
    assert busy.files() == before


def test_a_dry_run_neither_pairs_nor_saves(busy, tmp_path):
    assert busy.wizard("log", "--dry-run", "--json").error == "log.needs_pairing"
    busy.wizard("log")
    assert busy.wizard("log", "--dry-run", "--html", tmp_path / "log.html").code == 0
    assert not (tmp_path / "log.html").exists()


def test_the_wizards_own_tests_are_marked(stand_in):
    assert stand_in.run(WRITER_ONLY).code == 0
    result = stand_in.wizard("log", "--json")
    assert result.code == 0, result.err
    rows = result.json["delegations"]
    assert {(row["to"], row["outcome"], row["test"]) for row in rows} == {("writer", "answered", True)}


def test_without_a_gateway_it_says_so(listed):
    down, offline = listed.wizard("log", "--json"), listed.wizard("log", "--json", "--no-gateway")
    assert [(down.code, down.error), (offline.code, offline.error)] == [(1, "gateway.down"), (2, "log.needs_gateway")]


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [("24h", 1440), (" 7 Days", 10_080), ("1h30m", 90), ("1.5h", 90), ("３天", 4320), ("2个小时", 120), ("1w", 10_080)],
)
def test_periods_as_people_type_them(typed, minutes):
    assert period_of(typed) == timedelta(minutes=minutes)


@pytest.mark.parametrize("typed", ["24", "", "0h", "-1h", "h", "1month", "9" * 400 + "d", "1e3h", "99999d"])
def test_other_periods_are_refused(listed, typed):
    result = listed.wizard("log", f"--since={typed}", "--json")
    assert (result.code, result.error) == (2, "log.bad_period")


def test_tasks_stay_text_and_secrets_stay_hidden(busy, tmp_path):
    busy.edit(lambda config: config.update(env={"MAIL_PASSWORD": "plain canary"}))
    busy.histories.send(LEAD, WRITER, 60, f"{HOSTILE} with plain canary", status="error", error="bad sk-canary")
    result, page = busy.wizard("log", "--json", "--html", tmp_path / "log.html"), Page(tmp_path / "log.html")
    assert '<script>alert(1)</script><img src="//x"> {{ 7*7 }} [red]' in page.text
    assert [tag for tag, found in page.elements if tag == "script" or {"src", "href"} & found.keys()] == []
    assert [part for part in ("canary", "\x1b") if part in result.out + result.err + page.text] == []


def test_no_form_of_the_log_shows_a_key_or_a_labelled_value(busy, tmp_path):
    busy.write(".openclaw/.env", "MAIL_TOKEN=canary-of-ours\n")
    secrets = ["AKIA" + "CANARY7Q2M4K6P3X", "password: canary", "密码：canary", "ftp://me:canary@nas", "canary-of-ours"]
    for secret in secrets:
        busy.histories.send(LEAD, WRITER, 60, f"Log in with {secret}", status="error", error=f"Refused {secret}")
    shown = [busy.wizard("log", *options).out for options in ([], ["--json", "--html", tmp_path / "log.html"])]
    for text in (*shown, Page(tmp_path / "log.html").text):
        assert (text.count("Log in with"), "canary" in text.lower()) == (len(secrets), False)


def test_the_graph_has_open_shut_and_wide_links(busy, tmp_path):
    path = tmp_path / "log.html"
    busy.set_up(TEAM)
    busy.edit(lambda config: config["tools"]["agentToAgent"].update(allow=["main", "writer"]))
    busy.wizard("log", "--html", path)
    assert Page(path).arrows == ["open", "shut", "wide"]
    assert "In the way: tools.agentToAgent.allow" in Page(path).text


def test_a_lone_agent_has_a_page_too(busy, tmp_path):
    busy.edit(lambda config: config.update(agents={}))
    assert busy.wizard("log", "--html", tmp_path / "log.html").code == 0
    assert Page(tmp_path / "log.html").arrows == []


def test_only_its_own_page_is_overwritten(busy, tmp_path):
    path, other = tmp_path / "log.html", busy.write("mine.html", "<!doctype html><p>Mine")
    busy.wizard("log", "--html", path)
    assert busy.wizard("log", "--html", path, "--lang", "zh").code == 0
    assert "时间线" in Page(path).text
    before = busy.files()
    assert [busy.wizard("log", "--html", place).code for place in (other, busy.config, tmp_path)] == [2, 2, 2]
    assert busy.files() == before


def test_a_page_larger_than_any_input_is_replaced_too(busy, tmp_path):
    path = tmp_path / "log.html"
    busy.wizard("log", "--html", path)
    os.truncate(path, MAX_BYTES + 1)
    assert busy.wizard("log", "--html", path).code == 0
    assert path.stat().st_size < MAX_BYTES


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
def test_the_page_is_private_even_where_the_last_one_was_shared(busy, tmp_path):
    path = tmp_path / "log.html"
    for _ in range(2):
        busy.wizard("log", "--html", path)
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
        path.chmod(0o644)
