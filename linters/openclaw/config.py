"""An OpenClaw config as one value, remembering which `$include`d file holds each part of it."""

import os
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from linters.base import file_texts
from linters.base.errors import InputError
from linters.base.files import MAX_BYTES, MEGABYTE, decode, read_existing, real_path
from linters.base.values import Json, KeyPath
from linters.openclaw import config_texts
from linters.openclaw.install import Install
from linters.openclaw.json5_spans import MAX_DEPTH, Node, line_and_column, scan
from linters.openclaw.parsing import parse_json5
from linters.openclaw.variables import filled, variables_of

INCLUDE = "$include"
MAX_INCLUDE_DEPTH = 10
MAX_INCLUDE_BYTES = 2 * MEGABYTE
MAX_INCLUDES = 20_000


class ConfigFile:
    def __init__(self, path: Path, data: bytes) -> None:
        self.path, self.data = path, data
        self.text = decode(path, data)
        self.value = parse_json5(path, self.text)

    @cached_property
    def spans(self) -> Node:
        return scan(self.text)

    def place(self, path: KeyPath) -> str:
        offset = self.spans.descend(path[:-1]).item(path[-1]).start if path else self.spans.start
        return f"{self.path}:{line_and_column(self.text, offset)[0]}"


class Fragment(NamedTuple):
    """What one file contributes to a value, and where in that file."""

    file: ConfigFile
    path: KeyPath
    value: Json


class Config:
    """`value` is what OpenClaw sees, and `written` the same with each `${NAME}` as it stands in the file.

    `read_include` gives the bytes of an included file, or raises an InputError.
    """

    def __init__(self, path: Path, data: bytes, read_include: Callable[[Path], bytes], env: Mapping[str, str]) -> None:
        self.path, self._env = path, env
        self.files = {path: ConfigFile(path, data)}
        self._read_include = read_include
        self._included_bytes, self._includes = len(data), 0
        self.written: dict[str, Json] = self._resolved(self.files[path], (path,), 0)
        if not isinstance(self.written, dict):
            raise InputError(config_texts.NOT_AN_OBJECT.fill(path=path))
        self.value: dict[str, Json] = filled(self.written, variables_of(self.written, env))

    def with_files(self, replaced: dict[Path, bytes]) -> "Config":
        known = {path: file.data for path, file in self.files.items()} | replaced
        return Config(self.path, known[self.path], known.__getitem__, self._env)

    def parts(self, path: KeyPath) -> list[Fragment]:
        """The parts that make the value at a path, in the order that they merge. Empty where it is not set."""
        root = self.files[self.path]
        parts = list(self._expanded(Fragment(root, (), root.value)))
        for step in path:
            parts = [part for child in children(parts, step) for part in self._expanded(child)]
            # A value of another type replaces all that came before it.
            while len({type(part.value) for part in parts}) > 1:
                del parts[0]
        return parts

    def place(self, path: KeyPath) -> str | None:
        """`file:line` of a setting, or None where it is not set."""
        parts = self.parts(path)
        return parts[-1].file.place(parts[-1].path) if parts else None

    def _expanded(self, part: Fragment) -> Iterator[Fragment]:
        if not (isinstance(part.value, dict) and INCLUDE in part.value):
            yield part
            return
        for path in _included_paths(part.file, part.value):
            yield from self._expanded(Fragment(self.files[path], (), self.files[path].value))
        if len(part.value) > 1 or not part.value[INCLUDE]:
            yield part

    def _resolved(self, file: ConfigFile, chain: tuple[Path, ...], depth: int) -> Json:
        def resolve(value: Json, depth: int) -> Json:
            if isinstance(value, dict | list) and depth >= MAX_DEPTH:
                raise InputError(file_texts.TOO_DEEP.fill(path=file.path, limit=MAX_DEPTH))
            if isinstance(value, list):
                return [resolve(item, depth + 1) for item in value]
            if not isinstance(value, dict):
                return value
            own = {key: resolve(item, depth + 1) for key, item in value.items() if key != INCLUDE}
            if INCLUDE not in value:
                return own
            included: Json = {}
            for path in _included_paths(file, value):
                included = _merged(included, self._resolved(self._load(path, chain), (*chain, path), depth))
            if own and not isinstance(included, dict):
                raise InputError(config_texts.INCLUDE_SIBLINGS.fill(path=file.path))
            return _merged(included, own) if own else included

        return resolve(file.value, depth)

    def _load(self, path: Path, chain: tuple[Path, ...]) -> ConfigFile:
        if path in chain:
            raise InputError(config_texts.INCLUDE_CIRCULAR.fill(path=path, parent=chain[-1]))
        if len(chain) > MAX_INCLUDE_DEPTH:
            raise InputError(config_texts.INCLUDE_TOO_DEEP.fill(path=path, limit=MAX_INCLUDE_DEPTH))
        data = self.files[path].data if path in self.files else self._read_include(path)
        if len(data) > MAX_INCLUDE_BYTES:
            raise InputError(file_texts.TOO_LARGE.fill(path=path, limit=MAX_INCLUDE_BYTES // MEGABYTE))
        # Each use counts, so that a few small files that include each other many times are refused too.
        self._included_bytes += len(data)
        self._includes += 1
        if self._included_bytes > MAX_BYTES or self._includes > MAX_INCLUDES:
            raise InputError(
                config_texts.INCLUDE_TOO_MUCH.fill(path=self.path, limit=MAX_BYTES // MEGABYTE, count=MAX_INCLUDES)
            )
        if path not in self.files:
            self.files[path] = ConfigFile(path, data)
        return self.files[path]


def read_config(install: Install) -> Config:
    extra_roots = install.env.get("OPENCLAW_INCLUDE_ROOTS", "").split(os.pathsep)
    roots = [install.config_path.parent, *filter(None, map(install.folder, extra_roots))]

    def read_include(path: Path) -> bytes:
        if not any(real_path(path).is_relative_to(real_path(root)) for root in roots):
            raise InputError(config_texts.INCLUDE_OUTSIDE.fill(path=path, folder=roots[0]))
        return read_existing(path)

    return Config(install.config_path, read_existing(install.config_path), read_include, install.env)


def children(parts: list[Fragment], step: str | int) -> list[Fragment]:
    """What stands under one key or index of a merged value, before its own `$include` is followed."""
    if isinstance(step, str):
        holders = [part for part in parts if isinstance(part.value, dict) and step in part.value]
        return [Fragment(part.file, (*part.path, step), part.value[step]) for part in holders]
    for part in parts:
        if isinstance(part.value, list):
            if step < len(part.value):
                return [Fragment(part.file, (*part.path, step), part.value[step])]
            step -= len(part.value)
    return []


def _included_paths(file: ConfigFile, holder: dict[str, Json]) -> list[Path]:
    names = holder[INCLUDE] if isinstance(holder[INCLUDE], list) else [holder[INCLUDE]]
    if not all(isinstance(name, str) and "\0" not in name for name in names):
        raise InputError(config_texts.INCLUDE_NOT_A_PATH.fill(path=file.path))
    return [Path(os.path.normpath(file.path.parent / name)) for name in names]


def _merged(base: Json, over: Json) -> Json:
    """OpenClaw's rule for includes: objects merge, arrays join, anything else is replaced."""
    if isinstance(base, dict) and isinstance(over, dict):
        return base | {key: _merged(base[key], value) if key in base else value for key, value in over.items()}
    if isinstance(base, list) and isinstance(over, list):
        return base + over
    return over
