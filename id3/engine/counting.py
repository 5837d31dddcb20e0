"""The count tables of categorical attributes: for each node, each value and each class."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from id3.data.table import MISSING, Category, Table
from id3.engine.arrays import Counts, Ints, slices
from id3.engine.batch import Batch

CELLS = 1 << 16  # an array of about this size stays in the processor's cache
JOINT = 64  # the most cells in the table of a bundle
FEW_ROWS = 500  # too few for bundles to pay


class Block:
    """Columns with about as many values each, which are counted together.

    Columns with few values are counted in bundles: one pass over the rows fills the joint table of
    Outlook and Wind, and adding that up along either side gives the table of each.
    """

    def __init__(self, table: Table, columns: dict[int, Category]) -> None:
        self.columns = np.array(list(columns))
        codes, classes = table.codes[self.columns], len(table.target.values)
        # A column's table has a line for each value, below one for missing values if any are.
        self._missing = bool(codes.min() == MISSING)
        self._width = width = max(len(each.values) for each in columns.values()) + self._missing
        most = int(math.log(JOINT / classes, width) + 1e-9) if codes.shape[1] > FEW_ROWS else 1
        bundles = math.ceil(len(columns) / max(most, 1))
        self._bundle = size = math.ceil(len(columns) / bundles)

        # A row's line in a bundle's table has the lines of its columns as digits.
        kind = np.min_scalar_type(bundles * width**size)
        lines = np.arange(bundles, dtype=kind)[:, None].repeat(codes.shape[1], axis=1)
        for place in range(size):
            digits = codes[place::size]
            lines *= width
            lines[: len(digits)] += (digits + self._missing).astype(kind)
        # [row, bundle]. NumPy copies short rows fastest if their length is a power of two.
        padded = 1 << (bundles - 1).bit_length() if bundles < 32 else bundles
        self._lines = np.empty((codes.shape[1], padded), kind)
        self._lines[:, :bundles], self._bundles = lines.T, bundles

    def count(self, batch: Batch) -> Iterator[tuple[Ints, Counts, Counts | float]]:
        """Some columns, their tables [node, column, value, class], and the unknown weights."""
        node, size, height = batch.node, self._bundle, self._width**self._bundle
        labels, classes = _classes_present(batch, node, height)
        # In memory the node is the last axis, because sums are fastest along a long one.
        line = classes * len(batch)
        within_line = np.multiply(labels, len(batch), dtype=np.intp) + node
        lines = self._lines.take(batch.rows, axis=0)[:, : self._bundles]

        table = height * line
        at_once = min(len(labels), max(CELLS // 16, 4 * table))
        for part in slices(lines.shape[1], CELLS // max(at_once, table)):
            bundles = lines[:, part].T
            joint: Any = None
            for rows in slices(len(labels), at_once):
                cells = np.multiply(bundles[:, rows], line, dtype=np.intp, order="C")
                cells += within_line[rows] - part.start * table
                weights = batch.weights
                if weights is not None:
                    weights = weights[None, rows].repeat(len(bundles), axis=0).ravel()
                counts = np.bincount(cells.ravel(), weights, len(bundles) * table)
                joint = counts if joint is None else joint + counts
            columns = self.columns[part.start * size : part.stop * size]
            tables = _margins(joint.reshape(-1, height, line), self._width, size)[: len(columns)]
            tables = tables.reshape(-1, self._width, classes, len(batch)).transpose(3, 0, 1, 2)
            if self._missing:
                yield columns, tables[:, :, 1:], tables[:, :, 0].sum(axis=-1)
            else:
                yield columns, tables, 0.0


def _margins(joint: Counts, width: int, size: int) -> Counts:
    """From [bundle, line, cell], each column's own table: [column, line, cell]."""
    if size == 1:
        return joint
    bundles, _, cells = joint.shape
    tables = np.empty((bundles, size, width, cells), joint.dtype)
    for place in range(size - 1):  # take off one digit at a time
        joint = joint.reshape(bundles, width, -1, cells)
        joint.sum(axis=2, out=tables[:, place])
        joint = joint.sum(axis=1)
    tables[:, -1] = joint
    return tables.reshape(-1, width, cells)


def blocks(table: Table) -> list[Block]:
    """Every categorical column that could divide the rows."""
    columns = [(at, each) for at, each in enumerate(table.attributes) if isinstance(each, Category)]
    alike: list[dict[int, Category]] = []
    lines = 0  # those of the last block that are no padding
    for position, column in sorted(columns, key=lambda pair: len(pair[1].values)):
        if (width := len(column.values)) > 1:
            if not alike or width * len(alike[-1]) > 1.5 * lines + 16:
                alike.append({})
                lines = 0
            alike[-1][position] = column
            lines += width
    return [Block(table, columns) for columns in alike]


def _classes_present(batch: Batch, node: Ints, width: int) -> tuple[Ints, int]:
    """Each row's class, and how many there are.

    No score depends on which class is which. So where there are many, each node numbers only
    those that it has, and the tables of small nodes stay small.
    """
    classes = int(batch.labels.max()) + 1
    if classes <= 2 or 4 * width * classes * len(batch) < len(node):  # small enough as they are
        return batch.labels, classes
    cells = node * classes + batch.labels
    present = np.zeros((len(batch), classes), bool)
    present.ravel()[cells] = True
    numbers = present.cumsum(axis=1)
    return numbers.take(cells) - 1, int(numbers[:, -1].max())
