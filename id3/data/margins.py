"""Which columns belong to the table, and which are its margins or stand beside it."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from id3.data.names import short, some
from id3.data.sheet import Lines, Notes, Row
from id3.data.values import trim
from id3.locales import Message


def blank(cells: pa.ChunkedArray) -> NDArray[np.bool_]:
    return pc.binary_length(trim(cells)).to_numpy() == 0


def used_columns(
    columns: list[pa.ChunkedArray], titles: Row, lines: Lines, notes: Notes
) -> list[int]:
    """Unnamed columns go if they are empty, or only hold a few remarks beside the table."""
    kept = []
    for at, column in enumerate(columns):
        filled = None if titles[at] else ~blank(column)
        beside = any(titles) and not any(titles[at:])
        if filled is None or (filled.any() and not (beside and filled.mean() < 0.5)):
            kept.append(at)
        elif filled.any():
            notes.doubts.append(
                Message(
                    "Line {line} has more cells than the header. “{cell}” and any others in "
                    "that unnamed column were left out.",
                    line=int(lines[filled.argmax()]),
                    cell=short(column[filled.argmax()].as_py()),
                )
            )
    return _without_side_work(columns, titles, kept, notes)


def _without_side_work(
    columns: list[pa.ChunkedArray], titles: Row, kept: list[int], notes: Notes
) -> list[int]:
    """Students work out their entropies beside the table, past an empty column."""
    for place in range(2, len(kept)):
        side = kept[place:]
        if side[0] > kept[place - 1] + 1 and all(blank(columns[at]).mean() > 0.5 for at in side):
            notes.doubts.append(
                Message(
                    "Nearly empty columns that stand apart from the table were left out: {names}.",
                    names=some([titles[at] for at in side]),
                )
            )
            return kept[:place]
    return kept
