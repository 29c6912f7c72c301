"""What a skill says: its phrases, its Markdown, the router and the roles."""
