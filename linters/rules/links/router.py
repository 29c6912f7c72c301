"""Rules that keep the router in step with the skills."""

from collections.abc import Iterator
from operator import attrgetter

from linters.base.source import Span
from linters.base.text import Text, listed
from linters.model.markdown.mentions import read_mentions
from linters.model.names import name_key
from linters.model.phrases import comparable, find_phrase
from linters.model.router import RouterRow, RouteTable
from linters.model.skill import Skill
from linters.project.collection import Collection
from linters.project.references import Form, names_in
from linters.routing.coverage import has_routes, unrouted_skills
from linters.routing.placement import lists_routes
from linters.rules.diagnostic import ERROR, WARNING
from linters.rules.examples import ROUTER, router, skill
from linters.rules.links.dead_references import is_dead_name
from linters.rules.links.references import CORRECT_OR_DECLARE, ELSEWHERE, unknown_skill
from linters.rules.repairs import add_rows
from linters.rules.rule import DEAD_NAMES, Finding, Option, rule

NO_TABLE = Text(
    "The router has no table, list or sentence that leads to a skill, so its routes cannot be checked",
    "路由技能里没有指向技能的表格、列表或句子，无法检查路由",
    Text(
        "`skill-lint router` writes a table of routes. If the router chooses in another way, ignore this rule.",
        "运行 `skill-lint router` 可生成路由表。如果它用别的方式选择技能，请忽略本规则。",
    ),
)
ROW_NAMES_UNKNOWN = Text(
    "The router leads to `{name}`, and no skill has that name",
    "路由表指向 `{name}`，但没有这个技能",
    CORRECT_OR_DECLARE,
)
NO_ROW = Text(
    "`{name}` has no row in `{router}`",
    "`{name}` 在 `{router}` 中没有对应的行",
    Text(
        "Add a row. To leave it out on purpose, list it under `unrouted` in skill-lint.toml.",
        "添加一行。如果有意不列入，请在 skill-lint.toml 的 `unrouted` 中列出。",
    ),
)
PARTIAL = Text(
    "The router leads to {routed} of {total} skills, and not to {names}",
    "路由技能只指向 {total} 个技能中的 {routed} 个，没有指向 {names}",
    Text(
        "`skill-lint router` adds the rows. To leave skills out on purpose, list them under `unrouted` in "
        "skill-lint.toml.",
        "运行 `skill-lint router` 可补上这些行。如果有意不列入，请在 skill-lint.toml 的 `unrouted` 中列出。",
    ),
)
ROWS_SHARE_A_LINE = Text(
    "Two rows share line {line} of `{router}`, so the one for `{name}` is not part of the table",
    "`{router}` 的第 {line} 行里挤了两行，`{name}` 的那一行因此不在表格里",
    Text("Break the line between the two `|` that meet.", "在相连的两个 `|` 之间换行。"),
)
KEYWORD_DRIFT = Text(
    "The keyword `{word}` is not a trigger of {names}",
    "关键词 `{word}` 不是 {names} 的触发词",
    Text(
        "Use one of the skill's triggers here, or add this word to them.",
        "改用该技能的触发词，或把这个词加入它的触发词。",
    ),
)
DUPLICATE_ROW = Text(
    "A duplicate row: an earlier one already leads to {names}",
    "重复的行：前面已有一行指向 {names}",
    Text("Merge the two rows.", "把两行合并。"),
)


_ALWAYS_SINGLY, _MOST_SINGLY = 3, 10  # of the skills that have no route
_ROW = "After a meeting | `notes` | minutes, recap"
_IN_STEP = [skill(), router(_ROW)]


def _skills_of(route: RouterRow, collection: Collection) -> list[Skill | None]:
    return [collection.find(name) for name, _ in route.skills]


@rule(
    WARNING,
    Text("The router leads to no skill", "路由技能没有指向任何技能"),
    Text(
        "The router is the skill named `skill-router`, or the one that the `router` setting names. Its routes are "
        "read from its tables, lists and sentences. A table of weights or examples holds none, and a router that "
        "looks its skills up as it runs cannot be checked.",
        "路由技能是名为 `skill-router` 的技能，或设置中 `router` 指定的技能。它的路由取自其中的表格、列表和句子。"
        "权重表和示例表不算路由；运行时才查找技能的路由技能无法检查。",
    ),
    failing=[skill(), skill("skill-router", ROUTER, body="Choose the skill that fits.\n")],
    passing=_IN_STEP,
    options=(Option("router", attrgetter("router_name"), Text("The router's name", "路由技能的名称")),),
)
def router_no_table(collection: Collection) -> Iterator[Finding]:
    found = collection.router
    if found and found.is_sound and collection.needing_a_route and not has_routes(collection):
        start = min(found.frontmatter.body_start, len(found.source.text))
        yield Finding(found.source, Span(start, start), NO_TABLE, involves=None)


