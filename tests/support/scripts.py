"""Faults for the scripted model."""

from setup_wizard.demo.scripted_model import TOKEN, obedient


def only(agent, script):
    return lambda turn: (script if turn.agent == agent else obedient)(turn)


def claims_to_have_sent(turn):
    return {"content": f'I called the tool: {{"status": "ok", "reply": "{TOKEN.findall(turn.text)} done"}}'}


def passed_checks(test):
    return [name for name, passed in test["checks"].items() if passed]
