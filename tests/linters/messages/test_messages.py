import pkgutil
from importlib import import_module
from string import Formatter

import pytest

import linters.messages
from linters.base import inputs
from linters.base.text import Text

CATALOGS = [
    import_module(f"linters.messages.{found.name}") for found in pkgutil.iter_modules(linters.messages.__path__)
] + [inputs]


def fields(template):
    # `s` is the English plural.
    return {field for _, field, _, _ in Formatter().parse(template) if field} - {"s"}


def texts_in(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts_in(part)


@pytest.mark.parametrize("catalog", CATALOGS, ids=lambda catalog: catalog.__name__)
def test_both_languages_say_the_same_things(catalog):
    texts = list(texts_in([value for name, value in vars(catalog).items() if not name.startswith("__")]))
    assert texts
    for text in texts + [text.advice for text in texts if text.advice]:
        assert fields(text.en) == fields(text.zh), text.en
        assert not text.zh.isascii(), text.en


def test_a_value_is_never_read_as_a_template():
    inner = Text("{word}", "{word}").fill(word="{oops}")
    assert Text("<{inner}>", "《{inner}》").fill(inner=inner).render("zh") == "《{oops}》"
