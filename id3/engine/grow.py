"""The grower: count, score, choose, partition, and again for the children.

The lecture's ID3 does this for one node and calls itself. Here each round takes a batch of nodes
from one level, so that NumPy does the looping, and a to-do list takes the place of recursion.
"""

from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

from id3.engine.algorithms import TIE, Rule, Scores
from id3.engine.arrays import Flags, Floats, Ints, chunks, keep_freed_memory
from id3.engine.batch import Batch
from id3.engine.choices import Choices
from id3.engine.limits import Visits
from id3.engine.partition import LEAF, Partition
from id3.engine.sapling import Sapling
from id3.engine.scoring import Scorer
from id3.engine.tree import Tree
from id3.settings import Choice

BATCH = 1 << 17  # about this many rows are worked on at once, which bounds the memory
LARGE = 5_000  # rows


def grow(scorer: Scorer, root: Batch, choices: Sequence[Choice] = (), depth: int = 0) -> Tree:
    """Grow a tree on the rows of `root`, which stands at `depth`."""
    table, rule = scorer.table, scorer.rule
    if len(table) >= LARGE:
        keep_freed_memory()
    counts = root.count(root.node, 1, len(table.target.values))
    sapling = Sapling(table, counts, rule.slack)
    overruled = Choices(scorer, choices)
    visits = Visits(len(table), len(table.attributes))
    # A node's count tables take memory too, about as much as this many rows.
    node_cost = (scorer.widths.max() * counts.size + len(scorer.widths)) // 32

    nodes = _undecided(rule, counts, depth)
    to_do = [(nodes, depth, partial(root.take, nodes))] if len(nodes) and table.attributes else []
    while to_do:
        nodes, depth, rows_of_nodes = to_do.pop()
        batch = rows_of_nodes()
        visits.add(len(batch.rows))

        # Count the classes under every value of every attribute, and score the attributes.
        scores = scorer.score(batch)

        # Choose the best for each node, unless the user has chosen.
        column, threshold = _choose(scorer, batch, scores)
        overruled.apply(nodes, batch, column, threshold, first_child=len(sapling))

        # Partition each node's rows among its branches.
        widths = scorer.widths[column]
        children = sapling.split(nodes, column, threshold, widths)
        parts = Partition(table, batch, column, threshold, widths, rule.slack)
        sapling.count(parts.counts)

        # Do the same for each child, unless it is pure, empty or otherwise a leaf.
        growing = _undecided(rule, parts.counts, depth + 1)
        for some in chunks(growing, parts.sizes[growing] + node_cost, BATCH):
            to_do.append((children[some], depth + 1, partial(parts.rows_of, some)))
    return sapling.tree()


def _undecided(rule: Rule, counts: Floats, depth: int) -> Ints:
    """The nodes that have no reason to be a leaf yet."""
    return (~_any(rule.stops(counts, depth).values())).nonzero()[0]


def _choose(scorer: Scorer, batch: Batch, scores: Scores) -> tuple[Ints, Floats]:
    """The column and threshold that each node tests. The column is LEAF where no test will do."""
    column = best_columns(scorer.rule, scorer.rule.merits(scores))
    winner = np.arange(len(batch)), column
    refusals = scorer.rule.refusals(scores.gain[winner], holds_fraction(batch))
    column[_any(refusals.values())] = LEAF

    threshold = np.full(len(batch), np.nan)
    if (numeric := scorer.numeric[column]).any():
        below, above = scores.below[winner], scores.above[winner]
        threshold[numeric] = scorer.rule.midpoints(below[numeric], above[numeric])
    return column, threshold


def best_columns(rule: Rule, merits: Floats) -> Ints:
    """The winner in each line of [node, column], or LEAF."""
    nodes, columns = merits.shape
    starts = np.arange(nodes) * columns
    best = rule.pick(merits.ravel(), starts, np.full(nodes, columns))
    return np.where(best < 0, LEAF, best - starts)


def holds_fraction(batch: Batch) -> Flags:
    """Whether each node has a row that weighs less than 1."""
    if batch.weights is None:
        return np.zeros(len(batch), bool)
    return np.minimum.reduceat(batch.weights, batch.starts) < 1 - TIE


def _any(flags: Iterable[Flags]) -> Flags:
    return np.logical_or.reduce(list(flags))
