"""A record of accepted diagnostics. It holds no line numbers and no wording, so it outlives moved lines."""

import json
import os
from collections import Counter

from linters.base.errors import InputError
from linters.base.files import MEGABYTE
from linters.base.inputs import bad_syntax, read_input
from linters.base.paths import display_path
from linters.messages import usage as messages
from linters.rules.diagnostic import Diagnostic, Report

FORMAT = 1
_MOST_BYTES = 100 * MEGABYTE

Key = tuple[str, str, str]  # path from the baseline's folder, rule, subject


def without_baselined(report: Report, path: str) -> Report:
    accepted = read_baseline(path)
    new = []
    for key, diagnostic in zip(_keys(report.diagnostics, path), report.diagnostics, strict=True):
        if accepted[key] > 0:
            accepted[key] -= 1
        else:
            new.append(diagnostic)
    return report._replace(diagnostics=new, baselined=len(report.diagnostics) - len(new))


def baseline_bytes(report: Report, path: str) -> bytes:
    """The baseline for a report. Entries of an earlier one stay, where their files exist and were not checked."""
    counts = Counter(_keys(report.diagnostics, path))
    if os.path.isfile(path) and os.path.getsize(path):
        checked = {_relative(skill.path, path) for skill in report.skills}
        folder = os.path.dirname(os.path.abspath(path))
        for key, count in read_baseline(path).items():
            if key[0] not in checked and os.path.lexists(os.path.join(folder, key[0])):
                counts[key] = max(counts[key], count)
    entries = [{"path": key[0], "rule": key[1], "subject": key[2], "count": counts[key]} for key in sorted(counts)]
    lines = ",".join("\n    " + json.dumps(entry, ensure_ascii=False) for entry in entries)
    return f'{{\n  "format": {FORMAT},\n  "accepted": [{lines}\n  ]\n}}\n'.encode("utf-8", "backslashreplace")


def read_baseline(path: str) -> Counter[Key]:
    accepted: Counter[Key] = Counter()
    source = read_input(path, _MOST_BYTES)
    try:
        document = json.loads(source.text)
        if document["format"] > FORMAT:
            raise InputError(messages.BASELINE_TOO_NEW.fill(path=display_path(path)))
        for entry in document["accepted"]:
            accepted[entry["path"].replace("\\", "/"), entry["rule"], _tidy(entry["subject"])] += entry["count"]
    except json.JSONDecodeError as error:
        raise bad_syntax(source, "JSON", error.lineno) from None
    except (KeyError, TypeError, AttributeError, ValueError, RecursionError):
        raise InputError(messages.NOT_A_BASELINE.fill(path=display_path(path))) from None
    return accepted


def _keys(diagnostics: list[Diagnostic], baseline: str) -> list[Key]:
    paths = {path: _relative(path, baseline) for path in {diagnostic.path for diagnostic in diagnostics}}
    return [(paths[diagnostic.path], diagnostic.rule, _tidy(diagnostic.subject)) for diagnostic in diagnostics]


def _tidy(subject: str) -> str:
    return " ".join(subject.split())


def _relative(path: str, baseline: str) -> str:
    try:
        return os.path.relpath(path, os.path.dirname(os.path.abspath(baseline))).replace(os.sep, "/")
    except ValueError:  # they are on different drives
        return path.replace(os.sep, "/")
