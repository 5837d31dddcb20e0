"""J48 prints no midpoints: it lowers each threshold to a number that occurs in the table."""

import numpy as np

from id3.engine.algorithms import WEKA_TIE, scan
from id3.engine.arrays import Floats
from id3.engine.partition import last_left

JUST_UNDER_TIE = float(np.nextafter(WEKA_TIE, 0))


class Ladder:
    """The distinct numbers of one column, ascending."""

    def __init__(self, numbers: Floats) -> None:
        self.numbers = numbers
        self.rungs = np.unique(numbers[~np.isnan(numbers)])
        # Weka cannot tell very close numbers apart. For each rung, the lowest of its cluster:
        apart = np.append(True, self.rungs[1:] > self.rungs[:-1] + 2 * WEKA_TIE)
        self._cluster = np.maximum.accumulate(np.arange(len(apart)) * apart)
        self._first_row = np.empty(0, int)
        if not apart.all():
            self._first_row = np.unique(numbers, return_index=True)[1]

    def lower(self, thresholds: Floats) -> Floats:
        """For each threshold, the largest number that does not pass it."""
        reached = last_left(thresholds, JUST_UNDER_TIE)
        rung = self.rungs.searchsorted(reached, "right") - 1
        lowered = self.rungs[rung]
        for at in (self._cluster[rung] < rung).nonzero()[0]:
            rows = np.sort(self._first_row[self._cluster[rung[at]] : rung[at] + 1])
            lowered[at] = self.numbers[rows[scan(self.numbers[rows], -np.inf)]]
        return lowered
