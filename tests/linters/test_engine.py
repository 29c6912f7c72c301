import os

import pytest

from linters.base.source import Source
from linters.engine import lint
from linters.project.settings import Settings

SOUND = b"---\nname: notes\ndescription: Tidies notes.\n---\n"
TEXTS = [SOUND, b"\n" + SOUND, SOUND + b"x" * 256_000, SOUND.replace(b"Tidies", b"\xd5\xfb"), b""]


def outcome(report):
    return [skill.loads for skill in report.skills], [(found.rule, found.line) for found in report.diagnostics]


@pytest.mark.parametrize("text", TEXTS, ids=["sound", "blank start", "too large", "not UTF-8", "empty"])
@pytest.mark.parametrize("stored", ["plain", "absent", "hard link", "link out"])
@pytest.mark.parametrize("name", ["SKILL.md", "skill.md"])
def test_a_pending_text_is_judged_as_the_saved_file_is(text, stored, name, workspace, posix):
    path = workspace.path / "skills" / "notes" / name
    path.parent.mkdir(parents=True)
    if stored == "plain":
        path.write_bytes(SOUND)
    elif stored != "absent":
        (os.link if stored == "hard link" else os.symlink)(workspace.write("twin", SOUND), path)
    before_saving = lint(["."], Settings(), {str(path): Source(str(path), text)})
    path.write_bytes(text)
    assert outcome(before_saving) == outcome(lint(["."], Settings()))
