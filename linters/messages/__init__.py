"""What the linter says to people. Each module here is the catalog of one topic, in both languages."""

from linters.base.errors import InputError as LintError

__all__ = ["LintError"]
