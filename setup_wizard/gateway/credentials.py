"""The gateway's token or password: the one secret that the wizard resolves."""

from linters.base.files import decode, read_file
from linters.base.values import Json, text_at, value_at
from linters.openclaw.install import Install
from linters.openclaw.parsing import parse_json5
from setup_wizard.core.errors import GatewayError
from setup_wizard.core.messages import gateway_texts


def gateway_credential(install: Install, config: dict[str, Json]) -> tuple[str, str] | None:
    """`token` or `password`, and its value. None for a gateway with no authentication."""
    auth, mode = value_at(config, "gateway", "auth"), text_at(config, "gateway", "auth", "mode")
    kinds = {"none": (), "token": ("token",), "password": ("password",), "trusted-proxy": ("password",)}
    for kind in kinds.get(mode, ("password", "token")):
        variable, written = f"OPENCLAW_GATEWAY_{kind.upper()}", value_at(auth, kind)
        secret = _resolved(install, config, written) or install.env.get(variable, "").strip()
        if secret:
            return kind, secret
        if written or mode:
            raise GatewayError(gateway_texts.NO_CREDENTIAL.fill(setting=f"gateway.auth.{kind}", variable=variable))
    return None


def _resolved(install: Install, config: dict[str, Json], written: Json) -> str | None:
    """A reference of source `exec` is not followed: the wizard runs no command that a file names."""
    if isinstance(written, str):
        return install.expanded(written.strip(), config)
    if text_at(written, "source") == "env":
        return install.expanded(f"${{{text_at(written, 'id')}}}", config)
    if text_at(written, "source") != "file":
        return None
    path = install.folder(text_at(config, "secrets", "providers", text_at(written, "provider"), "path"), config)
    data = read_file(path) if path else None
    if path is None or data is None:
        return None
    pointer = text_at(written, "id")
    if not pointer.startswith("/"):
        return decode(path, data).strip("\ufeff \r\n")
    steps = (step.replace("~1", "/").replace("~0", "~") for step in pointer[1:].split("/"))
    return text_at(parse_json5(path, decode(path, data)), *steps)
