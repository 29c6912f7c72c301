"""The failures that a person can act on, each with its exit code."""

from setup_wizard.core.message import Message

DONE = 0
FAILED = 1
BAD_INPUT = 2
UNPROVED = 3
INTERRUPTED = 130


class WizardError(Exception):
    """A check or a write failed."""

    exit_code = FAILED

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.message = Message(key, **values)


class InputError(WizardError):
    """A file, an answer or an option cannot be used. Nothing was written."""

    exit_code = BAD_INPUT


class GatewayError(WizardError):
    """The gateway cannot be used for now, so the settings stay unproved."""

    exit_code = UNPROVED
