"""The thresholds that a step shows for a numeric attribute, even for one that cannot win."""

import numpy as np

from id3.engine.algorithms import J48, OUT, Scores
from id3.engine.arrays import Flags, Floats, Ints, starts_of
from id3.engine.batch import Batch
from id3.engine.scoring import Scorer
from id3.engine.step import Cuts
from id3.engine.thresholds import Sweep


class ShownCuts:
    """Reads the sweeps that scoring a batch has left. Nodes are counted within the batch."""

    def __init__(self, scorer: Scorer, batch: Batch, sweeps: list[tuple[list[int], Sweep]]) -> None:
        self._scorer, self._batch, self._sweeps = scorer, batch, sweeps
        self._line_of = {
            column: (swept, line)
            for columns, swept in sweeps
            for line, column in enumerate(columns)
        }

    def all(self, column: int, node: int) -> Cuts:
        """Every threshold tried on this column at this node, with its gain."""
        swept, line = self._line_of[column]
        start, size = self._batch.starts[node], self._batch.sizes[node]
        cells = line, slice(start, start + size)
        numbers = swept.numbers[cells]
        _, after = _tried(numbers[None], swept.allowed[cells][None], np.array([size])).nonzero()
        return Cuts(
            np.append(numbers[0], numbers[1:][numbers[:-1] < numbers[1:]]),
            self._scorer.rule.midpoints(numbers[after], numbers[after + 1]),
            np.maximum(swept.gains[cells][after], 0.0),
        )

    def best(self, scores: Scores) -> Floats:
        """[column, node]: the best threshold tried, or NaN if there is none."""
        rule = self._scorer.rule
        found = np.full(scores.gain.T.shape, np.nan)
        # Scoring has found it already, unless no threshold is allowed or none gains anything.
        scored = scores.admissible & (scores.gain + scores.penalty > 2 * rule.tie)
        for columns, swept in self._sweeps:
            if scored[:, columns].all():
                found[columns] = rule.midpoints(scores.below.T[columns], scores.above.T[columns])
            else:
                found[columns] = self._search(swept)
        if isinstance(rule, J48):
            exists = ~np.isnan(found)
            for column in exists.any(axis=1).nonzero()[0].tolist():
                line, some = found[column], exists[column]
                line[some] = self._scorer.settle(column, line[some])
        return found

    def least(self, column: int, node: int) -> float:
        """The smallest number of this column at this node, or NaN if all are missing."""
        swept, line = self._line_of[column]
        return float(swept.numbers[line, self._batch.starts[node]])

    def _search(self, swept: Sweep) -> Floats:
        """[column, node]: the midpoint that the rule picks, or else the first tried, or NaN."""
        scorer, batch = self._scorer, self._batch
        tried = _tried(swept.numbers, swept.allowed, batch.sizes)
        gains = np.where(tried, np.maximum(swept.gains, 0.0), OUT)
        best = scorer.pick(gains, batch)
        best = np.where(best < 0, scorer.pick(np.where(tried, 1.0, OUT), batch), best)
        midpoints = scorer.rule.midpoints(swept.numbers.take(best), swept.numbers.take(best + 1))
        return np.where(best < 0, np.nan, midpoints)


def _tried(numbers: Floats, allowed: Flags, sizes: Ints) -> Flags:
    """[column, row]: the thresholds that the rule allows at a node or, if none, all of them."""
    distinct = np.zeros(numbers.shape, bool)
    distinct[:, :-1] = numbers[:, :-1] < numbers[:, 1:]
    distinct[:, sizes.cumsum() - 1] = False  # the next row is another node's
    any_allowed = np.logical_or.reduceat(allowed, starts_of(sizes), axis=1)
    return np.where(any_allowed.repeat(sizes, axis=1), allowed, distinct)
