"""The measures of the lecture, over arrays of counts.

`counts` is [class]; a `table` is [branch, class]. Further axes in front make a batch, so the same
lines score one attribute at one node, or every attribute at every node of a level.
"""

import numpy as np
from numpy.typing import ArrayLike

from id3.engine.arrays import Counts, Floats

TINY = 1e-300  # stands in for 0 below a fraction line and inside a logarithm


def entropy(counts: ArrayLike) -> Floats:
    """H(S) = −Σ p log₂ p, over the classes."""
    return 0.0 - x_log_x(shares(counts)).sum(axis=-1)


def information(counts: ArrayLike) -> Floats:
    """|S| · H(S), the bits for all the rows. Multiplied out, that is |S| log₂ |S| − Σ n log₂ n."""
    counts = np.asarray(counts)
    return x_log_x(counts.sum(axis=-1)) - x_log_x(counts).sum(axis=-1)


def remainder(table: ArrayLike) -> Floats:
    """The entropy left after a split: Σ |Sv| · H(Sv) / |S|, over the branches."""
    return ratio(information(table).sum(axis=-1), np.sum(table, axis=(-2, -1)))


def gain(table: ArrayLike, unknown: Floats | float = 0.0) -> Floats:
    """H(S) − remainder, over the rows whose value is known, times their share of all rows."""
    counts = np.asarray(table).sum(axis=-2)
    saved = information(counts) - information(table).sum(axis=-1)  # |S| · (H(S) − remainder)
    saved = np.maximum(saved, 0.0)  # rounding can leave −1e-16
    return saved / np.maximum(counts.sum(axis=-1) + unknown, TINY)


def split_info(table: ArrayLike, unknown: Floats | float = 0.0) -> Floats:
    """The entropy of the branch sizes. The rows whose value is missing are one more branch."""
    sizes = np.asarray(table).sum(axis=-1)
    total = np.maximum(sizes.sum(axis=-1) + unknown, TINY)
    return 0.0 - x_log_x(sizes / total[..., None]).sum(axis=-1) - x_log_x(unknown / total)


def gain_ratio(table: ArrayLike, unknown: Floats | float = 0.0) -> Floats:
    """Gain / split information."""
    return ratio(gain(table, unknown), split_info(table, unknown))


def weights(counts: Floats) -> Floats:
    """|S|: the rows of all classes together."""
    return np.einsum("...c->...", counts)  # faster than sum() along a short axis


def training_errors(counts: Floats) -> Floats:
    """The rows outside the majority class."""
    by_class = np.ascontiguousarray(counts.T)
    return (by_class.sum(axis=0) - by_class.max(axis=0)).T


def ratio(part: Floats, whole: Floats) -> Floats:
    """part / whole, and 0 where the whole is 0."""
    return part / np.where(whole > 0, whole, np.inf)


def shares(counts: ArrayLike) -> Floats:
    """Counts as proportions p that add up to 1. No rows at all give zeros."""
    counts = np.asarray(counts, dtype=float)
    return counts / np.maximum(counts.sum(axis=-1, keepdims=True), TINY)


def x_log_x(x: Counts) -> Floats:
    """x log₂ x, with 0 log₂ 0 = 0."""
    if x.dtype.kind == "i" and x.max(initial=0) < len(_TABULATED):
        return _TABULATED[x]
    terms = np.log2(np.maximum(x, TINY))
    terms *= x
    return terms


_TABULATED = x_log_x(np.arange(4096.0))  # most counts are small, and a logarithm is slow
