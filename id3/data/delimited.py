"""Text with separators, or a Markdown table, to a Sheet."""

import csv
import io
import re
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from pyarrow import csv as arrow_csv

from id3.data import limits
from id3.data.markup import BAR, from_markdown, has_short_rule, without_markup
from id3.data.sheet import Notes, Sheet, text_column
from id3.data.source import Reading
from id3.data.text import (
    COMMENT,
    RULE,
    SAMPLE,
    find_separator,
    named_separator,
    plain_separators,
    quote_in,
    sample_lines,
    split_lines,
    usual_width,
)
from id3.data.write import FORMULA
from id3.locales import InputError, Message

SPARE_LINES = 1_000  # for a header, titles and comments
MAX_UNEVEN_CELLS = 5_000_000
SPLIT_NUMBERS = re.compile(r"\d,\d+[ ;\t|]+-?\d+,\d")  # 1,5 2,5


def split_text(text: str, reading: Reading, notes: Notes) -> Sheet:
    if reading.header:
        text = _blank_lines(text, reading.header - 1)
    else:
        text = _without_comments(without_markup(text, notes))
    lines = sample_lines(text)
    ruled = not reading.exact and (any(map(RULE.match, lines[:5])) or has_short_rule(lines))
    markdown = ruled and reading.separator in (None, "|", "bar") and "|" in "".join(lines[:5])
    if ruled:
        text = from_markdown(text) if markdown else RULE.sub("", text)
        lines = sample_lines(text)
    if not lines:
        raise InputError("The file is empty.")
    given = "|" if markdown else reading.separator
    try:
        separator = named_separator(given) if given else find_separator(lines)
        # Markdown has no quotes, and we write only double ones.
        quote = "\x1d" if markdown else '"' if reading.exact else quote_in(lines, separator)
        rows = split_lines(lines, separator, quote)
        width = usual_width(rows)
        limits.check_shape(columns=width - 1)  # there may be an index column
        plain, delimiter = plain_separators(text, separator, quote)
        sheet = _split(plain, delimiter, quote, width, notes)
    except csv.Error:
        raise InputError(
            "A cell is longer than {limit:,} characters, or a quote is never closed.",
            limit=csv.field_size_limit(),
        ) from None
    if not given and separator == "," and all(SPLIT_NUMBERS.search(line) for line in lines):
        notes.doubts.append(
            Message(
                "Commas were taken to separate the cells. "
                "If they are decimal marks, choose the separator."
            )
        )
    columns = sheet.columns
    if markdown:
        columns = [pc.replace_substring(column, BAR, "|") for column in columns]
    if "'" in text and re.search(r"'[-=+@\t\n]", text):  # undo what kept a download from running
        columns = [
            pc.replace_substring_regex(column, f"^'({FORMULA.pattern})", r"\1")
            for column in columns
        ]
    return replace(sheet, columns=columns, used=Reading(separator=separator))


def _blank_lines(text: str, count: int) -> str:
    """Empty the first lines but keep them, so that later lines keep their numbers."""
    pieces = text.split("\n", min(count, len(text)))
    if len(pieces) <= count or not pieces[-1].partition("\n")[0].strip():
        raise InputError("Line {line} is empty, so it cannot be the header.", line=count + 1)
    return "\n" * count + pieces[-1]


def _without_comments(text: str) -> str:
    """Drop the comments at the top, but for the last: it may be a header, as NumPy writes one."""
    top = text[:200_000].split("\n")[:SPARE_LINES]
    first = next((at for at, line in enumerate(top) if line.strip() and not COMMENT.match(line)), 0)
    first -= first > 0 and bool(top[first - 1].strip())
    return _blank_lines(text, first) if first else text


