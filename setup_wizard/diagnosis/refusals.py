"""Each setting that refuses a route, with its place in the files and its fix."""

from typing import NamedTuple

from linters.base.text import Text
from linters.base.values import dotted
from linters.openclaw.config import Config
from setup_wizard.access.block import Block
from setup_wizard.access.gates import Access
from setup_wizard.core.messages import doctor_texts


class Refusal(NamedTuple):
    """`place` is `file:line`, or None where the setting is left at its default."""

    gate: str
    setting: str
    place: str | None
    targets: list[str]
    why: Text
    fix: Text


def send_refusals(config: Config, access: Access, lead: str, targets: list[str]) -> list[Refusal]:
    refused: dict[Block, list[str]] = {}
    for target in targets:
        for block in access.blocks(lead, target):
            refused.setdefault(block, []).append(target)
    return [_refusal(config, access, block, lead, agents) for block, agents in refused.items()]


def spawn_refusals(config: Config, access: Access, lead: str, targets: list[str]) -> list[Refusal]:
    missing = access.unspawnable(lead, targets)
    return [_refusal(config, access, access.spawn_blocks(lead, missing[0])[0], lead, missing)] if missing else []


def _refusal(config: Config, access: Access, block: Block, lead: str, targets: list[str]) -> Refusal:
    unlisted = [agent for agent in (lead, *targets) if not access.paired(agent)] if block.gate == "pairs" else targets
    setting = dotted(block.path)
    why = doctor_texts.GATES[block.gate].fill(lead=lead)
    return Refusal(
        gate=block.gate,
        setting=setting,
        place=config.place(block.path),
        targets=targets,
        why=why,
        fix=why.fill(setting=setting, lead=lead, agents=unlisted).next_step,
    )
