"""The installed version."""


def version() -> str:
    from importlib import metadata

    return metadata.version("openclaw-team-toolkit")
