"""What `explain` finds."""

from typing import NamedTuple

from linters.base.text import Problem, Text
from setup_wizard.diagnosis.refusals import Refusal


class Explanation(NamedTuple):
    cause: Problem
    lead: str
    refusals: list[Refusal]
    notes: list[Text]
