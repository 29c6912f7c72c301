"""A setting that stands in a delegation's way."""

from typing import Literal, NamedTuple

from linters.base.values import Json, KeyPath

Gate = Literal[
    "visibility", "messaging", "pairs", "sandbox",
    "spawn", "depth", "unsandboxed",
    "profile", "allow", "deny", "spawned", "sender", "group",
]  # fmt: skip
TOOL_GATES: tuple[Gate, ...] = ("profile", "allow", "deny")


class Block(NamedTuple):
    """`deliberate` is false where only a default refuses. `opened_by` is the value that lifts it, if one alone does."""

    gate: Gate
    path: KeyPath
    deliberate: bool = True
    opened_by: Json = None
