"""A tree with its story. The tree is grown at once; a step is worked out when it is asked for."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from id3.data.once import once
from id3.data.table import Table
from id3.engine.algorithms import J48, RULES
from id3.engine.arrays import Ints
from id3.engine.batch import Batch
from id3.engine.candidates import NodeCandidates
from id3.engine.decision import decision
from id3.engine.estimates import CONFIDENCE, EstimatePruning
from id3.engine.grow import grow
from id3.engine.holdout import hold_out
from id3.engine.j48 import j48
from id3.engine.measures import entropy
from id3.engine.reach import Reach
from id3.engine.scoring import Scorer
from id3.engine.step import Candidate, GrowStep, NodeStep, Step
from id3.engine.tree import Tree
from id3.engine.validation import ValidationPruning
from id3.locales import InputError
from id3.settings import Settings, contradiction


class Lesson:
    """Node k of `grown` is decided at step k + 1. The pruning steps follow, and leave `tree`."""

    def __init__(
        self, table: Table, settings: Settings = Settings(), test: Table | None = None
    ) -> None:
        if test is not None and settings.test is not None:
            raise contradiction("test-file", f"test-{settings.test.kind}")
        if settings.validates and settings.validation is None:
            raise InputError(
                "prune = {kind} needs validation rows. Set some aside with validation-last, "
                "validation-rows or validation-share.",
                kind=settings.prune,
            )
        self.table, self.settings = table, settings
        self.train, self.validation, held_out = hold_out(table, settings)
        self.test = held_out if test is None else test
        self.rule = RULES[settings.algorithm](self.train, settings)
        self.scorer = Scorer(self.train, self.rule)

        self._j48 = j48(self.scorer) if isinstance(self.rule, J48) else None
        if self._j48:
            self.grown = self._j48.tree
        else:
            self.grown = grow(self.scorer, Batch.whole(self.train), settings.choices)
        self._reach = Reach(self.grown)
        self._recent: dict[int, dict[str, Any]] = {}  # replaced, never changed: threads share it

        self._pruning = pruning = self._prune()
        self.prune_nodes: Ints = pruning.nodes if pruning else np.empty(0, int)
        self._cut_at = pruning.pruned.nonzero()[0] if pruning else np.empty(0, int)
        cut = self.prune_nodes[self._cut_at]
        self.tree: Tree = self.grown.cut(cut) if len(cut) else self.grown

    def _prune(self) -> ValidationPruning | EstimatePruning | None:
        kind = self.settings.prune
        if self.validation is not None and self.settings.validates:
            return ValidationPruning(self.grown, self.validation, top_down=kind == "pre")
        if kind == "error-based" and not self._j48:
            return EstimatePruning(self.grown, self.settings.confidence or CONFIDENCE)
        return None

    def regrown(self, settings: Settings) -> "Lesson":
        """The lesson of the same table and test file, under other settings."""
        return Lesson(self.table, settings, None if self.settings.test else self.test)

    @once
    def cuts(self) -> dict[int, int]:
        """The nodes of `grown` that are pruned, each with the number of the step that does it."""
        nodes, numbers = self.prune_nodes[self._cut_at], self._cut_at + len(self.grown) + 1
        return dict(zip(nodes.tolist(), numbers.tolist(), strict=True))

    def __len__(self) -> int:
        return len(self.grown) + len(self.prune_nodes)

    def __iter__(self) -> Iterator[Step]:
        return map(self.step, range(1, len(self) + 1))

    def step(self, number: int) -> Step:
        if not 1 <= number <= len(self):
            raise IndexError(f"step {number} of {len(self)}")
        if number <= len(self.grown) or self._pruning is None:
            return self.scores(number - 1)
        index = number - len(self.grown) - 1
        return self._pruning.step(index, self._about(number, int(self.prune_nodes[index])))

    def scores(self, node: int) -> GrowStep:
        """The step at which this node of `grown` is split or made a leaf."""
        recent = self._recent
        fields = recent.get(node) or self._fields(int(node))
        self._recent = {**dict(list(recent.items())[-3:]), node: fields}
        return GrowStep(algorithm=self.settings.algorithm, **fields)

    def _fields(self, node: int) -> dict[str, Any]:
        about, batch = self._about(node + 1, node), self._reach.rows(node)
        return {
            **vars(about),
            "rows": batch.rows,
            "weights": np.ones(len(batch.rows)) if batch.weights is None else batch.weights,
            "entropy": float(entropy(about.counts)),
            **decision(self.scorer, self.grown, self._j48, about, batch),
        }

    def _about(self, number: int, node: int) -> NodeStep:
        tree = self.grown
        counts = tree.counts[tree.spokesman[node]].tolist()
        least = max(counts) - self.rule.tie
        most = tuple(label for label, n in zip(tree.classes, counts, strict=True) if n >= least)
        where = tree.route(node), tree.path(node)
        tied = most if len(most) > 1 else ()
        return NodeStep(self, number, node, *where, tree.classes, tree.counts[node], most[0], tied)


def candidate_at(step: GrowStep, column: int, threshold: float | None) -> Candidate:
    """The test on any column at this step's node, at any threshold. None means the step's own."""
    if threshold is None and (test := step.candidate(column)):
        return test
    lesson = step.lesson
    batch = Batch(
        step.rows, lesson.train.target.codes[step.rows], step.weights, np.array([len(step.rows)])
    )
    return NodeCandidates(lesson.scorer, batch).at(column, threshold)
