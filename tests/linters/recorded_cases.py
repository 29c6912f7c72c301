"""SKILL.md cases with what the real loaders made of them. The live tests check that the record still holds."""

import base64
import json
from pathlib import Path

FIXTURES = Path(__file__).parents[2] / "fixtures" / "skills"
CASES = [json.loads(line) for line in (FIXTURES / "loader-cases.jsonl").read_text("utf-8").splitlines()]


def write_case(case, root):
    for name, content in case["files"].items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(content["base64"]) if "base64" in content else content["text"].encode())


def expected_skills(case, release):
    """The (name, description) of what loads."""
    expect = case.get("expect_" + release.replace(".", "_"), case["expect"])
    return [(expect["name"], expect["description"])] if expect["loads"] else []
