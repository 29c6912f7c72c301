import ast
import re
import string

from setup_wizard.core.message import Message
from setup_wizard.ui import messages
from setup_wizard.ui.messages import CATALOG, render
from tests.support.home import ROOT


def placeholders(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


def test_both_languages_take_the_same_values():
    assert [key for key, (en, zh) in CATALOG.items() if placeholders(en) != placeholders(zh)] == []


def test_every_sentence_is_translated():
    worded = {key: zh for key, (en, zh) in CATALOG.items() if re.search("[a-z]{2}", re.sub("{.*?}", "", en))}
    assert [key for key, zh in worded.items() if not re.search("[\u4e00-\u9fff]", zh)] == []


def test_a_gbk_console_can_show_every_message():
    assert all(text.encode("gbk") for texts in CATALOG.values() for text in texts)


def test_no_key_is_in_two_topics():
    topics = [topic.TEXTS for topic in vars(messages).values() if hasattr(topic, "TEXTS")]
    assert sum(map(len, topics)) == len(CATALOG)


def test_every_message_in_the_source_is_given_its_values():
    trees = (ast.parse(path.read_text("utf-8")) for path in (ROOT / "setup_wizard").rglob("*.py"))
    calls = [
        node
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("Message", "WizardError", "InputError", "GatewayError")
        and isinstance(node.args[0], ast.Constant)
    ]
    assert len(calls) > 300
    for call in calls:
        assert placeholders(CATALOG[call.args[0].value][0]) <= {keyword.arg for keyword in call.keywords}, call.lineno


def test_a_persons_text_cannot_steer_the_terminal_or_the_template():
    assert render(Message("bullet", text="\x1b[2J{text}\nnext"), "en") == "-  [2J{text} next"
