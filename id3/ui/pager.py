"""Turning the pages of a long table, and going to a row or a step by its number."""

from markupsafe import Markup

from id3.locales import _
from id3.ui import controls, session


class Counters(dict[str, tuple[object, int]]):
    """What each counter counts in, and where it stands."""


def nearest(number: int, allowed: range) -> int:
    return min(max(number, allowed[0]), allowed[-1])


def counter(
    name: str, label: str, allowed: range, start: int = 1, step: int = 1, within: object = None
) -> tuple[int, Markup]:
    """Its number and its field. A number past either end springs back to that end.

    It starts anew when what it counts `within` changes, which by default is its range.
    """
    counters, within = session.kept(Counters), within or allowed
    counted, number = counters.get(name, (within, start))
    number = nearest(number, allowed) if counted == within else start

    def go(typed: int) -> None:
        counters[name] = within, typed

    return number, controls.number(name, label, number, go, step)


def pager(name: str, count: int, per_page: int) -> tuple[int, Markup]:
    """The position of the first item on the chosen page, and a field if there are other pages."""
    pages = -(-count // per_page)
    if pages < 2:
        return 0, Markup()
    page, field = counter(name, _("Page (of {pages})", pages=pages), range(1, pages + 1))
    return (page - 1) * per_page, field
