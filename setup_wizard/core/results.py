"""What the commands that write have in common: they can fail half way, with something to report."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass
class WriteResult:
    backup: str | None = None
    error: BaseException | None = None

    @contextlib.contextmanager
    def keeping_error(self) -> Iterator[None]:
        try:
            yield
        except (Exception, KeyboardInterrupt) as error:
            self.error = error
