"""The variables with a key that a skill cannot work without."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Span
from linters.rules.content.body import OPENING, Body
from linters.rules.content.words import around, find_word

IS_NEEDED = lazy_pattern(r"(?i)\b(?:requires?|required|needs?|must|prerequisites?|installed)\b|需要|必须|必需|依赖")
IS_OPTIONAL = lazy_pattern(
    r"(?i)optional|alternativ|falls? ?back|either|\bor\b(?! (?:in(?:valid|correct)|empty|expired|missing|print|log))"
    r"|\b(?:if|when) (?:you|using|set|present|available|provided|needed)|\b(?:also|without|skip|otherwise|prefer)"
    r"|\| ?no\b|\bno (?:\w+ ){0,2}(?:key|token)|only(?: for| if| when| need| requir|\))|not (?:need|requir)"
    r"|\b(?:if|when) \S+ is (?:set|present)|` if |^ ?for |\bfor (?:full|higher|more|better|private)\b"
    r"|is not set\W+(?:run|use|do)\b|auto-generated"
    r"|required for (?!all|any|api|auth|every|th)|可选|或|如果|如需|无需|不需要|否则"
)
LISTS_NEEDS = lazy_pattern(
    r"(?im)^(?:#|\*\*).*(?:requi|depend|前置|前提|依赖|要求)|(?:requi|依赖|\bset the(?:se| following)).*[:：]\**\r?$"
)

_KEY_ENDING = PrefixedPattern(r"_(?:KEY|TOKEN|SECRET)(?![A-Za-z0-9_])", "_KEY", "_TOKEN", "_SECRET")
_KEY_START = lazy_pattern(r"(?<![A-Za-z0-9_-])[A-Z][A-Z0-9_]{0,60}\Z")
_NO_CREDENTIAL = lazy_pattern(
    r"(?:YOUR|MY|EXAMPLE|SOME|NEW|OLD|TEST|API|SECRET|OPENCLAW|AWS)_|(?:ACCESS|AUTH|REFRESH|SESSION|JWT|PAGE)_TOKEN"
    r"|(?:\w*_)?(?:ESCAPE|HOT|PREFIX|LEADER|MOD|META|DETACH|SHORTCUT|CACHE|SORT|PRIMARY|PARTITION|FOREIGN|PROJECT|ISSUE"
    r"|TICKET|TASK|EPIC|SPACE|OBJECT|SESSION|IDEMPOTENCY|PUBLIC|SSH|STATE|CONFIG"
    r"|(?:NEXT|PAGE|CSRF|FILE|DOC|FOLDER|NODE))_(?:KEY|TOKEN)$"
)
# A key press, a path or a switch: no secret is so short, or starts so.
_SET_TO_A_SETTING = lazy_pattern(r"""=["']?(?:[^\w\s"'<$.*…{\[]|(?i:ctrl|alt|cmd|shift|true|false)\b|C-|F?\d{1,2}\b)""")
_EXPANDED_OR_EXPORTED = lazy_pattern(r"""(?:\$\{?|\$env:|export |environ\[["'])\Z""")
_SAYS_TO_SET = lazy_pattern(r"(?i)\b(?:set|verify|confirm)\b|设置|配置")
_RANKS_ITS_SOURCES = lazy_pattern(
    r"(?i)precedence|priority|resolution|overrid|fall ?back|(?:default|demo) (?:key|token)|优先"
)
_WORKS_WITHOUT_KEYS = lazy_pattern(
    r"(?:without|[Nn]o|无需|不需要) ?(?:an |any |任何 ?)?(?:API[ -]?(?:[Kk]ey|密钥)|[Aa]uth)|Public [Ee]ndpoints"
    r"|[Ww]ithout a key, "
)
_IS_A_SIDE_JOB = lazy_pattern(r"(?i)alert|notif|troubleshoot|rate.limit|\bfix:|\bCI\b|通知|告警")
_IS_ABOUT_SETUP = lazy_pattern(r"(?im)^##.*(?:requi|set ?up|auth|前置|前提|依赖)")
_IS_KEPT_IN_A_FILE = lazy_pattern(
    r"(?i)(?<![\w)])\.env\b|dotenv|\.(?:bash|zsh)rc\b[^\n]{0,20}\)|\nsource |keychain|credentials\.json"
)
_SAVES_THE_KEY = lazy_pattern(r" (?:login|init) ")
# The agent signs up by itself, so the key comes only after the skill has been used.
_GETS_ITS_OWN_KEY = lazy_pattern(r"(?:POST|curl) [^\n]{0,150}/(?:register|sign-?up)\b|(?:\.py|\.sh|\.m?js) register\b")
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
        if name in excused or body.is_sample(span.start):
            continue
        services.add(_service(name))
        is_used, is_excused = _use_of_key(body, span)
        if is_excused or (is_used and name not in needed and body.is_one_of_the_ways(span.start)):
            excused.add(name)
        elif is_used and name not in needed and _is_for_the_whole_skill(body, span, _service(name) in subject):
            needed[name] = span
    for name, span in _keys_of_main_script(body):
        services.add(_service(name))
        needed.setdefault(name, span)
    if not needed or _can_start_without_keys(body):
        return {}
    chosen = _chosen(services, subject)
    return {name: span for name, span in needed.items() if name not in excused and {_service(name)} == chosen}


def _can_start_without_keys(body: Body) -> bool:
    signs = (_WORKS_WITHOUT_KEYS, _IS_KEPT_IN_A_FILE, _GETS_ITS_OWN_KEY)
    return any(sign.search(body.text) for sign in signs) or (body.is_a_guide and "curl " not in body.text)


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
    if _RANKS_ITS_SOURCES.search(body.text, max(span.start - 100, 0), span.end + 100):
        return False, True
    is_expanded = bool(_EXPANDED_OR_EXPORTED.search(before[-10:]))
    if body.language_at(span.start) is None:
        is_required = IS_NEEDED.search(before + after) or "| Yes" in after
        is_asked_for = is_required or _SAYS_TO_SET.search(before[-40:] + after[:24])
        is_listed = len(before) < 8 and LISTS_NEEDS.search(body.lead_in(span.start, 6))
        is_in_a_side_cell = "|" in before and not (is_required and len(before) < 8)
        # What one item of a long list needs, the whole skill does not.
        is_an_aside = len(before) >= _LONGEST_LEAD or before.startswith("  ") or is_in_a_side_cell
        is_used = (is_expanded or is_asked_for or is_listed) and not is_an_aside
        return bool(is_used), bool(IS_OPTIONAL.search(before + after))
    is_set_here = after.startswith(("=$", '="$', "=`", ":-")) or (after[:1] == "=" and not before.strip())
    above = around(body.text, span.start - len(before) - 1, span.start)[0].strip()
    comments = after.partition("#")[2] + (above if above.startswith("#") else "")
    is_one_way = before.endswith(('-n "$', '-n "${')) or _SAVES_THE_KEY.search(f"{before} {after}")
    return is_expanded, bool(
        is_set_here or is_one_way or _SET_TO_A_SETTING.match(after) or IS_OPTIONAL.search(comments)
    )


def _is_for_the_whole_skill(body: Body, span: Span, is_its_subject: bool) -> bool:
    """Far down a page, a key is mostly for one feature. That of the skill's own service may come a little later."""
    is_up_front = span.start - body.start < OPENING
    if body.is_command(span.start) and body.text.endswith(("$", "${"), 0, span.start):
        is_early = span.start - body.start < 2 * OPENING
        return is_early if is_its_subject else is_up_front and span.start < body.shell_blocks[0].end
    lead_in = body.lead_in(span.start, 3)
    return bool((is_up_front or _IS_ABOUT_SETUP.search(lead_in)) and not _IS_A_SIDE_JOB.search(lead_in))


def _keys_of_main_script(body: Body) -> Iterator[tuple[str, Span]]:
    """Those without which it stops, each at the script's first mention."""
    if body.main_script:
        code, first = body.main_script
        names = list(dict.fromkeys(name for name, _ in _keys_in(code)))[:10]
        if names and not _IS_KEPT_IN_A_FILE.search(code):
            # A service may take one of several keys, and the script then stops only after the last.
            chosen_from = {_service(name) for name in names if not _stops_without(name, code)}
            yield from ((name, first) for name in names if _service(name) not in chosen_from)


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
