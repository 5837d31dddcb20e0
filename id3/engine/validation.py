"""Pre-pruning and reduced-error pruning: make a change only if more validation rows come right."""

import numpy as np

from id3.data.table import Table
from id3.engine.arrays import Ints
from id3.engine.descent import descend
from id3.engine.lookup import recode
from id3.engine.partition import LEAF
from id3.engine.predict import answers
from id3.engine.step import NodeStep, ValidationStep
from id3.engine.tree import Tree


class _Marking:
    """The validation rows, the node that answers for each at present, and how many are right.

    A row with a missing value ends at several nodes, so the unit here is a piece of a row.
    """

    def __init__(self, tree: Tree, validation: Table, from_root: bool) -> None:
        self.tree = tree
        halts = descend(tree, validation.attributes, range(len(validation)))
        pieces = [
            (rows, nodes, np.ones(len(rows)) if weights is None else weights)
            for rows, nodes, weights, spreads in halts
            if not spreads
        ]
        rows, ends, weights = (np.concatenate(part) for part in zip(*pieces, strict=True))
        order = ends.argsort(kind="stable")  # so the pieces below any node are a slice
        self.rows, self.ends, self._weights = rows[order], ends[order], weights[order, None]
        self._answering = np.zeros_like(self.ends) if from_root else self.ends.copy()
        self._truth = recode(validation.target, tree.table.target, unseen=-1)
        self._shares = np.zeros((len(validation), len(tree.classes)))
        np.add.at(self._shares, self.rows, self._weights * answers(tree, self._answering))
        self._is_right = tree.majority(self._shares) == self._truth
        self.right = int(self._is_right.sum())
        self._before = self.ends.searchsorted(np.arange(len(tree) + 1))

    def below(self, node: int) -> slice:
        return slice(self._before[node], self._before[node + self.tree.size[node]])

    def attempt(self, node: int, answering: Ints) -> tuple[int, int]:
        """Let other nodes answer for the pieces below `node`, and keep to that if it is better.

        Returns the rows that were right before, and those right with the change.
        """
        part, before = self.below(node), self.right
        if part.start == part.stop:
            return before, before
        rows, row_of_piece = np.unique(self.rows[part], return_inverse=True)
        change = answers(self.tree, answering) - answers(self.tree, self._answering[part])
        shares = self._shares[rows]
        np.add.at(shares, row_of_piece, self._weights[part] * change)
        is_right = self.tree.majority(shares) == self._truth[rows]
        after = before + int(is_right.sum() - self._is_right[rows].sum())
        if after > before:
            self._shares[rows], self._is_right[rows] = shares, is_right
            self._answering[part], self.right = answering, after
        return before, after


class ValidationPruning:
    """One decision for each of `nodes`, in order; `pruned` says which of them became leaves."""

    def __init__(self, tree: Tree, validation: Table, top_down: bool) -> None:
        self._tree, self._top_down, self._total = tree, top_down, len(validation)
        self._marking = _Marking(tree, validation, from_root=top_down)
        decisions = self._from_the_top() if top_down else self._from_the_bottom()
        self.nodes, self._as_leaf, self._as_split = np.array(decisions, int).reshape(-1, 3).T
        if top_down:
            self.pruned = self._as_split <= self._as_leaf
        else:
            self.pruned = self._as_leaf > self._as_split

    def _from_the_top(self) -> list[tuple[int, int, int]]:
        """Start from a single leaf, and make a split only if it helps."""
        tree, marking = self._tree, self._marking
        decisions, node = [], 0
        while node < len(tree):
            if tree.column[node] != LEAF:
                family = np.array([node, *tree.children(node)])
                ends = marking.ends[marking.below(node)]
                as_leaf, as_split = marking.attempt(
                    node, family[family.searchsorted(ends, "right") - 1]
                )
                decisions.append((node, as_leaf, as_split))
                if as_split <= as_leaf:
                    node += int(tree.size[node]) - 1
            node += 1
        return decisions

    def _from_the_bottom(self) -> list[tuple[int, int, int]]:
        """Start from the whole tree, and remove a split only if that helps."""
        decisions = []
        for node in self._tree.deepest_first().tolist():
            as_split, as_leaf = self._marking.attempt(node, np.array([node]))
            decisions.append((node, as_leaf, as_split))
        return decisions

    def step(self, index: int, about: NodeStep) -> ValidationStep:
        return ValidationStep(
            **vars(about),
            kind="pre" if self._top_down else "reduced-error",
            rows=np.unique(self._marking.rows[self._marking.below(about.node)]),
            total=self._total,
            right_as_leaf=int(self._as_leaf[index]),
            right_as_split=int(self._as_split[index]),
            pruned=bool(self.pruned[index]),
        )
