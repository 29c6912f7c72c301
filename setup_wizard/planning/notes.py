"""What the lead is told about its team, in the file that OpenClaw puts into its prompt."""

import re
from collections.abc import Iterator, Mapping

from setup_wizard.core.team import Record, Rules
from setup_wizard.planning.notes_wording import WORDING

_MARKDOWN = re.compile(r"[\\`*\[\]|~]|(?<![^\W_])_|_(?![^\W_])|(?<!\S)#|^[+-]")
_LIST_NUMBER = re.compile(r"^(\d+)(?=[.)](?: |$))")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def as_text(text: str) -> str:
    """A person's words as one line that Markdown shows literally, and that cannot end a cell or the block."""
    line = " ".join(_CONTROLS.sub(" ", text).split())
    line = re.sub(r"&(?=[#\w]+;)", "&amp;", line).replace("<", "&lt;").replace(">", "&gt;")
    return _LIST_NUMBER.sub(r"\1\\", _MARKDOWN.sub(r"\\\g<0>", line))


def as_code(path: str) -> str:
    """A path as a code span, since a model would copy the backslashes of escaped text into its tool calls."""
    line = _CONTROLS.sub(" ", path)
    fence = "`" * (max(map(len, re.findall("`+", line)), default=0) + 1)
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"


def notes_body(record: Record, result_folders: Mapping[str, str], backups: str) -> str:
    """`result_folders` holds the members whose results can be collected from a file."""
    words = WORDING[record.team.language]
    lines = [f"## {words['title']}", "", words["intro"].format(backups=as_code(backups))]
    for member in record.team.members:
        folder = result_folders.get(member.id)
        lines += [
            "",
            f"### {words['session'].format(name=as_text(member.name))}",
            f"- sessionKey: `{record.sessions[member.id]}`",
            f"- {words['role']}{as_text(member.role)}",
            f"- {words['skills']}{', '.join(map(as_text, member.skills)) or words['own_skills']}",
            f"- {words['folder']}{as_code(folder)}" if folder else f"- {words['no_folder']}",
        ]
        if member.id in record.poll_only:
            lines.append(f"- {words['poll_only']}")
    if record.rules:
        lines += _routing(record, record.rules)
        lines += ["", f"### {words['guards']}"]
        guards = (record.team.mode, "collect", "end_turn", "skip", "breaker", f"results_{record.team.results}")
        lines += [f"{number}. {words[guard]}" for number, guard in enumerate(guards, 1)]
    return "\n".join(lines)


def _routing(record: Record, rules: Rules) -> Iterator[str]:
    words = WORDING[record.team.language]
    names = {member.id: as_text(member.name) for member in record.team.members}
    yield from ("", f"### {words['routing']}", words["columns"], "|---|---|---|---|")
    for route in rules.routes:
        key = record.sessions[route.agent]
        yield f"| {as_text(route.task)} | {names[route.agent]} | `{key}` | {as_text(route.note) or '-'} |"
    if rules.unmatched in ("self", "ask"):
        yield f"| {words['unmatched']} | {words[rules.unmatched]} | - | - |"
    else:
        yield f"| {words['unmatched']} | {names[rules.unmatched]} | `{record.sessions[rules.unmatched]}` | - |"
    yield from ("", f"- {words[rules.concurrency]}")
    yield from (f"- {as_text(note)}" for note in rules.notes)