def _split(text: str, delimiter: str, quote: str, width: int, notes: Notes) -> Sheet:
    content = (text if text.endswith("\n") else text + "\n").encode(errors="replace")
    letters, piece = np.frombuffer(content, np.uint8), 1 << 18  # pieces stay in the cache
    starts = range(0, len(letters), piece)
    ends = sum(int(np.count_nonzero(letters[at : at + piece] == ord("\n"))) for at in starts)
    if ends > limits.MAX_ROWS:  # refuse before memory is spent, but empty lines are no rows
        limits.check_shape(rows=ends // 3)
        limits.check_shape(rows=len(_filled_lines(content)) - SPARE_LINES)
    uneven: dict[int, list[str]] = {}

    def set_aside(row: arrow_csv.InvalidRow) -> str:
        cells = csv.reader([row.text], delimiter=delimiter, quotechar=quote)
        uneven[row.number - 1] = next(cells) if len(row.text) < 100_000 else [row.text]
        return "skip" if len(uneven) * width < MAX_UNEVEN_CELLS else "error"

    def parse(careful: bool) -> pa.Table:
        """Only a single thread can tell the number of a row that does not fit."""
        names = [str(at) for at in range(width)]
        block = len(content) + 1 if careful else limits.MEGABYTE // 2
        threads = len(content) > block
        return arrow_csv.read_csv(
            pa.BufferReader(content),
            arrow_csv.ReadOptions(use_threads=threads, block_size=block, column_names=names),
            arrow_csv.ParseOptions(
                delimiter=delimiter,
                quote_char=quote,
                newlines_in_values=quote in text,  # looking for them is slow
                invalid_row_handler=set_aside if careful else None,
            ),
            arrow_csv.ConvertOptions(
                check_utf8=False, column_types=dict.fromkeys(names, pa.large_string())
            ),
        )

    try:
        try:
            table = parse(careful=False)
        except pa.ArrowInvalid:
            table = parse(careful=True)
    except pa.ArrowInvalid:
        row = next((row for row in uneven if row >= SAMPLE), 0)
        raise uneven_row(
            int(_filled_lines(content)[row]), len(uneven.get(row, [])), width
        ) from None
    count = len(table) + len(uneven)
    lines = np.arange(1, count + 1) if count == ends else _filled_lines(content)
    if count != len(lines) or text[text.rfind("\n", 0, -1) + 1 :].count(quote) % 2:
        lines = _lines_of_rows(text, delimiter, quote, notes)
    return Sheet(_with_uneven(table.columns, uneven, count), lines, Reading(), uneven)


def uneven_row(line: int, cells: int, width: int, more: int = 0) -> InputError:
    if more:
        return InputError(
            "The table has {width} columns, but line {line} has {cells}. Other lines that "
            "do not fit: {more:,}. Correct them, or choose another separator or header line.",
            line=line,
            cells=cells,
            width=width,
            more=more,
        )
    return InputError(
        "The table has {width} columns, but line {line} has {cells}. "
        "Write ? for a missing value, and put quotes around a value that holds the separator.",
        line=line,
        cells=cells,
        width=width,
    )


def _filled_lines(content: bytes) -> NDArray[np.intp]:
    """The numbers of the lines that are not empty."""
    is_end = np.frombuffer(content, np.uint8) == ord("\n")
    return np.flatnonzero(np.diff(np.flatnonzero(is_end), prepend=-1) > 1) + 1


def _lines_of_rows(text: str, delimiter: str, quote: str, notes: Notes) -> NDArray[np.intp]:
    """A quoted cell may run over several lines. So does a quote that nobody closed."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, quotechar=quote, strict=True)
    starts, swallowed, line = [], [], 1
    try:
        for row in reader:
            if row:
                starts.append(line)
            if any("\n" in cell and cell.count(delimiter) >= len(row) - 1 for cell in row):
                swallowed.append((line, reader.line_num))
            line = reader.line_num + 1
    except csv.Error:
        raise InputError("A quote in line {line} is not closed properly.", line=line) from None
    for first, last in swallowed[:3]:
        notes.doubts.append(
            Message(
                "Lines {first} to {last} are one row, as a quoted cell runs across them.",
                first=first,
                last=last,
            )
        )
    return np.array(starts)


def _with_uneven(
    columns: list[pa.ChunkedArray], uneven: dict[int, list[str]], count: int
) -> list[pa.ChunkedArray]:
    """Put the rows that were set aside back in their places, cut or filled to the usual width."""
    if not uneven:
        return columns
    aside = np.zeros(count, bool)
    aside[list(uneven)] = True
    order = np.empty(count, np.intp)
    order[np.argsort(aside, kind="stable")] = np.arange(count)
    merged = []
    for at, column in enumerate(columns):
        extra = text_column([cells[at] if at < len(cells) else "" for cells in uneven.values()])
        merged.append(pa.chunked_array([*column.chunks, *extra.chunks]).take(order))
    return merged
