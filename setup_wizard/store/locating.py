"""Finding the install, and the OpenClaw package that serves it."""

import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from linters.base.errors import InputError
from linters.base.files import decode, read_file, real_path
from linters.base.values import Json, text_at, value_at
from linters.openclaw.gateway_releases import version_in
from linters.openclaw.install import CONFIG_NAME, Install, from_home
from linters.openclaw.parsing import parse_json5
from setup_wizard.core.messages import install_texts

_DOTENV_LINE = re.compile(r"""^[ \t\ufeff]*(?:export +)?(\w+)[ \t]*=[ \t]*(?:"(.*?)"|'(.*?)'|([^#\r\n]*))""", re.M)


def find_installs(given: str | None, env: Mapping[str, str]) -> list[Install]:
    """One install where the person or the environment names it, else every one in the usual places."""
    user_home = Path(env.get("USERPROFILE" if os.name == "nt" else "HOME") or Path.home())
    home = _named_path(env.get("OPENCLAW_HOME"), user_home) or user_home
    state_dir = _named_path(env.get("OPENCLAW_STATE_DIR"), home)
    profile = env.get("OPENCLAW_PROFILE", "").strip()
    usual_dir = home / (".openclaw" if profile.lower() in ("", "default") else f".openclaw-{profile}")

    if config := _named_path(given, user_home):
        config = config / CONFIG_NAME if config.is_dir() and config.name != CONFIG_NAME else config
        return [_install(config, state_dir or config.parent, home, env)]
    if config := _named_path(env.get("OPENCLAW_CONFIG_PATH"), home):
        return [_install(config, state_dir or usual_dir, home, env)]
    if state_dir or profile or home != user_home:
        return [_install((state_dir or usual_dir) / CONFIG_NAME, state_dir or usual_dir, home, env)]

    qclaw_config = _named_path(text_at(_qclaw_settings(home / ".qclaw"), "configPath"), home)
    places = [qclaw_config or home / ".qclaw" / CONFIG_NAME, usual_dir / CONFIG_NAME]
    places += [folder / CONFIG_NAME for folder in sorted(home.glob(".openclaw-*"))]
    installs = [_install(config, config.parent, home, env) for config in dict.fromkeys(places)]
    # A config that is gone still counts where a backup of it is left.
    found = [install for install in installs if install.config_path.exists()] or [
        install
        for install in installs
        if install.wizard_dir.is_dir() or any(install.config_path.parent.glob(f"{CONFIG_NAME}.*"))
    ]
    if not found:
        raise InputError(install_texts.NOT_FOUND.fill(places=places))
    return found


def package_dir(install: Install) -> Path | None:
    """The npm package behind the launcher, wherever npm puts it on each system."""
    if not install.launcher:
        return None
    script = Path(install.launcher[-1])
    prefixes = (script.parent, script.parent.parent, script.parent.parent / "lib")
    folders = [real_path(script).parent, *(prefix / "node_modules" / "openclaw" for prefix in prefixes)]
    return next((folder for folder in folders if (folder / "openclaw.mjs").is_file()), None)


def package_version(install: Install) -> str | None:
    folder = package_dir(install)
    return version_in(text_at(_json_file(folder / "package.json"), "version")) if folder else None


def _install(config: Path, state_dir: Path, home: Path, env: Mapping[str, str]) -> Install:
    beside, in_home = _qclaw_settings(config.parent), _qclaw_settings(home / ".qclaw")
    qclaw = beside or (in_home if _named_path(text_at(in_home, "configPath"), home) == config else None)
    is_qclaw = bool(qclaw) or config.parent.name == ".qclaw"
    state_dir = _named_path(text_at(qclaw, "stateDir"), home) or state_dir
    if is_qclaw:
        command = [text_at(qclaw, "cli", "nodeBinary"), text_at(qclaw, "cli", "openclawMjs")]
    else:
        command = [shutil.which("openclaw", path=env.get("PATH", "")) or ""]
    port = value_at(qclaw, "port")
    return Install(
        config_path=config,
        state_dir=state_dir,
        home=home,
        env={**_dotenv(state_dir / ".env"), **env},
        launcher=tuple(command) if all(part and Path(part).is_file() for part in command) else (),
        qclaw=is_qclaw,
        port=port if type(port) is int and 0 < port < 65536 else None,
        standard_place=config.name == CONFIG_NAME and config.parent in (home / ".openclaw", home / ".qclaw"),
    )


def _named_path(text: str | None, home: Path) -> Path | None:
    # Windows' "Copy as path" puts quotes around it.
    written = (text or "").strip().strip('"')
    return from_home(written, home, Path.cwd()) if written else None


def _qclaw_settings(folder: Path) -> Json:
    return _json_file(folder / "qclaw.json")


def _json_file(path: Path) -> Json:
    data = read_file(path)
    return None if data is None else parse_json5(path, decode(path, data))


def _dotenv(path: Path) -> dict[str, str]:
    text = (read_file(path) or b"").decode(errors="replace")
    return {name: "".join(forms).strip() for name, *forms in _DOTENV_LINE.findall(text)}
