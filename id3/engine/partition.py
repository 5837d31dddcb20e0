"""How the rows at some nodes go down the branches of their tests."""

import numpy as np

from id3.data.table import MISSING, Column, Number, Table
from id3.engine.arrays import Floats, Ints, order_by, ranges, run_numbers, starts_of, tally
from id3.engine.batch import Batch
from id3.engine.measures import ratio, weights

LEAF = -1  # in place of the column that a node tests


def branch_counts(table: Table) -> Ints:
    """How many branches a test on each column has. Position LEAF, the last, holds 0."""
    widths = (2 if isinstance(each, Number) else len(each.values) for each in table.attributes)
    return np.array([*widths, 0])


def has_missing(column: Column) -> bool:
    gaps = np.isnan(column.numbers) if isinstance(column, Number) else column.codes == MISSING
    return bool(gaps.any())


def last_left(threshold: Floats, slack: float) -> Floats:
    """The largest number that goes left, being no more than `slack` above the threshold."""
    if not slack:
        return threshold
    edge = threshold + slack
    return np.where(edge - threshold > slack, np.nextafter(edge, -np.inf), edge)


def branch_of(column: Column, rows: Ints, threshold: Floats | float) -> Ints:
    """The branch that each row takes at a test on this column, or MISSING."""
    if not isinstance(column, Number):
        return column.codes.take(rows)
    return side_of(column.numbers.take(rows), threshold)


def side_of(numbers: Floats, threshold: Floats | float) -> Ints:
    """0 for a number up to the threshold, 1 for one above it, or MISSING."""
    branch = (numbers > threshold).view(np.int8)
    branch[np.isnan(numbers)] = MISSING
    return branch


def branches(table: Table, batch: Batch, column: Ints, threshold: Floats) -> Ints:
    """As `branch_of`, where each node of a batch has a test of its own. A LEAF gives MISSING."""
    if len(batch) == 1 and column[0] != LEAF:
        return branch_of(table.attributes[column[0]], batch.rows, threshold[0])
    numeric = (~np.isnan(threshold)).nonzero()[0]
    if len(numeric) == len(batch):
        found = np.empty(len(batch.rows), np.int8)
    else:
        cells = np.multiply(column, len(table), dtype=np.intp).repeat(batch.sizes)
        cells += batch.rows
        found = table.codes.take(cells)
    if len(numeric):  # one look-up for all the nodes that test the same number
        nodes = numeric[column[numeric].argsort()]
        sizes = batch.sizes[nodes]
        at = ranges(batch.starts[nodes], sizes)
        rows, thresholds, start = batch.rows.take(at), threshold[nodes].repeat(sizes), 0
        for tested, end in zip(*_last_of_runs(column[nodes], sizes), strict=True):
            part, start = slice(start, end), end
            found[at[part]] = branch_of(table.attributes[tested], rows[part], thresholds[part])
    return found


def _last_of_runs(keys: Ints, sizes: Ints) -> tuple[list[int], list[int]]:
    """Each distinct key of a sorted array, and the total size up to its last item."""
    last = np.append(keys[1:] != keys[:-1], True)
    return keys[last].tolist(), sizes.cumsum()[last].tolist()


class Partition:
    """The children of a batch of nodes, each node split by its own test.

    A row whose value is missing goes down every branch, weighted by that branch's share of the
    known rows. That can multiply the rows, so a child's are listed only when they are asked for.
    A finished tree has those `shares` already.
    """

    def __init__(
        self,
        table: Table,
        batch: Batch,
        column: Ints,
        threshold: Floats,
        widths: Ints,
        slack: float,
        shares: Floats | None = None,
    ) -> None:
        self.parent = run_numbers(widths)  # of each child
        self.first = starts_of(widths)  # of each node's children
        self._batch, self._widths = batch, widths
        children = len(self.parent)

        # A pile of rows for each child, and then one for each node's rows with a missing value.
        branch = branches(table, batch, column, last_left(threshold, slack))
        pile = self.first.repeat(batch.sizes)
        pile += branch
        unknown = (branch == MISSING).nonzero()[0]
        if len(unknown):
            pile[unknown] = children + batch.node[unknown]
        piles = children + len(batch)
        counts = batch.count(pile, piles, len(table.target.values))
        if batch.weights is None:
            self._sizes = weights(counts).astype(np.intp)
        else:
            self._sizes = np.bincount(pile, minlength=piles)
        self._starts = starts_of(self._sizes)
        self._order = order_by(pile, piles)

        self.counts = counts[:children]
        self.sizes = self._sizes[:children]
        self._share: Floats | None = None
        if len(unknown) and (shared := self._sizes[children:][self.parent]).any():
            if shares is None:
                known = weights(self.counts)
                shares = ratio(known, tally(self.parent, known)[self.parent])
            self._share = share = np.where(shares > slack, shares, 0.0)
            self.counts = self.counts + share[:, None] * counts[children:][self.parent]
            self.sizes = self.sizes + shared * (share > 0)

    def rows_of(self, children: Ints) -> Batch:
        sizes = self.sizes[children]
        if self._share is None:
            return self._batch.regroup(self._positions(children, sizes), sizes)
        piles = np.column_stack([children, len(self.parent) + self.parent[children]]).ravel()
        shares = np.column_stack([np.ones(len(children)), self._share[children]]).ravel()
        taken = self._sizes[piles] * (shares > 0)
        return self._batch.regroup(self._positions(piles, taken), sizes, shares.repeat(taken))

    def rows_of_parents(self, nodes: Ints, without: Ints | None = None) -> Batch:
        """The rows of some nodes of the batch, or those that are not in the children `without`."""
        widths = self._widths[nodes] + 1
        piles, starts = ranges(self.first[nodes], widths), starts_of(widths)
        piles[starts + widths - 1] = len(self.parent) + nodes
        sizes = self._sizes[piles]
        if without is not None:
            sizes[starts + without - self.first[nodes]] = 0
        return self._batch.regroup(self._positions(piles, sizes), np.add.reduceat(sizes, starts))

    def _positions(self, piles: Ints, sizes: Ints) -> Ints:
        return self._order.take(ranges(self._starts[piles], sizes))
