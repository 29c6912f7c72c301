"""What a check is: one function that looks at an install, and perhaps another that mends what it finds."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from linters.base.text import Text
from setup_wizard.access.gates import Access
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.core.finding import Finding
from setup_wizard.gateway.connection import Connection
from setup_wizard.planning.draft import Draft
from setup_wizard.planning.intent import Intent

RUN_FIX = Text("Run `setup-wizard doctor --fix`.", "请运行 `setup-wizard doctor --fix`。")

Find = Callable[[Snapshot, Access, Intent], Iterator[Finding]]
Fix = Callable[[Snapshot, Draft], None]


Ask = Callable[[Snapshot, Connection], Iterator[Finding]]


class GatewayCheck(NamedTuple):
    """It runs only on a gateway with which the wizard is paired, and may raise GatewayError."""

    find: Ask


class Check(NamedTuple):
    """`fix` edits the config, and does nothing where there is nothing to mend.

    A check of the teams' blocks or record needs none: every repair plans the recorded teams anew.
    """

    find: Find
    fix: Fix | None = None


def check(fix: Fix | None = None) -> Callable[[Find], Check]:
    return lambda find: Check(find, fix)


def gateway_check(find: Ask) -> GatewayCheck:
    return GatewayCheck(find)
