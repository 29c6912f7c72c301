"""A model of how OpenClaw finds skills, reads them and lists them in a prompt. Live tests hold it to the real thing."""
