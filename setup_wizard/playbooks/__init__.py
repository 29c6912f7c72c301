"""The skills that the wizard offers to put into the lead's workspace."""

NAMES = ("long-task", "plan-mode", "skill-router")
