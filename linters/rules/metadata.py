"""Rules for `metadata.openclaw`, by which OpenClaw holds a skill back until it can work."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from linters.base.source import FILE_START, Span
from linters.base.text import Text, listed
from linters.messages import metadata as messages
from linters.model.requirements import needed_keys, needed_programs, read_blocks
from linters.model.skill import Skill
from linters.model.words import find_word
from linters.openclaw import installers
from linters.openclaw.manifest import (
    MANIFEST_KEYS,
    MANIFEST_TYPES,
    PLATFORMS,
    REQUIRES_KEYS,
    effective_manifest,
    manifest_key,
    names_in,
    read_metadata,
)
from linters.openclaw.releases import Release
from linters.project.collection import Collection
from linters.rules.base import Finding, rule
from linters.rules.diagnostic import WARNING
from linters.rules.examples import skill

_NEVER_MET = {
    "bins": (r"^[/~$]|[\s<>=|,]", messages.NOT_A_PROGRAM),
    "anyBins": (r"^[/~$]|[\s<>=|,]", messages.NOT_A_PROGRAM),
    "env": (r"[\s$=|,?]", messages.NOT_A_VARIABLE),
    "config": (r"^[^.]*[\s/\\]|^[A-Z~.]|\.(?:json|ya?ml|toml)$", messages.NOT_A_SETTING),
}
_RIGHT_PLACES = {
    **{key: f"requires.{key}" for key in ("bins", "anyBins", "env")},
    **{f"requires.{key}": key for key in ("os", "primaryEnv", "install")},
    "requires.bin": "requires.bins",
    "requires.envs": "requires.env",
}
_API_KEY_SETTING = re.compile(r"skills\.entries\.\W?([\w-]{1,100})\W?\.apiKey\b")
_MOST_FAULTS = 50  # of one skill


class _Fault(NamedTuple):
    words: tuple[str, ...]  # the keys, and perhaps the value, that lead to it in the text
    text: Text


@rule(
    WARNING,
    Text(
        "OpenClaw drops a key or value of `metadata.openclaw`, or can never match it",
        "`metadata.openclaw` 中有 OpenClaw 会丢弃或永远无法满足的内容",
    ),
    Text(
        "OpenClaw reads `always`, `emoji`, `homepage`, `skillKey`, `primaryEnv`, `os`, `install`, and under `requires` "
        "the lists `bins`, `anyBins`, `env` and `config`. Its installers are `brew`, `node`, `go`, `uv` and "
        "`download`. It drops everything else with no message. A system or a requirement that can never match hides "
        "the skill.",
        "OpenClaw 只读取 `always`、`emoji`、`homepage`、`skillKey`、`primaryEnv`、`os`、`install`，"
        "以及 `requires` 之下的 `bins`、`anyBins`、`env` 和 `config`；"
        "安装方式只有 `brew`、`node`、`go`、`uv` 和 `download`。"
        "其余内容都会被悄悄丢弃。永远对不上的系统或依赖会让技能不被启用。",
    ),
    failing=[skill(more="metadata:\n  openclaw:\n    os: [macos]\n    install: [{kind: pip, package: yake}]\n")],
    passing=[skill(more="metadata:\n  openclaw:\n    os: [darwin]\n    install: [{kind: uv, package: yake}]\n")],
    content=True,
    each_skill=True,
)
def metadata_invalid(collection: Collection) -> Iterator[Finding]:
    for found in collection.checked:
        if any(key in found.frontmatter.head for key in MANIFEST_KEYS):
            for fault in islice(_faults(found, collection.context.release), _MOST_FAULTS):
                yield Finding(found.source, _span_of(found, fault.words), fault.text, ".".join(fault.words))


def _faults(found: Skill, release: Release) -> Iterator[_Fault]:
    metadata = read_metadata(found.frontmatter)
    if not isinstance(metadata, dict):
        written = found.frontmatter.head[slice(*found.value_span("metadata"))]
        # With `requires` in it, `ignored-requires` reports it.
        if any(key in written for key in MANIFEST_KEYS) and "requires" not in written:
            yield _Fault((), messages.UNREADABLE)
        return
    top = manifest_key(metadata) or MANIFEST_KEYS[0]
    manifest = metadata.get(top)
    if isinstance(manifest, dict):
        yield from (_Fault((top, *words), text) for words, text in _manifest_faults(manifest, release))
    elif manifest:
        yield _wrong_type((top,), dict)


def _manifest_faults(manifest: dict[str, object], release: Release) -> Iterator[_Fault]:
    for key, value in manifest.items():
        if key not in MANIFEST_TYPES:
            yield _unknown_key((key,), list(MANIFEST_TYPES))
        elif not isinstance(value, MANIFEST_TYPES[key]):
            if value and key != "requires":  # which `ignored-requires` reports
                yield _wrong_type((key,), MANIFEST_TYPES[key][0])
        elif key == "os":
            yield from _platform_faults((key,), value)
        elif isinstance(value, dict):
            yield from _requires_faults(value)
        elif isinstance(value, list):
            yield from (fault for installer in value for fault in _installer_faults(installer, release))


def _requires_faults(requires: dict[str, object]) -> Iterator[_Fault]:
    for key, value in requires.items():
        if not value:
            continue
        if key not in REQUIRES_KEYS:
            yield _unknown_key(("requires", key), list(REQUIRES_KEYS))
        elif not isinstance(value, list | str):
            yield _wrong_type(("requires", key), list)
        else:
            pattern, problem = _NEVER_MET[key]
            for name in dict.fromkeys(name for name in names_in(value) if re.search(pattern, name)):
                shown = name.partition("=")[0] + "=…" if key == "env" and "=" in name else name  # it may be a secret
                yield _Fault(("requires", key, shown.rstrip("…")), problem.fill(key=f"requires.{key}", value=shown))


def _platform_faults(words: tuple[str, ...], value: object) -> Iterator[_Fault]:
    for name in names_in(value):
        if name not in PLATFORMS:
            yield _Fault((*words, name), messages.NO_SUCH_PLATFORM.fill(key=".".join(words), value=name))


def _installer_faults(installer: object, release: Release) -> Iterator[_Fault]:
    if not isinstance(installer, dict):
        yield _Fault(("install",), messages.FAULTY_INSTALLER.fill(key="kind"))
        return
    kind, key = installers.kind_of(installer), installers.faulty_key(installer, release)
    if kind and key == "kind":
        yield _Fault(("install", kind), messages.UNKNOWN_INSTALLER.fill(kind=kind, known=listed([*installers.TARGETS])))
    elif key:
        yield _Fault(("install", kind), messages.FAULTY_INSTALLER.fill(key=key))
    else:
        yield from _platform_faults(("install", "os"), installer.get("os"))
        known = ["kind", "id", "label", "bins", "os", *installers.TARGETS[kind]]
        yield from (_unknown_key(("install", key), known) for key in installer if key not in installers.KEYS)


def _unknown_key(words: tuple[str, ...], known: list[str]) -> _Fault:
    key = ".".join(words)
    if key in _RIGHT_PLACES:
        return _Fault(words, messages.BELONGS_ELSEWHERE.fill(key=key, place=f"metadata.openclaw.{_RIGHT_PLACES[key]}"))
    return _Fault(words, messages.UNKNOWN_KEY.fill(key=key, known=listed(known, len(known))))


def _wrong_type(words: tuple[str, ...], expected: type) -> _Fault:
    return _Fault(words, messages.WRONG_TYPE.fill(key=".".join(words), expected=messages.TYPE_NAMES[expected]))


def _span_of(found: Skill, words: tuple[str, ...]) -> Span:
    """The last of the words that can be found in the metadata, each after the one before."""
    entry = found.frontmatter.entry("metadata")
    span = entry.key if entry else FILE_START
    for word in filter(None, words):
        span = next(find_word(found.frontmatter.head, word, span.end), span)
    return span


_UPLOAD = 'Needs the `notectl` program.\n\n```sh\nnotectl upload --key "$NOTECO_API_KEY"\n```\n'


@rule(
    WARNING,
    Text(
        "The commands need a key or program that the metadata leaves out", "命令需要的密钥或程序没有在 metadata 中声明"
    ),
    Text(
        "OpenClaw then offers the skill where it cannot work, and cannot tell the person what is missing. A key is a "
        "variable that ends in `_KEY`, `_TOKEN` or `_SECRET`, and that a shell block uses or the text asks for. A "
        "program is one that a shell block starts, and that the skill is named after or says that it needs. What is "
        "optional, one of several ways, or named anywhere in the metadata passes. So does a skill with `always: true`.",
        "这样一来，OpenClaw 会在技能无法工作的地方启用它，也无法告诉用户缺了什么。"
        "密钥指以 `_KEY`、`_TOKEN` 或 `_SECRET` 结尾、被 shell 代码块使用或正文要求提供的变量；"
        "程序指 shell 代码块启动的、技能以它命名或写明需要的程序。可选的、多选一的、metadata 中已提到的，"
        "以及设有 `always: true` 的技能都不报告。",
    ),
    failing=[skill(body=_UPLOAD)],
    passing=[
        skill(more="metadata:\n  openclaw:\n    requires: {bins: [notectl], env: [NOTECO_API_KEY]}\n", body=_UPLOAD)
    ],
    content=True,
    each_skill=True,
)
def undeclared_requirement(collection: Collection) -> Iterator[Finding]:
    for found in collection.checked:
        needs = list(_undeclared(found))
        if needs and not effective_manifest(read_metadata(found.frontmatter)).get("always"):
            yield from needs


def _undeclared(found: Skill) -> Iterator[Finding]:
    text, start = found.source.text, found.frontmatter.body_start
    # What stands in the wrong part of the metadata is left to `ignored-requires` and `metadata-invalid`.
    declared = " ".join(found.frontmatter.head[slice(*found.value_span(key))] for key in ("metadata", "requires"))
    blocks = read_blocks(text, start)
    for name, span in needed_keys(text, start, blocks, f"{found.name} {found.description}").items():
        if name not in declared:
            yield Finding(found.source, span, messages.UNDECLARED_KEY.fill(name=name), name)
    for name, span in needed_programs(text, blocks.shell, found, declared):
        yield Finding(found.source, span, messages.UNDECLARED_PROGRAM.fill(name=name), name)
    setting = _API_KEY_SETTING.search(text, start)
    if setting and setting[1] == found.name and "primaryEnv" not in declared:
        yield Finding(found.source, Span(*setting.span()), messages.NO_PRIMARY_ENV, "primaryEnv")
