"""The user's overruled choices, each carried down its route to the node that it is about."""

from collections.abc import Sequence

import numpy as np

from id3.engine.arrays import Floats, Ints, starts_of
from id3.engine.batch import Batch
from id3.engine.candidates import NodeCandidates
from id3.engine.scoring import Scorer
from id3.engine.step import Candidate
from id3.settings import Choice


class Choices:
    def __init__(self, scorer: Scorer, choices: Sequence[Choice]) -> None:
        self.scorer = scorer
        # By the node that they have reached: the choices, and how many branches each has taken.
        self._waiting = {0: [(choice, 0) for choice in choices]} if choices else {}

    def apply(
        self, nodes: Ints, batch: Batch, column: Ints, threshold: Floats, first_child: int
    ) -> None:
        """Overwrite the tests of those `nodes` that the user has chosen for."""
        if not self._waiting:
            return
        reached = np.isin(nodes, list(self._waiting)).nonzero()[0]
        waiting = {at: self._waiting.pop(int(nodes[at])) for at in reached.tolist()}
        for at, choices in waiting.items():
            for choice, taken in choices:
                if taken == len(choice.route):
                    test = chosen_test(
                        NodeCandidates(self.scorer, batch.take(np.array([at]))), choice
                    )
                    if test is not None:
                        column[at] = test.column
                        threshold[at] = np.nan if test.threshold is None else test.threshold

        widths = self.scorer.widths[column]
        first = first_child + starts_of(widths)
        for at, choices in waiting.items():
            for choice, taken in choices:
                if taken < len(choice.route) and 0 <= choice.route[taken] < widths[at]:
                    child = int(first[at]) + choice.route[taken]
                    self._waiting.setdefault(child, []).append((choice, taken + 1))


def chosen_test(candidates: NodeCandidates, choice: Choice) -> Candidate | None:
    """The test that the user asks for, unless there is no such test or it divides nothing."""
    if not 0 <= choice.column < len(candidates.by_column):
        return None
    test = candidates.at(choice.column, choice.threshold)
    return None if test.excluded == "one-group" else test
