"""Answers as a YAML or JSON file."""

import codecs
import json
import os
import re
import sys
from pathlib import Path

import yaml

from linters.base.errors import LintError
from linters.base.file_errors import FENCED, TOO_DEEP
from linters.base.files import decode, read_existing, real_path
from linters.base.swallowed_keys import KeyGuard
from linters.base.text import Problem
from linters.base.values import Json
from linters.openclaw.config.json5_spans import MAX_DEPTH
from linters.openclaw.config.parsing import is_fenced, parse_json5
from linters.openclaw.config.reader import Config
from setup_wizard.interview.files.persona_folders import with_persona_texts
from setup_wizard.interview.questions import KEYS, normal_answers
from setup_wizard.interview.readers import DUPLICATE, letters_of
from setup_wizard.store.state import save_file
from setup_wizard.store.write_guard import refuse_other_kind

SYNTAX = Problem(
    "{place}: not valid YAML at line {line}, column {column}. Indent with spaces, not tabs, "
    "end each key with a plain colon (not the full-width ：) and a plain space, and quote text that holds `: `.",
    "{place}：第 {line} 行第 {column} 列有 YAML 语法错误。缩进请用空格而不是 Tab；"
    "键后面要用半角冒号（不是全角的 ：）加半角空格；含有 `: ` 的文字要加引号。",
    code="answers.syntax",
)
NOT_TEXT = Problem(
    "{path} holds characters that YAML does not allow. Save it as plain UTF-8 text.",
    "{path} 含有 YAML 不允许的字符，请另存为 UTF-8 纯文本。",
    code="answers.not_text",
)
TOO_MANY_ALIASES = Problem(
    "{path} is past the limit of {limit} YAML aliases. Write the values out.",
    "{path} 里的 YAML 别名超过了 {limit} 个的上限，请直接写出各个值。",
    code="answers.too_many_aliases",
)
OVER_CONFIG = Problem(
    "{path} is the config. Name another file.",
    "{path} 是配置文件，请换一个文件。",
    code="answers.over_config",
)
NOT_ANSWERS = Problem(
    "{path} exists and is not an answers file, so it was left as it is. Choose another name.",
    "{path} 已存在，而且不是答案文件，因此没有改动它。请换一个文件名。",
    code="answers.over_other_file",
)


MAX_ALIASES = 100
_NAME_IN_FOLDER = "team.yaml"
_KEY_LETTERS = frozenset(map(letters_of, KEYS))
_JSON_SUFFIXES = (".json", ".json5", ".jsonc")

_EMPTY = Problem(
    "{path} is empty. Write `agents` in it, or fill it with `setup-wizard export --output`.",
    "{path} 是空的。请在里面写上 `agents`，或用 `setup-wizard export --output` 生成。",
    code="answers.empty",
)


class _TextLoader(yaml.CSafeLoader):
    """Leaves each scalar as typed, so that an agent called `no` or `007` keeps its name."""


_TextLoader.yaml_implicit_resolvers = {None: [("tag:yaml.org,2002:null", re.compile(r"(?:~|null|Null|NULL|)$"))]}
_TextLoader.yaml_constructors = yaml.CSafeLoader.yaml_constructors | {
    f"tag:yaml.org,2002:{tag}": yaml.CSafeLoader.construct_yaml_str
    for tag in ("bool", "int", "float", "timestamp", "binary")
}


def file_meant(path: Path, is_folder: bool = False) -> Path:
    return path / _NAME_IN_FOLDER if is_folder or os.path.isdir(path) else path  # noqa: PTH112 - pathlib's may raise


def read_answers(path: Path | None) -> dict[str, Json] | None:
    if path is None:
        return None
    path = file_meant(path)
    data = read_existing(path)
    # A failed export leaves such a file. Read as "keep everything", it would pass `--check`.
    if not data.strip(b" \t\r\n\0" + codecs.BOM_UTF8 + codecs.BOM_UTF16_LE):
        raise LintError(_EMPTY.fill(path=path))
    return with_persona_texts(parse_answers(path, data), path.parent)


