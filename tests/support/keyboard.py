"""A command in a pseudo-terminal, answered as a person would answer it."""

import pexpect

from tests.support.home import SCRIPTS

ENTER, DOWN, SPACE, CTRL_C = "\r", "\x1b[B", " ", "\x03"


class Keyboard:
    def __init__(self, home, command, *arguments, timeout=30):
        env = home.env | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        self._child = pexpect.spawn(
            str(SCRIPTS / command),
            list(map(str, arguments)),
            env=env,
            cwd=home.path,
            encoding="utf-8",
            timeout=timeout,
            dimensions=(50, 200),
        )
        self.screen = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._child.close(force=True)

    def sees(self, text):
        self._child.expect_exact(text)
        self.screen += self._child.before + text

    def answer(self, question, keys=""):
        self.sees(question)
        self._child.send(keys + ENTER)

    def press(self, keys):
        self._child.send(keys)

    def exit_code(self):
        self._child.expect(pexpect.EOF)
        self.screen += self._child.before
        self._child.close()
        return self._child.exitstatus
