"""Tell the user each guess about the columns."""

from collections.abc import Iterator

import numpy as np

from id3.data.columns import Cells
from id3.data.names import CLASS_NAMES, short, some
from id3.data.roles import Roles
from id3.data.sheet import Lines, Notes
from id3.data.source import Reading
from id3.data.suspects import (
    misspelt,
    no_attribute,
    not_numbers,
    turned_round,
    unknown_marks,
)
from id3.data.table import MISSING, Category, Number
from id3.data.text import COMMENT
from id3.locales import Message

MAX_NOTICES = 30  # of each kind: a table may have a thousand columns


def note_columns(roles: Roles, reading: Reading, lines: Lines, notes: Notes) -> None:
    """`reading` holds what the user or the file declared, which needs no notice."""
    declared = {name for name, _role in reading.roles}
    _note_class(roles, reading, lines, notes)
    codes, empty = [], []
    for name, role in roles.roles.items():
        cells, column = roles.cells[name], roles.attributes.get(name)
        if role == "id" and name not in declared:
            notes.remarks.append(
                Message("“{column}” labels the rows, so it is not split on.", column=short(name))
            )
        if role == "ignored" and name not in declared and cells.is_empty():
            empty.append(name)
        if cells.alike and cells.case is None:
            _note_case(cells, roles.target if role == "class" else column, notes)
        if role in ("class", "category") and name not in dict(reading.orders):
            values = roles.target if role == "class" else column
            notes.doubts.extend(misspelt(values, lines))
            if reading.missing is None:
                notes.doubts.extend(unknown_marks(values, lines))
        if isinstance(column, Number):
            _note_numbers(cells, column, reading, lines, notes)
        elif isinstance(column, Category) and name not in declared:
            notes.doubts.extend(not_numbers(cells, column, lines))
            if len(column.values) > 1 and all(isinstance(v, int) for v in column.values):
                codes.append(name)
        if column is not None and name not in declared:
            notes.doubts.extend(no_attribute(cells, column, name == next(iter(roles.cells))))
    notes.doubts.extend(turned_round(roles))
    if codes:
        notes.remarks.append(
            Message("A few single digits are read as categories: {names}.", names=some(codes))
        )
    if empty:
        notes.doubts.append(Message("Empty columns are ignored: {names}.", names=some(empty)))
    notes.remarks.extend(_marks(roles))
    notes.doubts.extend(_commented_rows(next(iter(roles.cells.values())), lines))
    del notes.doubts[MAX_NOTICES:], notes.remarks[MAX_NOTICES:]


def unlike_a_class(roles: Roles) -> bool:
    """Continuous, nearly all different, mostly empty, or the same in every row."""
    target = roles.target
    rows, values = int(np.count_nonzero(target.codes != MISSING)), len(target.values)
    if 2 * rows < len(target.codes) or (rows >= 5 and values > max(3, 0.6 * rows)):
        return True
    if values == 1:
        return rows >= 5
    numbers = roles.cells[target.name].parsed.numbers if values > 5 else np.array([np.nan])
    numbers = numbers[~np.isnan(numbers)]
    return len(numbers) >= values and (values > 20 or bool(np.any(numbers % 1)))


def _note_class(roles: Roles, reading: Reading, lines: Lines, notes: Notes) -> None:
    name = roles.target.name
    without = lines[roles.target.codes == MISSING]
    if len(without):
        notes.doubts.append(
            Message(
                "Rows with no class in “{column}” are left out: {count:,} (lines {lines}).",
                column=short(name),
                count=len(without),
                lines=some(without[:6].tolist()),
            )
        )
    if reading.target is not None:
        return
    named = [other for other in roles.attributes if other.lower() in CLASS_NAMES]
    if unlike_a_class(roles):
        notes.doubts.append(
            Message(
                "“{column}” does not look like a class (different values: {values:,}; rows with "
                "a value: {rows:,}). Likelier columns: {names}.",
                column=short(name),
                values=len(roles.target.values),
                rows=len(lines) - len(without),
                names=some(roles.likely_classes()) or "–",
            )
        )
    elif name != next(n for n, role in reversed(roles.roles.items()) if role != "ignored"):
        notes.remarks.append(
            Message(
                "“{column}” is the class, because of its name and the gaps in the last column.",
                column=short(name),
            )
        )
    elif named and name.lower() not in CLASS_NAMES:
        notes.doubts.append(
            Message(
                "The last column, “{column}”, is the class. Choose “{other}” if that was meant.",
                column=short(name),
                other=named[0],
            )
        )


def _note_case(cells: Cells, column: object, notes: Notes) -> None:
    spellings = some([" / ".join(group) for group in cells.alike], 3)
    if not cells.merged:
        notes.remarks.append(
            Message(
                "In “{column}”, only letter case tells the values apart, so it is kept: {values}.",
                column=short(cells.name),
                values=spellings,
            )
        )
    elif isinstance(column, Category):
        notes.doubts.append(
            Message(
                "In “{column}”, spellings that differ only in letter case are one value: {values}.",
                column=short(cells.name),
                values=spellings,
            )
        )


def _note_numbers(
    cells: Cells, column: Number, reading: Reading, lines: Lines, notes: Notes
) -> None:
    parsed, name = cells.parsed, short(cells.name)
    if parsed.unclear is not None:
        row = int((cells.distinct.codes == parsed.unclear).argmax())
        notes.doubts.append(
            Message(
                "In “{column}”, “{cell}” (line {line}) was read as {number:.15g}. "
                "If that is wrong, choose the other decimal mark.",
                column=name,
                cell=short(cells.series.iloc[row]),
                line=int(lines[row]),
                number=column.numbers[row],
            )
        )
    elif parsed.decimal == "," and reading.decimal is None and np.any(parsed.numbers % 1 > 0):
        notes.remarks.append(Message("In “{column}”, the comma is the decimal mark.", column=name))
    if sign := column.unit or parsed.sign:
        notes.remarks.append(
            Message(
                "In “{column}”, the numbers are read without their {sign}.", column=name, sign=sign
            )
        )


def _marks(roles: Roles) -> Iterator[Message]:
    """A mark such as NA may be a real value, North America say."""
    found: dict[str, list[str]] = {}
    for name in (*roles.attributes, roles.target.name):
        cells = roles.cells[name]
        for mark in filter(None, set(cells.distinct.texts.filter(cells.gaps).to_pylist())):
            found.setdefault(mark, []).append(name)
    for mark, names in sorted(found.items()):
        yield Message(
            "“{mark}” is read as a missing value in: {names}.", mark=mark, names=some(names)
        )


def _commented_rows(first: Cells, lines: Lines) -> Iterator[Message]:
    """A full row behind a # may be a row taken out, or a value such as #1."""
    marked = np.zeros(len(first.distinct.texts), bool)
    marked[:200] = [bool(COMMENT.match(text)) for text in first.distinct.texts[:200].to_pylist()]
    marked &= ~first.gaps
    if marked.any() and marked[first.distinct.codes].mean() < 0.3:
        yield Message(
            "Line {line} begins like a comment, but was read as a row.",
            line=int(lines[first.distinct.first_row(marked)]),
        )
