"""Reads a file of labelled requests, in the shapes that public collections use."""

import json
import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from linters.base.errors import LintError
from linters.base.paths import display_path
from linters.base.source import FILE_START, Source, Span
from linters.base.text import Text
from linters.base.values import Json
from linters.openclaw.config.parsing import SYNTAX, parse_json5, syntax_fault

_THE_SHAPE = Text(
    'Write it as [{{"query": "the request", "should_trigger": true}}].',
    '请写成 [{{"query": "请求的原话", "should_trigger": true}}]。',
)
NO_REQUESTS = Text("{path} holds no list of labelled requests.", "{path} 里没有带标注的请求列表。", _THE_SHAPE)
NOT_JSON = Text(
    "The file is not valid JSON from here on, so none of its requests is tried.",
    "文件从这里起不是有效的 JSON，其中的请求都不会被测试。",
    Text(
        "Look for a missing comma, quote or bracket, a curly or full-width mark, or a capital in `true` or `false`.",
        "请检查是否缺少逗号、引号或括号，是否用了全角标点，或把 `true`、`false` 写成了大写。",
    ),
)
NO_TEXT = Text("Item {number} has no request.", "第 {number} 项没有请求内容。", _THE_SHAPE)
NO_LABEL = Text(
    "Item {number} does not say whether it should trigger the skill.",
    "第 {number} 项没有说明是否应该触发技能。",
    Text(
        'Give it `"should_trigger": true` or `"should_trigger": false`.',
        '请加上 `"should_trigger": true` 或 `"should_trigger": false`。',
    ),
)

# Keys and labels are compared in lower case, without `_`, `-` or spaces.
_TEXT_KEYS = ("query", "q", "prompt", "input", "text", "request", "userprompt", "userinput", "utterance")
_ASKS_WHETHER = re.compile(r"(?:should|expect(?:s|ed)?)(?P<denial>not?)?(?:to)?(?:trigger|activate|fire|invoke)")
_LABEL_KEYS = ("trigger", "expect", "expected", "type", "label", "category")
_OWNER_KEYS = ("skill", "skillname", "skillid")
_EXPECTED_KEYS = ("expectedskill", "expectskill")
_NO_SKILL = ("", "none", "null", "noskill", "n/a")
_YES = re.compile(r"true|yes|1|(?:should)?(?:trigger|activate|fire)|positives?")
_NO = re.compile(
    r"false|no|0|(?:should)?(?:not?|non)(?:trigger|activate|fire)|negatives?|near(?:neighbou?r|miss(?:es)?)"
)
_UNDECIDED = re.compile(r"edge(?:case)?|ambiguous|boundary")
_LIST_SUFFIX = re.compile(r"(?<=.)(?:cases|queries|prompts|examples|(?<=tive)triggers)$")
_LIST_KEYS = re.compile(r"queries|cases|evals|tests|testcases|prompts|examples|items|triggers?|trigger(?:eval|case)s")
_NAMES_A_SKILL = re.compile(r"skills?(?:name|id)?$|^nearmissof$|^route(?:to)?$")
_BEFORE_A_VALUE = re.compile(r'"\s*:')
_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*"?')


class LabelledRequest(NamedTuple):
    query: str
    should_trigger: bool
    span: Span
    skill: str = ""  # the skill that the file names for it, if any


class RequestFile(NamedTuple):
    requests: list[LabelledRequest]
    faults: list[tuple[Text, Span]]
    undecided: int  # those that their author marked as going either way


