"""The `requires` that OpenClaw takes from a skill's `metadata`, which it reads as JSON5 after YAML."""

from __future__ import annotations

from linters.openclaw.frontmatter import Frontmatter

MANIFEST_KEYS = ("openclaw", "clawdbot")


def read_metadata(frontmatter: Frontmatter) -> object:
    """The metadata as OpenClaw has it, or None if it cannot read it."""
    entry = frontmatter.entries.get("metadata")
    if entry and isinstance(entry.value, dict) and not frontmatter.is_read_as_one_line("metadata"):
        return entry.value
    return _parse(frontmatter.field("metadata"))


def _parse(text: str) -> object:
    """JSON5. Most of it is plain JSON, for which the slow import of pyjson5 is not needed."""
    import json

    try:
        return json.loads(text) if text else None
    except (ValueError, RecursionError):
        import pyjson5

        try:
            return pyjson5.decode(text)
        except pyjson5.Json5Exception:
            return None


def effective_requires(metadata: object) -> dict[str, object] | None:
    if not isinstance(metadata, dict):
        return None
    manifest = next((metadata[key] for key in MANIFEST_KEYS if isinstance(metadata.get(key), dict | list)), None)
    requires = manifest.get("requires") if isinstance(manifest, dict) else None
    return requires if isinstance(requires, dict) else None
