"""The variables with a key that a skill cannot work without."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Span
from linters.model.shipped_files import read_text
from linters.rules.content.body import Body
from linters.rules.content.words import around, find_word

IS_NEEDED = lazy_pattern(r"(?i)\b(?:requires?|required|needs?|must|prerequisites?|installed)\b|需要|必须|必需|依赖")
IS_OPTIONAL = lazy_pattern(
    r"(?i)optional|alternativ|fall ?back|either|\bor\b|\bif\b|\bno\b|\bnot\b|\bonly\b"
    r"|\bfor (?:full|higher|more)\b|可选|或|如果|无需|不需要"
)

_KEY_ENDING = PrefixedPattern(r"_(?:KEY|TOKEN|SECRET)(?![A-Za-z0-9_])", "_KEY", "_TOKEN", "_SECRET")
_KEY_START = lazy_pattern(r"(?<![A-Za-z0-9_-])[A-Z][A-Z0-9_]{0,60}\Z")
_NO_CREDENTIAL = lazy_pattern(
    r"(?:YOUR|MY|EXAMPLE|SOME|NEW|OLD|TEST|API|OPENCLAW)_|(?:ACCESS|AUTH|REFRESH|SESSION|JWT|PAGE)_TOKEN"
    r"|(?:\w*_)?(?:ESCAPE|HOT|PREFIX|LEADER|MOD|META|DETACH|SHORTCUT|CACHE|SORT|PRIMARY|PARTITION|FOREIGN|PROJECT|ISSUE"
    r"|SPACE|OBJECT|SESSION|IDEMPOTENCY|PUBLIC|SSH|STATE|CONFIG|(?:NEXT|PAGE|CSRF|FILE|DOC|FOLDER|NODE))_(?:KEY|TOKEN)$"
)
# A key press, a path or a switch: no secret is so short, or starts so.
_SET_TO_A_SETTING = lazy_pattern(r"""=["']?(?:[^\w\s"'<$.*…{\[]|(?i:ctrl|alt|cmd|shift|true|false)\b|C-|F?\d{1,2}\b)""")
_EXPANDED_OR_EXPORTED = lazy_pattern(r"(?:\$\{?|\$env:|export )\Z")
_WORKS_WITHOUT_KEYS = lazy_pattern(r"(?:without|[Nn]o|无需|不需要) ?(?:an |any |任何 ?)?API[ -]?(?:[Kk]ey|密钥)")
_IS_A_SIDE_JOB = lazy_pattern(r"(?i)alert|notif|troubleshoot|\bCI\b|通知|告警")
_IS_ABOUT_SETUP = lazy_pattern(r"(?im)^##.*(?:requi|前置|前提|依赖)")
_IS_KEPT_IN_A_FILE = lazy_pattern(r"(?i)(?<![\w)])\.env\b|dotenv|\.(?:bash|zsh)rc\b[^\n]{0,20}\)|\nsource |keychain")
_OPENING = 2000  # characters of a body, in which a skill says what all of it needs
_LONGEST_LEAD = 70  # characters before a key, on a line that asks for it
_MOST_PLACES = 200  # of keys, that are looked at in one file

_READS = lazy_pattern(r"""(?:(?:environ\.get|getenv)\(["']|process\.env\.|-z "?\$\{?)\Z""")
_HAS_NO_DEFAULT = lazy_pattern(r"""["']?(?:, ?(?:""|''|None))?\)?(?:\.strip\(\))?;?(?:\)? ?\{)?\s*$|(?::-)?\}?"? \]""")
_TESTS_FOR_IT = lazy_pattern(r"\bif (?:not |\(!|\[+ -z )")
_STOPS = lazy_pattern(r"\b(?:exit|raise|throw|die)\b")
_LOOKS_ELSEWHERE = lazy_pattern(r"(?i)\bor\b|\|\||\?\?|config|\bopen\(|read_?(?:text|file)|\bsource\b|或")


def needed_keys(body: Body) -> dict[str, Span]:
    """Each with the place that shows the need."""
    needed: dict[str, Span] = {}
    services, excused = set(), set()
    subject = body.skill.name.lower()
    for name, span in _keys_in(body.text, body.start):
        services.add(_service(name))
        if name in excused or (body.language_at(span.start) is not None and not body.is_command(span.start)):
            continue
        is_used, is_excused = _use_of_key(body, span)
        if is_excused or (is_used and body.is_one_of_the_ways(span.start)):
            excused.add(name)
        elif is_used and name not in needed and _is_for_the_whole_skill(body, span, _service(name) in subject):
            needed[name] = span
    for name, span in _keys_of_main_script(body):
        services.add(_service(name))
        needed.setdefault(name, span)
    if not needed or _WORKS_WITHOUT_KEYS.search(body.text) or _IS_KEPT_IN_A_FILE.search(body.text):
        return {}
    chosen = _chosen(services, subject)
    return {name: span for name, span in needed.items() if name not in excused and {_service(name)} == chosen}


def _chosen(services: set[str], subject: str) -> set[str]:
    """Keys of several services are a choice, so of those only the one that the skill is named after is needed."""
    return services if len(services) == 1 else {service for service in services if service in subject}


def _keys_in(text: str, start: int = 0) -> Iterator[tuple[str, Span]]:
    for ending in islice(_KEY_ENDING.finditer(text, start), _MOST_PLACES):
        head = _KEY_START.search(text, max(ending.start() - 62, 0), ending.start())
        if head and not _NO_CREDENTIAL.match(name := head[0] + ending[0]):
            yield name, Span(head.start(), ending.end())


def _service(key: str) -> str:
    return key.partition("_")[0].lower()


def _use_of_key(body: Body, span: Span) -> tuple[bool, bool]:
    """Whether the key at a place is used, and whether it is set there or said to be optional."""
    before, after = around(body.text, *span)
    if not body.is_command(span.start):
        # What one item of a long list needs, the whole skill does not.
        is_an_aside = len(before) >= _LONGEST_LEAD or before.startswith("  ")
        return bool(IS_NEEDED.search(before + after)) and not is_an_aside, bool(IS_OPTIONAL.search(before + after))
    is_set_here = after.startswith(("=$", '="$', "=`", ":-")) or (after[:1] == "=" and not before.strip())
    is_excused = is_set_here or _SET_TO_A_SETTING.match(after) or IS_OPTIONAL.search(after.partition("#")[2])
    return bool(_EXPANDED_OR_EXPORTED.search(before[-8:])), bool(is_excused)


def _is_for_the_whole_skill(body: Body, span: Span, is_its_subject: bool) -> bool:
    """Far down a page, a key is mostly for one feature, unless a command sends it to the skill's own service."""
    if body.is_command(span.start) and body.text.endswith(("$", "${"), 0, span.start):
        return is_its_subject or span.start < body.shell_blocks[0].end
    lead_in = body.lead_in(span.start, 3)
    is_up_front = span.start - body.start < _OPENING or _IS_ABOUT_SETUP.search(lead_in)
    return bool(is_up_front and not _IS_A_SIDE_JOB.search(lead_in))


def _keys_of_main_script(body: Body) -> Iterator[tuple[str, Span]]:
    """Those without which the script that most of the commands start stops, each at the script's first mention."""
    counts = Counter(mention.path for mention in body.scripts)
    for path, count in counts.most_common(1):
        if 2 * count < counts.total():
            return
        first = next(mention.span for mention in body.scripts if mention.path == path)
        code = read_text(os.path.join(body.skill.folder.path, path)).decode("utf-8", "replace")
        names = dict.fromkeys(name for name, _ in _keys_in(code))
        if names and not _IS_KEPT_IN_A_FILE.search(code) and not body.is_one_of_the_ways(first.start):
            yield from ((name, first) for name in islice(names, 10) if _stops_without(name, code))


def _stops_without(name: str, code: str) -> bool:
    """Whether the first read of a variable fails, or is followed by a test that ends the script."""
    for place in find_word(code, name):
        before, after = around(code, *place)
        if before.endswith(('environ["', "environ['")) or (before.endswith("${") and after.startswith(":?")):
            return not after.lstrip("\"'] ").startswith("=")
        if _READS.search(before):
            if not _HAS_NO_DEFAULT.match(after) or _LOOKS_ELSEWHERE.search(before):
                return False
            following = before + code[place.start : place.end + 400]
            test = _TESTS_FOR_IT.search(following)
            stop = test and _STOPS.search(following, test.end())
            return bool(stop and not _LOOKS_ELSEWHERE.search(following, len(before), stop.start()))
    return False
