"""A skill's instructions: which blocks are commands, which scripts they start, and what they offer as a choice."""

from __future__ import annotations

import os
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import islice
from string import ascii_letters, digits
from typing import NamedTuple

from linters.base.patterns import lazy_pattern
from linters.base.search.prefixes import PrefixedPattern
from linters.base.source import Span
from linters.model.markdown.literal import code_blocks
from linters.model.shipped_files import SCRIPT_EXTENSIONS, SKILLS_AT_HAND, read_text
from linters.model.skill import Skill
from linters.project.collection import Collection

_LANGUAGE = lazy_pattern(r"[ \t>*+.\d-]*[`~]{3,} ?([\w+#-]*)")
_SHELLS = frozenset({"bash", "sh", "shell", "zsh", "console", "powershell", "pwsh", "ps1", "cmd", "bat"})
_PLAIN = frozenset({"", "text", "txt", "plaintext"})
_NO_CODE = _SHELLS | _PLAIN | {"json", "markdown", "md", "http"}
_IS_A_GUIDE = lazy_pattern(r"(?i)^guide|patterns|best.practices|conventions|最佳实践|规范")
_OFFERS_A_CHOICE = lazy_pattern(
    r"(?im)optional|alternativ|fall ?back|advanced|legacy|deprecated|can also|or you can|\(if |^For .*:\s*$"
    r"|^\W*(?:or\b|或)|\b(?:choose|one of|ways|(?:option|method|approach) \w|one (?:\w+ )?(?:mode|method))\b"
    r"|可选|[还也]可以|替代|备选|高级|之一|请选择|(?:选项|方式|方法|方案) ?[\dA-C一二三]"
    r"|[二三多]选一|will (?:prompt|ask)|^\W*\d[.)] .*[(（](?:recommended|推荐)[)）]|^##.*(?:\bonly |\(for )"
    r"|环境变量 ?或|variables? or "
)
_SCRIPT_ENDING = PrefixedPattern(
    rf"\.(?:{'|'.join(SCRIPT_EXTENSIONS)})(?![A-Za-z0-9_/-]|\.\w)",
    *(f".{extension}" for extension in SCRIPT_EXTENSIONS),
)
_IN_A_PATH = ascii_letters + digits + "_./\\{}$~-"
_LONGEST_PATH = 200
_MOST_SCRIPTS = 200  # mentions that are looked at in one file
OPENING = 2000  # characters of a body, in which a skill says what all of it needs


class ScriptMention(NamedTuple):
    path: str  # from the skill's folder
    span: Span  # of the whole path as it is written


class Body:
    def __init__(self, found: Skill) -> None:
        self.skill = found
        self.text = found.source.text
        self.start = found.frontmatter.body_start

    @cached_property
    def blocks(self) -> list[tuple[Span, str]]:
        """Each fenced block, with its language."""
        fences = ((block, _LANGUAGE.match(self.text, block.start)) for block in code_blocks(self.text, self.start))
        return [(block, fence[1].lower() if fence else "") for block, fence in fences]

    @cached_property
    def shell_blocks(self) -> list[Span]:
        return [block for block, language in self.blocks if language in _SHELLS]

    @cached_property
    def is_a_guide(self) -> bool:
        """Such a skill is of use with no program or key at hand, and its commands are samples among others."""
        samples = sum(language not in _NO_CODE for _, language in self.blocks)
        is_mostly_code = samples > 0 and samples >= len(self.shell_blocks)
        return not self.scripts and (is_mostly_code or bool(_IS_A_GUIDE.search(self.skill.description)))

    def language_at(self, offset: int) -> str | None:
        """None outside the blocks."""
        block = self._block_at(offset)
        return block[1] if block else None

    def _block_at(self, offset: int) -> tuple[Span, str] | None:
        before = bisect_right(self.blocks, offset, key=lambda block: block[0].start)
        return self.blocks[before - 1] if before and offset < self.blocks[before - 1][0].end else None

    def is_command(self, offset: int) -> bool:
        return self.language_at(offset) in _SHELLS

    def is_sample(self, offset: int) -> bool:
        """Whether a place is in a script, code or data, which the agent does not type into a shell."""
        block, language = self._block_at(offset) or (None, "")
        is_a_script = block is not None and "\n#!" in self.text[block.start : block.start + 30]
        return is_a_script or not (language in _SHELLS or language in _PLAIN)

    def lead_in(self, offset: int, lines: int = 8) -> str:
        """The headings of a place's section, and the last lines up to it."""
        above = self.text[max(offset - 1000, self.start - 1, 0) : offset]
        section = above[max(above.rfind("\n## "), 0) :]
        return "\n".join([*re.findall(r"\n##.*", section), *section.split("\n")[-lines:]])

    def is_one_of_the_ways(self, offset: int) -> bool:
        return bool(_OFFERS_A_CHOICE.search(self.lead_in(offset)))

    @cached_property
    def scripts(self) -> list[ScriptMention]:
        """Each mention of a script that the skill ships."""
        mentions = []
        paths: dict[str, str] = {}
        for ending in islice(_SCRIPT_ENDING.finditer(self.text, self.start), _MOST_SCRIPTS):
            before = self.text[max(ending.start() - _LONGEST_PATH - 1, self.start) : ending.start()]
            head = before[len(before.rstrip(_IN_A_PATH)) :]
            if 0 < len(head) <= _LONGEST_PATH:
                written = head + ending[0]
                if written not in paths:
                    paths[written] = self._shipped(written)
                if paths[written]:
                    mentions.append(ScriptMention(paths[written], Span(ending.start() - len(head), ending.end())))
        return mentions

    @cached_property
    def main_script(self) -> tuple[str, Span] | None:
        """The code of the script that most of the commands start, with its first mention."""
        for path, count in Counter(mention.path for mention in self.scripts).most_common(1):
            first = next(mention.span for mention in self.scripts if mention.path == path)
            is_far_down = first.start - self.start > OPENING
            is_rare = count < 3 and (is_far_down or len(self.text) > 4 * OPENING)
            has_a_stand_in = self.text.startswith("` or ", first.end) or (is_far_down and "\ncurl " in self.text)
            is_an_aside = is_rare or has_a_stand_in or self.is_sample(first.start)
            if 3 * count >= 2 * len(self.scripts) and not is_an_aside and not self.is_one_of_the_ways(first.start):
                return read_text(os.path.join(self.skill.folder.path, path)).decode("utf-8", "replace"), first
        return None

    def _shipped(self, written: str) -> str:
        folder = self.skill.folder
        path = written.replace("\\", "/")
        path = path.rpartition("}/")[2] if "}/" in path else f"/{path}".rpartition(f"/{folder.name}/")[2].lstrip("/")
        path = path.removeprefix("./")
        return path if ".." not in path and os.path.isfile(os.path.join(folder.path, path.lstrip("/"))) else ""


body_of = lru_cache(SKILLS_AT_HAND)(Body)  # so that the rules share what it works out


def readable_bodies(collection: Collection) -> Iterator[Body]:
    """Also those of files that a fault of their frontmatter or their name keeps from loading."""
    for found in collection.selected:
        if found.is_sound or (found.lost_to in ("not-loaded", "file-name") and found.invalid_byte is None):
            yield body_of(found)
