import pytest

from linters.base.text import Text, language_of_run


@pytest.mark.parametrize(
    ("arguments", "locale", "language"),
    [
        ([], "zh_CN.UTF-8", "zh"),
        ([], "de_DE", "en"),
        (["--lang", "ZH"], "C", "zh"),
        (["--lang=zh", "--lang=En"], "zh_CN", "en"),
        (["--lang", "fr"], "zh_CN", "zh"),
    ],
)
def test_the_option_outranks_the_locale(arguments, locale, language, monkeypatch):
    monkeypatch.setenv("LC_ALL", locale)
    assert language_of_run(arguments) == language


def test_the_linter_takes_the_language_in_capitals(workspace):
    workspace.skill("notes")
    assert "没有问题" in workspace.run("--lang", "ZH").out


def test_borrowed_advice_keeps_its_own_values_and_those_of_its_cause():
    advice = Text("Run {command} for {agent}.", "").fill(command="doctor")
    cause = Text("{agent} failed.", "", advice).fill(agent="writer")
    assert Text("Stopped.", "").advised_as(cause).render_advice("en") == "Run doctor for writer."
