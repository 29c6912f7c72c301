"""The JSON that the wizard stores. Every later release must go on reading what this one writes."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from linters.base.errors import InputError
from linters.base.values import Json
from setup_wizard.core.messages import store_texts
from setup_wizard.core.team import Grant, Member, Progress, Record, Route, Rules, Team

FORMAT = 1

T = TypeVar("T")


def dumped(value: Json) -> bytes:
    return (json.dumps({"format": FORMAT, **_plain(value)}, indent=2, ensure_ascii=False) + "\n").encode()


def loaded(path: Path, data: bytes, build: Callable[[dict[str, Json]], T]) -> T:
    try:
        fields = json.loads(data)
        version = fields.pop("format")
        if version > FORMAT:
            raise InputError(store_texts.STORED_NEWER.fill(path=path))
        return build(fields)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise InputError(store_texts.STORED_DAMAGED.fill(path=path)) from None


def record_from(fields: dict[str, Json]) -> Record:
    team, rules = fields["team"], fields["rules"]
    members = tuple(Member(**_tuples(member, "skills")) for member in team["members"])
    if rules is not None:
        rules["routes"] = tuple(Route(**row) for row in rules["routes"])
    return Record(
        team=Team(**team | {"members": members}),
        sessions={member.id: str(fields["sessions"][member.id]) for member in members},
        rules=rules and Rules(**_tuples(rules, "notes")),
        grants=tuple(Grant(**_tuples(grant, "keys", "added", "removed", "inherited")) for grant in fields["grants"]),
        opened=fields["opened"],
        poll_only=tuple(fields["poll_only"]),
    )


def progress_from(fields: dict[str, Json]) -> Progress:
    return Progress(dict(fields.pop("answers")), **fields)


def _tuples(fields: dict[str, Json], *names: str) -> dict[str, Json]:
    return fields | {name: tuple(fields[name]) for name in names}


def _plain(value: Json) -> Json:
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple | list) else value
