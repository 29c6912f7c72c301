"""A record of accepted diagnostics. It holds no line numbers and no wording, so it outlives moved lines."""

import json
import os
from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from linters.base.errors import LintError
from linters.base.files import MEGABYTE, bad_syntax, read_input
from linters.base.paths import ancestors, display_path
from linters.base.secrets.masking import mask_secrets
from linters.base.text import Text
from linters.openclaw.releases import SKILL_FILE
from linters.rules.diagnostic import Diagnostic, Report
from linters.rules.improvements import Entry, Improvements
from linters.rules.requests import REQUEST_RULES

NOT_A_BASELINE = Text(
    "{path} is not a skill-lint baseline.",
    "{path} 不是 skill-lint 的基线文件。",
    Text("Check the path, or make a new one with --write-baseline.", "请检查路径，或用 --write-baseline 另建一个。"),
)
NOT_OVERWRITTEN = Text(
    "{cause} It was not overwritten.",
    "{cause}该文件没有被覆盖。",
    Text("Give the baseline another name, or delete that file first.", "请给基线换一个文件名，或先删除那个文件。"),
)
BASELINE_TOO_NEW = Text(
    "{path} was written by a newer skill-lint.",
    "{path} 是由更新版本的 skill-lint 生成的。",
    Text("Upgrade skill-lint.", "请升级 skill-lint。"),
)


FORMAT = 1
MOST_BYTES = 100 * MEGABYTE

Key = tuple[str, str, str]  # path from the baseline's folder, rule, subject

_WHICH_SECRET = Text(
    "The baseline accepts such a credential here, but does not say which. If this is the one, write the baseline "
    "again with `skill-lint init`. If not, revoke it.",
    "基线接受这里的一个同类密钥，但没有记下是哪一个。如果就是这一个，"
    "请运行 `skill-lint init` 重写基线；否则请立即作废它。",
)


def without_baselined(report: Report, path: str) -> Report:
    accepted = read_baseline(path)
    unused = accepted.copy()
    unmatched = []
    for diagnostic in report.diagnostics:
        keys = keys_of([diagnostic], path)
        is_accepted = all(unused[key] > 0 for key in keys)
        unused.subtract(keys)
        if is_accepted:
            continue
        if diagnostic.secret_hash and accepted[keys[0][0], diagnostic.rule, diagnostic.subject]:
            diagnostic = diagnostic._replace(text=diagnostic.text.advise(_WHICH_SECRET))
        unmatched.append(diagnostic)
    entries = {key: Entry(_file_of(key, path), *key[1:]) for key in +accepted} if unmatched else {}
    improvements = Improvements(entries.values(), (entry for key, entry in entries.items() if unused[key] > 0))
    new = [diagnostic for diagnostic in unmatched if not improvements.include(diagnostic)]
    return report._replace(diagnostics=new, baselined=len(report.diagnostics) - len(new))


def baseline_bytes(report: Report, path: str, was_tried: Callable[[Key], bool] = lambda _: False) -> bytes:
    """The baseline for a check. The entries of skills that were not checked stay, as do those of untried requests."""
    checked = {relative_path(skill.path, path) for skill in report.skills}

    def was_checked(key: Key) -> bool:
        skill_file = relative_path(_skill_file_beside(_file_of(key, path)), path)
        return was_tried(key) or (key[1] not in REQUEST_RULES and not checked.isdisjoint({key[0], skill_file}))

    return baseline_replacing(report.diagnostics, path, was_checked)


def baseline_replacing(diagnostics: list[Diagnostic], path: str, is_replaced: Callable[[Key], bool]) -> bytes:
    """The other entries of an earlier baseline stay, where their files exist."""
    counts = Counter(keys_of(diagnostics, path))
    for key, count in earlier_baseline(path).items():
        if os.path.lexists(_file_of(key, path)) and not is_replaced(key):
            counts[key] = max(counts[key], count)
    return baseline_text(counts).encode()


def _file_of(key: Key, baseline: str) -> str:
    return os.path.normpath(os.path.join(os.path.dirname(os.path.abspath(baseline)), key[0]))


def _skill_file_beside(path: str) -> str:
    """The SKILL.md of the skill that ships a file, or else the file itself."""
    return next(filter(os.path.lexists, (os.path.join(folder, SKILL_FILE) for folder in ancestors(path))), path)


def baseline_text(counts: Counter[Key]) -> str:
    entries = [{"path": key[0], "rule": key[1], "subject": key[2], "count": counts[key]} for key in sorted(counts)]
    lines = ",".join("\n    " + json.dumps(entry, ensure_ascii=False) for entry in entries)
    text = f'{{\n  "format": {FORMAT},\n  "accepted": [{lines}\n  ]\n}}\n'
    return text.encode("utf-8", "backslashreplace").decode()


def earlier_baseline(path: str) -> Counter[Key]:
    """What a file that is about to be written accepts. Raises LintError if it is a file of another kind."""
    if not os.path.lexists(path) or (os.path.isfile(path) and not os.path.getsize(path)):
        return Counter()
    try:
        return read_baseline(path)
    except LintError as error:
        raise LintError(NOT_OVERWRITTEN.fill(cause=error.text)) from None


def read_baseline(path: str) -> Counter[Key]:
    accepted: Counter[Key] = Counter()
    source = read_input(path, MOST_BYTES)
    try:
        document = json.loads(source.text)
        if document["format"] > FORMAT:
            raise LintError(BASELINE_TOO_NEW.fill(path=display_path(path)))
        if not isinstance(document["accepted"], list):
            raise TypeError
        for entry in document["accepted"]:
            accepted[entry["path"].replace("\\", "/"), entry["rule"], _tidy(entry["subject"])] += entry["count"]
    except json.JSONDecodeError as error:
        raise bad_syntax(source, "JSON", error.lineno) from None
    except (KeyError, TypeError, AttributeError, ValueError, RecursionError):
        raise LintError(NOT_A_BASELINE.fill(path=display_path(path))) from None
    return accepted


def keys_of(diagnostics: list[Diagnostic], baseline: str) -> list[Key]:
    """One for each diagnostic, or for each of the files that it stands for."""
    return [
        (relative_path(path, baseline), diagnostic.rule, _subject(diagnostic))
        for diagnostic in diagnostics
        for path in diagnostic.stands_for or (diagnostic.path,)
    ]


def _subject(diagnostic: Diagnostic) -> str:
    subject = _tidy(diagnostic.subject)
    return f"{subject} ({_fingerprint(diagnostic.secret_hash)})" if diagnostic.secret_hash else subject


@lru_cache(maxsize=4096)
def _fingerprint(secret_hash: bytes) -> str:
    """Slow, so that each guess at a weak secret costs, and short, so that a guess that fits proves little."""
    import hashlib  # slow to load, and most runs find no secret

    return hashlib.scrypt(secret_hash, salt=b"skill-lint baseline", n=2**14, r=8, p=1, dklen=3).hex()


def _tidy(subject: str) -> str:
    """A subject may quote a key, as a link can. Entries are masked when they are read too, so old ones still match."""
    return mask_secrets(" ".join(subject.split()))


def relative_path(path: str, baseline: str) -> str:
    try:
        return os.path.relpath(path, os.path.dirname(os.path.abspath(baseline))).replace(os.sep, "/")
    except ValueError:  # they are on different drives
        return path.replace(os.sep, "/")
