"""Weka's default J48: grow, collapse the splits that mend no training error, and prune."""

from dataclasses import dataclass, replace

import numpy as np

from id3.engine.arrays import Flags
from id3.engine.batch import Batch
from id3.engine.candidates import NodeCandidates
from id3.engine.choices import chosen_test
from id3.engine.estimates import CONFIDENCE, best_subtrees
from id3.engine.grow import grow
from id3.engine.links import Links
from id3.engine.measures import training_errors
from id3.engine.partition import LEAF
from id3.engine.raising import Raising
from id3.engine.reach import Reach
from id3.engine.scoring import Scorer
from id3.engine.tree import Tree
from id3.settings import Choice


@dataclass(frozen=True, eq=False)
class Finished:
    """A tree, and what befell each of its nodes."""

    tree: Tree
    collapsed: Flags
    pruned: Flags
    raised: Flags


def j48(scorer: Scorer) -> Finished:
    """Raising moves nodes, so the user's choices apply to the finished tree, one by one."""
    done = _finish(scorer, Batch.whole(scorer.table), 0, None)
    for choice in sorted(scorer.rule.settings.choices, key=lambda choice: len(choice.route)):
        node = done.tree.find(choice.route)
        if node is not None and done.tree.weight[node] > 0:
            rows = Reach(done.tree).rows(node)
            if chosen_test(NodeCandidates(scorer, rows), choice) is not None:
                below = _finish(scorer, rows, len(choice.route), replace(choice, route=()))
                done = _graft(done, node, below)
    return done


def _finish(scorer: Scorer, root: Batch, depth: int, choice: Choice | None) -> Finished:
    settings = scorer.rule.settings
    grown = grow(scorer, root, [choice] if choice else [], depth)

    errors = training_errors(grown.counts)
    useless = best_subtrees(grown, errors, may_prune=False) >= errors - 0.001
    useless &= grown.column != LEAF
    useless[0] &= choice is None
    column, threshold = np.where(useless, LEAF, grown.column), grown.threshold.copy()
    for tested in np.unique(column[scorer.numeric[column]]).tolist():
        threshold[column == tested] = scorer.settle(tested, threshold[column == tested])
    if choice and choice.threshold is not None:  # the user's own is not lowered
        threshold[0] = grown.threshold[0]
    links = grown.links._replace(column=column, threshold=threshold)
    tree, old = grown.relinked(links, grown.counts)
    collapsed = useless[old]
    if settings.prune == "none":
        return Finished(tree, collapsed, *np.zeros((2, len(tree)), bool))

    after = Raising(tree, root, settings.confidence or CONFIDENCE, keep_root=choice is not None)
    final, old = tree.relinked(after.links, after.counts)
    pruned = (tree.column[old] != LEAF) & (final.column == LEAF)
    return Finished(final, collapsed[old], pruned, after.raised[old] & (final.column != LEAF))


def _graft(done: Finished, node: int, below: Finished) -> Finished:
    """`done`, with `below` in place of the subtree at `node`."""
    stock, scion = done.tree, below.tree
    links = Links(
        np.append(stock.column, scion.column),
        np.append(stock.threshold, scion.threshold),
        np.append(stock.links.first, scion.links.first + len(stock.links.child)),
        np.append(stock.links.child, scion.links.child + len(stock)),
    )
    for array in (links.column, links.threshold, links.first):
        array[node] = array[len(stock)]
    counts = np.concatenate([stock.counts, scion.counts])
    tree, old = Tree.assemble(stock.table, links, counts, stock.slack)
    old[old == node] = len(stock)
    return Finished(
        tree,
        np.append(done.collapsed, below.collapsed)[old],
        np.append(done.pruned, below.pruned)[old],
        np.append(done.raised, below.raised)[old],
    )
