"""What `doctor` and `explain` find."""

from typing import NamedTuple

from linters.base.text import Problem, Text
from setup_wizard.access.gates import Access
from setup_wizard.diagnosis.refusals import Refusal


class RouteState(NamedTuple):
    """`gateway_allowed` is None where the gateway was not asked."""

    target: str
    allowed: bool
    blocked_by: list[str]
    gateway_allowed: bool | None


class Examination(NamedTuple):
    """`shut` are the members that the lead cannot reach."""

    access: Access
    gateway_state: Text
    has_record: bool
    lead: str
    members: list[str]
    routes: list[RouteState]
    refusals: list[Refusal]
    drift: list[Problem]
    wider: list[Problem]
    shut: list[str]


class Explanation(NamedTuple):
    cause: Problem
    lead: str
    refusals: list[Refusal]
    notes: list[Text]
