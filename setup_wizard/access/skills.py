"""The skills that each agent sees, and why it does not see the others. The gateway's word outranks the files."""

import shutil
import sys
from collections import defaultdict
from functools import cache, cached_property
from pathlib import Path

from linters.base.files import list_folder
from linters.base.text import Problem, Text
from linters.base.values import Json, dotted, list_at, object_at, text_at, value_at
from linters.installed import found_skills
from linters.openclaw.config.locating import package_dir
from linters.openclaw.config.variables import is_unresolved, variables_of
from linters.openclaw.skills.eligibility import FoundSkill, Host, why_unready
from linters.openclaw.skills.manifest import names_in
from linters.openclaw.skills.own_skills import DEFAULT_PLUGINS, own_listings
from linters.openclaw.skills.roots import SkillRoot, SkillRoots
from linters.openclaw.skills.visibility import SkillsList, SkillStatus, judge_skills, within_budget
from setup_wizard.access.chats.bindings import fallback_owner
from setup_wizard.access.models.runtimes import OWN_RUNTIME, runtime_of
from setup_wizard.access.roster import Agent
from setup_wizard.access.snapshot import Snapshot
from setup_wizard.access.tools.catalog import EXEC, READ
from setup_wizard.access.workspaces import agent_dir

ELSEWHERE = Problem(
    "it lies in the workspace of {owners}, and an agent loads only its own",
    "它放在 {owners} 的工作区里，而每个 Agent 只加载自己工作区的技能",
    Text(
        "Move its folder to {shared}, which every agent loads.",
        "请把它的文件夹移到 {shared}，所有 Agent 都会加载那里。",
    ),
    code="skill.elsewhere",
)
NOT_INSTALLED = Problem(
    "{setting} names it, and no skill of that name was found",
    "{setting} 里写了它，但没有找到这个名字的技能",
    Text(
        "Install it, or correct {setting}. The name is the one in its SKILL.md, which may not be its folder's.",
        "请安装它，或改正 {setting}。名字以 SKILL.md 里写的为准，不一定是文件夹名。",
    ),
    code="skill.not_installed",
)
NO_TOOL = Problem(
    "{setting} leaves the agent without {tools}, so it cannot use it",
    "{setting} 让这个 Agent 没有 {tools} 工具，所以用不了它",
    Text(
        "If this agent may be trusted with {tools}, allow that in its own `tools`: `alsoAllow` adds to a profile, in "
        "place of any global `alsoAllow`, and a `deny` or `allow` list must be changed.",
        "如果可以放心把 {tools} 交给这个 Agent，请在它自己的 `tools` 里放开：profile 之外的工具用 `alsoAllow` 添加"
        "（它会取代全局的 `alsoAllow`），`deny` 或 `allow` 列表则需要修改。",
    ),
    code="skill.no_tool",
)

WILDCARD = "*"
_SHIPPED_FROM = ("openclaw-bundled", "openclaw-custodian")


