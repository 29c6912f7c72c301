"""Where a config's gateway listens. It is only ever reached on loopback, so its secret stays on this machine."""

import re
from pathlib import Path
from typing import NamedTuple

from linters.base.text import Problem
from linters.base.values import Json, text_at, value_at
from linters.openclaw.config.install import Install
from linters.openclaw.releases import Release

NOT_OPENCLAW = Problem(
    "What answers at {address} is not an OpenClaw gateway. Check gateway.port.",
    "{address} 上响应的不是 OpenClaw 网关，请检查 gateway.port。",
    code="gateway.not_openclaw",
)


DOWN = Problem(
    "OpenClaw is not running ({address}). Start it with `openclaw gateway`, or open QClaw.",
    "OpenClaw 没有在运行（{address}）。请用 `openclaw gateway` 启动它，或打开 QClaw。",
    code="gateway.down",
)
NOT_ON_LOOPBACK = Problem(
    'No gateway answers at {address}. With gateway.bind "{bind}" this release listens only on that other address, '
    'where the wizard does not send your token. Set gateway.bind to "loopback" while you run it, or use --no-gateway.',
    '{address} 上没有网关响应。gateway.bind 为 "{bind}" 时，此版本只在另一个网络地址上监听，'
    '而向导不会把 token 发到那里。请在运行向导期间把 gateway.bind 改为 "loopback"，或加上 --no-gateway。',
    code="gateway.not_on_loopback",
)


HOST = "127.0.0.1"
DEFAULT_PORT = 18789


class Address(NamedTuple):
    """`certificate` is the gateway's own, where it speaks TLS. `other_bind` may keep it off loopback."""

    port: int
    certificate: Path | None = None
    other_bind: str = ""

    def __str__(self) -> str:
        return f"{HOST}:{self.port}"

    @property
    def why_silent(self) -> Problem:
        problem = NOT_ON_LOOPBACK if self.other_bind else DOWN
        return problem.fill(address=self, bind=self.other_bind)


def is_remote(config: dict[str, Json]) -> bool:
    return text_at(config, "gateway", "mode") == "remote"


def address_of(install: Install, config: dict[str, Json], release: Release) -> Address:
    named = re.fullmatch(r"(?:.*:)?([0-9]{1,5})", install.env.get("OPENCLAW_GATEWAY_PORT", "").strip())
    from_env = int(named[1]) if named and int(named[1]) < 65536 else None
    by_profile = _profile_port(install.profile) if install.profile and release.port_by_profile else None
    port = install.port or from_env or value_at(config, "gateway", "port") or by_profile or DEFAULT_PORT
    bind, host = text_at(config, "gateway", "bind"), text_at(config, "gateway", "customBindHost")
    is_elsewhere = bind == "tailnet" or (bind == "custom" and host not in ("", HOST, "0.0.0.0"))
    address = Address(port, other_bind=bind if is_elsewhere and not release.always_on_loopback else "")
    if value_at(config, "gateway", "tls", "enabled") is not True:
        return address
    own = install.folder(text_at(config, "gateway", "tls", "certPath"))
    return address._replace(certificate=own or install.state_dir / "gateway" / "tls" / "gateway-cert.pem")


def _profile_port(profile: str) -> int:
    """FNV-1a of the profile's name, as OpenClaw picks a port for a profile that names none."""
    digest = 0x811C9DC5
    for byte in profile.encode():
        digest = (digest ^ byte) * 0x01000193 % 2**32
    return 20_000 + digest % 40_000
