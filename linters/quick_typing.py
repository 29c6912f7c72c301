"""`typing.NamedTuple` and `TYPE_CHECKING` for the modules that every run imports.

Importing `typing`, and its compiling of each field's annotation, would be a quarter of the linter's start-up time.
Type checkers see the real thing.
"""

from collections import namedtuple

__all__ = ["TYPE_CHECKING", "NamedTuple"]

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import NamedTuple
else:

    class _NamedTupleType(type):
        def __new__(cls, name, bases, body):
            if not bases:
                return super().__new__(cls, name, bases, body)
            # A module with `from __future__ import annotations` has these as plain text, on every Python.
            fields = list(body["__annotations__"])
            made = namedtuple(name, fields, defaults=[body.pop(field) for field in fields if field in body])
            for key, value in body.items():
                setattr(made, key, value)
            return made

    class NamedTuple(metaclass=_NamedTupleType):
        pass