class InstalledSkills:
    """Each root is read once, however many agents share it."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot, self._access, self._install = snapshot, snapshot.access, snapshot.install
        self._roots = SkillRoots(snapshot.install, snapshot.config, snapshot.release)
        self._in = cache(found_skills)
        # What this machine has says nothing of a container.
        is_here = not snapshot.install.mounts
        self.package = package_dir(snapshot.install) if is_here else None
        search_path = snapshot.install.env.get("PATH", "")
        self._host = Host(
            sys.platform if is_here else "linux",
            variables_of(self._access.config, snapshot.install.env),
            cache(lambda name: not is_here or bool(shutil.which(name, path=search_path))),
        )

    def of(self, agent: str) -> list[SkillStatus]:
        """Those in its roots, and those that its list names in vain."""
        listed, rows = self.list_of(agent), self._snapshot.skill_rows(agent)
        found = self.on_disk(self._access.roster.agents[agent])
        guessed = [] if self.package or rows is not None else self._usually_shipped(found)
        found = [*guessed, *found] if rows is None else self._as_reported(found, rows)
        statuses = judge_skills(found, listed, lambda skill: why_unready(skill, self._access.config, self._host))
        limits = self._roots.limits_of(self._access.roster.agents[agent].entry)
        statuses = within_budget(statuses, self._snapshot.release, limits, self._install.home)
        statuses = [self._with_tools(agent, status) for status in statuses if status.skill not in guessed]
        if not listed or (rows is None and agent not in self._snapshot.workspaces):
            return statuses
        known = {skill.name for skill in found} | {WILDCARD}
        known |= set() if self.package or rows is not None else self._roots.allowed_bundled
        absent = (name for name in dict.fromkeys(listed.names) if name not in known and not is_unresolved(name))
        return statuses + [self._absent(name, listed.setting) for name in absent]

    def with_those_of_others(self, agent: str) -> list[SkillStatus]:
        statuses = self.of(agent)
        names = {status.skill.name for status in statuses}
        return statuses + [self._absent(name) for name in self._in_workspaces if name not in names]

    def list_of(self, agent: str) -> SkillsList | None:
        names = self._access.roster.setting(self._access.roster.agents[agent], "skills")
        setting = dotted(self._access.setting_path(agent, "skills"))
        return None if names is None else SkillsList(setting, names_in(names))

    def on_disk(self, agent: Agent) -> list[FoundSkill]:
        """The lowest in rank first. An agent that is yet to be created has no workspace."""
        workspace = self._snapshot.workspaces.get(agent.id)
        shared, extra = (
            self._roots.listed(None, agent_dir(self._install, agent), workspace),
            len(self._roots.extra_dirs),
        )
        shipped = [*self._of_plugins, *self._bundled(agent.id)]
        return [*self._in_all(shared[:extra]), *shipped, *self._in_all(shared[extra:])]

    def _in_all(self, roots: list[SkillRoot]) -> list[FoundSkill]:
        return [skill for root in roots for skill in self._in(root)]

    def _bundled(self, agent: str) -> list[FoundSkill]:
        """Newer releases give the agent that looks after the install some more."""
        folders = ["skills", *["custodian-skills"] * (agent == fallback_owner(self._access))]
        roots = [self._roots.root_at(self.package / folder) for folder in folders] if self.package else []
        return [s._replace(shipped=True, bundled=True) for s in self._in_all(roots) if not s.loss]

    @cached_property
    def _of_plugins(self) -> list[FoundSkill]:
        """A gateway links its plugins' skills into one folder. Before its first start, the usual ones are assumed."""
        links, plugins = self._install.state_dir / "plugin-skills", object_at(self._access.config, "plugins")
        if plugins.get("enabled") is False:
            return []
        folders = list_folder(links)
        if not links.is_dir() and self.package:
            allowed = set(list_at(plugins, "allow") or DEFAULT_PLUGINS).difference(list_at(plugins, "deny"))
            names = (
                n for n in DEFAULT_PLUGINS if n in allowed and value_at(plugins, "entries", n, "enabled") is not False
            )
            folders = [f for name in names for f in list_folder(self.package / "dist" / "extensions" / name / "skills")]
        return [
            skill._replace(shipped=True, path=str(links / folder.name / Path(skill.path).name))
            for folder in folders
            for skill in self._in(self._roots.root_at(folder))
            if not skill.loss
        ]

    def _usually_shipped(self, found: list[FoundSkill]) -> list[FoundSkill]:
        """They stand in for a package that cannot be read, and only take their room in the prompt."""
        usual, names = own_listings(self._snapshot.release, self._roots.allowed_bundled), {s.name for s in found}
        return [FoundSkill(*listing, shipped=True) for listing in usual if listing.name not in names]

    def _as_reported(self, found: list[FoundSkill], rows: list[Json]) -> list[FoundSkill]:
        """The gateway says nothing of the skills that it dropped or that another outranks."""
        winners = {skill.name: skill for skill in found if not skill.loss}
        named = {text_at(row, "name"): row for row in rows}
        reported = {name: _from_row(row, winners.get(name), self._host.platform) for name, row in named.items()}
        outranked = (s for s in found if s.name in reported and s is not winners.get(s.name))
        return [*(s for s in found if s.loss and s.name not in reported), *outranked, *reported.values()]

    def _with_tools(self, agent: str, status: SkillStatus) -> SkillStatus:
        """Another runtime brings a shell and a reader of its own."""
        policy, skill = self._access.policy(agent, main_chat=True), status.skill
        if not status.visible or {READ, EXEC} <= policy.tools or runtime_of(self._access, agent) != OWN_RUNTIME:
            return status
        can_open = EXEC in policy.tools and not self._snapshot.release.skills_need_read
        needed = [READ] * (not can_open) + [EXEC] * bool(skill.has_commands or skill.requires("bins"))
        if lacking := [tool for tool in needed if tool not in policy.tools]:
            settings = dict.fromkeys(dotted(shut.path) for tool in lacking for shut in policy.withholding(tool))
            return SkillStatus(skill, NO_TOOL.fill(setting=list(settings), tools=lacking))
        return status

    def _absent(self, name: str, setting: str = "") -> SkillStatus:
        if name not in self._in_workspaces:
            return SkillStatus(FoundSkill(name, "", ""), NOT_INSTALLED.fill(setting=setting))
        owners = self._in_workspaces[name]
        cause = ELSEWHERE.fill(owners=self._access.roster.labels(owners), shared=self._install.state_dir / "skills")
        return SkillStatus(next(iter(owners.values())), cause)

    @cached_property
    def _in_workspaces(self) -> dict[str, dict[str, FoundSkill]]:
        """By name, and then by the agent that has it."""
        found: dict[str, dict[str, FoundSkill]] = defaultdict(dict)
        for agent, workspace in self._snapshot.workspaces.items():
            for skill in self._in_all(self._roots.in_workspace(workspace)):
                if not skill.loss:
                    found[skill.name][agent] = skill
        return dict(found)


def _from_row(row: Json, on_disk: FoundSkill | None, platform: str) -> FoundSkill:
    is_ready = value_at(row, "eligible") and not value_at(row, "blockedByAgentFilter")
    bundled = text_at(row, "source") in _SHIPPED_FROM
    missing = {} if value_at(row, "eligible") else object_at(row, "missing")
    # The status lets `always` excuse another system, and the prompt does not.
    if value_at(row, "always") and platform not in (systems := list_at(row, "requirements", "os") or [platform]):
        missing = {"os": systems}
    return FoundSkill(
        text_at(row, "name"),
        text_at(row, "description"),
        text_at(row, "filePath"),
        {"skillKey": text_at(row, "skillKey") or text_at(row, "name"), "requires": object_at(row, "requirements")},
        is_offered=not is_ready or value_at(row, "modelVisible") is not False,
        has_commands=bool(on_disk and on_disk.has_commands),
        shipped=bundled or not on_disk or on_disk.shipped,
        bundled=bundled,
        missing=missing,
    )
