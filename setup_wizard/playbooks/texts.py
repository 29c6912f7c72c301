"""The pack's own files, and the mark by which an installed playbook is known even after an edit."""

from pathlib import Path

from linters.base.text import LANGUAGES, Language


def shipped_files(name: str, language: Language) -> dict[Path, bytes]:
    """One skill's files, by their path inside its folder."""
    folder = Path(__file__).parent / language / name
    # Read as text, so that a checkout with CRLF installs the same bytes.
    return {path.relative_to(folder): path.read_text("utf-8").encode() for path in sorted(folder.rglob("*.md"))}


def marked_language(skill_file: bytes) -> Language | None:
    marks = {language: f"<!-- setup-wizard playbook: {language} -->".encode() for language in LANGUAGES}
    return next((language for language, mark in marks.items() if mark in skill_file), None)
