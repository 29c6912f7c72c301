"""What a person had typed when a run ended before its confirmation, kept to be offered next time."""

from pathlib import Path

from msgspec import Struct, field

from linters.base.atomic import remove_file
from linters.base.values import Json
from setup_wizard.core.stored import StoredFormat
from setup_wizard.store.disk import WRITE_FAILED
from setup_wizard.store.state import save_private
from setup_wizard.store.transaction import reported_as

_NAME = "typed-answers.json"


class TypedAnswers(Struct, frozen=True):
    """`purpose` says what the run was for, and `answers` are by the key of each prompt."""

    purpose: str = field(name="errand")
    answers: dict[str, Json]


_FORMAT = StoredFormat(TypedAnswers)


def read_typed_answers(wizard_dir: Path, purpose: str) -> dict[str, Json]:
    stored = _FORMAT.read(wizard_dir / _NAME)
    return stored.answers if stored and stored.purpose == purpose else {}


def save_typed_answers(wizard_dir: Path, purpose: str, answers: dict[str, Json]) -> None:
    save_private(wizard_dir / _NAME, _FORMAT.encode(TypedAnswers(purpose, answers)))


def clear_typed_answers(wizard_dir: Path) -> None:
    with reported_as(WRITE_FAILED):
        remove_file(wizard_dir / _NAME)
