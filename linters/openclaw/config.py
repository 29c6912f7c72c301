"""Takes from an openclaw.json where other skills live, and the limits. The file holds secrets: nothing quotes it."""

from __future__ import annotations

import os
import re
from typing import Any, NamedTuple

import pyjson5

from linters.base.errors import InputError
from linters.base.inputs import INPUT_TOO_NESTED, bad_syntax, read_input
from linters.base.paths import display_path
from linters.messages import usage as messages

_MAX_INCLUDE_DEPTH = 10
_MAX_NESTING = 64
_LIMIT_NAMES = {
    "maxCandidatesPerRoot": "folders_per_parent",
    "maxSkillsLoadedPerSource": "skills_per_root",
    "maxSkillFileBytes": "file_bytes",
    "maxSkillsInPrompt": "skills_in_prompt",
    "maxSkillsPromptChars": "prompt_chars",
}


class SkillsConfig(NamedTuple):
    extra_dirs: tuple[str, ...]
    managed_dir: str
    link_targets: tuple[str, ...]
    allowed_bundled: tuple[str, ...]  # empty allows them all
    limits: dict[str, int]  # by the names of `Limits`


def read_skills_config(path: str) -> SkillsConfig:
    config = _Reader(path)
    limits = {ours: config.value(int, "skills", "limits", theirs) for theirs, ours in _LIMIT_NAMES.items()}
    return SkillsConfig(
        extra_dirs=config.folders("skills", "load", "extraDirs"),
        managed_dir=os.path.join(os.path.dirname(path), "skills"),
        link_targets=tuple(map(os.path.realpath, config.folders("skills", "load", "allowSymlinkTargets"))),
        allowed_bundled=config.texts("skills", "allowBundled"),
        limits={name: max(limit, 0) for name, limit in limits.items() if limit is not None},
    )


class _Reader:
    def __init__(self, path: str) -> None:
        self._path = path
        self._files: dict[str, object] = {}

    def value(self, kind: type, *keys: str) -> Any:
        found = self._find(self._parsed(self._path), keys, self._path, 0)
        found = [int(value) if isinstance(value, float) and value.is_integer() else value for value in found]
        if any(type(value) is not kind for value in found):
            raise self._wrong_type(keys)
        return [item for items in found for item in items] if kind is list else found[-1] if found else None

    def texts(self, *keys: str) -> tuple[str, ...]:
        items = self.value(list, *keys)
        if not all(isinstance(item, str) for item in items):
            raise self._wrong_type(keys)
        return tuple(item.strip() for item in items if item.strip())

    def folders(self, *keys: str) -> tuple[str, ...]:
        base = os.path.dirname(self._path)
        expanded = (os.path.expanduser(os.path.expandvars(folder)) for folder in self.texts(*keys))
        return tuple(os.path.normpath(os.path.join(base, folder)) for folder in expanded)

    def _find(self, node: Any, keys: tuple[str, ...], path: str, depth: int) -> list[Any]:
        """Every value at `keys`, those from `$include` first, in the order in which OpenClaw merges them."""
        if not isinstance(node, dict):
            if keys:
                raise self._wrong_type(("skills",))
            return [node]
        found = []
        includes = node.get("$include", [])
        for name in includes if isinstance(includes, list) else [includes]:
            if depth >= _MAX_INCLUDE_DEPTH or not isinstance(name, str):
                raise InputError(messages.BAD_INCLUDE.fill(path=display_path(path), limit=_MAX_INCLUDE_DEPTH))
            included = os.path.normpath(os.path.join(os.path.dirname(path), name))
            found += self._find(self._parsed(included), keys, included, depth + 1)
        if keys and keys[0] in node:
            found += self._find(node[keys[0]], keys[1:], path, depth)
        return found if keys or includes else [node]

    def _parsed(self, path: str) -> object:
        if path not in self._files:
            self._files[path] = _parse(path)
        return self._files[path]

    def _wrong_type(self, keys: tuple[str, ...]) -> InputError:
        return InputError(messages.CONFIG_WRONG_TYPE.fill(path=display_path(self._path), key=".".join(keys)))


def _parse(path: str) -> object:
    source = read_input(path)
    text = source.text
    try:
        return pyjson5.decode(text, maxdepth=_MAX_NESTING)
    except pyjson5.Json5NestingTooDeep:
        failure = InputError(INPUT_TOO_NESTED.fill(path=display_path(path)))
    except pyjson5.Json5Exception as error:
        near = re.search(r"near (\d+)", error.message or "")
        line = text.count("\n", 0, int(near[1]) - 1 if near else len(text)) + 1
        failure = bad_syntax(source, "JSON5", line)
    # Raised out here, because the parser's exception holds the document and must not stay attached as the context.
    raise failure
