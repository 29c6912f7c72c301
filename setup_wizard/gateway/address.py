"""Where a config's gateway listens. It is only ever reached on loopback, so its secret stays on this machine."""

import re
from pathlib import Path
from typing import NamedTuple

from linters.base.values import Json, text_at, value_at
from linters.openclaw.gateway_releases import Release
from linters.openclaw.install import Install

HOST = "127.0.0.1"
DEFAULT_PORT = 18789


class Address(NamedTuple):
    """`certificate` is the gateway's own, where it speaks TLS."""

    port: int
    certificate: Path | None = None

    def __str__(self) -> str:
        return f"{HOST}:{self.port}"


def address_of(install: Install, config: dict[str, Json], release: Release) -> Address:
    named = re.fullmatch(r"(?:.*:)?([0-9]{1,5})", install.env.get("OPENCLAW_GATEWAY_PORT", "").strip())
    from_env = int(named[1]) if named and int(named[1]) < 65536 else None
    by_profile = _profile_port(install.profile) if install.profile and release.port_by_profile else None
    port = install.port or from_env or value_at(config, "gateway", "port") or by_profile or DEFAULT_PORT
    if value_at(config, "gateway", "tls", "enabled") is not True:
        return Address(port)
    own = install.folder(text_at(config, "gateway", "tls", "certPath"), config)
    return Address(port, own or install.state_dir / "gateway" / "tls" / "gateway-cert.pem")


def _profile_port(profile: str) -> int:
    """FNV-1a of the profile's name, as OpenClaw picks a port for a profile that names none."""
    digest = 0x811C9DC5
    for byte in profile.encode():
        digest = (digest ^ byte) * 0x01000193 % 2**32
    return 20_000 + digest % 40_000
