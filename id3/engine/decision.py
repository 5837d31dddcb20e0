"""What competed at one node of a grown tree, and why the node is a split or a leaf."""

from typing import Any

import numpy as np

from id3.engine.algorithms import OUT, Rule
from id3.engine.arrays import Flags
from id3.engine.batch import Batch
from id3.engine.candidates import NodeCandidates
from id3.engine.choices import chosen_test
from id3.engine.grow import best_columns, holds_fraction
from id3.engine.j48 import Finished
from id3.engine.partition import LEAF
from id3.engine.scoring import Scorer
from id3.engine.step import Candidate, NodeStep, Stop
from id3.engine.tree import Tree


def decision(
    scorer: Scorer, tree: Tree, j48: Finished | None, about: NodeStep, rows: Batch
) -> dict[str, Any]:
    """The fields of a GrowStep from `candidates` on."""
    rule, node = scorer.rule, about.node
    stop = _first(rule.stops(about.counts[None], len(about.route)))
    if stop in ("empty", "pure"):
        return {"stop": stop}
    tests = NodeCandidates(scorer, rows)
    best, shown = _best(rule, tests), list(tests.by_column)

    winner, overruled = None, False
    if (column := int(tree.column[node])) != LEAF:
        threshold = float(tree.threshold[node]) if scorer.numeric[column] else None
        stop, winner = None, tests.at(column, threshold)
        shown[column] = winner
        choices = [c for c in rule.settings.choices if (c.route, c.column) == (about.route, column)]
        overruled = winner not in best[:1] and any(chosen_test(tests, c) for c in choices)
    elif j48 and (j48.collapsed[node] or j48.pruned[node]):
        stop = "collapsed" if j48.collapsed[node] else "pruned"
    elif stop is None:
        stop = _why_no_split(rule, tests, best)

    candidates = tuple(test for test in shown if test.excluded != "one-group" or test is winner)
    used = {condition.attribute for condition in about.path}
    return {
        "candidates": candidates,
        "idle": tuple(t for t in shown if t.excluded == "one-group" and t.attribute not in used),
        "average_gain": tests.average_gain,
        "averaged": tests.averaged(),
        "best": best,
        "winner": winner,
        "stop": stop,
        "overruled": overruled,
        "raised": bool(j48 and j48.raised[node]),
    }


def _best(rule: Rule, tests: NodeCandidates) -> tuple[Candidate, ...]:
    """The rule's own pick, and then the tests that tie with it."""
    merits = tests.merits
    if not tests.by_column or (pick := best_columns(rule, merits[None])[0]) == LEAF:
        return ()
    tied = ((merits != OUT) & (merits >= merits.max() - rule.tie)).nonzero()[0]
    return tests.by_column[pick], *(tests.by_column[column] for column in tied if column != pick)


def _why_no_split(rule: Rule, tests: NodeCandidates, best: tuple[Candidate, ...]) -> Stop:
    if best:
        refusals = rule.refusals(np.array([best[0].gain]), holds_fraction(tests.batch))
        return _first(refusals) or "raised"
    reasons = {test.excluded for test in tests.by_column} - {"one-group"}
    if not reasons:
        return "no-candidate"
    if reasons == {"min-rows"}:
        return "min-rows"
    left = [test for test in tests.by_column if test.excluded in (None, "below-average")]
    return "many-valued" if left and all(test.many_valued for test in left) else "zero-gain"


def _first(reasons: dict[Stop, Flags]) -> Stop | None:
    return next((reason for reason, holds in reasons.items() if holds[0]), None)
