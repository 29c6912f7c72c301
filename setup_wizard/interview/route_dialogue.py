"""Asking for the routes and the notes, of which there can be any number."""

import itertools
from collections.abc import Sequence

from linters.base.values import Json
from setup_wizard.core.messages import question_texts
from setup_wizard.interview.question import Situation
from setup_wizard.ui.prompt import Choice, Prompt

_DROP = "-"


def member_choices(at: Situation) -> list[Choice]:
    return [Choice(member.id, member.name) for member in at.answered["team"].members]


def ask_routes(at: Situation, earlier: Sequence[dict[str, Json]]) -> list[dict[str, Json]]:
    prompt, names, routes = at.prompter.prompt, dict(member_choices(at)), []
    for index, route in enumerate(earlier):
        name = names[route["agent"]]
        task = prompt(
            Prompt(question_texts.ASK_ROUTE_TASK.fill(name=name), "text", route["task"], key=at.key(index, "task"))
        )
        if task != _DROP:
            text = question_texts.ASK_ROUTE_NOTE.fill(name=name)
            note = prompt(Prompt(text, "text", route["note"], key=at.key(index, "note")))
            routes.append(route | {"task": task, "note": "" if note == _DROP else note})
    for index in itertools.count(len(earlier)):
        if not (task := prompt(Prompt(question_texts.ASK_MORE_ROUTES, "text", key=at.key(index, "task")))):
            break
        text = question_texts.ASK_ROUTE_AGENT.fill(task=task)
        routes.append(
            {"task": task, "agent": prompt(Prompt(text, "one", None, member_choices(at), key=at.key(index, "agent")))}
        )
    return routes


def ask_notes(at: Situation, earlier: Sequence[str]) -> list[str]:
    notes = []
    for index in itertools.count():
        usual = earlier[index] if index < len(earlier) else ""
        text = question_texts.ASK_KEEP_NOTE if usual else question_texts.ASK_NOTES
        if not (note := at.prompter.prompt(Prompt(text, "text", usual, key=at.key("notes", index)))):
            break
        notes.append(note)
    return [note for note in dict.fromkeys(notes) if note != _DROP]
