"""Every attribute's test at some nodes, with all the terms that the grower does not keep."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import compress, product
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from id3.data.table import Number
from id3.engine import measures
from id3.engine.algorithms import C45, J48, OUT, TIE, Rule
from id3.engine.arrays import Floats
from id3.engine.batch import Batch
from id3.engine.partition import branch_of, last_left
from id3.engine.scoring import Scorer
from id3.engine.step import SIDES, Candidate, Cuts
from id3.engine.thresholds import Sweep


class Candidates:
    """`by_node` has a Candidate for each column at each node of a batch.

    A step's batch is one node. `all` is its tests, and `merits` is what the rule saw of them.
    """

    def __init__(self, scorer: Scorer, node: Batch) -> None:
        self.scorer, self.node = scorer, node
        self._sweeps: dict[int, Sweep] = {}
        self.scores = scorer.score(node, self._sweeps)
        merits, average = scorer.rule.merits(self.scores), scorer.rule.average_gain(self.scores)
        self._excluded = self._exclusions(merits, average).tolist()
        thresholds = self._thresholds()

        # Tables of about one size are measured together.
        alike: dict[int, list[int]] = {}
        for column, width in enumerate(scorer.widths[:-1].tolist()):
            alike.setdefault((width // 8).bit_length(), []).append(column)
        self.by_node: list[list[Candidate]] = [[] for _ in range(len(node))]
        for columns in alike.values():
            for at, test in self._measure(columns, thresholds[columns]):
                self.by_node[at].append(test)
        for tests in self.by_node:
            tests.sort(key=attrgetter("column"))

        self.all, self.merits = self.by_node[0], merits[0]
        self.average_gain = None if average is None or np.isnan(average[0]) else float(average[0])

    def at(self, column: int, threshold: float | None) -> Candidate:
        """The test on this column, at another threshold than its best if one is given."""
        best = self.all[column]
        if threshold is None or best.threshold in (None, threshold):
            return best
        ((_node, test),) = self._measure([column], np.array([[threshold]]))
        excluded = test.excluded if test.excluded == "one-group" else None
        return replace(test, moved=True, excluded=excluded)

    def averaged(self) -> tuple[Candidate, ...]:
        """The tests whose gains make up `average_gain`."""
        rule = self.scorer.rule
        counted = rule.averaged(self.scores)[0] if isinstance(rule, C45) else ()
        return tuple(compress(self.all, counted))

    def _thresholds(self) -> Floats:
        """[column, node]: the best threshold that the rule allows, or else of all, or else NaN."""
        rule, scores, batch = self.scorer.rule, self.scores, self.node
        found = np.full(scores.gain.T.shape, np.nan)
        if not self._sweeps:
            return found
        picked = (scores.admissible & (scores.gain + scores.penalty > 2 * rule.tie)).T
        found[picked] = rule.midpoints(scores.below.T[picked], scores.above.T[picked])
        for column, swept in self._sweeps.items():
            line = found[column]
            if not picked[column].all():
                varies = np.fmax.reduceat(swept.numbers, batch.starts) > swept.numbers[batch.starts]
                for node in (varies & ~picked[column]).nonzero()[0].tolist():
                    cuts = self._cuts(column, node)
                    best = rule.pick(cuts.gains, np.array([0]), np.array([len(cuts.gains)]))[0]
                    line[node] = cuts.thresholds[max(best, 0)]
            exists = ~np.isnan(line)
            line[exists] = self.scorer.settle(column, line[exists])
        found[~self.scorer.numeric[:-1]] = np.nan
        return found

    def _measure(self, columns: list[int], thresholds: Floats) -> Iterator[tuple[int, Candidate]]:
        """Each node's test on each of these columns. `thresholds` is [column, node]."""
        table, rule = self.scorer.table, self.scorer.rule
        counted = self._count(columns, thresholds, self.scorer.widths[columns].max() + 1)
        tables, unknown = counted[:, 1:], counted[:, 0].sum(axis=-1)

        sizes = tables.sum(axis=-1)
        known = sizes.sum(axis=-1)
        penalty = self.scores.penalty.T[columns].ravel()
        gain = measures.gain(tables, unknown) - penalty
        split_info = measures.split_info(tables, unknown)
        entropies = measures.entropy(tables)
        figures = {
            "unknown": unknown,
            "known_share": known / (known + unknown),
            "known_entropy": measures.entropy(tables.sum(axis=1)),
            "remainder": measures.remainder(tables),
            "gain": gain,
            "split_info": split_info,
            "gain_ratio": measures.ratio(gain, split_info),
            "penalty": penalty,
        }
        by_test = np.array(list(figures.values())).T.tolist()
        groups = (sizes > 0).sum(axis=-1).tolist()
        cut_at = [None if math.isnan(each) else each for each in thresholds.ravel().tolist()]

        for at, (column, node) in enumerate(product(columns, range(len(self.node)))):
            threshold = cut_at[at]
            values = self._values(column, node, threshold)
            test = Candidate(
                column,
                table.attributes[column].name,
                threshold,
                values,
                tables[at, : len(values)],
                entropies[at, : len(values)],
                **dict(zip(figures, by_test[at], strict=True)),
                excluded="one-group" if groups[at] < 2 else self._excluded[node][column],
                find_cuts=None if threshold is None else partial(self._cuts, column, node),
                many_valued=isinstance(rule, J48) and bool(rule.many_valued[column]),
            )
            yield node, test

    def _count(self, columns: list[int], thresholds: Floats, lines: int) -> Floats:
        """[test, branch, class], each below a line for the rows whose value is missing."""
        table, batch = self.scorer.table, self.node
        classes, node = len(table.target.values), batch.node
        edges = last_left(thresholds, self.scorer.rule.slack)  # nothing exceeds NaN
        first_branch = (node * classes + batch.labels) * lines + 1
        counted = np.empty((len(columns), len(batch) * classes * lines))
        for at, column in enumerate(columns):
            edge = edges[at].take(node) if self.scorer.numeric[column] else np.nan
            branch = branch_of(table.attributes[column], batch.rows, edge)
            counted[at] = np.bincount(first_branch + branch, batch.weights, counted.shape[1])
        return counted.reshape(-1, classes, lines).swapaxes(1, 2)

    def _values(self, column: int, node: int, threshold: float | None) -> tuple[Any, ...]:
        attribute = self.scorer.table.attributes[column]
        if not isinstance(attribute, Number):
            return attribute.values
        if threshold is not None:
            return SIDES
        only = float(self._sweeps[column].numbers[self.node.starts[node]])
        return () if math.isnan(only) else (only,)

    def _exclusions(self, merits: Floats, average: Floats | None) -> NDArray[np.object_]:
        """[node, column]: why each test cannot win. A later reason overrides an earlier one."""
        rule, scores, out = self.scorer.rule, self.scores, merits == OUT
        reasons = np.full(merits.shape, None)
        if average is not None:
            reasons[out & (scores.gain < average[:, None] - TIE)] = "below-average"
        if isinstance(rule, J48):
            reasons[out & ~rule.survives(scores)] = "penalty"
        reasons[out & ~scores.admissible] = "min-rows"
        return reasons

    def _cuts(self, column: int, node: int) -> Cuts:
        start = self.node.starts[node]
        rows = slice(start, start + self.node.sizes[node])
        return _cuts(self.scorer.rule, Sweep._make(each[rows] for each in self._sweeps[column]))


def _cuts(rule: Rule, swept: Sweep) -> Cuts:
    """The thresholds that the rule allows or, if it allows none, all of them."""
    numbers = swept.numbers
    distinct = numbers[:-1] < numbers[1:]
    tried = (swept.allowed if swept.allowed.any() else distinct).nonzero()[0]
    return Cuts(
        np.append(numbers[0], numbers[1:][distinct]),
        rule.midpoints(numbers[tried], numbers[tried + 1]),
        np.maximum(swept.gains[tried], 0.0),
    )
