"""Role briefs: what an agent is told when it is given a task. These names are a stable interface."""

from linters.brief.builder import BootstrapBuilder, Brief, BriefWarning, Part

__all__ = ["BootstrapBuilder", "Brief", "BriefWarning", "Part"]
