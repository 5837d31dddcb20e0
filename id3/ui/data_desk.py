"""The table on the Data page, and how each change to it reaches the lesson."""

import csv
import io
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from id3.data.edit import Draft, draft_of, empty_draft, follow_rows, for_columns, with_role
from id3.data.files import open_file
from id3.data.read import Understood, understand
from id3.data.source import Reading, Source, on_top
from id3.data.table import MISSING
from id3.locales import InputError, Message
from id3.render.link import View
from id3.ui import session, shelf

UNDO_STEPS = 30
UNDO_BYTES = 10_000_000  # beyond this, only the last change can be undone


@dataclass(frozen=True)
class Unfinished:
    """An edited table that gives no lesson yet. The lesson keeps the last one that did."""

    draft: Draft
    problem: InputError
    new: bool = False  # typed from nothing, so the open table's settings do not apply


class Moment(NamedTuple):
    """What Undo goes back to."""

    view: View
    unfinished: Unfinished | None
    made: Source | None = None  # the table that the change gave, which goes with it


@dataclass
class Desk:
    seen: View = field(default_factory=session.view)  # the lesson's view, when we last looked
    history: list[Moment] = field(default_factory=list)
    unfinished: Unfinished | None = None
    news: Message | None = None
    # Edits name rows by position, so those made on another table must be dropped.
    token: str = field(default_factory=lambda: secrets.token_hex(4))

    def remember(self, moment: Moment) -> None:
        self.history = [*self.history[1 - UNDO_STEPS :], moment]
        while len(self.history) > 1 and sum(shelf.size(m.view) for m in self.history) > UNDO_BYTES:
            del self.history[0]


def desk() -> Desk:
    """When the toolbar has opened another table, Undo brings the user's back."""
    view, current = session.view(), session.kept(Desk)
    old = current.seen
    if (old.example, old.source) != (view.example, view.source):
        if old.source or current.unfinished:
            current.remember(Moment(old, current.unfinished))
        news = Message("Undo brings back the table that you had not finished.")
        current.news = news if current.unfinished else None
        current.unfinished, current.token = None, secrets.token_hex(4)
    current.seen = view
    return current


def draft() -> Draft:
    if unfinished := desk().unfinished:
        return unfinished.draft
    return draft_of(session.title(), session.understood())


def understood() -> Understood | None:
    """What we make of the table on the page. Of an unfinished one, that may be nothing."""
    if (unfinished := desk().unfinished) is None:
        return session.understood()
    with suppress(InputError):
        source = unfinished.draft.source()
        return session.remember(
            ("draft", source), lambda: understand(open_file(source), source.reading)
        )
    return None


def act(change: Callable[..., None], *arguments: Any) -> None:
    """Make a change that can be undone."""
    current, state = desk(), session.state()
    view, own, unfinished = state.view, state.own, current.unfinished
    current.news = None
    change(*arguments)
    is_new = all(kept.source != state.view.source for kept in own)
    current.remember(Moment(view, unfinished, state.view.source if is_new else None))
    current.seen = state.view


def undo() -> None:
    current = desk()
    if current.history:
        view, unfinished, made = current.history[-1]
        session.reopen(replace(view, step=0), replaces=made)
        current.unfinished = unfinished
        current.history.pop()
        current.seen, current.news = session.view(), None


def start_empty() -> None:
    desk().unfinished = Unfinished(empty_draft(), InputError("The table has no rows."), new=True)


def open_new(source: Source) -> None:
    """A pasted table, or a file that was refused until now."""
    current = desk()
    session.open_source(source)
    current.unfinished = None


def reread(source: Source, changes: dict[str, Any]) -> Source:
    """The same file with other guesses overruled."""
    source = source.read_with(**changes)
    if changes.keys() & {"encoding", "separator", "sheet", "header"}:
        names: list[str] = []
        with suppress(InputError):  # opening it will say why
            names = list(open_file(source).grid.frame.columns)
        source = replace(source, reading=for_columns(source.reading, names))
    return source


def overrule(change: Callable[[Reading], Reading]) -> None:
    """Change the reading alone. The file stays, so its other sheets can still be chosen."""
    if unfinished := desk().unfinished:
        _save(replace(unfinished.draft, reading=change(unfinished.draft.reading)))
    else:
        source = session.source()
        _follow(Source(session.title(), source.content, change(source.reading)), None)


def edit(kind: str, row: int = 0, column: int = 0, text: str = "") -> None:
    """One thing that the user did in the grid."""
    table = draft()
    if not (0 <= column < len(table.frame.columns) and 0 <= row <= len(table.frame) + 1000):
        return
    name = table.frame.columns[column]
    match kind:
        case "role":
            overrule(lambda reading: with_role(reading, name, text))
        case "case":
            overrule(lambda old: replace(old, cases=on_top(old.cases, {name: text})))
        case "cell":
            _save(table.set_cells(row, column, [[text]]))
        case "paste":
            _save(table.set_cells(row, column, _pasted(text)))
        case "delete-row":
            _save(table.delete_row(row))
        case "add-column":
            _save(table.add_column())
        case "rename":
            _save(table.rename_column(name, text))
        case "delete-column":
            _save(table.delete_column(name))


def _pasted(text: str) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter="\t"))
    except csv.Error:
        raise InputError(
            "A cell is longer than {limit:,} characters, or a quote is never closed.",
            limit=csv.field_size_limit(),
        ) from None


def _save(table: Draft) -> None:
    """Typing is never thrown away, even while the table gives no lesson."""
    current = desk()
    new = bool(current.unfinished and current.unfinished.new)
    try:
        if new:
            session.open_source(table.source())
        else:
            _follow(table.source(), table)
        current.unfinished = None
    except InputError as problem:
        current.unfinished = Unfinished(table, problem, new)


def _follow(source: Source, table: Draft | None) -> None:
    """Open the changed table with the old one's settings, as far as they still fit."""
    current, view = desk(), session.view()
    old, new = session.understood(), session.understood(source)
    settings = replace(view.settings, choices=())
    if settings.test or settings.validation:
        before, after = (np.flatnonzero(it.roles.target.codes != MISSING) for it in (old, new))
        if table is not None:
            after = table.frame.index.to_numpy()[after]
        if table is not None or old.opened.used == new.opened.used:
            settings = follow_rows(settings, before.tolist(), after.tolist())
    fields: dict[str, Any] = {"replaces": view.source, "example": None, "source": source, "step": 0}
    try:
        session.change(**fields, settings=settings)
    except InputError as problem:
        prune = None if settings.validation else settings.prune
        settings = replace(settings, test=None, validation=None, prune=prune)
        session.change(**fields, settings=settings, test_source=None)
        current.news = Message(
            "The test and validation rows no longer fit, so all rows now train. {reason}",
            reason=problem,
        )
