"""A setting that stands in a delegation's way."""

from typing import NamedTuple

from linters.base.values import Json, KeyPath


class Block(NamedTuple):
    """`gate` is the kind of setting, and the key of its cause and fix among the messages.

    `deliberate` is false where only a default refuses. `opened_by` is the value that lifts it, if one alone does.
    """

    gate: str
    path: KeyPath
    deliberate: bool = True
    opened_by: Json = None
