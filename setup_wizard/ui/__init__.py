"""Questions, answers files, reports and their wording."""
