"""Whole runs at the prompts, in either language, for the stand-in gateway and for real ones."""

import re

from tests.support.keyboard import DOWN, ENTER, ROWS

WORDS = {
    "en": {
        "lead": "Which agent is the lead?",
        "members": "Who works for",
        "starter": "Which team would you like",
        "new": "What is the new agent called?",
        "more": "One more?",
        "setup": "How shall the team be set up?",
        "role": "job?",
        "confirm": "Type confirm",
        "routes": "Hand out tasks like this?",
        "try": "Try the team now?",
        "go": "confirm",
        "ready": "Your team is ready",
        "Writer": "Writer",
        "Translator": "Translator",
        "writes": "Writes articles",
        "translates": "Translates into English",
        "codes": "Writes code",
    },
    "zh": {
        "lead": "谁来当主 Agent？",
        "members": "可以把任务交给谁？",
        "starter": "想先建一个什么样的团队？",
        "new": "新 Agent 叫什么名字？",
        "more": "还要再建一个吗？",
        "setup": "团队怎么设置？",
        "role": "负责什么？",
        "confirm": "请输入“确认执行”",
        "routes": "就这样分配任务吗？",
        "try": "现在试一试团队吗？",
        "go": "确认执行",
        "ready": "团队已经准备好了",
        "Writer": "写手",
        "Translator": "翻译",
        "writes": "写文章",
        "translates": "把中文译成英文",
        "codes": "写代码",
    },
}
JARGON = re.compile(
    r"sessions?_|REPLY_SKIP|PingPong|allowAgents|轮询|回环|回弹|selections|\b(session|gateway)\b|会话|网关", re.I
)


def keep_only_main(config):
    agents = config["agents"]
    if "list" in agents:
        del agents["list"][1:]
    else:
        agents["entries"] = {"main": agents["entries"]["main"]}


def from_one_agent(person, language):
    words = WORDS[language]
    person.answer(words["starter"], DOWN * 3)
    person.answer(words["new"], words["Writer"])
    person.answer(words["more"], words["Translator"])
    person.answer(words["more"])
    person.answer(words["setup"])
    person.answer(words["role"], words["writes"])
    person.answer(words["role"], words["translates"])
    _finish(person, language)


def from_a_starter(person, language, which=0):
    person.answer(WORDS[language]["starter"], DOWN * which)
    _finish(person, language)
    assert person.answers <= 5


def as_recommended(person, language):
    words = WORDS[language]
    for question in ("lead", "members", "setup"):
        person.answer(words[question])
    person.answer(words["role"], words["writes"])
    person.answer(words["role"], words["codes"])
    _finish(person, language)


def _finish(person, language):
    words = WORDS[language]
    while words["confirm"] not in person.prompt():
        person.answer("Press Enter" if language == "en" else "按回车")
    person.answer(words["confirm"], words["go"])
    person.answer(words["routes"])
    person.sees(words["ready"])
    # Not counted among the answers that a team takes, since it is ready by now.
    person.press(ENTER, at=words["try"])
    assert person.exit_code() == 0, person.screen
    assert [screen for screen in person.screens if len(screen) > ROWS] == []
    assert re.findall(r"^([A-I])\. ", person.screen, re.M) == list("ABCDEFGHI")
    assert JARGON.findall(person.screen) == [], person.screen
    if language == "zh":
        assert re.findall(r"\b(Yes|No|done|Use|Phase)\b", person.screen) == []
