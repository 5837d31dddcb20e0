"""New rows go down a finished tree, a level at a time.

A row whose value is missing takes every branch, weighted by the training rows that went there.
A row whose value was never seen stops, and that node answers for it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from id3.data.table import MISSING, Column
from id3.engine.arrays import Floats, Ints, ranges, run_numbers, slices
from id3.engine.lookup import Layout, Lookup
from id3.engine.partition import LEAF, branch_counts, has_missing, last_left
from id3.engine.tree import Tree

ROWS = 1 << 15  # this many go down together


class Halt(NamedTuple):
    """Rows at nodes where they cannot take a single branch."""

    rows: Ints
    nodes: Ints
    weights: Floats | None  # None while every row is whole
    spreads: bool  # they lack the value and take every branch; otherwise they go no further


def descend(tree: Tree, columns: Sequence[Column], rows: range) -> Iterator[Halt]:
    """Every halt of these rows, in pieces of bounded size. A row's higher halts come first."""
    descent = Descent(tree, columns, rows)
    for block in descent.blocks:
        for halt in descent.halts(block):
            yield halt._replace(rows=halt.rows + block.start)


class Descent:
    """The rows in blocks, which go down one after another.

    Nodes are listed by *place*: siblings side by side, so that branch b leads to `first + b`. A
    leaf leads to itself, so its rows can wait there until there are enough to be worth removing.
    """

    def __init__(self, tree: Tree, columns: Sequence[Column], rows: range) -> None:
        self._tree, self._layout = tree, Layout(tree, columns)
        # Fewer rows at once if there are many columns, or many branches for a row to spread over.
        tested, widths = self._layout.tested, branch_counts(tree.table).tolist()
        wide = (widths[at] for at in tested if widths[at] > 32 and has_missing(columns[at]))
        self._piece = 64 * ROWS // max(wide, default=32)
        self._length = max(min(len(rows), ROWS, self._piece, 64 * ROWS // (len(tested) + 1)), 1)
        self.blocks = [rows[part] for part in slices(len(rows), self._length)]

        self._node = node = np.append(0, tree.links.child)
        column = tree.column[node]
        self._first = np.where(column == LEAF, np.arange(len(node)), tree.links.first[node] + 1)
        self._line_start = self._layout.of_column[column] * self._length
        self._threshold = last_left(tree.threshold[node], tree.slack)

    def ends(self, block: range) -> Iterator[Halt]:
        return (halt for halt in self.halts(block) if not halt.spreads)

    def halts(self, block: range) -> Iterator[Halt]:
        """Their rows count from the start of the block."""
        lookup = Lookup(self._layout, block, self._length)
        to_do: list[tuple[Ints, Ints, Floats | None]]
        to_do = [(np.arange(len(block)), np.zeros(len(block), np.intp), None)]
        while to_do:
            rows, places, weights = to_do.pop()
            cells = self._line_start.take(places, mode="clip")  # spares the check of bounds
            cells += rows
            branch = lookup.branch(cells, self._threshold, places)
            onward = self._first.take(places, mode="clip")
            onward += branch
            moves = onward != places
            if stuck := branch.min() < 0:
                moves &= branch >= 0
            elif np.count_nonzero(moves) > 0.6 * len(rows):
                to_do.append((rows, onward, weights))
                continue

            at = (~moves & (branch != MISSING)).nonzero()[0]
            yield Halt(rows.take(at), self._node.take(places.take(at)), _take(weights, at), False)
            at = moves.nonzero()[0]
            onward = onward.take(at)
            if stuck and len(unknown := (branch == MISSING).nonzero()[0]):
                nodes = self._node.take(places.take(unknown))
                yield Halt(rows.take(unknown), nodes, _take(weights, unknown), True)
                which, children, share = self._spread(nodes)
                share = np.append(np.ones(len(at)), share)
                at, onward = np.append(at, unknown[which]), np.append(onward, children)
                weights = share if weights is None else share * weights.take(at)
            else:
                weights = _take(weights, at)
            rows = rows.take(at)
            for part in slices(len(rows), self._piece):
                to_do.append((rows[part], onward[part], None if weights is None else weights[part]))

    def _spread(self, nodes: Ints) -> tuple[Ints, Ints, Floats]:
        """Each child that has training rows: which of `nodes` it is under, its place and share."""
        tree, widths = self._tree, self._tree.widths[nodes]
        which, places = run_numbers(widths), ranges(tree.links.first[nodes] + 1, widths)
        share = tree.shares(self._node[places])
        some = share.nonzero()[0]
        return which[some], places[some], share[some]


def _take(weights: Floats | None, at: Ints) -> Floats | None:
    return None if weights is None else weights.take(at)
