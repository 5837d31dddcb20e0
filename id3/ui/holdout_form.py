"""The controls that choose test rows or validation rows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from id3.data.row_list import read_row_list, write_row_list
from id3.locales import InputError, _
from id3.settings import Holdout
from id3.ui import controls, session

SEEDED_THIRD = Holdout(share=1 / 3)


@contextmanager
def by_their_labels() -> Iterator[None]:
    """A refusal names an option as the command line does. Here it gets the name on the screen."""
    try:
        yield
    except InputError as problem:
        option = str(problem.values.get("option"))
        labels = {
            "test": _("Test rows"),
            "validation": _("Validation rows"),
            "last": _("How many"),
            "rows": _("Row numbers"),
            "seed": _("Seed"),
            "max-depth": _("Max. depth"),
            "min-rows": _("Min. rows"),
            "min-gain": _("Min. gain"),
        }
        if label := labels.get(option) or labels.get(option.partition("-")[0]):
            problem.values["option"] = f"“{label}”"
        raise


def kinds() -> dict[str, str]:
    return {"last": _("The last rows"), "rows": _("A list of rows"), "share": _("A random share")}


def kind_of(held: Holdout | None) -> str:
    return held.kind if held else "none"


def of_kind(kind: str, held: Holdout | None) -> Holdout | None:
    """Where a choice of this kind starts, coming from `held`."""
    if kind == kind_of(held):
        return held
    rows = len(session.understood().table)
    count = (held and held.last) or max(rows // 3, 1)
    if kind == "rows":
        # A short list is a better start for typing, and fits in a link.
        return Holdout(rows=tuple(range(rows - min(count, 100) + 1, rows + 1)))
    return {"last": Holdout(last=count), "share": SEEDED_THIRD}.get(kind)


def holdout_details(name: str, held: Holdout | None, choose: Callable[[Holdout], None]) -> Markup:
    """The fields that this kind of choice needs."""
    if held is None:
        return Markup()

    @by_their_labels()
    def edit(**fields: Any) -> None:
        choose(replace(held, **fields))

    def set_percent(percent: float) -> None:
        if not 0 < percent < 100:
            raise InputError("The share of each class must lie between 0 and 100%, such as 30.")
        edit(share=percent / 100)

    if held.rows is not None:
        listed = write_row_list(held.rows)
        return controls.words(
            f"{name}-rows", _("Row numbers"), listed, lambda typed: edit(rows=read_row_list(typed))
        )
    if held.share is None:
        return controls.number(f"{name}-last", _("How many"), held.last, lambda n: edit(last=n))
    percent = round(100 * held.share, 1)
    return controls.number(
        f"{name}-share", _("% of each class"), percent, set_percent, None, 7
    ) + controls.number(f"{name}-seed", _("Seed"), held.seed, lambda n: edit(seed=n))
