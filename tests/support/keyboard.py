"""A command in an 80x24 pseudo-terminal, answered as a person would answer it."""

import time

import pexpect
import pyte
import pytest

from tests.support.home import SCRIPTS

ENTER, DOWN, SPACE, TAB, ESCAPE, CTRL_C = "\r", "\x1b[B", " ", "\t", "\x1b", "\x03"
COLUMNS, ROWS = 80, 24
# prompt_toolkit switches on bracketed paste when a prompt starts, and line wrapping when it has been drawn.
_PROMPT_STARTS, _DRAWN = "\x1b[?2004h", "\x1b[?7h"


def _without_spaces(text):
    return "".join(text.split())


class Keyboard:
    """`screens` holds all that was shown from one prompt up to and with the next, as rows."""

    def __init__(self, home, command, *arguments, timeout=120):
        if not hasattr(pexpect, "spawn"):
            pytest.skip("needs a pseudo-terminal")
        env = home.env | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        self._child = pexpect.spawn(
            str(SCRIPTS / command),
            list(map(str, arguments)),
            env=env,
            cwd=home.path,
            encoding="utf-8",
            dimensions=(ROWS, COLUMNS),
        )
        # So tall that nothing scrolls away.
        self._display, self._timeout = pyte.Screen(COLUMNS, 2000), timeout
        self._stream, self._unread, self._top = pyte.Stream(self._display), "", 0
        self._at_prompt = False
        self.screens, self.answers = [], 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._child.close(force=True)

    @property
    def screen(self):
        return "\n".join(self._rows())

    def prompt(self):
        """Waits for the next prompt, and gives all that has been shown since the last."""
        if not self._at_prompt:
            self._read_until(lambda: _DRAWN in self._unread.partition(_PROMPT_STARTS)[2])
            rows = self._rows()
            self.screens.append(rows[self._top :])
            self._top = max(index for index, row in enumerate(rows) if row.startswith("? "))
            self._unread, self._at_prompt = "", True
        return "\n".join(self.screens[-1])

    def sees(self, text):
        """Wherever the lines are broken."""
        self._read_until(lambda: _without_spaces(text) in _without_spaces(self.screen))

    def answer(self, question, keys=""):
        self.press(keys + ENTER, at=question)
        self.answers += 1

    def press(self, keys, at=""):
        assert _without_spaces(at) in _without_spaces(self.prompt()), self.screen
        self._child.send(keys)
        self._at_prompt = False

    def exit_code(self):
        self._read_until(lambda: self._child.flag_eof)
        self._child.close()
        return self._child.exitstatus

    def _rows(self):
        used = range(max((row for row, cells in self._display.buffer.items() if cells), default=0) + 1)
        rows = ("".join(self._display.buffer[row][column].data for column in range(COLUMNS)).rstrip() for row in used)
        return "\n".join(rows).rstrip().split("\n")

    def _read_until(self, done):
        deadline = time.monotonic() + self._timeout
        while not done():
            assert not self._child.flag_eof and time.monotonic() < deadline, self.screen
            try:
                output = self._child.read_nonblocking(65536, timeout=1)
            except (pexpect.TIMEOUT, pexpect.EOF):
                continue
            self._unread += output
            self._stream.feed(output)
