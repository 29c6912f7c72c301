"""A config whose paths are a container's, read on the host."""

import pytest

from setup_wizard.workspace.marked_block import BEGIN
from tests.support.paper_install import NEW, OLD, roster

# No machine has this folder, as the host has no /home/node.
INSIDE = "/no-such-top/node/.openclaw"
ANSWERS = {"agents": {"writer": {"role": "Drafts copy", "create": True}}}


def install(home, workspace, release=OLD, folder=".openclaw"):
    home.release, home.config = release, home.path / folder / "openclaw.json"
    home.write(home.config, roster(release, {"main": {"workspace": workspace} if workspace else {}}))


def blocks(home):
    files = home.files().items()
    return sorted(name.rpartition("/")[0] for name, data in files if BEGIN.encode() in data)


@pytest.mark.parametrize("release", [OLD, NEW])
@pytest.mark.parametrize("state", [INSIDE, "/no-such-top"])
def test_the_blocks_go_beside_the_config_and_the_config_gets_the_containers_paths(home, release, state):
    install(home, f"{state}/workspace", release)
    home.write(".openclaw/workspace/AGENTS.md", "Mine.\n")
    before = home.files()
    assert home.set_up(ANSWERS).code == 3
    assert blocks(home) == [".openclaw/workspace", ".openclaw/workspace-writer"]
    assert home.access.roster.agents["writer"].entry["workspace"] == f"{state}/workspace-writer"
    assert home.restore("--yes", *home.offline).code == 0
    assert home.files() == before


def test_a_block_names_folders_as_the_agents_see_them(home):
    install(home, f"{INSIDE}/workspace")
    home.write(".openclaw/workspace/AGENTS.md", "Mine.\n")
    assert home.set_up({**ANSWERS, "mode": "poll", "shared_folder": True, "widen_visibility": True}).code == 3
    said = b"".join(data for data in home.files().values() if BEGIN.encode() in data).decode()
    assert f"{INSIDE}/workspace/" in said
    assert home.path.as_posix() not in said.replace("\\", "/")


@pytest.mark.parametrize("workspace", ["~/.openclaw/workspace", None])
def test_a_home_that_is_the_containers_is_not_taken_for_the_hosts(home, workspace):
    install(home, workspace, folder="docker/state")
    home.write("docker/state/workspace/AGENTS.md", "Mine.\n")
    assert home.set_up(ANSWERS, "--config", home.config).code == 3
    assert blocks(home) == ["docker/state/workspace", "docker/state/workspace-writer"]
    assert home.access.roster.agents["writer"].entry["workspace"] == "~/.openclaw/workspace-writer"


def test_a_workspace_with_a_mount_of_its_own_is_refused_until_it_is_named(home):
    install(home, f"{INSIDE}/workspace")
    (home.config.parent / "workspace").mkdir()
    home.write("notes/AGENTS.md", "Mine.\n")
    before = home.files(with_state=True)
    refused = home.set_up(ANSWERS)
    assert (refused.code, refused.error, home.files(with_state=True)) == (2, "plan.workspace_elsewhere", before)
    home.env["OPENCLAW_WORKSPACE_DIR"] = str(home.path / "notes")
    assert home.set_up(ANSWERS).code == 3
    assert blocks(home) == [".openclaw/workspace-writer", "notes"]


def test_a_folder_that_is_nowhere_here_is_not_created(home):
    install(home, "/no-such-top/agents/main")
    refused = home.set_up(ANSWERS)
    assert (refused.code, refused.error) == (2, "plan.workspace_elsewhere")


@pytest.mark.parametrize("command", ["doctor", "detect"])
def test_a_command_that_only_reads_does_without_the_workspace(home, command):
    home.write(home.config, roster(OLD, "main", defaults={"workspace": "/no-such-top/agents/main"}))
    assert home.wizard(command, *home.offline).code == 0


def test_a_workspace_that_is_only_new_is_created(home):
    install(home, (home.path / "work" / "workspace").as_posix())
    home.write(".openclaw/workspace/AGENTS.md", "An earlier one.\n")
    assert home.set_up(ANSWERS).code == 3
    assert "work/workspace" in blocks(home)


@pytest.mark.parametrize(("release", "folder"), [(OLD, ".qclaw"), (NEW, ".openclaw-work"), (NEW, "state")])
def test_an_install_in_another_folder_is_no_container(home, release, folder):
    install(home, None, release, folder)
    home.write(f"{folder}/workspace/AGENTS.md", "Mine.\n")
    assert home.set_up(ANSWERS, "--config", home.config).code == 3
    assert home.access.roster.agents["writer"].entry["workspace"] == f"~/{folder}/workspace-writer"


def test_the_variable_for_a_workspace_is_read_as_openclaw_reads_it(home, monkeypatch):
    home.release, home.env["OPENCLAW_WORKSPACE_DIR"] = NEW, "notes "
    home.write(home.config, {"agents": {"entries": {"main": {}}}})
    monkeypatch.chdir(home.path)
    assert home.set_up(ANSWERS).code == 3
    assert "notes" in blocks(home)
