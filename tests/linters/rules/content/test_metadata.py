import json

import pytest


def metadata(manifest, key="openclaw"):
    return f"metadata: {json.dumps({key: manifest})}\n"


@pytest.mark.parametrize(
    ("more", "marks"),
    [
        (metadata({"os": "darwin, Linux"}, "clawdbot"), ["Linux"]),
        (metadata({"always": "true"}), ["always"]),
        (metadata({"requires": {"bins": ["node>=20", "/usr/bin/jq", "g++"]}}), ["node>=20", "/usr/bin/jq"]),
        (metadata({"requires": {"env": {"A_KEY": "optional"}}}), ["env"]),
        (metadata({"requires": {"config": ["~/.notes.json", "channels.slack"]}}), ["~/.notes.json"]),
        (metadata({"install": [{"kind": "node", "package": "a@^1"}]}), ["node"]),
        (metadata({"install": [{"kind": "brew", "formula": "a", "tap": "b/c", "os": ["mac"]}]}), ["tap", "mac"]),
        (metadata("yes"), ["openclaw"]),
        ("metadata: {openclaw: {os: [darwin]}}\n", ["metadata"]),
        ("metadata:\n  openclaw:\n    requires:\n      env:\n        - name: A_KEY\n", ["env"]),
        (metadata({"emoji": "x", "requires": {"bins": "jq, gh"}, "install": [{"type": "UV", "package": "a"}]}), []),
        (metadata({"os": ["macos"]}, "another-agent"), []),
    ],
)
def test_what_openclaw_drops_or_never_matches(more, marks, workspace):
    workspace.skill("notes", more=more)
    assert workspace.marked("--profile", "recommended") == [("metadata-invalid", mark) for mark in marks]


def test_a_requires_that_is_ignored_whole_is_reported_once(workspace):
    workspace.skill("notes", more=metadata({"requires": ["notes"]}), body="```sh\nnotes list\n```\n")
    assert workspace.rules("--profile", "all") == ["ignored-requires"]


def test_a_value_written_beside_a_variable_is_not_repeated(workspace):
    workspace.skill("notes", more=metadata({"requires": {"env": ["PIN=4821"]}}))
    [found] = workspace.diagnostics("--profile", "recommended")
    assert "`PIN=…`" in found["message"]


