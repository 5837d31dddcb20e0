"""Each attribute's test at a node, with all the working that a step shows.

The grower keeps only the winner, so the count tables and scores are worked out again here.
"""

import math
from dataclasses import replace
from functools import partial
from itertools import compress, product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from id3.data.table import Number
from id3.engine import measures
from id3.engine.algorithms import C45, J48, OUT, TIE
from id3.engine.arrays import Floats, slices, tally
from id3.engine.batch import Batch
from id3.engine.cuts import ShownCuts
from id3.engine.partition import branch_of, last_left, side_of
from id3.engine.scoring import CELLS, Scorer
from id3.engine.step import SIDES, Candidate
from id3.engine.thresholds import Sweep


class Candidates:
    """The tests at every node of a batch: `by_node[node][column]` is one Candidate.

    Nodes are counted within the batch, from 0.
    """

    def __init__(self, scorer: Scorer, batch: Batch) -> None:
        self.scorer, self.batch = scorer, batch
        sweeps: list[tuple[list[int], Sweep]] = []
        self._scores = scorer.score(batch, sweeps)
        self._cuts = ShownCuts(scorer, batch, sweeps)
        self._merits = scorer.rule.merits(self._scores)
        self._average_gains = scorer.rule.average_gain(self._scores)
        self._excluded = self._why_excluded()

        thresholds = self._cuts.best(self._scores)
        tests = np.empty(thresholds.shape, object)  # [column, node]
        for columns in _alike_columns(scorer):
            measured = self._measure(columns, thresholds[columns])
            tests[columns] = np.fromiter(measured, object).reshape(len(columns), len(batch))
        self.by_node: list[list[Candidate]] = tests.T.tolist()

    def _measure(self, columns: list[int], thresholds: Floats) -> list[Candidate]:
        """The tests on the first column at each node, then those on the second, and so on.

        `thresholds` is [column, node], and NaN where a test has none.
        """
        table, rule = self.scorer.table, self.scorer.rule
        tables, unknown = self._count(columns, thresholds)

        # Each of these arrays has an entry for each test.
        branch_sizes = tables.sum(axis=-1)
        known = branch_sizes.sum(axis=-1)
        penalty = self._scores.penalty.T[columns].ravel()
        gain = measures.gain(tables, unknown) - penalty
        split_info = measures.split_info(tables, unknown)
        entropies = measures.entropy(tables)
        figures = np.column_stack(  # in the order of Candidate's fields
            [
                unknown,
                known / (known + unknown),
                measures.entropy(tables.sum(axis=1)),
                measures.remainder(tables),
                gain,
                split_info,
                measures.ratio(gain, split_info),
                penalty,
            ]
        )
        excluded = self._excluded.T[columns].ravel()
        excluded[(branch_sizes > 0).sum(axis=-1) < 2] = "one-group"

        tests = []
        for at, (column, node) in enumerate(product(columns, range(len(self.batch)))):
            threshold = None if math.isnan(thresholds.item(at)) else thresholds.item(at)
            name, values = table.attributes[column].name, self._branches(column, node, threshold)
            own = at, slice(len(values))  # without the empty lines that pad its table
            numbers = figures[at].tolist()
            test = Candidate(column, name, threshold, values, tables[own], entropies[own], *numbers)
            test.excluded = excluded[at]
            test.many_valued = isinstance(rule, J48) and rule.many_valued.item(column)
            test.find_cuts = None if threshold is None else partial(self._cuts.all, column, node)
            tests.append(test)
        return tests

    def _count(self, columns: list[int], thresholds: Floats) -> tuple[Floats, Floats]:
        """The count tables [test, branch, class], and the weight of each test's unknown rows."""
        scorer, batch, table = self.scorer, self.batch, self.scorer.table
        classes = len(table.target.values)
        lines = 1 + scorer.widths[columns].max()  # MISSING is −1, so it gets the first line
        cells_each = len(batch) * classes * lines  # for each column
        cell_of_branch_0 = (batch.node * classes + batch.labels) * lines + 1

        counted = np.empty((len(columns), cells_each))
        for part in slices(len(columns), CELLS // len(batch.rows)):
            some = columns[part]
            if scorer.numeric[some[0]]:
                edges = last_left(thresholds[part], scorer.rule.slack).repeat(batch.sizes, axis=1)
                branch = side_of(scorer.numbers(some, batch.rows), edges)  # nothing exceeds NaN
            else:
                attributes = (table.attributes[column] for column in some)
                branch = np.array([branch_of(each, batch.rows, np.nan) for each in attributes])
            cells = cell_of_branch_0 + branch
            cells[1:] += np.arange(1, len(some))[:, None] * cells_each
            weights = None if batch.weights is None else np.tile(batch.weights, len(some))
            counted[part] = tally(cells.ravel(), weights, counted[part].size).reshape(len(some), -1)
        tables = counted.reshape(-1, classes, lines).swapaxes(1, 2)
        return tables[:, 1:], tables[:, 0].sum(axis=-1)

    def _branches(self, column: int, node: int, threshold: float | None) -> tuple[Any, ...]:
        """The label of each branch of a test."""
        attribute = self.scorer.table.attributes[column]
        if not isinstance(attribute, Number):
            return attribute.values
        if threshold is not None:
            return SIDES
        only = self._cuts.least(column, node)  # with no threshold, all the numbers are equal
        return () if math.isnan(only) else (only,)

    def _why_excluded(self) -> NDArray[np.object_]:
        """[node, column]: why each test cannot win. A later reason overrides an earlier one."""
        rule, scores, out = self.scorer.rule, self._scores, self._merits == OUT
        reasons = np.full(out.shape, None)
        if self._average_gains is not None:
            reasons[out & (scores.gain < self._average_gains[:, None] - TIE)] = "below-average"
        if isinstance(rule, J48):
            reasons[out & ~rule.survives(scores)] = "penalty"
        reasons[out & ~scores.admissible] = "min-rows"
        return reasons


class NodeCandidates(Candidates):
    """The tests at a single node, which is what one step is about."""

    def __init__(self, scorer: Scorer, batch: Batch) -> None:
        super().__init__(scorer, batch)
        (self.by_column,) = self.by_node
        self.merits = self._merits[0]  # by column: the number that the tests compete on
        average = math.nan if self._average_gains is None else float(self._average_gains[0])
        self.average_gain = None if math.isnan(average) else average

    def at(self, column: int, threshold: float | None) -> Candidate:
        """The test on this column, at another threshold than its best if one is given."""
        best = self.by_column[column]
        if threshold is None or best.threshold in (None, threshold):
            return best
        (test,) = self._measure([column], np.array([[threshold]], float))
        excluded = test.excluded if test.excluded == "one-group" else None
        return replace(test, moved=True, excluded=excluded)

    def averaged(self) -> tuple[Candidate, ...]:
        """The tests whose gains make up `average_gain`."""
        rule = self.scorer.rule
        counted = rule.averaged(self._scores)[0] if isinstance(rule, C45) else ()
        return tuple(compress(self.by_column, counted))


def _alike_columns(scorer: Scorer) -> list[list[int]]:
    """Columns of one kind and with about as many branches, whose tables can share an array."""
    groups: dict[tuple[bool, int], list[int]] = {}
    for column, branches in enumerate(scorer.widths[:-1].tolist()):
        kind = scorer.numeric.item(column), (branches // 8).bit_length()
        groups.setdefault(kind, []).append(column)
    return list(groups.values())
