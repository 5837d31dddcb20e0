"""Turning the pages of a long table, and going to a row or a step by its number."""

from markupsafe import Markup

from id3.locales import _
from id3.ui import controls, session


class Counters(dict[str, tuple[range, int]]):
    """Where each counter stands, and in what range."""


def nearest(number: int, allowed: range) -> int:
    return min(max(number, allowed[0]), allowed[-1])


def counter(name: str, label: str, allowed: range, start: int = 1) -> tuple[int, Markup]:
    """Its number and its field. A number past either end springs back to that end."""
    counters = session.kept(Counters)
    within, number = counters.get(name, (allowed, start))
    number = number if within == allowed else start

    def go(typed: int) -> None:
        counters[name] = allowed, nearest(typed, allowed)

    return number, controls.number(name, label, number, go)


def pager(name: str, count: int, per_page: int) -> tuple[int, Markup]:
    """The position of the first item on the chosen page, and a field if there are other pages."""
    pages = -(-count // per_page)
    if pages < 2:
        return 0, Markup()
    page, field = counter(name, _("Page (of {pages})", pages=pages), range(1, pages + 1))
    return (page - 1) * per_page, field