@pytest.mark.parametrize(
    ("body", "names"),
    [
        ("```bash\nexport NOTECO_TOKEN=yours\nnotes list\n```", ["NOTECO_TOKEN", "notes"]),
        ("```bash\nffmpeg -i a.mp4 a.mp3\n```", ["ffmpeg"]),
        ("需要设置环境变量NOTECO_API_KEY。", ["NOTECO_API_KEY"]),
        ("`tidyctl` must be on the path.\n```sh\ntidyctl go\n```", ["tidyctl"]),
        ("Needs tidyctl.\n```sh\nbrew install tidyctl\ntidyctl go\n```", []),
        ("```sh\nnpm i -g @noteco/cli\nnotes list\n```", []),
        ("```sh\ncommand -v notes\nnotes list\n```", []),
        ("With no `notes` at hand, use `npx @noteco/cli`.\n```sh\nnotes list\n```", []),
        ("```sh\nnotes test\n```\n```ruby\nputs 1\n```", []),
        ('```sh\nexport NOTES_MENU_KEY="ctrl-b"\nexport NOTES_SIGNING_KEY=~/key.pem\n```', []),
        ("```sh\nls\n```\n## Alerts\n```sh\nexport TELEGRAM_BOT_TOKEN=yours\n```", []),
        ("Needs NOTECO_API_KEY in `~/.env`.", []),
        ("NOTECO_API_KEY is optional.\n```sh\ncurl -u $NOTECO_API_KEY x\n```", []),
        ("```sh\nSITE_TOKEN=$(cat token)\ncurl -u $SITE_TOKEN -u $YOUR_API_KEY x\n```", []),
        ("Or, by hand:\n```sh\nexport NOTECO_API_KEY=yours\n```", []),
        ("```sh\nexport NOTES_API_KEY=yours\nexport MAIL_API_KEY=yours\n```", ["NOTES_API_KEY"]),
        ("```js\nneeds(process.env.SHOP_API_KEY)\n```", []),
        ("```\nAuthorization: Bearer $NOTECO_API_KEY\n```", ["NOTECO_API_KEY"]),
        ("First set `NOTECO_TOKEN`.\nIf `NOTECO_TOKEN` is not set, stop and say so.", ["NOTECO_TOKEN"]),
        ("## Prerequisites\n\n- An account\n- `NOTECO_TOKEN`, from the site", ["NOTECO_TOKEN"]),
        ("Set `NOTECO_TOKEN`, which overrides the saved login.", []),
        ("`--token` also reads `NOTECO_TOKEN`.", []),
        ("```sh\n# when using a token\ncurl -u $NOTECO_TOKEN x\n```", []),
        ("```sh\ncurl -X POST https://example.test/register\nexport NOTECO_TOKEN=yours\n```", []),
        ("```sh\nexport NOTECO_TOKEN=yours\n```\n```python\nClient().list()\n```", []),
        ("Work with the `tidyctl` CLI.\n```sh\ntidyctl go\n```", ["tidyctl"]),
        ("Needs tidyctl.\n```\ntidyctl list --all\n```", ["tidyctl"]),
        ("```\npandoc in.md -o out.pdf\n```", ["pandoc"]),
        ("One tool is `osascript -e`.", []),
        ("Set the following variables:\n\n- `NOTECO_TOKEN`: your key", ["NOTECO_TOKEN"]),
        ("## Three ways to sign in\n1. Run `export NOTECO_TOKEN=yours`", []),
        ("```sh\ntidyctl login --token $NOTECO_TOKEN\n```", []),
        pytest.param("Go. " * 600 + "\n## Dependencies\nRequired: ffmpeg\n- `pandoc`", ["ffmpeg"], id="at the foot"),
        ("The person types `notes list --all` in the chat.", []),
        ("## Requirements\n\n- `jq`\n- `ffmpeg` (optional)\n- `gh`, for publishing", ["jq"]),
        ("Requires `ffmpeg`.\n```sh\npip install requests\n```", ["ffmpeg"]),
        ("Requires `ffmpeg`.\n```sh\nbrew install ffmpeg\n```", []),
        ("Requires the `tmux` skill.", []),
        ("If `NOTECO_TOKEN` is set, say which account it is.", []),
        ("## Requirements\n- `NOTECO_TOKEN` if logins are switched on", []),
        ('```sh\nif [ -n "$NOTECO_TOKEN" ]; then echo paid; fi\n```', []),
        ("Set one login method:\n- set `NOTECO_TOKEN`", []),
        ("For sharing:\n\n- set `NOTECO_TOKEN`", []),
        ("| Way | How |\n|-|-|\n| Scripts | `export NOTECO_TOKEN=yours` |", []),
        ("Work through the notes CLI or API.\n```sh\nnotes list\n```", []),
        ("```sh\ntidyctl require tables\n```", []),
        pytest.param("Think first. " * 400 + "\n```sh\nnotes list\n```", [], id="a program far down"),
        ("```sh\nnotes --help\n```", []),
        ("```sh\ncat <<EOF\nnotes go here\nEOF\n```", []),
        ("| Command | Does |\n|-|-|\n| `share` | Shares (requires NOTECO_TOKEN) |", []),
        ("## Public endpoints\n\n## Others\n```sh\ncurl -u $NOTES_TOKEN x\n```", []),
        pytest.param("Write it. " * 150 + "\n```sh\npandoc a.md -o a.pdf\n```", [], id="one step of many"),
        ("When `NOTECO_TOKEN` is set, the search goes deeper.", []),
        ("- Rate limited? Set `NOTECO_TOKEN`.", []),
        ("| Input | Required |\n|-|-|\n| `TICKET_KEY` | Yes |", []),
        ("## Dependencies\n- json\n- sqlite3", []),
        ("It does not require docker.", []),
        ("```sh\nalias notes='node cli.js'\nnotes list\nsomething else\n```", []),
        ("```sh\n" + "".join(f"export {name}_API_KEY=x\n" for name in ("RED", "BLUE")) + "```", []),
        ("This skill does not run any commands. Paste what this prints:\n```sh\nffmpeg -i a\n```", []),
        ("Set it, or the script will ask:\n```sh\nexport NOTECO_API_KEY=abc\n```", []),
        ("### Keys (only in batch mode)\n```sh\nexport NOTECO_API_KEY=abc\n```", []),
        ("Set `NOTECO_API_KEY`, required for uploads.", []),
        ("Set `NOTECO_API_KEY`, required for all calls.", ["NOTECO_API_KEY"]),
        ("```sh\nexport AWS_SECRET_ACCESS_KEY=abc\n```", []),
        ("If `NOTECO_API_KEY` is not set: do it by hand.", []),
        ("```sh\nexport NOTECO_API_KEY=abc\n```\nWithout a key, it is slower.", []),
        ("密钥二选一：\n```sh\nexport NOTECO_API_KEY=abc\n```", []),
        ("1. A variable (recommended)\n```sh\nexport NOTECO_API_KEY=abc\n```", []),
        ("设置环境变量或 config.json：\n```sh\nexport NOTECO_API_KEY=abc\n```", []),
        ("Requires `notectl`.\nGet it: `clawhub install notectl`\n```sh\nnotectl list\n```", []),
        ("Requires `notectl`.\n```sh\nnotectl list\n```", ["notectl"]),
        ("```sh\necho $NOTECO_API_KEY | npx noteco init --stdin\n```", []),
        ("1. A variable\n```sh\nexport NOTECO_API_KEY=abc\n```", ["NOTECO_API_KEY"]),
    ],
)
def test_undeclared_keys_and_programs(body, names, workspace):
    workspace.skill("notes", body=body)
    assert workspace.marked("--profile", "recommended") == [("undeclared-requirement", name) for name in names]


