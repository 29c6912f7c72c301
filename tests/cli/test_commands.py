import json
import re
import sys

import pytest

SUBCOMMANDS = ["detect", "test", "doctor", "explain", "add-agent", "remove-agent", "demo"]


@pytest.mark.parametrize("command", [["setup-wizard"], ["restore-backup"], *(["setup-wizard", s] for s in SUBCOMMANDS)])
def test_help_and_version(home, command):
    call = home.wizard if command[0] == "setup-wizard" else home.restore
    english, chinese, version = (
        call(*command[1:], *flags) for flags in (["--help"], ["--lang", "zh", "--help"], ["--version"])
    )
    assert (english.code, chinese.code, version.code) == (0, 0, 0)
    assert english.out.isascii() and re.search("[\u4e00-\u9fff]", chinese.out)
    assert re.search(r"\d+\.\d+\.\d+", version.out)


@pytest.mark.parametrize("arguments", [["--nope"], ["nope"], ["add-agent"], ["--openclaw-version", "new"]])
def test_bad_usage_is_2_and_still_one_json_document(listed, arguments):
    result = listed.wizard("--json", *arguments)
    assert (result.code, result.json["schema"], result.error.partition(".")[0]) == (2, 1, "usage")


def test_options_count_before_and_after_a_subcommand(listed):
    before, after = (
        listed.wizard("--json", *listed.offline, "doctor"),
        listed.wizard("doctor", "--json", *listed.offline),
    )
    assert before == after


def test_output_that_is_piped_has_no_colour(listed):
    done = listed.process("setup-wizard", "--answers", listed.answers(), "--dry-run", *listed.offline)
    assert (done.returncode, b"\x1b" in done.stdout + done.stderr) == (0, False)


def test_detect_does_not_import_what_only_a_run_needs(listed):
    listed.env["PYTHONPROFILEIMPORTTIME"] = "1"
    imports = listed.process("setup-wizard", "detect", *listed.offline).stderr.decode()
    assert "pyjson5" in imports
    assert re.findall(r"\| +(questionary|rich|websockets|cryptography|yaml|linters\.engine)$", imports, re.M) == []


def test_the_demo_without_openclaw_says_what_it_did_not_prove(listed):
    listed.env["OPENCLAW_CONFIG_PATH"] = str(listed.config)
    before = listed.files(with_state=True)
    done = listed.process("setup-wizard", "demo", "--json")
    assert (done.returncode, json.loads(done.stdout)["tests"]) == (0, [])
    assert b"Phase 4:" in done.stderr and b"Phase 5:" not in done.stderr and b"was not proved" in done.stderr
    assert listed.files(with_state=True) == before


@pytest.mark.parametrize("arguments", [["--help"], ["test", "-h"], ["--nope"], ["nope"], ["add-agent"], ["--config"]])
def test_the_libraries_say_nothing_in_english_in_a_chinese_run(home, arguments):
    result = home.wizard("--lang", "zh", *arguments)
    assert "用法" in result.out + result.err
    assert re.findall("Usage|Options|Commands|No such|Missing|requires", result.out + result.err) == []


def test_a_package_that_cannot_be_loaded_is_named(listed, monkeypatch):
    monkeypatch.setitem(sys.modules, "pypinyin", None)
    result = listed.wizard("add-agent", "翻译", "--yes", "--json", *listed.offline)
    assert (result.code, result.error, "`pypinyin`" in result.err) == (1, "install.broken", True)