def parse_answers(path: Path, data: bytes) -> dict[str, Json]:
    is_json = path.suffix.lower() in _JSON_SUFFIXES
    value = parse_json5(path, decode(path, data)) if is_json else _parse_yaml(path, data)
    return normal_answers(value)


def check_target(path: Path | None, config: Config) -> None:
    """For a file that is to take answers, before any question is asked."""
    if path and real_path(path) in map(real_path, config.files):
        raise LintError(OVER_CONFIG.fill(path=path))
    if path:
        refuse_other_kind(path, parse_answers, NOT_ANSWERS)


def save_answers(path: Path | None, answers: dict[str, Json]) -> None:
    if path:
        is_json = path.suffix.lower() in _JSON_SUFFIXES
        save_file(
            path, (json.dumps(answers, indent=2, ensure_ascii=False) + "\n" if is_json else as_yaml(answers)).encode()
        )


def as_yaml(answers: dict[str, Json]) -> str:
    return yaml.safe_dump(answers, allow_unicode=True, sort_keys=False, width=sys.maxsize)


def _parse_yaml(path: Path, data: bytes) -> Json:
    try:
        _check_structure(path, data)
        _check_colons(path, data)
        return yaml.load(data, _TextLoader)
    except yaml.MarkedYAMLError as error:
        line, column = (error.problem_mark.line + 1, error.problem_mark.column + 1) if error.problem_mark else (1, 1)
        problem = LintError(SYNTAX.fill(place=f"{path}:{line}:{column}", line=line, column=column))
        # On one long line, the parser meets its own limit before it hands over any event.
        if "nesting depth" in str(error.problem):
            problem = LintError(TOO_DEEP.fill(path=path, limit=MAX_DEPTH))
        elif is_fenced(data.decode(errors="replace")):
            problem = LintError(FENCED.fill(path=path))
    except (yaml.YAMLError, ValueError):
        decode(path, data)
        problem = LintError(NOT_TEXT.fill(path=path))
    raise problem


def _check_structure(path: Path, data: bytes) -> None:
    """Refuses depth, runaway aliases and repeated keys while they are still a flat stream of events."""
    open_collections: list[list[str | None] | None] = []
    aliases = 0
    for event in yaml.parse(data, _TextLoader):
        if isinstance(event, yaml.NodeEvent) and open_collections and open_collections[-1] is not None:
            open_collections[-1].append(event.value if isinstance(event, yaml.ScalarEvent) else None)
        if isinstance(event, yaml.CollectionStartEvent):
            open_collections.append([] if isinstance(event, yaml.MappingStartEvent) else None)
        elif isinstance(event, yaml.CollectionEndEvent):
            _check_keys((open_collections.pop() or [])[::2])
        aliases += isinstance(event, yaml.AliasEvent)
        if len(open_collections) > MAX_DEPTH:
            raise LintError(TOO_DEEP.fill(path=path, limit=MAX_DEPTH))
        if aliases > MAX_ALIASES:
            raise LintError(TOO_MANY_ALIASES.fill(path=path, limit=MAX_ALIASES))


def _check_colons(path: Path, data: bytes) -> None:
    text = data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8")
    guard = KeyGuard(path, text, lambda word: letters_of(word) in _KEY_LETTERS, named_keys=True)
    in_braces = [False]
    for event in yaml.parse(data, _TextLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            in_braces.append(isinstance(event, yaml.MappingStartEvent) and bool(event.flow_style))
        elif isinstance(event, yaml.CollectionEndEvent):
            in_braces.pop()
        elif isinstance(event, yaml.ScalarEvent) and not event.style and event.start_mark and event.end_mark:
            guard.check(event.start_mark, event.end_mark, in_braces=in_braces[-1])


def _check_keys(keys: list[str | None]) -> None:
    seen = set()
    for key in filter(None, keys):
        if key in seen:
            raise LintError(DUPLICATE.fill(key=key))
        seen.add(key)
