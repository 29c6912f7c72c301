"""Orders to the lead, the evidence of what came of them, and the reload that comes first."""
