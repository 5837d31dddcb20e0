"""A decision tree, as arrays over its nodes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from id3.data.once import once
from id3.data.table import Number, Table
from id3.engine.algorithms import TIE
from id3.engine.arrays import Floats, Ints, order_by, starts_of
from id3.engine.links import Links
from id3.engine.measures import ratio, weights
from id3.engine.partition import LEAF, branch_counts
from id3.engine.step import SIDES, Condition
from id3.settings import Route


@dataclass(frozen=True, eq=False, repr=False)
class Tree:
    """Nodes are numbered depth first, as a teacher visits them. The root is 0.

    So the subtree of a node is the range from `node` to `node + size[node]`.
    """

    table: Table  # the training rows
    parent: Ints  # −1 at the root
    depth: Ints
    branch: Ints  # the node's number among its parent's children
    size: Ints  # the nodes in its subtree, itself included
    column: Ints  # the attribute tested, or LEAF
    threshold: Floats  # NaN unless that attribute is numeric
    counts: Floats  # [node, class]
    slack: float = 0.0  # a number this little above a threshold still goes left

    @staticmethod
    def assemble(table: Table, links: Links, counts: Floats, slack: float) -> tuple["Tree", Ints]:
        """The tree that hangs from node 0 of `links`, and the old number of each of its nodes."""
        old, parent, depth, branch, size = links.depth_first(branch_counts(table))
        column, threshold = links.column[old], links.threshold[old]
        threshold[column == LEAF] = np.nan
        counts = counts.take(old, axis=0)
        return Tree(table, parent, depth, branch, size, column, threshold, counts, slack), old

    def relinked(self, links: Links, counts: Floats) -> tuple["Tree", Ints]:
        """As `assemble`, for this tree's own nodes after pruning."""
        if (links.column == self.column).all() and (links.first == self.links.first).all():
            return replace(self, threshold=links.threshold, counts=counts), np.arange(len(self))
        return Tree.assemble(self.table, links, counts, self.slack)

    def __len__(self) -> int:
        return len(self.parent)

    def __repr__(self) -> str:
        return f"<Tree: nodes={len(self)}, leaves={len(self.leaves)}, depth={self.height}>"

    @property
    def classes(self) -> tuple[Any, ...]:
        return self.table.target.values

    @property
    def leaves(self) -> Ints:
        """From left to right."""
        return np.flatnonzero(self.column == LEAF)

    @property
    def height(self) -> int:
        """The depth of the deepest leaf."""
        return int(self.depth.max())

    @once
    def weight(self) -> Floats:
        """The rows at each node."""
        return weights(self.counts)

    def shares(self, nodes: Ints) -> Floats:
        """The part of a row that each of these nodes gets, if it lacks the value tested above."""
        shares = ratio(self.weight[nodes], self.weight[self.parent[nodes]])
        return np.where(shares > self.slack, shares, 0.0)

    @once
    def spokesman(self) -> Ints:
        """The node whose rows answer for each node: itself or, if it has none, its parent."""
        return np.where(self.weight > self.slack, np.arange(len(self)), self.parent)

    @once
    def label(self) -> Ints:
        """The position of each node's majority class."""
        return self.majority(self.counts)[self.spokesman]

    def majority(self, counts: Floats) -> Ints:
        """The first of the largest classes, for each line of `counts`."""
        return (counts >= counts.max(axis=-1, keepdims=True) - max(self.slack, TIE)).argmax(axis=-1)

    @once
    def widths(self) -> Ints:
        """The number of children of each node."""
        return branch_counts(self.table)[self.column]

    @once
    def links(self) -> Links:
        first = starts_of(self.widths)
        child = np.empty(len(self) - 1, np.intp)
        child[first[self.parent[1:]] + self.branch[1:]] = np.arange(1, len(self))
        return Links(self.column, self.threshold, first, child)

    def levels(self) -> list[Ints]:
        """The nodes at each depth, from left to right."""
        order = order_by(self.depth, len(self))
        return np.split(order, np.bincount(self.depth).cumsum()[:-1])

    def deepest_first(self) -> Ints:
        """The splits in the order of pruning: the deepest level first, then left to right."""
        nodes = np.concatenate(self.levels()[::-1])
        return nodes[self.column[nodes] != LEAF]

    def children(self, node: int) -> list[int]:
        first = self.links.first[node]
        return self.links.child[first : first + self.widths[node]].tolist()

    def lineage(self, node: int) -> list[int]:
        """The nodes on the way from the root, without the root, down to this one."""
        nodes, node = [], int(node)
        while node > 0:
            nodes.append(node)
            node = self.parent.item(node)
        return nodes[::-1]

    def condition(self, node: int) -> Condition:
        """The branch that leads into this node."""
        parent, branch = self.parent.item(node), self.branch.item(node)
        attribute = self.table.attributes[self.column.item(parent)]
        if isinstance(attribute, Number):
            return Condition(attribute.name, SIDES[branch], self.threshold.item(parent))
        return Condition(attribute.name, attribute.values[branch])

    def path(self, node: int) -> tuple[Condition, ...]:
        return tuple(map(self.condition, self.lineage(node)))

    def route(self, node: int) -> Route:
        return tuple(self.branch[self.lineage(node)].tolist())

    def find(self, route: Route) -> int | None:
        node = 0
        for branch in route:
            if not 0 <= branch < self.widths[node]:
                return None
            node = int(self.links.child[self.links.first[node] + branch])
        return node

    def cut(self, nodes: Iterable[int]) -> "Tree":
        """A new tree in which these nodes are leaves."""
        column = self.column.copy()
        column[np.fromiter(nodes, np.intp)] = LEAF
        links = self.links._replace(column=column)
        return Tree.assemble(self.table, links, self.counts, self.slack)[0]

    def predict(self, rows: Any) -> Any:
        """A class for each row of a DataFrame or list, or one class for one flat row or dict."""
        from id3.engine.predict import predict  # which itself needs Tree

        return predict(self, rows)

    def to_dict(self) -> Any:
        """`{attribute: {value: subtree}}`. A leaf is its class; a number has keys like `<= 7`."""
        column, label = self.column.tolist(), self.label.tolist()
        subtrees: dict[int, dict[Any, Any]] = {}
        root = None
        for node, parent in enumerate(self.parent.tolist()):
            if column[node] == LEAF:
                subtree = self.classes[label[node]]
            else:
                subtree = {self.table.attributes[column[node]].name: subtrees.setdefault(node, {})}
            if node == 0:
                root = subtree
            elif (into := self.condition(node)).threshold is None:
                subtrees[parent][into.value] = subtree
            else:
                subtrees[parent][f"{into.value} {into.threshold!r}".removesuffix(".0")] = subtree
        return root
