"""The user's language.

English stands in the source; `zh/*.po` holds the Chinese, a file for each part of the app.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from string import Formatter

LANGUAGES = {"en": "English", "zh": "中文"}
_CLASH = re.compile(r"[\u4e00-\u9fff][A-Za-z0-9]|[A-Za-z0-9%][\u4e00-\u9fff]")

# A context variable, because one server speaks to many users at once.
language: ContextVar[str] = ContextVar("language", default="en")


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    """Use this language inside a `with` block."""
    token = language.set(lang)
    try:
        yield
    finally:
        language.reset(token)


@cache
def translations(lang: str) -> dict[str, str]:
    """English text to its translation. Chinese has one plural form, filed under the singular."""
    found: dict[str, str] = {}
    for path in sorted((Path(__file__).parent / lang).glob("*.po")):
        from babel.messages.pofile import read_po  # slow to import, and English never needs it

        with path.open("rb") as file:
            for entry in read_po(file, locale=lang):
                if entry.id and entry.string:  # the header has no id
                    text = entry.id if isinstance(entry.id, str) else entry.id[0]
                    found[text] = entry.string if isinstance(entry.string, str) else entry.string[0]
    return found


def _filled(text: str, values: dict[str, object]) -> str:
    """Chinese sets a space between its own characters and a field's Latin letters or digits."""
    if not values or text.isascii() or language.get() != "zh":
        return text.format_map(values)
    filled = ""
    for literal, name, spec, _conversion in Formatter().parse(text):
        for part in (literal, format(values[name], spec or "") if name else ""):
            filled += " " * bool(_CLASH.fullmatch(filled[-1:] + part[:1])) + part
    return filled


def _(text: str, /, **values: object) -> str:
    """Translate `text` and fill its `{name}` fields. The result is plain text, never markup."""
    return _filled(translations(language.get()).get(text) or text, values)


def ngettext(singular: str, plural: str, count: float, /, **values: object) -> str:
    """As `_`, for a sentence about `count` things. `{n}` is the count, unless it is given."""
    text = translations(language.get()).get(singular) or (singular if count == 1 else plural)
    return _filled(text, {"n": count, **values})


def listed(items: list[str]) -> str:
    """`a, b and c`."""
    if len(items) < 2:
        return "".join(items)
    return _("{first} and {last}", first=_(", ").join(items[:-1]), last=items[-1])


class Message:
    """Words that are translated when shown, so they can be stored and outlive a language switch."""

    def __init__(self, text: str, /, **values: object) -> None:
        self.text = text
        self.values = values

    def __str__(self) -> str:
        return _(self.text, **self.values)


class InputError(Message, ValueError):
    """Something the user gave cannot be used. `str()` says why, in the user's language."""
