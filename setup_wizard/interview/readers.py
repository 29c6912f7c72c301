"""The types of answer, each giving the normal form of a value however it was typed."""

import difflib
import re
from collections.abc import Callable, Sequence

from linters.base.errors import LintError
from linters.base.text import Problem, Text
from linters.base.values import Json, KeyPath, dotted, folded
from linters.openclaw.config.setting_types import EXPECT_FLAG, EXPECT_ONE_OF, EXPECT_TEXT

MISSING = Problem(
    "The answer `{key}` is missing. Give it in the --answers file, or run this in a terminal.",
    "缺少答案 `{key}`。请写进 --answers 文件，或在终端里运行。",
    code="answers.missing",
)
DUPLICATE = Problem(
    "The answers give {key} twice. Keep one.", "答案里 {key} 出现了两次，请只保留一个。", code="answers.duplicate"
)


TOP = Text("the whole file", "整个文件")
WRONG_TYPE = Problem(
    "In the answers, {key} must be {expected}.", "答案里的 {key} 必须是{expected}。", code="answers.wrong_type"
)
UNKNOWN_KEY = Problem(
    "The answers have an unknown key, {key}. Did you mean: {known}?",
    "答案里有不认识的键 {key}。是不是想写：{known}？",
    code="answers.unknown_key",
)
EXPECT_TEAM_NAME = Text(
    "a name of up to 64 letters, digits, spaces and hyphens", "一个名字（文字、数字、空格或连字符，最多 64 个字符）"
)
EXPECT_SECONDS = Text("a whole number of seconds below a million, such as 900", "小于一百万的整数秒数，例如 900")
EXPECT_SECTION = Text(
    "`key: value` lines, each with a plain colon and a space", "若干行 `键: 值`（冒号是半角的，后面有空格）"
)


Reader = Callable[[Json, KeyPath], Json]

_YES, _NO = ("true", "yes", "y", "on", "1", "是"), ("false", "no", "n", "off", "0", "否")
_TEAM_NAME = re.compile(r"[^\W_][\w .-]{0,63}")
_SEPARATORS = re.compile(r"[,，、;；\n]")


def _wrong(path: KeyPath, expected: Text) -> LintError:
    return LintError(WRONG_TYPE.fill(key=dotted(path) or TOP, expected=expected))


def is_blank(value: Json) -> bool:
    """YAML keeps the full-width space that a Chinese input method types."""
    return value is None or (isinstance(value, str) and not value.strip())


def text(value: Json, path: KeyPath) -> str:
    if isinstance(value, dict | list | bool):
        raise _wrong(path, EXPECT_TEXT)
    return " ".join(str(value).split())


def flag(value: Json, path: KeyPath) -> bool:
    word = "" if isinstance(value, dict | list) else folded(str(value))
    if word not in _YES + _NO:
        raise _wrong(path, EXPECT_FLAG)
    return word in _YES


def seconds(value: Json, path: KeyPath) -> int:
    found = re.fullmatch(r"(\d{1,6}) ?(?:s|secs?|seconds?|秒)?", folded(str(value)))
    if not found:
        raise _wrong(path, EXPECT_SECONDS)
    return int(found[1])


def one_of(choices: Sequence[str]) -> Reader:
    def read(value: Json, path: KeyPath) -> str:
        word = folded(text(value, path))
        if word not in choices:
            raise _wrong(path, EXPECT_ONE_OF.fill(choices=list(choices)))
        return word

    return read


def list_of(read_item: Reader) -> Reader:
    def read(value: Json, path: KeyPath) -> list[Json]:
        items = value if isinstance(value, list) else [value]
        return [read_item(item, (*path, index)) for index, item in enumerate(items) if not is_blank(item)]

    return read


def names(value: Json, path: KeyPath) -> list[str]:
    texts = list_of(text)(_SEPARATORS.split(value) if isinstance(value, str) else value, path)
    return list(dict.fromkeys(name.strip() for line in texts for name in _SEPARATORS.split(line) if name.strip()))


def section(readers: dict[str, Reader], required: Sequence[str] = ()) -> Reader:
    by_letters = {letters_of(key): key for key in readers}

    def read(value: Json, path: KeyPath) -> dict[str, Json]:
        if not isinstance(value, dict):
            raise _wrong(path, EXPECT_SECTION)
        found: dict[str, Json] = {}
        for written, item in value.items():
            key = by_letters.get(letters_of(str(written)))
            if key is None:
                raise _unknown_key(path, str(written), list(readers))
            if key in found:
                raise LintError(DUPLICATE.fill(key=dotted((*path, key))))
            found[key] = None if is_blank(item) else readers[key](item, (*path, key))
        for key in required:
            if not found.get(key):
                raise LintError(MISSING.fill(key=dotted((*path, key))))
        return {key: item for key, item in found.items() if item is not None}

    return read


def letters_of(key: str) -> str:
    return re.sub(r"[\s_-]", "", folded(key))


def _unknown_key(path: KeyPath, written: str, known: list[str]) -> LintError:
    # A long key may be a pasted line, and anything may be in that.
    shown = written if re.fullmatch(r"[^\W\d][^\d:=]{0,23}\d?", written) else "..."
    return LintError(
        UNKNOWN_KEY.fill(key=dotted((*path, shown)), known=difflib.get_close_matches(written, known) or known)
    )


def agents(read_member: Reader) -> Reader:
    """A map of ids to their answers or just their roles, or a plain list of ids."""

    def read(value: Json, path: KeyPath) -> dict[str, Json]:
        entries = value if isinstance(value, dict) else dict.fromkeys(names(value, path))
        return {
            text(agent, path): read_member(
                {"role": entry} if isinstance(entry, str | None) else entry, (*path, str(agent))
            )
            for agent, entry in entries.items()
        }

    return read


def team_name(value: Json, path: KeyPath) -> str:
    name = text(value, path)
    if not _TEAM_NAME.fullmatch(name):
        raise _wrong(path, EXPECT_TEAM_NAME)
    return name


def teams(read_team: Reader) -> Reader:
    def read(value: Json, path: KeyPath) -> dict[str, Json]:
        if not isinstance(value, dict) or not value:
            raise _wrong(path, EXPECT_SECTION)
        found: dict[str, Json] = {}
        for written, section in value.items():
            name = team_name(written, path)
            if folded(name) in map(folded, found):
                raise LintError(DUPLICATE.fill(key=dotted((*path, name))))
            found[name] = read_team(section or {}, (*path, name))
        return found

    return read
