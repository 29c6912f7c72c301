"""YAML 1.2 scalars. Each reader takes the text, where the scalar starts, and the indent that its later lines need."""

from __future__ import annotations

import re

from linters.base.patterns import lazy_pattern
from linters.base.source import line_end
from linters.base.text import Text

TEXT_AFTER_BLOCK_MARK = Text(
    "text on the same line as the block mark `{mark}` is not valid YAML",
    "文本块标记 `{mark}` 的同一行有文字，不是合法的 YAML",
    Text("Move the text to the next line, and indent it.", "把文字移到下一行并缩进。"),
)
UNCLOSED_QUOTE = Text(
    "this YAML quote is not closed, or a line inside it is not indented",
    "这个 YAML 引号没有闭合，或引号内有一行没有缩进",
    Text("Close the quote, and indent each later line of the value.", "补上右引号，并缩进这个值的后续各行。"),
)
BAD_ESCAPE = Text(
    "`{escape}` is not a YAML escape",
    "`{escape}` 不是 YAML 的转义写法",
    Text("Use single quotes, or double each backslash.", "改用英文单引号，或把每个反斜杠写两遍。"),
)
QUOTE_THE_VALUE = Text(
    "Put the whole value in quotes, or write it as an indented block under `|`.",
    "给整个值加上英文引号，或写成 `|` 下方缩进的文本块。",
)
COLON_IN_VALUE = Text(
    "a colon inside an unquoted value is not valid YAML",
    "未加引号的值里有英文冒号，不是合法的 YAML",
    QUOTE_THE_VALUE,
)
RESERVED_START = Text(
    "in YAML, an unquoted value cannot start with `{mark}`",
    "YAML 中未加引号的值不能以 `{mark}` 开头",
    QUOTE_THE_VALUE,
)
TAB_INDENT = Text(
    "YAML does not allow a tab as indentation",
    "YAML 不允许用制表符（Tab）缩进",
    Text("Indent with spaces.", "改用空格缩进。"),
)
BAD_INDENT = Text(
    "this line's YAML indentation does not fit the lines above",
    "这一行的 YAML 缩进与上文对不上",
    Text(
        "Line it up with its neighbours. For text of several lines, use an indented block under `|`.",
        "让它与同级的行对齐。多行文字请写成 `|` 下方缩进的文本块。",
    ),
)


_WORDS: dict[str, object] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **dict.fromkeys((".nan", ".NaN", ".NAN"), float("nan")),
    **{sign + word: float(sign + "inf") for sign in ("", "+", "-") for word in (".inf", ".Inf", ".INF")},
}
_ESCAPES = dict(zip('0abefnrtvN_LP "/\\\t', '\0\a\b\x1b\f\n\r\t\v\x85\xa0\u2028\u2029 "/\\\t', strict=True))

_END_OF_PLAIN = lazy_pattern(r":[ \t\n]|:\Z|[ \t]#|\n|\Z")
_END_OF_PLAIN_IN_FLOW = lazy_pattern(r":[ \t\n,\[\]{}]|:\Z|[ \t]#|[\n,\[\]{}]|\Z")
_LINE_BREAKS = lazy_pattern(r"(?:\n *)+")
_BLOCK_HEADER = lazy_pattern(r"[|>](?:([1-9])[+-]?|[+-]([1-9])?)?(?:[ \t]+#.*|[ \t]*)(?=\n|\Z)")
# These are less often needed, so `re` compiles them at first use.
_QUOTED = {'"': r'(?s)"([^"\\]*(?:\\.[^"\\]*)*)"', "'": r"'([^']*(?:''[^']*)*)'(?!')"}
_DECIMAL = r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?"
_OCTAL_OR_HEX = r"0o[0-7]{1,300}|0x[0-9a-fA-F]{1,250}"
_ESCAPE_OR_BREAK = r"\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4}|\n[ \t]*|.)|[ \t\n]+"


class YamlError(Exception):
    """Why a text is not YAML, where to point, and where OpenClaw's parser points, which decides its repair."""

    def __init__(self, cause: Text, offset: int, noticed_at: int | None = None) -> None:
        self.cause = cause
        self.offset = offset
        self.noticed_at = offset if noticed_at is None else noticed_at


def typed(plain: str) -> object:
    """The value of an unquoted scalar under the core schema, in which `yes` and dates are text."""
    if plain in _WORDS:
        return _WORDS[plain]
    if plain[0] in "0123456789+-." and plain.count(".") < 2:  # a version such as 1.2.0 is text
        if re.fullmatch(_DECIMAL, plain):
            return float(plain)
        if re.fullmatch(_OCTAL_OR_HEX, plain):
            return float(int(plain, 0))
    return plain


