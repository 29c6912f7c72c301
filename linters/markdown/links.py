"""Links from a skill to files beside it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from linters.source import Source, Span

_BASE_DIR = "{baseDir}/"  # OpenClaw's name for the skill's own folder
_MAYBE_LOCAL = re.compile(rb"\](?:\(|: ) *(?!https?:|#)(<[^<>\r\n]{1,1000}>|(?:[^\s()]|\([^\s()]*\)){1,1000})")


def broken_links(source: Source, body_start: int) -> Iterator[tuple[str, Span]]:
    """Yields each missing target once, with where it is first written."""
    folder = os.path.dirname(source.path)
    written = {target.decode("utf-8", "replace").strip("<>") for target in _MAYBE_LOCAL.findall(source.data)}
    # Most skills have nothing that even looks broken, and are spared the Markdown parser.
    if not any(_is_missing(target, folder) for target in written):
        return
    text = source.text
    for target, search_from in _link_targets(text[body_start:]).items():
        if _is_missing(target, folder):
            start = text.find(target, body_start + search_from)
            start = body_start + search_from if start < 0 else start
            yield target, Span(start, start + len(target))


def _link_targets(body: str) -> dict[str, int]:
    """Maps each link's target to an offset shortly before its first use."""
    import pyromark

    data = body.encode()
    targets: dict[str, int] = {}
    for event, where in pyromark.events_with_range(body):
        match event:
            case {"Start": {"Link": {"dest_url": str(target)}} | {"Image": {"dest_url": str(target)}}} if (
                target not in targets
            ):
                label_end = data.rfind(b"](", where["start"], where["end"])
                targets[target] = len(data[: max(label_end, where["start"])].decode())
    return targets


def _is_missing(target: str, folder: str) -> bool:
    path = target.removeprefix(_BASE_DIR).partition("#")[0].partition("?")[0]
    if os.path.exists(os.path.join(folder, path)) or not _names_a_file(path):
        return False
    from urllib.parse import unquote

    return not os.path.exists(os.path.join(folder, unquote(path).replace("\\", "/")))


def _names_a_file(path: str) -> bool:
    """Leaves out addresses, absolute paths, and stand-ins such as `url` or `{path}`."""
    if re.search(r"^[/~]|^www\.|[:{}<>$*@\[\]]|\.\.\.|…", path):
        return False
    return "/" in path or bool(re.search(r"\w\.(?!com$|org$|net$|io$|ai$|cn$)[A-Za-z]\w{0,7}$", path))
