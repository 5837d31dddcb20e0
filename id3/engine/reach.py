"""The training rows that reach one node, worked out from its path when they are asked for."""

import numpy as np

from id3.data.table import MISSING
from id3.engine.arrays import Floats, Ints
from id3.engine.batch import Batch
from id3.engine.partition import branch_of, has_missing, last_left
from id3.engine.tree import Tree

REMEMBERED = 16


class Reach:
    """Remembers the rows just above the last node, since the next one is usually near it."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._above: dict[int, Ints] = {}  # replaced, never changed, so threads can share it
        self._gaps: dict[int, bool] = {}  # whether a column has missing values, once asked

    def rows(self, node: int) -> Batch:
        """In the order of the table."""
        if node == 0:
            return Batch.whole(self._tree.table)
        lineage = self._tree.lineage(node)
        rows = self._rows(lineage)
        weights = self._weights(rows, np.array(lineage))
        if weights is not None:  # no fraction of a row goes down an empty branch
            rows, weights = rows[weights > 0], weights[weights > 0]
        return Batch(rows, self._tree.table.target.codes.take(rows), weights, np.array([len(rows)]))

    def _rows(self, lineage: list[int]) -> Ints:
        """The rows that fail no test on the way, starting from the nearest remembered node."""
        tree, node = self._tree, lineage[-1]
        above = {at: rows for at, rows in self._above.items() if at <= node < at + tree.size[at]}
        nearest = max(above, default=0)
        rows = above[nearest] if above else np.arange(len(tree.table))

        # After x <= 7, a test x <= 3 says it all. So a long path comes down to a few tests.
        way = np.array(lineage[tree.depth[nearest] :], np.intp)
        sides = zip(tree.column[tree.parent[way]].tolist(), tree.branch[way].tolist(), strict=True)
        tightest = dict(zip(sides, way[:-1].tolist(), strict=False))
        for each in sorted(tightest.values()):
            rows = self._passing(rows, each)
        if len(way) > 1:
            above[lineage[-2]] = rows
        if len(way):
            above[node] = rows = self._passing(rows, node)
        self._above = dict(sorted(above.items())[-REMEMBERED:])
        return rows

    def _passing(self, rows: Ints, node: int) -> Ints:
        """Those that take the branch into this node, or lack the value that is tested."""
        tree, parent = self._tree, self._tree.parent[node]
        edge = last_left(tree.threshold[parent], tree.slack)
        branch = branch_of(tree.table.attributes[tree.column[parent]], rows, edge)
        return rows.compress((branch == tree.branch.item(node)) | (branch == MISSING))

    def _weights(self, rows: Ints, lineage: Ints) -> Floats | None:
        """Each test of a value that a row lacks leaves it that branch's share of its weight."""
        tree = self._tree
        tested = tree.column[tree.parent[lineage]].tolist()
        lacking = {
            column: (branch_of(tree.table.attributes[column], rows, np.nan) == MISSING).nonzero()[0]
            for column in filter(self._has_gaps, set(tested))
        }
        if not lacking:
            return None
        weights = np.ones(len(rows))
        for column, share in zip(tested, tree.shares(lineage).tolist(), strict=True):
            if column in lacking:
                weights[lacking[column]] *= share
        return weights

    def _has_gaps(self, column: int) -> bool:
        if column not in self._gaps:
            self._gaps[column] = has_missing(self._tree.table.attributes[column])
        return self._gaps[column]
