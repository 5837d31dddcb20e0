"""Find the table in a Sheet: below its titles, above its notes, between its empty margins."""

import re
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from id3.data import limits
from id3.data.delimited import uneven_row
from id3.data.header import CLEARLY, first_row, header_odds, is_comment, word_above_numbers
from id3.data.margins import blank, used_columns
from id3.data.names import short, some, unique_names
from id3.data.numerals import NUMERAL
from id3.data.sheet import Lines, Notes, Row, Rows, Sheet
from id3.data.values import SPACES, flags, fold, trim
from id3.locales import InputError, Message

TEXT = pd.StringDtype("pyarrow", na_value=np.nan)  # the dtype that pandas calls "str"
TOTALS = ("total", "totals", "grand total", "sum", "subtotal", "合计", "总计", "小计")


@dataclass(frozen=True, eq=False)
class Grid:
    frame: pd.DataFrame  # every cell as it was typed
    lines: Lines
    header: int  # the header's line, or 0
    sample: list[Row]  # the first rows, if there is anything left to guess from them


def find_grid(sheet: Sheet, header: int | None, notes: Notes, names: Collection[str] = ()) -> Grid:
    """`header` is the line that the user named. `names` are those to expect in it."""
    rows = _filled_rows(sheet)
    if header:
        rows = rows[sheet.lines[rows] >= header]
        if not len(rows) or sheet.lines[rows[0]] != header:
            raise InputError("Line {line} is empty, so it cannot be the header.", line=header)
    if not len(rows):
        raise InputError("The file is empty.")
    head = sheet.rows(rows[: max(12, min(100, 4000 // len(sheet.columns)))])
    expected = {fold(name) for name in names}
    if not header:
        uneven = {at for at, row in enumerate(rows[: len(head)]) if _misfit(sheet, row, head)}
        apart = np.flatnonzero(np.diff(sheet.lines[rows[: len(head)]]) > 1).tolist()
        start = first_row(head, uneven, apart, expected)
        if start:
            _note_titles(sheet, rows[:start], head[:start], notes)
        rows, head = rows[start:], head[start:]
    if not names:  # among rows to predict, a nearly empty one is a row all the same
        rows = _without_footer(sheet, rows, notes)
    head = head[: len(rows)]
    if header is None:
        header = int(sheet.lines[rows[0]]) * _has_header(sheet, rows, head, expected, notes)
    titles = [""] * len(sheet.columns)
    if header:
        titles = _titles(sheet, rows, head)
        rows, head = _without_repeats(sheet, rows[1:], head[0], notes), head[1:]
    rows = _check_widths(sheet, rows, titles, head, notes)
    if not len(rows):
        raise InputError("The table has a header but no rows.")

    columns, lines = sheet.take(rows), sheet.lines[rows]
    kept = used_columns(columns, titles, lines, notes)
    limits.check_shape(len(rows), len(kept))
    labels = unique_names(titles[at] for at in kept)
    given = [titles[at] for at in kept]
    if renamed := [
        new for new, old in zip(labels, given, strict=True) if old and "(" in new[len(old) :]
    ]:
        notes.remarks.append(
            Message("Columns with the same name were numbered: {names}.", names=some(renamed))
        )
    return Grid(_frame(labels, [columns[at] for at in kept]), lines, header, head)


def exact_grid(sheet: Sheet) -> Grid:
    """A table that the Data page saved has no titles, notes or margins to look for."""
    if sheet.uneven or len(sheet) < 2:
        return find_grid(sheet, 1, Notes())  # says what is wrong
    names = unique_names(sheet.rows(np.arange(1))[0])
    return Grid(_frame(names, sheet.take(np.arange(1, len(sheet)))), sheet.lines[1:], 1, [])


def _frame(names: list[str], columns: list[pa.ChunkedArray]) -> pd.DataFrame:
    """pandas keeps text as Arrow does, so no cell is copied."""
    arrays = (pd.arrays.ArrowStringArray(column, dtype=TEXT) for column in columns)
    return pd.DataFrame(dict(zip(names, arrays, strict=True)), copy=False)


def _filled_rows(sheet: Sheet) -> Rows:
    """Each column is searched only for the rows that the columns before it left empty."""
    empty = np.flatnonzero(blank(sheet.columns[0]))
    for column in sheet.columns[1:]:
        if len(empty):
            empty = empty[blank(column.take(empty))]
    overflowing = [row for row, cells in sheet.uneven.items() if _length(cells)]
    rows = np.arange(len(sheet))
    return np.delete(rows, np.setdiff1d(empty, overflowing)) if len(empty) else rows


def _length(cells: Row) -> int:
    """How many cells a row has, but for empty ones at its end."""
    return max((at for at, cell in enumerate(cells, 1) if cell.strip(SPACES)), default=0)


def _misfit(sheet: Sheet, row: int, head: list[Row]) -> bool:
    """Too few or too many cells. A separator at the end of a line makes no cell."""
    cells = sheet.uneven.get(int(row))
    if cells is None:
        return False
    return _length(cells) > len(sheet.columns) or len(cells) < max(map(_length, head), default=0)


def _note_titles(sheet: Sheet, rows: Rows, titles: list[Row], notes: Notes) -> None:
    wide = any(sum(map(bool, row)) > 1 and not is_comment(row) for row in titles)
    (notes.doubts if wide else notes.remarks).append(
        Message(
            "Lines above the table were skipped as titles: {lines} (“{text}”).",
            lines=some(sheet.lines[rows].tolist()),
            text=short(" ".join(titles[0])),
        )
    )


def _without_footer(sheet: Sheet, rows: Rows, notes: Notes) -> Rows:
    """Notes that stand apart below the table, and a row of totals."""
    last = rows[1:][-20:]
    tail = sheet.rows(last)
    full = max((sum(map(bool, row)) for row in tail), default=0)
    end = len(last)
    for at in reversed(range(len(last))):
        cells = [cell for cell in tail[at] if cell]
        apart = sheet.lines[last[at]] > sheet.lines[rows[len(rows) - len(last) + at - 1]] + 1
        total = bool(cells) and cells[0].lower().rstrip(":：") in TOTALS
        total = total and all(map(NUMERAL.fullmatch, cells[1:])) and tail[at - 1][0] != cells[0]
        wordy = last[at] in sheet.uneven and sheet.used.separator == " "
        sparse = len(cells) == 1 < full or (2 * len(cells) < full and not tail[at][-1])
        if total or (apart and (sparse or wordy)):
            end = at
        elif not sparse:
            break
    if end < len(last):
        notes.doubts.append(
            Message(
                "Lines below the table were skipped as notes: {lines} (“{text}”).",
                lines=some(sheet.lines[last[end:]].tolist()),
                text=short(" ".join(tail[end])),
            )
        )
    return rows[: len(rows) - len(last) + end]


def _has_header(
    sheet: Sheet, rows: Rows, head: list[Row], expected: set[str], notes: Notes
) -> bool:
    line = int(sheet.lines[rows[0]])
    if 2 * len(expected & {fold(cell) for cell in head[0]}) > len(expected):
        return True
    if _misfit(sheet, rows[0], head):
        return True
    odds = header_odds(head[0], head[1:])
    close = 1 / CLEARLY < odds < CLEARLY / 2 and len(head) > 4
    if odds <= 1:
        close = close or word_above_numbers(head[0], head[1:])
        (notes.doubts if close else notes.remarks).append(
            Message(
                "Line {line} looks like data, not names, so the columns are called #1, #2 and "
                "so on. If it is the header, choose it as such.",
                line=line,
            )
        )
    elif close:
        notes.doubts.append(
            Message(
                "Line {line} was taken as the header, but it may be a row. "
                "If so, set the header to 0.",
                line=line,
            )
        )
    elif len(head) > 6 and head[1] not in head[2:] and header_odds(head[1], head[2:]) > CLEARLY**2:
        notes.doubts.append(
            Message(
                "Line {line} looks like a second header, but was read as a row.",
                line=int(sheet.lines[rows[1]]),
            )
        )
    return odds > 1


def _titles(sheet: Sheet, rows: Rows, head: list[Row]) -> Row:
    titles = list(head[0])
    if is_comment(titles) and re.match(r"# (?!of )|// |#[^\W\d]", titles[0]):
        titles[0] = titles[0].lstrip("#/ ")
    if _misfit(sheet, rows[0], head):
        given, width = sheet.uneven[int(rows[0])], max(map(_length, head[1:]), default=0)
        if given[0] == "#" and len(given) == width + 1:  # the space after it split the line
            return (given[1:] + titles)[: len(titles)]
        if len(given) == width - 1 and len({row[0] for row in head[1:]}) == len(head) - 1:
            return ["", *titles[:-1]]  # R and pandas give their row names no header cell
        raise uneven_row(int(sheet.lines[rows[0]]), len(given), width)
    return titles


def _without_repeats(sheet: Sheet, rows: Rows, titles: Row, notes: Notes) -> Rows:
    """Joined files and printed pages repeat their header."""
    if sum(map(bool, titles)) < 2 or any(map(NUMERAL.fullmatch, titles)):
        return rows
    same = rows
    for column, title in zip(reversed(sheet.columns), reversed(titles), strict=True):
        if len(same):
            cells = column if len(same) > len(sheet) / 2 else column.take(same)
            equal = flags(pc.equal(trim(cells), title))
            same = same[equal[same] if cells is column else equal]
    if not len(same):
        return rows
    notes.doubts.append(
        Message(
            "Lines that repeat the header were skipped: {lines}.",
            lines=some(sheet.lines[same[:6]].tolist()),
        )
    )
    return np.setdiff1d(rows, same)


def _check_widths(sheet: Sheet, rows: Rows, titles: Row, head: list[Row], notes: Notes) -> Rows:
    """A row that does not fit stops the reading: nobody can say which of its cells is astray."""
    if not sheet.uneven:
        return rows
    width = max(map(_length, [titles, *head]))
    suspects = np.intersect1d(rows, list(sheet.uneven)).tolist()
    misfits = [r for r in suspects if not _length(sheet.uneven[r]) <= width <= len(sheet.uneven[r])]
    comments = {row for row in misfits if is_comment(sheet.uneven[row])}
    if wrong := [row for row in misfits if row not in comments]:
        cells = sheet.uneven[wrong[0]]
        count = len(cells) if len(cells) < width else _length(cells)
        raise uneven_row(int(sheet.lines[wrong[0]]), count, width, len(wrong) - 1)
    if comments:
        lines = sheet.lines[sorted(comments)[:6]].tolist()
        notes.remarks.append(Message("Comment lines were skipped: {lines}.", lines=some(lines)))
    return np.setdiff1d(rows, list(comments)) if comments else rows
