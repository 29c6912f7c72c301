"""Telling a gateway that died during a run from one that was never started."""

import contextlib
from collections.abc import Iterator

from linters.base.text import Text
from setup_wizard.core.errors import GatewayDownError, GatewayDroppedError, GatewayError
from setup_wizard.core.messages import gateway_texts
from setup_wizard.gateway.client import Gateway


@contextlib.contextmanager
def during_step(gateway: Gateway, step: Text, restarts: int | None = None) -> Iterator[None]:
    """For a gateway that has answered. Give its count of `restarts` so far where one more would lose work."""
    try:
        yield
    except GatewayDownError:
        raise GatewayError(gateway_texts.DIED.fill(step=step)) from None
    except GatewayDroppedError:
        raise GatewayError(gateway_texts.LOST.fill(step=step)) from None
    if restarts is not None and gateway.restarts > restarts:
        raise GatewayError(gateway_texts.RESTARTED.fill(step=step))
