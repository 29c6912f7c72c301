"""Configs as people have them, each of which must end with delegation open. The live tests validate the results."""

import json
from dataclasses import dataclass, field

from tests.support.home import NEW, OLD, TEAM


@dataclass
class Case:
    """`settings` joins a roster of `main`, `writer` and `coder`, and `lead` joins the entry of `main`."""

    settings: dict = field(default_factory=dict)
    lead: dict = field(default_factory=dict)
    defaults: dict = field(default_factory=dict)
    ids: tuple = ("main", "writer", "coder")

    def config(self, release):
        entries = {agent: {} for agent in self.ids} | {self.ids[0]: self.lead}
        listed = [{"id": agent, **entry} for agent, entry in entries.items()]
        roster = {"ownership": "explicit", "entries": entries} if release == NEW else {"list": listed}
        defaults = {"defaults": self.defaults} if self.defaults else {}
        return json.loads(json.dumps({"agents": defaults | roster, **self.settings}))


def tools(**settings):
    return Case({"tools": settings})


SHUT = {"sessions": {"visibility": "self"}, "agentToAgent": {"enabled": False}}
CASES = {
    "defaults": Case(),
    "shut": tools(**SHUT),
    "no main": Case(ids=("boss", "writer", "coder")),
    "an outsider": Case({"tools": SHUT}, ids=("main", "writer", "coder", "diary")),
    "spawn star": Case(lead={"subagents": {"allowAgents": ["*"]}}),
    "spawn inherited": Case(defaults={"subagents": {"allowAgents": ["coder"]}}),
    "spawn stale": Case(lead={"subagents": {"allowAgents": ["gone", "Writer"]}}),
    "pairs without the lead": tools(agentToAgent={"enabled": True, "allow": ["writer", "coder"]}),
    "pairs without a target": tools(agentToAgent={"enabled": True, "allow": ["main", "w*"]}),
    "pairs in another case": tools(agentToAgent={"enabled": True, "allow": ["Main", "Writer", "CODER"]}),
    "minimal profile": tools(profile="minimal", alsoAllow=["read"]),
    "own minimal profile": Case(lead={"tools": {"profile": "minimal"}}),
    "allow list": tools(allow=["read", "write"]),
    "own allow list under a profile": Case({"tools": {"profile": "minimal"}}, {"tools": {"allow": ["read"]}}),
    "deny list": tools(deny=["exec", "sessions_send"]),
    "denied group": Case(lead={"tools": {"deny": ["group:sessions"]}}),
    "denied pattern": tools(deny=["sessions_*"]),
    "provider policy": Case({"tools": {"byProvider": {"acme": {"profile": "minimal"}}}}, {"model": "acme/text"}),
    "sandbox": Case(defaults={"sandbox": {"mode": "all", "sessionToolsVisibility": "spawned"}}),
    "sandbox tools": Case({"tools": {"sandbox": {"tools": {"allow": ["read"]}}}}, {"sandbox": {"mode": "non-main"}}),
}

NEW_AGENTS = {**TEAM, "agents": {"writer": {"create": True, "name": "写手"}, "coder": {"create": True}}}
# With these the wizard creates the members, so each has its answers.
GROWN = {
    "no roster": lambda release: {},
    "empty roster": lambda release: {"agents": {"entries": {}} if release == NEW else {"list": []}},
    "one agent": lambda release: {
        "agents": {"entries": {"boss": {}}} if release == NEW else {"list": [{"id": "boss"}]}
    },
    "one agent in a list": lambda release: {"agents": {"list": [{"id": "boss"}]}},
}


def every_case(release):
    """Each name with its config and its answers."""
    return {name: (case.config(release), TEAM) for name, case in CASES.items()} | {
        name: (build(release), NEW_AGENTS) for name, build in GROWN.items()
    }


NAMES = list(every_case(OLD))
