"""J48's pruning. From the bottom up, a subtree stays, becomes a leaf, or gives way to its
heaviest branch, which is then *raised* to take all its rows and is pruned anew.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from id3.engine.algorithms import WEKA_TIE
from id3.engine.arrays import Floats, Ints, chunks, ranges
from id3.engine.batch import Batch
from id3.engine.estimates import estimated_errors
from id3.engine.limits import Visits
from id3.engine.links import Links
from id3.engine.measures import weights
from id3.engine.partition import LEAF, Partition, branch_counts, has_missing
from id3.engine.tree import Tree

BATCH = 1 << 18
LEEWAY = 0.1 + WEKA_TIE  # the smaller tree wins unless it has this many more estimated errors


class Raising:
    """Prunes a copy of the tree's links. `keep_root` spares a test that the user has chosen."""

    def __init__(self, tree: Tree, root: Batch, confidence: float, keep_root: bool) -> None:
        self.table, self.confidence, self.keep_root = tree.table, confidence, keep_root
        self.widths = branch_counts(tree.table)
        self.links = Links._make(array.copy() for array in tree.links)
        self.counts = tree.counts.copy()
        self.as_leaf = estimated_errors(self.counts, confidence)
        self.errors = self.as_leaf.copy()  # of each subtree as it stands
        self.raised = np.zeros(len(tree), bool)
        # Without missing values, more rows in a subtree do not change where its own rows go.
        self.additive = not any(map(has_missing, tree.table.attributes))

        self._visits = Visits(len(tree.table), attributes=1)  # a visit reads one value
        self._to_do: list[Callable[[], None]] = []  # in place of recursion
        if len(tree) > 1:
            self._descend(np.array([0]), lambda: root, raised=False)
        while self._to_do:
            self._to_do.pop()()

    def _split(self, nodes: Ints, batch: Batch) -> tuple[Ints, Partition]:
        """The children of these nodes, and the batch's rows among them."""
        self._visits.add(len(batch.rows))
        column, threshold = self.links.column[nodes], self.links.threshold[nodes]
        widths = self.widths[column]
        children = self.links.child[ranges(self.links.first[nodes], widths)]
        return children, Partition(self.table, batch, column, threshold, widths, WEKA_TIE)

    def _descend(self, nodes: Ints, rows_of_nodes: Callable[[], Batch], raised: bool) -> None:
        """Count the rows in the children, and plan to prune those and then the nodes."""
        children, parts = self._split(nodes, rows_of_nodes())
        self.counts[children] = parts.counts
        self.errors[children] = self.as_leaf[children] = estimated_errors(
            parts.counts, self.confidence
        )
        self.raised[nodes] |= raised
        self._to_do.append(partial(self._decide, nodes, children, parts))

        inner = self.links.column[children] != LEAF
        self.links.column[children[inner & (parts.sizes == 0)]] = LEAF
        inner = (inner & (parts.sizes > 0)).nonzero()[0]
        for some in chunks(inner, parts.sizes[inner], BATCH):
            rows = partial(parts.rows_of, some)
            self._to_do.append(partial(self._descend, children[some], rows, raised))

    def _decide(self, nodes: Ints, children: Ints, parts: Partition) -> None:
        as_leaf = self.as_leaf[nodes]
        as_tree = np.bincount(parts.parent, self.errors[children])
        heaviest = _heaviest(parts)
        as_raised = as_leaf.copy()  # a leaf that is raised is just this node as a leaf
        if len(deep := (self.links.column[children[heaviest]] != LEAF).nonzero()[0]):
            as_raised[deep] = self._if_raised(children[heaviest[deep]], parts, deep, heaviest[deep])

        free = (nodes != 0) | (not self.keep_root)
        prune = free & (as_leaf - np.minimum(as_tree, as_raised) < LEEWAY)
        lift = (free & ~prune & (as_raised - as_tree < LEEWAY)).nonzero()[0]
        self.errors[nodes] = np.where(prune, as_leaf, as_tree)
        self.links.column[nodes[prune]] = LEAF
        if len(lift):
            for array in (self.links.column, self.links.threshold, self.links.first):
                array[nodes[lift]] = array[children[heaviest[lift]]]
            rows = partial(parts.rows_of_parents, lift)
            self._to_do.append(partial(self._descend, nodes[lift], rows, True))

    def _if_raised(self, tops: Ints, parts: Partition, parents: Ints, heaviest: Ints) -> Floats:
        """The estimated errors of the subtrees at `tops`, if each had all its parent's rows."""
        if self.additive:  # only the rows of the other branches need to go down
            errors, batch = self.errors[tops], parts.rows_of_parents(parents, without=heaviest)
        else:
            errors, batch = np.zeros(len(tops)), parts.rows_of_parents(parents)
        to_do = [(tops, np.arange(len(tops)), lambda: batch)]
        while to_do:
            nodes, owner, rows_of_nodes = to_do.pop()
            children, below = self._split(nodes, rows_of_nodes())
            owner, reached = owner[below.parent], below.sizes > 0
            is_leaf = self.links.column[children] == LEAF
            if len(at := (reached & is_leaf).nonzero()[0]):
                counts, before = below.counts[at], 0.0
                if self.additive:
                    counts, before = counts + self.counts[children[at]], self.errors[children[at]]
                change = estimated_errors(counts, self.confidence) - before
                errors += np.bincount(owner[at], change, len(errors))
            inner = (reached & ~is_leaf).nonzero()[0]
            for some in chunks(inner, below.sizes[inner], BATCH):
                to_do.append((children[some], owner[some], partial(below.rows_of, some)))
        return errors


def _heaviest(parts: Partition) -> Ints:
    """Each node's heaviest child, and the last of them in a tie."""
    weight = weights(parts.counts)
    heavy = weight > np.maximum.reduceat(weight, parts.first)[parts.parent] - WEKA_TIE
    return np.maximum.reduceat(np.arange(len(weight)) * heavy, parts.first)
