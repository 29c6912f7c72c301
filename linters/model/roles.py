"""Which skill each role has."""

import re

from linters.model.names import name_key
from linters.model.router import RouteTable


def role_key(role: str) -> str:
    """The form in which `Reviewer`, `` `reviewer` `` and `Role.REVIEWER` are one role."""
    return name_key(re.sub(r"^[A-Z]\w*\.(?=[A-Z])", "", role.strip("`*_ ")))


def routed_roles(tables: list[RouteTable]) -> dict[str, str]:
    """By the router's role tables. `reviewer (general)` answers to `reviewer`, where no row has that alone."""
    plain: dict[str, str] = {}
    with_remark: dict[str, str] = {}
    for table in tables:
        for route in table.routes:
            if table.role_column is None or not route.skills:
                continue
            cell = route.line.cell(table.role_column).plain
            without_remark = re.sub(r"[(（][^()（）]*[)）]", "", cell)
            for role in re.split("[,，、/]", without_remark):
                (plain if without_remark == cell else with_remark).setdefault(role_key(role), route.skills[0].name)
    return {role: skill for role, skill in (with_remark | plain).items() if role}
