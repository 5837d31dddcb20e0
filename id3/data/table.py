"""A table as the engine sees it: attributes, a class, and a label for each row."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from id3.data.once import once

MISSING = -1


@dataclass(frozen=True, eq=False)
class Category:
    """A categorical column: each row holds the position of its value, or MISSING."""

    name: str
    values: tuple[Any, ...]  # in order of first appearance, with their Python types
    codes: NDArray[np.signedinteger]
    declared: bool = False  # the file listed the values, so their order and the unused ones stay


@dataclass(frozen=True, eq=False)
class Number:
    """A numeric column. NaN is a missing value."""

    name: str
    numbers: NDArray[np.float64]
    decimal: str = "."  # how the cells were written, so that new rows are read alike
    unit: str = ""


Column = Category | Number


@dataclass(frozen=True, eq=False)
class Table:
    attributes: tuple[Column, ...]
    target: Category  # never missing: rows with no class are left out on reading
    ids: pd.Index  # the id column, with its name, or else the row numbers from 1
    marks: tuple[str, ...] | None = None  # the user's own marks for a missing value

    def __len__(self) -> int:
        return len(self.ids)

    @once
    def codes(self) -> NDArray[np.signedinteger]:
        """[column, row], so that one look-up serves any columns. All but categories are MISSING,
        and so is one more line at the end."""
        columns = enumerate(self.attributes)
        categories = {at: column for at, column in columns if isinstance(column, Category)}
        kind = code_type(max((len(column.values) for column in categories.values()), default=0))
        codes = np.full((len(self.attributes) + 1, len(self)), MISSING, kind)
        for at, column in categories.items():
            codes[at] = column.codes
        return codes

    def take(self, rows: NDArray[np.integer]) -> "Table":
        """These rows alone. Values are listed anew, by first appearance among them."""
        attributes = tuple(
            replace(column, numbers=column.numbers[rows])
            if isinstance(column, Number)
            else take_values(column, rows)
            for column in self.attributes
        )
        return Table(attributes, take_values(self.target, rows), self.ids[rows], self.marks)

    def cells(self, row: int) -> list[Any]:
        """One row's attribute values and then its class. None is a missing value."""
        return [cell_of(column, row) for column in (*self.attributes, self.target)]


def code_type(values: int) -> np.dtype[np.signedinteger]:
    """The smallest type that holds the positions of so many values, and MISSING."""
    return np.min_scalar_type(-values - 1)


def take_values(column: Category, rows: NDArray[np.integer]) -> Category:
    """One column of `Table.take`."""
    codes = column.codes[rows]
    if column.declared:
        return Category(column.name, column.values, codes, declared=True)
    seen = pd.unique(codes[codes != MISSING])
    renumbered = np.full(len(column.values) + 1, MISSING, codes.dtype)  # [-1] stays MISSING
    renumbered[seen] = np.arange(len(seen))
    return Category(column.name, tuple(column.values[i] for i in seen), renumbered[codes])


def cell_of(column: Column, row: int) -> Any:
    """None is a missing value."""
    if isinstance(column, Number):
        return None if np.isnan(column.numbers[row]) else float(column.numbers[row])
    return None if column.codes[row] == MISSING else column.values[column.codes[row]]