def read_plain(text: str, start: int, indent: int, in_flow: bool) -> tuple[str, int]:
    if text[start] in "@`%,|>]}":
        raise YamlError(RESERVED_START.fill(mark=text[start]), start)
    pattern = _END_OF_PLAIN_IN_FLOW if in_flow else _END_OF_PLAIN
    end = at = start
    while stop := pattern.search(text, at):
        if words := text[at : stop.start()].rstrip(" \t"):
            end = at + len(words)
        breaks = _LINE_BREAKS.match(text, stop.start())
        if not breaks or _indent_after(breaks[0]) < indent or text.startswith("#", breaks.end()):
            break
        at = breaks.end()
    return fold(text[start:end]), end


def _indent_after(breaks: str) -> int:
    return len(breaks) - breaks.rindex("\n") - 1


def fold(text: str) -> str:
    """Joins wrapped lines with a space, and keeps one line feed for each blank line."""
    if "\n" not in text:
        return text
    first, *middle, last = text.split("\n")
    joined = "\n".join([first.rstrip(" \t"), *(line.strip(" \t") for line in middle), last.lstrip(" \t")])
    return re.sub(r"\n+", lambda breaks: breaks[0][1:] or " ", joined)


def read_quoted(text: str, start: int, indent: int) -> tuple[str, int]:
    quote = text[start]
    match = re.compile(_QUOTED[quote]).match(text, start)
    end = match.end() - 1 if match else len(text)
    cause = None if match else UNCLOSED_QUOTE
    if match and "\n" in match[1]:
        for breaks in _LINE_BREAKS.finditer(text, start, end):
            if _indent_after(breaks[0]) < indent:
                cause, end = UNCLOSED_QUOTE, breaks.start() + breaks[0].rindex("\n")
                break
    inner = text[start + 1 : end]
    value = fold(inner).replace("''", "'") if quote == "'" else _unescape(inner, start + 1)
    if not cause:
        return value, end + 1
    if inner.endswith(quote):  # an escaped quote at the very end passes for the closing one
        return value, end
    raise YamlError(cause, start, noticed_at=end)


def _unescape(inner: str, offset: int) -> str:
    if "\\" not in inner:
        return fold(inner)

    def replace(match: re.Match[str]) -> str:
        found = match[0]
        if found[0] != "\\":
            return fold(found)
        if found[1] == "\n":
            return ""
        if len(found) > 2:
            return chr(int(found[2:], 16))
        if found[1] not in _ESCAPES:
            raise YamlError(BAD_ESCAPE.fill(escape=found), offset + match.start())
        return _ESCAPES[found[1]]

    # Two escapes may be the halves of one emoji.
    return re.sub(_ESCAPE_OR_BREAK, replace, inner).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def read_block(text: str, start: int, indent: int) -> tuple[str, int]:
    """Reads a `|` or `>` block, up to the end of its last line."""
    header = _BLOCK_HEADER.match(text, start)
    if not header:
        raise YamlError(TEXT_AFTER_BLOCK_MARK.fill(mark=text[start]), start)
    stated = header[1] or header[2]
    lines, end = _block_lines(text, header.end(), indent, max(indent - 1, 0) + int(stated) if stated else None)
    value = "\n".join(lines)
    content = value.rstrip("\n")
    marks = header[0].split()[0]
    if marks[0] == ">":
        content = re.sub(r"(?m)^([^ \t\n].*)\n(\n*)(?=[^ \t\n])", lambda line: line[1] + (line[2] or " "), content)
    if "+" in marks:
        return content + "\n" * max(len(value) - len(value.rstrip("\n")) + (end < len(text)), 1), end
    return content + ("\n" if content and "-" not in marks else ""), end


def _block_lines(text: str, end: int, least: int, margin: int | None) -> tuple[list[str], int]:
    lines = []
    widest_blank = 0
    while end < len(text):
        line = text[end + 1 : line_end(text, end + 1)]
        content = line.lstrip(" ")
        spaces = len(line) - len(content)
        if content and spaces < (least if margin is None else margin):
            if content[0] == "\t":
                raise YamlError(TAB_INDENT, end + 1 + spaces)
            break
        if margin is None and content:
            margin = spaces
            if widest_blank > margin:
                raise YamlError(BAD_INDENT, end + 1 + spaces)
        widest_blank = max(widest_blank, spaces)
        lines.append("" if margin is None else line[margin:])
        end += len(line) + 1
    return lines, end
