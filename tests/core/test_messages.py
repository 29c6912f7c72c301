import ast
import re
import string
from importlib import import_module

from linters.base.text import Problem, Text
from setup_wizard.core.messages import common_texts
from setup_wizard.interview import questions
from setup_wizard.ui.terminal import Terminal
from tests.support.home import ROOT

PACKAGES = ("setup_wizard/core/messages", "linters/base", "linters/openclaw")
CATALOGS = {
    path.stem: import_module(f"{package}/{path.stem}".replace("/", "."))
    for package in PACKAGES
    for path in (ROOT / package).glob("*_texts.py")
}
SOURCES = [path for package in ("setup_wizard", *PACKAGES[1:]) for path in (ROOT / package).rglob("*.py")]
NODES = [(path, node) for path in SOURCES for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def texts_in(value):
    if isinstance(value, Text):
        yield value
        yield from texts_in(value.advice)
    elif isinstance(value, dict | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts_in(part)


def constants(catalog):
    return {name: value for name, value in vars(catalog).items() if name.isupper() and name[0] != "_"}


TEXTS = [text for catalog in CATALOGS.values() for text in texts_in(constants(catalog))]
TEXTS += [
    text
    for question in (*questions.TEAM, *questions.MEMBER, *questions.RULES, *questions.RUN)
    for text in texts_in(vars(question))
]


def placeholders(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


def constant_named_by(node):
    if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in CATALOGS:
        return getattr(CATALOGS[node.value.id], node.attr)
    return None


def is_fill(node):
    return isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "fill"


def test_both_languages_take_the_same_values():
    assert [text.en for text in TEXTS if placeholders(text.en) != placeholders(text.zh)] == []


def test_every_sentence_is_translated():
    worded = [text for text in TEXTS if re.search("[a-z]{2}", re.sub("{.*?}", "", text.en))]
    assert [text.en for text in worded if not re.search("[\u4e00-\u9fff]", text.zh)] == []


def test_a_gbk_console_can_show_every_message():
    assert all((text.en + text.zh).encode("gbk") for text in TEXTS if text.en)


def test_every_message_in_the_source_is_given_its_values():
    fills = [(path, node, constant_named_by(node.func.value)) for path, node in NODES if is_fill(node)]
    checked = [(path, call, text) for path, call, text in fills if text and all(key.arg for key in call.keywords)]
    assert len(checked) > 150
    for path, call, text in checked:
        assert placeholders(text.en) <= {keyword.arg for keyword in call.keywords}, (path, call.lineno)


def test_every_error_has_a_code():
    raised = [
        (path, node.lineno, constant_named_by(node.args[0].func.value if is_fill(node.args[0]) else node.args[0]))
        for path, node in NODES
        if isinstance(node, ast.Call)
        and node.args
        and re.fullmatch(r"(Toolkit|Input|Gateway\w*)Error", getattr(node.func, "id", ""))
    ]
    assert len(raised) > 50
    assert [(path, line) for path, line, text in raised if text and not isinstance(text, Problem)] == []


def test_a_persons_text_cannot_steer_the_terminal_or_the_template():
    assert Terminal("en").text(common_texts.BULLET.fill(text="\x1b[2J{text}\nnext")) == "- \ufffd[2J{text} next"
