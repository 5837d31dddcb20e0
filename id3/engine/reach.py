"""The training rows that reach one node, worked out from the root when they are asked for."""

import numpy as np

from id3.engine.batch import Batch
from id3.engine.partition import Partition
from id3.engine.tree import Tree

REMEMBERED = 16


class Reach:
    """Remembers the splits just above the last node, since the next one is usually near it."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._splits: dict[int, Partition] = {}  # replaced, never changed, so threads can share it

    def rows(self, node: int) -> Batch:
        tree, remembered = self._tree, self._splits
        if node == 0:
            return Batch.whole(tree.table)
        ancestors = [0, *tree.lineage(node)][:-1]
        splits = {each: remembered[each] for each in ancestors if each in remembered}
        for each in ancestors[tree.depth[max(splits)] + 1 if splits else 0 :]:
            batch = self._below(splits, each) if each else Batch.whole(tree.table)
            one = slice(each, each + 1)
            test = tree.column[one], tree.threshold[one], tree.widths[one]
            splits[each] = Partition(tree.table, batch, *test, tree.slack)
            if len(splits) > REMEMBERED:
                del splits[min(splits)]
        self._splits = splits

        batch = self._below(splits, node)
        return batch if batch.weights is None else batch.regroup(batch.rows.argsort(), batch.sizes)

    def _below(self, splits: dict[int, Partition], node: int) -> Batch:
        return splits[self._tree.parent[node]].rows_of(np.array([self._tree.branch[node]]))
