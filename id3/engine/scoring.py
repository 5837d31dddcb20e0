"""Count and score: every attribute at every node of a batch, a few columns at a time."""

import numpy as np

from id3.data.table import Number, Table
from id3.engine.algorithms import OUT, Rule, Scores
from id3.engine.arrays import Floats, Ints, slices
from id3.engine.batch import Batch
from id3.engine.counting import blocks
from id3.engine.ladder import Ladder
from id3.engine.measures import gain, split_info
from id3.engine.partition import branch_counts
from id3.engine.thresholds import Sweep, Sweeper, ranks_of

CELLS = 1 << 16  # numbers swept at once


class Scorer:
    def __init__(self, table: Table, rule: Rule) -> None:
        self.table, self.rule = table, rule
        self.widths = branch_counts(table)
        self._blocks = blocks(table)
        self._numbers = {
            position: column.numbers
            for position, column in enumerate(table.attributes)
            if isinstance(column, Number)
        }
        self._ranks = np.empty((len(self._numbers), len(table)), np.int32)
        for line, numbers in enumerate(self._numbers.values()):
            self._ranks[line] = ranks_of(numbers)
        self._ladders: dict[int, Ladder] = {}
        self.numeric = np.zeros(len(self.widths), bool)  # by column, and False for LEAF
        self.numeric[list(self._numbers)] = True

    def score(self, batch: Batch, sweeps: list[tuple[list[int], Sweep]] | None = None) -> Scores:
        """The best test on each attribute. `sweeps`, if given, collects every threshold tried."""
        shape = (len(self.table.attributes), len(batch))
        scores = Scores(np.zeros(shape, bool).T, *(np.zeros(shape).T for _ in range(5)))
        for block in self._blocks:
            for columns, tables, unknown in block.count(batch):
                branches = self.rule.enough(tables.sum(axis=-1)).sum(axis=-1)
                scores.admissible[:, columns] = branches >= 2
                scores.gain[:, columns] = gain(tables, unknown)
                if self.rule.uses_ratio:
                    scores.split_info[:, columns] = split_info(tables, unknown)

        if numeric := list(self._numbers):
            sweeper = Sweeper(batch, self.rule, len(self.table))
            for part in slices(len(numeric), CELLS // len(batch.rows)):
                some = numeric[part]
                ranks = self._ranks[part].take(batch.rows, axis=1)
                swept = sweeper.sweep(self.numbers(some, batch.rows), ranks)
                self._best_thresholds(swept, batch, sweeper.weight, some, scores)
                if sweeps is not None:
                    sweeps.append((some, swept))
        return scores

    def numbers(self, columns: list[int], rows: Ints) -> Floats:
        """[column, row]: the cells of some numeric columns."""
        return np.array([self._numbers[column].take(rows) for column in columns])

    def _best_thresholds(
        self, swept: Sweep, batch: Batch, weight: Floats, columns: list[int], scores: Scores
    ) -> None:
        tried = np.add.reduceat(swept.allowed, batch.starts, axis=1, dtype=np.intp)
        gains = np.where(swept.allowed, swept.gains, OUT)
        best = self.pick(gains, batch)
        penalty = self.rule.penalty(tried, weight)

        # Where none was picked, `best` is −1: the very last row, which no threshold follows.
        scores.admissible[:, columns] = (tried > 0).T
        scores.gain[:, columns] = (np.maximum(gains.take(best), 0.0) - penalty).T
        scores.penalty[:, columns] = np.transpose(penalty)
        scores.below[:, columns] = swept.numbers.take(best).T
        scores.above[:, columns] = swept.numbers.take(best + 1).T
        if self.rule.uses_ratio:
            best %= swept.left.size  # one line of weights may serve all the columns
            sides = np.array([swept.left.take(best), swept.right.take(best)])
            unknown = np.maximum(weight - sides.sum(axis=0), 0.0)
            scores.split_info[:, columns] = split_info(sides.T[..., None], unknown.T)

    def pick(self, gains: Floats, batch: Batch) -> Ints:
        """[column, node]: the flat position of the best of `gains` [column, row], or −1."""
        starts = batch.starts + np.arange(len(gains))[:, None] * len(batch.rows)
        sizes = batch.sizes[None].repeat(len(gains), axis=0)
        return self.rule.pick(gains.ravel(), starts.ravel(), sizes.ravel()).reshape(starts.shape)

    def settle(self, column: int, midpoints: Floats) -> Floats:
        """The thresholds that J48 writes for these midpoints. They divide the rows alike."""
        if column not in self._ladders:
            self._ladders[column] = Ladder(self._numbers[column])
        return self._ladders[column].lower(midpoints)
