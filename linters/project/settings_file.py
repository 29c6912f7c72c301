"""Finds the settings file, checks its keys and values, and turns them into Settings."""

from __future__ import annotations

import os
import sys
from collections.abc import Collection
from typing import Any

from linters.base.errors import LintError
from linters.base.files import INPUT_TOO_NESTED, read_input
from linters.base.paths import ancestors, display_path
from linters.base.source import Source
from linters.base.text import Text, listed
from linters.model.names import advise_nearest
from linters.openclaw.releases import Limits
from linters.project.settings import PROFILES, SETTINGS_FILE, Conventions, Settings

BAD_TOML = Text(
    "{path} is not valid TOML: {reason}.",
    "{path} 不是合法的 TOML：{reason}。",
    Text(
        'Write each setting as `name = "value"` with ASCII punctuation, and paths with forward slashes.',
        '每项设置写成 `名称 = "值"`，标点用半角，路径用正斜杠。',
    ),
)
UNKNOWN_SETTING = Text(
    "{path}: there is no setting `{key}`.",
    "{path}：没有 `{key}` 这项设置。",
    Text("There are {known}.", "可用的有：{known}。"),
)
BAD_SETTING = Text(
    "{path}: `{key}` must be {expected}.",
    "{path}：`{key}` 必须是{expected}。",
    Text("Correct that value.", "请改正这个值。"),
)
A_TEXT = Text("one line of text in quotes (in a path, write / for \\)", "加引号的一行文本（路径中的 \\ 请写成 /）")
A_LIST = Text(
    'a list of texts, such as ["a", "b"] (in a path, write / for \\)', '文本列表，如 ["a", "b"]（路径中的 \\ 请写成 /）'
)
A_FLAG = Text("true or false, without quotes", "不加引号的 true 或 false")
A_NUMBER = Text("a whole number of 0 or more, without quotes", "不加引号的非负整数")
A_TABLE = Text("a table, under a heading in square brackets", "写在方括号标题下的表")
ONE_OF = Text("one of {choices}", " {choices} 之一")
AT_MOST_MAX_TRIGGERS = Text("no more than `limits.max-triggers`", "不大于 `limits.max-triggers` 的数")


_TEXTS = ("openclaw_version", "router", "installed_at")
_FLAGS = ("strict", "bundled_skills")
_LISTS = ("select", "ignore", "exclude", "unrouted", "external_skills")
_PATHS = ("role_map", "baseline", "openclaw_config")
_PATH_LISTS = ("roots", "extra_dirs")
_TABLES = ("limits", "labels", "severity", "constraints")
_SEVERITIES = ("error", "warning", "off")


def find_settings(paths: list[str], file: str | None = None) -> Settings:
    """Reads `file`, or else the nearest settings above the paths, or else above the current folder."""
    starts = [os.path.abspath(path) for path in paths]
    file = file or _nearest_file(_common_path(starts)) or _nearest_file(os.getcwd())
    if file is None:
        return Settings(base=os.getcwd())
    return read_settings(read_input(file))


def _common_path(paths: list[str]) -> str:
    try:
        return os.path.commonpath(paths)
    except ValueError:  # they are on different drives
        return os.getcwd()


def _nearest_file(start: str) -> str | None:
    for folder in ancestors(start):
        own, shared = os.path.join(folder, SETTINGS_FILE), os.path.join(folder, "pyproject.toml")
        if os.path.isfile(own):
            return own
        if os.path.isfile(shared) and _has_our_table(shared):
            return shared
        if os.path.exists(os.path.join(folder, ".git")):
            break
    return None


def _has_our_table(pyproject: str) -> bool:
    """Looks without parsing, so that a pyproject.toml that is not for us costs nothing and cannot fail a run."""
    try:
        with open(pyproject, "rb") as file:
            return b"tool.skill-lint" in file.read().translate(None, b"\"' \0").lower().replace(b"_", b"-")
    except OSError:
        return False


