"""The training rows at some nodes, which is what the grower works on."""

import numpy as np

from id3.data.once import once
from id3.data.table import Table
from id3.engine.arrays import Floats, Ints, ranges, run_numbers, starts_of, tally


class Batch:
    """The rows of several nodes, one node after another.

    A row with a missing value can be at many nodes, with a fraction of its weight at each.
    """

    def __init__(self, rows: Ints, labels: Ints, weights: Floats | None, sizes: Ints) -> None:
        self.rows = rows
        self.labels = labels  # the position of each row's class
        self.weights = weights  # None while every row weighs 1
        self.sizes = sizes  # of each node
        self.starts = starts_of(sizes)

    @classmethod
    def whole(cls, table: Table) -> "Batch":
        """The root: every row, whole."""
        return cls(np.arange(len(table)), table.target.codes, None, np.array([len(table)]))

    def __len__(self) -> int:
        return len(self.sizes)

    @once
    def node(self) -> Ints:
        """The node of each row, counted within this batch."""
        return run_numbers(self.sizes)

    def regroup(self, positions: Ints, sizes: Ints, shares: Floats | None = None) -> "Batch":
        """The rows at these positions as a batch of other nodes, with a share of their weight."""
        weights = shares
        if self.weights is not None:
            weights = self.weights.take(positions)
            if shares is not None:
                weights *= shares
        return Batch(self.rows.take(positions), self.labels.take(positions), weights, sizes)

    def take(self, nodes: Ints) -> "Batch":
        return self.regroup(ranges(self.starts[nodes], self.sizes[nodes]), self.sizes[nodes])

    def count(self, group: Ints, groups: int, classes: int) -> Floats:
        """[group, class]: the weight of each class, given the group of each row."""
        cells = np.multiply(group, classes, dtype=np.intp)
        cells += self.labels
        return tally(cells, self.weights, groups * classes).reshape(groups, classes)
