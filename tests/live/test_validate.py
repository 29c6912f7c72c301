"""What the wizard writes passes `openclaw config validate` on its release."""

import subprocess

import pytest

from tests.phases.test_real_files import SAVED
from tests.support.home import TEAM
from tests.support.live import compile_cache
from tests.support.real_configs import NAMES, every_case


@pytest.fixture
def validate(home, release, openclaw):
    home.release = release

    def check():
        env = home.env | compile_cache(openclaw) | {"PATH": "/usr/bin:/bin"}
        done = subprocess.run([openclaw, "config", "validate"], env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    return check


@pytest.mark.parametrize("name", NAMES)
def test_each_kind_of_config(home, validate, name):
    config, answers = every_case(home.release)[name]
    home.write(home.config, config)
    assert home.set_up({**answers, "stop_echoes": True}).code == 3
    validate()


@pytest.mark.parametrize("name", ["BOM", "CRLF", "one line", "duplicate keys"])
def test_each_way_of_saving(home, validate, name):
    home.write(home.config, SAVED[name])
    assert home.set_up().code == 3
    validate()


def test_includes_with_skills_and_a_model(home, validate, release):
    home.copy_install("included").release = release
    home.write(".openclaw/skills/poems/SKILL.md", "---\nname: poems\ndescription: Writes poems\n---\n")
    writer = {"skills": ["poems"], "replace_skills": True, "model": "openai/gpt-5"}
    assert home.set_up({**TEAM, "agents": {"writer": writer}}).code == 3
    validate()
