"""Sets up delegation between OpenClaw agents, proves it, and undoes it."""
