"""The gain of every threshold of a numeric attribute: sort the rows, and sweep from left to right.

Gain is symmetric: what the side of a threshold says about the class, the class says about the
side. With I(S) = |S| · entropy(rows of S on the left, rows of S on the right),

    |S| · gain = I(S) − Σ I(the rows of one class).

A row that crosses the threshold changes only its own class's term. So a sweep takes the same time
for a hundred classes as for two.
"""

from typing import NamedTuple

import numpy as np

from id3.data.once import once
from id3.engine.algorithms import Rule
from id3.engine.arrays import Flags, Floats, Ints, order_by, starts_of, tally
from id3.engine.batch import Batch
from id3.engine.measures import x_log_x


class Sweep(NamedTuple):
    """[column, position]: each node's rows in ascending order, with a threshold after each row."""

    numbers: Floats  # missing values last
    gains: Floats
    allowed: Flags  # whether the rule lets a threshold stand here
    left: Floats  # the known weight up to and with this row; one line may serve all the columns
    right: Floats


class _Terms(NamedTuple):
    """What depends only on the rows' weights, and not on their numbers."""

    left: Floats
    right: Floats
    room: Flags  # both sides have rows enough
    whole: Floats  # I(S)
    changes: Floats  # what each row adds to its class's I, listed class by class


def ranks_of(numbers: Floats) -> Ints:
    """Each row's place in ascending order, which is cheaper to sort by than the number itself."""
    ranks = np.empty(len(numbers), np.int32)
    ranks[numbers.argsort()] = np.arange(len(numbers), dtype=np.int32)
    return ranks


class Sweeper:
    """Sweeps columns over one batch. Every rank is below `rank_limit`."""

    def __init__(self, batch: Batch, rule: Rule, rank_limit: int) -> None:
        self._batch, self._rule, node = batch, rule, batch.node
        self._node_first, self._key_limit = node * rank_limit, len(batch) * rank_limit
        self.weight = tally(node, batch.weights)  # of each node
        self._node_weight = self.weight.take(node)
        self._classes = int(batch.labels.max()) + 1
        sizes = np.bincount(np.multiply(batch.labels, len(batch), dtype=np.intp) + node)
        self._class_sizes = sizes[sizes > 0]  # class by class, and node by node within a class

    def sweep(self, numbers: Floats, ranks: Ints) -> Sweep:
        """`numbers` and `ranks` are [column, row of the batch]."""
        batch = self._batch
        order = order_by(self._node_first + ranks, self._key_limit)
        offsets = np.arange(len(order))[:, None] * order.shape[1]  # turn positions into flat ones
        numbers = numbers.take(order + offsets)
        by_class = order_by(batch.labels.take(order), self._classes)
        by_class += offsets

        known = ~np.isnan(numbers)
        if batch.weights is None and known.all():
            terms = self._terms_of_whole_rows
        else:
            weights = known * (1.0 if batch.weights is None else batch.weights.take(order))
            terms = self._terms(weights, weights.take(by_class))

        changes = np.empty(order.shape)
        changes.ravel()[by_class] = terms.changes
        gains = _running(changes, batch.sizes)
        np.subtract(terms.whole, gains, out=gains)
        gains /= self._node_weight

        apart = np.zeros(numbers.shape, bool)
        np.less(numbers[:, :-1] + self._rule.gap, numbers[:, 1:], out=apart[:, :-1])
        return Sweep(numbers, gains, apart & terms.room, terms.left, terms.right)

    def _terms(self, weights: Floats, by_class: Floats) -> _Terms:
        left, right, whole = _information(weights, self._batch.sizes)
        changes = _information(by_class, self._class_sizes)[2]
        changes[:, 1:] -= changes[:, :-1].copy()  # a class's term starts and ends at 0
        return _Terms(left, right, self._rule.may_cut(left, right), whole, changes)

    @once
    def _terms_of_whole_rows(self) -> _Terms:
        """While every row weighs 1, the terms are the same for all columns."""
        ones = np.ones((1, len(self._batch.rows)))
        return self._terms(ones, ones)


def _running(values: Floats, sizes: Ints) -> Floats:
    """Running totals that start afresh in each run."""
    totals = values.cumsum(axis=1)
    if len(sizes) > 1:
        totals[:, sizes[0] :] -= totals[:, starts_of(sizes)[1:] - 1].repeat(sizes[1:], axis=1)
    return totals


def _information(weights: Floats, sizes: Ints) -> tuple[Floats, Floats, Floats]:
    """After each row of each run: the weight left, the weight right, and I of those two."""
    left = _running(weights, sizes)
    total = left[:, sizes.cumsum() - 1]
    right = total.repeat(sizes, axis=1) - left
    return left, right, x_log_x(total).repeat(sizes, axis=1) - x_log_x(left) - x_log_x(right)
