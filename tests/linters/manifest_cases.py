"""Values of `metadata.openclaw` with one thing in each, to see whether OpenClaw keeps that thing."""

import json

VALUES = ["text", True, 7, ["linux"], {"a": "b"}]
KEYS = ["always", "emoji", "homepage", "skillKey", "primaryEnv", "env", "bins", "category", "Emoji"]
TARGETS = {
    ("brew", "formula"): ["jq", " a/b/c@1 ", "-x", "a..b", "a b", "a\\b", "", 7, ["jq"]],
    ("brew", "cask"): ["iterm2", "a;b"],
    ("brew", "package"): ["jq"],
    ("node", "package"): [
        *("left-pad", "@a/b", "@a/b@1.2.3", "a@latest", "a@1.2.3-rc.1+x", "a@1.x", "a@1", "a@^1.2.3", "a@>=1", "a@"),
        *("Upper", "a b", "github:a/b", "a/b", "@a", "https://example.test/a.tgz", "a#b", "./a", "a@1+x"),
    ],
    ("go", "module"): ["example.test/a/cmd/...@latest", "a@v1.2.3+x", "https://example.test/a", "a@b@c", "a b"],
    ("uv", "package"): ["yake", "a[b,c]>=1.0,!=2", "a @ b", "git+https://example.test/a", "a==1.*", "-e"],
    ("download", "url"): [
        *("https://example.test/a.zip", "HTTP://example.test", "http:example.test", "ftp://example.test/a"),
        *("a.zip", "https://", "https://example.test/a b", "file:///a"),
    ],
    (" NODE ", "package"): ["a"],
    **{(kind, "package"): ["a"] for kind in ("pip", "npm", "apt", "shell", "")},
}
DOWNLOAD = {"kind": "download", "url": "https://example.test/a.zip"}
INSTALLERS = [
    *({"kind": kind, key: value} for (kind, key), values in TARGETS.items() for value in values),
    *({**DOWNLOAD, "sha256": value} for value in ("aB" * 32, "ab", None, 7)),
    {"type": "uv", "package": "a"},
    {"kind": 7, "type": "uv", "package": "a"},
    {"package": "a"},
    "brew install jq",
]
MANIFESTS = [
    *({key: value} for key in KEYS for value in VALUES),
    *({"os": value} for value in (["darwin", "win32"], "darwin, linux", {"a": "b"}, True)),
    *({"requires": {key: ["a"]}} for key in ("bins", "anyBins", "env", "config", "packages", "bin", "os")),
    *({"requires": {"bins": value}} for value in ("a, b", {"a": "b"}, True, [7])),
    *({"requires": value} for value in ("a", ["a"])),
    *({"install": [installer]} for installer in INSTALLERS),
    *({"install": value} for value in (DOWNLOAD, "a")),
]


def write_manifests(root):
    for number, manifest in enumerate(MANIFESTS):
        (root / f"m{number}").mkdir()
        text = f"---\ndescription: One job.\nmetadata: {json.dumps({'openclaw': manifest})}\n---\n"
        (root / f"m{number}" / "SKILL.md").write_text(text, "utf-8")


def is_kept(manifest, loaded):
    """Whether the metadata that OpenClaw loaded still has the manifest's one thing."""
    [key] = manifest
    return any(loaded.get(key, {}).values()) if key == "requires" else key in loaded