@pytest.mark.parametrize(
    ("script", "code", "is_needed"),
    [
        ("up.py", 'key = os.getenv("NOTECO_API_KEY")\nif not key:\n    sys.exit("no key")\n', True),
        ("up.js", "const key = process.env.NOTECO_API_KEY;\nif (!key) {\n  throw new Error();\n}\n", True),
        ("up.sh", ': "${NOTECO_API_KEY:?set it}"\n', True),
        ("up.sh", 'if [ -z "$NOTECO_API_KEY" ]; then\n  exit 1\nfi\n', True),
        ("up.py", 'key = os.getenv("NOTECO_API_KEY")\nif key:\n    sign(key)\n', False),
        ("up.py", 'key = args.key or os.getenv("NOTECO_API_KEY")\nif not key:\n    sys.exit()\n', False),
        ("up.py", 'key = os.getenv("NOTECO_API_KEY")\nif not key:\n    key = config()\nsys.exit()\n', False),
        ("up.py", 'if os.getenv("NOTECO_TOKEN"):\n    go()\nkey = os.environ["NOTECO_API_KEY"]\n', False),
        ("up.py", 'load_dotenv()\nkey = os.environ["NOTECO_API_KEY"]\n', False),
        ("up.py", 'os.environ["NOTECO_API_KEY"] = ask()\n', False),
    ],
)
def test_a_key_that_the_main_script_stops_without(script, code, is_needed, workspace):
    workspace.skill("notes", body=f"Start `{{baseDir}}/scripts/{script}`.")
    workspace.write(f"skills/notes/scripts/{script}", code)
    assert workspace.rules("--select", "undeclared-requirement") == ["undeclared-requirement"] * is_needed


@pytest.mark.parametrize(
    ("body", "code", "names"),
    [
        ("Run scripts/go.sh.", "curl -s x | jq .name\n", ["jq"]),
        ("Run scripts/go.sh.", "if command -v jq; then\n  curl -s x | jq .\nfi\n", []),
        ("As a fallback, run scripts/go.sh.", "curl -s x | jq .name\n", []),
        pytest.param("Think first. " * 200 + "\nThen run scripts/go.sh.", "curl -s x | jq .name\n", [], id="far down"),
        ("```sh\nuv run scripts/go.sh\n```", "", ["uv"]),
        ("Run scripts/go.sh.\n```sh\nuv run pytest\n```", "", []),
        ("Call `scripts/go.sh` or the API.", "curl -s x | jq .name\n", []),
    ],
)
def test_a_program_that_the_main_script_needs(body, code, names, workspace):
    workspace.skill("notes", body=body)
    workspace.write("skills/notes/scripts/go.sh", code)
    found = workspace.diagnostics("--select", "undeclared-requirement")
    assert [diagnostic["message"].split("`")[1] for diagnostic in found] == names


