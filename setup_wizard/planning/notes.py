"""What the lead is told about its team, in the file that OpenClaw puts into its prompt."""

from collections.abc import Iterator, Mapping

from linters.base.escaping import as_code, as_text
from setup_wizard.core.team import Record, Rules
from setup_wizard.planning.notes_wording import WORDING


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