def read_settings(source: Source) -> Settings:
    top = _Table(_our_table(source), "", source.path)
    top.allow_only(*_TEXTS, *_FLAGS, *_LISTS, *_PATHS, *_PATH_LISTS, *_TABLES, "profile")
    limits, labels, severity, constraints = map(top.table, _TABLES)
    limits.allow_only(*Conventions._fields, *Limits._fields)
    labels.allow_only("triggers", "exclusions")

    values: dict[str, Any] = {}
    for keys, read in (
        (_TEXTS, top.text),
        (_FLAGS, top.flag),
        (_LISTS, top.texts),
        (_PATHS, top.path),
        (_PATH_LISTS, top.paths),
    ):
        values.update({key: read(key) for key in keys if key in top.values})
    conventions = Conventions(**limits.numbers(Conventions._fields))
    if conventions.min_triggers > conventions.max_triggers:
        raise limits.wrong("min_triggers", AT_MOST_MAX_TRIGGERS)
    return Settings(
        base=os.path.dirname(source.path),
        file=source.path,
        profile=top.choice("profile", PROFILES),
        trigger_labels=labels.texts("triggers"),
        exclusion_labels=labels.texts("exclusions"),
        conventions=conventions,
        openclaw_limits=limits.numbers(Limits._fields),
        severity={_dashed(rule): severity.choice(rule, _SEVERITIES) for rule in severity.values},
        constraints={_dashed(role): constraints.texts(role) for role in constraints.values},
        **values,
    )


def _our_table(source: Source) -> object:
    if sys.version_info >= (3, 11):
        import tomllib  # slow to load, and many runs have no settings file
    else:
        import tomli as tomllib

    path = display_path(source.path)
    try:
        document = tomllib.loads(source.text)
    except tomllib.TOMLDecodeError as error:
        raise LintError(BAD_TOML.fill(path=path, reason=error)) from None
    except (RecursionError, ValueError):
        raise LintError(INPUT_TOO_NESTED.fill(path=path)) from None
    if "tool" in document or os.path.basename(source.path) == "pyproject.toml":
        return _Table(document, "", source.path).table("tool").values.get("skill_lint", {})
    return document


def _dashed(key: str) -> str:
    return key.replace("_", "-")


class _Table:
    """One TOML table. Its keys may be written in any letter case, with `-` or `_`."""

    def __init__(self, values: object, prefix: str, file: str) -> None:
        self._prefix = prefix
        self._file = file
        if not isinstance(values, dict):
            raise LintError(BAD_SETTING.fill(path=display_path(file), key=prefix.rstrip("."), expected=A_TABLE))
        self.values: dict[str, object] = {key.lower().replace("-", "_"): value for key, value in values.items()}

    def allow_only(self, *keys: str) -> None:
        for key in self.values:
            if key not in keys:
                known = [_dashed(name) for name in keys]
                problem = UNKNOWN_SETTING.fill(
                    path=display_path(self._file), key=self._prefix + _dashed(key), known=listed(known, len(known))
                )
                raise LintError(advise_nearest(problem, _dashed(key), known))

    def wrong(self, key: str, expected: Text) -> LintError:
        return LintError(
            BAD_SETTING.fill(path=display_path(self._file), key=self._prefix + _dashed(key), expected=expected)
        )

    def table(self, key: str) -> _Table:
        return _Table(self.values.get(key, {}), f"{key}.", self._file)

    def text(self, key: str) -> str:
        value = self.values[key]
        if not isinstance(value, str) or not value.strip() or not value.isprintable():
            raise self.wrong(key, A_TEXT)
        return value.strip()

    def choice(self, key: str, choices: tuple[str, ...]) -> str:
        value = str(self.values.get(key, choices[0])).strip().lower()
        if value not in choices:
            raise self.wrong(key, ONE_OF.fill(choices=listed(list(choices))))
        return value

    def flag(self, key: str) -> bool:
        value = self.values[key]
        if not isinstance(value, bool):
            raise self.wrong(key, A_FLAG)
        return value

    def texts(self, key: str) -> tuple[str, ...]:
        value = self.values.get(key, [])
        items: list[Any] = value if isinstance(value, list) else [value]
        if not all(isinstance(item, str) and item.strip() and item.isprintable() for item in items):
            raise self.wrong(key, A_LIST)
        return tuple(item.strip() for item in items)

    def numbers(self, keys: Collection[str]) -> dict[str, int]:
        numbers = {}
        for key, value in self.values.items():
            if type(value) is not int or value < 0:
                raise self.wrong(key, A_NUMBER)
            if key in keys:
                numbers[key] = value
        return numbers

    def path(self, key: str) -> str:
        return self._resolved(self.text(key))

    def paths(self, key: str) -> tuple[str, ...]:
        return tuple(map(self._resolved, self.texts(key)))

    def _resolved(self, path: str) -> str:
        return os.path.normpath(os.path.join(os.path.dirname(self._file), os.path.expanduser(path.replace("\\", "/"))))