def read_requests(source: Source) -> RequestFile:
    """Raises LintError where the file has no list of requests, or a fault that has no place in it."""
    path = Path(display_path(source.path))
    try:
        document = parse_json5(path, source.text) if source.text.strip() else None
    except LintError as error:
        # The parser's own advice is for a config, which has backups.
        if error.code == SYNTAX.code:
            offset = syntax_fault(source.text)
            return RequestFile([], [(NOT_JSON, FILE_START if offset is None else Span(offset, offset))], 0)
        raise
    items = list(_items(document, 2))
    if not items and document != []:
        raise LintError(NO_REQUESTS.fill(path=path))
    places: defaultdict[str, deque[Span]] = defaultdict(deque)
    for text, span in _strings_in(source.text):
        places[text].append(span)
    owner = _text_under(_by_key(document), _OWNER_KEYS)
    requests, faults, undecided = [], [], 0
    for number, (item, label_of_list) in enumerate(items, 1):
        fields = _by_key({"query": item} if isinstance(item, str) else item)
        query = _text_under(fields, _TEXT_KEYS)
        span = places[query].popleft() if query and places[query] else FILE_START
        label = _label(fields, label_of_list)
        if not query.strip():
            faults.append((NO_TEXT.fill(number=number), span))
        elif label is not None:
            named = (_expected(fields) if label else "") or _text_under(fields, _OWNER_KEYS) or owner
            requests.append(LabelledRequest(query, label, span, named))
        elif _is_undecided(fields):
            undecided += 1
        else:
            faults.append((NO_LABEL.fill(number=number), span))
    # A file of this name is as often for the quality of answers, and then has no label at all.
    is_for_answers = not requests and path.name.lower() == "test-prompts.json"
    return RequestFile(requests, [] if is_for_answers else faults, undecided)


def skill_names_in(text: str) -> Iterator[tuple[str, Span]]:
    """The strings under keys such as `skill` and `near_miss_of`, less a plugin's name before them."""
    key = ""
    for string, span in _strings_in(text):
        if _BEFORE_A_VALUE.match(text, span.end):
            key = string
        elif _NAMES_A_SKILL.search(_bare(key)):
            name = string.rpartition(":")[2]
            yield name, span if name == string else Span(span.end - len(name), span.end)


def _strings_in(text: str) -> Iterator[tuple[str, Span]]:
    """Each string of a JSON text, keys too, with its place inside the quotes."""
    for found in _STRING.finditer(text):
        with suppress(ValueError):
            yield json.loads(found[0]), Span(found.start() + 1, found.end() - 1)


def starter_file(wanted: Iterable[str], unwanted: Iterable[str]) -> str:
    cases = [*((query, True) for query in wanted), *((query, False) for query in unwanted)]
    lines = (json.dumps({"query": query, "should_trigger": label}, ensure_ascii=False) for query, label in cases)
    return "[\n  " + ",\n  ".join(lines) + "\n]\n"


def _items(value: Json, depth: int) -> Iterator[tuple[Json, bool | None]]:
    """Each item, with the label that the name of its list gives."""
    if isinstance(value, list):
        yield from ((item, None) for item in value)
    for key, inner in _by_key(value).items() if depth else ():
        label = _as_label(_LIST_SUFFIX.sub("", key))
        if isinstance(inner, list) and label is not None:
            yield from ((item, label) for item in inner)
        elif _LIST_KEYS.fullmatch(key):
            yield from _items(inner, depth - 1)


def _label(fields: dict[str, Json], label_of_list: bool | None) -> bool | None:
    for asked in filter(None, map(_ASKS_WHETHER.fullmatch, fields)):
        if (answer := _as_label(_bare(fields[asked[0]]))) is not None:
            return answer != bool(asked["denial"])
    labels = [*(_as_label(_bare(fields.get(key))) for key in _LABEL_KEYS), label_of_list]
    labels += [bool(fields[key]) and not _is_no_skill(fields[key]) for key in _EXPECTED_KEYS if key in fields]
    return next((label for label in labels if label is not None), None)


def _is_undecided(fields: dict[str, Json]) -> bool:
    keys = (*_LABEL_KEYS, *filter(_ASKS_WHETHER.fullmatch, fields))
    return any(_UNDECIDED.fullmatch(_bare(fields.get(key))) for key in keys)


def _expected(fields: dict[str, Json]) -> str:
    name = _text_under(fields, _EXPECTED_KEYS)
    return "" if _is_no_skill(name) else name


def _is_no_skill(value: Json) -> bool:
    return isinstance(value, str) and _bare(value) in _NO_SKILL


def _as_label(word: str) -> bool | None:
    return True if _YES.fullmatch(word) else False if _NO.fullmatch(word) else None


def _by_key(value: Json) -> dict[str, Json]:
    return {_bare(key): inner for key, inner in value.items()} if isinstance(value, dict) else {}


def _text_under(fields: dict[str, Json], keys: tuple[str, ...]) -> str:
    return next((fields[key] for key in keys if isinstance(fields.get(key), str)), "")


def _bare(value: Json) -> str:
    is_word = isinstance(value, str | int)
    return str(value).lower().replace("_", "").replace("-", "").replace(" ", "") if is_word else ""
