"""Writes a Report out. Each format is a module with `render(report, style)`, imported when it is asked for."""

from typing import NamedTuple

FORMATS = {"text": "text", "json": "as_json", "sarif": "sarif", "github": "github"}


class OutputStyle(NamedTuple):
    lang: str
    colour: bool = False
    ascii_only: bool = False  # the output is not UTF-8, so JSON escapes what is not ASCII
    jobs: int = 1  # how many processes may write it, as for `lint`
