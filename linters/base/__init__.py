"""What both packages stand on. It knows nothing of OpenClaw or of skills."""
