"""Every attribute's test at one node, with all the terms that the grower does not keep."""

from dataclasses import replace
from functools import partial
from itertools import compress
from typing import Any

import numpy as np

from id3.data.table import Number
from id3.engine import measures
from id3.engine.algorithms import C45, J48, OUT, TIE, Rule
from id3.engine.arrays import Floats
from id3.engine.batch import Batch
from id3.engine.partition import branch_of, last_left
from id3.engine.scoring import Scorer
from id3.engine.step import SIDES, Candidate, Cuts, Excluded
from id3.engine.thresholds import Sweep


class Candidates:
    """`all` has a Candidate for each column. `scores` and `merits` are what the rule saw."""

    def __init__(self, scorer: Scorer, node: Batch) -> None:
        self.scorer, self.node = scorer, node
        self._sweeps: dict[int, Sweep] = {}
        self.scores = scorer.score(node, self._sweeps)
        self.merits = scorer.rule.merits(self.scores)[0]
        average = scorer.rule.average_gain(self.scores)
        self.average_gain = None if average is None or np.isnan(average[0]) else float(average[0])
        thresholds = self._thresholds() if self._sweeps else {}

        # Tables of about one size are measured together.
        alike: dict[int, list[tuple[int, float | None]]] = {}
        for column, width in enumerate(scorer.widths[:-1].tolist()):
            alike.setdefault((width // 8).bit_length(), []).append((column, thresholds.get(column)))
        found = [test for tests in alike.values() for test in self._measure(tests)]
        self.all = sorted(found, key=lambda test: test.column)

    def at(self, column: int, threshold: float | None) -> Candidate:
        """The test on this column, at another threshold than its best if one is given."""
        best = self.all[column]
        if threshold is None or best.threshold in (None, threshold):
            return best
        test = replace(self._measure([(column, threshold)])[0], moved=True)
        return test if test.excluded == "one-group" else replace(test, excluded=None)

    def averaged(self) -> tuple[Candidate, ...]:
        """The tests whose gains make up `average_gain`."""
        rule = self.scorer.rule
        counted = rule.averaged(self.scores)[0] if isinstance(rule, C45) else ()
        return tuple(compress(self.all, counted))

    def _thresholds(self) -> dict[int, float]:
        """For each numeric column, the best threshold that the rule allows, or else of all."""
        rule, scores, found = self.scorer.rule, self.scores, {}
        midpoints = rule.midpoints(scores.below[0], scores.above[0])
        picked = scores.admissible[0] & (scores.gain[0] + scores.penalty[0] > 2 * rule.tie)
        for column, swept in self._sweeps.items():
            if not picked[column]:
                if not len((cuts := _cuts(rule, swept)).gains):
                    continue
                best = rule.pick(cuts.gains, np.array([0]), np.array([len(cuts.gains)]))[0]
                midpoints[column] = cuts.thresholds[max(best, 0)]
            found[column] = float(self.scorer.settle(column, midpoints[column, None])[0])
        return found

    def _measure(self, tests: list[tuple[int, float | None]]) -> list[Candidate]:
        table, rule = self.scorer.table, self.scorer.rule
        columns = [column for column, _ in tests]
        counted = self._count(tests, self.scorer.widths[columns].max() + 1)
        tables, unknown = counted[:, 1:], counted[:, 0].sum(axis=-1)

        sizes = tables.sum(axis=-1)
        known = sizes.sum(axis=-1)
        penalty = self.scores.penalty[0, columns]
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

        found = []
        for at, (column, threshold) in enumerate(tests):
            values = self._values(column, threshold)
            found.append(
                Candidate(
                    column,
                    table.attributes[column].name,
                    threshold,
                    values,
                    tables[at, : len(values)],
                    entropies[at, : len(values)],
                    **dict(zip(figures, by_test[at], strict=True)),
                    excluded="one-group" if groups[at] < 2 else self._excluded(column),
                    find_cuts=None
                    if threshold is None
                    else partial(_cuts, rule, self._sweeps[column]),
                    many_valued=isinstance(rule, J48) and bool(rule.many_valued[column]),
                )
            )
        return found

    def _count(self, tests: list[tuple[int, float | None]], lines: int) -> Floats:
        """[test, branch, class], each below a line for the rows whose value is missing."""
        table, node = self.scorer.table, self.node
        classes = len(table.target.values)
        thresholds = np.array([threshold for _, threshold in tests], float)  # nothing exceeds NaN
        edges = last_left(thresholds, self.scorer.rule.slack)
        first_branch = np.multiply(node.labels, lines, dtype=np.intp) + 1
        counted = np.empty((len(tests), classes * lines))
        for at, (column, _) in enumerate(tests):
            branch = branch_of(table.attributes[column], node.rows, edges[at])
            counted[at] = np.bincount(first_branch + branch, node.weights, classes * lines)
        return counted.reshape(-1, classes, lines).swapaxes(1, 2)

    def _values(self, column: int, threshold: float | None) -> tuple[Any, ...]:
        attribute = self.scorer.table.attributes[column]
        if not isinstance(attribute, Number):
            return attribute.values
        if threshold is not None:
            return SIDES
        only = np.fmax.reduce(attribute.numbers[self.node.rows])
        return () if np.isnan(only) else (float(only),)

    def _excluded(self, column: int) -> Excluded | None:
        rule = self.scorer.rule
        if self.merits[column] != OUT:
            return None
        if not self.scores.admissible[0, column]:
            return "min-rows"
        if isinstance(rule, J48) and not rule.survives(self.scores)[0, column]:
            return "penalty"
        below = self.scores.gain[0, column] < (self.average_gain or 0.0) - TIE
        return "below-average" if below else None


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
