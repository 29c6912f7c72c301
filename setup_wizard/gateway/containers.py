"""What a gateway says of its folders, which outranks what the files suggest."""
# ruff: noqa: PTH110, PTH113
# Those of `Path` raise for a folder that may not be read, such as /root.

import os
from pathlib import Path, PurePosixPath

from linters.base.values import list_at, text_at, value_at
from linters.openclaw.config.install import Install
from setup_wizard.access.containers import mounted
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.errors import GatewayError
from setup_wizard.gateway.connection import Connection


def as_gateway_has_it(connection: Connection, snapshot: Snapshot) -> Install:
    """A container shows by the path of its config, which is not on this machine."""
    install = snapshot.install
    if not connection.usable:
        return install
    try:
        theirs = text_at(connection.gateway().call("config.get"), "path")
        if not theirs.startswith("/") or os.path.exists(theirs):
            is_local = os.path.exists(theirs) and install.config_path.samefile(theirs)
            return install._replace(mounts=(), out_of_reach=frozenset()) if is_local else install
        install = install if install.mounts else mounted(install, PurePosixPath(theirs).parent)
        folders = snapshot._replace(install=install._replace(out_of_reach=frozenset())).workspaces
        others = (folder for agent, folder in folders.items() if not _is_same(connection, agent, folder))
        return install._replace(out_of_reach=frozenset(others))
    except GatewayError:
        return install


def _is_same(connection: Connection, agent: str, folder: Path) -> bool:
    """Whether each file that the gateway has in the agent's workspace is in this folder, with the same size."""
    files = list_at(connection.gateway().call("agents.files.list", agentId=agent), "files")
    sizes = {folder / text_at(file, "name"): value_at(file, "size") for file in files if not value_at(file, "missing")}
    return all(os.path.isfile(path) and path.stat().st_size == size for path, size in sizes.items())
