"""Seeded SKILL.md texts, assembled from the things that people type into frontmatter, right and wrong."""

import random

WORDS = [
    *["Sort the inbox", "by date", "整理会议纪要", "触发词：纪要、总结", "🌦️ rain", "it's", "C#", "a,b", "50%", "x"] * 4,
    *[
        "Use when: asked",
        "tasks:",
        "#general",
        "# note",
        '"quoted"',
        "'single'",
        "[Beta]",
        "{name}",
        "[a, b]",
        "[TODO: x]",
    ],
    *[
        "**bold**",
        "*",
        "*text",
        "&text",
        "&",
        "!roll",
        "!",
        "@you",
        "`code`",
        "%",
        "|",
        ">",
        "-",
        "?",
        ":",
        ",",
        "]",
        "}",
    ],
    *[
        "C:\\Users\\me",
        "D:\\temp\\new",
        "\\u00e9",
        "\\",
        '"',
        "'",
        "[",
        "{",
        "https://example.com/a?b=c#d",
        "12:30",
        "---",
    ],
    *[
        "yes",
        "null",
        "~",
        "true",
        "007",
        "1.50",
        "1e3",
        "0x1F",
        "2026-01-02",
        ".inf",
        "\t",
        "\u3000",
        "\xa0",
        "\x85",
        "\x07",
    ],
]
KEYS = ["summary", "read_when", "version", "usage", "tags", "argument-hint", "作者", "name", "description", "Triggers"]
METADATA = [
    ' {"openclaw":{"emoji":"✂️","requires":{"bins":["sh"]}}}',
    ' {"clawdbot": {"requires": {"env": ["TOKEN"]}}}',
    ' {"moltbot": {"requires": {"env": ["TOKEN"]}}}',
    " {openclaw: {requires: {bins: [sh]}}}",
    " {openclaw:{requires:{bins:['sh',],},}}",
    ' {"openclaw": {\n  "requires": {"bins": ["sh"]}\n  }}',
    ' {\n  "openclaw": {\n    "requires": {"bins": ["sh"]}\n  }\n}',
    '\n  {\n    "openclaw": { "requires": { "bins": ["sh"], }, }, # why\n  }',
    "\n  openclaw:\n    requires:\n      bins:\n      - sh\n    install:\n      - id: brew\n        bins: [sh]",
    "\n  requires:\n    bins: [sh]",
    "\n  openclaw:\n    requires: [sh]",
    """ '{"openclaw": {"requires": {"bins": ["sh"]}}}'""",
    ' |\n  {"openclaw": {"requires": {"bins": ["sh"]}}}',
]


def generated_texts(count, seed):
    chance = random.Random(seed)
    return [_skill(chance) for _ in range(count)]


def _skill(chance):
    lines = [_pair(chance, "description")]
    if chance.random() < 0.4:
        lines.append("metadata:" + _with_slip(chance, chance.choice(METADATA)))
    lines += [_pair(chance, chance.choice(KEYS)) for _ in range(chance.choice([0, 0, 1, 1, 2]))]
    if chance.random() < 0.15:
        lines.append(chance.choice(["", "  ", "\t", "# comment", "  # comment", "loose words", "- item", "..."]))
    chance.shuffle(lines)
    opening, closing = (_rarely(chance, "---", ["--- ", "----", "\n---", "\ufeff---", " ---", "---\t"]) for _ in "ab")
    text = "\n".join([opening, *lines, closing, "Follow the steps.\n"])
    return text.replace("\n", _rarely(chance, "\n", ["\r\n", "\r"]))


def _pair(chance, key):
    key = _rarely(chance, key, [f'"{key}"', key.title(), f" {key}", f"{key} "])
    return key + _rarely(chance, ": ", [":", "：", ":\t", ":  "]) + _value(chance)


def _value(chance):
    def line_break():
        return _rarely(chance, "\n  ", ["\n", "\n\t", "\n ", "\n    ", "\n\n  ", "\n  \t", " \n  ", "\n   \n  "], 0.2)

    lines = [" ".join(chance.choices(WORDS, k=chance.randint(1, 3))) for _ in range(chance.choice([1, 1, 1, 2, 3]))]
    wrapped = lines[0] + "".join(line_break() + line for line in lines[1:])
    return chance.choice(
        [
            *[wrapped] * 4,
            f'"{wrapped}"',
            f"'{wrapped}'",
            line_break() + wrapped,
            chance.choice(["|", ">", "|-", ">-", "|+", ">2", "| # why"]) + line_break() + wrapped,
            "".join(f"{line_break()}- {line}" for line in lines),
            "[" + ", ".join(lines) + "]",
        ]
    )


def _with_slip(chance, text):
    at = chance.randrange(len(text))
    return _rarely(chance, text, [text[:at] + text[at + 1 :], text[:at] + chance.choice(' \t,"}\n') + text[at:]], 0.3)


def _rarely(chance, usual, others, rate=0.05):
    return chance.choice(others) if chance.random() < rate else usual
