"""What an answers file may hold, and the normal form of each answer however it was typed."""

import difflib
import re
from collections.abc import Callable, Sequence

from linters.base.errors import InputError
from linters.base.text import LANGUAGES, Text
from linters.base.values import Json, KeyPath, dotted, folded
from setup_wizard.core.messages import answer_texts, install_texts
from setup_wizard.core.team import CONCURRENCY, KINDS, MODES, RESULTS

Reader = Callable[[Json, KeyPath], Json]

_YES, _NO = ("true", "yes", "y", "on", "1", "是"), ("false", "no", "n", "off", "0", "否")
_SEPARATORS = re.compile(r"[,，、;；\n]")


def _wrong(path: KeyPath, expected: Text) -> InputError:
    return InputError(answer_texts.WRONG_TYPE.fill(key=dotted(path) or answer_texts.TOP, expected=expected))


def _text(value: Json, path: KeyPath) -> str:
    if isinstance(value, dict | list | bool):
        raise _wrong(path, install_texts.EXPECT_TEXT)
    return " ".join(str(value).split())


def _flag(value: Json, path: KeyPath) -> bool:
    word = "" if isinstance(value, dict | list) else folded(str(value))
    if word not in _YES + _NO:
        raise _wrong(path, install_texts.EXPECT_FLAG)
    return word in _YES


def _one_of(choices: Sequence[str]) -> Reader:
    def read(value: Json, path: KeyPath) -> str:
        word = folded(_text(value, path))
        if word not in choices:
            raise _wrong(path, install_texts.EXPECT_ONE_OF.fill(choices=list(choices)))
        return word

    return read


def _list_of(read_item: Reader) -> Reader:
    def read(value: Json, path: KeyPath) -> list[Json]:
        items = value if isinstance(value, list) else [value]
        return [read_item(item, (*path, index)) for index, item in enumerate(items) if item not in (None, "")]

    return read


def _names(value: Json, path: KeyPath) -> list[str]:
    texts = _list_of(_text)(_SEPARATORS.split(value) if isinstance(value, str) else value, path)
    return list(dict.fromkeys(name.strip() for text in texts for name in _SEPARATORS.split(text) if name.strip()))


def _section(readers: dict[str, Reader], required: Sequence[str] = ()) -> Reader:
    by_letters = {_letters(key): key for key in readers}

    def read(value: Json, path: KeyPath) -> dict[str, Json]:
        if not isinstance(value, dict):
            raise _wrong(path, install_texts.EXPECT_SECTION)
        section: dict[str, Json] = {}
        for written, item in value.items():
            key = by_letters.get(_letters(str(written)))
            if key is None:
                raise _unknown_key(path, str(written), list(readers))
            if key in section:
                raise InputError(answer_texts.DUPLICATE.fill(key=dotted((*path, key))))
            section[key] = None if item in (None, "") else readers[key](item, (*path, key))
        for key in required:
            if not section.get(key):
                raise InputError(answer_texts.MISSING.fill(key=dotted((*path, key))))
        return {key: item for key, item in section.items() if item is not None}

    return read


def _letters(key: str) -> str:
    return re.sub(r"[\s_-]", "", folded(key))


def _unknown_key(path: KeyPath, written: str, known: list[str]) -> InputError:
    # A long key may be a pasted line, and anything may be in that.
    shown = written if re.fullmatch(r"[^\W\d][^\d:=]{0,23}\d?", written) else "..."
    return InputError(
        answer_texts.UNKNOWN_KEY.fill(
            key=dotted((*path, shown)), known=difflib.get_close_matches(written, known) or known
        )
    )


_MEMBER = _section(
    {"role": _text, "kind": _one_of(KINDS), "skills": _names, "replace_skills": _flag, "model": _text}
    | {"vision": _flag, "create": _flag, "name": _text}
)


def _agents(value: Json, path: KeyPath) -> dict[str, Json]:
    """A map of ids to their answers or just their roles, or a plain list of ids."""
    entries = value if isinstance(value, dict) else dict.fromkeys(_names(value, path))
    return {
        _text(agent, path): _MEMBER({"role": entry} if isinstance(entry, str | None) else entry, (*path, str(agent)))
        for agent, entry in entries.items()
    }


_ROUTE = _section({"task": _text, "agent": _text, "note": _text}, required=("task", "agent"))
_RULES = _section(
    {"routes": _list_of(_ROUTE), "unmatched": _text, "concurrency": _one_of(CONCURRENCY), "notes": _list_of(_text)}
)
_ANSWERS = _section(
    {"lead": _text, "agents": _agents, "results": _one_of(RESULTS), "mode": _one_of(MODES), "rules": _RULES}
    | {"language": _one_of(LANGUAGES), "config": _text}
    | dict.fromkeys(("playbooks", "widen_visibility", "one_way", "stop_echoes", "reload", "resume"), _flag)
)


def normal_answers(value: Json) -> dict[str, Json]:
    answers: dict[str, Json] = _ANSWERS({} if value in (None, "") else value, ())
    return answers
