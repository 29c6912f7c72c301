"""A run's way to OpenClaw: its gateway, else its command line. The client is imported late, to keep `detect` quick."""

import contextlib
import json
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from linters.base.files import read_file
from linters.base.secrets.masking import mask_secrets, masked_line, secrets_in
from linters.base.text import Problem
from linters.base.values import Json, list_at
from linters.openclaw.config.install import Install
from linters.openclaw.releases import Release
from setup_wizard.core.errors import GatewayDownError, GatewayError
from setup_wizard.gateway import launcher
from setup_wizard.gateway.address import NOT_OPENCLAW, address_of, is_remote
from setup_wizard.gateway.credentials import gateway_credential
from setup_wizard.gateway.handshake import DEVICE_KEY_BYTES

REMOTE = Problem(
    "This config points to a remote gateway (gateway.mode), whose own config decides. "
    "Run setup-wizard on that machine.",
    "这份配置指向远程网关（gateway.mode 为 remote），起作用的是那边的配置。请在那台机器上运行 setup-wizard。",
    code="gateway.remote",
)


if TYPE_CHECKING:
    from setup_wizard.gateway.client import Gateway
    from setup_wizard.gateway.schema import Schema

_DEVICE_KEY_NAME = "device.key"


class Connection:
    def __init__(self, *, enabled: bool, may_pair: bool) -> None:
        self.enabled, self._may_pair = enabled, may_pair
        self.answers = self.has_answered = False
        self.refusal: GatewayError | None = None  # of a gateway that runs, and would not talk to us
        self._gateway: Gateway | None = None
        self._new_key: bytes | None = None
        self._secrets: set[str] = set()
        self._verdicts: dict[str, list[str] | None] = {}
        self._models: dict[str, dict[str, bool]] = {}
        self._skills: dict[str, list[Json] | None] = {}
        self._schema: Schema | None = None
        self.expects_write = False  # a command that only looks does not pair

    def greet(self, install: Install, config: dict[str, Json], release: Release) -> str | None:
        """Finds out whether this config's gateway answers, without pairing. Returns its release."""
        from setup_wizard.gateway.client import RefusedError

        self.close()
        self.answers, self.refusal, self._skills = False, None, {}
        self._install, self._config, self._release = install, config, release
        self._secrets |= {*secrets_in(config), *secrets_in(dict(install.env))}
        if is_remote(config):
            raise GatewayError(REMOTE)
        self.unpaired = self._client(None)
        try:
            self.unpaired.connect()
        except GatewayError as error:
            if not (isinstance(error, RefusedError) and error.kind == "DEVICE_IDENTITY_REQUIRED"):
                is_absent = isinstance(error, GatewayDownError) or error.code == NOT_OPENCLAW.code
                self.refusal = None if is_absent else error
                raise
        finally:
            self.unpaired.close()
        self.answers = self.has_answered = True
        return self.unpaired.version

    @property
    def is_paired(self) -> bool:
        return self.answers and self._saved_key() is not None

    @property
    def usable(self) -> bool:
        return self.answers and (self._may_pair or self.is_paired)

    @property
    def can_ask(self) -> bool:
        """Whether the gateway may be asked about the install. Its command line can say much the same, slowly."""
        return self.usable if self.expects_write else self.is_paired

    def schema(self) -> "Schema":
        from setup_wizard.gateway.schema import Schema, gateway_schema, installed_schema

        if self._schema is None and self.can_ask:
            self._schema = gateway_schema(self.gateway())
        elif self._schema is None:
            self._schema = installed_schema(self._install)
            if self.answers and self._schema.lacking([(("agents",), self._config.get("agents"))]):
                # The command line could not load the roster that the gateway runs, so it is another release.
                self._schema = Schema(lambda _path: None)
        return self._schema

    def signs_in(self, agent: str, model: str) -> bool | None:
        """The gateway knows of keys and sign-ins that no file shows. None where it does not say."""
        if not self.can_ask:
            return None
        from setup_wizard.gateway.probe import available_models

        if agent not in self._models:
            self._models[agent] = available_models(self.gateway(), agent)
        return self._models[agent].get(model.lower())

    def skill_rows(self, agent: str) -> list[Json] | None:
        """The gateway knows its own programs, variables and plugins. None where it does not say."""
        if self.can_ask and agent not in self._skills:
            self._skills[agent] = None
            with contextlib.suppress(GatewayError):
                self._skills[agent] = list_at(self.gateway().call("skills.status", agentId=agent), "skills") or None
        return self._skills.get(agent)

    def config_problems(self, written: Json) -> list[str] | None:
        """What OpenClaw's validator says of the config on disk, which is `written`. None where it cannot be asked."""
        if self.can_ask:
            from setup_wizard.gateway.probe import config_state

            with contextlib.suppress(GatewayError):
                return config_state(self.gateway()).problems
        return self._verdict(written, lambda: launcher.config_problems(self._install)) if self.enabled else None

    @contextlib.contextmanager
    def judging(self, install: Install, draft: Json) -> Iterator[Callable[[], list[str] | None]]:
        """The same for a config that is not written yet, which only the command line can judge."""
        with launcher.judging(install, draft) as problems:
            yield lambda: self._verdict(draft, problems)

    def _verdict(self, config: Json, ask: Callable[[], list[str] | None]) -> list[str] | None:
        key = json.dumps(config, sort_keys=True)
        if key not in self._verdicts:
            problems = ask()
            self._verdicts[key] = problems and [self.redact(problem) for problem in problems]
        return self._verdicts[key]

    def started_at(self) -> float:
        """Asked anew each time, since the person may just have restarted it."""
        gateway = self.gateway() if self.is_paired else self.unpaired
        if gateway is not self.unpaired:
            gateway.close()
            gateway.connect()
        return gateway.started_at

    def gateway(self) -> "Gateway":
        """A new device key is kept in memory until `remember_device`, since nothing is written unconfirmed."""
        if self._gateway is None:
            if self._saved_key() is None:
                self._new_key = self._new_key or os.urandom(DEVICE_KEY_BYTES)
            self._gateway = self._client(self._saved_key() or self._new_key)
        return self._gateway

    def remember_device(self, save: Callable[[Path, bytes], None]) -> None:
        self.gateway()
        if self._new_key:
            save(self._install.wizard_dir / _DEVICE_KEY_NAME, self._new_key)

    def redact(self, text: str) -> str:
        return masked_line(text, self._secrets)

    def redact_whole(self, text: str) -> str:
        """As `redact`, but nothing is cut off, and the lines keep their indentation."""
        # A private key spans lines, so it is looked for before they are taken apart.
        lines = (mask_secrets(text) if "PRIVATE KEY" in text else text).splitlines()
        return "\n".join(
            line.removesuffix(line.lstrip()) + masked_line(line, self._secrets, sys.maxsize) for line in lines
        )

    def close(self) -> None:
        if self._gateway:
            self._gateway.close()
            self._gateway = None

    def _saved_key(self) -> bytes | None:
        key = read_file(self._install.wizard_dir / _DEVICE_KEY_NAME)
        return key if key and len(key) == DEVICE_KEY_BYTES else None

    def _client(self, device_key: bytes | None) -> "Gateway":
        from setup_wizard.gateway.client import Gateway

        credential = gateway_credential(self._install, self._config, self._release)
        self._secrets.update(credential[1:] if credential else ())
        return Gateway(address_of(self._install, self._config, self._release), credential, device_key, self.redact)
