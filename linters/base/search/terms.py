"""Turns English or Chinese into the terms by which two texts are compared."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import snowballstemmer

# The scripts that are written without spaces: Thai, kana and Chinese characters, and Hangul with its joined endings.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003ffff"
_LETTER = rf"[^\W_{_UNSPACED}]"
_TOKEN = re.compile(
    rf"(?P<word>{_LETTER}+(?:['’][a-zA-Z]{{1,2}}\b|\+\+|#)?)"
    rf"|(?P<aside>[帮幫][我忙]|请问|請問|一[下个個份些]|[我你][们們]|用[户戶]|的)|(?P<character>[{_UNSPACED}])"
    r"|(?P<pause>[,;:!?()\[\]\n。、“”「」\"]|\.(?!\w))"
)
_LEFT_OUT = "a an the my our your their his her its this that these those some me us please"
_SAY_NOTHING = """
    about after all also am and any are as at be because been before being both but by can could did do does doing
    each for from get give had has have he help here how i if in into is it just let like may might more most much
    must need needs no not now of off on one only or other out over really she should so such than them then there
    they to too under up use used user users uses using very via want wants was we were what when whenever where
    whether which while who why will with would you
    我 你 他 她 它 了 是 在 和 与 或 及 吗 呢 吧 啊 把 被 这 那 很 也 都 就 请 当 时 想 要 有 个 么 什 怎
    與 嗎 這 請 當 時 個 麼
"""
_ASIDES, _SMALL_WORDS = frozenset(_LEFT_OUT.split()), frozenset(_SAY_NOTHING.split())
_BLANK = re.compile(r"\[[^\[\]]*\]|<[^<>]*>|\{[^{}]*\}|(?<![A-Za-z])(?:X{2,3}|x{2,3}|(?<= )[XY])(?![A-Za-z])|\.\.\.|…")
_PLURAL_INITIALS = re.compile(r"[A-Z]{2,}s")
_MOST_PLACES = 20  # that are looked at for one phrase
_LONGEST_WORD = 40  # a longer run of letters is an id or a key, which has no stem

# One word says more than one character does, and two neighbours say little that each does not.
_WORD, _WORD_PAIR, _CHARACTER, _CHARACTER_PAIR = 1.0, 0.2, 0.35, 0.7

_stem = snowballstemmer.stemmer("english").stemWord
# Short forms, and everyday words for one thing, which no stemmer joins.
_SAME_WORDS = (
    *("document doc", "specification spec", "repository repo", "configuration config", "application app"),
    *("database db", "information info", "image picture photo pic", "email mail", "slides deck slideshow powerpoint"),
    *("summary summarize summarise", "analysis analyze analyse", "decision decide", "delete remove"),
)
_USUAL_STEM = {_stem(word): _stem(words.split()[0]) for words in _SAME_WORDS for word in words.split()}


class _Token(NamedTuple):
    form: str  # a stem or a character; empty for a pause, which parts its neighbours
    start: int
    end: int
    is_character: bool
    is_small: bool  # it says nothing by itself


class Term(NamedTuple):
    """A word, a character, or two neighbours."""

    form: str
    weight: float
    start: int
    end: int
    is_word: bool  # to a reader. One character is too little, and two words are told apart already.


class Wording:
    """A text as it is compared: letter case, width, endings and articles make no difference."""

    def __init__(self, text: str) -> None:
        self._text = unicodedata.normalize("NFKC", text)
        tokens = list(_tokens(self._text))
        self.terms = list(_terms(tokens))
        self.forms = dict.fromkeys(token.form for token in tokens if token.form).keys()
        self.line = f" {' '.join(token.form for token in tokens if token.form)} "

    def words_for(self, weights: Mapping[str, float]) -> list[str]:
        """The words of these terms as they are written, the weightiest first. Pairs that overlap are one word."""
        left = dict(weights)
        words: list[tuple[float, int, int]] = []
        for term in self.terms:
            if term.is_word and term.form in left:
                weight, start = left.pop(term.form), term.start
                if words and words[-1][2] > start:
                    earlier, start, _ = words.pop()
                    weight += earlier
                words.append((weight, start, term.end))
        if not words:
            words = [(left.pop(term.form), term.start, term.end) for term in self.terms if term.form in left]
        return [self._text[start:end] for _, start, end in sorted(words, key=lambda word: -word[0])]


@lru_cache(maxsize=4096)
def wording_of(text: str) -> Wording:
    """For a request, which is looked at several times."""
    return Wording(text)


class Phrase:
    """Words that must stand together. Around a blank, as in `track [flight] today`, they need only keep their order."""

    def __init__(self, written: str) -> None:
        self.written = written
        parts = [part for part in map(Wording, _BLANK.split(written)) if part.forms]
        # What is left of `X 和 Y` or `about this` would be found everywhere.
        is_telling = any(part.terms for part in parts) or sum(len(part.forms) for part in parts) > 2
        self._lines = [part.line for part in parts] if is_telling else []
        self.forms = frozenset("".join(self._lines).split())

    def places_in(self, wording: Wording) -> list[tuple[int, int]]:
        """As offsets into its `line`."""
        places: list[tuple[int, int]] = []
        end = 1
        while len(places) < _MOST_PLACES:
            starts = []
            for line in self._lines:
                starts.append(wording.line.find(line, end - 1))
                if starts[-1] < 0:
                    return places
                end = starts[-1] + len(line)
            places.append((starts[0], end))
        return places


def _tokens(text: str) -> Iterator[_Token]:
    """Articles and their like are left out, so that `check my email` holds `check email`."""
    for found in _TOKEN.finditer(text):
        written, kind = found[0], found.lastgroup
        if kind == "word" and (read := _read_word(written)):
            yield _Token(read[0], *found.span(), False, read[1])
        elif kind == "character":
            yield _Token(written, *found.span(), True, written in _SMALL_WORDS)
        elif kind == "pause":
            yield _Token("", *found.span(), False, True)


def _terms(tokens: list[_Token]) -> Iterator[Term]:
    """Chinese goes by pairs of characters, which needs no dictionary."""
    last = _Token("", 0, 0, False, True)
    for token in tokens:
        form, start, end, is_character, is_small = token
        if not is_small:
            yield Term(form, _CHARACTER if is_character else _WORD, start, end, not is_character)
        small_ones = is_small + last.is_small
        if is_character and last.is_character and small_ones < 2:
            weight = _CHARACTER if small_ones else _CHARACTER_PAIR
            yield Term(last.form + form, weight, last.start, end, not small_ones and last.end == start)
        elif not small_ones:
            yield Term(f"{last.form} {form}", _WORD_PAIR, last.start, end, False)
        last = token


@lru_cache(maxsize=65_536)
def _read_word(written: str) -> tuple[str, bool] | None:
    """Its stem and whether it is small, or None for one that is left out."""
    word = written.casefold().replace("’", "'")
    if word.endswith("n't"):
        return "not", True
    word = word.partition("'")[0]
    if word in _ASIDES:
        return None
    if word in _SMALL_WORDS:
        return word, True
    if len(word) > _LONGEST_WORD or not word.isalpha():
        return word, False
    # The stemmer keeps the plural of `PRDs` and `OKRs`, in which it finds no vowel before the end.
    stem = _stem(word[:-1] if _PLURAL_INITIALS.fullmatch(written) else word)
    return _USUAL_STEM.get(stem, stem), False
