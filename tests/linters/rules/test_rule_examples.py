import re
import sys
from pathlib import Path

import pytest

from linters.project.settings import PROFILES, Settings
from linters.project.settings_file import find_settings
from linters.report.explain import reference
from linters.rules import RULES

PROSE = "Read the notes once more, and list what is still open.\n"


def write_example(workspace, files):
    for file in files:
        if file.link_to:
            (workspace.path / file.path).symlink_to(file.link_to)
            continue
        for number in range(1, file.copies + 1):
            text = file.text.replace("{n}", str(number)) + (PROSE * (file.padding // len(PROSE) + 1))[: file.padding]
            workspace.write(file.path.replace("{n}", str(number)), text.encode(file.encoding))


@pytest.mark.parametrize("name", RULES)
def test_the_failing_example_fails(name, workspace):
    write_example(workspace, RULES[name].failing)
    if name == "shadowed-file" and len(workspace.files()) == 1:
        pytest.skip("needs a disk that tells letter case apart")
    for lang in ("en", "zh"):
        found = workspace.diagnostics("--select", name, "--lang", lang)
        assert {(diagnostic["rule"], diagnostic["severity"]) for diagnostic in found} == {(name, RULES[name].severity)}
        assert all(diagnostic["help"] for diagnostic in found)
    assert {profile for profile in PROFILES if name in workspace.rules("--profile", profile)} == {*RULES[name].profiles}


@pytest.mark.parametrize("name", RULES)
def test_the_passing_example_passes(name, workspace):
    write_example(workspace, RULES[name].passing)
    assert workspace.rules("--select", name) == []


@pytest.mark.parametrize("name", RULES)
def test_a_rule_is_explained_with_both_examples(name, workspace):
    english, chinese = workspace.run("rule", name).out, workspace.run("--lang", "zh", "rule", name).out
    assert RULES[name].explanation.render("en") in english
    assert RULES[name].explanation.render("zh") in chinese
    assert all(file.text.partition("\U000e0048")[0] in english for file in RULES[name].failing + RULES[name].passing)


@pytest.mark.parametrize("option", {option.key: option for rule in RULES.values() for option in rule.options}.values())
def test_a_rules_option_is_a_setting(option, workspace):
    default = option.read(Settings())
    value = {bool: "true", int: "6"}.get(type(default), '"other"')
    workspace.write("skill-lint.toml", f"{option.key} = {value}")
    assert option.read(find_settings(["."])) != default


def test_no_rule_looks_at_the_profile():
    folder = Path(sys.modules["linters.rules"].__file__).parent
    lookers = [path for path in folder.rglob("*.py") if re.search(r"\.profile\b", path.read_text("utf-8"))]
    assert lookers == [folder / "__init__.py"]  # which chooses the rules


def test_the_reference_is_current():
    page = Path(__file__).parents[3] / "docs" / "rules.md"
    assert page.read_text("utf-8") == reference("en"), "run: skill-lint rule --all --lang en > docs/rules.md"


@pytest.mark.parametrize(
    ("name", "severity", "in_openclaw_profile"),
    [
        ("not-loaded", "error", True),
        ("description-truncated", "error", True),
        ("description-length", "error", False),
        ("trigger-count", "error", False),
        ("exclusions-missing", "error", False),
        ("file-tokens", "error", False),
        ("trigger-collision", "warning", False),
        ("router-unknown-skill", "error", False),
        ("router-missing-skill", "error", False),
        ("router-keyword-drift", "warning", False),
        ("related-unknown", "warning", False),
        ("role-map-unknown", "error", False),
    ],
)
def test_the_rules_that_scripts_rely_on(name, severity, in_openclaw_profile):
    assert (RULES[name].severity, "openclaw" in RULES[name].profiles) == (severity, in_openclaw_profile)


def test_the_content_rules_come_only_with_their_profiles():
    warnings = "metadata-invalid undeclared-requirement foreign-tool shadowed-file similar-description"
    more = "unfilled-template empty-body misspelt-key unreachable-skill script-not-executable"
    severities = dict.fromkeys([*warnings.split(), *more.split()], "warning")
    content = {name: rule.severity for name, rule in RULES.items() if rule.profiles == ("recommended", "all")}
    assert content == severities
    safety = {name: rule.severity for name, rule in RULES.items() if rule.profiles == ("routing", "recommended", "all")}
    errors = dict.fromkeys(["secret", "unsafe-command", "hidden-text", "router-unknown-skill"], "error")
    assert safety == errors | {"dead-reference": "warning", "missing-file": "warning"}
