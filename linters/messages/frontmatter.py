"""Why OpenClaw cannot read a file's frontmatter."""

from linters.base.text import Text

_START_WITH_FRONTMATTER = Text(
    "Start the file with four lines: `---`, `name: …`, `description: …`, `---`.",
    "在文件开头写这四行：`---`、`name: …`、`description: …`、`---`。",
)
_QUOTE_THE_VALUE = Text(
    "Put the whole value in quotes, or write it as an indented block under `|`.",
    "给整个值加上英文引号，或写成 `|` 下方缩进的文本块。",
)
_WRITE_A_DESCRIPTION = Text(
    "Write `description:` at the start of a line, then what the skill does and when to use it.",
    "在行首写 `description:`，后面写明技能的用途和使用时机。",
)

EMPTY_FILE = Text("the file is empty", "文件是空的", _START_WITH_FRONTMATTER)
NO_FRONTMATTER = Text(
    "it has no frontmatter between `---` lines", "没有用 `---` 围起来的文件头（frontmatter）", _START_WITH_FRONTMATTER
)
BOM = Text(
    "it starts with a byte order mark (BOM), which {version} does not skip",
    "文件以字节顺序标记（BOM）开头，{version} 不会跳过它",
    Text("Save the file as UTF-8 without BOM.", "把文件另存为“UTF-8”（不带 BOM）。"),
)
BLANK_BEFORE_FENCE = Text(
    "blank lines or spaces come before the opening `---`",
    "开头的 `---` 之前有空行或空格",
    Text("Delete them, so that `---` is the first thing in the file.", "删掉它们，让文件以 `---` 开头。"),
)
TEXT_BEFORE_FENCE = Text(
    "text comes before the opening `---`",
    "开头的 `---` 之前有其他文字",
    Text("Move that text below the frontmatter.", "把这些文字移到文件头之后。"),
)
BAD_FENCE = Text(
    "this line is not a frontmatter fence",
    "这一行不是文件头的分隔线",
    Text(
        "Open and close the frontmatter with exactly three hyphens, `---`, alone on an unindented line.",
        "文件头的上下各需一行分隔线：顶格、单独一行、恰好三个英文连字符 `---`。",
    ),
)
NO_CLOSING_FENCE = Text(
    "the frontmatter has no closing `---`",
    "文件头缺少结尾的 `---`",
    Text("Add a line with `---` after the last key.", "在最后一个字段之后加一行 `---`。"),
)
NO_DESCRIPTION = Text("it has no `description`", "缺少 `description` 字段", _WRITE_A_DESCRIPTION)
EMPTY_DESCRIPTION = Text("its `description` is empty", "`description` 字段是空的", _WRITE_A_DESCRIPTION)
MISSPELT_DESCRIPTION = Text(
    "it has no top-level `description` key, only this `{key}`",
    "没有顶层的 `description` 字段，只有这里的 `{key}`",
    Text(
        "Write `description: ` in lower case, unindented, with an ASCII colon and a space.",
        "顶格写小写的 `description: `，用英文冒号，后面加一个空格。",
    ),
)

COLON_IN_VALUE = Text(
    "a colon inside an unquoted value is not valid YAML",
    "未加引号的值里有英文冒号，不是合法的 YAML",
    _QUOTE_THE_VALUE,
)
RESERVED_START = Text(
    "in YAML, an unquoted value cannot start with `{mark}`",
    "YAML 中未加引号的值不能以 `{mark}` 开头",
    _QUOTE_THE_VALUE,
)
TEXT_AFTER_VALUE = Text(
    "text after a closing quote or bracket is not valid YAML",
    "右引号或右括号之后还有文字，不是合法的 YAML",
    _QUOTE_THE_VALUE,
)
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
UNCLOSED_BRACKET = Text(
    "this YAML `{mark}` is not closed, or a line inside it is not indented",
    "这个 YAML 括号 `{mark}` 没有闭合，或括号内有一行没有缩进",
    Text("Close the bracket, and indent each later line of the value.", "补上右括号，并缩进这个值的后续各行。"),
)
EXPECTED_COMMA = Text(
    "YAML needs a comma or `{closer}` here",
    "YAML 在这里需要英文逗号或 `{closer}`",
    Text("Check the commas, quotes and brackets of this value.", "检查这个值的逗号、引号和括号。"),
)
STRAY_COMMA = Text(
    "a comma with no item before it is not valid YAML",
    "逗号前没有内容，不是合法的 YAML",
    Text("Delete the comma.", "删掉这个逗号。"),
)
BAD_ESCAPE = Text(
    "`{escape}` is not a YAML escape",
    "`{escape}` 不是 YAML 的转义写法",
    Text("Use single quotes, or double each backslash.", "改用英文单引号，或把每个反斜杠写两遍。"),
)
DUPLICATE_KEY = Text(
    "the YAML key `{key}` is written twice (a duplicate key)",
    "YAML 字段 `{key}` 重复了",
    Text("Keep one of them.", "只保留一个。"),
)
TAB_INDENT = Text(
    "YAML does not allow a tab as indentation",
    "YAML 不允许用制表符（Tab）缩进",
    Text("Indent with spaces.", "改用空格缩进。"),
)
WIDE_SPACE_INDENT = Text(
    "YAML does not allow a full-width or no-break space as indentation",
    "YAML 不允许用全角空格或不换行空格缩进",
    Text("Indent with ordinary spaces.", "改用半角空格缩进。"),
)
BAD_INDENT = Text(
    "this line's YAML indentation does not fit the lines above",
    "这一行的 YAML 缩进与上文对不上",
    Text(
        "Line it up with its neighbours. For text of several lines, use an indented block under `|`.",
        "让它与同级的行对齐。多行文字请写成 `|` 下方缩进的文本块。",
    ),
)
WIDE_COLON = Text(
    "a YAML key is followed by a full-width colon `：`",
    "YAML 字段名后面用了全角冒号 `：`",
    Text("Use an ASCII colon and a space.", "改用英文冒号，后面加一个空格。"),
)
NO_SPACE_AFTER_COLON = Text(
    "a YAML key's colon has no space after it",
    "YAML 字段名的冒号后面缺少空格",
    Text("Add an ordinary space after the colon.", "在冒号后面加一个半角空格。"),
)
NOT_A_KEY = Text(
    "this frontmatter line is not a YAML `key: value`",
    "文件头的这一行不是 YAML 的 `字段: 值`",
    Text(
        "If it continues the line above, indent it. If it belongs to the body, add the closing `---` before it.",
        "如果它接着上一行，请缩进；如果它属于正文，请在它之前补上结尾的 `---`。",
    ),
)
MERGE_CONFLICT = Text(
    "its frontmatter holds an unresolved merge conflict",
    "文件头里有未解决的合并冲突",
    Text("Keep one side, and delete the marker lines.", "保留其中一方，删掉冲突标记行。"),
)
TOO_NESTED = Text(
    "its YAML is nested more than {limit} levels deep, which is past what skill-lint reads",
    "YAML 嵌套超过 {limit} 层，超出了 skill-lint 的读取上限",
    Text("Flatten the frontmatter, or move the data to a file of its own.", "减少嵌套，或把数据移到单独的文件。"),
)
TOO_MANY_ALIASES = Text(
    "its YAML aliases expand to too many copies",
    "YAML 别名（alias）展开后的副本过多",
    Text("Write the values out, without aliases.", "不用别名，直接写出各个值。"),
)
