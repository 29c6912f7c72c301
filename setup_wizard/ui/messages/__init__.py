"""What the wizard says to people. Each module is one topic's catalog: a key, then English and Simplified Chinese."""

import json
import re

from setup_wizard.core.message import Language, Message
from setup_wizard.ui.messages import checklist, detection, diagnosis, errors, help_texts, interview, proof, restore, run

CATALOG: dict[str, tuple[str, str]] = {
    key: texts
    for topic in (checklist, detection, diagnosis, errors, help_texts, interview, proof, restore, run)
    for key, texts in topic.TEXTS.items()
}

LONGEST_LIST = 20
_UNPRINTABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]")


def render(value: object, language: Language) -> str:
    """A message in a language. Anything else is somebody's text, and is kept from steering the terminal."""
    if isinstance(value, Message):
        template = CATALOG[value.key][language == "zh"]
        return template.format_map({name: render(item, language) for name, item in value.values.items()})
    if isinstance(value, list | tuple) and not hasattr(value, "_fields"):
        shown = ("、" if language == "zh" else ", ").join(render(item, language) for item in value[:LONGEST_LIST])
        rest = len(value) - LONGEST_LIST
        return render(Message("and_more", shown=shown, count=rest), language) if rest > 0 else shown
    return _UNPRINTABLE.sub(" ", str(value))


def setting_value(value: object) -> object:
    if isinstance(value, list) and len(value) > LONGEST_LIST:
        return Message("and_more", shown=setting_value(value[:LONGEST_LIST]), count=len(value) - LONGEST_LIST)
    return Message("not_set") if value is None else json.dumps(value, ensure_ascii=False)
