"""The candidates of every node of a tree. As in growing, many nodes are scored at once."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from id3.engine.arrays import chunks, ranges
from id3.engine.batch import Batch
from id3.engine.candidates import Candidates
from id3.engine.lesson import Lesson
from id3.engine.partition import LEAF, Partition
from id3.engine.step import Candidate

BATCH = 1 << 20  # about this many cells of rows and of count tables are worked on at once


def survey(lesson: Lesson) -> Iterator[tuple[int, Sequence[Candidate]]]:
    """Each node of `grown` that is neither empty nor pure, with the `candidates` of its step."""
    tree, scorer = lesson.grown, lesson.scorer
    stops = lesson.rule.stops(tree.counts, 0)
    mixed = ~(stops["empty"] | stops["pure"])
    node_cost = scorer.widths.max() * len(tree.classes)

    to_do = [(np.array([0]), partial(Batch.whole, tree.table))] if mixed[0] else []
    while to_do:
        nodes, rows_of_nodes = to_do.pop()
        batch = rows = rows_of_nodes()
        if batch.weights is not None:  # in a step's order, so that the sums agree to the last bit
            rows = batch.regroup(np.lexsort((batch.rows, batch.node)), batch.sizes)
        for node, tests in zip(nodes.tolist(), Candidates(scorer, rows).by_node, strict=True):
            yield node, _of_its_step(lesson, node, tests)

        widths = tree.widths[nodes]
        test = tree.column[nodes], tree.threshold[nodes], widths
        children = tree.links.child[ranges(tree.links.first[nodes], widths)]
        parts = Partition(tree.table, batch, *test, tree.slack, tree.shares(children))
        below = mixed[children].nonzero()[0]
        for some in chunks(below, parts.sizes[below] + node_cost, BATCH // len(scorer.widths)):
            to_do.append((children[some], partial(parts.rows_of, some)))


def _of_its_step(lesson: Lesson, node: int, tests: list[Candidate]) -> Sequence[Candidate]:
    if (column := lesson.grown.column[node]) != LEAF:
        own = tests[column]
        if own.excluded == "one-group" or own.threshold not in (None, lesson.grown.threshold[node]):
            return lesson.scores(node).candidates  # the test was overruled, or raised
    return [test for test in tests if test.excluded != "one-group"]
