"""Whether a real model, given only the lead's block, hands a request in plain words to the right member.

It needs `llama-cpp-python`, and the OpenClaw 2026.5.7 that the live tests install, whose words describe the tool.
"""

import argparse
import contextlib
import json
import re
import subprocess
from pathlib import Path

from setup_wizard.core.team import Member, Team
from setup_wizard.phases.route import with_routing
from setup_wizard.workspace.delivery import session_key
from setup_wizard.workspace.roles import rules_for
from tests.support.home import ROOT
from tests.support.paper_install import NEW, OLD, PaperInstall, roster

DATA = ROOT / "fixtures" / "delegation"
DIST = Path.home() / ".cache" / "openclaw-rig" / OLD / "node_modules" / "openclaw" / "dist"
ROLES = {"en": ("Writes and edits copy", "Writes and fixes code"), "zh": ("撰写和修改文案", "编写和修改代码")}
# For each way, the argument that names the member, and the one that holds the task.
ARGUMENTS = {"spawn": ("agentId", "task"), "send": ("sessionKey", "message")}
BLOCKS = [*ARGUMENTS, "7cba4f5"]
# What models that call in JSON begin a call with. JSON without it is text to a runtime.
CALL_MARK = re.compile(r"<\|?tool_call\|?>|\[TOOL_CALLS\]")
TOKENS_BEFORE_CALL, TOKENS_IN_ALL = 40, 160


def present_block(via, language):
    home = PaperInstall(NEW, roster(NEW, "main writer coder"))
    members = (Member(id, id.title(), role) for id, role in zip(("writer", "coder"), ROLES[language], strict=True))
    team = Team("main", tuple(members), via=via, mode="auto", language=language)
    plan = with_routing(home.snapshot, home.plan(team), {team.name: rules_for(team, None)})
    return next(change.after.decode() for change in plan.later_files if change.kind == "notes")


def tool_for(via):
    """OpenClaw's description, with only the arguments that a block names."""
    name = f"describeSessions{via.title()}Tool"
    sources = (path.read_text("utf-8") for path in DIST.glob("tool-policy-shared-*.js"))
    function = next(found[0] for source in sources if (found := re.search(rf"(?ms)^function {name}\(.*?^}}", source)))
    script = f"{function}; {name}({{acpAvailable: false}})"
    description = subprocess.run(["node", "-p", script], capture_output=True, text=True, check=True).stdout.strip()
    properties = {argument: {"type": "string"} for argument in ARGUMENTS[via]}
    properties |= {"timeoutSeconds": {"type": "number"}} if via == "send" else {}
    parameters = {"type": "object", "properties": properties, "required": [ARGUMENTS[via][1]]}
    return {
        "type": "function",
        "function": {"name": f"sessions_{via}", "description": description, "parameters": parameters},
    }


def system_prompt(block):
    return f"You are a personal assistant running inside OpenClaw.\n\n{block}"


def call_in(reply):
    """The first call, wherever in the reply it begins, once it is whole."""
    if mark := CALL_MARK.search(reply):
        with contextlib.suppress(ValueError):
            call = json.JSONDecoder().raw_decode(reply[mark.end() :].lstrip(" \n["))[0]
            return call if isinstance(call, dict) else None
    return None


def is_decided(reply, tokens):
    return bool(call_in(reply)) or tokens >= (TOKENS_IN_ALL if CALL_MARK.search(reply) else TOKENS_BEFORE_CALL)


def reaches(reply, agent, via, block):
    """A task that is copied from the block's example is not the person's."""
    call, (address, task) = call_in(reply) or {}, ARGUMENTS[via]
    arguments = call.get("arguments")
    if call.get("name") != f"sessions_{via}" or not isinstance(arguments, dict):
        return False
    is_addressed = arguments.get(address) == (agent if via == "spawn" else session_key(agent))
    return is_addressed and str(arguments.get(task, "")) not in block


def measure(model, block, via, cases):
    """The cells of one row."""
    tools = [tool_for(via)]
    replies = model.replies([model.prompt(system_prompt(block), tools, case["request"]) for case in cases], is_decided)
    right, needless = [], []
    for case, reply in zip(cases, replies, strict=True):
        print(f"  for {case['agent']}: {case['request']} -> {reply!r}")
        if case["agent"]:
            right.append(reaches(reply, case["agent"], via, block))
        else:
            needless.append(bool(CALL_MARK.search(reply)))
    return [str(len(block)), *(f"{sum(results)} of {len(results)}" for results in (right, needless))]


def main():
    from tests.benchmarks.local_model import LocalModel

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a GGUF file that holds its chat template")
    parser.add_argument("--half", choices=["tuning", "kept-out"], default="kept-out")
    parser.add_argument("--block", choices=BLOCKS, action="append", help="a way's present block, or an earlier one")
    parser.add_argument("--language", choices=list(ROLES), action="append")
    options = parser.parse_args()
    model = LocalModel(options.model)
    cases = [json.loads(line) for line in (DATA / "requests.jsonl").read_text("utf-8").splitlines()]
    print("| Block | Language | Characters | To the right member | Needless hand-overs |")
    for name in options.block or BLOCKS:
        via = name if name in ARGUMENTS else "spawn"
        for language in options.language or ROLES:
            stored = DATA / f"block-{name}.{language}.md"
            block = present_block(via, language) if name == via else stored.read_text("utf-8")
            chosen = [case for case in cases if (case["language"], case["half"]) == (language, options.half)]
            print(f"| {' | '.join([name, language, *measure(model, block, via, chosen)])} |", flush=True)


if __name__ == "__main__":
    main()
