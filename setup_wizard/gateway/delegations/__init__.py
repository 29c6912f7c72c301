"""The log of delegations: read the histories, trace each hand-over through them, and judge how it ended."""

from setup_wizard.gateway.delegations.log import read_log, recent_failures

__all__ = ["read_log", "recent_failures"]