@pytest.mark.parametrize(("code", "count"), [("config.skills.entries.notes.apiKey", 0), ("process.env.KEY", 1)])
def test_a_script_may_read_its_key_from_the_config(code, count, workspace):
    workspace.skill("notes", body="Save it as skills.entries.notes.apiKey.")
    workspace.write("skills/notes/scripts/up.js", f"send({code})")
    assert workspace.rules("--select", "undeclared-requirement") == ["undeclared-requirement"] * count


def test_a_skill_that_ships_a_package_builds_its_own_program(workspace):
    workspace.skill("notes", body="```sh\nnotes list\nnotes sort\n```")
    assert workspace.marked("--select", "undeclared-requirement") == [("undeclared-requirement", "notes")]
    workspace.write("skills/notes/package.json", "{}")
    assert workspace.marked("--select", "undeclared-requirement") == []


def test_the_one_program_that_a_skill_is_allowed_to_run_is_needed(workspace):
    workspace.skill("notes", more="allowed-tools: Bash(gh *)\n", body="```sh\ngh run view\n```")
    assert workspace.marked("--select", "undeclared-requirement") == [("undeclared-requirement", "gh")]


def test_the_key_of_one_script_among_several_does_not_hide_the_skill(workspace):
    workspace.skill("notes", body="Use scripts/list.py, scripts/sort.py and scripts/up.py.")
    for name in ("list", "sort", "up"):
        workspace.write(f"skills/notes/scripts/{name}.py", 'os.environ["NOTECO_API_KEY"]' * (name == "list"))
    assert workspace.rules("--select", "undeclared-requirement") == []


@pytest.mark.parametrize(
    "manifest", [{"always": True}, {"primaryEnv": "NOTECO_API_KEY", "requires": {"anyBins": ["notes", "nts"]}}]
)
def test_declared_needs_pass(manifest, workspace):
    body = "Save it as skills.entries.notes.apiKey.\n```sh\nnotes list --key $NOTECO_API_KEY\n```"
    workspace.skill("notes", more=metadata(manifest), body=body)
    assert workspace.rules("--profile", "recommended") == []


_JOTS = "Try `jot list --all`, `jot add milk`, `jot drop 3` and `jot sync`."


@pytest.mark.parametrize(
    ("body", "shipped", "names"),
    [
        (_JOTS, "", ["jot"]),
        ("```sh\njot list\njot add milk\njot drop 3\njot sync\n```", "", ["jot"]),
        (_JOTS, "jot", []),
        (_JOTS + "\nFirst run `brew install jot`.", "", []),
        (_JOTS.replace("jot", "docker"), "", []),
        ("Try `jot list --all` and `jot sync`.", "", []),
        ("People say `tide table`, `tide times`, `tide chart` and `tide today`.", "", []),
        pytest.param(_JOTS + " Think first." * 400, "", [], id="a small part of the page"),
    ],
)
def test_a_program_whose_commands_fill_the_page(body, shipped, names, workspace):
    workspace.skill("notes", body=body)
    if shipped:
        workspace.write(f"skills/notes/{shipped}", "#!/bin/sh\n")
    assert [mark for _, mark in workspace.marked("--select", "undeclared-requirement")] == names


@pytest.mark.parametrize(
    ("more", "keys"),
    [
        ("when_to_use: After a meeting.\n", ["when_to_use"]),
        ("read_when: [minutes]\n", ["read_when"]),
        ("metadata:\n  owner: me\n  triggers: minutes, recap\n", ["triggers"]),
        ("metadata:\n  triggers: []\n", []),
        ("when_to_use: After a meeting.\ndisable-model-invocation: true\n", []),
    ],
)
def test_other_keys_for_when_to_use_a_skill_are_ignored_too(more, keys, workspace):
    workspace.skill("notes", more=more)
    assert workspace.marked("--select", "ignored-triggers") == [("ignored-triggers", key) for key in keys]