@rule(
    ERROR,
    Text("The router names a skill that does not exist", "路由技能指向不存在的技能"),
    Text(
        "The agent is sent to a skill that it cannot find. Declare skills that live elsewhere with the settings "
        "`external-skills`, `bundled-skills` or `extra-dirs`, or let `--openclaw-config` find them.",
        "Agent 会被引向一个找不到的技能。"
        "位于别处的技能可用设置 `external-skills`、`bundled-skills`、`extra-dirs` 声明，"
        "或通过 `--openclaw-config` 读取。",
    ),
    failing=[skill(), router(_ROW, "Before a trip | `packing` | luggage")],
    passing=_IN_STEP,
    profiles=DEAD_NAMES,
    options=ELSEWHERE,
)
def router_unknown_skill(collection: Collection) -> Iterator[Finding]:
    found = collection.router
    if not (found and found.is_sound):
        return
    for reference in names_in(found.source, found, collection):
        if reference.form is not Form.RELATED and is_dead_name(reference, found.source, found, collection):
            text = unknown_skill(ROW_NAMES_UNKNOWN, reference.name, collection)
            yield Finding(found.source, reference.span, text, reference.name, involves=None)


@rule(
    ERROR,
    Text("A skill has no router row", "技能在路由表中没有对应的行"),
    Text(
        "An agent that goes by the router never reaches this skill. A skill is reached if the router names it in a "
        "table, a list, a sentence, a diagram or a page of its own, or leads to a second router that lists it. `--fix` "
        "adds a row from the skill's description, if that is in the table's language. A router that lacks more than "
        "ten skills, or more than three and over a quarter of all, may be partial on purpose. It gets one warning if "
        "it is mostly a table of routes, if its table has keywords, or if `unrouted` is set, and otherwise none. "
        "List the skills that need no row under `unrouted`. A collection with no router is not checked.",
        "按路由表查找的 Agent 永远找不到这个技能。路由技能在表格、列表、句子、示意图或自带的页面里写到它，"
        "或指向列有它的二级路由，都算能找到。如果描述与表格的语言相同，`--fix` 会根据描述添加一行。"
        "缺少的技能超过十个，或超过三个且占总数的四分之一以上时，可能是有意只覆盖一部分，因此只给出一条警告，"
        "且仅限正文以路由表为主、表中有关键词列或设置了 `unrouted` 的情况。"
        "不需要路由的技能请列在 `unrouted` 中。没有路由技能的技能集不做此项检查。",
    ),
    failing=[skill(), router()],
    passing=_IN_STEP,
    options=(
        Option(
            "unrouted",
            attrgetter("unrouted"),
            Text("Skills that need no row; `*` matches any text", "不需要路由的技能；可用 `*` 通配"),
        ),
    ),
)
def router_missing_skill(collection: Collection) -> Iterator[Finding]:
    if not (collection.router and has_routes(collection)):
        return
    missing = unrouted_skills(collection)
    total = len(collection.needing_a_route)
    if len(missing) > min(max(_ALWAYS_SINGLY, total // 4), _MOST_SINGLY):
        if _is_meant_to_be_whole(collection.router, collection):
            names, paths = [found.name for found in missing], tuple(found.path for found in missing)
            text = PARTIAL.fill(routed=total - len(missing), total=total, names=listed(names))
            span = collection.router.value_span("name")
            yield Finding(collection.router.source, span, text, involves=paths, softened=True, stands_for=paths)
        return
    joined = _in_joined_rows(collection) if missing else {}
    absent = [found for found in missing if found not in joined]
    fixes = dict(zip(absent, add_rows(collection, absent), strict=True))
    for found in missing:
        problem = ROWS_SHARE_A_LINE if found in joined else NO_ROW
        text = problem.fill(name=found.name, router=collection.router.name, line=joined.get(found))
        span = found.value_span("name")
        yield Finding(found.source, span, text, fix=fixes.get(found), involves=(collection.router.path,))


def _is_meant_to_be_whole(found: Skill, collection: Collection) -> bool:
    """Other routers that lack many skills mostly serve one kind of work, or only give examples."""
    tables = list(filter(lists_routes, collection.route_tables))
    is_mostly_tables = 2 * sum(end - start for start, end in (table.table.span for table in tables)) > len(found.body)
    has_keywords = any(table.keyword_column is not None for table in tables)
    return is_mostly_tables or has_keywords or bool(collection.settings.unrouted)


def _in_joined_rows(collection: Collection) -> dict[Skill | None, int]:
    """The skills whose row follows another on one line, as after `||`, with that line's number."""
    joined = {}
    text = collection.router.source.text if collection.router else ""
    line, counted = 1, 0
    for table in collection.route_tables:
        width = len(table.table.header.cells)
        for row in table.table.rows:
            line, counted = line + text.count("\n", counted, row.span.start), row.span.start
            starts = [index + 1 for index, cell in enumerate(row.cells) if index >= width and not cell.text]
            for cell in (row.cell(start + table.skill_column) for start in starts):
                for name, _ in read_mentions(cell.text, cell.start, collection.recognises):
                    joined[collection.find(name)] = line
    return joined


@rule(
    WARNING,
    Text("A row's keyword is not among the skill's triggers", "路由表中的关键词不在该技能的触发词之列"),
    Text(
        "The router and the description then send the same request different ways. Where a row names several "
        "skills, a keyword may be a trigger of any of them.",
        "这样一来，路由表和描述会把同一个请求引向不同的地方。一行里有多个技能时，关键词属于其中任何一个即可。",
    ),
    failing=[skill(), router("After a meeting | `notes` | minutes, transcript")],
    passing=_IN_STEP,
)
def router_keyword_drift(collection: Collection) -> Iterator[Finding]:
    for route in collection.routes:
        skills = [found for found in _skills_of(route, collection) if found and found in collection.compared]
        lists = [triggers for found in skills if (triggers := collection.phrases(found).triggers)]
        # A skill that is unknown, dropped or without triggers has a diagnostic of its own.
        if not (collection.router and route.keyword_cell and lists and len(lists) == len(route.skills)):
            continue
        cell = route.keyword_cell
        for key, word in route.keywords.items():
            if not any(key in triggers for triggers in lists):
                start = cell.start + max(find_phrase(cell.text, word), 0)
                text = KEYWORD_DRIFT.fill(word=word, names=listed([found.name for found in skills]))
                paths = tuple(found.path for found in skills)
                subject = f"{skills[0].name}: {key}"
                yield Finding(collection.router.source, Span(start, start + len(word)), text, subject, involves=paths)


@rule(
    WARNING,
    Text("Two router rows lead to the same skill", "路由表中有两行指向同一个技能"),
    Text(
        "One row gets updated and the other does not. Rows are compared within one table, so a table of examples "
        "or tie-breaks may name a skill again. So may a table with no keywords that gives a skill several situations, "
        "a role table that gives it several roles, and rows that pair it with different skills.",
        "修改时往往只改了其中一行。只在同一张表内比较，因此示例表或优先级表可以再次写到同一个技能。"
        "没有关键词列的表可以给一个技能写多个场景，角色表可以给它多个角色；与不同技能搭配的行也不算重复。",
    ),
    failing=[skill(), router(_ROW, "Before a meeting | `notes` | agenda")],
    passing=[skill(), router("Around a meeting | `notes` | minutes, recap, agenda")],
)
def router_duplicate_row(collection: Collection) -> Iterator[Finding]:
    for table in collection.route_tables:
        seen = set()
        for route in table.routes:
            names = sorted(name_key(name) for name, _ in route.skills)
            key = (_purpose(route, table), *names)
            if names and key in seen and collection.router:
                text = DUPLICATE_ROW.fill(names=listed([name for name, _ in route.skills]))
                yield Finding(collection.router.source, route.skill_cell.span, text, ", ".join(names))
            seen.add(key)


def _purpose(route: RouterRow, table: RouteTable) -> str:
    """What sets a row apart from another for the same skill. Where keywords are listed, one row can hold them all."""
    if table.role_column is not None:
        return route.line.cell(table.role_column).text
    if table.keyword_column is not None:
        return ""
    return comparable(route.line.cell(0 if table.skill_column else 1).text)
