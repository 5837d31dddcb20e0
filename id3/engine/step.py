"""What one step of a lesson knows. Counts are sums of row weights, so they may be fractional."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from id3.data.once import once
from id3.engine.arrays import Floats, Ints
from id3.settings import Route

if TYPE_CHECKING:
    from id3.engine.lesson import Lesson

SIDES = ("<=", ">")  # the branches of a numeric test

# Why growth stops at a leaf.
Stop = Literal[
    "pure",
    "empty",  # no rows
    "no-candidate",  # no attribute divides the rows
    "light",  # the node weighs less than one row
    "zero-gain",  # the best gain is zero, and the node holds a fraction of a row (any node in j48)
    "max-depth",
    "min-gain",
    "min-rows",  # no test gives two branches of the least weight
    "many-valued",  # j48: only attributes with very many values are left, so there is no average
    "collapsed",  # j48: its subtree made no fewer training errors
    "pruned",  # j48: its subtree had no fewer estimated errors
    "raised",  # j48: it became a leaf for fewer rows, before a subtree was raised
]

# Why a test cannot win.
Excluded = Literal[
    "one-group",  # it does not divide the rows
    "min-rows",
    "below-average",  # C4.5's filter
    "penalty",  # j48: nothing is left of a numeric test's gain
]


@dataclass(frozen=True)
class Condition:
    """One branch taken: `attribute = value`, or `attribute <= threshold`, or `>`."""

    attribute: str
    value: Any  # a category, or "<=" or ">"
    threshold: float | None = None


@dataclass(frozen=True, eq=False)
class Cuts:
    """The thresholds tried for a numeric attribute at one node."""

    values: Floats  # the distinct known values, ascending
    thresholds: Floats  # the midpoints tried, ascending
    gains: Floats  # the gain at each of them


@dataclass(eq=False)  # a step can have a thousand, and frozen ones are far slower to make
class Candidate:
    """One attribute's test at one node, with every term of its score."""

    column: int  # position in Table.attributes
    attribute: str
    threshold: float | None
    values: tuple[Any, ...]  # a label for each branch, empty ones too
    counts: Floats  # [branch, class], over the rows whose value is known
    entropies: Floats  # of each branch
    unknown: float  # the weight of the rows whose value is missing
    known_share: float
    known_entropy: float  # the node's entropy over the known rows
    remainder: float  # over the known rows
    gain: float  # known_share * (known_entropy - remainder) - penalty
    split_info: float
    gain_ratio: float
    penalty: float = 0.0  # j48's, on a numeric test
    excluded: Excluded | None = None
    many_valued: bool = False  # j48 leaves its gain out of the average
    moved: bool = False  # its threshold is not the one that the rule finds here
    find_cuts: Callable[[], Cuts] | None = field(default=None, repr=False)

    @once
    def cuts(self) -> Cuts | None:
        """Listed only when asked for, since a node can have thousands for each attribute."""
        return self.find_cuts() if self.find_cuts else None


@dataclass(frozen=True, eq=False)
class NodeStep:
    """What every step knows about its node."""

    lesson: "Lesson" = field(repr=False)
    number: int  # from 1
    node: int  # in Lesson.grown
    route: Route
    path: tuple[Condition, ...]
    classes: tuple[Any, ...]
    counts: Floats  # [class]
    label: Any  # the majority class; the parent's, if there are no rows
    tied_classes: tuple[Any, ...]  # all that share the majority, if more than one does


@dataclass(frozen=True, eq=False)
class GrowStep(NodeStep):
    """A node is split, or becomes a leaf."""

    algorithm: str
    rows: Ints  # positions in Lesson.train
    weights: Floats
    entropy: float
    candidates: tuple[Candidate, ...] = ()  # tests that divide the rows, in column order
    idle: tuple[Candidate, ...] = ()  # unused attributes that do not; their gain is 0
    average_gain: float | None = None  # C4.5's and j48's filter
    averaged: tuple[Candidate, ...] = ()  # the tests in that average, at their best thresholds
    best: tuple[Candidate, ...] = ()  # the rule's own pick, then those that tie with it
    winner: Candidate | None = None  # the test made; None at a leaf
    stop: Stop | None = None
    overruled: bool = False  # the winner is the user's Choice
    raised: bool = False  # j48 chose this test for fewer rows, and then raised a subtree

    def candidate(self, column: int) -> Candidate | None:
        """The candidate on this column, if that divides the rows."""
        return next((test for test in self.candidates if test.column == column), None)


@dataclass(frozen=True, eq=False)
class ValidationStep(NodeStep):
    """Pre-pruning or reduced-error pruning weighs one split on the validation rows."""

    kind: Literal["pre", "reduced-error"]
    rows: Ints  # the positions in Lesson.validation that reach this node
    total: int  # all validation rows
    right_as_leaf: int  # of `total`, by the whole tree as it stands, with this node a leaf
    right_as_split: int  # the same, with its split
    pruned: bool


@dataclass(frozen=True)
class Estimate:
    """C4.5's pessimistic estimate of one leaf's errors."""

    node: int
    weight: float
    errors: float
    estimate: float  # weight times the upper confidence bound on the error rate


@dataclass(frozen=True, eq=False)
class EstimateStep(NodeStep):
    """Error-based pruning weighs one subtree against a single leaf."""

    confidence: float
    z: float  # the normal quantile of 1 - confidence
    as_leaf: Estimate
    leaves: tuple[Estimate, ...]  # of the subtree as it stands
    pruned: bool


PruneStep = ValidationStep | EstimateStep
Step = GrowStep | PruneStep
